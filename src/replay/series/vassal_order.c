#include "replay/series/vassal_order.h"

#include "read/vassal/file/timeline.h"
#include "replay/series/vassal_chains.h"

#include <stdlib.h>

static void sort_by_date(struct stamped_file *files, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (files[i].stamp.saved == 0)
            return;
    }
    for (size_t i = 1; i < count; i++) {
        struct stamped_file file = files[i];
        size_t place = i;
        for (; place > 0 && files[place - 1].stamp.saved > file.stamp.saved; place--)
            files[place] = files[place - 1];
        files[place] = file;
    }
}

/* Where a game comes back to a position, only this order tells new play from a copy. */
static bool are_in_order(const struct stamped_file *files, size_t count, struct arena *scratch)
{
    struct hash_list played = {0};
    for (size_t i = 0; i < count; i++) {
        struct hash_list positions = files[i].stamp.positions;
        size_t overlap = hash_list_overlap(played, positions, scratch);
        if (i == 0 || overlap > 0)
            hash_list_append(&played, scratch, positions, overlap);
        else if (files[i].stamp.step_count > 0 || hash_list_find_start(played, positions, scratch).length == 0)
            return false;
    }
    return true;
}

/* Whether the later chain starts at a position that the earlier has come to. For a save, the places will do. */
static bool starts_within(struct link_list earlier, struct link_list later)
{
    const struct vassal_stamp *first = &later.items[0]->file.stamp;
    bool is_save = later.count == 1 && first->step_count == 0;
    const struct step_stamp *origin = earlier.items[0]->file.stamp.steps;
    if (is_save ? first->steps->places == origin->places : first->steps->position == origin->position)
        return false;
    for (size_t i = 0; i < earlier.count; i++) {
        const struct vassal_stamp *stamp = &earlier.items[i]->file.stamp;
        for (const struct step_stamp *step = stamp->steps; step <= stamp->steps + stamp->step_count; step++) {
            if (is_save ? step->places == first->steps->places : step->position == first->steps->position)
                return true;
        }
    }
    return false;
}

/* How little the start of the later chain differs from the start or end of any file of the earlier. */
static size_t measure_gap(struct link_list earlier, struct link_list later)
{
    struct hash_list start = later.items[0]->file.stamp.start.parts;
    size_t least = hash_list_distance(earlier.items[0]->file.stamp.start.parts, start);
    for (size_t i = 0; i < earlier.count; i++) {
        size_t gap = hash_list_distance(earlier.items[i]->file.stamp.end.parts, start);
        least = gap < least ? gap : least;
    }
    return least;
}

static size_t count_logs(struct link_list chain)
{
    size_t count = 0;
    for (size_t i = 0; i < chain.count; i++)
        count += chain.items[i]->weight;
    return count;
}

/* The later of two chains is blamed for the break, so in doubt that is the shorter. */
static bool comes_before(struct link_list one, struct link_list other)
{
    bool leads_to_other = starts_within(one, other);
    if (leads_to_other != starts_within(other, one))
        return leads_to_other;
    int64_t dates[] = {one.items[0]->file.stamp.saved, other.items[0]->file.stamp.saved};
    if (dates[0] > 0 && dates[1] > 0 && dates[0] != dates[1])
        return dates[0] < dates[1];
    size_t gaps[] = {measure_gap(one, other), measure_gap(other, one)};
    if (gaps[0] != gaps[1])
        return gaps[0] < gaps[1];
    size_t lengths[] = {count_logs(one), count_logs(other)};
    return lengths[0] != lengths[1] ? lengths[0] > lengths[1] : one.items[0] < other.items[0];
}

/* The files in their new order, and the positions that the reader will have come through. */
struct arrangement {
    struct stamped_file *files;
    size_t count;
    struct hash_list played;
    struct arena *scratch;
};

static size_t overlap_with(const struct arrangement *arrangement, const struct link *link)
{
    return hash_list_overlap(arrangement->played, link->file.stamp.positions, arrangement->scratch);
}

static void play(struct arrangement *arrangement, struct link *link)
{
    hash_list_append(&arrangement->played, arrangement->scratch, link->file.stamp.positions,
                     overlap_with(arrangement, link));
    arrangement->files[arrangement->count++] = link->file;
    link->is_chained = true;
}

static int compare_repeated(const void *left_item, const void *right_item)
{
    const struct link *left = *(const struct link *const *)left_item;
    const struct link *right = *(const struct link *const *)right_item;
    size_t ends[] = {left->offset + left->file.stamp.positions.count,
                     right->offset + right->file.stamp.positions.count};
    if (ends[0] != ends[1])
        return ends[0] < ends[1] ? -1 : 1;
    if (left->offset != right->offset)
        return left->offset < right->offset ? -1 : 1;
    return (left > right) - (left < right);
}

/* The logs that a longer one repeats are played first as far as they join, so that a finding names the file in which
 * its step was first sent, and so that it is known where one player handed over to the other. */
static void play_with_repeated(struct arrangement *arrangement, struct link *host)
{
    struct link_list guests = host->guests;
    const struct vassal_stamp *whole = &host->file.stamp;
    size_t reached = overlap_with(arrangement, host);
    if (guests.count > 1)
        qsort(guests.items, guests.count, sizeof(struct link *), compare_repeated);
    for (size_t i = 0; i < guests.count; i++) {
        struct link *guest = guests.items[i];
        const struct vassal_stamp *stamp = &guest->file.stamp;
        size_t end = guest->offset + stamp->positions.count;
        bool is_copy = stamp->positions.count == whole->positions.count && stamp->step_count == whole->step_count;
        if (!guest->is_chained && !is_copy && guest->offset < (reached > 0 ? reached : 1) && end >= reached &&
            overlap_with(arrangement, guest) == reached - guest->offset) {
            play(arrangement, guest);
            reached = end;
        }
    }
    play(arrangement, host);
    for (size_t i = 0; i < guests.count; i++) {
        struct link *guest = guests.items[i];
        size_t overlap = overlap_with(arrangement, guest);
        if (!guest->is_chained && (overlap == 0 || overlap == guest->file.stamp.positions.count))
            arrangement->files[arrangement->count++] = guest->file;
    }
}

/* Puts each file after one from which it goes on, and one that another repeats beside that. Between runs of files
 * that do not join, the times of saving decide, then the likeness of their positions, and then the given order.
 * Returns their new number: a repeated file is left out if the reader would take it for new play.
 * A failure shows in the scratch arena. */
static size_t order_files(struct stamped_file *files, size_t count, struct arena *scratch)
{
    sort_by_date(files, count);
    if (are_in_order(files, count, scratch))
        return count;
    struct link *links = arena_array(scratch, count, sizeof *links);
    struct link_list *chains = arena_array(scratch, count, sizeof *chains);
    if (!links || !chains)
        return count;
    for (size_t i = 0; i < count; i++)
        links[i].file = files[i];
    links_relate(links, count, scratch);
    size_t chain_count = 0;
    for (struct link_list chain; (chain = links_take_chain(links, count, scratch)).count > 0;) {
        size_t place = chain_count++;
        for (; place > 0 && comes_before(chain, chains[place - 1]); place--)
            chains[place] = chains[place - 1];
        chains[place] = chain;
    }
    struct arrangement arrangement = {files, .scratch = scratch};
    for (size_t i = 0; i < chain_count; i++) {
        for (size_t j = 0; j < chains[i].count; j++)
            play_with_repeated(&arrangement, chains[i].items[j]);
    }
    return arrangement.count;
}

static struct timeline *plan_timeline(const struct stamped_file *files, size_t count, struct arena *arena)
{
    struct timeline *timeline = count > 1 ? arena_alloc(arena, sizeof *timeline) : NULL;
    for (size_t i = 0; timeline && i < count; i++)
        timeline_add(timeline, files[i].path, &files[i].stamp, arena);
    return timeline;
}

struct timeline *vassal_logs_arrange(struct files *files, struct word_list *paths, const char *last,
                                     struct errors *errors)
{
    struct arena scratch = {0};
    struct stamped_file *stamped = arena_array(&scratch, paths->count, sizeof *stamped);
    size_t count = 0;
    for (size_t i = 0; stamped && i < paths->count; i++) {
        stamped[count].path = paths->words[i];
        /* The replay meets the errors in a file that it plays, and must know what they have cost. */
        struct errors own = {&scratch};
        if (vassal_read_stamp(files, paths->words[i], &stamped[count].stamp, &own))
            count++;
        else
            errors_copy(errors, &own);
    }
    count = stamped && !scratch.failed ? order_files(stamped, count, &scratch) : 0;
    while (last && count > 0 && !files_are_same(files, stamped[count - 1].path, last))
        count--;
    paths->count = count;
    for (size_t i = 0; i < count; i++)
        paths->words[i] = stamped[i].path;
    struct timeline *timeline = plan_timeline(stamped, count, errors->arena);
    arena_free_scratch(&scratch, errors->arena);
    return timeline;
}
