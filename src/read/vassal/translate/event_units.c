/* Finds the units and hexes that an event names, as they stand before the moves and losses of its step. */
#include "base/text/text.h"
#include "read/vassal/translate/events.h"

#include <string.h>

enum role { ROLE_OF_ANY, ROLE_OF_ATTACKERS, ROLE_OF_TARGET };

enum { ANYWHERE = -2 };

struct finder {
    const struct occasion *occasion;
    const struct translation *game;
    const struct field *form;
    enum role role;
    const struct mapping_row *condition;
    const char *side; /* of the attackers; NULL until one is found */
    struct found found;
};

bool counter_is_in_play(const struct counter *counter)
{
    return counter->unit_id && counter->declared.cell != OFF_FIELD;
}

const struct counter *find_marker(const struct translation *game, const char *name)
{
    const struct counter *last = NULL;
    for (const struct counter *counter = game->first_counter; counter; counter = counter->next) {
        if (counter->look.cell != OFF_FIELD && counter->look.view == PIECE_OPEN &&
            counter->last_moved > (last ? last->last_moved : 0) && text_same(counter->name, name))
            last = counter;
    }
    return last;
}

static bool has_mark(const struct finder *finder, const struct look *look)
{
    struct subject subject = finder->occasion->subject;
    subject.properties = look->watched;
    return look->view == PIECE_OPEN && mapping_match(finder->condition, subject);
}

/* The step that reports an event may set a mark, or clear it. */
static bool meets_condition(const struct finder *finder, const struct counter *counter)
{
    if (!finder->condition || has_mark(finder, &counter->look))
        return true;
    if (!has_mark(finder, &counter->declared))
        return false;
    const struct counter *heir = finder->game->first_counter;
    while (heir && !(counter_is_in_play(heir) && has_mark(finder, &heir->look) && !has_mark(finder, &heir->declared)))
        heir = heir->next;
    return !heir;
}

static void add_found_cell(struct finder *finder, int cell)
{
    struct found *found = &finder->found;
    if (found->cell_count == 0 || found->cells[found->cell_count - 1] != cell)
        ARENA_APPEND(&finder->occasion->file->scratch, found->cells, found->cell_count, cell);
}

static void add_unit(struct finder *finder, struct counter *counter)
{
    struct found *found = &finder->found;
    for (size_t i = 0; i < found->unit_count; i++) {
        if (found->units[i] == counter)
            return;
    }
    ARENA_APPEND(&finder->occasion->file->scratch, found->units, found->unit_count, counter);
    if (counter_is_in_play(counter))
        add_found_cell(finder, counter->declared.cell);
    if (finder->role == ROLE_OF_ATTACKERS && !finder->side)
        finder->side = counter->declared.side;
}

/* Attackers are of one side, and their target is of another. */
static bool is_of_fitting_side(const struct finder *finder, const char *attacking, const struct counter *counter)
{
    const char *side = counter->declared.side;
    if (finder->role == ROLE_OF_ANY)
        return true;
    return side && (!attacking || text_same(side, attacking) == (finder->role == ROLE_OF_ATTACKERS));
}

static bool is_at(const struct counter *counter, int cell)
{
    return counter_is_in_play(counter) && (cell == ANYWHERE || counter->declared.cell == cell);
}

static bool takes_one_unit(const struct finder *finder)
{
    return finder->form->type == FIELD_UNIT && !(finder->form->style & FIELD_LIST);
}

/* A leader goes along with an attack or with the one unit that is asked for, and counts only if he is alone. */
static bool add_stack(struct finder *finder, int cell)
{
    bool skips_leaders = finder->role == ROLE_OF_ATTACKERS || takes_one_unit(finder);
    struct counter *leader = NULL;
    bool has_unit = false;
    for (struct counter *counter = finder->game->first_counter; counter; counter = counter->next) {
        if (!is_at(counter, cell) || !is_of_fitting_side(finder, finder->side, counter) ||
            !meets_condition(finder, counter))
            continue;
        if (skips_leaders && arm_of_look(finder->game, &counter->declared)->leads) {
            leader = leader ? leader : counter;
        } else {
            add_unit(finder, counter);
            has_unit = true;
        }
    }
    if (leader && !has_unit && (cell != ANYWHERE || finder->found.unit_count == 0))
        add_unit(finder, leader);
    return has_unit || leader;
}

static bool add_hex(struct finder *finder, int cell)
{
    if (finder->form->type != FIELD_CELL || finder->role != ROLE_OF_ANY || finder->condition)
        return add_stack(finder, cell);
    add_found_cell(finder, cell);
    return true;
}

static const char *name_of(const struct finder *finder, const struct counter *counter)
{
    return counter->unit_id ? counter->declared.values[finder->game->mapping->notation->name] : NULL;
}

/* Of namesakes, one on the map goes before an eliminated one, and then one of the side that fits. 0 is no match. */
static int rank_of(const struct finder *finder, const struct counter *counter, const char *name, int cell)
{
    const char *own = name_of(finder, counter);
    if (!own || !text_same(own, name) || !meets_condition(finder, counter))
        return 0;
    if (finder->occasion->event->is_short_form)
        return is_at(counter, cell);
    int of_side = is_of_fitting_side(finder, finder->side ? finder->side : finder->game->course.acting, counter);
    if (is_at(counter, cell))
        return 3 + of_side;
    return cell == ANYWHERE && finder->form->type == FIELD_UNIT && counter->declared.is_eliminated ? 1 + of_side : 0;
}

static bool add_named(struct finder *finder, const char *name, int cell)
{
    struct counter *best = NULL;
    int best_rank = 0;
    for (struct counter *counter = finder->game->first_counter; counter; counter = counter->next) {
        int rank = rank_of(finder, counter, name, cell);
        best = rank > best_rank ? counter : rank == best_rank ? NULL : best;
        best_rank = rank > best_rank ? rank : best_rank;
    }
    if (best && finder->role == ROLE_OF_TARGET &&
        (finder->form->type == FIELD_CELL || finder->occasion->event->is_short_form))
        return add_stack(finder, best->declared.cell);
    if (best)
        add_unit(finder, best);
    return best != NULL;
}

static const char separators[] = " ,+&;.!*";

/* Also the dash after a player's name, which a pattern may have taken in. */
static const char *skip_separators(const char *list)
{
    list += strspn(list, separators);
    list += text_starts_with(list, "- ") ? strlen("- ") : 0;
    return text_starts_with(list, "and ") ? list + strlen("and ") : list;
}

static bool begins_with_name(const char *list, const char *name)
{
    return text_starts_with(list, name) && strchr(separators, list[strlen(name)]);
}

/* The longest that the list begins with, since a name may hold separators; or NULL. */
static const char *first_unit_name(const struct finder *finder, const char *list)
{
    const char *longest = "";
    for (const struct counter *counter = finder->game->first_counter; counter; counter = counter->next) {
        const char *name = name_of(finder, counter);
        if (name && strlen(name) > strlen(longest) && strlen(name) <= strlen(list) && begins_with_name(list, name))
            longest = name;
    }
    return *longest ? longest : NULL;
}

/* Likewise. Gives OFF_FIELD if there is none. */
static int first_hex(const struct finder *finder, const char *list, size_t *length)
{
    enum { LONGEST_NAME = 64 };
    char name[LONGEST_NAME + 1] = {0};
    int cell = OFF_FIELD;
    for (size_t i = 0; i < LONGEST_NAME && list[i]; i++) {
        name[i] = list[i];
        int named = strchr(separators, list[i + 1]) ? battlefield_named(&finder->game->field, name) : OFF_FIELD;
        if (named != OFF_FIELD) {
            cell = named;
            *length = i + 1;
        }
    }
    return cell;
}

enum list_kind { LIST_OF_NAMES = 1, LIST_OF_HEXES = 2 };

static bool add_list(struct finder *finder, const char *list, unsigned kinds, int cell)
{
    bool is_found = false;
    for (size_t length = 0; *(list = skip_separators(list)); list += length) {
        const char *name = kinds & LIST_OF_NAMES ? first_unit_name(finder, list) : NULL;
        length = name ? strlen(name) : 0;
        int hex = !name && (kinds & LIST_OF_HEXES) ? first_hex(finder, list, &length) : OFF_FIELD;
        is_found = name ? add_named(finder, name, cell) : hex != OFF_FIELD && add_hex(finder, hex);
        if (!is_found)
            return false;
    }
    return is_found;
}

static const char *text_of(const struct finder *finder, const char *property)
{
    struct subject subject = finder->occasion->subject;
    subject.state = finder->occasion->event->is_short_form ? NULL : subject.state;
    return source_value(&(struct source){.property = property}, subject);
}

static bool run_search(struct finder *finder, const struct search *search)
{
    bool is_short_form = finder->occasion->event->is_short_form;
    const char *names = text_of(finder, search->named);
    const char *hexes = text_of(finder, search->hex);
    const struct counter *marker = search->marker && !hexes ? find_marker(finder->game, search->marker) : NULL;
    bool has_all = !names == !search->named && !hexes == !search->hex && !marker == !search->marker;
    if (!has_all && !(is_short_form && (hexes || marker || (names && !search->marker))))
        return false;
    finder->condition = search->condition;
    if (!search->joins)
        finder->found.is_inferred = (!names && !hexes) || (marker && is_short_form);
    if (hexes && !names)
        return add_list(finder, hexes, LIST_OF_HEXES, ANYWHERE);
    int cell = hexes ? battlefield_named(&finder->game->field, hexes) : marker ? marker->look.cell : ANYWHERE;
    if (names && add_list(finder, names, LIST_OF_NAMES, cell))
        return true;
    if (names && !(is_short_form && cell != ANYWHERE))
        return false;
    return cell == ANYWHERE ? add_stack(finder, cell) : add_hex(finder, cell);
}

/* One that fails leaves nothing behind. */
static bool try_search(struct finder *finder, const struct search *search)
{
    struct finder before = *finder;
    bool is_found = run_search(finder, search);
    if (!is_found)
        *finder = before;
    return is_found;
}

static bool add_changed_piece(struct finder *finder)
{
    struct counter *piece = finder->occasion->piece;
    if (finder->form->type == FIELD_CELL && piece && piece->look.cell != OFF_FIELD)
        add_found_cell(finder, piece->look.cell);
    else if (finder->form->type == FIELD_UNIT && piece && counter_is_in_play(piece))
        add_unit(finder, piece);
    return finder->found.cell_count > 0;
}

static bool find_first(struct finder *finder, const struct event_field *field)
{
    bool has_search = false;
    for (const struct search *search = field->searches; search; search = search->next) {
        has_search |= !search->joins;
        if (!search->joins && try_search(finder, search))
            return true;
    }
    if (has_search)
        return false;
    const char *list = text_of(finder, field->source.property);
    return list ? add_list(finder, list, LIST_OF_NAMES | LIST_OF_HEXES, ANYWHERE)
                : field->place == EVENT_FIELD_UNITS && add_changed_piece(finder);
}

bool find_on_map(const struct occasion *occasion, const struct event_field *field, struct found *found)
{
    const struct mapped_event *event = occasion->event;
    enum role role = !event->attack                                       ? ROLE_OF_ANY
                     : field->place == EVENT_FIELD_UNITS                  ? ROLE_OF_ATTACKERS
                     : field->place == attack_target_field(event->attack) ? ROLE_OF_TARGET
                                                                          : ROLE_OF_ANY;
    struct finder finder = {occasion, occasion->file->game, &event->verb->fields[field->place], role,
                            .side = occasion->side};
    if (!find_first(&finder, field))
        return false;
    for (const struct search *search = field->searches; search; search = search->next) {
        if (search->joins)
            try_search(&finder, search);
    }
    *found = finder.found;
    size_t count = finder.form->type == FIELD_UNIT ? found->unit_count : found->cell_count;
    return (count == 1 || (count > 1 && (finder.form->style & FIELD_LIST))) && (role == ROLE_OF_ANY || finder.side);
}

bool passes_tests(const struct occasion *occasion)
{
    static const struct field units = {.type = FIELD_UNIT, .style = FIELD_LIST};
    for (const struct search *test = occasion->event->tests; test; test = test->next) {
        struct finder finder = {occasion, occasion->file->game, &units};
        bool holds = search_has_place(test) ? run_search(&finder, test)
                                            : mapping_match(test->condition, occasion->subject) != NULL;
        if (holds == test->is_denied)
            return false;
    }
    return true;
}
