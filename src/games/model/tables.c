#include "games/model/tables.h"

#include "games/model/attributes.h"
#include "games/model/facts.h"
#include "games/model/things.h"
#include "rules/eval/number.h"
#include "rules/eval/types.h"

#include <string.h>

struct listing *tables_begin(struct journal *journal, const char *row_name, const struct listing_column *columns)
{
    struct listing *table = &journal->position;
    while (table->next)
        table = table->next;
    if (table->row_name)
        table = table->next = arena_alloc(journal->arena, sizeof *table);
    if (!table)
        return NULL;
    table->row_name = row_name;
    table->columns = columns;
    while (columns[table->column_count].name)
        table->column_count++;
    return table;
}

static bool is_unbounded(struct value number)
{
    return number.least.denominator == 0 || (number.most.denominator == 0 && number.least.numerator <= 0);
}

void journal_add_number(struct drawn_piece *piece, const char *name, struct value number, struct arena *arena)
{
    bool is_known = number.presence != VALUE_NONE && !is_unbounded(number);
    drawn_piece_add_worded(
        piece, (struct drawn_trait){name, is_known ? NULL : "?", is_known ? number_message(arena, number) : NULL});
}

struct datum tables_datum(const struct journal *journal, int type, struct value value, struct arena *arena)
{
    static const struct message unknown = {N_("unknown")};
    const struct vocabulary *vocabulary = journal->vocabulary;
    if (value.presence == VALUE_NONE)
        return datum_text(NULL);
    if (value.missing && (type != TYPE_NUMBER || is_unbounded(value)))
        return (struct datum){DATUM_NULL, unknown.id, .wording = &unknown};
    if (type == TYPE_TRUTH)
        return datum_truth(value_is_true(value));
    if (type == TYPE_NUMBER && !value.missing && value.least.denominator == 1)
        return datum_number(value.least.numerator);
    /* A rule set's text is translated as a word of its column. */
    if (type == TYPE_TEXT && !value.wording)
        return datum_text(arena_text(arena, value.text));
    if (type_is_thing(vocabulary, type) && type != TYPE_SIDE)
        return datum_text(((const struct thing *)thing_at(journal, type, value.thing))->id);
    return datum_worded(arena, value_message(arena, vocabulary, journal, type, value));
}

static struct datum find_cell(struct journal *journal, const struct thing *thing, const char *name)
{
    static const int asked_types[] = {TYPE_NUMBER, TYPE_TRUTH, TYPE_TEXT};
    struct value subject = value_thing(thing->place);
    const struct fact *fact = fact_find(journal, name, thing->type);
    if (fact) {
        struct query query = {
            .store = &journal->store, .untracked_world = journal, .scratch = journal->arena, .fact = fact};
        struct value value = fact->function
                                 ? fact->function(&query, &subject)
                                 : column_value(store_find_column(&journal->store, thing->type, name), thing->place);
        return tables_datum(journal, fact->type, value, journal->arena);
    }
    if (strcmp(name, "id") == 0 || strcmp(name, "name") == 0)
        return datum_text(*name == 'i' ? thing->id : thing->name);
    if (strcmp(name, "side") == 0)
        return datum_text(get_side(thing) ? get_side(thing)->id : NULL);
    for (size_t i = 0; journal->judge && i < COUNT_OF(asked_types); i++) {
        struct value answer;
        if (judge_ask(journal->judge, &(struct question){name, asked_types[i], {thing->type}, {subject}}, &answer))
            return tables_datum(journal, asked_types[i], answer, journal->arena);
    }
    return datum_text(NULL);
}

static bool is_added_to(const struct journal *journal, size_t attribute, int type)
{
    const struct attribute *added = &journal->form->attributes[attribute];
    return added->is_added && added->declared->owner == type;
}

static bool has_column(const struct listing_column *columns, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (text_same(columns[i].name, name))
            return true;
    }
    return false;
}

struct listing *tables_begin_things(struct journal *journal, const char *row_name, const struct listing_column *columns,
                                    int type)
{
    struct listing *table = tables_begin(journal, row_name, columns);
    size_t attributes = journal->form->attribute_count;
    struct listing_column *all =
        table ? arena_array(journal->arena, table->column_count + attributes + 1, sizeof *all) : NULL;
    if (!all)
        return NULL;
    table->columns = memcpy(all, columns, table->column_count * sizeof *all);
    for (size_t i = 0; i < attributes; i++) {
        const char *name = journal->form->attributes[i].declared->name;
        if (is_added_to(journal, i, type) && fact_find(journal, name, type) &&
            !has_column(all, table->column_count, name))
            all[table->column_count++] = (struct listing_column){name};
    }
    return table;
}

void tables_add_row(struct listing *table, const struct thing *thing, const struct datum *given, size_t given_count)
{
    struct journal *journal = thing->journal;
    struct datum *cells = arena_array(journal->arena, table->column_count, sizeof *cells);
    if (!cells)
        return;
    for (size_t i = 0; i < table->column_count; i++)
        cells[i] = i < given_count ? given[i] : find_cell(journal, thing, table->columns[i].name);
    listing_add_row(table, journal->arena, cells);
}

void tables_add_things(struct journal *journal, const struct thing_table *form)
{
    struct listing *table = tables_begin_things(journal, form->row_name, form->columns, form->type);
    for (const struct thing *thing = things_first(journal, form->type); table && thing; thing = thing->next) {
        if (!form->is_listed || form->is_listed(thing, form->detail))
            tables_add_row(table, thing, NULL, 0);
    }
}

static const struct message *name_turn(const struct journal *journal, struct arena *arena)
{
    bool has_name = journal->form->board->name_turn && journal->now.turn != 0;
    return has_name ? journal->form->board->name_turn(journal, journal->now.turn, arena) : NULL;
}

void tables_add_turn(struct journal *journal, const char *name_of_turn)
{
    struct datum turn = datum_number(journal->now.turn);
    if (name_of_turn) {
        listing_put_first(&journal->position, name_of_turn,
                          datum_worded(journal->arena, name_turn(journal, journal->arena)));
        turn.text = ""; /* for scripts only */
    }
    listing_put_first(&journal->position, "turn", turn);
}

void journal_draw_sides(const struct journal *journal, struct drawing *ground)
{
    for (const struct thing *side = things_first(journal, TYPE_SIDE); side; side = side->next)
        ground->sides[side->place] = side->id;
}

void journal_draw_clock(const struct journal *journal, struct drawing *position)
{
    position->clock = (struct drawn_clock){.turn = journal->now.turn, .turn_name = name_turn(journal, position->arena)};
}

static int place_of_side(const struct thing *side)
{
    return side ? (int)side->place : DRAWN_NO_SIDE;
}

/* NULL if the option is none or unknown. */
static const struct look *look_of(const struct thing *thing, int attribute)
{
    const struct journal_form *form = thing->journal->form;
    int option = get_choice(thing, attribute);
    return option < 0 ? NULL : &form->looks[form->attributes[attribute].declared->form.type - TYPE_FIRST_GAME][option];
}

struct piece_rows journal_find_pieces(void *game)
{
    struct journal *journal = game;
    return (struct piece_rows){&journal->store, TYPE_UNIT, thing_count(journal, TYPE_UNIT)};
}

void journal_look_up_item(const void *game, const struct field *field, const struct item *item,
                          struct named_values *found)
{
    const struct thing *thing = field->names && item->text ? things_named(game, field->names, item->text) : NULL;
    if (thing)
        named_values_add(found, thing->id, thing->name);
}

struct drawn_piece journal_piece(const struct thing *thing, int attribute)
{
    struct drawn_piece piece = {thing->place, thing->id, thing->name, place_of_side(get_side(thing))};
    const struct look *look = look_of(thing, attribute);
    if (look) {
        piece.body = look->is_marker ? DRAWN_MARKER : DRAWN_COUNTER;
        piece.symbol = look->symbol;
        piece.kind = look->word;
    }
    return piece;
}

void journal_mark_order(struct drawn_piece *piece, const struct thing *thing, int attribute)
{
    const struct look *look = look_of(thing, attribute);
    piece->order = look ? look->order : DRAWN_ORDER_UNKNOWN;
    piece->order_word = look && look->order != DRAWN_STEADY ? look->word : NULL;
}

void journal_draw_held(const struct thing *side, struct drawn_bounds box, struct drawing *position)
{
    struct drawn_point corners[] = {
        {box.left, box.top}, {box.right, box.top}, {box.right, box.bottom}, {box.left, box.bottom}};
    drawing_add_shape(position, (struct drawn_shape){DRAWN_AREA, DRAWN_HELD, NULL, place_of_side(side),
                                                     .points = corners, .point_count = COUNT_OF(corners)});
}
