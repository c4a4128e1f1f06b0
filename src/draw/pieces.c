#include "draw/pieces.h"

#include <math.h>
#include <stdlib.h>

struct piece_entry {
    uint32_t number;
    bool is_stale;
    struct piece_entry *next_stale;
    struct piece_group *group;           /* or NULL */
    struct piece_entry *previous, *next; /* in that */
};

struct piece_group {
    struct piece_entry *first;
    size_t count;
    bool is_stale, is_restless;
    struct piece_group *next_stale, *next_restless;
};

struct update {
    struct pieces *pieces;
    const struct piece_drawing *drawing;
    const void *game;
    struct arena *scratch;
    struct piece_group *first_stale;
    struct piece_changes changes;
};

static bool pieces_agree(const struct drawn_piece *one, const struct drawn_piece *other)
{
    if (!one || !other)
        return one == other;
    for (size_t i = 0; i < DRAWN_TRAITS && (one->traits[i].name || other->traits[i].name); i++) {
        if (!text_equal(one->traits[i].name, other->traits[i].name) ||
            !text_equal(one->traits[i].value, other->traits[i].value) ||
            !message_same(one->traits[i].wording, other->traits[i].wording))
            return false;
    }
    return one->at.x == other->at.x && one->at.y == other->at.y && one->level == other->level &&
           one->row_pitch == other->row_pitch && one->side == other->side && one->body == other->body &&
           one->symbol == other->symbol && one->order == other->order && one->is_hidden == other->is_hidden &&
           one->has_facing == other->has_facing && one->facing == other->facing && one->width == other->width &&
           one->height == other->height && text_equal(one->id, other->id) && text_equal(one->name, other->name) &&
           text_equal(one->kind, other->kind) && text_equal(one->order_word, other->order_word) &&
           text_equal(one->caption, other->caption);
}

const char *drawn_text_keep(struct arena *arena, const char *text, const char *earlier)
{
    if (text_equal(text, earlier))
        return earlier;
    return text ? arena_text(arena, text) : NULL;
}

const struct message *drawn_message_keep(struct arena *arena, const struct message *message,
                                         const struct message *earlier)
{
    return message_same(message, earlier) ? earlier : message_keep(arena, message);
}

static const struct drawn_piece *keep_piece(struct arena *arena, const struct drawn_piece *piece,
                                            const struct drawn_piece *earlier)
{
    static const struct drawn_piece blank;
    struct drawn_piece *kept = piece ? arena_alloc(arena, sizeof *kept) : NULL;
    if (!kept)
        return NULL;
    earlier = earlier ? earlier : &blank;
    *kept = *piece;
    kept->id = drawn_text_keep(arena, piece->id, earlier->id);
    kept->name = drawn_text_keep(arena, piece->name, earlier->name);
    kept->kind = drawn_text_keep(arena, piece->kind, earlier->kind);
    kept->order_word = drawn_text_keep(arena, piece->order_word, earlier->order_word);
    kept->caption = drawn_text_keep(arena, piece->caption, earlier->caption);
    for (size_t i = 0; i < DRAWN_TRAITS && piece->traits[i].name; i++) {
        kept->traits[i].name = drawn_text_keep(arena, piece->traits[i].name, earlier->traits[i].name);
        kept->traits[i].value = drawn_text_keep(arena, piece->traits[i].value, earlier->traits[i].value);
        kept->traits[i].wording = drawn_message_keep(arena, piece->traits[i].wording, earlier->traits[i].wording);
    }
    return arena->failed ? NULL : kept;
}

void pieces_mark_stale(struct pieces *pieces, uint32_t number)
{
    struct piece_entry *entry = number < pieces->count ? pieces->entries[number] : NULL;
    if (!entry || entry->is_stale)
        return;
    entry->is_stale = true;
    entry->next_stale = pieces->first_stale;
    pieces->first_stale = entry;
}

void pieces_mark_all_stale(struct pieces *pieces)
{
    for (uint32_t number = 0; number < pieces->count; number++)
        pieces_mark_stale(pieces, number);
}

void pieces_extend(struct pieces *pieces, size_t count)
{
    while (pieces->count < count) {
        size_t entry_count = pieces->count;
        struct piece_entry *entry = arena_alloc(pieces->arena, sizeof *entry);
        if (!entry || !ARENA_APPEND(pieces->arena, pieces->entries, entry_count, entry) ||
            !ARENA_APPEND(pieces->arena, pieces->by_number, pieces->count, NULL))
            return;
        entry->number = (uint32_t)pieces->count - 1;
        pieces_mark_stale(pieces, entry->number);
    }
}

/* `piece` may be NULL. */
static void take(struct update *update, uint32_t number, const struct drawn_piece *piece)
{
    struct pieces *pieces = update->pieces;
    const struct drawn_piece *earlier = pieces->by_number[number];
    if (pieces_agree(piece, earlier))
        return;
    const struct drawn_piece *kept = pieces->by_number[number] = keep_piece(pieces->arena, piece, earlier);
    if (kept && (!earlier || kept->id != earlier->id))
        table_put(&pieces->by_id, pieces->arena, kept->id, pieces->entries[number]);
    ARENA_APPEND(pieces->arena, update->changes.items, update->changes.count,
                 (struct piece_change){number, kept, earlier});
}

static void mark_group_stale(struct update *update, struct piece_group *group)
{
    if (group->is_stale)
        return;
    group->is_stale = true;
    group->next_stale = update->first_stale;
    update->first_stale = group;
}

static void leave_group(struct update *update, struct piece_entry *entry)
{
    struct piece_group *group = entry->group;
    if (!group)
        return;
    *(entry->previous ? &entry->previous->next : &group->first) = entry->next;
    if (entry->next)
        entry->next->previous = entry->previous;
    entry->group = NULL;
    group->count--;
    mark_group_stale(update, group);
}

static void join_group(struct update *update, struct piece_entry *entry, const struct drawn_piece *piece)
{
    struct pieces *pieces = update->pieces;
    struct piece_group *group = table_obtain_number(&pieces->groups, pieces->arena, piece->group, sizeof *group);
    if (!group)
        return;
    *entry = (struct piece_entry){entry->number, .group = group, .next = group->first};
    if (entry->next)
        entry->next->previous = entry;
    group->first = entry;
    group->count++;
    mark_group_stale(update, group);
    if (piece->is_restless && !group->is_restless) {
        group->is_restless = true;
        group->next_restless = pieces->first_restless;
        pieces->first_restless = group;
    }
}

static bool draw_alone(const struct update *update, uint32_t number, struct drawn_piece *piece)
{
    bool is_seen = update->drawing->draw(update->game, number, piece, update->scratch);
    piece->alone = (struct drawn_room){piece->at, piece->width, piece->height};
    return is_seen;
}

static void redraw(struct update *update, struct piece_entry *entry)
{
    struct drawn_piece piece = {0};
    bool is_seen = draw_alone(update, entry->number, &piece);
    entry->is_stale = false;
    leave_group(update, entry);
    if (is_seen && piece.group > 0)
        join_group(update, entry, &piece);
    else if (!update->scratch->failed)
        take(update, entry->number, is_seen ? &piece : NULL);
}

static int compare_numbers(const void *left, const void *right)
{
    uint32_t one = *(const uint32_t *)left;
    uint32_t other = *(const uint32_t *)right;
    return (one > other) - (one < other);
}

static void rearrange(struct update *update, struct piece_group *group)
{
    uint32_t *numbers = arena_array(update->scratch, group->count, sizeof *numbers);
    struct drawn_piece *members = arena_array(update->scratch, group->count, sizeof *members);
    size_t count = 0;
    group->is_stale = false;
    if (!numbers || !members || group->count == 0)
        return;
    for (const struct piece_entry *entry = group->first; entry; entry = entry->next)
        numbers[count++] = entry->number;
    qsort(numbers, count, sizeof *numbers, compare_numbers);
    for (size_t i = 0; i < count; i++)
        draw_alone(update, numbers[i], &members[i]);
    update->drawing->arrange(update->game, members, count);
    for (size_t i = 0; i < count && !update->scratch->failed; i++)
        take(update, numbers[i], &members[i]);
}

static int compare_changes(const void *left, const void *right)
{
    return compare_numbers(&((const struct piece_change *)left)->number, &((const struct piece_change *)right)->number);
}

struct piece_changes pieces_update(struct pieces *pieces, const struct piece_drawing *drawing, const void *game,
                                   struct arena *scratch)
{
    struct update update = {pieces, drawing, game, scratch};
    for (struct piece_group *group = pieces->first_restless; group && pieces->first_stale; group = group->next_restless)
        mark_group_stale(&update, group);
    while (pieces->first_stale) {
        struct piece_entry *entry = pieces->first_stale;
        pieces->first_stale = entry->next_stale;
        redraw(&update, entry);
    }
    for (struct piece_group *group = update.first_stale; group; group = group->next_stale)
        rearrange(&update, group);
    if (update.changes.count > 1)
        qsort(update.changes.items, update.changes.count, sizeof *update.changes.items, compare_changes);
    return update.changes;
}

const struct drawn_piece *pieces_find(const struct pieces *pieces, const char *id)
{
    const struct piece_entry *entry = table_find(&pieces->by_id, id);
    const struct drawn_piece *piece = entry ? pieces->by_number[entry->number] : NULL;
    return piece && text_same(piece->id, id) ? piece : NULL;
}

/* One point may have been worked out in two ways, so it is rounded. */
uint64_t drawn_piece_row_key(const struct drawn_piece *piece)
{
    const double fineness = 1000 / piece->row_pitch;
    return (uint64_t)llround(piece->at.x * fineness) * 0x9E3779B97F4A7C15U + (uint64_t)llround(piece->at.y * fineness);
}

struct drawn_piece pieces_lined_up(const struct pieces *pieces, const struct drawn_piece *piece)
{
    struct drawn_piece copy = *piece;
    if (piece->row_pitch == 0)
        return copy;
    uint64_t key = drawn_piece_row_key(piece);
    size_t place = 0;
    size_t count = 0;
    for (size_t number = 0; number < pieces->count; number++) {
        const struct drawn_piece *other = pieces->by_number[number];
        place = other == piece ? count : place;
        count += other && other->row_pitch != 0 && drawn_piece_row_key(other) == key;
    }
    drawn_piece_line_up(&copy, place, count);
    return copy;
}
