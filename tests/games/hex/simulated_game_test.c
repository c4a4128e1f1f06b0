/* Whole games, played by the simulator and checked from their saves alone. */
#include "support/judging.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/save_files.h"
#include "support/simulation/simulated_game.h"

#include <stdlib.h>
#include <string.h>

#define OPTIONS "--umpire --game-dir ."

struct battlefield {
    const char *scenario;
    int turns, nightfall;
    int subsets;  /* of the saves, tried for each lawful game */
    size_t kinds; /* of breach for which it has the ground and the troops */
};

static const struct battlefield plain = {"Plain.scn", TURNS_ON_THE_PLAIN, NIGHTFALL_ON_THE_PLAIN, 4, 15};
static const struct battlefield vitoria = {"Vitoria.scn", 20, 17, 3, 13}; /* no chateau, and one orchard */

static void assert_no_violation(struct fixture *fixture, uint64_t seed, const char *arguments)
{
    struct run run = run_hexlint(fixture, "check " OPTIONS " --format short %s", arguments);
    const char *found = strstr(run.out, ": violation: ");
    if (run.status != 0)
        FAIL("seed %d: \"check %s\" ended with %d:\n%.2000s\n%s", (int)seed, arguments, run.status, found ? found : "",
             run.err);
}

/* Each save with a chance of one in `rarity`, in a random order. */
static const char *some_saves(struct simulation *game, int count, int rarity)
{
    const char *names = "";
    for (int number = 0; number < count; number++) {
        const char *name = save_name(game->fixture, number);
        if (one_in(&game->dice, rarity))
            names = one_in(&game->dice, 2) ? format_text(game->fixture, "%s %s", names, name)
                                           : format_text(game->fixture, "%s %s", name, names);
    }
    return names;
}

static void assert_eventful(const char *log)
{
    static const char *const events[] = {"\nplace ", "\nrelease ", "\ndetach ",  "\nrejoin ",  "\nsplit ",    "\nfire ",
                                         "\nloss ",  "=lost\n",    "\nretreat ", "\nadvance ", "\neliminate "};
    for (size_t i = 0; i < COUNT_OF(events); i++) {
        if (!strstr(log, events[i]))
            FAIL("the game has no \"%s\"", events[i] + 1);
    }
}

static void try_lawful_game(struct fixture *fixture, const struct battlefield *field, uint64_t seed)
{
    struct simulation *game = simulation_open(fixture, field->scenario, field->nightfall, seed);
    int saves = 2 * field->turns;
    play_game(game, &(struct plot){0}, field->turns);
    assert_eventful(true_log(game));
    assert_no_violation(fixture, seed, "true.hexlog");

    const char *as_folder = CHECKED(fixture, OPTIONS " --series %s Saves", field->scenario);
    assert_lacks(as_folder, "violation");
    assert_string_equal(CHECKED(fixture, OPTIONS " --series %s %s", some_saves(game, saves, 1), field->scenario),
                        as_folder);
    for (int i = 0; i < field->subsets; i++) {
        const char *start = i % 2 == 0 ? field->scenario : save_name(fixture, roll(&game->dice, 0, saves - 1));
        assert_no_violation(fixture, seed,
                            format_text(fixture, "--series %s %s", start, some_saves(game, saves, 2 + i / 2)));
    }
}

/* The finding may be against a detachment of the unit, whose id goes on with a slash. */
static void assert_found(struct fixture *fixture, const char *summary, const struct staging *scene, const char *finding,
                         const struct token *unit)
{
    const char *start = format_text(fixture, "%s turn %d %s", finding, scene->turn, unit->path);
    if (!strstr(summary, format_text(fixture, "%s;", start)) && !strstr(summary, format_text(fixture, "%s/", start)))
        FAIL("%s: expected \"%s\" in:\n%s", scene->kind->name, start, summary);
}

static void assert_breach_found(struct fixture *fixture, const char *typed, const char *saved,
                                const struct staging *scene, const char *rule, const struct token *unit)
{
    if (!rule)
        return;
    assert_found(fixture, typed, scene, format_text(fixture, "violation %s stated", rule), unit);
    const char *verdict = scene->kind->certainty == PROVED ? "violation" : "review";
    const char *basis = scene->kind->certainty == SUGGESTED ? "inferred" : "observed";
    assert_found(fixture, saved, scene, format_text(fixture, "%s %s %s", verdict, rule, basis), unit);
}

static void try_planted_game(struct fixture *fixture, const struct battlefield *field, uint64_t seed)
{
    struct simulation *game = simulation_open(fixture, field->scenario, field->nightfall, seed);
    bool is_lost = seed % 2 == 0;
    struct plot plot = plant_breaches(game, is_lost);
    assert_int_equal(plot.count, field->kinds);
    assert_string_equal(plot.scenes[0].kind->name, is_lost ? "the complaint, lost" : "the complaint, won");
    play_game(game, &plot, field->turns);
    const char *typed = CHECKED(fixture, OPTIONS " true.hexlog");
    const char *saved = CHECKED(fixture, OPTIONS " --series %s Saves", field->scenario);
    for (const struct staging *scene = plot.scenes; scene < plot.scenes + plot.count; scene++) {
        assert_breach_found(fixture, typed, saved, scene, scene->kind->rule, scene->culprit);
        assert_breach_found(fixture, typed, saved, scene, scene->kind->blocker_rule, scene->blocker);
    }
}

static void a_lawful_game_has_no_violation_whichever_saves_are_given(void **state)
{
    write_plain(*state);
    for (uint64_t seed = 1; seed <= 2; seed++)
        try_lawful_game(*state, &plain, seed);
}

static void every_planted_breach_is_found(void **state)
{
    write_plain(*state);
    for (uint64_t seed = 1; seed <= 2; seed++)
        try_planted_game(*state, &plain, seed);
}

static bool was_broken(struct judgement truth, const char *rule, int turn)
{
    for (size_t i = 0; i < truth.finding_count; i++) {
        const struct finding *finding = &truth.findings[i];
        if (finding->verdict == VERDICT_VIOLATION && strcmp(finding->rule->id, rule) == 0 && finding->turn <= turn &&
            finding->last_turn >= turn)
            return true;
    }
    return false;
}

/* The simulator keeps only the default rules, so it breaks the other clubs' at random. */
static void saves_prove_no_breach_of_other_clubs_that_the_true_log_lacks(void **state)
{
    static const char *const rulesets[] = {"nhwc", "nwc-moe", "nwc-1814", "nwc-1805", "nwc-leipzig", "acwgc"};
    struct fixture *fixture = *state;
    size_t proved = 0;
    write_plain(fixture);
    for (uint64_t seed = 6; seed <= 7; seed++) {
        struct simulation *game = simulation_open(fixture, plain.scenario, plain.nightfall, seed);
        play_game(game, &(struct plot){0}, plain.turns);
        for (size_t i = 0; i < COUNT_OF(rulesets); i++) {
            struct judgement truth = judge_file(fixture, "true.hexlog", rulesets[i])->judgement;
            const char *saved = CHECKED(fixture, OPTIONS " --ruleset %s --series Plain.scn Saves", rulesets[i]);
            for (const char *found = saved; (found = strstr(found, "violation ")); found++, proved++) {
                const char *rule = cut_before(fixture, found + strlen("violation "), " ");
                int turn = (int)strtol(strstr(found, " turn ") + strlen(" turn "), NULL, 10);
                if (!was_broken(truth, rule, turn))
                    FAIL("seed %d: only the saves give: %s", (int)seed, cut_before(fixture, found, ";"));
            }
        }
    }
    assert_true(proved > 0);
}

/* Vitoria is not ours to ship. This names the full path of a game's folder that has it. */
static const char corpus_variable[] = "HEXLINT_CORPUS";

static void copy_vitoria(struct fixture *fixture)
{
    static const char *const files[][2] = {{"Scenarios/167.Vitoria1_21June13.scn", "Vitoria.scn"},
                                           {"OOBs/Vitoria.oob", "Vitoria.oob"},
                                           {"Maps/Vitoria.map", "Vitoria.map"}};
    const char *corpus = getenv(corpus_variable);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        write_file(files[i][1], read_file(fixture, format_text(fixture, "%s/%s", corpus, files[i][0])));
    /* Made up, with night from noon on, so that 20 turns reach it. */
    write_file("Pen25.pdt", "5\nEclipse\n0\n5 0 11 0 1 4\n15 60\n");
}

static void a_lawful_game_at_vitoria_has_no_violation(void **state)
{
    copy_vitoria(*state);
    try_lawful_game(*state, &vitoria, 1);
}

static void every_breach_planted_at_vitoria_is_found(void **state)
{
    copy_vitoria(*state);
    for (uint64_t seed = 1; seed <= 2; seed++)
        try_planted_game(*state, &vitoria, seed);
}

static const struct CMUnitTest tests[] = {
    TEST(a_lawful_game_has_no_violation_whichever_saves_are_given),
    TEST(every_planted_breach_is_found),
    TEST(saves_prove_no_breach_of_other_clubs_that_the_true_log_lacks),
};

static const struct CMUnitTest vitoria_tests[] = {
    TEST(a_lawful_game_at_vitoria_has_no_violation),
    TEST(every_breach_planted_at_vitoria_is_found),
};

const struct topic simulated_game_topic = {"simulated-game", tests, COUNT_OF(tests)};
const struct topic vitoria_topic = {"vitoria", vitoria_tests, COUNT_OF(vitoria_tests), corpus_variable};
