/* The stages that turn the files of a rule set into a struct ruleset. Only src/rules includes this.
 * A stage reports each error and goes on, so that one run shows them all. */
#ifndef HEXLINT_RULES_COMPILER_H
#define HEXLINT_RULES_COMPILER_H

#include "rules/ruleset.h"

struct compiler {
    struct ruleset *ruleset;
    struct arena *arena; /* the rule set's */
    struct errors *errors;
    struct table templates; /* from name to a <pattern> element */
    int depth;              /* of the checker's recursion, through definitions too */
};

struct binding {
    const char *name;
    int type;
    const struct node *value; /* of a let */
    int depth;                /* of a let */
};

/* The names that an expression can see, and what it turns out to rely on. */
struct scope {
    struct compiler *compiler;
    struct binding locals[LIMIT_LOCALS];
    size_t local_count;
    struct binding lets[LIMIT_LOCALS];
    size_t let_count;
    struct binding subject;
    uint32_t triggers;    /* at which it is evaluated; 0 in a definition, which any rule may use */
    uint32_t unavailable; /* triggers at which some fact of it is not known */
    uint32_t needs;
    int deepest;
    bool is_standing;
};

/* layers.c */
bool load_layers(struct compiler *compiler, struct ruleset_request request);

/* definitions.c */
void declare_definitions(struct compiler *compiler);
void compile_definition(struct compiler *compiler, struct definition *definition);

/* rule_compiler.c */
void compile_rules(struct compiler *compiler);

/* check_compiler.c. `element` is a <check>, or a <rule> that is its own one check. */
struct check compile_check(struct compiler *compiler, const struct xml_element *element, bool is_standing);

/* message_compiler.c */
struct message compile_message(struct scope *scope, struct xml_text text);

/* checker.c. These set the node's type, TYPE_INVALID after an error. `hint` is the type that would fit,
 * and settles what a choice word means; `type` is a demand. */
int check_node(struct scope *scope, struct node *node, int hint);
bool check_as(struct scope *scope, struct node *node, int type);

/* Makes a checked node fit `type`, by its stand-in if need be. False after an error. */
bool check_fit(struct scope *scope, struct node *node, int type);

/* Parses and checks. TYPE_INVALID accepts any type. NULL after an error. */
const struct node *compile_expression(struct scope *scope, struct xml_text text, int type);

/* Compiles "unit in movers", and makes its name the scope's subject. NULL after an error. */
const struct node *compile_subjects(struct scope *scope, struct xml_text text);

/* names.c */
int check_name(struct scope *scope, struct node *node, int hint);
const struct fact *find_stand_in(const struct vocabulary *vocabulary, int type);
bool is_builtin_name(const struct vocabulary *vocabulary, const struct definition *definition);

/* compiler.c */
doubt compiler_add_doubt(struct compiler *compiler, const char *text);

/* A bit for each trigger named in an attribute; 0 if it is absent, or after an error. */
uint32_t compiler_triggers(struct compiler *compiler, struct xml_text names);

/* An attribute that says yes or no; no if it is absent. */
bool compiler_flag(struct compiler *compiler, const struct xml_element *element, const char *name);

/* The text of an element, which may be NULL, with one line to a paragraph and single blanks. */
const char *compiler_prose(struct compiler *compiler, const struct xml_element *element);

#endif
