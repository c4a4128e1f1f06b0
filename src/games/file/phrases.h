/* The small texts within the elements of a game file, for its reader and for boards. The errors' arena owns all results. */
#ifndef HEXLINT_GAMES_FILE_PHRASES_H
#define HEXLINT_GAMES_FILE_PHRASES_H

#include "base/xml/xml_tree.h"

/* Cuts the next word off `rest`, whose text may be NULL. The word has its own text and place. False at the end. */
bool phrase_next_word(struct xml_text *rest, struct xml_text *word, struct errors *errors);

/* The same for what stands before the next `separator`, without blanks at its ends. */
bool phrase_next_part(struct xml_text *rest, char separator, struct xml_text *part, struct errors *errors);

/* With single blanks, as its translation is listed. NULL for a text that is NULL or blank. */
const char *phrase_prose(const char *text, struct errors *errors);

/* Prose in which %s stands for a name, `name_count` times: 0 or 1. NULL if the attribute is absent, and after an error. */
const char *phrase_wording(const struct xml_element *element, const char *attribute, int name_count,
                           struct errors *errors);

/* An attribute that is "yes" or "no". */
bool phrase_truth(const struct xml_element *element, const char *attribute, bool fallback, struct errors *errors);

/* The place of an attribute's value among NULL-terminated words. */
int phrase_choice(const struct xml_element *element, const char *attribute, const char *const *words, int fallback,
                  struct errors *errors);

/* Whether a record and a rule can both spell it. False after an error, and for a text that is NULL. */
bool phrase_is_name(struct xml_text name, struct errors *errors);

#endif
