/* Turns the text of a condition into a tree. The compiler's arena owns the results, and every function
 * gives NULL or false after an error. */
#ifndef HEXLINT_RULES_SYNTAX_PARSER_H
#define HEXLINT_RULES_SYNTAX_PARSER_H

#include "rules/compiler.h"

struct node *parse_expression(struct xml_text text, struct compiler *compiler);

/* An expression inside a message, from byte `*from`. Leaves `*from` at the "}" or "|" after it. */
struct node *parse_embedded(struct xml_text text, size_t *from, struct compiler *compiler);

/* "unit in movers where ...", as a NODE_EACH. */
struct node *parse_each(struct xml_text text, struct compiler *compiler);

/* The keys of a table's row, "desert, oasis" or "10 to 12", as a test of one parameter. */
struct node *parse_keys(struct xml_text text, const char *parameter, struct compiler *compiler);

/* The cells of a table's row, as the operands. With a parameter they head its columns, and each is such a condition. */
struct node *parse_cells(struct xml_text text, const char *parameter, struct compiler *compiler);

/* "gap(unit, other: unit)": a NODE_NAME whose operands are the parameters. Each has its type's name as
 * its one operand, or none if it is named after its type. */
struct node *parse_signature(struct xml_text text, struct compiler *compiler);

#endif
