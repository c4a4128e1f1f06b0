/* A save that has its units from the stock is the game that its own statements would make. */
#include "games/hex/state/battle.h"
#include "replay/saves.h"
#include "support/program.h"
#include "support/save_files.h"
#include "support/simulation/simulated_game.h"
#include "support/simulation/simulated_play.h"

enum { SIGHT = 20, TURNS = 8 };

static void assert_same_rows(const struct column *one, const struct column *other, uint32_t count)
{
    for (uint32_t row = 0; row < count; row++) {
        struct value left = column_value(one, row);
        struct value right = column_value(other, row);
        assert_int_equal(left.missing, right.missing);
        assert_int_equal(left.estimate, right.estimate);
        if (one->form.kind == COLUMN_TEXT) {
            assert_true(text_equal(column_text(one, row), column_text(other, row)));
        } else if (one->form.kind == COLUMN_NUMBER) {
            assert_int_equal(amount_in(one, row).least, amount_in(other, row).least);
            assert_int_equal(amount_in(one, row).most, amount_in(other, row).most);
        } else {
            assert_int_equal(column_get(one, row, UNSTATED), column_get(other, row, UNSTATED));
        }
    }
}

static void assert_same_games(const struct battle *stocked, const struct battle *stated)
{
    const struct hex_tables *one = stocked->tables;
    const struct hex_tables *other = stated->tables;
    uint32_t count = stated->roster.count;
    const struct column *pairs[][2] = {{one->id, other->id},
                                       {one->name, other->name},
                                       {one->side, other->side},
                                       {one->parent, other->parent},
                                       {one->hidden, other->hidden},
                                       {one->on_map, other->on_map},
                                       {one->expected, other->expected},
                                       {one->hex, other->hex},
                                       {one->other_hex, other->other_hex},
                                       {one->next_unit, other->next_unit}};
    assert_int_equal(stocked->roster.count, count);
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_same_rows(pairs[i][0], pairs[i][1], count);
    for (int i = 0; i < stated->form->attribute_count; i++) {
        if (stated->form->attributes[i].owner == TYPE_UNIT)
            assert_same_rows(one->attributes[i].stated, other->attributes[i].stated, count);
    }
    assert_same_rows(one->first_unit, other->first_unit, board_size(stated->board));
    assert_same_rows(one->seen_in, other->seen_in, board_size(stated->board));
    for (uint32_t unit = 0; unit < count; unit++)
        assert_int_equal(stocked->roster.units[unit].declared_at.line, stated->roster.units[unit].declared_at.line);
}

/* The sides take turns at one stock. */
static void compare_saves(struct fixture *fixture, const char *profile, const char *const *paths, int count)
{
    static const char *const sides[] = {"French", "French", NULL, "Allied", "Allied"};
    struct errors errors = {.arena = &fixture->arena};
    struct shared_ground *shared = shared_ground_create(&fixture->arena);
    struct input_options input = {".", profile_load(fixture->files, profile, &errors), .sight = SIGHT,
                                  .files = fixture->files, .games = fixture->games};
    for (int i = 0; i < count * (int)COUNT_OF(sides); i++) {
        struct position_file files[2];
        input.side = sides[i / count];
        input.is_for_umpire = !input.side;
        for (size_t j = 0; j < COUNT_OF(files); j++) {
            input.shared = j == 0 ? shared : NULL;
            assert_true(position_open(&files[j], paths[i % count], input, NULL, (struct statement_sink){0}, &errors));
        }
        const struct battle *stocked = files[0].replay.game;
        assert_int_equal(stocked->stocked != NULL, i > 0);
        assert_same_games(stocked, files[1].replay.game);
        position_close(&files[0]);
        position_close(&files[1]);
    }
}

static void the_saves_of_a_game_are_the_same_by_either_way(void **state)
{
    const char *paths[2 * TURNS];
    write_plain(*state);
    struct simulation *game = simulation_open(*state, "Plain.scn", NIGHTFALL_ON_THE_PLAIN, 7);
    game->has_slips = true;
    play_game(game, &(struct plot){0}, TURNS);
    for (int i = 0; i < 2 * TURNS; i++)
        paths[i] = save_name(*state, i);
    compare_saves(*state, "wds", paths, 2 * TURNS);
    compare_saves(*state, "battleground", paths, 2 * TURNS);
}

/* Without a class in the profile, skirmishers have that of their parent, and are light if they have none. */
static void a_unit_that_stays_as_it_was_may_lose_its_parent(void **state)
{
    static const char skirmishers[] = "1 1.1 2 1 100 0 0 8388608 4 8\n" JAEGERS("640", "6 8");
    write_heath(*state);
    const char *with_parent = format_text(*state, "1 1.1 2 1 500 0 0 0 3 8\n%s", skirmishers);
    const char *paths[] = {write_position(*state, "a.btl", FRENCH_TURN_2, with_parent),
                           write_position(*state, "b.btl", FRENCH_TURN_2, skirmishers)};
    const char *profile = read_file(*state, source_path(*state, "profiles/wds.xml"));
    compare_saves(*state, write_file("./own.xml", replaced(*state, profile, " class=\"line\"", "")), paths, 2);
}

static void count_units(void *count, const struct statement *statement)
{
    *(int *)count += text_same(statement->verb->name, "unit");
}

/* Two saves of one phase are told apart by their statements. */
static void a_recorder_gets_every_unit_of_every_save(void **state)
{
    struct fixture *fixture = *state;
    struct errors errors = {.arena = &fixture->arena};
    struct input_options input = {".", profile_load(fixture->files, NULL, &errors), .files = fixture->files,
                                  .games = fixture->games, .shared = shared_ground_create(&fixture->arena)};
    write_heath(fixture);
    write_position(fixture, "a.btl", FRENCH_TURN_2, "1 1.1 2 1 500 0 0 0 3 8\n" JAEGERS("640", "6 8"));
    for (int i = 0; i < 3; i++) {
        struct position_file file;
        int count = 0;
        assert_true(position_open(&file, "a.btl", input, NULL, (struct statement_sink){count_units, &count}, &errors));
        position_close(&file);
        assert_int_equal(count, 2);
    }
}

static const struct CMUnitTest tests[] = {
    TEST(the_saves_of_a_game_are_the_same_by_either_way),
    TEST(a_unit_that_stays_as_it_was_may_lose_its_parent),
    TEST(a_recorder_gets_every_unit_of_every_save),
};

const struct topic stock_topic = {"stock", tests, COUNT_OF(tests)};
