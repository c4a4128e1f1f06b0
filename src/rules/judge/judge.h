/* Applies a rule set to one game. The game says what happens; the judge gathers the findings. */
#ifndef HEXLINT_RULES_JUDGE_JUDGE_H
#define HEXLINT_RULES_JUDGE_JUDGE_H

#include "rules/judge/choices.h"
#include "rules/judge/trace.h"
#include "rules/parameter_use.h"

enum moment_kind {
    MOMENT_OF_PLAY,
    MOMENT_OF_SETUP,    /* standing rules only note what is already breached */
    MOMENT_OF_POSITION, /* standing rules only */
    MOMENT_IN_THOUGHT,  /* nothing is remembered, and a breach is only one that would be */
};

struct moment {
    int trigger;
    enum moment_kind kind;
    int turn;
    const struct position *statement; /* that is judged; NULL at the end of a phase and the like */
    /* A standing rule's finding lasts while it recurs in successive rounds of the same party. */
    uint32_t round;
    uint8_t party;
    bool spares_record;        /* nobody typed this, so the rules that blame the record are left out */
    bool spares_checks;        /* nobody played this, so it only counts for what is remembered, owed or excused */
    bool needs_all_facts;      /* a finding that lacks one is dropped */
    bool was_judged;           /* the thought, as an event, but for the findings that lack a fact */
    const struct message *cap; /* if not NULL, why nothing found now can be more than a review */
    uint64_t doubted_needs;    /* the same for the checks that have one of these */
    const struct message *cap_of_needs;
    const struct message *thought; /* "A melee on 12,7"; each culprit is reported once for it */
    /* With a thought, the sign that it may have happened. Then a finding against one of the attackers must have all its
     * facts, and any other may lack some. */
    const struct message *evidence;
    const uint32_t *attackers; /* if it is an attack; an excerpt that judges one of them keeps all its findings */
    size_t attacker_count;
};

/* What a record cannot feed. */
struct coverage_gap {
    uint64_t triggers; /* these never fire, or with `is_inferred` do so only for inferred events */
    uint64_t needs;    /* checks that have one of these needs are not run */
    bool is_inferred;
    bool spares_standing_rules;
    const struct message *reason;
    uint64_t duties; /* that cannot be followed; the judge adds those that the triggers and needs touch */
};

struct judge;
struct snapshot;

/* The errors' arena owns the judge, which judge_finish must still end. NULL after an error at `at`. */
struct judge *judge_create(const struct ruleset *ruleset, const struct rule_choices *choices, void *world,
                           struct position at, struct errors *errors);

void judge_set_observer(struct judge *judge, struct observer observer);

void judge_fire(struct judge *judge, const struct moment *moment);
uint64_t judge_fired_triggers(const struct judge *judge);                  /* a bit for each */
void judge_add_coverage_gap(struct judge *judge, struct coverage_gap gap); /* copies the reason */

/* These still hold after judge_finish. */
const struct ruleset *judge_ruleset(const struct judge *judge);
const struct bound_choices *judge_choices(const struct judge *judge);
const struct rule_trace *judge_trace(const struct judge *judge); /* the answer to the choices' trace_request */
bool judge_has_given_up(const struct judge *judge);              /* on anything that went past a limit */

/* The second tells whether a moment of these turns was judged since the first was called. */
void judge_look_for_turns(struct judge *judge, struct turn_range turns);
bool judge_has_seen_turns(const struct judge *judge);

/* From now on nothing is more than a review. The first reason stands, and is copied. */
void judge_cap(struct judge *judge, const struct message *reason);

/* False if the rule set has no such setting of this type, or it has no value. */
bool judge_setting(const struct judge *judge, const char *name, int type, struct value *value);

/* What a game asks of its rule set: a definition, table, remembered value or setting. */
struct question {
    const char *name;
    int type;                         /* 0 takes any */
    int parameters[LIMIT_PARAMETERS]; /* ends at the first 0 */
    struct value arguments[LIMIT_PARAMETERS];
};

/* Gives the answer's type; 0 if the rule set has nothing of this name with these types, or after an error.
 * It may be called from a fact. A list in the answer lasts until the judge is next fired. The name belongs in the vocabulary's `asked_names`. */
int judge_ask(struct judge *judge, const struct question *question, struct value *answer);

/* What the answer can know of the first argument. False if there is no answer, or as parameter_use_find says. */
bool judge_find_use(const struct judge *judge, const struct question *question, struct parameter_use *use);

/* Gives a thing that came from another all that is remembered of that one. */
void judge_copy_memory(struct judge *judge, int type, uint32_t from, uint32_t to);

/* Between two moments: all but the remembered values, which are in the game's store, and the illustrations. A judge that
 * reads has the same rule set and choices. */
void judge_snapshot(struct snapshot *snapshot, struct judge *judge);

/* Between two moments: frees all that the judge has outside the errors' arena. It can go on, or be dropped. */
void judge_let_go(struct judge *judge);

/* The errors' arena owns the judgement, which also points into the rule set. */
struct judgement judge_finish(struct judge *judge);

#endif
