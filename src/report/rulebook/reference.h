/* The reference for authors of rules, in Markdown, from the tables that the compiler uses. */
#ifndef HEXLINT_REPORT_RULEBOOK_REFERENCE_H
#define HEXLINT_REPORT_RULEBOOK_REFERENCE_H

#include "games/game.h"
#include "rules/ruleset.h"

/* `ruleset` is the name with which to make it again. */
void reference_write_game(struct buffer *out, const struct language *language, const struct game_kind *kind,
                          const char *ruleset);

/* The settings, terms and patterns that one layer of the set adds. Nothing if it has none. */
void reference_write_terms(struct buffer *out, const struct ruleset *ruleset, const struct layer *layer);

#endif
