/* One line of an event log. */
#ifndef HEXLINT_RECORD_LOG_PARSER_H
#define HEXLINT_RECORD_LOG_PARSER_H

#include "record/scanner.h"
#include "record/verb_index.h"

/* Reads the scanner's line as a statement, comment or blank. `statement` is zeroed or was filled before. False after
 * an error. */
bool log_parse_line(struct scanner *scanner, const struct grammar *grammar, struct statement *statement);

/* The same for one of many lines. */
bool log_parse_next_line(struct scanner *scanner, const struct grammar *grammar, struct verb_index *verbs,
                         struct statement *statement);

/* Reads the rest of a line whose verb is already in `statement`. */
bool log_parse_arguments(struct scanner *scanner, struct statement *statement);

/* The same where only keys follow. The statement may still be incomplete. */
bool log_parse_keys(struct scanner *scanner, struct statement *statement);

#endif
