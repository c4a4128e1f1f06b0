#include "replay/series/vassal_chains.h"

#include <stdlib.h>

static void link_list_add(struct link_list *list, struct link *link, struct arena *arena)
{
    ARENA_APPEND(arena, list->items, list->count, link);
}

static struct hash_list positions_of(const struct link *link)
{
    return link->file.stamp.positions;
}

static uint64_t end_of(const struct link *link)
{
    return positions_of(link).items[positions_of(link).count - 1];
}

static void index_link(struct table *index, uint64_t key, struct link *link, struct arena *arena)
{
    struct link_list *list = table_obtain_number(index, arena, key, sizeof *list);
    if (list)
        link_list_add(list, link, arena);
}

static int compare_links(const void *left_item, const void *right_item)
{
    const struct link *const *left = left_item;
    const struct link *const *right = right_item;
    return (*left > *right) - (*left < *right);
}

/* The other files that start at one of its positions, each once. */
static struct link_list find_starters(const struct link *link, const struct table *by_start, struct arena *arena)
{
    struct link_list found = {0};
    struct table seen = {0};
    for (size_t i = 0; i < positions_of(link).count; i++) {
        uint64_t position = positions_of(link).items[i];
        struct link_list *list = table_find_number(by_start, position);
        if (!list || table_find_number(&seen, position) || !table_put_number(&seen, arena, position, list))
            continue;
        for (size_t j = 0; j < list->count; j++) {
            if (list->items[j] != link)
                link_list_add(&found, list->items[j], arena);
        }
    }
    if (found.count > 1)
        qsort(found.items, found.count, sizeof(struct link *), compare_links);
    return found;
}

static bool is_fuller(const struct link *one, const struct link *other)
{
    if (positions_of(one).count != positions_of(other).count)
        return positions_of(one).count > positions_of(other).count;
    size_t steps = one->file.stamp.step_count;
    return steps != other->file.stamp.step_count ? steps > other->file.stamp.step_count : one < other;
}

/* False unless the host repeats the guest. A single position belongs between two files, if it can stand there. */
static bool find_offset(const struct link *host, const struct link *guest, size_t *offset, struct arena *arena)
{
    if (!is_fuller(host, guest))
        return false;
    if (positions_of(guest).count == 1 && end_of(guest) == end_of(host)) {
        *offset = positions_of(host).count - 1;
        return true;
    }
    struct repetition found = hash_list_find_start(positions_of(host), positions_of(guest), arena);
    *offset = found.place;
    return found.length == positions_of(guest).count;
}

static bool lies_inside(const struct link *guest)
{
    return guest->offset > 0 && guest->offset + positions_of(guest).count < positions_of(guest->host).count;
}

static void find_guests(struct link *host, struct link_list starters, struct arena *arena)
{
    for (size_t i = 0, offset = 0; i < starters.count; i++) {
        struct link *guest = starters.items[i];
        if (guest->is_repeated && (!guest->host || lies_inside(guest)) && find_offset(host, guest, &offset, arena)) {
            guest->host = host;
            guest->offset = offset;
        }
    }
}

static void find_sequels(struct link *link, struct link_list starters, const struct table *by_outline,
                         struct arena *arena)
{
    for (size_t i = 0; i < starters.count; i++) {
        struct link *next = starters.items[i];
        bool goes_on = link->is_repeated || next->is_repeated
                           ? positions_of(next).items[0] == end_of(link) && positions_of(next).count > 1
                           : hash_list_overlap(positions_of(link), positions_of(next), arena) > 0;
        if (goes_on)
            link_list_add(&link->sequels, next, arena);
    }
    link->exact_sequels = link->sequels.count;
    const struct link_list *alike = table_find_number(by_outline, link->file.stamp.end.sum);
    for (size_t i = 0; alike && i < alike->count; i++) {
        struct link *next = alike->items[i];
        bool is_older = next->file.stamp.saved > 0 && next->file.stamp.saved < link->file.stamp.saved;
        if (next != link && !next->is_repeated && !is_older && positions_of(next).items[0] != end_of(link))
            link_list_add(&link->sequels, next, arena);
    }
}

void links_relate(struct link *links, size_t count, struct arena *arena)
{
    struct table by_start = {0};
    struct table by_outline = {0};
    struct link_list *starters = arena_array(arena, count, sizeof *starters);
    for (size_t i = 0; i < count; i++) {
        index_link(&by_start, positions_of(&links[i]).items[0], &links[i], arena);
        index_link(&by_outline, links[i].file.stamp.start.sum, &links[i], arena);
    }
    if (!starters)
        return;
    for (size_t i = 0; i < count; i++) {
        starters[i] = find_starters(&links[i], &by_start, arena);
        for (size_t j = 0, offset = 0; j < starters[i].count; j++) {
            struct link *guest = starters[i].items[j];
            guest->is_repeated = guest->is_repeated || find_offset(&links[i], guest, &offset, arena);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (!links[i].is_repeated)
            find_guests(&links[i], starters[i], arena);
        if (!links[i].is_repeated || positions_of(&links[i]).count > 1)
            find_sequels(&links[i], starters[i], &by_outline, arena);
    }
    for (size_t i = 0; i < count; i++) {
        struct link *host = links[i].host;
        size_t length = positions_of(&links[i]).count;
        links[i].weight += !links[i].is_repeated;
        if (host) {
            link_list_add(&host->guests, &links[i], arena);
            host->weight += length > 1 && length < positions_of(host).count;
        }
    }
}

/* How good a chain is: the more weight, and then the fewer weak joints. */
struct merit {
    size_t weight, weak_joints;
};

struct joint {
    struct link *link;
    struct merit merit; /* of the chain up to it */
    size_t tried;       /* of its sequels */
};

struct search {
    struct joint *joints;
    struct link_list best;
    struct merit best_merit;
    size_t weight_left;
    size_t dead_ends;
};

/* Only a game that keeps coming back to the same positions has many chains. Then the best so far will do. */
static bool is_over(const struct search *search)
{
    enum { MOST_DEAD_ENDS = 10000 };
    return search->dead_ends >= MOST_DEAD_ENDS ||
           (search->best_merit.weight == search->weight_left && search->best_merit.weak_joints == 0);
}

static void weigh_chain(struct search *search, size_t length)
{
    struct merit merit = search->joints[length - 1].merit;
    struct merit best = search->best_merit;
    if (merit.weight < best.weight || (merit.weight == best.weight && merit.weak_joints >= best.weak_joints))
        return;
    search->best_merit = merit;
    search->best.count = length;
    for (size_t i = 0; i < length; i++)
        search->best.items[i] = search->joints[i].link;
}

static void search_from(struct search *search, struct link *first)
{
    size_t length = 0;
    bool has_grown = true;
    search->joints[length++] = (struct joint){first, {first->weight, 0}};
    first->is_chained = true;
    while (length > 0) {
        struct joint *last = &search->joints[length - 1];
        if (last->tried == last->link->sequels.count || is_over(search)) {
            weigh_chain(search, length--);
            last->link->is_chained = false;
            search->dead_ends += has_grown;
            has_grown = false;
            continue;
        }
        struct link *next = last->link->sequels.items[last->tried++];
        bool is_weak = next->is_repeated || last->tried > last->link->exact_sequels;
        if (next->is_chained)
            continue;
        search->joints[length++] =
            (struct joint){next, {last->merit.weight + next->weight, last->merit.weak_joints + is_weak}};
        next->is_chained = has_grown = true;
    }
}

static bool is_left(const struct link *link)
{
    return !link->is_chained && !link->is_repeated;
}

struct link_list links_take_chain(struct link *links, size_t count, struct arena *arena)
{
    struct arena scratch = {0};
    struct search search = {arena_array(&scratch, count, sizeof *search.joints),
                            {arena_array(&scratch, count, sizeof(struct link *))}};
    bool *is_led_to = arena_array(&scratch, count, sizeof *is_led_to);
    bool is_ready = search.joints && search.best.items && is_led_to;
    for (size_t i = 0; is_ready && i < count; i++) {
        search.weight_left += is_left(&links[i]) ? links[i].weight : 0;
        for (size_t j = 0; is_left(&links[i]) && j < links[i].sequels.count; j++)
            is_led_to[links[i].sequels.items[j] - links] = true;
    }
    /* Mostly the chain begins with a file that none leads to, but a game may come back to its first position. */
    for (size_t i = 0; is_ready && i < 2 * count && !is_over(&search); i++) {
        if (is_left(&links[i % count]) && is_led_to[i % count] == (i >= count))
            search_from(&search, &links[i % count]);
    }
    struct link_list chain = {0};
    for (size_t i = 0; i < search.best.count; i++) {
        search.best.items[i]->is_chained = true;
        link_list_add(&chain, search.best.items[i], arena);
    }
    arena_free_scratch(&scratch, arena);
    return chain;
}
