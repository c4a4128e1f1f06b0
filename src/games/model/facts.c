#include "games/model/facts.h"

#include "games/model/event.h"
#include "games/model/things.h"
#include "rules/eval/types.h"

#include <string.h>

void *thing_in(const struct query *query, struct value argument)
{
    return thing_of(query_world(query), argument.thing);
}

struct value value_of_thing(const void *thing)
{
    return thing ? value_thing(((const struct thing *)thing)->handle) : value_none();
}

struct value value_of_message(struct arena *arena, const struct message *message)
{
    return value_worded(sentence_of(arena, NULL, message), message_keep(arena, message));
}

/* Copies the member out, and gives the estimate that it rests on. */
static doubt fetch(const struct query *query, const struct value *arguments, void *member, size_t size)
{
    const struct thing *thing = query->fact->parameters[0] ? thing_in(query, arguments[0]) : NULL;
    memcpy(member, (thing ? (const char *)thing : (const char *)query_world(query)) + query->fact->detail, size);
    return thing ? thing->estimate : 0;
}

struct value member_value(struct query *query, const struct value *arguments)
{
    struct value value;
    doubt estimate = fetch(query, arguments, &value, sizeof value);
    return value_resting_on(value, estimate);
}

struct value member_truth_of(struct query *query, const struct value *arguments)
{
    bool truth = false;
    doubt estimate = fetch(query, arguments, &truth, sizeof truth);
    return value_resting_on(value_truth(truth), estimate);
}

static bool is_choice(const struct journal *journal, int type)
{
    return type_is_choice(journal->kind->vocabulary, type);
}

struct value member_int(struct query *query, const struct value *arguments)
{
    int number = 0;
    doubt estimate = fetch(query, arguments, &number, sizeof number);
    if (!is_choice(query_world(query), query->fact->type))
        return value_resting_on(value_number(number), estimate);
    return value_resting_on(number < 0 ? value_none() : value_choice(number), estimate);
}

struct value member_text(struct query *query, const struct value *arguments)
{
    const char *text = NULL;
    doubt estimate = fetch(query, arguments, (void *)&text, sizeof text);
    return value_resting_on(value_text(text), estimate);
}

struct value member_thing(struct query *query, const struct value *arguments)
{
    const struct thing *thing = NULL;
    doubt estimate = fetch(query, arguments, (void *)&thing, sizeof(struct thing *));
    return value_resting_on(value_of_thing(thing), estimate);
}

bool fact_is_member(const struct fact *fact)
{
    return fact->function == member_value || fact->function == member_truth_of || fact->function == member_int ||
           fact->function == member_text || fact->function == member_thing;
}

void member_store(struct journal *journal, struct thing *thing, const struct fact *fact, struct value value)
{
    void *member = (char *)thing + fact->detail;
    if (fact->function == member_value) {
        *(struct value *)member = value;
    } else if (fact->function == member_truth_of) {
        *(bool *)member = value_is_true(value);
    } else if (fact->function == member_int) {
        *(int *)member = is_choice(journal, fact->type) ? value_sole_choice(value) : value.least.numerator;
    } else if (fact->function == member_text) {
        *(const char **)member = arena_text(journal->arena, value.text);
    } else {
        const struct thing *other = thing_of(journal, value.thing);
        memcpy(member, (const void *)&other, sizeof(struct thing *));
    }
}

const struct fact *fact_find(const struct journal *journal, const char *name, int type)
{
    for (const struct fact *const *group = journal->kind->vocabulary->fact_groups; *group; group++) {
        for (const struct fact *fact = *group; fact->name; fact++) {
            if (fact->parameters[0] == type && !fact->parameters[1] && strcmp(fact->name, name) == 0)
                return fact;
        }
    }
    return NULL;
}

struct value field_or_unknown(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct event *event = &((const struct journal *)query_world(query))->event;
    int place = event->statement ? verb_find_field(event->statement->verb, query->fact->name) : -1;
    return place < 0 ? value_absent(query->fact->type) : event->values[place];
}

struct value field_or_none(struct query *query, const struct value *arguments)
{
    (void)arguments;
    return event_value(query_world(query), query->fact->name, value_absent(query->fact->type));
}

static struct value states_field(struct query *query, const struct value *arguments)
{
    return value_truth(event_states(query_world(query), arguments[0].text));
}

/* With an argument, only those of that side. */
struct value all_things(struct query *query, const struct value *arguments)
{
    const struct thing *side = query->fact->parameters[0] ? thing_in(query, arguments[0]) : NULL;
    struct value list = {0};
    for (struct thing *thing = things_first(query_world(query), query->fact->type & ~TYPE_LIST); thing;
         thing = thing->next) {
        if (!side || thing->side == side)
            query_add(query, &list, (struct list_member){thing->handle});
    }
    return list;
}

struct value id_of_thing(struct query *query, const struct value *arguments)
{
    return value_text(((const struct thing *)thing_in(query, arguments[0]))->id);
}

struct value name_of_thing(struct query *query, const struct value *arguments)
{
    return value_text(((const struct thing *)thing_in(query, arguments[0]))->name);
}

static struct value side_of(struct query *query, const struct value *arguments)
{
    return value_of_thing(((const struct thing *)thing_in(query, arguments[0]))->side);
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
    return value_of_thing(thing ? thing->side : NULL);
}

static struct value actors(struct query *query, const struct value *arguments)
{
    (void)arguments;
    struct value list = {0};
    const struct thing *thing = ((const struct journal *)query_world(query))->now.actor;
    for (size_t i = 1; thing && thing->type == TYPE_UNIT; thing = event_thing_at(query_world(query), "unit", i++))
        query_add(query, &list, (struct list_member){thing->handle});
    return list;
}

static struct value verb(struct query *query, const struct value *arguments)
{
    (void)arguments;
    const struct statement *statement = ((const struct journal *)query_world(query))->event.statement;
    return statement && statement->verb->role == ROLE_EVENT ? value_choice(statement->verb->code) : value_none();
}

const struct fact journal_facts[] = {
    {"all_sides", all_things, TYPE_LIST + TYPE_SIDE, .about = N_("The sides.")},
    {"all_units", all_things, TYPE_LIST + TYPE_UNIT, .about = N_("Every unit that has been declared so far.")},
    {FACT("name", id_of_thing, TYPE_TEXT, TYPE_SIDE), .about = N_("The side's name.")},
    {FACT("units", all_things, TYPE_LIST + TYPE_UNIT, TYPE_SIDE), .about = N_("The side's units.")},
    {FACT("id", id_of_thing, TYPE_TEXT, TYPE_UNIT), .about = N_("The unit's id.")},
    {FACT("name", name_of_thing, TYPE_TEXT, TYPE_UNIT), .about = N_("The unit's name, or none.")},
    {FACT("side", side_of, TYPE_SIDE, TYPE_UNIT), .about = N_("The unit's side.")},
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
    (void)type;
    const struct thing *thing = thing_of(world, handle);
    if (thing->wording)
        return thing->wording;
    const char *name = thing->name ? arena_format(arena, "%s (%s)", thing->name, thing->id) : thing->id;
    return message_keep(arena, thing->type == TYPE_SIDE ? MSG_WORD("side", name) : MSG_TEXT(name));
}

const struct message *journal_name_doubt(const void *world, doubt what, struct arena *arena)
{
    (void)arena;
    return ((const struct journal *)world)->doubts.items[what - 1].message;
}

static void name_units(const struct journal *journal, const struct involvement *involved, struct finding *finding,
                       struct arena *arena)
{
    struct value lists[] = {involved->culprits, involved->others};
    lists[0].missing = 0;
    finding->units = arena_array(arena, lists[0].count + lists[1].count, sizeof *finding->units);
    for (size_t i = 0; finding->units && i < COUNT_OF(lists); i++) {
        for (size_t j = 0; j < lists[i].count; j++) {
            const struct thing *unit = thing_of(journal, lists[i].members[j].thing);
            if (i == 0 || value_is_false(list_holds(lists[0], unit->handle)))
                finding->units[finding->unit_count++] = (struct finding_unit){unit->id, unit->name};
        }
    }
}

void journal_describe(const void *world, const struct involvement *involved, struct finding *finding,
                      struct arena *arena)
{
    const struct journal *journal = world;
    const struct thing *blamed = journal->now.actor;
    /* A finding that names no culprit counts against a side only if it is not about a unit. */
    if (involved->culprits.count > 0)
        blamed = thing_of(journal, involved->culprits.members[0].thing);
    else if (blamed && blamed->type == TYPE_UNIT)
        blamed = NULL;
    if (blamed && blamed->side) {
        finding->side = blamed->side->id;
        finding->player = blamed->side->player;
    }
    finding->at = journal->now.at;
    if (involved->places.count > 0) {
        const struct thing *place = thing_of(journal, involved->places.members[0].thing);
        finding->place = thing_label(place);
        finding->place_wording = place->wording;
    }
    if (journal->form->name_turn && finding->turn > 0)
        finding->when = finding->turn_name = journal->form->name_turn(journal, finding->turn, arena);
    name_units(journal, involved, finding, arena);
}
