/* What a check did not cover, in words: why a game is incomplete, and which rules ran. The sentences are plain text,
 * which each format escapes in its own way. */
#ifndef HEXLINT_REPORT_GAP_SENTENCES_H
#define HEXLINT_REPORT_GAP_SENTENCES_H

#include "base/text/sentence.h"
#include "replay/outcome.h"

/* Why the game cannot be passed, and what would complete the check. */
void sentences_add_gap(struct buffer *out, const struct language *language, const struct outcome *outcome,
                       const struct gap *gap);

/* The same as a text that the arena owns; NULL when that fails. */
const char *gap_message(const struct language *language, const struct outcome *outcome, const struct gap *gap,
                        struct arena *arena);

/* The same after the word "incomplete", for a format that has no place of its own for that. */
void sentences_add_incomplete(struct buffer *out, const struct language *language, const struct outcome *outcome,
                              const struct gap *gap);

/* Where to show it: in the game's record if it has a place there, else on the game as a whole. */
struct position gap_position(const struct outcome *outcome, const struct gap *gap);

/* For a game without findings: "no breach of the 9 rules that a save can show". */
void sentences_add_no_breach(struct buffer *out, const struct language *language, const struct outcome *outcome);
void sentences_add_no_new_breach(struct buffer *out, const struct language *language, const struct outcome *outcome);

/* "Checked: the 9 rules that a save can show." */
void sentences_add_checked(struct buffer *out, const struct language *language, const struct outcome *outcome);

bool unchecked_have_same_reason(const struct unchecked *left, const struct unchecked *right);

/* How many unchecked rules share the reason of this one; 0 unless it is the first of them. */
size_t unchecked_group_size(const struct judgement *judgement, size_t index);

/* For the first rule of such a group: "Unchecked (the reason):", and the titles of them all. */
void sentences_add_unchecked_reason(struct buffer *out, const struct language *language, const struct unchecked *first);
void sentences_add_unchecked_titles(struct buffer *out, const struct language *language,
                                    const struct judgement *judgement, size_t index);

#endif
