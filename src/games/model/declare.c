#include "games/model/things.h"

#include "games/model/event.h"
#include "games/model/facts.h"
#include "rules/eval/types.h"

#include <string.h>

static void begin_unknown(struct journal *journal, struct thing *thing)
{
    const struct vocabulary *vocabulary = journal->kind->vocabulary;
    for (const struct fact *const *group = vocabulary->fact_groups; *group; group++) {
        for (const struct fact *fact = *group; fact->name; fact++) {
            if (fact->parameters[0] != thing->type || fact->function != member_value)
                continue;
            doubt missing = journal_doubt(journal, MSG("\"%s\" for %s", fact->name, thing->id));
            member_store(journal, thing, fact, value_unknown(vocabulary, fact->type, missing));
        }
    }
}

void *things_make(struct journal *journal, int type, const char *id)
{
    size_t most = type == TYPE_SIDE ? LIMIT_SIDES : LIMIT_THINGS;
    if (thing_count(journal, type) == most) {
        errors_add(journal->errors, journal->now.at,
                   MSG("more than the limit of %zu %s", most,
                       MSG_WORD("plural", type_name(journal->kind->vocabulary, type | TYPE_LIST))));
        return NULL;
    }
    size_t size = journal->form->thing_sizes[type];
    struct thing *thing = arena_alloc(journal->arena, size ? size : sizeof *thing);
    id = id ? arena_text(journal->arena, id) : NULL;
    if (!thing || !id)
        return NULL;
    *thing = (struct thing){type,
                            (uint32_t)journal->all.count,
                            id,
                            .side = type == TYPE_SIDE ? thing : NULL,
                            .at = journal->now.at,
                            .place = thing_count(journal, type)};
    struct things *alike = &journal->by_type[type];
    if (!ARENA_APPEND(journal->arena, journal->all.items, journal->all.count, thing) ||
        !ARENA_APPEND(journal->arena, alike->items, alike->count, thing))
        return NULL;
    if (thing->place > 0)
        alike->items[thing->place - 1]->next = thing;
    begin_unknown(journal, thing);
    return thing;
}

void things_fill(struct journal *journal, void *thing)
{
    const struct verb *verb = journal->event.statement->verb;
    for (size_t i = 0; i < verb_field_count(verb); i++) {
        const struct field *field = &verb->fields[i];
        if (!(journal->event.stated >> i & 1) || (field->style & FIELD_DECLARES) || strcmp(field->name, "unit") == 0)
            continue;
        const struct fact *fact = fact_find(journal, field->name, ((struct thing *)thing)->type);
        if (fact && fact_is_member(fact))
            member_store(journal, thing, fact,
                         fact->function == member_value ? journal->event.values[i]
                                                        : event_definite(journal, field->name));
    }
}

bool things_declare(struct journal *journal)
{
    const struct statement *statement = journal->event.statement;
    for (size_t i = 0; i < verb_field_count(statement->verb); i++) {
        const struct field *field = &statement->verb->fields[i];
        if (!(field->style & FIELD_DECLARES))
            continue;
        const struct item *id = statement->arguments[i].items;
        const struct thing *earlier = table_find(&journal->ids[field->names], id->text);
        if (earlier)
            return journal_fail(journal, field->name,
                                MSG("the %s \"%s\" is declared twice; the first is on line %d",
                                    MSG_WORD("type", type_name(journal->kind->vocabulary, field->names)), earlier->id,
                                    earlier->at.line));
        struct thing *thing = things_make(journal, field->names, id->text);
        if (!thing || !table_put(&journal->ids[thing->type], journal->arena, thing->id, thing))
            return false;
        journal->event.values[i] = value_thing(thing->handle);
        const char *name = event_text(journal, "name");
        const char *player = event_text(journal, "player");
        thing->name = name ? arena_text(journal->arena, name) : NULL;
        thing->player = player ? arena_text(journal->arena, player) : NULL;
        thing->side = thing->side ? thing->side : event_thing(journal, "side");
        things_fill(journal, thing);
        struct things *named =
            thing->name ? table_obtain(&journal->names[thing->type], journal->arena, thing->name, sizeof *named) : NULL;
        return !thing->name || (named && ARENA_APPEND(journal->arena, named->items, named->count, thing));
    }
    return true;
}
