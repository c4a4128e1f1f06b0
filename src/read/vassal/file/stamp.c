#include "read/vassal/file/stamp.h"

#include "base/io/zip_entry.h"
#include "base/text/text.h"
#include "read/vassal/file/playback.h"

#include <string.h>

bool vassal_is_game(struct files *files, const char *path, struct arena *arena)
{
    return text_ends_with_any(path, WORDS(".vlog", ".vsav")) || zip_entry_exists(files, path, saved_game_entry, arena);
}

/* Positions are sums of these, for a save lists its pieces in another order than that in which they came. */
struct share {
    uint64_t place, look, whole; /* each is the one before and more: its traits, and then its id */
};

static struct share share_of(const struct piece *piece)
{
    if (!piece->place.map || piece->is_gone)
        return (struct share){0};
    struct share share = {hash_on(hash_piece_place(piece->place), piece->name)};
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

static void count_again(struct stamper *stamper, struct game_state *state, const struct piece *piece)
{
    struct share *counted = table_obtain_number(&stamper->shares, &state->arena, (uintptr_t)piece, sizeof *counted);
    if (!counted) {
        stamper->arena->failed = true;
        return;
    }
    struct share share = share_of(piece);
    stamper->pieces += share.whole - counted->whole;
    stamper->places += share.place - counted->place;
    *counted = share;
}

static struct outline outline_of(const struct game_state *state, struct arena *arena)
{
    struct outline outline = {.sum = state->values_hash};
    const char *first = NULL;
    hash_list_add(&outline.parts, arena, state->values_hash);
    for (size_t i = 0; i < state->pieces.count; i++) {
        const struct piece *piece = state->pieces.items[i];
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
static void stamp_effects(struct step_stamp *stamp, const struct step *step)
{
    for (size_t i = 0; i < step->effect_count; i++) {
        struct effect effect = step->effects[i];
        struct effect mirror = step->effects[step->effect_count - 1 - i];
        stamp->effects = hash_mix(hash_mix(hash_mix(stamp->effects, effect.subject), effect.before), effect.after);
        stamp->inverse = hash_mix(hash_mix(hash_mix(stamp->inverse, mirror.subject), mirror.after), mirror.before);
        stamp->subjects |= UINT64_C(1) << effect.subject % 64;
        stamp->content = CONTENT_EFFECTS;
    }
    stamp->has_several_effects = step->effect_count > 1;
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

struct stamper stamper_begin(struct vassal_stamp *stamp, struct save_metadata metadata, struct arena *arena)
{
    *stamp = (struct vassal_stamp){.saved = metadata.saved, .marks_undo = engine_marks_undo(metadata.engine_version)};
    return (struct stamper){stamp, arena};
}

void stamper_take(struct stamper *stamper, struct game_state *state)
{
    struct vassal_stamp *stamp = stamper->stamp;
    for (size_t i = 0; i < state->touched.count; i++)
        count_again(stamper, state, state->touched.items[i]);
    game_state_settle(state);
    size_t number = (size_t)state->step.number;
    struct step_stamp *steps =
        stamper->arena->failed ? NULL : arena_grow(stamper->arena, stamp->steps, number, sizeof *steps);
    if (!steps)
        return;
    stamp->steps = steps;
    stamp->step_count = number;
    steps[number] = (struct step_stamp){stamper->pieces + state->values_hash, stamper->places,
                                        .has_undo_command = state->step.has_undo_command};
    stamp_chat(&steps[number], &state->step);
    stamp_effects(&steps[number], &state->step);
    stamp->marks_undo |= state->step.has_undo_command;
    if (number == 0)
        stamp->start = outline_of(state, stamper->arena);
    if (number == 0 || steps[number].position != steps[number - 1].position)
        hash_list_add(&stamp->positions, stamper->arena, steps[number].position);
}

bool vassal_read_stamp(struct files *files, const char *path, struct vassal_stamp *stamp, struct errors *errors)
{
    struct game_state state;
    bool is_read = playback_open(files, &state, path, errors);
    struct stamper stamper = stamper_begin(stamp, save_metadata_read(files, path, &state.arena), errors->arena);
    for (bool has_step = is_read; has_step; has_step = playback_advance(&state))
        stamper_take(&stamper, &state);
    if (is_read)
        stamp->end = outline_of(&state, errors->arena);
    errors->arena->failed |= state.arena.failed || state.scratch.failed;
    playback_close(&state);
    return is_read && !errors->arena->failed;
}
