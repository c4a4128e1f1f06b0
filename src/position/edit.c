#include "position/edit.h"

#include "record/lone_value.h"

const char *const edit_names[] = {"paint",       "paint-sides", "add-unit", "put-unit",    "set-unit",
                                  "remove-unit", "add-line",    "set-line", "remove-line", NULL};

const struct verb *edit_find_verb(const struct draft *draft, const char *name)
{
    const struct verb *verb = name ? grammar_find_verb(draft->game.grammar, name) : NULL;
    if (!verb)
        grammar_report_unknown_verb(draft->game.grammar, name ? name : "", request_position(), draft->errors);
    return verb;
}

uint32_t edit_find_unit(const struct draft_game *game, const char *id)
{
    uint32_t unit = id ? roster_find_id(&draft_battle(game)->roster, id) : NOBODY;
    if (unit == NOBODY)
        draft_refuse(game->draft, MSG("the position has no unit \"%s\"", id ? id : ""));
    return unit;
}

uint32_t edit_find_cell(const struct draft_game *game, const char *name)
{
    static const struct field hex = {"hex", FIELD_CELL};
    const struct board *board = draft_battle(game)->board;
    struct errors *errors = game->draft->errors;
    struct argument argument = {0};
    if (board->names)
        return board_find_named(board, name, request_position(), errors);
    if (!lone_value_read(&(struct scanner){name, errors->arena, errors, request_position()}, &hex, &argument,
                         MSG("the end of the value")))
        return NOWHERE;
    return board_find(board, &(struct statement){.at = request_position()}, argument.items, errors);
}

bool edit_fill(const struct draft *draft, const struct edit *edit, struct statement *statement)
{
    for (size_t i = 0; i < edit->fields.count; i++) {
        int field = verb_find_field(statement->verb, edit->fields.words[i]);
        if (field < 0)
            return draft_refuse(draft, MSG("\"%s\" has no field \"%s\"", statement->verb->name, edit->fields.words[i]));
        if (!draft_type(draft, statement, field, edit->values.words[i]))
            return false;
    }
    return true;
}

struct item edit_cell_item(const struct draft_game *game, uint32_t cell)
{
    const struct board *board = draft_battle(game)->board;
    struct offset place = board_offset(board, cell);
    const char *name =
        board->names && board->names[cell] ? arena_text(game->draft->errors->arena, board->names[cell]) : NULL;
    return name ? (struct item){name, .x = -1, .y = -1} : (struct item){.x = place.column, .y = place.row};
}

struct item edit_unit_item(const struct draft_game *game, uint32_t unit)
{
    const char *id = arena_text(game->draft->errors->arena, draft_battle(game)->roster.units[unit].id);
    return (struct item){id ? id : ""};
}

static bool change(struct draft_game *game, const struct edit *edit, const char **made)
{
    switch (edit->kind) {
    case EDIT_PAINT:
        return edit_paint(game, edit);
    case EDIT_PAINT_SIDES:
        return edit_paint_sides(game, edit);
    case EDIT_ADD_UNIT:
        return edit_add_unit(game, edit, made);
    case EDIT_PUT_UNIT:
        return edit_put_unit(game, edit);
    case EDIT_SET_UNIT:
        return edit_set_unit(game, edit);
    case EDIT_REMOVE_UNIT:
        return edit_remove_unit(game, edit);
    case EDIT_ADD_LINE:
        return edit_add_line(game, edit);
    case EDIT_SET_LINE:
        return edit_set_line(game, edit);
    case EDIT_REMOVE_LINE:
        return edit_remove_line(game, edit);
    }
    return false;
}

static bool is_well_formed(const struct draft *draft, const struct edit *edit)
{
    bool takes_one_hex = edit->kind == EDIT_ADD_UNIT || edit->kind == EDIT_PUT_UNIT;
    bool takes_line = edit->kind == EDIT_SET_LINE || edit->kind == EDIT_REMOVE_LINE;
    /* The header and the comments hold the draft together. */
    if (takes_line && (edit->line >= draft->count || (draft_at(draft, edit->line)->verb->role == ROLE_COMMON &&
                                                      draft_at(draft, edit->line)->verb->code <= COMMON_GAME)))
        return false;
    return edit->fields.count == edit->values.count && (!takes_one_hex || edit->hexes.count == 1) &&
           (edit->kind != EDIT_PAINT_SIDES || edit->hexes.count % 2 == 0);
}

bool edit_apply(struct draft_game *game, const struct edit *edit, const char **made)
{
    if (!is_well_formed(game->draft, edit))
        return draft_refuse(game->draft, MSG("this change cannot be made"));
    return change(game, edit, made) && edit_state_time(game) && !game->draft->errors->arena->failed &&
           draft_settle(game->draft);
}
