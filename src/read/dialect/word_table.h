/* The words of a <words>, and what each means. `language` is the dialect's, and may be NULL. */
#ifndef HEXLINT_READ_DIALECT_WORD_TABLE_H
#define HEXLINT_READ_DIALECT_WORD_TABLE_H

#include "read/dialect/dialect.h"

/* These take a <word> and a <translations>. The errors' arena owns what they add. */
void word_table_add_words(struct term *table, const struct language *language, const struct xml_element *entry,
                          struct errors *errors);
void word_table_add_translations(struct term *table, const struct language *language, const struct xml_element *entry,
                                 struct errors *errors);

/* NULL if the table lacks the word. */
const char *word_table_meaning(const struct term *table, const struct language *language, const char *word,
                               struct arena *scratch);

#endif
