/* What the players of one game, and after them the user, change about a rule set: settings, and which rules
 * are in force. */
#ifndef HEXLINT_RULES_JUDGE_CHOICES_H
#define HEXLINT_RULES_JUDGE_CHOICES_H

#include "base/memory/word_list.h"
#include "rules/ruleset.h"

enum point_kind { POINT_AGREE, POINT_WAIVE, POINT_ADOPT };

/* One point of the players' agreement. */
struct agreed_point {
    enum point_kind kind;
    const char *name;  /* of a setting; or a word for rules, as in `select` */
    const char *value; /* with POINT_AGREE */
    struct position at;
    const char *source_line; /* may be NULL */
};

struct agreement {
    struct agreed_point *points;
    size_t count;
};

struct turn_range {
    int64_t first, last;
};

/* What "check --why" asks. */
struct trace_request {
    const char *rule; /* NULL if nothing is asked */
    const char *unit; /* may be NULL */
    int64_t first_turn, last_turn;
    bool is_for_complaint; /* so its cases have parts and pictures in place of lines */
};

/* `select` and `ignore` hold ids, names of rules or of rule sets, or the start of an id and a "*". */
struct rule_choices {
    struct word_list settings; /* NAME=VALUE */
    struct word_list select;
    struct word_list ignore;
    struct agreement agreement;
    const struct rule *tried; /* for an example: only this rule and those that blame the record. Else NULL */
    struct trace_request trace_request;
    /* They were made for a rule set that may be another. Names that this one lacks are passed over, and of the
     * agreement only that counts which needs no trust. */
    bool are_carried_over;
    bool remembers_nothing; /* work out every condition afresh, by itself and on lists, which must find the same */
};

struct bound_choices {
    struct value *settings;                      /* by a setting's index */
    const char **setting_texts;                  /* as the user gave them; NULL where the rule set's value stands */
    bool *is_in_force;                           /* by a rule's place */
    const struct agreed_point **agreed_settings; /* by a setting's index: what gave it its value, or NULL */
    const struct agreed_point **agreed_rules;    /* by a rule's place: what waived or adopted it, or NULL */
    bool *is_waived;                             /* and would have been judged otherwise */
    struct message_list notes;                   /* what a report must say of the agreement */
};

/* The errors' arena owns the result. False after errors at `at`. An error in the agreement costs only
 * its own point. */
bool choices_bind(const struct ruleset *ruleset, const struct rule_choices *choices, struct bound_choices *bound,
                  struct position at, struct errors *errors);

enum setting_origin { ORIGIN_RULE_SET, ORIGIN_AGREEMENT, ORIGIN_COMMAND_LINE };

struct setting_in_force {
    const char *value; /* as written; NULL if it has none */
    enum setting_origin origin;
};

/* `choices` may be NULL. */
struct setting_in_force setting_in_force(const struct definition *setting, const struct bound_choices *choices);

/* False once the arena has failed. */
bool choices_add_point(struct agreement *agreement, struct agreed_point point, struct arena *arena);

/* All that is in force for a game, as an agreement to carry over. The arena owns it. */
struct agreement choices_as_agreement(const struct ruleset *ruleset, const struct bound_choices *bound,
                                      struct arena *arena);

/* agreement.c, for choices_bind: the players' agreement is the last layer over a rule set. */

/* Changes `bound`, which has the rule set's own values, as far as the set allows. */
void agreement_apply(const struct ruleset *ruleset, const struct rule_choices *choices, struct bound_choices *bound,
                     struct errors *errors);

/* Adds the note that says what is left of it once the user has chosen too. */
void agreement_summarize(const struct ruleset *ruleset, struct bound_choices *bound, struct arena *arena);

#endif
