/* The rows on event logs and single files. */
#include "bench.h"
#include "chess.h"
#include "waterloo.h"

enum {
    TURNS = 200,
    ARCHIVED_GAMES = 16,
    CHESS_GAMES = 6500, /* for about as many half-moves as the long game has events */
    SCENARIO_ROUNDS = 50,
};

static struct battle_plan plan_of(const struct bench *bench, int fronts, int lengths)
{
    return (struct battle_plan){SECTORS * fronts, bench_size(bench, TURNS, TURNS / SCALE) * lengths};
}

/* Returns the number of half-moves, or 0 after a message. */
static long make_chess(const struct bench *bench)
{
    int games = bench_size(bench, CHESS_GAMES, CHESS_GAMES / SCALE);
    char all_legal[LONGEST_TEXT];
    (void)snprintf(all_legal, sizeof all_legal, "%d games matched out of %d", games, games);
    struct contestant check = {{"pgn-extract", "-r", "chess.pgn"}, {all_legal}};
    FILE *file = fopen("chess.pgn", "w");
    long half_moves = file ? chess_write(file, games, 0) : 0;
    return bench_finish_file(file, "chess.pgn", half_moves > 0) && bench_race(bench, &check, 1, 1) ? half_moves : 0;
}

bool row_events(const struct bench *bench)
{
    struct battle_plan plan = plan_of(bench, 1, SCALE);
    struct contestant entries[] = {{{bench->hexlint, "check", "--no-config", "long.hexlog"}},
                                   {{"pgn-extract", "-r", "--quiet", "chess.pgn"}}};
    long chess_moves = make_chess(bench);
    if (chess_moves == 0 || !bench_make_battle(bench, "long.hexlog", plan) || !bench_race(bench, entries, 2, ROUNDS))
        return false;
    double events = (double)battle_count_actions(plan) / entries[0].seconds;
    double half_moves = (double)chess_moves / entries[1].seconds;
    bench_print(bench, "Events a second, one core, from a log", "at least the half-moves a second of `pgn-extract -r`",
                events >= half_moves, "%.2f times: %.0f thousand against %.0f thousand", events / half_moves,
                events / 1e3, half_moves / 1e3);
    return true;
}

bool row_xml(const struct bench *bench)
{
    enum { LOG, XML, XMLLINT, ENTRIES };
    struct contestant convert = {{bench->hexlint, "convert", "long.hexlog", "--force", "-o", "long.xml"}};
    struct contestant entries[ENTRIES] = {{{bench->hexlint, "check", "--no-config", "long.hexlog"}},
                                          {{bench->hexlint, "check", "--no-config", "long.xml"}},
                                          {{"xmllint", "--sax", "--noout", "long.xml"}}};
    if (!bench_make_battle(bench, "long.hexlog", plan_of(bench, 1, SCALE)) ||
        !stopwatch_race(&convert, 1, 1, "output.txt") || !bench_prove_clean(bench, "long.xml") ||
        !bench_race(bench, entries, ENTRIES, ROUNDS))
        return false;
    double beyond = entries[XML].seconds - entries[LOG].seconds;
    double ratio = beyond / entries[XMLLINT].seconds;
    bench_print(bench, "What XML takes beyond the log's time", "at most 1.5 times `xmllint --sax --noout`",
                ratio <= 1.5, "%.2f times: %.0f ms against %.0f ms", ratio, beyond * 1e3,
                entries[XMLLINT].seconds * 1e3);
    return true;
}

bool row_scenario(const struct bench *bench)
{
    if (!bench->corpus) {
        (void)fputs("bench: HEXLINT_CORPUS is not set, so the Vitoria scenario is left out\n", stderr);
        return true;
    }
    char vitoria[LONGEST_TEXT];
    (void)snprintf(vitoria, sizeof vitoria, "%s/Scenarios/167.Vitoria1_21June13.scn", bench->corpus);
    struct contestant scenario = {{bench->hexlint, "check", "--no-config", vitoria}};
    if (!bench_race(bench, &scenario, 1, SCENARIO_ROUNDS))
        return false;
    bench_print(bench, "The Vitoria scenario, whole process", "under 20 ms and 20 MB",
                scenario.seconds < 0.02 && scenario.megabytes < 20, "%.1f ms and %.1f MB", scenario.seconds * 1e3,
                scenario.megabytes);
    return true;
}

bool row_waterloo(const struct bench *bench)
{
    static const char path[] = "waterloo.hexlog";
    struct contestant game = {{bench->hexlint, "check", "--no-config", path}};
    FILE *file = fopen(path, "w");
    if (!bench_finish_file(file, path, file && waterloo_write(file)) || !bench_prove_clean(bench, path) ||
        !bench_race(bench, &game, 1, SCENARIO_ROUNDS))
        return false;
    bench_print(bench, "One game of Waterloo, whole process", "under 40 ms", game.seconds < 0.04, "%.1f ms",
                game.seconds * 1e3);
    return true;
}

bool row_archive(const struct bench *bench)
{
    struct contestant entries[] = {{{bench->hexlint, "check", "--no-config", "--jobs=1", "archive"}},
                                   {{bench->hexlint, "check", "--no-config", "--jobs=2", "archive"}}};
    bool is_made = bench_make_folder("archive");
    for (struct battle_plan plan = plan_of(bench, 1, 1); is_made && plan.seed < ARCHIVED_GAMES; plan.seed++) {
        char path[LONGEST_TEXT];
        (void)snprintf(path, sizeof path, "archive/%d.hexlog", (int)plan.seed);
        is_made = bench_make_battle(bench, path, plan);
    }
    if (!is_made || !bench_race(bench, entries, 2, ROUNDS))
        return false;
    double gain = entries[0].seconds / entries[1].seconds;
    bench_print(bench, "An archive on 2 cores against 1", "1.7 times as fast", gain >= 1.7, "%.2f times", gain);
    return true;
}

bool row_growth(const struct bench *bench)
{
    enum { SHORT, LONG, LARGE, ENTRIES };
    struct contestant entries[ENTRIES] = {{{bench->hexlint, "check", "--no-config", "short.hexlog"}},
                                          {{bench->hexlint, "check", "--no-config", "long.hexlog"}},
                                          {{bench->hexlint, "check", "--no-config", "large.hexlog"}}};
    if (!bench_make_battle(bench, "short.hexlog", plan_of(bench, 1, 1)) ||
        !bench_make_battle(bench, "long.hexlog", plan_of(bench, 1, SCALE)) ||
        !bench_make_battle(bench, "large.hexlog", plan_of(bench, SCALE, 1)) ||
        !bench_race(bench, entries, ENTRIES, ROUNDS))
        return false;
    double longer = entries[LONG].seconds / entries[SHORT].seconds;
    bench_print(bench, "10 times the turns", "at most 11 times the time, and the same memory",
                longer <= 11 && is_same_memory(&entries[LONG], &entries[SHORT]), "%.1f times; %.1f MB against %.1f MB",
                longer, entries[LONG].megabytes, entries[SHORT].megabytes);
    double larger = entries[LARGE].seconds / entries[SHORT].seconds;
    bench_print(bench, "10 times the units, at the same density", "at most 13 times the time", larger <= 13,
                "%.1f times", larger);
    return true;
}

bool row_side(const struct bench *bench)
{
    enum { OPEN, FOGGED, LARGE, ENTRIES };
    struct contestant entries[ENTRIES] = {
        {{bench->hexlint, "check", "--no-config", "contact.hexlog"}},
        {{bench->hexlint, "check", "--no-config", "--side=French", "contact.hexlog"}},
        {{bench->hexlint, "check", "--no-config", "--side=French", "contact-large.hexlog"}}};
    struct battle_plan plan = {SECTORS, bench_size(bench, TURNS, 2), .has_losses = true};
    struct battle_plan large = plan;
    large.sectors *= bench_size(bench, SCALE, 2);
    if (!bench_make_battle(bench, "contact.hexlog", plan) || !bench_make_battle(bench, "contact-large.hexlog", large) ||
        !bench_race(bench, entries, ENTRIES, ROUNDS))
        return false;
    double ratio = entries[FOGGED].seconds / entries[OPEN].seconds;
    bench_print(bench, "`--side` on a log of 400 units in contact", "at most 4 times the time without it", ratio <= 4,
                "%.1f times: %.0f ms against %.0f ms", ratio, entries[FOGGED].seconds * 1e3,
                entries[OPEN].seconds * 1e3);
    double larger = entries[LARGE].seconds / entries[FOGGED].seconds;
    bench_print(bench, "`--side` on 10 times the units", "at most 13 times the time", larger <= 13, "%.1f times",
                larger);
    return true;
}
