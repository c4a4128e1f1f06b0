#include "games/hex/state/roster.h"

#include "games/hex/board/board.h"
#include "record/log_writer.h"

#include <string.h>

struct entry {
    uint32_t unit;
    uint32_t namesake; /* another unit of the same name, or NOBODY */
};

bool index_list_add(struct index_list *list, struct arena *arena, uint32_t item)
{
    if (list->count == list->capacity) {
        size_t capacity = list->capacity * 2 + 8;
        uint32_t *items = arena_array(arena, capacity, sizeof *items);
        if (!items)
            return false;
        if (list->count > 0)
            memcpy(items, list->items, list->count * sizeof *items);
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count++] = item;
    return true;
}

bool index_list_holds(const struct index_list *list, uint32_t item)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i] == item)
            return true;
    }
    return false;
}

struct amount amount_of(const struct item *item)
{
    return item ? (struct amount){item->number, item->most} : (struct amount){0, AMOUNT_OPEN};
}

const char *amount_spell(struct amount amount, struct arena *arena)
{
    if (amount.most == AMOUNT_OPEN)
        return NULL;
    struct buffer text = {0};
    log_write_amount(&text, amount.least, amount.most);
    return buffer_finish(&text, arena);
}

const char *item_copy_text(struct arena *arena, const struct item *item)
{
    return item && item->text && *item->text ? arena_text(arena, item->text) : NULL;
}

struct amount amount_add(struct amount left, struct amount right)
{
    int64_t least = (int64_t)left.least + right.least;
    int64_t most = (int64_t)left.most + right.most;
    return (struct amount){least < AMOUNT_OPEN ? (int)least : left.least, most < AMOUNT_OPEN ? (int)most : AMOUNT_OPEN};
}

struct amount amount_subtract(struct amount whole, struct amount part)
{
    int least = whole.least - part.most;
    int most = whole.most == AMOUNT_OPEN ? AMOUNT_OPEN : whole.most - part.least;
    return (struct amount){least > 0 ? least : 0, most > 0 ? most : 0};
}

static bool enter(struct table *table, struct arena *arena, const char *key, uint32_t unit)
{
    struct entry *entry = table_find(table, key);
    if (entry) {
        entry->namesake = unit;
        return true;
    }
    entry = arena_alloc(arena, sizeof *entry);
    if (entry)
        *entry = (struct entry){unit, NOBODY};
    return entry && table_put(table, arena, key, entry);
}

/* Of "1.3.2/s1" the path is "1.3.2"; an id such as "1/46" has none. */
static uint32_t find_first_counter(struct roster *roster, struct arena *arena, uint32_t unit)
{
    const char *id = roster->units[unit].id;
    size_t length = strspn(id, "0123456789.");
    if (!memchr(id, '.', length) || (id[length] != '/' && id[length] != '\0'))
        return unit;
    const char *path = arena_text_part(arena, id, length);
    const struct entry *first = path ? table_find(&roster->by_path, path) : NULL;
    if (path && !first)
        enter(&roster->by_path, arena, path, unit);
    return first ? first->unit : unit;
}

uint32_t roster_body_of(const struct roster *roster, uint32_t unit)
{
    /* A record may make two units each other's parent. */
    for (int depth = 0; depth < LIMIT_FORMATION_DEPTH && roster->units[unit].parent != NOBODY; depth++)
        unit = roster->units[unit].parent;
    return roster->units[unit].first_counter;
}

void roster_note_rejected(struct roster *roster, const struct statement *statement, struct arena *arena)
{
    const struct item *id = statement_item(statement, "id");
    const char *words[] = {item_copy_text(arena, id),
                           id ? item_copy_text(arena, statement_item(statement, "name")) : NULL};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (words[i])
            enter(&roster->rejected, arena, words[i], NOBODY);
    }
}

uint32_t roster_add_unlisted(struct roster *roster, const char *id, struct position at, struct errors *errors)
{
    if (roster->count == LIMIT_UNITS) {
        errors_add(errors, at, MSG("more than the limit of %d units", LIMIT_UNITS));
        return NOBODY;
    }
    struct unit unit = {
        .id = id,
        .parent = NOBODY,
        .parent_at_start = NOBODY,
        .left_in_doubt = NOWHERE,
        .last_move = UNSTATED,
        .revealed_turn = UNSTATED,
        .arrived_turn = UNSTATED,
        .declared_at = at,
        .first_counter = roster->count,
    };
    return id && ARENA_APPEND(errors->arena, roster->units, roster->count, unit) ? roster->count - 1 : NOBODY;
}

uint32_t roster_add(struct roster *roster, const struct statement *statement, struct errors *errors)
{
    struct arena *arena = errors->arena;
    const struct item *id = statement_item(statement, "id");
    const struct entry *earlier = table_find(&roster->by_id, id->text);
    if (earlier) {
        struct position first = roster->units[earlier->unit].declared_at;
        errors_add(errors, statement_position(statement, id),
                   MSG("the id \"%s\" is declared twice; first at %s:%d", id->text, first.file, first.line));
        return NOBODY;
    }
    uint32_t index = roster_add_unlisted(roster, item_copy_text(arena, id), statement->at, errors);
    if (index == NOBODY)
        return NOBODY;
    struct unit *unit = &roster->units[index];
    unit->name = item_copy_text(arena, statement_item(statement, "name"));
    unit->first_counter = find_first_counter(roster, arena, index);
    bool is_listed = enter(&roster->by_id, arena, unit->id, index) &&
                     (!unit->name || enter(&roster->by_name, arena, unit->name, index));
    roster->count -= !is_listed;
    return is_listed ? index : NOBODY;
}

static const struct entry *find_entry(const struct roster *roster, const struct item *item)
{
    const struct entry *entry = item->form == UNIT_BY_NAME ? table_find(&roster->by_name, item->text) : NULL;
    return entry ? entry : table_find(&roster->by_id, item->text);
}

uint32_t roster_find_id(const struct roster *roster, const char *id)
{
    const struct entry *entry = table_find(&roster->by_id, id);
    return entry ? entry->unit : NOBODY;
}

bool roster_knows(const struct roster *roster, const struct item *item)
{
    return item->form == UNIT_BY_CELL || find_entry(roster, item);
}

static bool report_unknown(const struct roster *roster, const struct item *item, struct position at,
                           struct errors *errors)
{
    if (table_find(&roster->rejected, item->text))
        return false;
    if (table_find(&roster->by_name, item->text))
        return errors_add(errors, at,
                          MSG("no unit has the id %s; a name goes in quotes: \"%s\"", item->text, item->text));
    struct suggestion suggestion = {.typed = item->text};
    for (uint32_t i = 0; i < roster->count && !roster->is_secret; i++) {
        const struct unit *unit = &roster->units[i];
        suggestion_offer(&suggestion, item->form == UNIT_BY_NAME && unit->name ? unit->name : unit->id);
    }
    return errors_add_unknown(errors, at, MSG("unit"), suggestion);
}

static bool add_once(struct index_list *list, struct arena *arena, uint32_t unit)
{
    return index_list_holds(list, unit) || index_list_add(list, arena, unit);
}

bool roster_find(const struct roster *roster, const struct board *board, const struct item *item, struct position at,
                 struct index_list *found, struct errors *errors)
{
    if (item->form == UNIT_BY_CELL) {
        uint32_t cell = item->text ? board_find_named(board, item->text, at, errors)
                                   : board_cell_at(board, (struct offset){item->x, item->y});
        if (cell == NOWHERE)
            return false;
        uint32_t unit = board->cells[cell].first_unit[VIEW_NOW];
        if (unit == NOBODY && item->text)
            return errors_add(errors, at, MSG("no unit stands in hex %s", item->text));
        if (unit == NOBODY)
            return errors_add(errors, at, MSG("no unit stands in hex %d,%d", item->x, item->y));
        while (unit != NOBODY && add_once(found, errors->arena, unit))
            unit = roster->units[unit].next_in_cell[VIEW_NOW];
        return unit == NOBODY;
    }
    const struct entry *entry = find_entry(roster, item);
    if (!entry)
        return report_unknown(roster, item, at, errors);
    if (entry->namesake != NOBODY && roster->is_secret)
        return errors_add(errors, at, MSG("several units are named \"%s\"; give an id", item->text));
    if (entry->namesake != NOBODY)
        return errors_add(errors, at,
                          MSG("several units are named \"%s\", such as %s and %s; give an id", item->text,
                              roster->units[entry->unit].id, roster->units[entry->namesake].id));
    return add_once(found, errors->arena, entry->unit);
}

/* A cell's list is in the order of the roster. This gives the link at which the unit is or belongs. */
static uint32_t *link_for(struct roster *roster, struct board *board, uint32_t unit, enum view view)
{
    uint32_t cell = roster->units[unit].states[view].cell;
    uint32_t *link = &board->cells[cell].first_unit[view];
    /* In a crowded cell, the unit before it is found sooner by going back through the roster. */
    for (uint32_t earlier = unit; *link < unit; link = &roster->units[*link].next_in_cell[view]) {
        struct unit *other = &roster->units[--earlier];
        if (other->states[view].cell == cell && other->states[view].whereabouts == UNIT_ON_MAP)
            return &other->next_in_cell[view];
    }
    return link;
}

static void relink(struct roster *roster, struct board *board, uint32_t index, enum view view,
                   enum whereabouts whereabouts, uint32_t cell)
{
    struct unit *unit = &roster->units[index];
    struct unit_state *state = &unit->states[view];
    if (state->whereabouts == whereabouts && state->cell == cell)
        return;
    if (state->whereabouts == UNIT_ON_MAP)
        *link_for(roster, board, index, view) = unit->next_in_cell[view];
    state->whereabouts = whereabouts;
    state->cell = cell;
    if (whereabouts == UNIT_ON_MAP) {
        uint32_t *link = link_for(roster, board, index, view);
        unit->next_in_cell[view] = *link;
        *link = index;
    }
}

void roster_relocate(struct roster *roster, struct board *board, uint32_t index, enum whereabouts whereabouts,
                     uint32_t cell, bool is_estimate)
{
    struct unit *unit = &roster->units[index];
    struct unit_state *state = &unit->states[VIEW_NOW];
    if (!is_estimate && unit->left_in_doubt != NOWHERE) {
        board->cells[unit->left_in_doubt].doubtful_leaver_count--;
        unit->left_in_doubt = NOWHERE;
    } else if (is_estimate && unit->left_in_doubt == NOWHERE && state->whereabouts == UNIT_ON_MAP) {
        unit->left_in_doubt = state->cell;
        board->cells[state->cell].doubtful_leaver = index;
        board->cells[state->cell].doubtful_leaver_count++;
    }
    mark_estimate(&state->estimated, whereabouts == UNIT_GONE ? ASPECT_PRESENCE : ASPECT_PLACE, is_estimate);
    relink(roster, board, index, VIEW_NOW, whereabouts, cell);
}

void roster_restart_place(struct roster *roster, struct board *board, uint32_t unit)
{
    struct unit_state *states = roster->units[unit].states;
    relink(roster, board, unit, VIEW_START, states[VIEW_NOW].whereabouts, states[VIEW_NOW].cell);
    mark_estimate(&states[VIEW_START].estimated, ASPECT_PLACE,
                  estimate_of(states[VIEW_NOW].estimated, ASPECT_PLACE, unit));
}

void roster_restart(struct roster *roster, struct board *board, uint32_t unit)
{
    roster_restart_place(roster, board, unit);
    roster->units[unit].states[VIEW_START] = roster->units[unit].states[VIEW_NOW];
    roster->units[unit].parent_at_start = roster->units[unit].parent;
}

bool unit_has_moved(const struct unit *unit)
{
    return unit->this_phase.was_given_move && unit->states[VIEW_NOW].cell != unit->states[VIEW_START].cell;
}

void unit_release(struct unit_state *state, bool is_estimate)
{
    mark_estimate(&state->estimated, ASPECT_FIXED, state->is_fixed && is_estimate);
    state->is_fixed = false;
}

int unit_likely_order(const struct unit_state *state)
{
    return state->presumed_order.is_stated ? state->presumed_order.value : state->order;
}

bool unit_is_combat_unit(const struct unit *unit)
{
    return unit->arm != ARM_OFFICER && unit->arm != ARM_WAGON;
}

enum unit_class unit_class_of(const struct unit *unit)
{
    return unit->unit_class == UNSTATED ? CLASS_LIGHT : (enum unit_class)unit->unit_class;
}

const char *unit_label(const struct unit *unit, struct arena *arena)
{
    return unit->name ? arena_format(arena, "%s (%s)", unit->name, unit->id) : unit->id;
}

int id_stem_length(const char *id)
{
    return (int)strcspn(id, "/");
}

const char *id_of_counter(struct arena *arena, const char *relative, bool is_skirmisher, int number)
{
    int length = id_stem_length(relative);
    if (!is_skirmisher && number == 1)
        return arena_format(arena, "%.*s", length, relative);
    return arena_format(arena, "%.*s/%s%d", length, relative, is_skirmisher ? "s" : "", number);
}
