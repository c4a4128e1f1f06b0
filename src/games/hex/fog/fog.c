#include "games/hex/fog/fog.h"

#include "games/hex/fog/sight.h"
#include "games/hex/statements.h"

/* The hexes in sight are listed this far around each seen enemy. Beyond, the rules take them for unseen. */
enum { LISTED_REACH = 3 };

struct disclosure {
    const struct battle *whole;
    const struct battle *seen;
    struct builder *out;
    struct position at;
    struct arena arena;
    struct sight sight;
    struct sightings sightings;
};

static void list_hexes_in_sight(struct disclosure *disclosure)
{
    const struct board *board = &disclosure->whole->board;
    bool *is_listed = arena_array(&disclosure->arena, board_size(board), sizeof *is_listed);
    build_begin_fog(disclosure->out, disclosure->whole->sides[disclosure->sight.side].name, disclosure->at);
    for (size_t i = 0; is_listed && i < disclosure->sightings.count; i++) {
        struct hex centre = board_hex(board, disclosure->sightings.items[i].unit.states[VIEW_NOW].cell);
        for (int place = 0, width = 2 * LISTED_REACH + 1; place < width * width; place++) {
            struct hex hex = {centre.q + place / width - LISTED_REACH, centre.r + place % width - LISTED_REACH};
            uint32_t cell = board_cell(board, hex);
            if (cell == NOWHERE || is_listed[cell] || hex_distance(centre, hex) > LISTED_REACH ||
                !sight_covers(&disclosure->sight, cell))
                continue;
            is_listed[cell] = true;
            build_seen_hex(disclosure->out, board, cell);
        }
    }
    build_end_list(disclosure->out, ROAD_FIELD_HEXES);
}

static void declare_own_units(struct disclosure *disclosure)
{
    const struct roster *roster = &disclosure->whole->roster;
    struct builder *out = disclosure->out;
    for (uint32_t i = 0; i < roster->count; i++) {
        const struct unit *unit = &roster->units[i];
        const struct unit_state *state = &unit->states[VIEW_NOW];
        uint32_t known = roster_find_id(&disclosure->seen->roster, unit->id);
        if (state->side != disclosure->sight.side)
            continue;
        if (known == NOBODY && state->whereabouts != UNIT_GONE) {
            bool has_parent =
                unit->parent != NOBODY && roster->units[unit->parent].states[VIEW_NOW].whereabouts != UNIT_GONE;
            build_begin(out, VERB_UNIT, unit->declared_at);
            build_declaration(out, disclosure->whole, unit, has_parent ? roster->units[unit->parent].id : NULL);
            build_end(out);
        }
        if (known == NOBODY && state->whereabouts == UNIT_ON_MAP && state->behind != UNSTATED) {
            build_begin_event(out, VERB_SET, unit->id, unit->declared_at);
            build_choice(out, SET_FIELD_BEHIND, state->behind);
            build_estimate(out, SET_FIELD_BEHIND, estimate_of(state->estimated, ASPECT_BEHIND, i) != 0);
            build_end(out);
        }
        known = roster_find_id(&disclosure->seen->roster, unit->id);
        if (unit->is_judged && known != NOBODY && !disclosure->seen->roster.units[known].is_judged) {
            build_begin_event(out, VERB_JUDGE, unit->id, disclosure->at);
            build_end(out);
        }
    }
}

static void remove_the_unseen(struct disclosure *disclosure)
{
    for (uint32_t i = 0; i < disclosure->seen->roster.count; i++) {
        const struct unit *unit = &disclosure->seen->roster.units[i];
        const struct unit_state *state = &unit->states[VIEW_NOW];
        if (state->whereabouts == UNIT_ON_MAP && state->side != disclosure->sight.side &&
            !table_find(&disclosure->sightings.by_id, unit->id)) {
            build_begin_event(disclosure->out, VERB_EXIT, unit->id, disclosure->at);
            build_end_event(disclosure->out, NULL);
        }
    }
}

static void update_sighting(struct disclosure *disclosure, const struct sighting *sighting, uint32_t known)
{
    struct builder *out = disclosure->out;
    const struct unit_state *now = &sighting->unit.states[VIEW_NOW];
    struct unit_state before = disclosure->seen->roster.units[known].states[VIEW_NOW];
    if (before.side != now->side)
        return;
    if (before.whereabouts != UNIT_ON_MAP || before.cell != now->cell || before.facing != now->facing) {
        build_begin_event(out, VERB_PLACE, sighting->unit.id, disclosure->at);
        build_board_cell(out, PLACE_FIELD_HEX, &disclosure->whole->board, now->cell);
        build_unit_value(out, PLACE_FIELD_FACING, facing_value(now));
        build_flag(out, PLACE_FIELD_HIDDEN, now->is_hidden);
        build_end_event(out, NULL);
    }
    build_begin_event(out, VERB_SET, sighting->unit.id, disclosure->at);
    build_state_changes(out, &before, now);
    if (build_has_keys(out))
        build_end_event(out, NULL);
}

static void show_sighting(struct disclosure *disclosure, const struct sighting *sighting)
{
    const struct roster *roster = &disclosure->seen->roster;
    struct builder *out = disclosure->out;
    uint32_t known = roster_find_id(roster, sighting->unit.id);
    if (known == NOBODY) {
        build_begin(out, VERB_UNIT, disclosure->at);
        build_declaration(out, disclosure->whole, &sighting->unit, sighting->parent);
        build_end(out);
    } else {
        update_sighting(disclosure, sighting, known);
    }
    known = roster_find_id(roster, sighting->unit.id);
    if (known != NOBODY && roster->units[known].states[VIEW_NOW].is_hidden &&
        !battle_state_of(disclosure->whole, sighting->original)->is_hidden) {
        build_begin_event(out, VERB_REVEAL, sighting->unit.id, disclosure->at);
        build_end_event(out, NULL);
    }
}

/* `target` is a hex that the side attacks, and therefore sees; or NOWHERE. */
static void disclose(struct disclosure *disclosure, struct viewpoint *view, bool with_own_units, uint32_t target)
{
    uint32_t side = battle_side_meant(disclosure->whole, view->side);
    view->is_stale = false;
    if (sight_prepare(&disclosure->sight, disclosure->whole, side, view->sight, &disclosure->arena)) {
        sight_grant(&disclosure->sight, target);
        if (sightings_gather(&disclosure->sightings, &disclosure->sight, &disclosure->arena)) {
            if (with_own_units)
                declare_own_units(disclosure);
            remove_the_unseen(disclosure);
            for (size_t i = 0; i < disclosure->sightings.count; i++)
                show_sighting(disclosure, &disclosure->sightings.items[i]);
            list_hexes_in_sight(disclosure);
        }
    }
    arena_free_scratch(&disclosure->arena, disclosure->out->errors->arena);
}

/* The set-up of a scenario is disclosed as coming from that file. */
static struct position place_of(const struct battle *whole)
{
    return (struct position){.file = whole->event.at.file};
}

bool fog_disclose(void *whole_game, const void *seen, struct viewpoint *view, const struct statement *next,
                  struct builder *out)
{
    struct battle *whole = whole_game;
    uint32_t side = 0;
    bool ends_part = !next || next->verb->role == ROLE_CLOCK || next->verb->code == VERB_UNFINISHED;
    if (!whole->board.cells || whole->is_unfinished || (next && next->verb->role == ROLE_COMMON) ||
        !(ends_part || (whole->is_setup_over && next->verb->code == VERB_CAPTURE)))
        return true;
    if (!battle_require_side(whole, view->side, place_of(whole), &side))
        return false;
    view->side = whole->sides[side].name;
    battle_settle_pending(whole, true);
    struct disclosure disclosure = {whole, seen, out, place_of(whole)};
    disclose(&disclosure, view, true, NOWHERE);
    return true;
}

static bool is_own(const struct battle *whole, uint32_t unit, uint32_t side)
{
    return battle_state_of(whole, unit)->side == side;
}

/* A statement may name units of both sides, or a hex full of them. This leaves the side's own, by id. */
static bool keep_own_units(const struct battle *whole, const struct index_list *units, uint32_t side,
                           struct statement *statement, struct arena *arena)
{
    struct argument own = {arena_array(arena, units->count, sizeof *own.items), 0,
                           statement->arguments[EVENT_FIELD_UNITS].is_estimated};
    for (size_t i = 0; own.items && i < units->count; i++) {
        if (is_own(whole, units->items[i], side))
            own.items[own.count++].text = whole->roster.units[units->items[i]].id;
    }
    statement->arguments[EVENT_FIELD_UNITS] = own;
    return own.count > 0;
}

/* Whether it concerns the side's own units, after `statement` has been narrowed to those. */
static bool narrow_event(const struct battle *whole, const struct battle *seen, uint32_t side,
                         struct statement *statement, struct builder *out, struct arena *arena)
{
    const struct event *event = &whole->event;
    int verb = statement->verb->code;
    if (verb == VERB_UNIT)
        return is_own(whole, event->actors.items[0], side);
    if (verb == VERB_PLACE)
        return keep_own_units(whole, &event->actors, side, statement, arena);
    if (verb != VERB_CAPTURE)
        return keep_own_units(whole, verb == VERB_REJOIN && event->actors.count > 0 ? &event->actors : &event->named,
                              side, statement, arena);
    const char *id = whole->roster.units[event->named.items[0]].id;
    uint32_t wagon = roster_find_id(&seen->roster, id);
    bool is_in_view = wagon != NOBODY && battle_state_of(seen, wagon)->whereabouts == UNIT_ON_MAP;
    if (is_in_view && is_own(seen, wagon, side) && !is_own(whole, event->named.items[0], side)) {
        build_begin_event(out, VERB_EXIT, id, statement->at);
        build_end_event(out, NULL);
    }
    return is_in_view && is_own(whole, event->other, side);
}

/* That a defender gave way may excuse the side's attack. Where it went is left to the next look. */
static void relay_retreat(const struct battle *whole, const struct battle *seen, struct position at,
                          struct builder *out)
{
    for (size_t i = 0; i < whole->event.actors.count && seen->attack.defenders.count > 0; i++) {
        uint32_t actor = whole->event.actors.items[i];
        uint32_t known = roster_find_id(&seen->roster, whole->roster.units[actor].id);
        uint32_t defender = index_list_holds(&seen->attack.defenders, known) ? known : seen->attack.defenders.items[0];
        const struct unit_state *state = battle_state_of(seen, defender);
        if (!index_list_holds(&whole->attack.defenders, actor) || state->whereabouts != UNIT_ON_MAP ||
            state->cell != whole->attack.target || !battle_is_fogged(seen, state->side))
            continue;
        build_begin_event(out, VERB_RETREAT, seen->roster.units[defender].id, at);
        build_board_cell(out, MOVE_FIELD_HEXES, &seen->board, whole->attack.target);
        build_end_event(out, NULL);
    }
}

static void relay(const struct battle *whole, const struct battle *seen, struct viewpoint *view,
                  const struct statement *statement, struct builder *out, struct arena *arena)
{
    int verb = statement->verb->role == ROLE_COMMON ? VERB_GAP : statement->verb->code;
    bool concerns_units = verb <= VERB_RELEASE || verb == VERB_UNIT || verb == VERB_PLACE;
    if (verb == VERB_JUDGE || verb == VERB_FOG || verb == VERB_SEEN || (concerns_units && !whole->is_setup_over))
        return;
    bool needs_side = whole->is_setup_over || verb == VERB_PHASE || verb == VERB_LOSSES || verb == VERB_MISMATCH;
    uint32_t side = needs_side ? battle_side_meant(whole, view->side) : NOBODY;
    if (verb == VERB_LOSSES && battle_side_meant(whole, statement->arguments[LOSSES_FIELD_SIDE].items->text) != side)
        return;
    if (verb == VERB_MISMATCH && (whole->event.actors.count != 1 || !is_own(whole, whole->event.actors.items[0], side)))
        return;
    struct statement own = *statement;
    own.comment = own.source_line = NULL;
    if (verb == VERB_RETREAT)
        relay_retreat(whole, seen, statement->at, out);
    if (concerns_units && !narrow_event(whole, seen, side, &own, out, arena)) {
        view->is_stale = true;
        return;
    }
    bool is_attack = verb_is_attack(verb);
    if (is_attack || (concerns_units && view->is_stale && verb != VERB_CAPTURE)) {
        struct disclosure disclosure = {whole, seen, out, place_of(whole)};
        disclose(&disclosure, view, false, is_attack ? whole->event.hex : NOWHERE);
    }
    view->is_stale =
        view->is_stale || (concerns_units && own.arguments[EVENT_FIELD_UNITS].count < whole->event.named.count);
    struct item evidence = {.text = N_("only what is in sight of this side's play is known")};
    if (verb == VERB_PHASE && whole->phase.side != side)
        own.marks[MARK_INFERRED] = (struct argument){&evidence, 1};
    out->sink.take(out->sink.user, &own);
}

void fog_relay(void *whole, const void *seen, struct viewpoint *view, const struct statement *statement,
               struct builder *out)
{
    struct arena arena = {0};
    relay(whole, seen, view, statement, out, &arena);
    arena_free_scratch(&arena, out->errors->arena);
}

static void censor_row(const struct listing *listing, struct datum *row, const struct unit *unit, struct arena *arena)
{
    static const char *const public_columns[] = {"id", "x", "y", "facing", NULL};
    for (size_t i = 0; i < listing->column_count; i++) {
        if (text_index(public_columns, listing->columns[i].name) < 0)
            row[i] = datum_text(NULL);
    }
    row[listing_find_column(listing, "strength")].text =
        amount_spell(amount_as_seen(unit->states[VIEW_NOW].men), arena);
}

bool fog_censor(const void *whole_game, const struct viewpoint *view, struct listing *listing)
{
    const struct battle *whole = whole_game;
    struct sight sight;
    uint32_t side = 0;
    if (!battle_require_side(whole, view->side, place_of(whole), &side) ||
        !sight_prepare(&sight, whole, side, view->sight, whole->arena))
        return false;
    struct sightings sightings;
    struct datum **rows = arena_array(whole->arena, whole->roster.count, sizeof(struct datum *));
    if (!rows || !sightings_gather(&sightings, &sight, whole->arena))
        return false;
    struct listing all = *listing;
    listing->cells = NULL;
    listing->row_count = 0;
    /* The rows are the units on the map, in the same order. */
    size_t place = 0;
    for (uint32_t unit = 0; unit < whole->roster.count && place < all.row_count; unit++) {
        if (battle_state_of(whole, unit)->whereabouts != UNIT_ON_MAP)
            continue;
        rows[unit] = &all.cells[place++ * all.column_count];
        rows[unit][listing_find_column(&all, "line")] = datum_text(NULL);
        if (is_own(whole, unit, side))
            listing_add_row(listing, whole->arena, rows[unit]);
    }
    for (size_t i = 0; i < sightings.count; i++) {
        struct datum *row = rows[sightings.items[i].original];
        if (row) {
            censor_row(&all, row, &sightings.items[i].unit, whole->arena);
            listing_add_row(listing, whole->arena, row);
        }
    }
    return !whole->arena->failed;
}
