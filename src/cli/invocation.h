/* One command line, from its words to its exit status. */
#ifndef HEXLINT_CLI_INVOCATION_H
#define HEXLINT_CLI_INVOCATION_H

#include "cli/command.h"

/* `arguments` follow the program's name, and end with NULL. A NULL list means that memory ran out. For `answer`,
 * see struct call. */
enum exit_status invocation_run(char *const *arguments, struct buffer *answer);

/* The words as such a list, which the arena owns. */
char *const *invocation_arguments(struct arena *arena, struct word_list words);

#endif
