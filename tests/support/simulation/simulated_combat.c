#include "support/simulation/simulated_play.h"

enum { MUSKET_RANGE = 2, CANNON_RANGE = 8, MEN_PER_GUN = 50, MOST_ATTACKERS = 3, MOST_MELEES_OF_CAVALRY = 3 };

/* One in so many chances to break a rule is taken. */
enum { FIRES_AT_NIGHT = 25, ATTACKS_AT_NIGHT = 12, RIDES_INTO_COVER = 4 };

static void suffer(struct simulation *game, struct token *token, int men)
{
    int loss = token->troop == GUNS ? roll(&game->dice, 1, MEN_PER_GUN) <= men : men;
    if (loss >= token->strength)
        eliminate_token(game, token);
    else if (loss > 0)
        weaken_token(game, token, loss);
    token->fatigue += 2 * men;
}

/* Up to a twentieth of the muskets hit at one hex. Distance and cover each lessen that, so some shots leave no trace. */
static void shoot(struct simulation *game, const struct token *token, struct token *enemy)
{
    enum { STEADINESS = 80 };
    int range = hex_distance(token->hex, enemy->hex);
    int most = token->troop == GUNS ? 12 * token->strength / (range + 1) : token->strength / (20 * range);
    int men = roll(&game->dice, 0, is_cover(game, enemy->hex) ? (most + 1) / 2 : most);
    log_line(game, "fire %s %s%s", token->id, hex_text(game, enemy->hex), token->side == game->side ? "" : " auto");
    suffer(game, enemy, men);
    if (enemy->presence == PRESENT && !(enemy->flags & FLAG_ROUTED) && roll(&game->dice, 1, men + STEADINESS) <= men)
        set_order(game, enemy, FLAG_DISORDERED);
}

void fire_at_will(struct simulation *game, int side)
{
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        bool is_ready =
            token->troop == GUNS ? !(token->flags & FLAG_COLUMN) : is_battalion(token) || token->troop == SKIRMISHERS;
        bool is_automatic = side != game->side;
        struct token *enemy = is_ready && can_act(token, side) && one_in(&game->dice, is_automatic ? 3 : 2)
                                  ? nearest_enemy(game, token)
                                  : NULL;
        int range = token->troop == GUNS && !is_night(game) ? CANNON_RANGE : MUSKET_RANGE;
        if (enemy && hex_distance(token->hex, enemy->hex) <= range &&
            (is_automatic || !is_night(game) || token->troop == SKIRMISHERS || slips(game, FIRES_AT_NIGHT)))
            shoot(game, token, enemy);
    }
}

/* The house rules do not let these close a retreat. */
static bool may_not_block(const struct token *token)
{
    return !is_fighter(token) || token->troop == SKIRMISHERS || token->flags & FLAG_ROUTED;
}

static bool has_zone(const struct token *token)
{
    return token->presence == PRESENT && is_fighter(token) && !(token->flags & FLAG_ROUTED) &&
           !(token->troop == GUNS && token->flags & FLAG_COLUMN);
}

static bool is_open_way(const struct simulation *game, struct hex hex, int side_of_hex, bool counts_all)
{
    struct hex next = hex_neighbour(hex, side_of_hex);
    bool has_friend = false;
    bool is_controlled = false;
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (token->side != game->side)
            has_friend = has_friend || is_in(token, next);
        else if (!counts_all && may_not_block(token))
            continue;
        else if (is_in(token, next))
            return false;
        else
            is_controlled = is_controlled || (has_zone(token) && has_in_front(token, next));
    }
    return can_cross(game, hex, side_of_hex) && (has_friend || !is_controlled);
}

bool is_way_out(const struct simulation *game, struct hex hex, int side_of_hex)
{
    return is_open_way(game, hex, side_of_hex, true);
}

/* The side through which the defenders would retreat, straight back if they can; or -1. */
static int find_way_out(const struct simulation *game, struct hex hex, int back, bool counts_all)
{
    static const int turns[HEX_SIDES] = {0, 1, 5, 2, 4, 3};
    for (size_t i = 0; i < HEX_SIDES; i++) {
        if (is_open_way(game, hex, (back + turns[i]) % HEX_SIDES, counts_all))
            return (back + turns[i]) % HEX_SIDES;
    }
    return -1;
}

/* The time and the ground. */
static bool dares_attack(struct simulation *game, const struct token *token, struct hex hex)
{
    return hex_distance(token->hex, hex) == 1 && can_cross(game, token->hex, hex_side_toward(token->hex, hex)) &&
           (!is_night(game) || slips(game, ATTACKS_AT_NIGHT)) &&
           (token->troop != HORSE || !is_cover(game, hex) || slips(game, RIDES_INTO_COVER));
}

struct melee {
    struct token *attackers[MOST_ATTACKERS];
    size_t count;
    struct hex hex;
    int men;
};

static void join(struct melee *melee, struct token *token)
{
    melee->attackers[melee->count++] = token;
    melee->men += token->troop == HORSE ? 2 * token->strength : token->strength;
}

/* Foot and horse do not attack together. */
static void call_support(struct simulation *game, struct melee *melee)
{
    const struct token *leader = melee->attackers[0];
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (melee->count < MOST_ATTACKERS && token != leader && is_fit_to_attack(game, token) &&
            (token->troop == HORSE) == (leader->troop == HORSE) && has_in_front(token, melee->hex) &&
            can_cross(game, token->hex, hex_side_toward(token->hex, melee->hex)) && one_in(&game->dice, 2))
            join(melee, token);
    }
}

static int men_in(const struct simulation *game, struct hex hex)
{
    int men = 0;
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (is_in(token, hex) && is_fighter(token))
            men += token->troop == GUNS ? 8 * token->strength : token->strength;
    }
    return men;
}

static void bloody(struct simulation *game, struct token *token)
{
    int men = roll(&game->dice, 3, 30);
    suffer(game, token, token->troop == GUNS || men < token->strength ? men : token->strength - 1);
    if (token->presence == PRESENT && !(token->flags & FLAG_ROUTED) &&
        (token->side == game->side || one_in(&game->dice, 2)))
        set_order(game, token, FLAG_DISORDERED);
}

static void resolve(struct simulation *game, const struct melee *melee, int way, bool is_won)
{
    const char *ids = melee->attackers[0]->id;
    for (size_t i = 1; i < melee->count; i++)
        ids = format_text(game->fixture, "%s+%s", ids, melee->attackers[i]->id);
    log_line(game, "melee %s %s result=%s", ids, hex_text(game, melee->hex), is_won ? "won" : "lost");
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (is_in(token, melee->hex) && is_fighter(token))
            bloody(game, token);
        if (is_won && is_in(token, melee->hex) && way < 0)
            eliminate_token(game, token);
        else if (is_won && is_in(token, melee->hex))
            shift_token(game, "retreat", token, hex_neighbour(melee->hex, way), token->facing);
    }
    for (size_t i = 0; i < melee->count; i++) {
        bloody(game, melee->attackers[i]);
        if (is_won)
            shift_token(game, "advance", melee->attackers[i], melee->hex, melee->attackers[i]->facing);
    }
}

static bool is_by_a_stage(const struct simulation *game, struct hex hex)
{
    for (size_t i = 0; i < game->stage_count; i++) {
        if (hex_distance(game->stages[i], hex) <= STAGE_RADIUS + 1)
            return true;
    }
    return false;
}

/* True if it was fought and won. */
static bool try_melee(struct simulation *game, struct token *token, struct hex hex, bool is_first)
{
    int back = hex_side_toward(token->hex, hex);
    int way = find_way_out(game, hex, back, true);
    bool is_intended = game->trap.has_wagon && hex_distance(game->trap.hex, hex) == 0;
    if (is_by_a_stage(game, hex) || !dares_attack(game, token, hex) ||
        (way < 0 && !is_intended && find_way_out(game, hex, back, false) >= 0))
        return false;
    struct melee melee = {.hex = hex};
    join(&melee, token);
    if (is_first)
        call_support(game, &melee);
    bool is_won = roll(&game->dice, 1, melee.men + men_in(game, hex) / 2) <= melee.men;
    resolve(game, &melee, way, is_won);
    return is_won;
}

/* The side of its hex beyond which it has an enemy in front, or -1. */
static int front_with_enemy(const struct simulation *game, const struct token *token)
{
    for (int i = 0; i < 2; i++) {
        struct hex hex = hex_neighbour(token->hex, (token->facing + i) % HEX_SIDES);
        if (!is_open_to(game, token->side, hex) && men_in(game, hex) > 0)
            return (token->facing + i) % HEX_SIDES;
    }
    return -1;
}

/* Cavalry that has won may go on at once, against the same enemy or another. */
static void attack_with(struct simulation *game, struct token *token)
{
    for (int count = 0; count < (token->troop == HORSE ? MOST_MELEES_OF_CAVALRY : 1); count++) {
        int side = front_with_enemy(game, token);
        if (side < 0 || !one_in(&game->dice, 2) || !try_melee(game, token, hex_neighbour(token->hex, side), count == 0))
            return;
    }
}

void fight_melees(struct simulation *game)
{
    if (game->trap.attacker && is_fit_to_attack(game, game->trap.attacker) && men_in(game, game->trap.hex) > 0)
        try_melee(game, game->trap.attacker, game->trap.hex, true);
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (is_fit_to_attack(game, token))
            attack_with(game, token);
    }
}

bool try_overrun(struct simulation *game, struct token *rider, int side_of_hex)
{
    struct hex hex = hex_neighbour(rider->hex, side_of_hex);
    size_t victims = 0;
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (is_in(token, hex) && (token->troop != SKIRMISHERS || !is_free(token, !game->side)))
            return false;
        victims += is_in(token, hex);
    }
    if (victims == 0 || !is_fit_to_attack(game, rider) || !dares_attack(game, rider, hex))
        return false;
    log_line(game, "overrun %s %s result=won", rider->id, hex_text(game, hex));
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (is_in(token, hex))
            eliminate_token(game, token);
    }
    return true;
}
