/* What a kind of game offers to rules: types, facts and triggers. The rules know a game only
 * through this, and pass its state back to it as `world`. */
#ifndef HEXLINT_RULES_VOCABULARY_H
#define HEXLINT_RULES_VOCABULARY_H

#include "base/limits.h"
#include "base/text/buffer.h"
#include "rules/judge/finding.h"
#include "store/store.h"

/* What a fact gets besides its arguments. */
struct query {
    struct store *store;
    const void *untracked_world; /* see query_world */
    bool is_at_start;            /* the value as it was when the phase began is wanted */
    struct arena *scratch;       /* for lists; a fact that runs out of it may return anything */
    const struct fact *fact;     /* the one that is being asked for */
};

/* The game's state beyond its store. Nothing that is worked out from it is remembered, so a fact that is asked often
 * reads the store alone, through `store->handles`. */
static inline const void *query_world(const struct query *query)
{
    query->store->read |= COLUMNS_OUTSIDE;
    return query->untracked_world;
}

/* The column as the query wants it: now, or at the start. */
static inline const struct column *query_column(const struct query *query, const struct column *column)
{
    return query->is_at_start ? column->at_start : column;
}

/* Applies a definition that a fact was handed as TYPE_TEST. */
struct value query_test(struct query *query, const struct definition *test, const uint32_t *things);

/* An empty list with room for this many members, which the caller sets and counts. It has no `members` if there is no
 * room, and must not be given to query_add. */
static inline struct value query_list(struct query *query, size_t most)
{
    bool fits = most > 0 && most <= SIZE_MAX / sizeof(struct list_member);
    return (struct value){.members = fits ? arena_take(query->scratch, most * sizeof(struct list_member)) : NULL};
}

/* Adds to a list that starts zeroed. */
static inline void query_add(struct query *query, struct value *list, struct list_member member)
{
    struct list_member *members = arena_grow(query->scratch, list->members, list->count, sizeof member);
    if (members) {
        members[list->count++] = member;
        list->members = members;
    }
}

/* Every argument is definite: the evaluator deals with none, unknown and estimated ones. */
typedef struct value fact_function(struct query *query, const struct value *arguments);

enum { WALK_ROOM = 32 };

/* Hands a loop the members of a list, some at a time, without the list being made. */
struct member_walk {
    const uint32_t *things; /* in `room`, or in what the fact has read */
    size_t count;
    bool drops_estimates;      /* set by the loop: to it, an estimate is no doubt */
    bool has_more;             /* false at first. If the fact sets it, it is called again */
    uint32_t next, next_place; /* the fact's own: where it goes on then */
    uint32_t room[WALK_ROOM];
};

/* Gives the next members in their order. False, at the first call, if the list has to be made after all, as it has if
 * a doubt attaches to it. */
typedef bool fact_walk(struct query *query, const value_word *arguments, struct member_walk *walk);

struct fact {
    const char *name;
    fact_function *function; /* NULL if the fact is `constant`, or else the store's column of its name */
    int type;
    int parameters[LIMIT_PARAMETERS];      /* ends at the first 0 */
    uint64_t triggers;                     /* a bit for each at which it is known; 0 for all */
    uint64_t needs;                        /* the game's bits for what a record may lack altogether */
    int test_parameters[LIMIT_PARAMETERS]; /* of its TYPE_TEST parameter that is a truth */
    /* Of one before that, which gives a number. The definitions for such a fact may leave out their last parameter. */
    int cost_parameters[LIMIT_PARAMETERS];
    const char *about;            /* for the reference: a sentence or two, marked with N_ */
    size_t detail;                /* for a function that serves several facts */
    fact_walk *walk;              /* of a list; may be NULL */
    const struct value *constant; /* of a fact that has the same value in every game */
    /* Of a stand-in: the facts and terms of its argument's type that a definition for its own type does not hide.
     * NULL-terminated, or NULL. */
    const char *const *exceptions;
};

/* Either a choice among words, or a kind of thing. */
struct game_type {
    const char *name;
    const char *const *choices; /* NULL-terminated */
    const char *plural;         /* the name of a list of these things */
    const struct message *(*name_thing)(const void *world, int type, uint32_t thing, struct arena *arena);
    const char *stand_in;  /* the fact whose value is taken where another type is wanted: a unit's hex */
    const char *word_kind; /* under which its choices are translated, if that is not its name */
};

/* What a <mark> with a reason says of a place. No rule writes the last. */
enum mark_kind { MARK_CLOSED, MARK_ZONE, MARK_OPEN, MARK_NOTED, MARK_IN_DOUBT };

struct reasoned_place {
    uint32_t place;
    enum mark_kind kind;
    const char *tag;    /* lasts as long as the finding */
    struct value units; /* that its reason names */
};

/* The lists of things that a finding is about. */
struct involvement {
    struct value culprits;
    struct value others;
    struct value places;
    struct value allowed, burning; /* places that are only drawn; empty unless an observer is shown them */
    bool are_places_a_way;

    /* Only for an observer */
    int measured; /* the least that the first measured number can be, in wholes; or 0 */
    struct reasoned_place *reasoned_places;
    size_t reasoned_place_count;
    const struct finding_unit *further_units; /* that their reasons name, and the finding does not */
    size_t further_unit_count;
};

struct vocabulary {
    const char *game;
    const char *const *base_rulesets;      /* shipped sets that every other extends; NULL-terminated */
    const struct game_type *types;         /* ends at the first without a name */
    const struct fact *const *fact_groups; /* NULL-terminated; each ends at the first without a name */
    const char *const *triggers;           /* NULL-terminated */
    const char *const *about_triggers;     /* for the reference: when each fires, in the same order; marked with N_ */
    const char *const *asked_names;        /* what the game itself asks of a rule set; NULL-terminated, or NULL */
    const uint64_t *needs_of_forgetting;   /* by trigger: those of a value that is remembered until then; or NULL */
    int culprit_type;
    int place_type; /* 0 if the game has no places */

    /* "the facing of f1" */
    const struct message *(*name_doubt)(const void *world, doubt what, struct arena *arena);

    /* Fills in the game's part of a finding, from the state as it is now. An `at` that has a file stays. */
    void (*describe)(const void *world, const struct involvement *involved, struct finding *finding,
                     struct arena *arena);

    /* The culprits that the event which is being judged names; none at any other moment. */
    struct value (*list_event_units)(struct query *query);

    /* Asked when the game has ended: whether findings against this culprit are wanted. NULL if all are. */
    bool (*is_judged)(const void *world, uint32_t culprit);

    /* Whether the record shows only what one side sees, and that side cannot see the place. May be NULL. */
    bool (*is_unseen)(const void *world, uint32_t place);

    struct store *(*store_of)(void *world);
};

#endif
