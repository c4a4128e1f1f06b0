/* What the stages share that turn the files of a rule set into a struct ruleset: syntax/, lint/ and compile/.
 * A stage reports each error and goes on, so that one run shows them all. Only src/rules includes this. */
#ifndef HEXLINT_RULES_COMPILER_H
#define HEXLINT_RULES_COMPILER_H

#include "rules/ruleset.h"

struct compiler {
    struct ruleset *ruleset;
    struct arena *arena; /* the rule set's */
    struct errors *errors;
    struct table patterns;       /* from the name of a <pattern> to a struct pattern */
    int depth;                   /* of the type checker's recursion, through definitions too */
    struct errors *warnings;     /* NULL unless the set is linted */
    struct table rule_places;    /* from id to a size_t */
    const struct message *owner; /* "rule C1": what is being compiled */
    struct definition *user;     /* the same, if it is a definition */
    size_t faults;               /* expressions that failed, also through another's error */
    size_t text_bytes;           /* compiled so far */
    bool is_exhausted;           /* a limit of size was met, so nothing more is compiled */
};

struct pattern {
    const struct xml_element *element;
    bool is_used;
};

doubt compiler_add_doubt(struct compiler *compiler, const struct message *what);

/* A bit for each trigger named in an attribute; 0 if it is absent, or after an error. */
uint64_t compiler_triggers(struct compiler *compiler, struct xml_text names);

/* An attribute that says yes or no; no if it is absent. */
bool compiler_flag(struct compiler *compiler, const struct xml_element *element, const char *name);

/* These return false. A warning is given only for the text of the set that is linted. */
bool compiler_error(struct compiler *compiler, struct xml_text at, const struct message *hint,
                    const struct message *message);
bool compiler_warn(struct compiler *compiler, struct xml_text at, const struct message *hint,
                   const struct message *message);

/* Counts text that is about to be compiled. False, after one error, once the set has grown too large. */
bool compiler_spend(struct compiler *compiler, struct xml_text at, size_t bytes);
bool compiler_has_stopped(const struct compiler *compiler);

/* Rises with every error, and with every expression that fails through an earlier one. */
size_t compiler_faults(const struct compiler *compiler);

#endif
