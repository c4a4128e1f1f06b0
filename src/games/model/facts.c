#include "games/model/facts.h"

#include "games/involved.h"
#include "games/model/attributes.h"
#include "games/model/event.h"
#include "games/model/things.h"
#include "rules/eval/types.h"

#include <string.h>

void *thing_in(const struct query *query, const struct value *arguments, size_t index)
{
    return thing_at(query_world(query), query->fact->parameters[index], arguments[index].thing);
}

const void *stored_thing_in(const struct query *query, const struct value *arguments, size_t index)
{
    return thing_at(query->store->handles, query->fact->parameters[index], arguments[index].thing);
}

const struct thing *owner_in(const struct query *query, const struct value *arguments)
{
    const struct journal *journal = query->store->handles;
    int type = query->fact->parameters[0];
    return type ? thing_at(journal, type, arguments[0].thing) : &journal->game;
}

struct value value_of_thing(const void *thing)
{
    return thing ? value_thing(((const struct thing *)thing)->place) : value_none();
}

struct value value_of_message(struct arena *arena, const struct message *message)
{
    return value_worded(sentence_of(arena, NULL, message), message_keep(arena, message));
}

static bool is_surely_absent(struct value value, int type)
{
    return value.presence == VALUE_NONE || (type == TYPE_TRUTH && value_is_false(value));
}

struct value attribute_of_thing(struct query *query, const struct value *arguments)
{
    const struct thing *thing = owner_in(query, arguments);
    const struct attribute *attributes = thing->journal->form->attributes;
    int condition = attributes[query->fact->detail].condition;
    if (condition != NOWHERE &&
        is_surely_absent(get_value(thing, condition), attributes[condition].declared->form.type))
        return value_absent(query->fact->type);
    return value_resting_on(get_value(thing, (int)query->fact->detail), thing->type ? get_estimate(thing) : 0);
}

const struct fact *fact_find(const struct journal *journal, const char *name, int type)
{
    for (const struct fact *const *group = journal->vocabulary->fact_groups; *group; group++) {
        for (const struct fact *fact = *group; fact->name; fact++) {
            if (fact->parameters[0] == type && !fact->parameters[1] && strcmp(fact->name, name) == 0)
                return fact;
        }
    }
    return NULL;
}

static struct value things_of_field(struct query *query, const char *field)
{
    struct value list = {0};
    const struct thing *thing = NULL;
    for (size_t i = 0; (thing = event_thing_at(query_world(query), field, i)); i++)
        query_add(query, &list, (struct list_member){thing->place});
    return list;
}

struct value field_of_event(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct journal *journal = query_world(query);
    const struct field_fact *fact = &journal->form->field_facts[query->fact->detail];
    if (query->fact->type & TYPE_LIST)
        return things_of_field(query, fact->field);
    if (!fact->is_unknown_if_omitted)
        return event_value(journal, fact->field, value_absent(query->fact->type));
    int place = journal->event.statement ? verb_find_field(journal->event.statement->verb, fact->field) : -1;
    return place < 0 ? value_absent(query->fact->type) : journal->event.values[place];
}

static struct value states_field(struct query *query, const struct value *arguments)
{
    return value_truth(event_states(query_world(query), arguments[0].text));
}

/* With an argument, only those of that side. */
struct value all_things(struct query *query, const struct value *arguments)
{
    const struct journal *journal = query->store->handles;
    const struct thing_set *things = &journal->by_type[query->fact->type & ~TYPE_LIST];
    uint32_t total = (uint32_t)column_get(things->total, 0, 0);
    struct value list = query_list(query, total);
    bool is_of_side = query->fact->parameters[0] != 0;
    struct cells_view sides = is_of_side ? column_view(things->sides) : (struct cells_view){0};
    for (uint32_t place = 0; list.members && place < total; place++) {
        if (!is_of_side || view_word(sides, place) == (value_word)arguments[0].thing)
            list.members[list.count++] = (struct list_member){place};
    }
    return list;
}

struct value id_of_thing(struct query *query, const struct value *arguments)
{
    return value_text(owner_in(query, arguments)->id);
}

struct value name_of_thing(struct query *query, const struct value *arguments)
{
    return value_text(owner_in(query, arguments)->name);
}

static struct value actor(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct thing *thing = ((const struct journal *)query_world(query))->now.actor;
    return value_of_thing(thing && thing->type == query->fact->type ? thing : NULL);
}

static struct value acting_side(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct thing *thing = ((const struct journal *)query_world(query))->now.actor;
    return value_of_thing(thing ? get_side(thing) : NULL);
}

static struct value actors(struct query *query, const struct value *arguments)
{
    (void)arguments;
    struct value list = {0};
    const struct thing *thing = ((const struct journal *)query_world(query))->now.actor;
    for (size_t i = 1; thing && thing->type == TYPE_UNIT; thing = event_thing_at(query_world(query), "unit", i++))
        query_add(query, &list, (struct list_member){thing->place});
    return list;
}

static struct value verb(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct journal *journal = query_world(query);
    int event = journal->event.statement ? event_verb(journal)->event : NOWHERE;
    return event == NOWHERE ? value_none() : value_choice(event);
}

const struct fact journal_facts[] = {
    {"all_sides", all_things, TYPE_LIST + TYPE_SIDE, .about = N_("The sides.")},
    {"all_units", all_things, TYPE_LIST + TYPE_UNIT, .about = N_("Every unit that has been declared so far.")},
    {FACT("name", id_of_thing, TYPE_TEXT, TYPE_SIDE), .about = N_("The side's name.")},
    {FACT("units", all_things, TYPE_LIST + TYPE_UNIT, TYPE_SIDE), .about = N_("The side's units.")},
    {FACT("id", id_of_thing, TYPE_TEXT, TYPE_UNIT), .about = N_("The unit's id.")},
    {FACT("name", name_of_thing, TYPE_TEXT, TYPE_UNIT), .about = N_("The unit's name, or none.")},
    {FACT("side", NULL, TYPE_SIDE, TYPE_UNIT), .about = N_("The unit's side.")},
    {"actor", actor, TYPE_UNIT, .about = N_("The unit that acts, or that the trigger is about; or none.")},
    {"actors", actors, TYPE_LIST + TYPE_UNIT, .about = N_("That unit, and any that the line joins to it with \"+\".")},
    {"acting_side", acting_side, TYPE_SIDE, .about = N_("The side that acts, or that the trigger is about; or none.")},
    {FACT("stated", states_field, TYPE_TRUTH, TYPE_TEXT),
     .about = N_("The line that is being judged has the key of this name.")},
    {"verb", verb, TYPE_VERB, .about = N_("The event that is being judged, or none.")},
    {0},
};

struct store *journal_store(void *world)
{
    return &((struct journal *)world)->store;
}

const struct message *journal_name_thing(const void *world, int type, uint32_t handle, struct arena *arena)
{
    const struct thing *thing = thing_at(world, type, handle);
    if (thing->wording)
        return thing->wording;
    const char *name = thing->name ? arena_format(arena, "%s (%s)", thing->name, thing->id) : thing->id;
    return message_keep(arena, thing->type == TYPE_SIDE ? MSG_WORD("side", name) : MSG_TEXT(name));
}

const struct message *journal_name_doubt(const void *world, doubt what, struct arena *arena)
{
    const struct journal *journal = world;
    const struct message *of_attribute = attributes_name_doubt(journal, what, arena);
    return of_attribute || arena->failed ? of_attribute : journal->doubts.items[what - 1].message;
}

static struct finding_unit name_unit(const void *journal, uint32_t handle)
{
    const struct thing *unit = thing_at(journal, TYPE_UNIT, handle);
    return (struct finding_unit){unit->id, unit->name};
}

struct value journal_list_event_units(struct query *query)
{
    const struct journal *journal = query->untracked_world;
    const struct statement *statement = journal->event.statement;
    struct value units = {0};
    for (size_t i = 0; statement && i < verb_field_count(statement->verb); i++) {
        const struct field *field = &statement->verb->fields[i];
        const struct thing *unit = NULL;
        for (size_t j = 0; field->names == TYPE_UNIT && !(field->style & FIELD_DECLARES) &&
                           (unit = event_thing_at(journal, field->name, j));
             j++)
            query_add(query, &units, (struct list_member){unit->place});
    }
    return units;
}

void journal_describe(const void *world, const struct involvement *involved, struct finding *finding,
                      struct arena *arena)
{
    const struct journal *journal = world;
    const struct thing *blamed = journal->now.actor;
    /* A finding that names no culprit counts against a side only if it is not about a unit. */
    if (involved->culprits.count > 0)
        blamed = thing_at(journal, TYPE_UNIT, involved->culprits.members[0].thing);
    else if (blamed && blamed->type == TYPE_UNIT)
        blamed = NULL;
    const struct thing *side = blamed ? get_side(blamed) : NULL;
    if (side) {
        finding->side = side->id;
        finding->player = side->player;
    }
    finding->is_of_its_line = true;
    finding->at = finding->at.file ? finding->at : journal->now.at;
    if (involved->places.count > 0) {
        const struct thing *place =
            thing_at(journal, journal->vocabulary->place_type, involved->places.members[0].thing);
        finding->place = thing_label(place);
        finding->place_wording = place->wording;
    }
    if (journal->form->board->name_turn && finding->turn > 0)
        finding->when = finding->turn_name = journal->form->board->name_turn(journal, finding->turn, arena);
    involved_name_units(involved, name_unit, journal, finding, arena);
}
