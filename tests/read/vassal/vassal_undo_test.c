/* Undo and redo in VASSAL logs: what is judged is the play that stands. */
#include "support/json_path.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/vassal_play.h"

#include <string.h>

enum { SEEDS = 25, PRESSES = 40 };

static void play_anything(struct model *model)
{
    struct model_position next = model_now(model);
    int kind = roll(&model->dice, 0, 9);
    for (int count = roll(&model->dice, 1, 2); count > 0 && kind < 7; count--) {
        struct made_unit *unit = &next.units[roll(&model->dice, 0, MODEL_UNITS - 1)];
        if (!unit->hex) {
            unit->id = model_new_id(model);
            unit->hex = model_hex_near(model, "E4", 0, 3);
        } else if (kind == 0) {
            unit->hex = NULL;
        } else if (kind == 1) {
            unit->strength = roll(&model->dice, 1, 9);
        } else {
            unit->hex = model_hex_near(model, unit->hex, 1, 3);
        }
    }
    next.turn += kind == 7 && next.is_red_acting;
    next.is_red_acting ^= kind == 7;
    /* Playing the last step backwards is no undo, but only an engine that marks its undos shows that. */
    if (kind == 8 && model->last > 0 && model->engine == ENGINE_MARKING)
        next = model->steps[model->last - 1].position;
    if (kind == 9)
        model_talk(model, one_in(&model->dice, 2) ? "<Ann> - hm" : "* Guard attacks G4");
    else
        model_play(model, next);
}

static struct model *play_with_undos(struct fixture *fixture, int seed, enum model_engine engine)
{
    struct model *model = model_begin(fixture, (uint64_t)seed * ENGINE_COUNT + engine, engine);
    while (model->last < PRESSES) {
        play_anything(model);
        for (int undos = one_in(&model->dice, 3) ? roll(&model->dice, 1, 6) : 0; undos > 0; undos--)
            model_undo(model);
    }
    model_write(model, "a.vlog", 0, model->last, 0);
    return model;
}

/* The converted log, without the numbers of the steps. */
static const char *events_of(struct fixture *fixture, const char *path)
{
    output_of(fixture, 0, "convert --mapping attacks.xml %s --force -o out.hexlog", path);
    struct buffer events = {0};
    const char *log = read_file(fixture, "out.hexlog");
    for (const char *mark; (mark = strstr(log, " step=")); log = strchr(mark, '\n'))
        buffer_add_part(&events, log, (size_t)(mark - log));
    buffer_add(&events, log);
    return finish_text(fixture, &events);
}

static void write_ford_with_attacks(void)
{
    write_ford();
    write_file("attacks.xml", "<mapping version='1' extends='ford.xml'>"
                              "<attack chat=\"^\\* (?'unit'\\w+) attacks (?'at'\\w+)\"/></mapping>");
}

static void a_log_with_undos_is_judged_as_one_of_only_the_steps_that_stand(void **state)
{
    write_ford_with_attacks();
    int redone = 0;
    for (int seed = 0; seed < model_seed_count(SEEDS); seed++) {
        for (enum model_engine engine = 0; engine < ENGINE_BARE; engine++) {
            struct model *model = play_with_undos(*state, seed, engine);
            model_write_standing(model, "standing.vlog");
            const char *events = events_of(*state, "a.vlog");
            const char *wanted = events_of(*state, "standing.vlog");
            if (strcmp(events, wanted) != 0)
                FAIL("seed %d, engine %d:\n%s\nbut what stands is:\n%s", seed, engine, events, wanted);
            for (int i = 1; i <= model->last; i++)
                redone += model->steps[i].is_undo && model->steps[i].standing > model->steps[i - 1].standing;
        }
    }
    assert_true(redone > 0);
}

/* How many things of the list stand in each hex, as "A1 A1 C3 ". */
static const char *hexes_in(struct fixture *fixture, const char *json, const char *list, const char *member)
{
    int counts['J' + 1]['8' + 1] = {0};
    for (int i = 0; strcmp(json_at(fixture, json, format_text(fixture, "%s.%d.id", list, i)), "absent") != 0; i++) {
        const char *hex = json_at(fixture, json, format_text(fixture, "%s.%d.%s", list, i, member));
        if (*hex == '\'') {
            assert_in_range(hex[1], 'A', 'J');
            assert_in_range(hex[2], '1', '8');
            counts[(int)hex[1]][(int)hex[2]]++;
        }
    }
    struct buffer text = {0};
    for (int column = 'A'; column <= 'J'; column++) {
        for (int row = '1'; row <= '8'; row++) {
            for (int i = 0; i < counts[column][row]; i++)
                buffer_format(&text, "%c%c ", column, row);
        }
    }
    return finish_text(fixture, &text);
}

static void the_judged_moves_lead_to_the_position_that_inspect_shows(void **state)
{
    write_ford_with_attacks();
    for (int seed = 0; seed < model_seed_count(SEEDS); seed++) {
        for (enum model_engine engine = 0; engine < ENGINE_COUNT; engine++) {
            play_with_undos(*state, seed, engine);
            const char *judged = output_of(*state, 0, "show --format json --mapping attacks.xml a.vlog");
            const char *listed = output_of(*state, 0, "inspect --format json --module ford.vmod a.vlog");
            judged = hexes_in(*state, judged, "units", "hex");
            listed = hexes_in(*state, listed, "pieces", "location");
            if (strcmp(judged, listed) != 0 || strstr(report_of(*state, FORD "a.vlog"), "not judged, for"))
                FAIL("seed %d, engine %d: the moves lead to %s, the pieces are in %s, or a move is not judged", seed,
                     engine, judged, listed);
        }
    }
}

static struct model *begin_march(struct fixture *fixture, enum model_engine engine)
{
    write_ford();
    struct model *model = model_begin(fixture, 1, engine);
    model->steps[0].position.units[0].hex = "B2";
    return model;
}

static void march(struct model *model, int unit, const char *hex)
{
    struct model_position next = model_now(model);
    next.units[unit].hex = hex;
    model_play(model, next);
}

static void a_move_that_is_made_again_by_undo_is_found_at_its_own_step(void **state)
{
    struct model *model = begin_march(*state, ENGINE_MARKING);
    march(model, 0, "B6");
    model_undo(model);
    march(model, 2, "A1");
    model_undo(model);
    model_undo(model);
    model_write(model, "a.vlog", 0, model->last, 0);
    const char *report = report_of(*state, FORD "a.vlog");
    assert_string_equal(summary_of(*state, report), "violation far stated turn 1 1; ");
    assert_string_equal(json_at(*state, report, "games.0.findings.0.step"), "1");
    assert_contains(report, "1 step was undone");
}

/* Stepping through a log puts its undos into the list like any step. */
static void the_undo_of_a_replayed_undo_makes_the_move_again(void **state)
{
    struct model *model = begin_march(*state, ENGINE_MARKING);
    march(model, 0, "B6");
    model_undo(model);
    model->next_undo = model->last;
    model_undo(model);
    model_write(model, "a.vlog", 0, model->last, 0);
    assert_string_equal(CHECKED(*state, FORD "a.vlog"), "violation far stated turn 1 1; ");
    model_undo(model);
    model_undo(model);
    model_write(model, "a.vlog", 0, model->last, 0);
    assert_string_equal(CHECKED(*state, FORD "a.vlog"), "clean");
}

static void a_later_log_that_repeats_a_move_may_undo_it(void **state)
{
    for (enum model_engine engine = 0; engine < ENGINE_BARE; engine++) {
        struct model *model = begin_march(*state, engine);
        march(model, 0, "B6");
        model_write(model, "1.vlog", 0, model->last, 0);
        model_undo(model);
        march(model, 0, "B3");
        model_write(model, "2.vlog", 0, model->last, 0);
        assert_string_equal(CHECKED(*state, FORD "--series 2.vlog 1.vlog"), "clean");
    }
}

static void no_undo_is_guessed_across_the_start_of_a_log(void **state)
{
    struct model *model = begin_march(*state, ENGINE_BARE);
    march(model, 0, "B6");
    march(model, 0, "B2");
    model_write(model, "1.vlog", 0, 1, 0);
    model_write(model, "2.vlog", 1, 2, 0);
    assert_string_equal(CHECKED(*state, FORD "--series 1.vlog 2.vlog"), "violation far stated turn 1 1; ");
}

static void a_report_is_no_mark_where_the_engine_has_its_own(void **state)
{
    struct model *model = begin_march(*state, ENGINE_MARKING);
    march(model, 0, "B6");
    model->steps[1].report = "* UNDO: says the module";
    model_write(model, "a.vlog", 0, 1, 0);
    assert_string_equal(CHECKED(*state, FORD "a.vlog"), "violation far stated turn 1 1; ");
}

static const struct CMUnitTest tests[] = {
    TEST(a_log_with_undos_is_judged_as_one_of_only_the_steps_that_stand),
    TEST(the_judged_moves_lead_to_the_position_that_inspect_shows),
    TEST(a_move_that_is_made_again_by_undo_is_found_at_its_own_step),
    TEST(the_undo_of_a_replayed_undo_makes_the_move_again),
    TEST(a_later_log_that_repeats_a_move_may_undo_it),
    TEST(no_undo_is_guessed_across_the_start_of_a_log),
    TEST(a_report_is_no_mark_where_the_engine_has_its_own),
};

const struct topic vassal_undo_topic = {"vassal_undo", tests, COUNT_OF(tests)};
