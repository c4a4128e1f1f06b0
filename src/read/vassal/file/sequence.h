/* VASSAL's one way of packing fields: a delimiter ends a field unless a backslash stands before it, and each level
 * of nesting adds one backslash. These cut a text up in place. */
#ifndef HEXLINT_READ_VASSAL_FILE_SEQUENCE_H
#define HEXLINT_READ_VASSAL_FILE_SEQUENCE_H

#include <stdbool.h>
#include <stddef.h>

/* The next field, which may be empty. NULL after the last, when `*cursor` is NULL. */
char *sequence_cut(char **cursor, char delimiter);

/* Cuts up to `most` fields and returns their number. Those that are missing become "". */
size_t sequence_split(char *text, char delimiter, char **fields, size_t most);

/* The type or the state of a piece: a link for each trait, from the outermost to the basic piece. */
struct chain {
    char *rest, *end;
    size_t depth; /* the backslashes before the next tab that ends a link */
    bool is_flat; /* the links are fields of one sequence, and not nested */
};

struct chain chain_of(char *text);

/* NULL after the last link. It takes time in proportion to the link, however deep that lies. */
char *chain_cut(struct chain *chain);

#endif
