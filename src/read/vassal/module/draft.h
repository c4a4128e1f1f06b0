/* A first mapping for a module, from what its pieces and components hold. */
#ifndef HEXLINT_READ_VASSAL_MODULE_DRAFT_H
#define HEXLINT_READ_VASSAL_MODULE_DRAFT_H

#include "base/io/files.h"
#include "base/text/buffer.h"
#include "base/text/errors.h"
#include "read/vassal/vassal.h"
#include "record/grammar.h"

/* `modules` are a module and any extensions; there is at least one. `game` is how the mapping is to name the game of that grammar, which is on a hex board; or NULL. False after an error. */
bool vassal_draft_mapping(struct files *files, struct word_list modules, const struct grammar *grammar,
                          const char *game, struct buffer *out, struct errors *errors);

#endif
