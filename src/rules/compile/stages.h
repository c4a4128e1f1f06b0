/* The stages of the compiler, which load.c runs. Each calls only those below it here, but for compile_definition. */
#ifndef HEXLINT_RULES_COMPILE_STAGES_H
#define HEXLINT_RULES_COMPILE_STAGES_H

#include "rules/compiler.h"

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
    uint64_t triggers;    /* at which it is evaluated; 0 in a definition, which any rule may use */
    uint64_t unavailable; /* triggers at which some fact of it is not known */
    uint64_t needs;
    uint64_t duties;
    int deepest;
    bool is_standing;
    bool is_in_message;
    bool is_too_deep;
    uint32_t used_lets;
};

/* layers.c. Fills in the layers and the vocabulary. False after an error. */
bool load_layers(struct compiler *compiler, struct ruleset_request request);

/* definitions.c. Enters those of all layers, with the values and locks of the settings. It compiles no expression. */
void declare_definitions(struct compiler *compiler);

/* rule_compiler.c */
void compile_rules(struct compiler *compiler);

/* check_compiler.c. `element` is a <check>, or a <rule> that is its own one check. */
struct check compile_check(struct compiler *compiler, const struct xml_element *element, bool is_standing);

/* marks.c. A mark with a reason is added even after an error, with no places. */
void compile_mark(struct scope *scope, const struct xml_element *element, struct check *check);
struct message_template compile_reason(struct scope *scope, const struct reasoned_mark *mark, struct xml_text text);

/* message_compiler.c */
struct message_template compile_message(struct scope *scope, struct xml_text text);
/* For one that no finding depends on: what its facts need is its own, and not the scope's. If it has no words, it
 * serves every language. */
struct message_template compile_shown_message(struct scope *scope, struct xml_text text);

/* definition_body.c. Does nothing the second time. A name is compiled when it is first used, so typecheck.c calls
 * this: the one call from a stage to an earlier one. */
void compile_definition(struct compiler *compiler, struct definition *definition);

/* duties.c. False or NULL after an error. */
enum update_role update_role_of(const struct xml_element *element);
bool declare_duty(struct compiler *compiler, struct definition *duty);
const struct node *compile_duty_condition(struct scope *scope, struct definition *duty,
                                          const struct xml_element *clause);
/* For the type checker: gives the type of "overdue(...)", whose argument has been checked. */
int check_overdue(struct scope *scope, struct node *node);

/* typecheck.c. These set the node's type, TYPE_INVALID after an error. `hint` is the type that would fit,
 * and settles what a choice word means; `type` is a demand. */
int check_node(struct scope *scope, struct node *node, int hint);
bool check_as(struct scope *scope, struct node *node, int type);

/* Parses and checks. TYPE_INVALID accepts any type. NULL after an error. */
const struct node *compile_expression(struct scope *scope, struct xml_text text, int type);

/* One thing of this type, or a list of them, as a list. NULL after an error. */
const struct node *compile_things(struct scope *scope, struct xml_text text, int type);

/* Compiles "unit in movers", and makes its name the scope's subject. NULL after an error. */
const struct node *compile_subjects(struct scope *scope, struct xml_text text);

/* name_errors.c. These return TYPE_INVALID, which is false. */
int report_unknown(struct scope *scope, const struct node *node, int hint);
int report_unavailable(struct compiler *compiler, const struct node *node, uint64_t known_at, const char *trigger);

/* lookup.c. At most one is set. */
struct meaning {
    struct definition *definition;
    const struct fact *fact;
    const struct function *function;
};

/* A function of the language, which every game has. */
struct function {
    const char *name;
    enum node_kind kind;
    size_t argument_count;
};

/* What the name of `node` means with such arguments; `first_type` is 0 if there are none. Zeroed if nothing. */
struct meaning lookup_name(const struct ruleset *ruleset, const struct node *node, size_t count, int first_type);

/* The fact that gives what a thing of this type can stand for; or NULL. */
const struct fact *lookup_stand_in(const struct vocabulary *vocabulary, int type);

/* NULL if there is none. */
const struct function *lookup_function(const char *name, size_t argument_count);
void offer_functions(struct suggestion *word, size_t argument_count);

/* Of a list of parameter types. */
size_t count_types(const int *types);

/* locks.c. A lock holds for all of its set, wherever it stands. */
typedef void lock_function(struct compiler *compiler, const struct xml_element *lock, const struct layer *layer);
void apply_locks(struct compiler *compiler, const struct layer *layer, lock_function *apply);

/* False, after an error, if another set than `layer` has locked what is named at `at`. */
bool may_change(struct compiler *compiler, const struct layer *locked_by, const struct layer *layer,
                struct xml_text at);

/* wording.c. How well an element's "lang" suits the language that is wanted; higher is better. */
enum fitness { FIT_NONE, FIT_OTHER_LANGUAGE, FIT_ORIGINAL, FIT_LANGUAGE, FIT_EXACT };
enum fitness wording_fitness(const struct ruleset *ruleset, const struct xml_element *element);

/* With one line to a paragraph and single blanks. The arena owns it; "" when memory runs out. */
const char *wording_tidy(const char *text, struct arena *arena);

/* As ruleset_prose, with the lints of translations. `has_original` is for a parent whose own text is the original. */
const char *compiler_prose(struct compiler *compiler, const struct xml_element *parent, const char *name,
                           bool has_original);

/* Warns of a "lang" that is no language, or that an earlier element of the name in its parent has. */
void lint_language(struct compiler *compiler, const struct xml_element *element);

/* tables.c. The parsed table ends in a gap whose value is still to be given. NULL after an error. */
struct node *table_parse(struct compiler *compiler, const struct definition *table);
/* A word such as "rear" may be a choice of two types. In a table that overrides another, it is of that one's type:
 * the type of its first row. TYPE_INVALID where there is no such hint. */
int table_inherited_type(struct scope scope, const struct definition *table);

#endif
