/* Painting hexes and their sides. */
#include "position/edit.h"

#include "record/builder.h"

/* Its list of hexes, or UNSTATED. */
static int find_hexes(const struct verb *verb)
{
    for (int field = 0; field < (int)verb_field_count(verb); field++) {
        if (verb->fields[field].type == FIELD_CELL && (verb->fields[field].style & FIELD_LIST))
            return field;
    }
    return UNSTATED;
}

static bool gives_terrain(const struct statement *statement)
{
    return statement_has_code(statement, VERB_TERRAIN) || statement_has_code(statement, VERB_UNCHARTED);
}

static bool overrules(const struct statement *stroke, const struct statement *statement)
{
    if (statement->verb == stroke->verb && statement_has_code(stroke, VERB_AREA))
        return item_at(stroke, AREA_FIELD_NAME) &&
               text_same(item_at(statement, AREA_FIELD_NAME)->text, item_at(stroke, AREA_FIELD_NAME)->text);
    return statement->verb == stroke->verb || (gives_terrain(statement) && gives_terrain(stroke));
}

/* After the ground so far, since a later line overrules an earlier; and before the units, where people look for it. */
static size_t find_place_for_ground(const struct draft *draft)
{
    size_t start = draft_setup_start(draft);
    size_t line = draft_setup_end(draft);
    while (line > start && statement_has_code(draft_at(draft, line - 1), VERB_UNIT))
        line--;
    return line;
}

/* Takes the cells out of the lines from `start` on that the stroke overrules. Gives how many of them were there. */
static size_t wipe(struct draft_game *game, const struct statement *stroke, const struct index_list *cells,
                   size_t start)
{
    struct draft *draft = game->draft;
    struct index_list found = {0};
    for (size_t line = draft_setup_end(draft); line-- > start;) {
        const struct statement *statement = draft_at(draft, line);
        if (!overrules(stroke, statement))
            continue;
        int field = find_hexes(statement->verb);
        for (size_t i = statement->arguments[field].count; i-- > 0;) {
            uint32_t cell = board_cell_of(draft_battle(game)->board, &statement->arguments[field].items[i]);
            if (index_list_holds(cells, cell) && index_list_add_once(&found, draft->errors->arena, cell))
                argument_remove_item(&draft_change(draft, line)->arguments[field], i);
        }
        if (statement->arguments[field].count == 0)
            draft_remove(draft, line);
    }
    return found.count;
}

/* A line that differs from the stroke only in its hexes, and has room for more. */
static bool goes_on_with(const struct statement *statement, struct statement stroke, int field)
{
    if (statement->verb != stroke.verb || statement->arguments[field].count >= BUILD_VALUES_PER_LINE)
        return false;
    stroke.arguments[field] = statement->arguments[field];
    return statements_are_same(statement, &stroke);
}

/* Gives the line with the stroke's values, to which hexes can be added. NULL when memory runs out. */
static struct statement *add_stroke(struct draft *draft, const struct statement *stroke)
{
    size_t line = find_place_for_ground(draft);
    int field = find_hexes(stroke->verb);
    if (field != UNSTATED && goes_on_with(draft_at(draft, line - 1), *stroke, field))
        return draft_change(draft, line - 1);
    struct statement *added = draft_insert(draft, line, stroke->verb);
    if (added)
        *added = *stroke;
    return added;
}

static bool read_stroke(const struct draft_game *game, const struct edit *edit, struct statement *stroke)
{
    stroke->verb = edit_find_verb(game->draft, edit->verb);
    return stroke->verb && edit_fill(game->draft, edit, stroke);
}

static bool refuse_verb(const struct draft *draft, const struct verb *verb)
{
    return draft_refuse(draft, MSG("\"%s\" cannot be painted", verb->name));
}

bool edit_paint(struct draft_game *game, const struct edit *edit)
{
    struct draft *draft = game->draft;
    struct statement stroke = {0};
    struct index_list cells = {0};
    if (!read_stroke(game, edit, &stroke))
        return false;
    int field = find_hexes(stroke.verb);
    if (field == UNSTATED || stroke.verb->role == ROLE_COMMON || stroke.verb->code < VERB_MAP)
        return refuse_verb(draft, stroke.verb);
    for (size_t i = 0; i < edit->hexes.count; i++) {
        uint32_t cell = edit_find_cell(game, edit->hexes.words[i]);
        if (cell == NOWHERE || !index_list_add_once(&cells, draft->errors->arena, cell))
            return false;
    }
    /* No statement takes a road away, so for that the game so far has to change. */
    bool is_flag = (field == 0 && !gives_terrain(&stroke)) || statement_has_code(&stroke, VERB_AREA);
    if (wipe(game, &stroke, &cells, is_flag ? 0 : draft_setup_start(draft)) == cells.count && is_flag)
        return true;
    for (size_t i = 0; i < cells.count; i++) {
        struct statement *line = add_stroke(draft, &stroke);
        if (!line || !draft_add_item(draft, &line->arguments[field], edit_cell_item(game, cells.items[i])))
            return false;
    }
    return true;
}

/* Takes away the lines that give the stroke to the side between these two. True if there were any. */
static bool wipe_side(struct draft_game *game, const struct statement *stroke, int from, const uint32_t ends[2])
{
    struct draft *draft = game->draft;
    const struct board *board = draft_battle(game)->board;
    size_t count = draft->count;
    for (size_t line = draft_setup_end(draft); line-- > 0;) {
        const struct statement *statement = draft_at(draft, line);
        if (statement->verb != stroke->verb ||
            (from > 0 && item_at(statement, 0)->number != item_at(stroke, 0)->number))
            continue;
        uint32_t one = board_cell_of(board, item_at(statement, from));
        uint32_t other = board_cell_of(board, item_at(statement, from + 1));
        if ((one == ends[0] && other == ends[1]) || (one == ends[1] && other == ends[0]))
            draft_remove(draft, line);
    }
    return draft->count < count;
}

bool edit_paint_sides(struct draft_game *game, const struct edit *edit)
{
    struct draft *draft = game->draft;
    struct statement stroke = {0};
    struct index_list ends = {0};
    if (!read_stroke(game, edit, &stroke))
        return false;
    bool has_kind = statement_has_code(&stroke, VERB_HEXSIDE) && item_at(&stroke, HEXSIDE_FIELD_KIND);
    if (!has_kind && !statement_has_code(&stroke, VERB_BRIDGE))
        return refuse_verb(draft, stroke.verb);
    int from = has_kind ? HEXSIDE_FIELD_FROM : BRIDGE_FIELD_FROM;
    for (size_t i = 0; i < edit->hexes.count; i++) {
        uint32_t cell = edit_find_cell(game, edit->hexes.words[i]);
        if (cell == NOWHERE || !index_list_add(&ends, draft->errors->arena, cell))
            return false;
    }
    bool had_all = true;
    for (size_t i = 0; i + 1 < ends.count; i += 2)
        had_all = wipe_side(game, &stroke, from, &ends.items[i]) && had_all;
    for (size_t i = 0; i + 1 < ends.count && !had_all; i += 2) {
        struct statement *line = add_stroke(draft, &stroke);
        if (!line || !draft_set_item(draft, &line->arguments[from], edit_cell_item(game, ends.items[i])) ||
            !draft_set_item(draft, &line->arguments[from + 1], edit_cell_item(game, ends.items[i + 1])))
            return false;
    }
    return true;
}
