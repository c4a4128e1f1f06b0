#include "games/game.h"

static const struct game_kind *const kinds[] = {&hex_game, &skirmish_game, &flank_game, &trench_game, &campaign_game};

const struct game_kind *game_kind_at(size_t index)
{
    return index < COUNT_OF(kinds) ? kinds[index] : NULL;
}

const struct grammar *game_grammar_at(size_t index)
{
    return index < COUNT_OF(kinds) ? kinds[index]->grammar : NULL;
}

const struct vocabulary *game_vocabulary_at(size_t index)
{
    return index < COUNT_OF(kinds) ? kinds[index]->vocabulary : NULL;
}

const struct game_kind *game_kind_of(const struct grammar *grammar)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i]->grammar == grammar)
            return kinds[i];
    }
    return kinds[0];
}
