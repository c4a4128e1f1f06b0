#include "read/vassal/file/game_state.h"

#include "base/limits.h"

#include <string.h>

uint64_t hash_piece_place(struct piece_place place)
{
    return place.map ? hash_on(hash_mix((uint32_t)place.point.x, (uint32_t)place.point.y), place.map) : 0;
}

bool are_same_place(struct piece_place one, struct piece_place other)
{
    if (!one.map || !other.map)
        return one.map == other.map;
    return one.point.x == other.point.x && one.point.y == other.point.y && strcmp(one.map, other.map) == 0;
}

void game_state_note_effect(struct game_state *state, const char *subject, uint64_t before, uint64_t after)
{
    struct step *step = &state->step;
    if (step->number > 0 && before != after)
        ARENA_APPEND(&state->scratch, step->effects, step->effect_count,
                     (struct effect){hash_on(0, subject), before, after});
}

void game_state_note_password(struct game_state *state, const char *password)
{
    if (*password && strcmp(password, "null") != 0 && state->passwords.count < LIMIT_UNITS)
        word_set_add(&state->passwords, &state->arena, password);
}

void game_state_touch(struct game_state *state, struct piece *piece)
{
    if (piece->kind != PIECE_SINGLE || piece->is_touched)
        return;
    /* The list has the room of `pieces`, and so need not grow again after each step. */
    piece->is_touched = true;
    state->touched.items[state->touched.count++] = piece;
}

void game_state_settle(struct game_state *state)
{
    while (state->touched.count > 0)
        state->touched.items[--state->touched.count]->is_touched = false;
}

const char *game_state_boards(const struct game_state *state, const char *map)
{
    for (size_t i = state->choice_count; i-- > 0;) {
        if (strcmp(state->choices[i].map, map) == 0)
            return state->choices[i].boards;
    }
    return NULL;
}
