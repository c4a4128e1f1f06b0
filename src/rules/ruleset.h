/* A compiled rule set with all that it extends. It does not change once loaded, so games share it. */
#ifndef HEXLINT_RULES_RULESET_H
#define HEXLINT_RULES_RULESET_H

#include "base/io/locate.h"
#include "base/memory/table.h"
#include "base/memory/word_list.h"
#include "base/text/sentence.h"
#include "record/game_source.h"
#include "rules/node.h"
#include "rules/vocabulary.h"

/* One file of a rule set. */
struct layer {
    const char *name;          /* as reports give it: a file that takes a shipped set's name has its own added */
    const char *declared_name; /* by the set itself */
    const char *title;
    const char *description;
    const char *identity; /* its real path, or its name if it is shipped */
    const struct xml_element *root;
    uint32_t bit;       /* its own among the layers */
    uint32_t extended;  /* the bits of all that it extends, directly or not */
    bool blames_record; /* its findings say that the record is inconsistent, and accuse nobody */
    bool is_base;       /* every set of its kind of game extends it */
    bool is_library;    /* its terms are meant for the sets that extend it */
    bool is_partial;    /* it has only some rules of its source */
    bool is_complete;
    bool is_shipped;
    bool is_consistency_only; /* it has no house rules on purpose, so the checks of the record suffice */
};

enum definition_kind { DEFINITION_VALUE, DEFINITION_TABLE, DEFINITION_SETTING, DEFINITION_MEMORY };
enum definition_state { DEFINITION_WAITING, DEFINITION_COMPILING, DEFINITION_COMPILED };

enum update_role {
    UPDATE_STORES,
    /* The clauses of a duty, whose `value` is a condition */
    UPDATE_ARISES,
    UPDATE_MET,
    UPDATE_DUE, /* its subjects are those that owe */
};

/* A duty is two remembered truths. Each is added to its index, and is the `slot` of a NODE_MEMORY. */
enum { DUTY_OWED, DUTY_OVERDUE, DUTY_PARTS };

struct update {
    uint64_t triggers;
    enum update_role role;
    const struct node *subjects; /* NULL if the value belongs to the game */
    const struct node *value;
};

/* Anything with a name that conditions can use. */
struct definition {
    enum definition_kind kind;
    int type;
    const char *name;
    size_t parameter_count;
    const char *parameter_names[LIMIT_PARAMETERS];
    int parameter_types[LIMIT_PARAMETERS];
    const struct xml_element *element;
    const struct layer *layer;     /* for a setting, the one that gave it its value */
    struct definition *namesake;   /* the next of the same name, which is for another type or built in */
    struct definition *overridden; /* what it replaces */
    struct definition *next;       /* in the order of declaration */
    uint32_t defined_by;           /* the bits of its layer, and of those whose definitions it replaces */
    bool is_builtin;               /* like a fact, it can be hidden but not replaced */
    bool is_overridden;
    bool is_wanted;    /* by a rule, directly or through `uses` */
    const char *about; /* may be NULL */
    size_t index;      /* among the settings or among the memories */
    size_t number;     /* among all definitions */

    /* Values and tables */
    const struct node *body;
    enum definition_state state;
    uint64_t triggers; /* at which all its facts are known */
    uint64_t needs;
    uint64_t duties; /* a bit for each that it rests on */
    int depth;

    /* Settings */
    struct value value;
    const char *value_text; /* as written; NULL if it has none */
    const char *description;
    const struct layer *declared_by;
    const struct layer *locked_by; /* after which nobody may change it; or NULL */
    bool is_left_to_players;       /* so a value that comes with a game needs no trust */

    /* Memories */
    uint64_t forget_triggers;
    struct update *updates;
    size_t update_count;

    /* Duties, which are memories. They have `needs` and `duties` too, and their `triggers` create or meet them */
    uint64_t own_duty; /* its bit; 0 if it is no duty */
    uint64_t due_triggers;
    doubt doubt_of_events;

    /* For the lint of what is unused */
    struct definition **uses;
    size_t use_count;
};

static inline bool definition_is_setting(const struct definition *definition)
{
    return definition->kind == DEFINITION_SETTING && !definition->is_overridden;
}

static inline enum node_kind definition_node_kind(const struct definition *definition)
{
    if (definition->kind == DEFINITION_SETTING)
        return NODE_SETTING;
    return definition->kind == DEFINITION_MEMORY ? NODE_MEMORY : NODE_DEFINITION;
}

struct template_part {
    const char *text;
    const struct node *value; /* follows the text; may be NULL */
    const char *singular;     /* for a count: the word after it. May be NULL */
    const char *plural;
};

struct message_template {
    struct template_part *parts;
    size_t count;
    bool is_translated;     /* into the language that was asked for */
    uint64_t needs, duties; /* of one that is only shown; they are not its check's */
};

enum clause_kind {
    CLAUSE_WHEN, /* must hold for any finding */
    CLAUSE_VIOLATION,
    CLAUSE_REVIEW,
    CLAUSE_EXCUSE,       /* turns a violation into a review */
    CLAUSE_LATER_EXCUSE, /* does so afterwards */
};

struct clause {
    enum clause_kind kind;
    const struct node *condition;
    struct message_template because;
    uint64_t triggers, until; /* of a later excuse */
    const char *wording;      /* a statement in plain words that is true when it holds; may be NULL */
};

/* Only shown, like its `because`, which sees the loop's name. */
struct reasoned_mark {
    enum mark_kind kind;
    const struct node *places; /* a NODE_EACH */
    uint64_t needs, duties;
    struct message_template because;
};

/* One occasion on which a rule is judged. */
struct check {
    uint64_t triggers;
    uint64_t needs;
    uint64_t duties;              /* a bit for each that it rests on */
    const struct node *subjects;  /* a list, each member judged alone; NULL to judge once */
    const char *subjects_wording; /* what makes something one of them, in plain words; may be NULL */
    const struct node *lets[LIMIT_LOCALS];
    const char *let_names[LIMIT_LOCALS];
    size_t let_count;
    struct clause *clauses;
    size_t clause_count;
    const struct node *culprits, *others, *places; /* lists; each may be NULL */
    const struct node *allowed, *burning;          /* places that are only drawn; may be NULL */
    bool marks_way;                                /* its `places` follow one another */
    struct reasoned_mark *reasoned_marks;
    size_t reasoned_mark_count;
    struct message_template message;
    struct message_template measured, limit; /* only shown; each may be empty */
    const struct xml_element **sources;      /* its elements, with patterns written out */
    size_t source_count;
};

/* Also a note: a paragraph that is explained but has no check of its own. */
struct rule {
    const char *id;
    const char *name;
    const char *title;
    const char *explanation; /* paragraphs, one a line */
    const struct layer *layer;
    const struct xml_element *element;
    bool is_note;
    const struct layer *replaced;    /* the set whose rule of this id it replaces, or NULL */
    const struct layer *switched_by; /* the set that last enabled or disabled it, or NULL */
    const struct layer *locked_by;   /* after which nobody may switch it on or off, or replace it; or NULL */
    struct word_list yields_to;      /* the ids of its <precedence> up to its own */
    bool is_standing;
    bool is_optional; /* in force only if the players agree on it */
    bool is_disabled;
    bool is_faulty; /* it cannot be judged; only in a set from ruleset_lint */
    struct check *checks;
    size_t check_count;
};

static inline const char *rule_title_or_name(const struct rule *rule)
{
    return rule->title && *rule->title ? rule->title : rule->name;
}

/* Any but the checks of the record's consistency that every set has. */
static inline bool rule_is_house_rule(const struct rule *rule)
{
    return !rule->is_note && !(rule->layer->is_base && rule->layer->blames_record);
}

struct ruleset {
    struct arena arena;
    struct found_game game;
    const struct vocabulary *vocabulary; /* of that game */
    struct layer *layers[LIMIT_LAYERS];  /* each after those that it extends */
    size_t layer_count;
    const struct layer *top;
    struct table names; /* to the first definition of each name */
    struct definition *definitions;
    size_t definition_count, setting_count, memory_count, duty_count;
    uint64_t needs; /* of all the facts that it names */
    struct rule *rules;
    size_t rule_count;
    struct rule *disabled_rules; /* they have no checks */
    size_t disabled_count;
    struct allowed_folders allowed; /* only the roots of those within which it was loaded */
    const char *language;           /* that was asked for; NULL for English */
    bool can_judge;                 /* false only in a set from ruleset_lint */
    struct message_list doubts;     /* from DOUBT_OF_RULE_SET on */
    const struct language *words;   /* hexlint's own in that language, or NULL */
};

struct ruleset_request {
    const char *name; /* of a shipped set, or the path of a file */
    struct position named_at;
    const struct allowed_folders *allowed; /* where the files that it extends may lie */
    struct game_source *games;
    const char *language;   /* such as "de": texts are in it wherever the set has them so. NULL for English */
    struct found_game game; /* that it is to judge, or zeroed. With no `name` it has only this game's base sets */
};

/* NULL after errors, all of which are reported. The caller frees the result. */
struct ruleset *ruleset_load(struct ruleset_request request, struct errors *errors);

/* Also warns of what is valid but probably not meant, and gives a set with errors too unless its files
 * cannot be read. */
struct ruleset *ruleset_lint(struct ruleset_request request, struct errors *errors, struct errors *warnings);
void ruleset_free(struct ruleset *ruleset);

/* By id or name, notes included. NULL if there is none; `word` then has a suggestion. */
const struct rule *ruleset_find_rule(const struct ruleset *ruleset, struct suggestion *word);
struct definition *ruleset_find_setting(const struct ruleset *ruleset, struct suggestion *word);

/* NULL if there is none. */
struct definition *ruleset_setting(const struct ruleset *ruleset, const char *name);

/* What a word of --select, "waive" and their like says of a rule. */
enum mention { MENTION_NONE, MENTION_IN_GROUP, MENTION_BY_NAME };
enum mention mention_of(const char *word, const struct rule *rule);

/* For a word that mentions no rule. Returns false. */
bool mention_report_unknown(const struct ruleset *ruleset, const char *word, struct position at, struct errors *errors);

/* The text of an element's child of this name, in the set's language if there is such; with one line to a
 * paragraph and single blanks. "" if there is none. */
const char *ruleset_prose(const struct ruleset *ruleset, const struct xml_element *parent, const char *name,
                          struct arena *arena);

#endif
