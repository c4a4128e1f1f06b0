/* What "open" asks a player at the terminal. No question on the side has an answer that shows both armies by default. */
#ifndef HEXLINT_CLI_QUESTIONS_H
#define HEXLINT_CLI_QUESTIONS_H

#include "archive/player/answers.h"
#include "cli/command.h"

/* Unless `is_anew`, it first offers the games in the book that the file may belong to. The call's arena owns the
 * answers. False after an error, such as the end of the input. */
bool questions_ask(struct call *call, const struct answer_book *book, const struct opened_file *file, bool is_anew,
                   struct answers *answers);

/* As struct answers has it. NULL at the end of the input, which is no error: the check can do without. */
const char *questions_ask_for_night(struct call *call);

/* Prints "Checking as French, by the rule set historical." */
void questions_announce(struct call *call, const struct answers *answers);

#endif
