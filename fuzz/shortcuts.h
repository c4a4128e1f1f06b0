/* Spares the readers work that would be the same for each input, or would take most of their time. The linker's --wrap
 * diverts the calls, so the product needs no hook. */
#ifndef HEXLINT_FUZZ_SHORTCUTS_H
#define HEXLINT_FUZZ_SHORTCUTS_H

#include "inputs.h"

/* Before each input. What that is part of is loaded anew. */
void shortcuts_prepare(struct input input);

#endif
