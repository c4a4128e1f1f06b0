/* The language of a run: that of --lang, or else the user's. */
#ifndef HEXLINT_CLI_LANGUAGE_CHOICE_H
#define HEXLINT_CLI_LANGUAGE_CHOICE_H

#include "cli/command.h"

/* Sets it for the call's pages and rule sets, if the command takes --lang. False after an error. */
bool call_choose_language(struct call *call);

#endif
