#include "games/model/things.h"

#include "rules/eval/types.h"

void *thing_of_value(const struct journal *journal, int type, struct value value)
{
    return value.presence == VALUE_PRESENT && !value.missing ? thing_at(journal, type, value.thing) : NULL;
}

void *thing_at(const struct journal *journal, int type, size_t place)
{
    return journal->by_type[type].items[place];
}

size_t thing_count(const struct journal *journal, int type)
{
    return journal->by_type[type].count;
}

void *things_first(const struct journal *journal, int type)
{
    return thing_count(journal, type) > 0 ? thing_at(journal, type, 0) : NULL;
}

struct thing *side_opposing(const struct journal *journal, const struct thing *side)
{
    return thing_count(journal, TYPE_SIDE) == 2 && side ? thing_at(journal, TYPE_SIDE, 1 - side->place) : NULL;
}

const char *thing_label(const struct thing *thing)
{
    return thing->name ? thing->name : thing->id;
}

const char *choice_word(const struct journal *journal, int type, int choice)
{
    return choice < 0 ? NULL : type_of_game(journal->vocabulary, type)->choices[choice];
}

const struct message *choice_message(const struct journal *journal, int type, int choice, struct arena *arena)
{
    const struct vocabulary *vocabulary = journal->vocabulary;
    return choice < 0 ? NULL : value_message(arena, vocabulary, journal, type, value_choice(choice));
}

void *things_named(const struct journal *journal, int type, const char *word)
{
    struct thing *thing = table_find(&journal->by_type[type].ids, word);
    const struct things *named = thing ? NULL : table_find(&journal->by_type[type].names, word);
    return named && named->count == 1 ? named->items[0] : thing;
}

void *things_unit_in(const struct journal *journal, const struct statement *statement, const char *field)
{
    const struct item *name = statement_item(statement, field);
    return name && name->text ? things_named(journal, TYPE_UNIT, name->text) : NULL;
}

struct thing *things_find(struct journal *journal, int type, const char *word, struct position at)
{
    struct thing *thing = things_named(journal, type, word);
    if (thing)
        return thing;
    const struct things *named = table_find(&journal->by_type[type].names, word);
    if (named) {
        errors_add(journal->errors, at,
                   MSG("\"%.80s\" is the name of both %s and %s; give the id", word, named->items[0]->id,
                       named->items[1]->id));
    } else if (!table_find(&journal->rejected, word)) {
        struct suggestion suggestion = {.typed = word};
        for (thing = things_first(journal, type); thing; thing = thing->next) {
            suggestion_offer(&suggestion, thing->id);
            suggestion_offer(&suggestion, thing_label(thing));
        }
        errors_add_unknown(journal->errors, at, MSG_WORD("type", type_name(journal->vocabulary, type)), suggestion);
    }
    return NULL;
}
