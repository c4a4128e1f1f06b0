#include "games/model/things.h"

#include "rules/eval/types.h"

void *thing_of(const struct journal *journal, uint32_t handle)
{
    return journal->all.items[handle];
}

void *thing_at(const struct journal *journal, int type, size_t place)
{
    return journal->by_type[type].items[place];
}

size_t thing_count(const struct journal *journal, int type)
{
    return journal->by_type[type].count;
}

int thing_place(const struct journal *journal, const struct thing *thing)
{
    for (size_t i = 0; thing && i < thing_count(journal, thing->type); i++) {
        if (thing_at(journal, thing->type, i) == thing)
            return (int)i;
    }
    return DRAWN_NO_SIDE;
}

struct thing *side_opposing(const struct journal *journal, const struct thing *side)
{
    return thing_count(journal, TYPE_SIDE) == 2 && side
               ? thing_at(journal, TYPE_SIDE, thing_at(journal, TYPE_SIDE, 0) == side)
               : NULL;
}

const char *thing_label(const struct thing *thing)
{
    return thing->name ? thing->name : thing->id;
}

void *things_named(const struct journal *journal, int type, const char *word)
{
    struct thing *thing = table_find(&journal->ids[type], word);
    const struct things *named = thing ? NULL : table_find(&journal->names[type], word);
    return named && named->count == 1 ? named->items[0] : thing;
}

struct thing *things_find(struct journal *journal, int type, const char *word, struct position at)
{
    struct thing *thing = things_named(journal, type, word);
    if (thing)
        return thing;
    const struct things *named = table_find(&journal->names[type], word);
    if (named) {
        errors_add(journal->errors, at,
                   MSG("\"%.80s\" is the name of both %s and %s; give the id", word, named->items[0]->id,
                       named->items[1]->id));
    } else if (!table_find(&journal->rejected, word)) {
        struct suggestion suggestion = {.typed = word};
        for (size_t i = 0; i < thing_count(journal, type); i++) {
            suggestion_offer(&suggestion, journal->by_type[type].items[i]->id);
            suggestion_offer(&suggestion, thing_label(journal->by_type[type].items[i]));
        }
        errors_add_unknown(journal->errors, at, MSG_WORD("type", type_name(journal->form->kind->vocabulary, type)),
                           suggestion);
    }
    return NULL;
}
