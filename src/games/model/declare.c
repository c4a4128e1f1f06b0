#include "games/model/things.h"

#include "games/model/attributes.h"
#include "games/model/effects.h"
#include "games/model/event.h"
#include "rules/eval/types.h"

void *things_make(struct journal *journal, int type, const char *id)
{
    size_t most = type == TYPE_SIDE ? LIMIT_SIDES : LIMIT_THINGS;
    if (thing_count(journal, type) == most) {
        errors_add(journal->errors, journal->now.at,
                   MSG("more than the limit of %zu %s", most,
                       MSG_WORD("plural", type_name(journal->vocabulary, type | TYPE_LIST))));
        return NULL;
    }
    size_t size = type < TYPES_OF_BOARD ? journal->form->board->thing_sizes[type] : 0;
    struct thing *thing = arena_alloc(journal->arena, size ? size : sizeof *thing);
    id = id ? arena_text(journal->arena, id) : NULL;
    if (!thing || !id)
        return NULL;
    struct thing_set *alike = &journal->by_type[type];
    *thing = (struct thing){journal, type, (uint32_t)alike->count, id, .at = journal->now.at};
    if (!ARENA_APPEND(journal->arena, journal->all.items, journal->all.count, thing) ||
        !ARENA_APPEND(journal->arena, alike->items, alike->count, thing))
        return NULL;
    if (thing->place > 0)
        alike->items[thing->place - 1]->next = thing;
    column_set(alike->total, 0, (value_word)alike->count);
    set_side(thing, type == TYPE_SIDE ? thing : NULL);
    attributes_begin(thing);
    return thing;
}

bool things_declare(struct journal *journal)
{
    const struct statement *statement = journal->event.statement;
    for (size_t i = 0; i < verb_field_count(statement->verb); i++) {
        const struct field *field = &statement->verb->fields[i];
        if (!(field->style & FIELD_DECLARES))
            continue;
        const struct item *id = statement->arguments[i].items;
        const struct thing *earlier = table_find(&journal->by_type[field->names].ids, id->text);
        if (earlier)
            return journal_fail(journal, field->name,
                                MSG("the %s \"%s\" is declared twice; the first is on line %d",
                                    MSG_WORD("type", type_name(journal->vocabulary, field->names)), earlier->id,
                                    earlier->at.line));
        struct thing *thing = things_make(journal, field->names, id->text);
        if (!thing || !table_put(&journal->by_type[thing->type].ids, journal->arena, thing->id, thing))
            return false;
        journal->event.values[i] = value_thing(thing->place);
        const char *name = event_text(journal, "name");
        const char *player = event_text(journal, "player");
        thing->name = name ? arena_text(journal->arena, name) : NULL;
        thing->player = player ? arena_text(journal->arena, player) : NULL;
        set_side(thing, thing->type == TYPE_SIDE ? thing : event_thing(journal, "side"));
        effects_fill_in(journal);
        struct things *named =
            thing->name ? table_obtain(&journal->by_type[thing->type].names, journal->arena, thing->name, sizeof *named)
                        : NULL;
        return !thing->name || (named && ARENA_APPEND(journal->arena, named->items, named->count, thing));
    }
    return true;
}
