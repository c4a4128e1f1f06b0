/* One line of an event log. */
#ifndef HEXLINT_RECORD_LOG_PARSER_H
#define HEXLINT_RECORD_LOG_PARSER_H

#include "record/scanner.h"

/* Reads the scanner's line as a statement, comment or blank. False after an error. */
bool log_parse_line(struct scanner *scanner, const struct grammar *grammar, struct statement *statement);

/* Reads the rest of a line whose verb is already in `statement`. */
bool log_parse_arguments(struct scanner *scanner, struct statement *statement);

/* The same where only keys follow. The statement may still be incomplete. */
bool log_parse_keys(struct scanner *scanner, struct statement *statement);

#endif
