#include "record/game_source.h"

#include "record/grammar.h"

bool game_extends(const struct grammar *game, struct found_game other)
{
    return game && game->extended && other.grammar && !other.path &&
           text_index(game->extended, other.grammar->game) >= 0;
}

static struct found_game find_widened(struct game_source *source, struct game_request request, struct errors *errors)
{
    const struct widened_source *widened = (const struct widened_source *)source;
    struct found_game found = game_find(widened->plain, request, errors);
    return game_extends(widened->game.grammar, found) ? widened->game : found;
}

struct widened_source game_source_widened(struct game_source *plain, struct found_game game)
{
    return (struct widened_source){{find_widened}, plain, game};
}
