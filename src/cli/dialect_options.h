/* What the commands know of dialects. */
#ifndef HEXLINT_CLI_DIALECT_OPTIONS_H
#define HEXLINT_CLI_DIALECT_OPTIONS_H

#include "cli/command.h"

/* Reads --dialect, --setup and --unmatched. The call's arena owns the dialect. False after an error. */
bool call_free_text_options(struct call *call, struct input_options *input);

/* "verify", for a name that dialect_is_named knows. */
enum exit_status call_verify_dialect(struct call *call, const char *name);

#endif
