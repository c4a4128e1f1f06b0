/* A first mapping for a module, from what its pieces and components hold. */
#ifndef HEXLINT_READ_VASSAL_MODULE_DRAFT_H
#define HEXLINT_READ_VASSAL_MODULE_DRAFT_H

#include "base/io/files.h"
#include "base/text/buffer.h"
#include "base/text/errors.h"
#include "read/vassal/vassal.h"

/* `modules` are a module and any extensions; there is at least one. False after an error. */
bool vassal_draft_mapping(struct files *files, struct word_list modules, struct buffer *out, struct errors *errors);

#endif
