#include "games/hex/state/roster.h"

#include <string.h>

struct entry {
    uint32_t unit;
    uint32_t namesake; /* another unit of the same name, or NOBODY */
};

const char *item_copy_text(struct arena *arena, const struct item *item)
{
    return item && item->text && *item->text ? arena_text(arena, item->text) : NULL;
}

const char *item_text_for(const struct column *column, uint32_t row, const struct item *item, struct arena *arena)
{
    const char *own = item && row < column_rows(column) ? column_text(column, row) : NULL;
    return own && text_equal(own, item->text) ? own : item_copy_text(arena, item);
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

void roster_note_rejected(struct roster *roster, const struct item *id, const struct item *name, struct arena *arena)
{
    const char *words[] = {item_copy_text(arena, id), id ? item_copy_text(arena, name) : NULL};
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
    if (!id || !ARENA_APPEND(errors->arena, roster->units, roster->count, (struct unit_record){id, at, NOWHERE}))
        return NOBODY;
    column_put(roster->tables->id, roster->count - 1, value_text(id));
    column_set(roster->tables->unit_count, 0, (value_word)roster->count);
    return errors->arena->failed ? NOBODY : roster->count - 1;
}

uint32_t roster_add(struct roster *roster, const struct statement *statement, const struct item *id,
                    const struct item *name, struct errors *errors)
{
    struct arena *arena = errors->arena;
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
    const char *own_name = item_copy_text(arena, name);
    column_put(roster->tables->name, index, value_text(own_name));
    if (!enter(&roster->by_id, arena, roster->units[index].id, index))
        return NOBODY;
    if (roster->is_only_compared)
        return index;
    uint32_t first = find_first_counter(roster, arena, index);
    column_set(roster->tables->first_part, index, first == index ? WORD_NONE : (value_word)first);
    return !own_name || enter(&roster->by_name, arena, own_name, index) ? index : NOBODY;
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
        const char *name = item->form == UNIT_BY_NAME ? column_text(roster->tables->name, i) : NULL;
        suggestion_offer(&suggestion, name ? name : roster->units[i].id);
    }
    return errors_add_unknown(errors, at, MSG("unit"), suggestion);
}

bool roster_find(const struct roster *roster, const struct item *item, struct position at, struct index_list *found,
                 struct errors *errors)
{
    if (item->form == UNIT_BY_CELL) {
        const struct board *board = board_in(roster->tables);
        uint32_t cell = item->text ? board_find_named(board, item->text, at, errors)
                                   : board_cell_at(board, (struct offset){item->x, item->y});
        if (cell == NOWHERE)
            return false;
        uint32_t unit = first_unit_in(roster->tables, cell);
        if (unit == NOBODY && item->text)
            return errors_add(errors, at, MSG("no unit stands in hex %s", item->text));
        if (unit == NOBODY)
            return errors_add(errors, at, MSG("no unit stands in hex %d,%d", item->x, item->y));
        while (unit != NOBODY && index_list_add_once(found, errors->arena, unit))
            unit = unit_after(roster->tables, unit);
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
    return index_list_add_once(found, errors->arena, entry->unit);
}

int id_stem_length(const char *id)
{
    return (int)strcspn(id, "/");
}

const char *id_of_counter(struct arena *arena, const char *relative, const struct arm_form *arm, int number)
{
    int length = id_stem_length(relative);
    if (!arm->detachment && number == 1)
        return arena_text_part(arena, relative, (size_t)length);
    return arena_numbered(arena, relative, (size_t)length, '/', arm->detachment ? arm->detachment : "", number);
}
