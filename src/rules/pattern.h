/* The regular expressions of "matches": PCRE2, in any letter case, with a limit on their work. */
#ifndef HEXLINT_RULES_PATTERN_H
#define HEXLINT_RULES_PATTERN_H

#include "base/xml_tree.h"

struct pattern;

/* Adds the pattern to `list`, which pattern_free_all frees. NULL after an error at `at`. */
const struct pattern *pattern_compile(struct pattern **list, const char *text, struct xml_text at,
                                      struct errors *errors);

enum pattern_result { PATTERN_MATCHES, PATTERN_DIFFERS, PATTERN_GAVE_UP };

enum pattern_result pattern_match(const struct pattern *pattern, const char *text);
void pattern_free_all(struct pattern *list);

#endif
