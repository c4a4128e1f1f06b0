/* Warnings of what is valid in a rule set but probably not meant. */
#ifndef HEXLINT_RULES_LINT_LINT_H
#define HEXLINT_RULES_LINT_LINT_H

#include "rules/compiler.h"

/* lint_unused.c. Whatever is being compiled uses the definition. */
void note_use(struct compiler *compiler, struct definition *definition);
void note_use_of_name(struct compiler *compiler, const char *name);

/* For an element with errors: every word in it counts as a use. */
void note_words_as_used(struct compiler *compiler, const struct xml_element *element);
void lint_unused(struct compiler *compiler);

/* lint_constant.c. The node is checked and valid, or NULL. A plain "true" or "false" is a fault only where
 * `is_condition` says that the whole is meant to decide something. */
void lint_constant(struct compiler *compiler, const struct node *node, bool is_condition);

#endif
