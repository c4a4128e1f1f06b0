#include "replay/series/phase_saves.h"

#include "read/tiller/profile.h"
#include "record/queue.h"
#include "replay/saves.h"
#include "replay/series/checkpoint.h"

#include <string.h>

/* A member's position, by what may be seen of it, so that no answer tells of the unseen. */
struct view {
    struct position_file file;
    struct statement_queue statements;
    const void *game; /* NULL if it cannot be read; the replay will meet the errors again */
};

/* Whether a save gets the statements of its map depends only on what was read before. */
static void record_unless_of_map(void *user, const struct statement *statement)
{
    const struct statement_sink *sink = user;
    if (!statement->at.file || !text_ends_with(statement->at.file, ".map"))
        sink->take(sink->user, statement);
}

/* `member` may be NULL. */
static void view_open(struct view *view, const struct series *series, const struct series_member *member)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    *view = (struct view){0};
    struct statement_sink queue = statement_queue_sink(&view->statements, series->errors);
    if (member && position_open(&view->file, member->path, series->input, NULL,
                                (struct statement_sink){record_unless_of_map, &queue}, &ignored))
        view->game = view->file.replay.game;
    arena_free_scratch(&arena, series->errors->arena);
}

static void view_close(struct view *view, const struct series *series)
{
    series->errors->arena->failed = series->errors->arena->failed || view->file.arena.failed;
    statement_queue_free(&view->statements);
    position_close(&view->file);
}

/* Uses them up. */
static bool have_same_statements(struct view *one, struct view *other)
{
    struct statement left;
    struct statement right;
    while (statement_queue_next(&one->statements, &left)) {
        if (!statement_queue_next(&other->statements, &right) || !statements_are_same(&left, &right))
            return false;
    }
    return !other->statements.first;
}

struct phase {
    struct series *series;
    struct view before, after; /* the nearest positions of other phases */
};

struct relation {
    struct succession succession;
    bool are_identical;
    bool are_read;
};

/* One that cannot be read is a gap wherever it stands. */
static struct relation relate(const struct phase *phase, const struct series_member *one,
                              const struct series_member *other)
{
    struct view views[2];
    view_open(&views[0], phase->series, one);
    view_open(&views[1], phase->series, other);
    struct relation relation = {{.is_shown = true}, .are_read = views[0].game && views[1].game};
    if (relation.are_read) {
        relation.are_identical = have_same_statements(&views[0], &views[1]);
        relation.succession = views[0].file.replay.kind->saves->find_succession(views[0].game, views[1].game,
                                                                                phase->before.game, phase->after.game);
    }
    view_close(&views[0], phase->series);
    view_close(&views[1], phase->series);
    return relation;
}

/* By insertion, for what the saves show need not be one consistent order. Halving keeps the files read few. */
static void sort_phase(const struct phase *phase, struct series_member *members, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        struct series_member member = members[i];
        size_t low = 0;
        for (size_t high = i; low < high;) {
            size_t middle = low + (high - low) / 2;
            if (relate(phase, &members[middle], &member).succession.is_reversed)
                high = middle;
            else
                low = middle + 1;
        }
        memmove(members + low + 1, members + low, (i - low) * sizeof *members);
        members[low] = member;
    }
}

/* Returns how many are left. Of differing scenarios that is the one nearest to the saves. */
static size_t link_phase(const struct phase *phase, struct series_member *members, size_t count)
{
    struct series *series = phase->series;
    size_t kept = 1;
    for (size_t i = 1; i < count; i++) {
        struct series_member *last = &members[kept - 1];
        struct relation relation = relate(phase, last, &members[i]);
        if (relation.are_identical)
            continue;
        if (!last->stamp.is_save) {
            message_list_add(&series->notes, series->errors->arena,
                             MSG("%s was left out: it differs from %s, which is taken for the scenario.", last->path,
                                 members[count - 1].path));
            *last = members[i];
            continue;
        }
        if (!relation.succession.is_shown || relation.succession.is_reversed) {
            last->is_out_of_order = members[i].is_out_of_order = true;
            message_list_add(&series->notes, series->errors->arena,
                             MSG("Nothing shows the order of %s and %s, two saves of one phase of turn %d. "
                                 "Both are used, and findings around them are for review at most.",
                                 last->path, members[i].path, last->stamp.turn));
        }
        members[kept++] = members[i];
    }
    return kept;
}

/* Of the phase that begins at `first`. */
static size_t count_members(const struct series *series, size_t first)
{
    size_t count = 1;
    while (first + count < series->count && series->members[first + count].place == series->members[first].place)
        count++;
    return count;
}

void phase_saves_order(struct series *series)
{
    struct series_member *members = series->members;
    size_t kept = 0;
    for (size_t first = 0, count = 0; first < series->count; first += count) {
        size_t left = count = count_members(series, first);
        if (count > 1) {
            struct phase phase = {series};
            view_open(&phase.before, series, kept > 0 ? &members[kept - 1] : NULL);
            view_open(&phase.after, series, first + count < series->count ? &members[first + count] : NULL);
            sort_phase(&phase, members + first, count);
            left = link_phase(&phase, members + first, count);
            view_close(&phase.before, series);
            view_close(&phase.after, series);
        }
        memmove(members + kept, members + first, left * sizeof *members);
        kept += left;
    }
    series->count = kept;
}

/* While the enemy is to move, a player who saves again has played his own turn again. */
static bool is_enemy_to_move(const struct series *series, const struct series_member *member)
{
    return profile_side_meant(series->input.profile, series->input.side, series->errors->arena) == !member->stamp.side;
}

static bool find_whether_it_leads_to(struct series *series, const struct series_member *start,
                                     const struct series_member *member, int *answer)
{
    struct relation relation = relate(&(struct phase){series}, start, member);
    *answer = !relation.are_identical && !relation.succession.are_rivals && !relation.succession.is_reversed;
    return relation.are_read;
}

static bool leads_to(struct series *series, const struct series_member *start, const struct series_member *member)
{
    return start->stamp.is_save && !is_enemy_to_move(series, start) &&
           checkpoint_ask(series, (struct pair_question){"leads to", find_whether_it_leads_to}, start, member);
}

void phase_saves_thin(struct series *series)
{
    struct series_member *members = series->members;
    size_t kept = 0;
    for (size_t first = 0, count = 0; first < series->count; first += count) {
        count = count_members(series, first);
        size_t last = first + count - 1;
        bool is_current = last + 1 == series->count;
        size_t start = members[first].stamp.phase == 0 || is_current ? first : last;
        for (size_t i = start + 1; i <= last; i++)
            start = leads_to(series, &members[start], &members[i]) ? start : i;
        members[kept++] = members[start];
        if (is_current && start != last)
            members[kept++] = members[last];
    }
    series->count = kept;
}
