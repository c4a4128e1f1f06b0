/* How a journal's things and events become facts for rules, mostly with no code of the game's own. */
#ifndef HEXLINT_GAMES_MODEL_FACTS_H
#define HEXLINT_GAMES_MODEL_FACTS_H

#include "games/model/journal.h"

/* Of sides, units and the actor: a group for every game's vocabulary. */
extern const struct fact journal_facts[];

/* The start of a fact with these parameters. */
#define FACT(name, function, type, ...) name, function, type, .parameters = {__VA_ARGS__}

/* In a board's table: where the facts that follow stand among those of the game file, since a description may refer to the
 * one before it. */
#define AFTER(name, owner) name, .parameters = {owner}
#define FIRST ""

/* The attribute at the fact's `detail`, as resting on the doubt that its thing is in. */
fact_function attribute_of_thing;

/* The field fact at the fact's `detail`. */
fact_function field_of_event;

/* The things of the fact's type. */
fact_function all_things;

/* Of a thing of any type. A name may be none. */
fact_function id_of_thing, name_of_thing;

/* The fact of this name whose only parameter is of that type, or NULL. */
const struct fact *fact_find(const struct journal *journal, const char *name, int type);

/* The thing that one of a fact's arguments names. */
void *thing_in(const struct query *query, const struct value *arguments, size_t index);

/* The same, for a fact that reads only what the store sees change. Its answers can be remembered. */
const void *stored_thing_in(const struct query *query, const struct value *arguments, size_t index);

/* The thing of its first argument, or the game, for a fact that reads only attributes. Its answers can be remembered. */
const struct thing *owner_in(const struct query *query, const struct value *arguments);

/* None for NULL. */
struct value value_of_thing(const void *thing);

/* A text, whose English rules see. The arena owns it. */
struct value value_of_message(struct arena *arena, const struct message *message);

/* For a game's types and its vocabulary. */
struct store *journal_store(void *world);
const struct message *journal_name_thing(const void *world, int type, uint32_t handle, struct arena *arena);
const struct message *journal_name_doubt(const void *world, doubt what, struct arena *arena);
struct value journal_list_event_units(struct query *query);
void journal_describe(const void *world, const struct involvement *involved, struct finding *finding,
                      struct arena *arena);

#endif
