/* Sentences that several formats share. They are plain text, which each format escapes in its own way. */
#ifndef HEXLINT_REPORT_SENTENCES_H
#define HEXLINT_REPORT_SENTENCES_H

#include "base/io/files.h"
#include "report/gap_sentences.h"

/* "turn 5, French" */
void sentences_add_moment(struct buffer *out, const struct language *language, const struct finding *finding);

/* ", Caissons at 17,13" */
void sentences_add_culprit(struct buffer *out, const struct language *language, const struct finding *finding);

/* "2 wagon-blocks-retreat: turn 5, French, Caissons at 17,13" */
void sentences_add_heading(struct buffer *out, const struct language *language, const struct finding *finding);

/* "Dismissed (the board, 2026-03-01): the reason" */
void sentences_add_ruling(struct buffer *out, const struct language *language, const struct ruling *ruling);

/* Verdict, heading and message, and the ruling or the baseline if either bears on the finding. */
void sentences_add_finding(struct buffer *out, const struct language *language, const struct outcome *outcome,
                           size_t finding);

/* For a finding that stands in another file than its game: which game that is. */
void sentences_add_game(struct buffer *out, const struct language *language, const struct outcome *outcome,
                        size_t finding);

/* All that keeps a "clean" from being the whole truth: the scope, the notes and the unchecked rules. Often nothing. */
void sentences_add_reservations(struct buffer *out, const struct language *language, const struct outcome *outcome);

/* "file:line: " */
void sentences_add_position(struct buffer *out, struct position at);

/* A place as a CI service knows it: the path from the current folder where there is one, and the ZIP archive for a
 * file inside. `*is_exact` tells whether it is still the same file. The arena owns the path. */
struct position position_on_disk(struct files *files, struct arena *arena, struct position at, bool *is_exact);

#endif
