/* How a journal's things and events become facts for rules, mostly with no code of the game's own. */
#ifndef HEXLINT_GAMES_MODEL_FACTS_H
#define HEXLINT_GAMES_MODEL_FACTS_H

#include "games/model/journal.h"

#define ON(trigger) (UINT32_C(1) << (trigger))

/* Of sides, units and the actor: a group for every game's vocabulary. */
extern const struct fact journal_facts[];

/* These read the member at the fact's `detail`. An int is a number, a time or a choice, by the fact's type. */
fact_function member_value, member_truth_of, member_int, member_text, member_thing;

#define MEMBER_READER(member)                                                                                          \
    _Generic((member), struct value: member_value, bool: member_truth_of, int: member_int, const char *: member_text,  \
             default: member_thing)

/* The start of a fact with these parameters. */
#define FACT(name, function, type, ...) name, function, type, .parameters = {__VA_ARGS__}

/* The start of a fact whose `reader` is given a member of a thing's struct: {READ(...), .about = "..."}. */
#define READ(name, reader, type, owner_type, owner, member)                                                            \
    name, reader, type, {owner_type}, .detail = offsetof(owner, member)

/* The same for one that is that member. */
#define MEMBER(owner_type, owner, member, type)                                                                        \
    READ(#member, MEMBER_READER(((owner *)NULL)->member), type, owner_type, owner, member)
#define OF_UNIT(member, type) MEMBER(TYPE_UNIT, struct unit, member, type)

/* The same for a member of the game's state. */
#define GAME_MEMBER(state, member, type) MEMBER(0, state, member, type)

/* The event's field of the fact's name. If it is left out, it is unknown, or none. */
fact_function field_or_unknown, field_or_none;

/* The things of the fact's type. */
fact_function all_things;

/* Of a thing of any type. A name may be none. */
fact_function id_of_thing, name_of_thing;

bool fact_is_member(const struct fact *fact);

/* The fact of this name whose only parameter is of that type, or NULL. */
const struct fact *fact_find(const struct journal *journal, const char *name, int type);

/* `fact` is a member of the thing. A text is copied. */
void member_store(struct journal *journal, struct thing *thing, const struct fact *fact, struct value value);

/* The thing that a fact's argument names. */
void *thing_in(const struct query *query, struct value argument);

/* None for NULL. */
struct value value_of_thing(const void *thing);

/* A text, whose English rules see. The arena owns it. */
struct value value_of_message(struct arena *arena, const struct message *message);

/* For a game's types and its vocabulary. */
struct store *journal_store(void *world);
const struct message *journal_name_thing(const void *world, int type, uint32_t handle, struct arena *arena);
const struct message *journal_name_doubt(const void *world, doubt what, struct arena *arena);
void journal_describe(const void *world, const struct involvement *involved, struct finding *finding,
                      struct arena *arena);

#define JOURNAL_VOCABULARY                                                                                             \
    .culprit_type = TYPE_UNIT, .name_doubt = journal_name_doubt, .describe = journal_describe, .store_of = journal_store

#endif
