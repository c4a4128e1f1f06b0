/* Adding, changing and removing units. One that the set-up declares is changed in that line. Any other gets a further
 * line, so that the game so far stays as it was played. */
#include "position/edit.h"

#include <ctype.h>

size_t edit_find_declaration(const struct draft *draft, const char *id)
{
    for (size_t line = draft->count; line-- > 0;) {
        const struct statement *statement = draft_at(draft, line);
        if (statement_has_code(statement, VERB_UNIT) && text_same(item_at(statement, UNIT_FIELD_ID)->text, id))
            return line;
    }
    return NO_LINE;
}

/* Its declaration, unless that is part of the game so far. */
static size_t find_open_declaration(const struct draft *draft, const char *id)
{
    size_t line = edit_find_declaration(draft, id);
    return line >= draft_setup_start(draft) ? line : NO_LINE;
}

size_t edit_find_move(const struct draft_game *game, const char *id, size_t last)
{
    const struct draft *draft = game->draft;
    size_t start = draft_setup_end(draft);
    for (size_t line = last < draft->count ? last + 1 : draft->count; line-- > start;) {
        const struct statement *statement = draft_at(draft, line);
        const struct event_form *event = form_event(draft_battle(game)->form, statement->verb);
        if (event && (event_has(event, EFFECT_MOVE) || event_has(event, EFFECT_PLACE)) &&
            argument_lists_unit(&statement->arguments[event->units], id))
            return line;
    }
    return NO_LINE;
}

const char *edit_new_id(const struct draft_game *game, const char *stem)
{
    const char *id = NULL;
    int number = 0;
    do
        id = arena_format(game->draft->errors->arena, "%s%d", stem, ++number);
    while (id && roster_find_id(&draft_battle(game)->roster, id) != NOBODY);
    return id;
}

/* A log takes some things for granted, such as good order. Whoever clicks has not said so. */
static bool leave_unknown(const struct draft *draft, const struct hex_form *form, struct statement *unit)
{
    bool fights = form->arms[item_at(unit, UNIT_FIELD_ARM)->number].fights;
    for (const struct hex_attribute *attribute = form->attributes + BOARD_ATTRIBUTES;
         attribute < form->attributes + form->attribute_count; attribute++) {
        if (attribute->owner == TYPE_UNIT && attribute->takes_unknown && attribute->declaring_field != UNSTATED &&
            !item_at(unit, attribute->declaring_field) && (fights || attribute->is_set_by_event) &&
            !draft_set_item(draft, &unit->arguments[attribute->declaring_field],
                            (struct item){.number = attribute->option_count}))
            return false;
    }
    return true;
}

bool edit_add_unit(struct draft_game *game, const struct edit *edit, const char **made)
{
    struct draft *draft = game->draft;
    const struct hex_form *form = draft_battle(game)->form;
    uint32_t cell = edit_find_cell(game, edit->hexes.words[0]);
    struct statement *unit = cell == NOWHERE ? NULL : draft_insert(draft, draft_setup_end(draft), form->notation.unit);
    if (!unit || !edit_fill(draft, edit, unit))
        return false;
    const struct item *side = item_at(unit, UNIT_FIELD_SIDE);
    const struct item *arm = item_at(unit, UNIT_FIELD_ARM);
    if (!side || !arm || arm->number >= form->arm_count)
        return draft_refuse(draft, MSG("this change cannot be made"));
    /* As in the map of a text report: the first letters of the side and of the arm. */
    char letter = form->arms[arm->number].letter;
    const char stem[] = {(char)(text_is_letter(*side->text) ? toupper(*side->text) : 'U'),
                         (char)(text_is_letter(letter) ? letter : LETTER_OF_UNKNOWN_ARM), '\0'};
    return (*made = edit_new_id(game, stem)) &&
           draft_set_item(draft, &unit->arguments[UNIT_FIELD_ID], (struct item){*made}) &&
           draft_set_item(draft, &unit->arguments[UNIT_FIELD_AT], edit_cell_item(game, cell)) &&
           leave_unknown(draft, form, unit);
}

/* The set-up's last line with this verb for this unit alone, or NO_LINE. */
static size_t find_amendment(const struct draft *draft, const struct verb *verb, const char *id)
{
    size_t start = draft_setup_start(draft);
    for (size_t line = draft_setup_end(draft); line-- > start;) {
        const struct argument *units = &draft_at(draft, line)->arguments[EVENT_FIELD_UNITS];
        if (draft_at(draft, line)->verb == verb && units->count == 1 && argument_lists_unit(units, id))
            return line;
    }
    return NO_LINE;
}

/* That line to be changed, or a new one. Nobody played it, and an event says so as one between two saves does. */
static struct statement *amend(struct draft_game *game, const struct verb *verb, uint32_t unit)
{
    struct draft *draft = game->draft;
    struct item item = edit_unit_item(game, unit);
    size_t line = find_amendment(draft, verb, item.text);
    if (line != NO_LINE)
        return draft_change(draft, line);
    struct statement *added = draft_insert(draft, draft_setup_end(draft), verb);
    return added && draft_set_item(draft, &added->arguments[EVENT_FIELD_UNITS], item) &&
                   (verb->role != ROLE_EVENT || draft_set_item(draft, &added->marks[MARK_OBSERVED], (struct item){0}))
               ? added
               : NULL;
}

/* Its declaration, if that is what says where it stands. */
static size_t find_placing_declaration(const struct draft *draft, const char *id)
{
    return find_amendment(draft, draft_verb(draft, VERB_PLACE), id) == NO_LINE ? find_open_declaration(draft, id)
                                                                               : NO_LINE;
}

bool edit_put_unit(struct draft_game *game, const struct edit *edit)
{
    struct draft *draft = game->draft;
    const struct hex_form *form = draft_battle(game)->form;
    uint32_t unit = edit_find_unit(game, edit->unit);
    uint32_t cell = unit == NOBODY ? NOWHERE : edit_find_cell(game, edit->hexes.words[0]);
    if (cell == NOWHERE)
        return false;
    struct item hex = edit_cell_item(game, cell);
    size_t line = edit_find_move(game, edit->unit, edit->line);
    if (line != NO_LINE) {
        struct statement *move = draft_change(draft, line);
        return draft_set_item(draft, &move->arguments[form_event(form, move->verb)->hexes], hex);
    }
    if ((line = find_placing_declaration(draft, edit->unit)) != NO_LINE) {
        struct statement *declaration = draft_change(draft, line);
        declaration->arguments[form->notation.expected] = (struct argument){0};
        return draft_set_item(draft, &declaration->arguments[UNIT_FIELD_AT], hex);
    }
    struct statement *place = amend(game, draft_verb(draft, VERB_PLACE), unit);
    return place && draft_set_item(draft, &place->arguments[PLACE_FIELD_HEX], hex);
}

static bool is_amendable(const struct hex_notation *notation, int field)
{
    return field == notation->facing || notation->setting_fields[field] != UNSTATED ||
           (field == notation->hidden && notation->events[PLAIN_HIDING].verb && notation->events[PLAIN_REVEALING].verb);
}

bool edit_can_set(const struct draft_game *game, const char *id, int field)
{
    const struct hex_notation *notation = &draft_battle(game)->form->notation;
    if (field == UNIT_FIELD_ID || field == UNIT_FIELD_AT)
        return false;
    if (find_open_declaration(game->draft, id) != NO_LINE || is_amendable(notation, field))
        return true;
    /* What never changes in play can only be changed where the game so far declares it. */
    for (int i = BOARD_ATTRIBUTES; i < draft_battle(game)->form->attribute_count; i++) {
        const struct hex_attribute *attribute = &draft_battle(game)->form->attributes[i];
        if (attribute->owner == TYPE_UNIT && attribute->declaring_field == field && attribute->can_change)
            return false;
    }
    return field > UNIT_FIELD_AT && field != notation->expected && edit_find_declaration(game->draft, id) != NO_LINE;
}

/* A field that is emptied becomes unknown if it can. */
static bool type_value(const struct draft *draft, struct statement *statement, int field, const char *typed)
{
    const char *const *choices = statement->verb->fields[field].choices;
    return draft_type(draft, statement, field,
                      !*typed && choices && text_index(choices, "unknown") >= 0 ? "unknown" : typed);
}

/* It keeps its hex, which only the game at the end of the set-up knows. */
static bool amend_facing(struct draft_game *game, uint32_t unit, const char *typed)
{
    struct draft *draft = game->draft;
    if (!draft_settle(draft) || !draft_game_set_up(game))
        return false;
    const struct battle *battle = draft_battle(game);
    if (unit >= battle->roster.count || !unit_is_on_map(battle->tables, unit))
        return draft_refuse(draft, MSG("this unit is not on the map before the play in question"));
    struct statement *place = amend(game, draft_verb(draft, VERB_PLACE), unit);
    return place &&
           draft_set_item(draft, &place->arguments[PLACE_FIELD_HEX],
                          edit_cell_item(game, unit_hex(battle->tables, unit))) &&
           draft_type(draft, place, PLACE_FIELD_FACING, typed);
}

static bool amend_hiding(struct draft_game *game, const struct edit *edit, uint32_t unit, bool is_hidden)
{
    const struct event_notation *events = draft_battle(game)->form->notation.events;
    size_t opposite = find_amendment(game->draft, events[is_hidden ? PLAIN_REVEALING : PLAIN_HIDING].verb, edit->unit);
    if (opposite != NO_LINE)
        draft_remove(game->draft, opposite);
    return amend(game, events[is_hidden ? PLAIN_HIDING : PLAIN_REVEALING].verb, unit) != NULL;
}

static bool set_field(struct draft_game *game, const struct edit *edit, uint32_t unit, int field, const char *typed)
{
    struct draft *draft = game->draft;
    const struct hex_notation *notation = &draft_battle(game)->form->notation;
    size_t line = field == notation->facing ? edit_find_move(game, edit->unit, edit->line) : NO_LINE;
    int own =
        line == NO_LINE ? UNSTATED : verb_find_field(draft_at(draft, line)->verb, notation->unit->fields[field].name);
    if (own != UNSTATED)
        return draft_type(draft, draft_change(draft, line), own, typed);
    line = field == notation->facing ? find_placing_declaration(draft, edit->unit)
                                     : find_open_declaration(draft, edit->unit);
    if (line == NO_LINE && !is_amendable(notation, field))
        line = edit_find_declaration(draft, edit->unit);
    if (line != NO_LINE)
        return type_value(draft, draft_change(draft, line), field, typed);
    if (field == notation->facing)
        return amend_facing(game, unit, typed);
    if (field == notation->hidden)
        return amend_hiding(game, edit, unit, text_same(typed, "yes"));
    struct statement *setting = amend(game, notation->events[PLAIN_SETTING].verb, unit);
    return setting && type_value(draft, setting, notation->setting_fields[field], typed);
}

bool edit_leaves_unknown(const struct draft *draft, size_t line, int field)
{
    const struct statement *statement = draft_at(draft, line);
    const struct item *item = statement_has_code(statement, VERB_UNIT) ? item_at(statement, field) : NULL;
    const char *const *choices = item ? statement->verb->fields[field].choices : NULL;
    return choices && text_same(choices[item->number], "unknown");
}

static bool set_where_unknown(struct draft *draft, const struct edit *edit)
{
    int field =
        edit->fields.count == 1 ? verb_find_field(draft_verb(draft, VERB_UNIT), edit->fields.words[0]) : UNSTATED;
    for (size_t line = draft_setup_start(draft); field >= 0 && line < draft->count; line++) {
        if (edit_leaves_unknown(draft, line, field) && !edit_fill(draft, edit, draft_change(draft, line)))
            return false;
    }
    return field >= 0 || draft_refuse(draft, MSG("this change cannot be made"));
}

bool edit_set_unit(struct draft_game *game, const struct edit *edit)
{
    if (!edit->unit)
        return set_where_unknown(game->draft, edit);
    uint32_t unit = edit_find_unit(game, edit->unit);
    for (size_t i = 0; unit != NOBODY && i < edit->fields.count; i++) {
        int field = verb_find_field(draft_battle(game)->form->notation.unit, edit->fields.words[i]);
        if (field < 0 || !edit_can_set(game, edit->unit, field))
            return draft_refuse(game->draft, MSG("this change cannot be made"));
        if (!set_field(game, edit, unit, field, edit->values.words[i]))
            return false;
    }
    return unit != NOBODY;
}

/* True if the statement is then of no more use. */
static bool drop_unit_from(struct draft *draft, size_t line, const char *id)
{
    const struct statement *statement = draft_at(draft, line);
    bool is_lost = statement_has_code(statement, VERB_UNIT) && text_same(item_at(statement, UNIT_FIELD_ID)->text, id);
    for (size_t field = 0; field < verb_field_count(statement->verb); field++) {
        const struct argument *argument = &statement->arguments[field];
        for (size_t i = statement->verb->fields[field].type == FIELD_UNIT ? argument->count : 0; i-- > 0;) {
            if (item_is_unit(&argument->items[i], id))
                argument_remove_item(&draft_change(draft, line)->arguments[field], i);
        }
    }
    return is_lost || statement_find_lack(statement);
}

void edit_forget_unit(struct draft_game *game, const char *id, size_t start)
{
    struct draft *draft = game->draft;
    struct word_list lost = {0};
    word_list_add(&lost, draft->errors->arena, id);
    for (size_t next = 0; next < lost.count; next++) {
        for (size_t line = draft->count; line-- > start;) {
            const struct statement *statement = draft_at(draft, line);
            const struct event_form *event = form_event(draft_battle(game)->form, statement->verb);
            const struct item *made = event ? item_at(statement, event->new_id) : NULL;
            if (!drop_unit_from(draft, line, lost.words[next]) && !(made && text_same(made->text, lost.words[next])))
                continue;
            if (made)
                word_list_add(&lost, draft->errors->arena, made->text);
            draft_remove(draft, line);
        }
    }
}

bool edit_remove_unit(struct draft_game *game, const struct edit *edit)
{
    struct draft *draft = game->draft;
    const struct hex_notation *notation = &draft_battle(game)->form->notation;
    uint32_t unit = edit_find_unit(game, edit->unit);
    if (unit == NOBODY)
        return false;
    struct position declared_at = draft_battle(game)->roster.units[unit].declared_at;
    bool is_own = text_equal(declared_at.file, draft->path) && (size_t)declared_at.line > draft_setup_start(draft);
    edit_forget_unit(game, edit->unit, draft_setup_start(draft));
    /* A board game has rules on leaving the map, and none on a result that is only observed. */
    return is_own || amend(game, notation->events[notation->moves_by_ends ? PLAIN_ELIMINATION : PLAIN_EXIT].verb, unit);
}
