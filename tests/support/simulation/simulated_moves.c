#include "support/simulation/simulated_play.h"

enum { LEASH = 2, SAFE_FROM_CAVALRY = 3, GUNS_HALT = 5, LONGEST_MARCH = 4, LONGEST_RIDE = 7 };

/* One in so many chances to break a rule is taken. */
enum { FORGETS_SKIRMISHERS = 40, STRETCHES_LEASH = 60, BLOCKS_WITH_WAGON = 3 };

static void flee(struct simulation *game, struct token *token)
{
    const struct token *enemy = nearest_enemy(game, token);
    for (int steps = roll(&game->dice, 1, 3); enemy && steps > 0; steps--) {
        int side = hex_opposite(side_toward(token->hex, enemy->hex));
        if (can_cross(game, token->hex, side) && is_open_to(game, token->side, hex_neighbour(token->hex, side)))
            shift_token(game, "retreat", token, hex_neighbour(token->hex, side), side);
    }
}

void rally_or_rout(struct simulation *game)
{
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (!is_free(token, game->side) || !(token->flags & (FLAG_DISORDERED | FLAG_ROUTED)))
            continue;
        if (token->flags & FLAG_ROUTED)
            set_order(game, token, one_in(&game->dice, 2) ? FLAG_DISORDERED : FLAG_ROUTED);
        else if (token->troop != SKIRMISHERS && token->troop != GUNS && one_in(&game->dice, 12))
            set_order(game, token, FLAG_ROUTED);
        else if (!one_in(&game->dice, 3))
            set_order(game, token, 0);
        if (token->flags & FLAG_ROUTED)
            flee(game, token);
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

static void march(struct simulation *game, struct token *token)
{
    int halt = is_battalion(token) || token->troop == HORSE ? 1 : token->troop == GUNS ? GUNS_HALT : 2;
    const struct token *enemy = nearest_enemy(game, token);
    for (int steps = roll(&game->dice, 0, token->troop == HORSE ? LONGEST_RIDE : LONGEST_MARCH); enemy && steps > 0;
         steps--) {
        int side = side_toward(token->hex, enemy->hex);
        bool has_overrun = token->troop == HORSE && try_overrun(game, token, side);
        if (!has_overrun && hex_distance(token->hex, enemy->hex) <= halt)
            break;
        side = !has_overrun && one_in(&game->dice, 4) ? roll(&game->dice, 0, HEX_SIDES - 1) : side;
        struct hex next = hex_neighbour(token->hex, side);
        enemy = has_overrun ? nearest_enemy(game, token) : enemy;
        if (can_cross(game, token->hex, side) && is_open_to(game, token->side, next) &&
            (token->troop != GUNS || !text_same(terrain_at(game, next), "chateau")))
            shift_token(game, "move", token, next, enemy ? facing_toward(game, side_toward(next, enemy->hex)) : side);
    }
    if (enemy && hex_distance(token->hex, enemy->hex) == 1 && !has_in_front(token, enemy->hex))
        turn_token(game, token, facing_toward(game, side_toward(token->hex, enemy->hex)));
}

static void move_body(struct simulation *game, struct token *token)
{
    const struct token *parent = token->parent;
    if (parent && can_act(parent, token->side) && hex_distance(parent->hex, token->hex) <= 3 &&
        one_in(&game->dice, 3)) {
        rejoin_token(game, token);
        return;
    }
    bool is_divisible = is_battalion(token) ? token->strength >= 400 : token->troop == HORSE && token->strength >= 200;
    if (is_divisible && one_in(&game->dice, 8))
        detach_token(game, token, roll(&game->dice, 60, 100));
    /* Disordered troops stand still, so that they do not close on cavalry. */
    if (!(token->flags & FLAG_DISORDERED))
        march(game, token);
    if (token->troop == GUNS)
        set_limbered(game, token, token->spent > 0);
}

/* The nearest unit that has the movement left to reach the hex, and stands beside no trap yet; or NULL. */
static struct token *find_helper(struct simulation *game, struct hex hex, bool is_wagon)
{
    struct token *helper = NULL;
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        bool suits = is_wagon ? token->troop == WAGON && can_act(token, game->side) : is_fit_to_attack(game, token);
        if (suits && hex_distance(token->hex, game->trap.hex) > 1 &&
            token->spent + hex_distance(token->hex, hex) <= LONGEST_RIDE &&
            (!helper || hex_distance(token->hex, hex) < hex_distance(helper->hex, hex)))
            helper = token;
    }
    return helper;
}

static int count_ways_out(const struct simulation *game, struct hex hex)
{
    int count = 0;
    for (int side = 0; side < HEX_SIDES; side++)
        count += is_way_out(game, hex, side);
    return count;
}

/* Closes the ways out of a hex one by one, as far as troops are at hand. A wagon may close the last. */
static void surround(struct simulation *game, struct token *attacker, struct hex hex)
{
    bool may_use_wagon = slips(game, BLOCKS_WITH_WAGON);
    game->trap = (struct trap){attacker, hex};
    for (int side = 0; side < HEX_SIDES; side++) {
        struct hex next = hex_neighbour(hex, side);
        if (!is_way_out(game, hex, side) || !is_open_to(game, game->side, next))
            continue;
        struct token *helper = find_helper(game, next, may_use_wagon && count_ways_out(game, hex) == 1);
        if (!helper)
            return;
        shift_token(game, "move", helper, next, facing_toward(game, hex_opposite(side)));
        game->trap.has_wagon = helper->troop == WAGON;
    }
}

static void lay_trap(struct simulation *game)
{
    game->trap = (struct trap){0};
    for (struct token *token = game->tokens; token < game->tokens + game->count && !is_night(game); token++) {
        const struct token *enemy = is_fit_to_attack(game, token) ? nearest_enemy(game, token) : NULL;
        if (enemy && has_in_front(token, enemy->hex) && one_in(&game->dice, 4)) {
            surround(game, token, enemy->hex);
            return;
        }
    }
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

static bool post_near(struct simulation *game, struct token *token, const struct token *anchor, int reach)
{
    for (int attempt = 0; attempt < 8; attempt++) {
        struct hex hex = anchor->hex;
        for (int step = 0; step < reach; step++)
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
                hex_distance(anchor->hex, token->hex) <= reach && post_near(game, token, anchor, LEASH))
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
    else if (slips(game, FORGETS_SKIRMISHERS) && suits_skirmishers(game, token, token->hex))
        return;
    else if (one_in(&game->dice, 10) ||
             !post_near(game, token, token->parent, slips(game, STRETCHES_LEASH) ? 4 * LEASH : LEASH))
        rejoin_token(game, token);
}

void make_moves(struct simulation *game)
{
    bring_on_and_release(game);
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (can_act(token, game->side) && token->troop != SKIRMISHERS)
            move_body(game, token);
    }
    lay_trap(game);
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (can_act(token, game->side) && token->troop == SKIRMISHERS)
            move_skirmishers(game, token);
    }
}
