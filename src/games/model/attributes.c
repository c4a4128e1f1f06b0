#include "games/model/attributes.h"

#include "games/model/things.h"
#include "rules/eval/number.h"
#include "rules/eval/types.h"

/* Each attribute has a doubt for each thing, far above those that journal_doubt numbers. */
enum { FIRST_DOUBT = 1 << 29 };

static enum column_kind kind_of_column(const struct vocabulary *vocabulary, int type)
{
    if (type == TYPE_TEXT)
        return COLUMN_TEXT;
    return type_is_choice(vocabulary, type)  ? COLUMN_CHOICE
           : type_is_thing(vocabulary, type) ? COLUMN_THING
                                             : COLUMN_NUMBER;
}

static bool is_decimal(const struct declared_attribute *declared, value_word word)
{
    return declared->form.field.type == FIELD_DECIMAL && word_is_plain(word);
}

static struct column *add_column(struct journal *journal, size_t place)
{
    const struct declared_attribute *declared = journal->form->attributes[place].declared;
    doubt first = FIRST_DOUBT + (doubt)place * LIMIT_THINGS;
    struct value unknown = journal_unknown(journal, declared->form.type, first);
    unknown.missing = 0;
    return store_add_column(
        &journal->store,
        (struct column_form){declared->name, declared->owner, kind_of_column(journal->vocabulary, declared->form.type),
                             is_decimal(declared, declared->blank) ? WORD_NONE : declared->blank, unknown, first});
}

static void add_columns_of_type(struct journal *journal, int type)
{
    struct store *store = &journal->store;
    struct thing_set *things = &journal->by_type[type];
    things->sides = store_add_column(store, (struct column_form){"side", type, COLUMN_THING, WORD_NONE});
    things->estimates = store_add_column(store, (struct column_form){.owner = type});
    things->total = store_add_column(store, (struct column_form){0});
}

bool attributes_create(struct journal *journal)
{
    const struct journal_form *form = journal->form;
    journal->columns = arena_array(journal->arena, form->attribute_count + 1, sizeof(struct column *));
    journal->indexes = arena_array(journal->arena, form->attribute_count + 1, sizeof(struct attribute_index *));
    journal->by_type = arena_array(journal->arena, TYPE_FIRST_GAME + form->type_count, sizeof *journal->by_type);
    if (!journal->columns || !journal->indexes || !journal->by_type)
        return false;
    for (int type = TYPE_FIRST_GAME; type < TYPE_FIRST_GAME + (int)form->type_count; type++) {
        if (type_is_thing(journal->vocabulary, type))
            add_columns_of_type(journal, type);
    }
    for (size_t i = 0; i < form->attribute_count; i++)
        journal->columns[i] = add_column(journal, i);
    return !journal->arena->failed;
}

void attributes_begin(struct thing *thing)
{
    const struct journal_form *form = thing->journal->form;
    for (size_t i = 0; i < form->attribute_count; i++) {
        const struct declared_attribute *declared = form->attributes[i].declared;
        if (declared->owner == thing->type && is_decimal(declared, declared->blank))
            reset_attribute(thing, (int)i);
    }
}

const struct message *attributes_name_doubt(const struct journal *journal, doubt what, struct arena *arena)
{
    if (what < FIRST_DOUBT)
        return NULL;
    const struct declared_attribute *declared = journal->form->attributes[(what - FIRST_DOUBT) / LIMIT_THINGS].declared;
    if (!declared->owner)
        return attribute_doubt(declared, NULL, arena);
    const struct thing *thing = thing_at(journal, declared->owner, (what - FIRST_DOUBT) % LIMIT_THINGS);
    return declared->doubt ? attribute_doubt(declared, MSG_TEXT(thing->id), arena)
                           : message_keep(arena, MSG("\"%s\" for %s", declared->name, thing->id));
}

struct value attribute_constant(const void *thing, int attribute, value_word word)
{
    const struct column_form *column = &column_of(thing, attribute)->form;
    struct value value = column->unknown;
    if (word == WORD_UNKNOWN)
        value.missing = column->doubt + row_of(thing);
    else if (is_decimal(((const struct thing *)thing)->journal->form->attributes[attribute].declared, word))
        number_from_fraction(word, DECIMAL_SCALE, &value);
    else
        value = value_of_word(column->kind, word);
    return value;
}

void reset_attribute(void *thing, int attribute)
{
    value_word blank = ((const struct thing *)thing)->journal->form->attributes[attribute].declared->blank;
    set_value(thing, attribute, attribute_constant(thing, attribute, blank));
}

void copy_attribute(void *to, const void *from, int attribute)
{
    set_value(to, attribute, get_value(from, attribute));
}
