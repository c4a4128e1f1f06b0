#include "games/hex/fog/fog.h"

#include "games/hex/fog/disclosure.h"

static bool has_effect(const struct battle *battle, const struct statement *statement, enum effect_kind kind)
{
    const struct event_form *event = form_event(battle->form, statement->verb);
    return event && event_has(event, kind);
}

bool fog_disclose(void *whole_game, void *seen, struct viewpoint *view, const struct statement *next,
                  struct builder *out)
{
    struct battle *whole = whole_game;
    uint32_t side = 0;
    bool ends_part = !next || next->verb->role == ROLE_CLOCK || next->verb->code == VERB_UNFINISHED ||
                     has_effect(whole, next, EFFECT_END_PHASE);
    if (!battle_has_map(whole) || truth_in(whole->tables->unfinished, 0) || (next && next->verb->role == ROLE_COMMON) ||
        !(ends_part || (whole->is_setup_over && has_effect(whole, next, EFFECT_CHANGE_SIDE))))
        return true;
    if (!battle_require_side(whole, view->side, disclosure_place(whole), &side))
        return false;
    view->side = whole->sides[side].name;
    battle_settle_pending(whole, true);
    struct disclosure disclosure = {whole, seen, out};
    if (whole->stocked)
        disclose_stocked(&disclosure, seen, view);
    else
        disclosure_run(&disclosure, view, true, NULL);
    return true;
}

static bool is_own(const struct battle *whole, uint32_t unit, uint32_t side)
{
    return unit_side(whole->tables, unit) == side;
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

/* An attack names its defenders too. */
static struct index_list without_defenders(const struct event *event, struct arena *arena)
{
    struct index_list units = {0};
    for (size_t i = 0; i < event->named.count; i++) {
        uint32_t unit = event->named.items[i];
        if (!index_list_holds(&event->opponents, unit) || index_list_holds(&event->actors, unit))
            index_list_add(&units, arena, unit);
    }
    return units;
}

/* Whether it concerns the side's own units, after `statement` has been narrowed to those. */
static bool narrow_event(const struct battle *whole, const struct battle *seen, uint32_t side,
                         struct statement *statement, struct builder *out, struct arena *arena)
{
    const struct event *event = whole->event;
    int verb = statement->verb->code;
    if (verb == VERB_UNIT)
        return is_own(whole, event->actors.items[0], side);
    if (verb == VERB_PLACE)
        return keep_own_units(whole, &event->actors, side, statement, arena);
    if (event->form->defenders != UNSTATED) {
        struct index_list attackers = without_defenders(event, arena);
        return keep_own_units(whole, &attackers, side, statement, arena);
    }
    if (!event_has(event->form, EFFECT_CHANGE_SIDE))
        return keep_own_units(
            whole, event_has(event->form, EFFECT_MERGE) && event->actors.count > 0 ? &event->actors : &event->named,
            side, statement, arena);
    const char *id = whole->roster.units[event->named.items[0]].id;
    uint32_t prize = roster_find_id(&seen->roster, id);
    bool is_in_view = prize != NOBODY && unit_is_on_map(seen->tables, prize);
    if (is_in_view && is_own(seen, prize, side) && !is_own(whole, event->named.items[0], side)) {
        begin_plain_event(out, seen, PLAIN_EXIT, id, statement->at);
        build_end_event(out, NULL);
    }
    return is_in_view && is_own(whole, event->other, side);
}

/* That a defender gave way may excuse the side's attack. Where it went is left to the next look. */
static void relay_retreat(const struct battle *whole, const struct battle *seen, struct position at,
                          struct builder *out)
{
    const struct index_list *defenders = &seen->attack->defenders;
    for (size_t i = 0; i < whole->event->actors.count && defenders->count > 0; i++) {
        uint32_t actor = whole->event->actors.items[i];
        uint32_t known = roster_find_id(&seen->roster, whole->roster.units[actor].id);
        uint32_t defender = index_list_holds(defenders, known) ? known : defenders->items[0];
        uint32_t cell = unit_hex(seen->tables, defender);
        if (!index_list_holds(&whole->attack->defenders, actor) || !index_list_holds(&whole->attack->targets, cell) ||
            !battle_is_fogged(seen, unit_side(seen->tables, defender)))
            continue;
        begin_plain_event(out, seen, PLAIN_RETREAT, seen->roster.units[defender].id, at);
        build_board_cell(out, seen->form->notation.events[PLAIN_RETREAT].hexes, seen->board, cell);
        build_end_event(out, NULL);
    }
}

/* Whether the side cannot tell the unit that it knows from the true one, which stands in the same hex. */
static bool look_alike(const struct hex_tables *whole, uint32_t unit, const struct hex_tables *seen, uint32_t known)
{
    const char *id = unit_id(whole, unit);
    int length = id_stem_length(id);
    int strength = unit_arm_form(whole, unit)->strength;
    return unit_side(whole, unit) == unit_side(seen, known) && unit_arm(whole, unit) == unit_arm(seen, known) &&
           id_stem_length(unit_id(seen, known)) == length && strncmp(id, unit_id(seen, known), (size_t)length) == 0 &&
           (strength == UNSTATED ||
            amount_as_seen(whole, strength, unit).least == amount_in(seen->attributes[strength].stated, known).least);
}

/* As which unit the side knows a defender, if not as one of those `taken`; or NOBODY. */
static uint32_t find_seen_defender(const struct battle *whole, uint32_t unit, const struct battle *seen,
                                   const struct index_list *taken)
{
    if (!whole->form->has_detachments || !battle_is_fogged(seen, unit_side(whole->tables, unit)))
        return roster_find_id(&seen->roster, whole->roster.units[unit].id);
    uint32_t known = first_unit_in(seen->tables, unit_cell(whole->tables, unit));
    while (known != NOBODY && (index_list_holds(taken, known) || !look_alike(whole->tables, unit, seen->tables, known)))
        known = unit_after(seen->tables, known);
    return known;
}

/* Leaves the defenders that the side now sees, under the ids by which it knows them. */
static bool keep_seen_defenders(const struct battle *whole, const struct battle *seen, struct statement *statement,
                                struct arena *arena)
{
    const struct index_list *opponents = &whole->event->opponents;
    struct argument *named = &statement->arguments[whole->event->form->defenders];
    struct index_list taken = {0};
    *named = (struct argument){arena_array(arena, opponents->count + 1, sizeof *named->items), 0, named->is_estimated};
    for (size_t i = 0; named->items && i < opponents->count; i++) {
        uint32_t known = find_seen_defender(whole, opponents->items[i], seen, &taken);
        if (known != NOBODY && index_list_add(&taken, arena, known))
            named->items[named->count++].text = seen->roster.units[known].id;
    }
    return named->count > 0;
}

/* A defender, or a unit that a field names for the rules, gets the id by which the side knows it,
 * or is left out if it is not seen. False if the statement cannot do without it. */
static bool keep_seen_in_fields(const struct battle *whole, const struct battle *seen, struct statement *statement,
                                struct arena *arena)
{
    const struct event_form *form = whole->event->form;
    if (form->defenders != UNSTATED && !keep_seen_defenders(whole, seen, statement, arena))
        return false;
    for (const struct field_fact *fact = form->facts; fact && fact < form->facts + form->fact_count; fact++) {
        const struct field *field = &statement->verb->fields[fact->field];
        const struct item *named = field->type == FIELD_UNIT ? item_at(statement, fact->field) : NULL;
        uint32_t unit = named ? roster_find_id(&whole->roster, named->text) : NOBODY;
        struct item *item = unit == NOBODY ? NULL : arena_alloc(arena, sizeof *item);
        if (!item)
            continue;
        uint32_t known = find_seen_defender(whole, unit, seen, &(struct index_list){0});
        if (known == NOBODY && !(field->style & FIELD_OPTIONAL) && form->units == UNSTATED)
            return false;
        if (known == NOBODY && !(field->style & FIELD_OPTIONAL))
            continue;
        *item = *named;
        item->text = known == NOBODY ? NULL : seen->roster.units[known].id;
        statement->arguments[fact->field].items = item;
        statement->arguments[fact->field].count = known != NOBODY;
    }
    return true;
}

/* The statement may do to the enemy's doubles in the seen game what it did not do to the enemy. */
static void mark_affected(struct battle *whole, const struct statement *statement, bool is_attack)
{
    for (size_t i = 0; is_attack && i < whole->attack->defenders.count; i++)
        look_mark_changed(whole->look, whole->attack->defenders.items[i]);
    if (statement->verb->role == ROLE_SETUP || has_effect(whole, statement, EFFECT_CHANGE_SIDE))
        look_mark_all_changed(whole->look);
}

static void relay(struct battle *whole, const struct battle *seen, struct viewpoint *view,
                  const struct statement *statement, struct builder *out, struct statement_sink play,
                  struct arena *arena)
{
    int verb = statement->verb->role == ROLE_COMMON ? VERB_GAP : statement->verb->code;
    const struct event_form *event = form_event(whole->form, statement->verb);
    bool concerns_units = (event && event->units != UNSTATED) || verb == VERB_UNIT || verb == VERB_PLACE;
    if (verb == VERB_JUDGE || verb == VERB_FOG || verb == VERB_SEEN || (concerns_units && !whole->is_setup_over))
        return;
    bool needs_side = whole->is_setup_over || verb == VERB_PHASE || verb == VERB_LOSSES || verb == VERB_MISMATCH;
    uint32_t side = needs_side ? battle_side_meant(whole, view->side) : NOBODY;
    if (verb == VERB_LOSSES && battle_side_meant(whole, statement->arguments[LOSSES_FIELD_SIDE].items->text) != side)
        return;
    if (verb == VERB_MISMATCH &&
        (whole->event->actors.count != 1 || !is_own(whole, whole->event->actors.items[0], side)))
        return;
    struct statement own = *statement;
    own.comment = own.source_line = NULL;
    if (statement->verb == whole->form->notation.events[PLAIN_RETREAT].verb)
        relay_retreat(whole, seen, statement->at, out);
    if (concerns_units && !narrow_event(whole, seen, side, &own, out, arena)) {
        view->is_stale = true;
        return;
    }
    bool is_attack = has_effect(whole, statement, EFFECT_ATTACK);
    if (is_attack || (concerns_units && view->is_stale && !has_effect(whole, statement, EFFECT_CHANGE_SIDE))) {
        struct disclosure disclosure = {whole, seen, out};
        disclosure_run(&disclosure, view, false, is_attack ? whole->event : NULL);
    }
    view->is_stale =
        view->is_stale || (concerns_units && own.arguments[EVENT_FIELD_UNITS].count < whole->event->named.count);
    if (event && !keep_seen_in_fields(whole, seen, &own, arena))
        return;
    struct item evidence = {.text = N_("only what is in sight of this side's play is known")};
    if (verb == VERB_PHASE && whole->phase.side != side)
        own.marks[MARK_INFERRED] = (struct argument){&evidence, 1};
    play.take(play.user, &own);
    mark_affected(whole, statement, is_attack);
}

void fog_relay(void *whole, const void *seen, struct viewpoint *view, const struct statement *statement,
               struct builder *out, struct statement_sink play)
{
    struct arena arena = {0};
    relay(whole, seen, view, statement, out, play, &arena);
    arena_free_scratch(&arena, out->errors->arena);
}

static void censor_row(const struct listing *listing, struct datum *row, const struct sighting *sighting,
                       struct arena *arena)
{
    static const char *const public_columns[] = {"id", "x", "y", "facing", NULL};
    for (size_t i = 0; i < listing->column_count; i++) {
        if (text_index(public_columns, listing->columns[i].name) < 0)
            row[i] = datum_text(NULL);
    }
    int strength = sighting->tables->form->strength;
    if (strength != UNSTATED)
        row[listing_find_column(listing, "strength")].text =
            amount_spell(amount_as_seen(sighting->tables, strength, sighting->original), arena);
}

bool fog_censor(const void *whole_game, const struct viewpoint *view, struct listing *listing)
{
    const struct battle *whole = whole_game;
    struct sight sight;
    uint32_t side = 0;
    if (!battle_require_side(whole, view->side, disclosure_place(whole), &side) ||
        !sight_prepare(&sight, whole, side, view->sight, whole->arena))
        return false;
    struct sightings sightings;
    struct datum **rows = arena_array(whole->arena, whole->roster.count, sizeof(struct datum *));
    struct index_list units = sight_list_all_units(&sight, whole->arena);
    if (!rows || !sightings_gather(&sightings, &sight, &units, whole->arena))
        return false;
    struct listing all = *listing;
    listing->cells = NULL;
    listing->row_count = 0;
    /* The rows are the units on the map, in the same order. */
    size_t place = 0;
    for (uint32_t unit = 0; unit < whole->roster.count && place < all.row_count; unit++) {
        if (!unit_is_on_map(whole->tables, unit))
            continue;
        rows[unit] = &all.cells[place++ * all.column_count];
        rows[unit][listing_find_column(&all, "line")] = datum_text(NULL);
        if (is_own(whole, unit, side))
            listing_add_row(listing, whole->arena, rows[unit]);
    }
    for (size_t i = 0; i < sightings.count; i++) {
        struct datum *row = rows[sightings.items[i].original];
        if (row) {
            censor_row(&all, row, &sightings.items[i], whole->arena);
            listing_add_row(listing, whole->arena, row);
        }
    }
    return !whole->arena->failed;
}
