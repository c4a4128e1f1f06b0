/* Writes JSON, one member or item to a line. */
#ifndef HEXLINT_REPORT_JSON_H
#define HEXLINT_REPORT_JSON_H

#include "base/memory/word_list.h"
#include "base/text/sentence.h"

/* Set `out`. In all functions `name` is NULL for an item of an array. */
struct json {
    struct buffer *out;
    const struct language *language;
    int depth;
    int inline_depth; /* from this depth on, all stays on one line; 0 if nowhere */
    bool needs_comma;
    bool is_for_display; /* a service shows its texts as they are, so what is unprintable is replaced, not escaped */
};

/* `bracket` is one of "{[" and "}]". With `is_inline` the value stays on one line. */
void json_open(struct json *json, const char *name, char bracket, bool is_inline);
void json_close(struct json *json, char bracket);

/* An array whose items were written apart, at the depth that they have here. Frees their text. */
void json_move_array(struct json *json, const char *name, struct json *items);

/* NULL gives null. */
void json_text(struct json *json, const char *name, const char *text);
void json_message(struct json *json, const char *name, const struct message *message);
void json_number(struct json *json, const char *name, int64_t number);
void json_truth(struct json *json, const char *name, bool truth);
void json_words(struct json *json, const char *name, struct word_list words, bool is_inline); /* an array of texts */

#endif
