/* The stages that turn the files of a rule set into a struct ruleset. Only src/rules includes this.
 * A stage reports each error and goes on, so that one run shows them all. */
#ifndef HEXLINT_RULES_COMPILE_COMPILER_H
#define HEXLINT_RULES_COMPILE_COMPILER_H

#include "rules/ruleset.h"

struct compiler {
    struct ruleset *ruleset;
    struct arena *arena; /* the rule set's */
    struct errors *errors;
    struct table templates;   /* from the name of a <pattern> to a struct template */
    int depth;                /* of the checker's recursion, through definitions too */
    struct errors *warnings;  /* NULL unless the set is linted */
    struct table rule_places; /* from id to a size_t */
    const char *owner;        /* "rule C1": what is being compiled */
    struct definition *user;  /* the same, if it is a definition */
    size_t faults;            /* expressions that failed, also through another's error */
    size_t text_bytes;        /* compiled so far */
    bool is_exhausted;        /* a limit of size was met, so nothing more is compiled */
};

struct template
{
    const struct xml_element *element;
    bool is_used;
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
    bool is_in_message;
    bool is_too_deep;
    uint32_t used_lets;
};

/* layers.c */
bool load_layers(struct compiler *compiler, struct ruleset_request request);

/* definitions.c */
void declare_definitions(struct compiler *compiler);
void compile_definition(struct compiler *compiler, struct definition *definition);

/* NULL after an error. */
struct definition *require_setting(struct compiler *compiler, struct xml_text name);

/* rule_compiler.c */
void compile_rules(struct compiler *compiler);

/* By id or name, among those gathered so far. NULL after an error. */
struct rule *require_rule(struct compiler *compiler, struct xml_text word);

/* locks.c */
typedef void lock_function(struct compiler *compiler, const struct xml_element *lock, const struct layer *layer);

/* A lock holds for all of its set, wherever it stands. */
void apply_locks(struct compiler *compiler, const struct layer *layer, lock_function *apply);
lock_function apply_setting_lock, apply_rule_lock;

/* False, after an error, if another set than `layer` has locked what is named at `at`. */
bool may_change(struct compiler *compiler, const struct layer *locked_by, const struct layer *layer,
                struct xml_text at);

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
void offer_builtins(struct suggestion *word, size_t argument_count);

/* name_errors.c. These return TYPE_INVALID, which is false. */
int report_unknown(struct scope *scope, const struct node *node, int hint);
int report_unavailable(struct compiler *compiler, const struct node *node, uint32_t known_at, const char *trigger);

/* compiler.c */
doubt compiler_add_doubt(struct compiler *compiler, const char *text);

/* A bit for each trigger named in an attribute; 0 if it is absent, or after an error. */
uint32_t compiler_triggers(struct compiler *compiler, struct xml_text names);

/* An attribute that says yes or no; no if it is absent. */
bool compiler_flag(struct compiler *compiler, const struct xml_element *element, const char *name);

/* These return false. A warning is given only for the text of the set that is linted. */
bool compiler_error(struct compiler *compiler, struct xml_text at, const char *hint, const char *format, ...)
    PRINTF_LIKE(4, 5);
bool compiler_warn(struct compiler *compiler, struct xml_text at, const char *hint, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Counts text that is about to be compiled. False, after one error, once the set has grown too large. */
bool compiler_spend(struct compiler *compiler, struct xml_text at, size_t bytes);
bool compiler_has_stopped(const struct compiler *compiler);

/* Rises with every error, and with every expression that fails through an earlier one. */
size_t compiler_faults(const struct compiler *compiler);

/* wording.c. How well an element's "lang" suits the language that is wanted; higher is better. */
enum fitness { FIT_NONE, FIT_OTHER_LANGUAGE, FIT_ORIGINAL, FIT_LANGUAGE, FIT_EXACT };
enum fitness wording_fitness(const struct ruleset *ruleset, const struct xml_element *element);

/* As ruleset_prose, with the lints of translations. `has_original` is for a parent whose own text is the original. */
const char *compiler_prose(struct compiler *compiler, const struct xml_element *parent, const char *name,
                           bool has_original);

/* Warns of a "lang" that is no language, or that an earlier element of the name in its parent has. */
void lint_language(struct compiler *compiler, const struct xml_element *element);

/* lint_unused.c. Whatever is being compiled uses the definition. */
void note_use(struct compiler *compiler, struct definition *definition);
void note_use_of_name(struct compiler *compiler, const char *name);

/* For an element with errors: every word in it counts as a use. */
void note_words_as_used(struct compiler *compiler, const struct xml_element *element);
void lint_unused(struct compiler *compiler);

/* lint_constant.c. The node is checked and valid, or NULL. A plain "true" or "false" is a fault only where
 * `is_condition` says that the whole is meant to decide something. */
void lint_constant(struct compiler *compiler, const struct node *node, bool is_condition);

#endif
