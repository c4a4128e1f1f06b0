/* A rule set as people and scripts read it, for "rules" and "explain". */
#ifndef HEXLINT_REPORT_RULEBOOK_RULEBOOK_H
#define HEXLINT_REPORT_RULEBOOK_RULEBOOK_H

#include "report/text/page.h"
#include "rules/judge/choices.h"

void rulebook_write_text(struct page *page, const struct ruleset *ruleset, const struct bound_choices *choices);
void rulebook_write_json(struct buffer *out, const struct ruleset *ruleset, const struct bound_choices *choices);

/* In brief: the reading, the settings and one example of each outcome. In full: also the conditions,
 * the definitions that they use and all examples. */
void rulebook_explain(struct page *page, const struct ruleset *ruleset, const struct rule *rule, bool is_in_full);

/* Players quote a paragraph with its sign. */
const char *rulebook_without_section_sign(const char *word);

#endif
