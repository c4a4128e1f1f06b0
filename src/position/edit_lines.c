/* Adding, changing and removing whole lines: the play, and the circumstances of the game. */
#include "position/act.h"

static bool insert_copy(struct draft *draft, size_t line, const struct statement *statement)
{
    struct statement *added = draft_insert(draft, line, statement->verb);
    if (added)
        *added = *statement;
    return added != NULL;
}

/* Nobody has said yet that a new phase is over. */
static bool leave_unfinished(struct draft *draft)
{
    return draft_play_end(draft) < draft->count ||
           draft_insert(draft, draft->count, draft_verb(draft, VERB_UNFINISHED));
}

static bool add_to_play(struct draft_game *game, uint32_t unit, const struct statement *statement)
{
    struct draft *draft = game->draft;
    struct statement_list lead_in;
    if (statement_has_code(statement, VERB_UNFINISHED))
        return leave_unfinished(draft);
    if (!act_find_lead_in(game, unit, statement, &lead_in))
        return false;
    for (size_t i = 0; i < lead_in.count; i++) {
        if (!insert_copy(draft, draft_play_end(draft), &lead_in.items[i]))
            return false;
    }
    return insert_copy(draft, draft_play_end(draft), statement) &&
           ((lead_in.count == 0 && statement->verb->role != ROLE_CLOCK) || leave_unfinished(draft));
}

/* The head comes first. The ground can be changed at any time, and all else belongs before the first turn. */
static size_t find_place(const struct draft *draft, const struct verb *verb)
{
    size_t end = draft_setup_end(draft);
    size_t line = 0;
    if (verb->role == ROLE_COMMON)
        return draft_head_end(draft);
    if (verb->code == VERB_ELSEWHERE)
        return end;
    while (line < end && !verb_moves_clock(draft_at(draft, line)->verb))
        line++;
    return line;
}

static bool point(struct draft_game *game, const struct edit *edit, uint32_t unit, struct statement *statement)
{
    struct index_list cells = {0};
    for (size_t i = 0; i < edit->hexes.count; i++) {
        uint32_t cell = edit_find_cell(game, edit->hexes.words[i]);
        if (cell == NOWHERE || !index_list_add(&cells, game->draft->errors->arena, cell))
            return false;
    }
    return unit != NOBODY && act_point(game, unit, &cells, statement);
}

bool edit_add_line(struct draft_game *game, const struct edit *edit)
{
    struct draft *draft = game->draft;
    struct statement statement = {edit_find_verb(draft, edit->verb)};
    uint32_t unit = edit->unit ? edit_find_unit(game, edit->unit) : NOBODY;
    if (!statement.verb || (edit->unit && !point(game, edit, unit, &statement)) ||
        !edit_fill(draft, edit, &statement) || !statement_check_complete(&statement, request_position(), draft->errors))
        return false;
    if (statement.verb->role == ROLE_EVENT || statement.verb->role == ROLE_CLOCK)
        return add_to_play(game, unit, &statement);
    return insert_copy(draft, find_place(draft, statement.verb), &statement);
}

static void rename_side(struct draft *draft, const char *before, const char *after)
{
    for (size_t line = 0; line < draft->count; line++) {
        const struct statement *statement = draft_at(draft, line);
        for (int field = 0; field < (int)verb_field_count(statement->verb); field++) {
            const struct item *item = item_at(statement, field);
            if (item && field_names_side(&statement->verb->fields[field]) && text_same(item->text, before))
                draft_change(draft, line)->arguments[field].items->text = after;
        }
    }
}

static bool is_empty(const struct statement *statement)
{
    for (int field = 0; field < (int)verb_field_count(statement->verb); field++) {
        if (item_at(statement, field))
            return false;
    }
    return true;
}

bool edit_set_line(struct draft_game *game, const struct edit *edit)
{
    struct statement *statement = draft_change(game->draft, edit->line);
    const struct item *side = statement_has_code(statement, VERB_SIDE) ? item_at(statement, SIDE_FIELD_NAME) : NULL;
    if (!edit_fill(game->draft, edit, statement))
        return false;
    if (is_empty(statement) && !side)
        return edit_remove_line(game, edit);
    if (side && item_at(statement, SIDE_FIELD_NAME) && item_at(statement, SIDE_FIELD_NAME) != side)
        rename_side(game->draft, side->text, item_at(statement, SIDE_FIELD_NAME)->text);
    return true;
}

static bool is_bare_phase(const struct draft *draft, size_t line)
{
    return statement_has_code(draft_at(draft, line), VERB_PHASE) || statement_has_code(draft_at(draft, line), VERB_GAP);
}

bool edit_remove_line(struct draft_game *game, const struct edit *edit)
{
    struct draft *draft = game->draft;
    const struct statement *statement = draft_at(draft, edit->line);
    const struct event_form *event = form_event(draft_battle(game)->form, statement->verb);
    const struct item *made = event ? item_at(statement, event->new_id) : NULL;
    draft_remove(draft, edit->line);
    if (made)
        edit_forget_unit(game, made->text, edit->line);
    /* The phases that were begun for the last event go with it. */
    for (size_t end = draft_play_end(draft); event && end <= edit->line && is_bare_phase(draft, end - 1); end--)
        draft_remove(draft, end - 1);
    return true;
}

/* Takes the word out of each "unknown", and says whether there was one. With `is_kept` it only looks. */
static bool drop_unknown(struct draft *draft, int word, bool is_kept)
{
    bool is_found = false;
    for (size_t line = draft_setup_end(draft); line-- > 0;) {
        const struct argument *facts = &draft_at(draft, line)->arguments[UNKNOWN_FIELD_FACTS];
        for (size_t i = statement_has_code(draft_at(draft, line), VERB_UNKNOWN) ? facts->count : 0; i-- > 0;) {
            is_found = is_found || facts->items[i].number == word;
            if (facts->items[i].number != word || is_kept)
                continue;
            argument_remove_item(&draft_change(draft, line)->arguments[UNKNOWN_FIELD_FACTS], i);
            if (facts->count == 0)
                draft_remove(draft, line);
        }
    }
    return is_found;
}

bool edit_state_time(struct draft_game *game)
{
    struct draft *draft = game->draft;
    const struct verb *unknown = draft_verb(draft, VERB_UNKNOWN);
    int word = text_index(unknown->fields[UNKNOWN_FIELD_FACTS].choices, "time");
    size_t line = 0;
    while (line < draft->count && !statement_has_code(draft_at(draft, line), VERB_TURN))
        line++;
    if (line == draft->count || word < 0 || !draft_battle(game)->form->has_clock)
        return true;
    bool lacks_time = !item_at(draft_at(draft, line), TURN_FIELD_TIME);
    if (drop_unknown(draft, word, lacks_time) || !lacks_time)
        return true;
    struct statement *added = draft_insert(draft, find_place(draft, unknown), unknown);
    return added && draft_set_item(draft, &added->arguments[UNKNOWN_FIELD_FACTS], (struct item){.number = word});
}
