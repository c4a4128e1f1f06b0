/* Files beside a game's sheets that seem to be one more, but cannot be read as such. */
#ifndef HEXLINT_REPLAY_SHEETS_LOST_SHEETS_H
#define HEXLINT_REPLAY_SHEETS_LOST_SHEETS_H

#include "record/grammar.h"
#include "replay/outcome.h"

/* By its name alone: whether a file that is no sheet may have been meant as one. */
bool lost_sheet_is_possible(struct files *files, const char *path);

/* Gives the outcome a gap if such a file is empty, has rows of play but no headings, or is a spreadsheet of which
 * there is no copy among the `sheets`. */
void lost_sheet_note(struct outcome *outcome, const char *path, struct word_list sheets, const struct grammar *grammar);

#endif
