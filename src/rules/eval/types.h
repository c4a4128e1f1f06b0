/* Names of types, and the operations on values that depend on the type. */
#ifndef HEXLINT_RULES_EVAL_TYPES_H
#define HEXLINT_RULES_EVAL_TYPES_H

#include "rules/vocabulary.h"

/* NULL for a list or a type of the language's own. */
const struct game_type *type_of_game(const struct vocabulary *vocabulary, int type);

bool type_is_thing(const struct vocabulary *vocabulary, int type);
bool type_is_choice(const struct vocabulary *vocabulary, int type);
const char *type_name(const struct vocabulary *vocabulary, int type);

/* "distance(hex, hex)"; `parameters` ends at the first 0. */
void signature_print(struct buffer *out, const struct vocabulary *vocabulary, const char *name, const int *parameters);

/* The words that have their bits set, as words of this kind; or, with NULL, as keywords. The arena owns them. */
struct message_list words_of_bits(struct arena *arena, const char *kind, const char *const *words, uint64_t bits);

/* The type that `word->typed` names, or TYPE_INVALID with a suggestion. */
int type_find(const struct vocabulary *vocabulary, struct suggestion *word);

/* What a fact of nothing is: false, an empty list or none. */
struct value value_absent(int type);

/* Any value of the type, for want of a fact. */
struct value value_unknown(const struct vocabulary *vocabulary, int type, doubt missing);

struct value value_equals(const struct vocabulary *vocabulary, int type, struct value left, struct value right);
struct value list_holds(struct value list, uint32_t thing);

/* What is known of a value that is one of two, where `missing` would tell which. */
struct value value_either(struct query *query, const struct vocabulary *vocabulary, int type, struct value left,
                          struct value right, doubt missing);

/* The arena owns it. A choice is a word of its type's kind. `world` may be NULL but for a thing. */
const struct message *value_message(struct arena *arena, const struct vocabulary *vocabulary, const void *world,
                                    int type, struct value value);

#endif
