/* A line of the chat, as the engine shows it. */
#ifndef HEXLINT_READ_VASSAL_FILE_CHAT_H
#define HEXLINT_READ_VASSAL_FILE_CHAT_H

#include "base/text/regex.h"

struct chat_line {
    const char *text;             /* without colour code and tags, with entities spelled out, and with single blanks */
    const char *with_colour_code; /* the same but for that; NULL if it has none */
    bool is_undo;                 /* it repeats a line to take it back */
    bool is_report;               /* the module wrote it, or the line that it takes back; not a player */
};

/* The arena owns the texts. A failure shows in the arena, and `text` is then NULL. */
struct chat_line chat_line_read(const char *written, struct arena *arena);

/* As regex_find. A pattern may name the colour code, to tell reports apart by it. */
enum regex_result chat_line_find(const struct chat_line *line, const struct regex *pattern, struct arena *arena,
                                 struct regex_match *match);

#endif
