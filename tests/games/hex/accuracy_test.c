/* How near the verdicts from saves come to those from the true log, in simulated games whose players slip now and
 * then. "make accuracy" prints the table of doc/saves.md. */
#include "read/tiller/profile.h"
#include "replay/series/series.h"
#include "support/judging.h"
#include "support/save_files.h"
#include "support/simulation/simulated_game.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIGHT = 20 };
enum { LEASH, WAGON_IN_THE_WAY, NIGHT, CAVALRY_IN_COVER, KINDS };

static const struct {
    const char *name;
    const char *rules[3];
} kinds[KINDS] = {{"leash", {"4.1", "4.2"}}, {"wagon", {"2"}}, {"night", {"3"}}, {"cavalry into cover", {"6"}}};

/* With a side, only the findings against that side are compared for breaches, but all for false ones. */
struct score {
    const char *side; /* NULL for the umpire */
    size_t games, false_violations;
    size_t spurious_reviews;   /* and "unknown" findings */
    size_t spurious_referrals; /* the same for a unit that was lost in the fog */
    size_t breaches[KINDS], reported[KINDS], with_culprit[KINDS];
};

/* The saves cannot tell the counters of one unit apart. */
static bool is_same_unit(const struct finding_unit *one, const struct finding_unit *other)
{
    size_t length = strcspn(one->id, "/");
    return length == strcspn(other->id, "/") && strncmp(one->id, other->id, length) == 0;
}

static bool names(const struct finding *finding, const struct finding_unit *unit)
{
    for (size_t i = 0; i < finding->unit_count; i++) {
        if (is_same_unit(&finding->units[i], unit))
            return true;
    }
    return false;
}

/* The same rule, side and turn, and a unit in common: the culprit, or the one that it attacked. */
static bool are_alike(const struct finding *one, const struct finding *other)
{
    if (one->rule != other->rule || one->turn > other->last_turn || other->turn > one->last_turn ||
        !text_same(one->side, other->side))
        return false;
    for (size_t i = 0; i < one->unit_count; i++) {
        if (names(other, &one->units[i]))
            return true;
    }
    return false;
}

static bool has_alike(struct judgement judgement, const struct finding *finding, enum verdict least, bool needs_culprit)
{
    for (const struct finding *other = judgement.findings; other < judgement.findings + judgement.finding_count;
         other++) {
        if (other->verdict >= least && are_alike(finding, other) && (!needs_culprit || names(other, finding->units)))
            return true;
    }
    return false;
}

static void count_breaches(struct score *score, struct judgement truth, struct judgement saved)
{
    for (const struct finding *breach = truth.findings; breach < truth.findings + truth.finding_count; breach++) {
        if (breach->verdict != VERDICT_VIOLATION || (score->side && !text_same(score->side, breach->side)))
            continue;
        for (size_t kind = 0; kind < KINDS; kind++) {
            if (text_index(kinds[kind].rules, breach->rule->id) < 0)
                continue;
            score->breaches[kind]++;
            score->reported[kind] += has_alike(saved, breach, VERDICT_REVIEW, false);
            score->with_culprit[kind] += has_alike(saved, breach, VERDICT_REVIEW, true);
        }
    }
}

static void count_false_findings(struct score *score, struct judgement truth, struct judgement saved, int seed)
{
    for (const struct finding *found = saved.findings; found < saved.findings + saved.finding_count; found++) {
        if (found->verdict == VERDICT_VIOLATION && !has_alike(truth, found, VERDICT_VIOLATION, true)) {
            struct buffer message = {0};
            sentence_add(&message, NULL, found->message);
            printf("seed %d, turn %d: a false violation of %s: %s\n", seed, found->turn, found->rule->id,
                   buffer_text(&message));
            buffer_free(&message);
            score->false_violations++;
        } else if (!has_alike(truth, found, VERDICT_UNKNOWN, false)) {
            bool is_of_loss = found->evidence && strstr(found->evidence->id, "the board can");
            ++*(is_of_loss ? &score->spurious_referrals : &score->spurious_reviews);
        }
    }
}

static void compare(struct score *score, struct fixture *fixture, struct ruleset_cache *rulesets,
                    struct judgement truth, int seed)
{
    struct errors errors = {.arena = &fixture->arena};
    struct replay_options options = {{".", profile_load(fixture->files, NULL, &errors), score->side, SIGHT,
                                      !score->side, .files = fixture->files, .games = fixture->games},
                                     rulesets};
    struct series series = {options.input, &errors};
    struct replay replay;
    series_add(&series, "Plain.scn");
    series_add(&series, "Saves");
    series_arrange(&series);
    series_replay(&replay, &series, NULL, &options);
    if (errors_count(&errors) > 0)
        FAIL("seed %d: %s", seed, spell_outcome(fixture, &replay.outcome));
    score->games++;
    count_breaches(score, truth, replay.outcome.judgement);
    count_false_findings(score, truth, replay.outcome.judgement, seed);
}

/* Each game has memory of its own. */
static void score_games(struct fixture *fixture, struct score *scores, size_t count, int first_seed, int games)
{
    write_plain(fixture);
    for (int seed = first_seed; seed < first_seed + games; seed++) {
        struct fixture own = {.files = fixture->files, .games = fixture->games};
        struct errors errors = {.arena = &own.arena};
        struct simulation *game = simulation_open(&own, "Plain.scn", NIGHTFALL_ON_THE_PLAIN, (uint64_t)seed);
        game->has_slips = true;
        log_line(game, "side French edge=west\nside Allied edge=east");
        play_game(game, &(struct plot){0}, TURNS_ON_THE_PLAIN);
        struct replay truth;
        replay_file(&truth, "true.hexlog",
                    &(struct replay_options){{.profile = profile_load(fixture->files, NULL, &errors),
                                              .files = fixture->files,
                                              .games = fixture->games},
                                             &fixture->rulesets},
                    &errors);
        if (errors_count(&errors) > 0)
            FAIL("seed %d: %s", seed, spell_outcome(&own, &truth.outcome));
        for (size_t i = 0; i < count; i++)
            compare(&scores[i], &own, &fixture->rulesets, truth.outcome.judgement, seed);
        arena_free(&own.arena);
    }
}

static void saves_report_most_breaches_and_prove_no_false_one(void **state)
{
    enum { GAMES = 4 };
    struct score scores[] = {{NULL}, {"Allied"}};
    score_games(*state, scores, COUNT_OF(scores), 1, GAMES);
    assert_int_equal(scores[0].false_violations + scores[1].false_violations, 0);
    assert_in_range(scores[0].spurious_reviews, 0, 2 * GAMES);
    for (size_t kind = 0; kind < KINDS; kind++)
        assert_true(3 * scores[0].reported[kind] > 2 * scores[0].breaches[kind]);
}

static double share(size_t part, size_t whole)
{
    return whole > 0 ? (double)part / (double)whole : 0;
}

static void print_table(const struct score *umpire, const struct score *side)
{
    printf("| In %zu games | `--umpire` | `--side %s` |\n|---|---|---|\n", umpire->games, side->side);
    printf("| False violations | %zu | %zu |\n", umpire->false_violations, side->false_violations);
    printf("| Spurious reviews a game | %.2f | %.2f |\n", share(umpire->spurious_reviews, umpire->games),
           share(side->spurious_reviews, side->games));
    printf("| ... and more, for units lost in the fog | | %.2f |\n", share(side->spurious_referrals, side->games));
    for (size_t kind = 0; kind < KINDS; kind++) {
        printf("| Reported: %s |", kinds[kind].name);
        for (const struct score *score = umpire; score; score = score == umpire ? side : NULL)
            printf(" %.1f%% of %zu (%.1f%%) |", 100 * share(score->reported[kind], score->breaches[kind]),
                   score->breaches[kind], 100 * share(score->with_culprit[kind], score->breaches[kind]));
        printf("\n");
    }
}

static const char games_variable[] = "HEXLINT_GAMES";

/* The seeds begin above those by which the inference was tuned. */
static void measure_accuracy(void **state)
{
    enum { FIRST_SEED = 20001 };
    struct score scores[] = {{NULL}, {"French"}};
    int games = 0;
    assert_true(text_to_int(getenv(games_variable), 1, LIMIT_NUMBER, &games));
    score_games(*state, scores, COUNT_OF(scores), FIRST_SEED, games);
    print_table(&scores[0], &scores[1]);
    assert_int_equal(scores[0].false_violations + scores[1].false_violations, 0);
}

static const struct CMUnitTest tests[] = {TEST(saves_report_most_breaches_and_prove_no_false_one)};
static const struct CMUnitTest measurements[] = {TEST(measure_accuracy)};

const struct topic slips_topic = {"slips", tests, COUNT_OF(tests)};
const struct topic accuracy_topic = {"accuracy", measurements, COUNT_OF(measurements), games_variable};
