#include "support/lawful_play.h"

enum { LEASH = 2, SAFE_FROM_CAVALRY = 3, MUSKET_RANGE = 2, STRONG_BATTALION = 300, BROKEN_BELOW = 120 };

static bool is_free(const struct token *token, int side)
{
    return token->presence == PRESENT && token->side == side && !token->is_cast;
}

static bool can_act(const struct token *token, int side)
{
    return is_free(token, side) && !(token->flags & FLAG_FIXED);
}

static bool has_in_front(const struct token *token, struct hex hex)
{
    int side = hex_side_toward(token->hex, hex);
    return side == token->facing || side == (token->facing + 1) % HEX_SIDES;
}

static bool is_cover(const struct simulation *game, struct hex hex)
{
    static const char *const covers[] = {"building", "chateau", "village", "orchard", "forest", NULL};
    return text_index(covers, terrain_at(game, hex)) >= 0;
}

static bool is_open_to(const struct simulation *game, int side, struct hex hex)
{
    for (size_t i = 0; i < game->stage_count; i++) {
        if (hex_distance(game->stages[i], hex) <= STAGE_RADIUS)
            return false;
    }
    for (struct token *other = game->tokens; other < game->tokens + game->count; other++) {
        if (other->presence == PRESENT && other->side != side && other->hex.q == hex.q && other->hex.r == hex.r)
            return false;
    }
    return is_land(game, hex);
}

static struct token *nearest_enemy(struct simulation *game, const struct token *token)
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

void rally(struct simulation *game)
{
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (token->presence == PRESENT && token->side == game->side)
            set_disorder(game, token, false);
    }
}

/* One group is due in each turn. */
static void bring_on_and_release(struct simulation *game)
{
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (token->side == game->side && token->presence == AWAITED && token->arrival < game->turn &&
            is_open_to(game, token->side, token->hex))
            shift_token(game, "place", token, token->hex, token->facing);
        else if (is_free(token, game->side) && one_in(&game->dice, 4))
            release_token(game, token);
    }
}

static int side_toward(struct hex from, struct hex goal)
{
    int side = 0;
    while (side < HEX_SIDES - 1 && hex_distance(hex_neighbour(from, side), goal) >= hex_distance(from, goal))
        side++;
    return side;
}

static void march(struct simulation *game, struct token *token)
{
    const struct token *enemy = nearest_enemy(game, token);
    int halt = is_battalion(token) || token->troop == HORSE ? 1 : 2;
    for (int steps = roll(&game->dice, 0, 4); enemy && steps > 0 && hex_distance(token->hex, enemy->hex) > halt;
         steps--) {
        int side = one_in(&game->dice, 4) ? roll(&game->dice, 0, HEX_SIDES - 1) : side_toward(token->hex, enemy->hex);
        struct hex next = hex_neighbour(token->hex, side);
        if (can_cross(game, token->hex, side) && is_open_to(game, token->side, next) &&
            (token->troop != GUNS || !text_same(terrain_at(game, next), "chateau")))
            shift_token(game, "move", token, next, side_toward(next, enemy->hex));
    }
}

static void move_body(struct simulation *game, struct token *token)
{
    const struct token *parent = token->parent;
    if (parent && parent->presence == PRESENT && hex_distance(parent->hex, token->hex) <= 3 && one_in(&game->dice, 3)) {
        rejoin_token(game, token);
        return;
    }
    bool is_divisible = is_battalion(token) ? token->strength >= 400 : token->troop == HORSE && token->strength >= 200;
    if (is_divisible && one_in(&game->dice, 8))
        detach_token(game, token, roll(&game->dice, 60, 100));
    march(game, token);
}

static bool suits_skirmishers(const struct simulation *game, const struct token *token, struct hex hex)
{
    for (struct token *other = game->tokens; other < game->tokens + game->count; other++) {
        if (other == token || other->presence != PRESENT)
            continue;
        int distance = hex_distance(other->hex, hex);
        bool is_enemy = other->side != token->side;
        if ((other->troop == SKIRMISHERS && distance == 0) ||
            (is_enemy && other->troop == HORSE && distance < SAFE_FROM_CAVALRY) ||
            (is_enemy && distance == 1 && !has_in_front(other, hex)))
            return false;
    }
    return is_open_to(game, token->side, hex);
}

static bool post_near(struct simulation *game, struct token *token, const struct token *anchor)
{
    for (int attempt = 0; attempt < 8; attempt++) {
        struct hex hex = anchor->hex;
        for (int step = 0; step < LEASH; step++)
            hex = hex_neighbour(hex, roll(&game->dice, 0, HEX_SIDES - 1));
        int side = hex_side_toward(token->hex, hex);
        if ((side < 0 || can_cross(game, token->hex, side)) && suits_skirmishers(game, token, hex)) {
            shift_token(game, "move", token, hex, anchor->facing);
            return true;
        }
    }
    return false;
}

/* With no parent, any battalion will do; the nearer ones are tried first. */
static void post_orphan(struct simulation *game, struct token *token)
{
    for (int reach = LEASH; reach < 2 * (game->map.width + game->map.height); reach *= 2) {
        for (struct token *anchor = game->tokens; anchor < game->tokens + game->count; anchor++) {
            if (is_free(anchor, token->side) && is_battalion(anchor) &&
                hex_distance(anchor->hex, token->hex) <= reach && post_near(game, token, anchor))
                return;
        }
    }
    log_line(game, "exit %s", token->id);
    token->presence = GONE;
}

static void move_skirmishers(struct simulation *game, struct token *token)
{
    /* Cover frees them of the leash, however far the parent has marched. */
    if (is_cover(game, token->hex) && !text_same(terrain_at(game, token->hex), "building") &&
        suits_skirmishers(game, token, token->hex) && !one_in(&game->dice, 3))
        return;
    if (!token->parent || token->parent->presence != PRESENT)
        post_orphan(game, token);
    else if (one_in(&game->dice, 10) || !post_near(game, token, token->parent))
        rejoin_token(game, token);
}

void move_lawfully(struct simulation *game)
{
    bring_on_and_release(game);
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (can_act(token, game->side) && token->troop != SKIRMISHERS)
            move_body(game, token);
    }
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (can_act(token, game->side) && token->troop == SKIRMISHERS)
            move_skirmishers(game, token);
    }
}

void fire_lawfully(struct simulation *game, int side)
{
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        bool may_fire = token->troop == SKIRMISHERS ||
                        (game->turn < game->nightfall && (is_battalion(token) || token->troop == GUNS));
        struct token *enemy =
            may_fire && can_act(token, side) && one_in(&game->dice, 3) ? nearest_enemy(game, token) : NULL;
        if (enemy && hex_distance(token->hex, enemy->hex) <= MUSKET_RANGE) {
            log_line(game, "fire %s %s", token->id, hex_text(game, enemy->hex));
            weaken_token(game, enemy, enemy->troop == GUNS ? 1 : roll(&game->dice, 3, 25));
        }
    }
}

static bool is_controlled(const struct simulation *game, struct hex hex)
{
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (token->presence == PRESENT && token->side == game->side && is_fighter(token) && has_in_front(token, hex))
            return true;
    }
    return false;
}

/* The side of the hex through which its defenders can retreat, or -1. */
static int way_out(const struct simulation *game, struct hex hex)
{
    for (int side = 0; side < HEX_SIDES; side++) {
        struct hex next = hex_neighbour(hex, side);
        if (can_cross(game, hex, side) && is_open_to(game, !game->side, next) && !is_controlled(game, next))
            return side;
    }
    return -1;
}

static bool has_possible_blocker(const struct simulation *game, struct hex hex)
{
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (token->presence == PRESENT && token->side == game->side && hex_distance(token->hex, hex) <= 2 &&
            (!is_fighter(token) || token->troop == SKIRMISHERS))
            return true;
    }
    return false;
}

static void drive_out(struct simulation *game, struct hex hex, int way)
{
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (!is_free(token, !game->side) || hex_distance(token->hex, hex) > 0)
            continue;
        if (way < 0 || (is_fighter(token) && token->strength < BROKEN_BELOW && one_in(&game->dice, 2)))
            eliminate_token(game, token);
        else
            shift_token(game, "retreat", token, hex_neighbour(hex, way), token->facing);
    }
}

static void try_melee(struct simulation *game, struct token *token, struct token *enemy)
{
    struct hex hex = enemy->hex;
    if (hex_distance(token->hex, hex) != 1 || !can_cross(game, token->hex, hex_side_toward(token->hex, hex)) ||
        (token->troop == HORSE && is_cover(game, hex)))
        return;
    int way = way_out(game, hex);
    if (way < 0 && has_possible_blocker(game, hex))
        return;
    bool is_won = one_in(&game->dice, 2);
    log_line(game, "melee %s %s result=%s", token->id, hex_text(game, hex), is_won ? "won" : "lost");
    weaken_token(game, token, roll(&game->dice, 5, 30));
    weaken_token(game, enemy, roll(&game->dice, 5, 30));
    set_disorder(game, token, true);
    if (is_won) {
        drive_out(game, hex, way);
        shift_token(game, "advance", token, hex, token->facing);
    }
}

void melee_lawfully(struct simulation *game)
{
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        bool is_fit = token->troop == HORSE || (is_battalion(token) && token->strength >= STRONG_BATTALION);
        struct token *enemy =
            is_fit && game->turn < game->nightfall && can_act(token, game->side) && one_in(&game->dice, 2)
                ? nearest_enemy(game, token)
                : NULL;
        if (enemy)
            try_melee(game, token, enemy);
    }
}
