/* Generates games in the current folder, measures hexlint and its peers on them, and prints the table of
 * doc/performance.md. A missed target is no error; a game that is not clean is one. */
#include "battle.h"
#include "chess.h"
#include "stopwatch.h"

#include <stdlib.h>

enum {
    SECTORS = 400 / UNITS_OF_SECTOR,
    TURNS = 200,
    SCALE = 10,
    LONG_TURNS = TURNS * SCALE,
    ARCHIVED_GAMES = 16,
    CHESS_GAMES = 6500, /* for about as many half-moves as the long game has events */
    ROUNDS = 9,
    SCENARIO_ROUNDS = 50,
    LONGEST_TEXT = 4096,
};

/* Peak memory differs by this much between two runs on the same file. */
static const double memory_noise = 1.05;

static const char output[] = "output.txt";
static const struct battle_plan short_plan = {SECTORS, TURNS};
static const struct battle_plan long_plan = {SECTORS, LONG_TURNS};
static const struct battle_plan large_plan = {SECTORS * SCALE, TURNS};

enum entry { SHORT_GAME, LONG_GAME, LARGE_GAME, CHESS, XML_GAME, XMLLINT, ONE_JOB, TWO_JOBS, ENTRY_COUNT };

static bool finish_file(FILE *file, const char *path, bool is_complete)
{
    bool is_written = file && !ferror(file);
    if (file && fclose(file) == 0 && is_written && is_complete)
        return true;
    (void)fprintf(stderr, "bench: could not generate %s\n", path);
    return false;
}

/* Every event is read, every rule is checked, and nothing is found. */
static bool prove_lawful(const char *hexlint, const char *path, struct battle_plan plan)
{
    char events[LONGEST_TEXT];
    (void)snprintf(events, sizeof events, "\"events\": %ld,",
                   battle_count_actions(plan) + battle_count_clock_lines(plan));
    struct contestant check = {{hexlint, "check", "--no-config", "--format=json", path},
                               {events, "\"status\": \"clean\"", "\"unchecked\": []"}};
    return stopwatch_race(&check, 1, 1, output);
}

static bool generate_battle(const char *hexlint, const char *path, struct battle_plan plan)
{
    FILE *file = fopen(path, "w");
    return finish_file(file, path, file && battle_write(file, plan)) && prove_lawful(hexlint, path, plan);
}

static bool generate_battles(const char *hexlint)
{
    for (struct battle_plan plan = short_plan; plan.seed < ARCHIVED_GAMES; plan.seed++) {
        char path[LONGEST_TEXT];
        (void)snprintf(path, sizeof path, "archive/%d.hexlog", (int)plan.seed);
        if (!generate_battle(hexlint, path, plan))
            return false;
    }
    struct contestant convert = {{hexlint, "convert", "long.hexlog", "--force", "-o", "long.xml"}};
    return generate_battle(hexlint, "short.hexlog", short_plan) && generate_battle(hexlint, "long.hexlog", long_plan) &&
           generate_battle(hexlint, "large.hexlog", large_plan) && stopwatch_race(&convert, 1, 1, output) &&
           prove_lawful(hexlint, "long.xml", long_plan);
}

/* Returns the number of half-moves, or 0 after a message. */
static long generate_chess(void)
{
    char all_legal[LONGEST_TEXT];
    (void)snprintf(all_legal, sizeof all_legal, "%d games matched out of %d", CHESS_GAMES, CHESS_GAMES);
    struct contestant check = {{"pgn-extract", "-r", "chess.pgn"}, {all_legal}};
    FILE *file = fopen("chess.pgn", "w");
    long half_moves = file ? chess_write(file, CHESS_GAMES, 0) : 0;
    return finish_file(file, "chess.pgn", half_moves > 0) && stopwatch_race(&check, 1, 1, output) ? half_moves : 0;
}

static const char *verdict(bool is_met)
{
    return is_met ? "met" : "**missed**";
}

static void print_peers(const struct contestant *entries, long chess_moves)
{
    double events = (double)battle_count_actions(long_plan) / entries[LONG_GAME].seconds;
    double half_moves = (double)chess_moves / entries[CHESS].seconds;
    printf("| Events a second, one core, from a log | at least the half-moves a second of `pgn-extract -r` | "
           "%.0f thousand against %.0f thousand | %s |\n",
           events / 1e3, half_moves / 1e3, verdict(events >= half_moves));
    double beyond = entries[XML_GAME].seconds - entries[LONG_GAME].seconds;
    double ratio = beyond / entries[XMLLINT].seconds;
    printf("| What XML takes beyond the log's time | at most 1.5 times `xmllint --sax --noout` | "
           "%.2f times: %.0f ms against %.0f ms | %s |\n",
           ratio, beyond * 1e3, entries[XMLLINT].seconds * 1e3, verdict(ratio <= 1.5));
}

static void print_scenario(const struct contestant *scenario)
{
    printf("| The Vitoria scenario, whole process | under 20 ms and 20 MB | ");
    if (scenario->seconds > 0)
        printf("%.1f ms and %.1f MB | %s |\n", scenario->seconds * 1e3, scenario->megabytes,
               verdict(scenario->seconds < 0.02 && scenario->megabytes < 20));
    else
        printf("HEXLINT_CORPUS is not set | skipped |\n");
}

static void print_scaling(const struct contestant *entries)
{
    const struct contestant *base = &entries[SHORT_GAME];
    double gain = entries[ONE_JOB].seconds / entries[TWO_JOBS].seconds;
    printf("| An archive on 2 cores against 1 | 1.7 times as fast | %.2f times | %s |\n", gain, verdict(gain >= 1.7));
    double longer = entries[LONG_GAME].seconds / base->seconds;
    printf("| 10 times the turns | at most 11 times the time, and the same memory | "
           "%.1f times; %.1f MB against %.1f MB | %s |\n",
           longer, entries[LONG_GAME].megabytes, base->megabytes,
           verdict(longer <= 11 && entries[LONG_GAME].megabytes <= base->megabytes * memory_noise));
    double larger = entries[LARGE_GAME].seconds / base->seconds;
    printf("| 10 times the units, at the same density | at most 13 times the time | %.1f times | %s |\n", larger,
           verdict(larger <= 13));
}

static bool measure(const char *hexlint, const char *corpus, long chess_moves)
{
    char vitoria[LONGEST_TEXT];
    (void)snprintf(vitoria, sizeof vitoria, "%s/Scenarios/167.Vitoria1_21June13.scn", corpus ? corpus : "");
    struct contestant scenario = {{hexlint, "check", "--no-config", vitoria}};
    struct contestant entries[ENTRY_COUNT] = {
        [SHORT_GAME] = {{hexlint, "check", "--no-config", "short.hexlog"}},
        [LONG_GAME] = {{hexlint, "check", "--no-config", "long.hexlog"}},
        [LARGE_GAME] = {{hexlint, "check", "--no-config", "large.hexlog"}},
        [CHESS] = {{"pgn-extract", "-r", "--quiet", "chess.pgn"}},
        [XML_GAME] = {{hexlint, "check", "--no-config", "long.xml"}},
        [XMLLINT] = {{"xmllint", "--sax", "--noout", "long.xml"}},
        [ONE_JOB] = {{hexlint, "check", "--no-config", "--jobs=1", "archive"}},
        [TWO_JOBS] = {{hexlint, "check", "--no-config", "--jobs=2", "archive"}},
    };
    if ((corpus && !stopwatch_race(&scenario, 1, SCENARIO_ROUNDS, output)) ||
        !stopwatch_race(entries, ENTRY_COUNT, ROUNDS, output))
        return false;
    printf("| Measure | Target | Measured | |\n|---|---|---|---|\n");
    print_peers(entries, chess_moves);
    print_scenario(&scenario);
    print_scaling(entries);
    return true;
}

int main(int count, char **arguments)
{
    if (count < 2 || count > 3) {
        (void)fputs("Usage: run-bench HEXLINT [TILLER-FOLDER], in a folder that has an empty \"archive\"\n", stderr);
        return EXIT_FAILURE;
    }
    long chess_moves = generate_chess();
    return chess_moves > 0 && generate_battles(arguments[1]) && measure(arguments[1], arguments[2], chess_moves)
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}
