#include "support/simulation/simulated_play.h"

enum { STRONG_BATTALION = 300, STRONG_SQUADRON = 50 };

bool slips(struct simulation *game, int rarity)
{
    return game->has_slips && one_in(&game->dice, rarity);
}

bool is_night(const struct simulation *game)
{
    return game->turn >= game->nightfall;
}

bool is_cover(const struct simulation *game, struct hex hex)
{
    static const char *const covers[] = {"building", "chateau", "village", "orchard", "forest", NULL};
    return text_index(covers, terrain_at(game, hex)) >= 0;
}

int hex_side_toward(struct hex from, struct hex to)
{
    int side = HEX_SIDES - 1;
    while (side >= 0 && hex_distance(hex_neighbour(from, side), to) > 0)
        side--;
    return side;
}

bool is_in(const struct token *token, struct hex hex)
{
    return token->presence == PRESENT && token->hex.q == hex.q && token->hex.r == hex.r;
}

bool has_in_front(const struct token *token, struct hex hex)
{
    int side = hex_distance(token->hex, hex) == 1 ? hex_side_toward(token->hex, hex) : -1;
    return side == token->facing || side == (token->facing + 1) % HEX_SIDES;
}

bool is_free(const struct token *token, int side)
{
    return token->presence == PRESENT && token->side == side && !token->is_cast;
}

bool can_act(const struct token *token, int side)
{
    return is_free(token, side) && !(token->flags & (FLAG_FIXED | FLAG_ROUTED));
}

bool is_fit_to_attack(const struct simulation *game, const struct token *token)
{
    return can_act(token, game->side) && !(token->flags & FLAG_DISORDERED) &&
           token->strength >= (token->troop == HORSE ? STRONG_SQUADRON : STRONG_BATTALION) &&
           (token->troop == HORSE || is_battalion(token));
}

bool is_open_to(const struct simulation *game, int side, struct hex hex)
{
    for (size_t i = 0; i < game->stage_count; i++) {
        if (hex_distance(game->stages[i], hex) <= STAGE_RADIUS)
            return false;
    }
    for (struct token *other = game->tokens; other < game->tokens + game->count; other++) {
        if (other->side != side && is_in(other, hex))
            return false;
    }
    return is_land(game, hex);
}

struct token *nearest_enemy(struct simulation *game, const struct token *token)
{
    struct token *nearest = NULL;
    int least = INT32_MAX;
    for (struct token *other = game->tokens; other < game->tokens + game->count; other++) {
        int distance = is_free(other, !token->side) && is_fighter(other) ? hex_distance(token->hex, other->hex) : least;
        nearest = distance < least ? other : nearest;
        least = distance < least ? distance : least;
    }
    return nearest;
}

int side_toward(struct hex from, struct hex goal)
{
    int side = 0;
    while (side < HEX_SIDES - 1 && hex_distance(hex_neighbour(from, side), goal) >= hex_distance(from, goal))
        side++;
    return side;
}

int facing_toward(struct simulation *game, int side_of_hex)
{
    return (side_of_hex + HEX_SIDES - roll(&game->dice, 0, 1)) % HEX_SIDES;
}
