/* Hex geometry on all four grids, against a plain drawing of the hexes. */
#include "games/hex/board/geometry.h"
#include "support/fixture.h"
#include "support/simulation/dice.h"

#include <stdlib.h>

enum { SEEDS = 2000, REACH = 40 };

struct trial {
    int seed;
    struct grid grid;
    struct offset offset; /* of the first hex */
    struct hex hexes[3];
};

static struct trial make_trial(int seed)
{
    struct dice dice = {(uint64_t)seed};
    struct trial trial = {seed, {.is_pointy = seed & 1, .is_odd_shifted = seed & 2}};
    for (size_t i = COUNT_OF(trial.hexes); i-- > 0;) {
        trial.offset.column = roll(&dice, -REACH, REACH);
        trial.offset.row = roll(&dice, -REACH, REACH);
        trial.hexes[i] = grid_hex(trial.grid, trial.offset);
    }
    return trial;
}

static void check_trial(const struct trial *trial, bool holds, const char *claim, int line)
{
    if (!holds)
        fail_at(__FILE__, line, "seed %d, from %d,%d: not %s", trial->seed, trial->offset.column, trial->offset.row,
                claim);
}

#define HOLDS(trial, claim) check_trial(&(trial), claim, #claim, __LINE__)

/* Where a hex is drawn: neighbours in a staggered line lie 2 apart, and the lines lie 1 apart. */
static struct offset drawn_at(struct grid grid, struct hex hex)
{
    struct offset offset = grid_offset(grid, hex);
    int shift = ((grid.is_pointy ? offset.row : offset.column) % 2 != 0) == grid.is_odd_shifted;
    return grid.is_pointy ? (struct offset){2 * offset.column + shift, offset.row}
                          : (struct offset){offset.column, 2 * offset.row + shift};
}

static void columns_and_rows_survive_the_way_through_axial_pairs(void **state)
{
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct trial trial = make_trial(seed);
        struct offset back = grid_offset(trial.grid, trial.hexes[0]);
        HOLDS(trial, back.column == trial.offset.column && back.row == trial.offset.row);
    }
}

static void neighbours_lie_clockwise_around_a_hex(void **state)
{
    static const struct offset steps[2][HEX_SIDES] = {{{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}},
                                                      {{1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}}};
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct trial trial = make_trial(seed);
        struct hex hex = trial.hexes[0];
        for (int side = 0; side < HEX_SIDES; side++) {
            struct hex next = hex_neighbour(hex, side);
            struct offset from = drawn_at(trial.grid, hex);
            struct offset to = drawn_at(trial.grid, next);
            struct offset step = steps[trial.grid.is_pointy][side];
            HOLDS(trial, to.column - from.column == step.column && to.row - from.row == step.row);
            HOLDS(trial,
                  hex_distance(hex, next) == 1 && hex_distance(hex_neighbour(next, hex_opposite(side)), hex) == 0);
        }
    }
}

static void distance_is_the_number_of_steps_on_the_drawing(void **state)
{
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct trial trial = make_trial(seed);
        const struct hex *hexes = trial.hexes;
        struct offset from = drawn_at(trial.grid, hexes[0]);
        struct offset to = drawn_at(trial.grid, hexes[1]);
        int across = abs(trial.grid.is_pointy ? to.row - from.row : to.column - from.column);
        int along = abs(trial.grid.is_pointy ? to.column - from.column : to.row - from.row);
        int distance = hex_distance(hexes[0], hexes[1]);
        HOLDS(trial, distance == across + (along > across ? (along - across) / 2 : 0));
        HOLDS(trial, distance == hex_distance(hexes[1], hexes[0]));
        HOLDS(trial, distance <= hex_distance(hexes[0], hexes[2]) + hex_distance(hexes[2], hexes[1]));
    }
}

static void a_line_is_a_shortest_way_and_the_same_from_both_ends(void **state)
{
    (void)state;
    for (int seed = 0; seed < SEEDS; seed++) {
        struct trial trial = make_trial(seed);
        struct hex from = trial.hexes[0];
        struct hex to = trial.hexes[1];
        struct hex last = from;
        for (int step = 1, length = hex_distance(from, to); step < length; step++) {
            struct hex there[2];
            struct hex back[2];
            hex_line_step(from, to, step, there);
            hex_line_step(to, from, length - step, back);
            HOLDS(trial, hex_distance(from, there[0]) == step && hex_distance(there[0], to) == length - step);
            HOLDS(trial, hex_distance(last, there[0]) == 1 && hex_distance(there[0], there[1]) <= 1);
            HOLDS(trial, hex_distance(there[0], back[0]) == 0 && hex_distance(there[1], back[1]) == 0);
            last = there[0];
        }
    }
}

static void a_corner_has_two_front_hexes_and_a_side_three(void **state)
{
    enum { EAST = 3 };
    static const enum arc facing_east[HEX_SIDES] = {ARC_FLANK, ARC_FRONT, ARC_FRONT, ARC_FLANK, ARC_REAR, ARC_REAR};
    (void)state;
    for (int side = 0; side < HEX_SIDES; side++)
        assert_int_equal(grid_arc((struct grid){0}, EAST, side), facing_east[side]);
    for (int i = 0; i < 2 * HEX_DIRECTIONS; i++) {
        struct grid grid = {.is_pointy = i % 2};
        int counts[ARC_REAR + 1] = {0};
        for (int side = 0; side < HEX_SIDES; side++)
            counts[grid_arc(grid, i / 2, side)]++;
        assert_int_equal(counts[ARC_FRONT], grid_points_at_side(grid, i / 2) ? 3 : 2);
        assert_int_equal(counts[ARC_REAR], counts[ARC_FRONT]);
    }
}

static void a_row_of_a_disc_holds_the_hexes_that_are_near_enough(void **state)
{
    enum { MIDDLE = 8, MOST_RADIUS = 5 };
    (void)state;
    for (int i = 0; i < 16 * (MOST_RADIUS + 1); i++) {
        struct grid grid = {i & 1, i & 2};
        struct offset centre = {MIDDLE + (i >> 2 & 1), MIDDLE + (i >> 3 & 1)};
        int radius = i / 16;
        for (struct offset at = {0, centre.row - radius}; at.row <= centre.row + radius; at.row++) {
            struct stretch columns = grid_columns_within(grid, centre, radius, at.row);
            for (at.column = 0; at.column <= 2 * MIDDLE; at.column++)
                assert_int_equal(at.column >= columns.first && at.column <= columns.last,
                                 hex_distance(grid_hex(grid, centre), grid_hex(grid, at)) <= radius);
        }
    }
}

static const struct CMUnitTest tests[] = {
    TEST(columns_and_rows_survive_the_way_through_axial_pairs),
    TEST(neighbours_lie_clockwise_around_a_hex),
    TEST(distance_is_the_number_of_steps_on_the_drawing),
    TEST(a_line_is_a_shortest_way_and_the_same_from_both_ends),
    TEST(a_row_of_a_disc_holds_the_hexes_that_are_near_enough),
    TEST(a_corner_has_two_front_hexes_and_a_side_three),
};

const struct topic geometry_topic = {"geometry", tests, COUNT_OF(tests)};
