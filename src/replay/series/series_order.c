/* Puts the members of a series in the order of play, by their headers. */
#include "base/io/files.h"
#include "replay/saves.h"
#include "replay/series/checkpoint.h"
#include "replay/series/phase_saves.h"
#include "replay/series/vassal_order.h"

#include <stdlib.h>
#include <string.h>

static bool is_same_game(const struct series_member *left, const struct series_member *right)
{
    return text_same(left->stamp.game, right->stamp.game);
}

/* A scenario that was named outweighs the saves. */
static size_t weigh_game(const struct series *series, const struct series_member *member)
{
    size_t weight = 0;
    for (size_t i = 0; i < series->count; i++) {
        const struct series_member *other = &series->members[i];
        if (is_same_game(member, other))
            weight += other->stamp.is_save ? 2 : other->is_from_folder ? 1 : 2 * series->count;
    }
    return weight;
}

/* Among equals the first path wins, so that the order of the
 * arguments does not matter. */
static struct series_member choose_game(const struct series *series)
{
    const struct series_member *best = series->members;
    size_t most = 0;
    size_t weight = 0;
    for (size_t i = 0; i < series->count; i++) {
        const struct series_member *member = &series->members[i];
        if (i == 0 || !is_same_game(member, member - 1))
            weight = weigh_game(series, member);
        if (weight > most || (weight == most && strcmp(member->path, best->path) < 0)) {
            most = weight;
            best = member;
        }
    }
    return *best;
}

static void select_game(struct series *series, struct series_member chosen, bool reports_others)
{
    size_t kept = 0;
    for (size_t i = 0; i < series->count; i++) {
        const struct series_member *member = &series->members[i];
        if (is_same_game(member, &chosen))
            series->members[kept++] = *member;
        else if (reports_others && (member->stamp.is_save || !member->is_from_folder))
            errors_add(series->errors, (struct position){.file = member->path},
                       MSG("this is of another game, and was left out: its title, map or order of battle is not that "
                           "of \"%s\"",
                           chosen.stamp.title));
    }
    series->count = kept;
}

/* See struct save_support. */
static bool weigh_order(struct series *series, const struct series_member *one, const struct series_member *other,
                        int *weight)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena}; /* the replay will meet them again */
    struct position_file files[2];
    bool are_read = true;
    for (size_t i = 0; i < 2; i++)
        are_read = position_open(&files[i], (i == 0 ? one : other)->path, series->input, NULL,
                                 (struct statement_sink){0}, &ignored) &&
                   are_read;
    *weight = are_read ? files[0].replay.kind->saves->weigh_order(files[0].replay.game, files[1].replay.game) : 0;
    position_close(&files[0]);
    position_close(&files[1]);
    arena_free_scratch(&arena, series->errors->arena);
    return are_read;
}

/* The members are sorted as if side 0 moved first. Without the scenario, the turns in which both sides have a
 * save must show whether it does. Each of them costs reading two saves, so a clear lead ends the search. */
static void find_first_side(struct series *series)
{
    enum { CLEAR_LEAD = 8 };
    const struct series_member *first_of_turn = series->members;
    bool has_pair = false;
    int weight = 0;
    int lead = 0; /* the turns that speak for side 0, less those for side 1 */
    if (!first_of_turn->stamp.is_save) {
        series->first_side = first_of_turn->stamp.side;
        return;
    }
    for (size_t i = 1; i < series->count; i++) {
        const struct series_member *member = &series->members[i];
        if (member->stamp.turn != first_of_turn->stamp.turn) {
            first_of_turn = member;
        } else if (member->stamp.side != member[-1].stamp.side) {
            has_pair = true;
            int own_weight =
                checkpoint_ask(series, (struct pair_question){"order", weigh_order}, first_of_turn, member);
            weight += own_weight;
            lead += (own_weight > 0) - (own_weight < 0);
        }
        if ((lead >= CLEAR_LEAD && weight > 0) || (lead <= -CLEAR_LEAD && weight < 0))
            break;
    }
    series->first_side = weight < 0;
    series->is_order_guessed = has_pair && weight == 0;
}

static int compare_members(const void *left_member, const void *right_member)
{
    const struct series_member *left = left_member;
    const struct series_member *right = right_member;
    if (left->place != right->place)
        return left->place < right->place ? -1 : 1;
    if (left->number != right->number)
        return left->number < right->number ? -1 : 1;
    int by_name = text_compare_by_numbers(left->path, right->path);
    return by_name != 0 ? by_name : strcmp(left->path, right->path);
}

static void sort_by_place(struct series *series)
{
    for (size_t i = 0; i < series->count; i++) {
        const struct stamp *stamp = &series->members[i].stamp;
        int64_t turn_of_side = 2 * (int64_t)stamp->turn + (stamp->side != series->first_side);
        series->members[i].place = stamp->is_save ? turn_of_side * (LIMIT_NUMBER + 1) + stamp->phase : -1;
    }
    qsort(series->members, series->count, sizeof *series->members, compare_members);
}

static void sort_members(struct series *series)
{
    if (!series->input.shared)
        series->input.shared = shared_ground_create(series->errors->arena);
    series->first_side = 0;
    sort_by_place(series);
    find_first_side(series);
    sort_by_place(series);
}

/* Saves in a mail folder have their companions where the scenario has them. For one that was zipped without them, that
 * is around the archive. */
static const char *folder_of_companions(struct files *files, struct arena *arena, const char *scenario)
{
    const char *folder = game_folder_of(files, arena, scenario);
    const char *zip = files_enclosing_zip(files, arena, scenario);
    bool has_map = !zip || !folder || path_follow(files, arena, folder, "Maps");
    for (const char **name = has_map ? NULL : files_list(files, arena, folder); name && *name; name++)
        has_map = has_map || text_ends_with(*name, ".map");
    return has_map ? folder : game_folder_of(files, arena, zip);
}

void series_arrange(struct series *series)
{
    series->timeline = vassal_logs_arrange(series->input.files, &series->logs, NULL, series->errors);
    if (series->count == 0)
        return;
    select_game(series, choose_game(series), true);
    for (size_t i = 0; i < series->count && !series->input.game_folder; i++) {
        if (!series->members[i].stamp.is_save)
            series->input.game_folder =
                folder_of_companions(series->input.files, series->errors->arena, series->members[i].path);
    }
    sort_members(series);
    phase_saves_order(series);
}

static size_t find_member(const struct series *series, const char *path)
{
    size_t place = 0;
    while (place < series->count && !files_are_same(series->input.files, series->members[place].path, path))
        place++;
    return place;
}

void series_arrange_up_to(struct series *series, const char *path)
{
    series->timeline = vassal_logs_arrange(series->input.files, &series->logs, path, series->errors);
    series->is_of_copies = true;
    size_t place = find_member(series, path);
    if (place == series->count) {
        series->count = 0;
        return;
    }
    struct series_member last = series->members[place];
    select_game(series, last, false);
    sort_members(series);
    /* Where the saves do not show who begins a turn, the one that has just been made comes last in its own. */
    for (size_t i = 0; series->is_order_guessed && i < series->count; i++) {
        if (series->members[i].stamp.turn == last.stamp.turn && series->members[i].stamp.side != last.stamp.side)
            series->first_side = !last.stamp.side;
    }
    sort_by_place(series);
    series->count = find_member(series, path) + 1;
    phase_saves_thin(series);
}
