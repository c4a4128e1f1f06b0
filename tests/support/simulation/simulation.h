/* A battle that the tests play out, starting from any Tiller scenario. It knows nothing of how hexlint infers
 * events: each deed changes the counters and adds its line to the true log, and saves show only the counters. */
#ifndef HEXLINT_TESTS_SUPPORT_SIMULATION_SIMULATION_H
#define HEXLINT_TESTS_SUPPORT_SIMULATION_SIMULATION_H

#include "games/hex/board/geometry.h"
#include "read/tiller/map.h"
#include "read/tiller/scenario.h"
#include "support/fixture.h"
#include "support/simulation/dice.h"

enum troop { NO_TROOP, LINE_FOOT, LIGHT_FOOT, OTHER_FOOT, SKIRMISHERS, HORSE, GUNS, OFFICER, WAGON };
enum attendance { AWAITED, PRESENT, GONE };
enum { MOST_TOKENS = 4000, MOST_STAGES = 32, MINUTES_PER_TURN = 15 };

/* The flags of a counter, by the shipped profile "wds". It lacks the first, as it lacks that of the real games. */
enum {
    FLAG_ROUTED = 1 << 5,
    FLAG_FIXED = 1 << 9,
    FLAG_DISORDERED = 1 << 12,
    FLAG_COLUMN = 1 << 18,
    FLAG_SKIRMISHER = 1 << 23,
    FLAG_SQUADRON = 1 << 25,
};

struct token {
    const char *path; /* in saves */
    const char *id;   /* in the true log */
    enum troop troop;
    enum attendance presence;
    int side, strength, fatigue, arrival;
    int spent;  /* hexes moved in this turn */
    int facing; /* its front is this side of the hex and the next */
    uint32_t flags;
    struct hex hex;
    struct token *parent;
    bool is_cast; /* in a planted breach, so that random play leaves it alone */
};

/* An enemy that the side to move has set out to surround. */
struct trap {
    struct token *attacker; /* NULL if there is none */
    struct hex hex;
    bool has_wagon; /* in the last way out */
};

struct simulation {
    struct fixture *fixture;
    struct dice dice;
    struct scenario scenario;
    const char *scenario_text;
    struct map map;
    struct token *tokens;
    size_t count;
    struct hex stages[MOST_STAGES]; /* of planted breaches; random play keeps away */
    size_t stage_count;
    int turn, side, nightfall;
    bool has_slips; /* the players break rules now and then */
    struct trap trap;
    const char **lines; /* of the true log */
    size_t line_count;
};

/* The scenario's companions lie in the current folder. `nightfall` is the first night turn by its .pdt file. */
struct simulation *simulation_open(struct fixture *fixture, const char *scenario, int nightfall, uint64_t seed);

void log_line(struct simulation *game, const char *format, ...) PRINTF_LIKE(2, 3);
void log_turn(struct simulation *game);
void log_phase(struct simulation *game, int side, const char *kind);
const char *true_log(struct simulation *game);

/* Hands the move to the other side. */
void end_turn_of_side(struct simulation *game);

/* The position as a save. After end_turn_of_side it is the one that is mailed. */
const char *mailed_position(struct simulation *game);

const char *hex_text(struct simulation *game, struct hex hex);

/* "blocked" off the map. */
const char *terrain_at(const struct simulation *game, struct hex hex);
bool is_land(const struct simulation *game, struct hex hex);
int hex_side_toward(struct hex from, struct hex to); /* the side of `from` that touches `to`, or -1 */
bool can_cross(const struct simulation *game, struct hex from, int side);

bool is_battalion(const struct token *token);
bool is_fighter(const struct token *token);

/* `verb` is move, retreat, advance or place. */
void shift_token(struct simulation *game, const char *verb, struct token *token, struct hex hex, int facing);

/* Skirmishers of a battalion, or a squadron of cavalry. */
struct token *detach_token(struct simulation *game, struct token *parent, int men);
void rejoin_token(struct simulation *game, struct token *token);
void weaken_token(struct simulation *game, struct token *token, int men);
void eliminate_token(struct simulation *game, struct token *token);
void release_token(struct simulation *game, struct token *token);
void turn_token(struct simulation *game, struct token *token, int facing);
void set_limbered(struct simulation *game, struct token *token, bool is_limbered);

/* `flag` is FLAG_DISORDERED, FLAG_ROUTED or 0. */
void set_order(struct simulation *game, struct token *token, uint32_t flag);

#endif
