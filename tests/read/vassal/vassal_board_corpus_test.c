/* Board games that another engine played and judged, dragged through a made-up VASSAL module. They are not ours to
 * ship, and lie beside the Tiller corpus. */
#include "support/program.h"
#include "support/reported.h"
#include "support/vassal_board.h"

#include <stdlib.h>
#include <string.h>

static const char corpus_variable[] = "HEXLINT_CORPUS";

enum { SHOWS_ALL = SHOWS_ALL_MARKERS | SHOWS_ATTACKS };

static const char *corpus_text(struct fixture *fixture, const char *folder, const char *name)
{
    return read_file(fixture, format_text(fixture, "%s/../boardgames/%s/%s", getenv(corpus_variable), folder, name));
}

/* Each game is played plainly in one log, and fussily in mailed turns. */
static void check_games(struct fixture *fixture, const char *folder, int count, unsigned shows, bool may_review)
{
    struct board_module *module = write_board_module(fixture, corpus_text(fixture, folder, "setup.hexlog"));
    write_board_mapping(module, "map.xml", shows);
    for (int game = 1; game <= count; game++) {
        const char *play = corpus_text(fixture, folder, format_text(fixture, "game-%d.hexlog", game));
        const char *mail = format_text(fixture, "mail-%u-%d", shows, game);
        write_file(format_text(fixture, "%s/README", mail), "");
        write_board_logs(module, "game", play, (struct board_habits){shows & SHOWS_ATTACKS});
        write_board_logs(module, format_text(fixture, "%s/turn", mail), play,
                         (struct board_habits){shows & SHOWS_ATTACKS, true, true});
        assert_string_equal(CHECKED(fixture, "--mapping map.xml game.vlog"), "clean");
        const char *mailed = CHECKED(fixture, "--mapping map.xml --module board.vmod --series %s", mail);
        if (may_review)
            assert_lacks(mailed, "violation");
        else
            assert_string_equal(mailed, "clean");
    }
}

static void the_waterloo_games_are_clean(void **state)
{
    static const unsigned showings[] = {0, SHOWS_TURN, SHOWS_ALL_MARKERS, SHOWS_ATTACKS, SHOWS_ALL};
    for (size_t i = 0; i < COUNT_OF(showings); i++)
        check_games(*state, "waterloo", 7, showings[i], false);
}

static void the_chickamauga_games_are_clean(void **state)
{
    check_games(*state, "chickamauga", 6, SHOWS_ALL_MARKERS, false);
    /* A log's first drag may be a defender's short move, or a result that was left to him. */
    check_games(*state, "chickamauga", 6, SHOWS_ALL, true);
}

/* The rules of which not every breach is a violation in a log, with the number that must be. Any other keeps them all. */
struct shortfall {
    const char *rule;
    int found;
};

struct probe {
    const char *rule; /* NULL if it is lawful */
    const char *file;
};

static bool is_of_movement(struct fixture *fixture, const char *lines, const char *rule)
{
    char *cursor = arena_text(&fixture->arena, lines);
    for (char *line; (line = text_cut_word(&cursor, "\n"));) {
        if (text_index(WORDS("move", "enter", "exit", "phase", "turn"), text_cut_word(&line, " ")) < 0)
            return false;
    }
    return !rule || strcmp(rule, "must-attack") != 0;
}

static size_t write_probes(struct fixture *fixture, unsigned shows, struct probe **probes)
{
    struct board_module *module = write_board_module(fixture, corpus_text(fixture, "waterloo", "setup.hexlog"));
    write_board_mapping(module, "map.xml", shows);
    write_file("probes/README", "");
    char *rows = arena_text(&fixture->arena, corpus_text(fixture, "waterloo", "probes.tsv"));
    size_t count = 0;
    text_cut_word(&rows, "\n");
    for (char *row; (row = text_cut_word(&rows, "\n"));) {
        const char *game = corpus_text(fixture, "waterloo", text_cut_word(&row, "\t"));
        const char *end = game;
        int kept = 0;
        assert_true(text_to_int(text_cut_word(&row, "\t"), 0, INT32_MAX, &kept));
        while (kept-- > 0)
            end = strchr(end, '\n') + 1;
        const char *lines = replaced(fixture, format_text(fixture, "%s ; ", text_cut_word(&row, "\t")), " ; ", "\n");
        text_cut_word(&row, "\t");
        struct probe probe = {text_cut_word(&row, "\t"), format_text(fixture, "probes/%zu", count)};
        if (!(shows & SHOWS_ATTACKS) && !is_of_movement(fixture, lines, probe.rule))
            continue;
        write_board_logs(module, probe.file, format_text(fixture, "%.*s%s", (int)(end - game), game, lines),
                         (struct board_habits){shows & SHOWS_ATTACKS});
        assert_true(ARENA_APPEND(&fixture->arena, *probes, count, probe));
    }
    return count;
}

/* The rules of each file's violations, each followed by ":". */
static struct table find_violations(struct fixture *fixture)
{
    struct table found = {0};
    char *report =
        arena_text(&fixture->arena, output_of(fixture, 1, "check --mapping map.xml --module board.vmod probes"));
    for (char *line; (line = text_cut_word(&report, "\n"));) {
        char *verdict = strstr(line, ": violation: ");
        if (!verdict)
            continue;
        const char *file = cut_before(fixture, line, ".vlog");
        const char *others = table_find(&found, file);
        const char *rule = cut_before(fixture, verdict + strlen(": violation: "), " ");
        table_put_text(&found, &fixture->arena, file, format_text(fixture, "%s%s:", others ? others : ":", rule));
    }
    return found;
}

static void check_probes(struct fixture *fixture, unsigned shows, const struct shortfall *shortfalls, size_t rule_count)
{
    struct probe *probes = NULL;
    size_t count = write_probes(fixture, shows, &probes);
    struct table violations = find_violations(fixture);
    int *found = arena_array(&fixture->arena, rule_count, sizeof *found);
    assert_true(found && count > 0);
    for (size_t i = 0; i < count; i++) {
        const char *rules = table_find(&violations, probes[i].file);
        bool is_found = rules && probes[i].rule && strstr(rules, format_text(fixture, ":%s:", probes[i].rule));
        size_t place = 0;
        while (place < rule_count && !text_equal(shortfalls[place].rule, probes[i].rule))
            place++;
        if (place < rule_count)
            found[place] += is_found;
        else if (probes[i].rule ? !is_found : rules != NULL)
            FAIL("%s breaks %s, and has %s", probes[i].file, probes[i].rule ? probes[i].rule : "no rule",
                 rules ? rules : "no violation");
    }
    for (size_t i = 0; i < rule_count; i++) {
        if (found[i] < shortfalls[i].found)
            FAIL("only %d breaches of %s are found", found[i], shortfalls[i].rule);
    }
}

/* doc/vassal-drags.md says why these differ. */
static void the_probes_of_movement_get_the_engines_verdicts(void **state)
{
    static const struct shortfall shortfalls[] = {{"allowance", 43}, {"zone-locked", 12}, {"entry-hex", 10},
                                                  {"entry-turn", 7}, {"exit", 10},        {"move-once", 0},
                                                  {"gone", 0},       {"sequence", 0},     {"game-over", 0}};
    check_probes(*state, SHOWS_ALL_MARKERS, shortfalls, COUNT_OF(shortfalls));
}

static void with_attacks_and_dice_so_do_those_of_combat(void **state)
{
    static const struct shortfall shortfalls[] = {
        {"allowance", 43}, {"entry-hex", 10},   {"entry-turn", 7},   {"exit", 10},       {"move-once", 0},
        {"gone", 0},       {"sequence", 0},     {"game-over", 4},    {"wrong-phase", 4}, {"must-attack", 26},
        {"advance", 8},    {"retreat-hex", 28}, {"consequence", 28}, {"outcome", 0}};
    check_probes(*state, SHOWS_ALL, shortfalls, COUNT_OF(shortfalls));
}

static const struct CMUnitTest tests[] = {
    TEST(the_waterloo_games_are_clean),
    TEST(the_chickamauga_games_are_clean),
    TEST(the_probes_of_movement_get_the_engines_verdicts),
    TEST(with_attacks_and_dice_so_do_those_of_combat),
};

const struct topic vassal_board_corpus_topic = {"vassal_board_corpus", tests, COUNT_OF(tests), corpus_variable};
