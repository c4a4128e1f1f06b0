/* The values of settings, as a rule set or the command line writes them. */
#ifndef HEXLINT_RULES_SYNTAX_SETTING_H
#define HEXLINT_RULES_SYNTAX_SETTING_H

#include "rules/vocabulary.h"

/* Truth for "yes", time for "20:00", number for "3", "2/3" or "90%", and text for the rest. */
int setting_guess_type(const char *text);

/* False if the text is no value of the type. A text value points into `text`. */
bool setting_parse(const struct vocabulary *vocabulary, int type, const char *text, struct value *value);

/* "yes or no". The arena owns it. */
const struct message *setting_expected(struct arena *arena, const struct vocabulary *vocabulary, int type);

#endif
