#include "read/vassal/file/stamp.h"

#include "base/io/zip_entry.h"

#include <string.h>

bool vassal_is_game(const char *path, struct arena *arena)
{
    return text_ends_with_any(path, (const char *const[]){".vlog", ".vsav", NULL}) ||
           zip_entry_exists(path, saved_game_entry, arena);
}

/* Positions are sums of these, for a save lists its pieces in another order than that in which they came. */
struct share {
    uint64_t place, look, whole; /* each is the one before and more: its traits, and then its id */
};

static struct share share_of(const struct piece *piece)
{
    if (!piece->place.map || piece->is_gone)
        return (struct share){0};
    struct share share = {hash_on(hash_whereabouts(piece->place), piece->name)};
    share.look = share.place;
    /* The basic piece's own state may be stale. */
    for (size_t i = 0; i < piece->traits.count; i++) {
        const struct trait *trait = &piece->traits.items[i];
        if (trait->kind != TRAIT_OTHER && trait->kind != TRAIT_BASIC)
            share.look = hash_on(share.look, trait->state);
    }
    share.whole = hash_on(share.look, piece->id);
    return share;
}

static void count_again(struct stamper *stamper, struct game_state *table, const struct piece *piece)
{
    struct share *counted = table_find_number(&stamper->shares, (uintptr_t)piece);
    if (!counted && (!(counted = arena_alloc(&table->arena, sizeof *counted)) ||
                     !table_put_number(&stamper->shares, &table->arena, (uintptr_t)piece, counted))) {
        stamper->arena->failed = true;
        return;
    }
    struct share share = share_of(piece);
    stamper->pieces += share.whole - counted->whole;
    stamper->places += share.place - counted->place;
    *counted = share;
}

static struct outline outline_of(const struct game_state *table, struct arena *arena)
{
    struct outline outline = {.sum = table->values_hash};
    const char *first = NULL;
    hash_list_add(&outline.parts, arena, table->values_hash);
    for (size_t i = 0; i < table->pieces.count; i++) {
        const struct piece *piece = table->pieces.items[i];
        uint64_t look = share_of(piece).look;
        if (!look)
            continue;
        hash_list_add(&outline.parts, arena, look);
        outline.sum += look;
        first = !first || strcmp(piece->id, first) < 0 ? piece->id : first;
    }
    hash_list_sort(outline.parts);
    outline.first_id = first ? text_hash(first) : 0;
    return outline;
}

static void stamp_chat(struct step_stamp *stamp, const struct step *step)
{
    for (size_t i = 0; i < step->chat_count; i++) {
        const struct chat_line *line = &step->chat[i];
        /* In another language, an undo's line does not show what it takes back. */
        bool is_report = line->is_report && (line->is_undo || !step->has_undo_command);
        stamp->content = is_report || stamp->content == CONTENT_REPORT ? CONTENT_REPORT : CONTENT_TALK;
        stamp->has_undo_report |= line->is_undo;
        stamp->chat = hash_on(stamp->chat, line->text);
    }
}

/* An undo has the inverse of each command, in the opposite order. */
static void stamp_deeds(struct step_stamp *stamp, const struct step *step)
{
    for (size_t i = 0; i < step->deed_count; i++) {
        struct deed deed = step->deeds[i];
        struct deed mirror = step->deeds[step->deed_count - 1 - i];
        stamp->deeds = hash_mix(hash_mix(hash_mix(stamp->deeds, deed.subject), deed.before), deed.after);
        stamp->inverse = hash_mix(hash_mix(hash_mix(stamp->inverse, mirror.subject), mirror.after), mirror.before);
        stamp->subjects |= UINT64_C(1) << deed.subject % 64;
        stamp->content = CONTENT_DEEDS;
    }
    stamp->has_several_deeds = step->deed_count > 1;
}

/* `version` may be NULL. */
static bool engine_marks_undo(const char *version)
{
    static const int64_t first[] = {3, 6, 7};
    for (size_t i = 0; version && i < COUNT_OF(first); i++) {
        int64_t part = 0;
        if (!text_scan_digits(&version, &part) || part != first[i])
            return part > first[i];
        version += *version == '.';
    }
    return version != NULL;
}

struct stamper stamper_begin(struct vassal_stamp *stamp, struct provenance provenance, struct arena *arena)
{
    *stamp =
        (struct vassal_stamp){.saved = provenance.saved, .marks_undo = engine_marks_undo(provenance.engine_version)};
    return (struct stamper){stamp, arena};
}

void stamper_take(struct stamper *stamper, struct game_state *table)
{
    struct vassal_stamp *stamp = stamper->stamp;
    for (size_t i = 0; i < table->touched.count; i++)
        count_again(stamper, table, table->touched.items[i]);
    game_state_settle(table);
    size_t number = (size_t)table->step.number;
    struct step_stamp *steps =
        stamper->arena->failed ? NULL : arena_grow(stamper->arena, stamp->steps, number, sizeof *steps);
    if (!steps)
        return;
    stamp->steps = steps;
    stamp->step_count = number;
    steps[number] = (struct step_stamp){stamper->pieces + table->values_hash, stamper->places,
                                        .has_undo_command = table->step.has_undo_command};
    stamp_chat(&steps[number], &table->step);
    stamp_deeds(&steps[number], &table->step);
    stamp->marks_undo |= table->step.has_undo_command;
    if (number == 0)
        stamp->start = outline_of(table, stamper->arena);
    if (number == 0 || steps[number].position != steps[number - 1].position)
        hash_list_add(&stamp->positions, stamper->arena, steps[number].position);
}

void stamper_end(struct stamper *stamper, const struct game_state *table)
{
    stamper->stamp->end = outline_of(table, stamper->arena);
}

bool vassal_read_stamp(const char *path, struct vassal_stamp *stamp, struct errors *errors)
{
    struct game_state table;
    bool is_read = game_state_open(&table, path, errors);
    struct stamper stamper = stamper_begin(stamp, provenance_of(path, &table.arena), errors->arena);
    for (bool has_step = is_read; has_step; has_step = game_state_advance(&table))
        stamper_take(&stamper, &table);
    if (is_read)
        stamper_end(&stamper, &table);
    errors->arena->failed |= table.arena.failed || table.scratch.failed;
    game_state_close(&table);
    return is_read && !errors->arena->failed;
}
