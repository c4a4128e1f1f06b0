#include "games/model/effects.h"

#include "games/model/attributes.h"
#include "games/model/event.h"
#include "rules/eval/number.h"

static const char *name_of_field(const struct journal *journal, int place)
{
    return journal->event.statement->verb->fields[place].name;
}

static bool is_stated(const struct journal *journal, int place)
{
    return place == NOWHERE || (journal->event.stated >> place & 1);
}

static struct value find_value(struct journal *journal, const struct effect *effect, const struct thing *thing)
{
    if (effect->field == NOWHERE)
        return effect->source == NOWHERE ? attribute_constant(thing, effect->attribute, effect->constant)
                                         : get_value(journal, effect->source);
    struct value value = journal->form->attributes[effect->attribute].is_definite
                             ? event_definite(journal, name_of_field(journal, effect->field))
                             : journal->event.values[effect->field];
    if (column_of(thing, effect->attribute)->form.kind == COLUMN_TEXT)
        return value_text(arena_text(journal->arena, value.text));
    return value;
}

static void change(struct journal *journal, const struct effect *effect, struct thing *thing)
{
    const struct attribute *attribute = &journal->form->attributes[effect->attribute];
    struct value value = find_value(journal, effect, thing);
    struct value before = get_value(thing, effect->attribute);
    if (effect->kind == EFFECT_SET_FIRST && before.presence == VALUE_PRESENT && !before.missing)
        return;
    if (effect->kind == EFFECT_ADD && value.presence == VALUE_NONE)
        return;
    if (effect->kind == EFFECT_ADD && before.presence != VALUE_NONE)
        value = number_add(before, value);
    /* Other things are in doubt as a whole after such an event. */
    if (attribute->is_added && journal->event.cap && (thing->type == 0 || thing->type == TYPE_SIDE))
        value.estimate = journal_doubt(journal, MSG("the state of %s after a doubtful \"%s\"",
                                                    attribute->declared->name, journal->event.statement->verb->name));
    set_value(thing, effect->attribute, value);
}

static void take_all(struct journal *journal, struct effects effects)
{
    for (size_t i = 0; i < effects.count; i++) {
        const struct effect *effect = &effects.items[i];
        if (!is_stated(journal, effect->condition) || !is_stated(journal, effect->field))
            continue;
        if (effect->holder == NOWHERE) {
            change(journal, effect, &journal->game);
            continue;
        }
        struct thing *thing = NULL;
        for (size_t j = 0; (thing = event_thing_at(journal, name_of_field(journal, effect->holder), j)); j++)
            change(journal, effect, thing);
    }
}

void effects_fill_in(struct journal *journal)
{
    take_all(journal, event_verb(journal)->declaring);
}

void effects_take(struct journal *journal)
{
    if (!journal->event.has_taken_effect)
        take_all(journal, event_verb(journal)->effects);
    journal->event.has_taken_effect = true;
}

void effects_judge(struct journal *journal)
{
    if (event_verb(journal)->is_judged_after)
        effects_take(journal);
    if (journal->event.statement->verb->role == ROLE_EVENT)
        journal_fire(journal, journal->event.statement->verb->code);
}
