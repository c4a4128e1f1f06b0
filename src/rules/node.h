/* The tree of a condition. The parser builds it; the type checker resolves its names and gives it types. */
#ifndef HEXLINT_RULES_NODE_H
#define HEXLINT_RULES_NODE_H

#include "base/xml/xml_tree.h"
#include "store/value.h"

enum node_kind {
    NODE_CONSTANT,
    NODE_NAME, /* with its arguments; a.f(b) is f(a, b). The type checker turns it into one of the last group */
    NODE_LIST,
    NODE_IF, /* condition, value, condition, value, ..., otherwise */
    NODE_AND,
    NODE_OR,
    NODE_NOT,
    NODE_EQUALS, /* the first operand, and those of which it should be one */
    NODE_UNDER,
    NODE_AT_MOST,
    NODE_IN,
    NODE_MATCHES,
    NODE_ADD,
    NODE_NEGATE,
    NODE_MULTIPLY,
    NODE_DIVIDE,

    /* Loops bind `name` to `slot`, and have the operands of enum loop_part. */
    NODE_ANY,
    NODE_ALL,
    NODE_COUNT,
    NODE_EACH,
    NODE_SUM,
    NODE_MIN,
    NODE_MAX,
    NODE_NEAREST,

    NODE_LOCAL,
    NODE_SUBJECT,
    NODE_LET,
    NODE_FACT,
    NODE_DEFINITION,
    NODE_SETTING,
    NODE_MEMORY,
    NODE_ALWAYS, /* true, and meant to be */
    NODE_FLOOR,
    NODE_CEILING,
    NODE_ROUND,
    NODE_ABS,
    NODE_LEAST,
    NODE_GREATEST,
    NODE_FIRST,
    NODE_SURELY,
    NODE_AT_START,
    NODE_ESTIMATE,
    NODE_WAS_IN_SETUP,
    NODE_WAS_VIOLATION,
    NODE_OVERDUE, /* the type checker makes it a NODE_MEMORY */
};

enum loop_part { LOOP_SOURCE, LOOP_FILTER, LOOP_BODY, LOOP_PARTS }; /* the last two may be NULL */

struct node {
    enum node_kind kind;
    int type;
    struct node **operands;
    size_t count;
    const char *name;
    size_t slot;
    struct value constant;
    union {
        const struct fact *fact;
        const struct definition *definition;
        const struct node *let;
        const struct regex *regex;
    };

    /* For errors: where it stands in the text that it was parsed from. */
    const struct xml_text *text;
    size_t offset;
    size_t start, end; /* all of its own text; `end` is 0 for a node that was not written, but implied */
};

/* These give NULL or false when memory runs out, and node_add also if `operand` is NULL. */
struct node *node_create(struct arena *arena, enum node_kind kind, const struct xml_text *text, size_t offset);
bool node_add(struct arena *arena, struct node *node, struct node *operand);

/* A new node at the place of its first operand. `second` may be NULL. */
struct node *node_around(struct arena *arena, enum node_kind kind, struct node *first, struct node *second);

/* Whether it makes a number of one or two numbers. */
bool node_is_arithmetic(enum node_kind kind);

struct xml_text node_source(const struct node *node);

#endif
