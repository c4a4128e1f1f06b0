#include "support/simulation/planted_breaches.h"

#include "support/simulation/simulated_play.h"

enum { NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_WEST };

/* The culprits wait this far south of the centre, and a victim's parent stands this far north. */
enum { WINGS = 4, BACKSTAGE = 2 };

static const struct breach_kind kinds[] = {
    {"the complaint, won", "6", "2", "orchard", WIN_MELEE, HORSE, SKIRMISHERS, WAGON},
    {"the complaint, lost", "6", "2", "orchard", LOSE_MELEE, HORSE, SKIRMISHERS, WAGON},
    {"a battery in a chateau", "5", NULL, "chateau", ENTER, GUNS, .certainty = PROVED},
    {"a line leash stretched", "4.1", NULL, "clear", STRAY, LINE_FOOT, .certainty = PROVED},
    {"a light leash stretched", "4.2", NULL, "clear", STRAY, LIGHT_FOOT, .certainty = PROVED},
    {"three skirmisher units in a hex", "4.8", NULL, "clear", CROWD_BY_UNITS, LINE_FOOT, .certainty = PROVED},
    {"200 skirmishers in a hex", "4.8", NULL, "clear", CROWD_BY_MEN, LINE_FOOT, .certainty = PROVED},
    {"a battalion dissolved", "4", NULL, "clear", DISSOLVE, LINE_FOOT, .certainty = PROVED},
    {"skirmishers beside cavalry", "4.5", NULL, "clear", SKIRMISH, LINE_FOOT, HORSE, .certainty = SHOWN},
    {"cavalry takes a wood", "6", NULL, "forest", WIN_MELEE, HORSE, LINE_FOOT},
    {"cavalry is repulsed from a village", "6", NULL, "village", LOSE_MELEE, HORSE, LINE_FOOT},
    {"a wagon closes a battalion's retreat", NULL, "2", "clear", WIN_MELEE, LINE_FOOT, LINE_FOOT, WAGON},
    {"an officer closes a retreat", NULL, "1", "clear", WIN_MELEE, LINE_FOOT, LINE_FOOT, OFFICER},
    {"a volley at night", "3", NULL, "clear", SHOOT, LINE_FOOT, LINE_FOOT, .is_at_night = true},
    {"a melee at night", "3", NULL, "clear", WIN_MELEE, HORSE, LINE_FOOT, .is_at_night = true},
};

static struct hex away(struct hex hex, int side, int distance)
{
    for (; distance > 0; distance--)
        hex = hex_neighbour(hex, side);
    return hex;
}

static bool suits_as_stage(const struct simulation *game, struct hex centre, const char *terrain)
{
    bool suits = text_same(terrain_at(game, centre), terrain) && is_land(game, away(centre, SOUTH, WINGS)) &&
                 is_land(game, away(centre, NORTH, BACKSTAGE));
    for (int side = 0; suits && side < HEX_SIDES; side++)
        suits = can_cross(game, centre, side) &&
                (!text_same(terrain, "clear") || text_same(terrain_at(game, hex_neighbour(centre, side)), "clear"));
    for (size_t i = 0; suits && i < game->stage_count; i++)
        suits = hex_distance(game->stages[i], centre) > STAGE_RADIUS + WINGS;
    for (size_t i = 0; suits && i < game->count; i++)
        suits = hex_distance(game->tokens[i].hex, centre) > STAGE_RADIUS + 2;
    return suits;
}

static bool find_stage(const struct simulation *game, struct staging *scene)
{
    for (int place = game->map.width * game->map.height - 1; place >= 0; place--) {
        scene->centre = grid_hex((struct grid){0}, (struct offset){place % game->map.width, place / game->map.width});
        if (suits_as_stage(game, scene->centre, scene->kind->terrain))
            return true;
    }
    return false;
}

static bool is_whole(const struct simulation *game, const struct token *token)
{
    for (struct token *other = game->tokens; other < game->tokens + game->count; other++) {
        if (other != token && text_same(other->path, token->path))
            return false;
    }
    return !is_battalion(token) || token->strength >= 300;
}

/* A unit in one piece, so that the saves can tell it from any other. A role with no troop stays empty. */
static bool draft(struct simulation *game, struct token **role, int side, enum troop troop)
{
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (token->troop == troop && token->side == side && token->presence == PRESENT && !token->is_cast &&
            is_whole(game, token)) {
            token->is_cast = true;
            *role = token;
            return true;
        }
    }
    return troop == NO_TROOP;
}

static bool draft_any_foot(struct simulation *game, struct token **role, int side)
{
    return draft(game, role, side, OTHER_FOOT) || draft(game, role, side, LIGHT_FOOT) ||
           draft(game, role, side, LINE_FOOT);
}

static bool draft_cast(struct simulation *game, struct staging *scene, int side)
{
    const struct breach_kind *kind = scene->kind;
    struct staging cast = *scene;
    bool is_foot = kind->victim == SKIRMISHERS || kind->victim == LINE_FOOT;
    if (draft(game, &cast.culprit, side, kind->culprit) && draft(game, &cast.blocker, side, kind->blocker) &&
        (is_foot ? draft_any_foot(game, &cast.victim, !side) : draft(game, &cast.victim, !side, kind->victim)) &&
        (!cast.blocker ||
         (draft_any_foot(game, &cast.flankers[0], side) && draft_any_foot(game, &cast.flankers[1], side)))) {
        *scene = cast;
        return true;
    }
    struct token *const drafted[] = {cast.culprit, cast.blocker, cast.victim, cast.flankers[0]};
    for (size_t i = 0; i < COUNT_OF(drafted); i++) {
        if (drafted[i])
            drafted[i]->is_cast = false;
    }
    return false;
}

struct plot plant_breaches(struct simulation *game, bool is_complaint_lost)
{
    struct plot plot = {0};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        struct staging scene = {.kind = &kinds[i < 2 && is_complaint_lost ? 1 - i : i]};
        scene.turn = scene.kind->is_at_night ? game->nightfall + 1 : roll(&game->dice, 3, game->nightfall - 1);
        int side = roll(&game->dice, 0, 1);
        if (find_stage(game, &scene) && (draft_cast(game, &scene, side) || draft_cast(game, &scene, !side))) {
            game->stages[game->stage_count++] = scene.centre;
            plot.scenes[plot.count++] = scene;
        }
    }
    return plot;
}

static void send(struct simulation *game, struct token *token, struct hex hex, int facing)
{
    if (!token || token->side != game->side)
        return;
    release_token(game, token);
    shift_token(game, "move", token, hex, facing);
}

static void take_places(struct simulation *game, struct staging *scene)
{
    struct token *const waiting[] = {scene->culprit, scene->blocker, scene->flankers[0], scene->flankers[1]};
    for (size_t i = 0; i < COUNT_OF(waiting); i++)
        send(game, waiting[i], away(scene->centre, SOUTH, WINGS), NORTH);
    if (scene->kind->victim == SKIRMISHERS && scene->victim->side == game->side) {
        send(game, scene->victim, away(scene->centre, NORTH, BACKSTAGE), SOUTH);
        scene->victim = detach_token(game, scene->victim, 90);
    }
    send(game, scene->victim, scene->centre, SOUTH);
}

static void send_skirmishers(struct simulation *game, const struct staging *scene, int units, int men, struct hex hex)
{
    for (int i = 0; i < units; i++)
        send(game, detach_token(game, scene->culprit, men), hex, NORTH);
}

static void make_move(struct simulation *game, const struct staging *scene)
{
    enum deed deed = scene->kind->deed;
    struct hex south = hex_neighbour(scene->centre, SOUTH);
    if (deed == ENTER) {
        send(game, scene->culprit, scene->centre, NORTH);
    } else if (deed == STRAY) {
        send_skirmishers(game, scene, 1, 80, scene->centre);
    } else if (deed == DISSOLVE) {
        detach_token(game, scene->culprit, scene->culprit->strength);
    } else if (deed == CROWD_BY_UNITS || deed == CROWD_BY_MEN || deed == SKIRMISH) {
        send(game, scene->culprit, hex_neighbour(scene->centre, NORTH_EAST), NORTH);
        send_skirmishers(game, scene, deed == SKIRMISH ? 1 : 2 + (deed == CROWD_BY_UNITS),
                         deed == CROWD_BY_MEN ? 100 : 50, south);
    } else {
        /* The culprit's zone of control closes the south-east, and the first flanker's the north. */
        send(game, scene->culprit, south, NORTH);
        send(game, scene->flankers[0], hex_neighbour(scene->centre, NORTH_EAST), SOUTH_WEST);
        send(game, scene->flankers[1], hex_neighbour(scene->centre, NORTH_WEST), NORTH_EAST);
        send(game, scene->blocker, hex_neighbour(scene->centre, SOUTH_WEST), NORTH);
    }
}

static bool is_due(const struct simulation *game, const struct staging *scene)
{
    return scene->turn == game->turn && scene->culprit->side == game->side;
}

void act_movement(struct simulation *game, struct plot *plot)
{
    for (struct staging *scene = plot->scenes; scene < plot->scenes + plot->count; scene++) {
        if (game->turn == 1)
            take_places(game, scene);
        else if (is_due(game, scene))
            make_move(game, scene);
    }
}

void act_fire(struct simulation *game, const struct plot *plot)
{
    for (const struct staging *scene = plot->scenes; scene < plot->scenes + plot->count; scene++) {
        if (is_due(game, scene) && scene->kind->deed == SHOOT) {
            log_line(game, "fire %s %s", scene->culprit->id, hex_text(game, scene->centre));
            weaken_token(game, scene->victim, 20);
        }
    }
}

static void act_melee(struct simulation *game, const struct staging *scene, bool is_won)
{
    log_line(game, "melee %s %s result=%s", scene->culprit->id, hex_text(game, scene->centre), is_won ? "won" : "lost");
    weaken_token(game, scene->culprit, 12);
    set_order(game, scene->culprit, FLAG_DISORDERED);
    weaken_token(game, scene->victim, 15);
    if (!is_won)
        return;
    if (scene->blocker)
        eliminate_token(game, scene->victim);
    else
        shift_token(game, "retreat", scene->victim, hex_neighbour(scene->centre, NORTH), SOUTH);
    shift_token(game, "advance", scene->culprit, scene->centre, NORTH);
}

void act_melees(struct simulation *game, const struct plot *plot)
{
    for (const struct staging *scene = plot->scenes; scene < plot->scenes + plot->count; scene++) {
        if (is_due(game, scene) && (scene->kind->deed == WIN_MELEE || scene->kind->deed == LOSE_MELEE))
            act_melee(game, scene, scene->kind->deed == WIN_MELEE);
    }
}
