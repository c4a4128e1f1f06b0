/* The command "solo": the deal, the defence's answers, and what they keep secret. */
#include "games/trench/generator.h"
#include "record/log_writer.h"
#include "replay/uses/solo.h"
#include "support/json_path.h"
#include "support/judging.h"
#include "support/program.h"
#include "support/simulation/dice.h"

#include <string.h>

static const char *sample(struct fixture *fixture, const char *name)
{
    return read_file(fixture, source_path(fixture, format_text(fixture, "samples/trench/%s.hexlog", name)));
}

/* Adds the player's lines to a.hexlog, and then the command's, which it returns. */
static const char *play(struct fixture *fixture, const char *moves, const char *call)
{
    const char *record = format_text(fixture, "%s%s", read_file(fixture, "a.hexlog"), moves);
    const char *answer = output_of(fixture, 0, "solo %s %s", call, write_file("a.hexlog", record));
    assert_string_equal(read_file(fixture, "a.hexlog"), record);
    write_file("a.hexlog", format_text(fixture, "%s%s", record, answer));
    return answer;
}

static const char *cell(struct fixture *fixture, const char *json, int unit, const char *column)
{
    return json_at(fixture, json, format_text(fixture, "units.%d.%s", unit, column));
}

static const char *deal_in(struct fixture *fixture, const char *path)
{
    static const char *const columns[] = {"id", "sector", "line", "strength", "entry"};
    const char *json = output_of(fixture, 0, "show --umpire --format json %s", path);
    struct buffer deal = {0};
    for (int unit = 0; strcmp(cell(fixture, json, unit, "id"), "absent") != 0; unit++) {
        for (size_t i = 0; i < COUNT_OF(columns); i++) {
            const char *value = cell(fixture, json, unit, columns[i]);
            if (strcmp(value, "null") != 0)
                buffer_format(&deal, "%s ", value);
        }
    }
    return replaced(fixture, finish_text(fixture, &deal), "'", "");
}

/* The expected values come from a separate program, written from the recipe in doc/trench.md. */
static void a_seed_gives_the_same_deal_everywhere(void **state)
{
    static const char *const cases[][3] = {
        {"0", "8f6da2b3a039e3cd",
         "a1 a2 t1 s1 4 d1 10 first 2 d2 12 second 1 d3 5 second 1 d4 9 second 1 mg1 9 first 3 mg2 11 first 2 "
         "m1 12 first 2 m2 3 first 2 g1 8 first 1 h1 11 j1 4 "},
        {"1916", "073b8aaa817469fe",
         "a1 a2 t1 s1 2 d1 5 second 1 d2 1 first 1 d3 9 first 3 d4 2 second 2 mg1 6 first 2 mg2 1 second 1 "
         "m1 8 second 1 m2 4 second 1 g1 9 second 1 h1 1 j1 3 "},
        {"999999999999999999", "d92d54e540a17666",
         "a1 a2 t1 s1 2 d1 4 first 2 d2 6 second 2 d3 2 first 3 d4 7 first 2 mg1 3 second 3 mg2 3 second 3 "
         "m1 12 first 3 m2 11 first 2 g1 8 first 2 h1 9 j1 1 "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("a.hexlog", sample(*state, "roster"));
        assert_string_equal(play(*state, "", format_text(*state, "deal --seed %s", cases[i][0])),
                            format_text(*state, "\ndeal 1 seed=%s seal=%s\nperiod 1\n", cases[i][0], cases[i][1]));
        assert_string_equal(deal_in(*state, "a.hexlog"), cases[i][2]);
    }
    assert_int_equal(trench_roll((struct draw){0, PURPOSE_MODE}), 1);
    assert_int_equal(trench_roll((struct draw){0, PURPOSE_TARGET, 9, 2}), 5);
    assert_int_equal(trench_roll((struct draw){0, PURPOSE_MORALE, 9, 2}), 4);
}

static void choices_come_up_by_their_weights(void **state)
{
    (void)state;
    static const uint32_t weights[] = {1, 0, 3, 2};
    int counts[COUNT_OF(weights)] = {0};
    for (uint64_t seed = 0; seed < 6000; seed++)
        counts[trench_pick((struct draw){seed, PURPOSE_SECTOR, 1}, weights, COUNT_OF(weights)) - 1]++;
    assert_in_range(counts[0], 900, 1100);
    assert_int_equal(counts[1], 0);
    assert_in_range(counts[2], 2850, 3150);
    assert_in_range(counts[3], 1850, 2150);
}

static void the_sample_is_what_the_commands_play(void **state)
{
    static const char *const steps[][2] = {
        {"", "deal --seed 1916"},
        {"attack a1 4 cm=120\nattack a2 5 cm=110\nattack t1 9 cm=130\n", "react"},
        {"", "react --close"},
        {"attack a1 4 cm=70\nattack a2 5 cm=60\nattack t1 9 cm=80\n", "react --close"},
        {"reach a1 cm=20\nreach a2 cm=20\nreach t1 cm=20\nshell 4 result=rear\n", "react"},
        {"hit m1\n", "react --close"},
        {"cross a2 cm=5\ncross t1 cm=5\n", "react"},
        {"hit d3\nshell 1 first\nretire d2 open cause=shelling\nhit d2\neliminate t1\n", "react --close"},
        {"cross a1 cm=5\n", "react"},
        {"hit d1\neliminate d1\n", "react --end"},
    };
    const char *guide = read_file(*state, source_path(*state, "doc/trench.md"));
    write_file("a.hexlog", sample(*state, "roster"));
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const char *answer = play(*state, steps[i][0], steps[i][1]);
        for (const char *line = answer + 1; i == 1 && *line; line = strchr(line, '\n') + 1)
            assert_contains(guide, format_text(*state, "| `%s` |", cut_before(*state, line, "\n")));
    }
    assert_string_equal(strstr(read_file(*state, "a.hexlog"), "\ndeal 1"),
                        strstr(sample(*state, "sugar-works"), "\ndeal 1"));
    assert_contains(output_of(*state, 0, "check --fail-on unknown a.hexlog"), ": clean in ");
}

static void the_starter_can_be_played_with_a_fresh_seed(void **state)
{
    write_file("a.hexlog", output_of(*state, 0, "new trench"));
    play(*state, "", "deal");
    assert_contains(play(*state, "attack a1 4 cm=120\n", "react"), "solo\n");
    struct run again = run_hexlint(*state, "solo react a.hexlog");
    assert_string_equal(again.out, "");
    assert_contains(again.err, "does nothing more");
    assert_string_equal(play(*state, "", "react --end"), "\nend\n");
    assert_string_equal(findings_of_file(*state, "a.hexlog"), "clean");
}

static void a_record_in_xml_is_continued_in_a_new_file(void **state)
{
    converted(*state, write_file("a.hexlog", sample(*state, "roster")), "0.xml");
    output_of(*state, 0, "solo deal --seed 1916 0.xml -o 1.xml");
    output_of(*state, 0, "solo react --close 1.xml -o 2.xml");
    assert_contains(output_of(*state, 0, "solo react --close 2.xml -o 3.xml"), "enter s1");
    output_of(*state, 0, "solo react --end 3.xml -o 4.xml");
    assert_contains(output_of(*state, 0, "check 4.xml"), ": clean in ");
    const char *before = read_file(*state, "3.xml");
    refusal_of(*state, "solo react --end 3.xml -o 3.xml");
    assert_string_equal(read_file(*state, "3.xml"), before);
}

/* The same play under another deal, which it contradicts: whatever differed would tell of the deal. */
static void nothing_shown_of_a_running_game_depends_on_the_deal(void **state)
{
    static const char *const calls[] = {"show",
                                        "show --format json",
                                        "show --format svg",
                                        "check --fail-on unknown",
                                        "check --format json",
                                        "check --format html",
                                        "check --why target-die",
                                        "check --why placed-late"};
    static const char *const stops[] = {"period 2", "hit m1", "\nend"};
    static const char own[] = "seed=1916 seal=073b8aaa817469fe";
    static const char other[] = "seed=0 seal=8f6da2b3a039e3cd";
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        const char *log = cut_before(*state, sample(*state, "sugar-works-slips"), stops[i]);
        for (size_t j = 0; j < COUNT_OF(calls); j++) {
            struct run one = run_hexlint(*state, "%s %s", calls[j], write_file("a.hexlog", log));
            write_file("a.hexlog", replaced(*state, log, own, other));
            struct run two = run_hexlint(*state, "%s a.hexlog", calls[j]);
            assert_in_range(one.status, 0, 1);
            assert_int_equal(one.status, two.status);
            assert_string_equal(one.out, two.out);
            assert_string_equal(one.err, two.err);
        }
    }
    assert_contains(output_of(*state, 1, "check --umpire a.hexlog"), "not placed as it was dealt");
}

static const char *club_rules(struct fixture *fixture)
{
    const char *guide = read_file(fixture, source_path(fixture, "doc/trench.md"));
    return write_file("club.xml", cut_before(fixture, strstr(guide, "<ruleset"), "```"));
}

static void the_guides_own_set_changes_deal_and_play(void **state)
{
    write_file("a.hexlog", format_text(*state, "%sruleset %s\n", sample(*state, "roster"), club_rules(*state)));
    play(*state, "", "deal --seed 0");
    assert_contains(deal_in(*state, "a.hexlog"), "m1 12 second 2 m2 3 second 2 g1 8 second 1");
    /* The recruits are the third unit of the deal, and stand in sector 12. */
    for (int period = 1; trench_roll((struct draw){0, PURPOSE_MORALE, 3, period}) > 3; period++)
        assert_lacks(play(*state, "shell 12\n", "react --close"), "retire");
    assert_contains(play(*state, "shell 12\n", "react --close"), "retire d2 rear cause=shelling\nplace d2 12 rear");
    play(*state, "", "react --end");
    assert_string_equal(findings_of_file(*state, "a.hexlog"), "clean");
}

static void a_wrong_call_or_record_is_refused(void **state)
{
    const char *roster = sample(*state, "roster");
    const char *ended = sample(*state, "sugar-works");
    const char *running = cut_before(*state, ended, "period 2");
    const char *const cases[][3] = {
        {roster, "react", "has no \"deal\""},
        {roster, "shuffle", "deal"},
        {roster, "deal --seed x", "--seed takes a number"},
        {roster, "deal --end", "go with \"solo react\""},
        {replaced(*state, roster, "agree last_entry 5", ""), "deal", "needs the setting \"last_entry\""},
        {format_text(*state, "%speriod 1\n", roster), "deal", "a.hexlog:29:1: error: play has begun"},
        {running, "deal", "a.hexlog:30:1: error: the defence has been dealt already"},
        {running, "react --seed 1", "goes with \"solo deal\""},
        {running, "react --close --end", "not both"},
        {replaced(*state, running, "seed=1916", "seed=1"), "react", "a.hexlog:30:1: error: the seal does not fit"},
        {format_text(*state, "%scross a9\n", running), "react", "unknown unit \"a9\""},
        {ended, "react", "the game has ended"},
        {LOG_START, "deal", "no record of a trench assault"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = run_hexlint(*state, "solo %s %s", cases[i][1], write_file("a.hexlog", cases[i][0]));
        assert_int_equal(run.status, 2);
        assert_string_equal(run.out, "");
        assert_contains(run.err, cases[i][2]);
    }
}

enum { ATTACKERS = 3, FRONT = 4, PERIODS = 7, WIRE_CM = 20 };

struct attacker {
    int sector, cm;
    bool is_across, is_lost;
};

struct random_assault {
    struct fixture *fixture;
    struct dice dice;
    const char *log;
    struct attacker attackers[ATTACKERS];
};

static void add_line(struct random_assault *assault, const char *line)
{
    assault->log = format_text(assault->fixture, "%s%s\n", assault->log, line);
}

static void add_answer(struct random_assault *assault, struct solo_request request)
{
    struct errors errors = {.arena = &assault->fixture->arena};
    struct solo_lines lines;
    struct buffer text = {0};
    request.path = write_file("a.hexlog", assault->log);
    request.options.rulesets = &assault->fixture->rulesets;
    request.options.input.files = assault->fixture->files;
    request.options.input.games = assault->fixture->games;
    if (!solo_play(&request, &lines, &errors))
        FAIL("%s\n%s", assault->log, in_english(assault->fixture, errors_at(&errors, 0)->message));
    buffer_add(&text, assault->log);
    for (size_t i = 0; i < lines.count; i++)
        log_write_statement(&text, &lines.statements[i]);
    assault->log = finish_text(assault->fixture, &text);
}

static const char *random_result(struct random_assault *assault)
{
    static const char *const results[] = {"", "", " result=stays", " result=open", " result=rear"};
    return results[roll(&assault->dice, 0, COUNT_OF(results) - 1)];
}

static void move_at_random(struct random_assault *assault, int number)
{
    static const char *const ids[ATTACKERS] = {"a1", "a2", "t1"};
    struct fixture *fixture = assault->fixture;
    struct attacker *unit = &assault->attackers[number];
    const char *id = ids[number];
    if (unit->is_lost || (!unit->sector && one_in(&assault->dice, 3)))
        return;
    if (unit->sector && one_in(&assault->dice, 12)) {
        unit->is_lost = one_in(&assault->dice, 2);
        add_line(assault, format_text(fixture, "%s %s", unit->is_lost ? "eliminate" : "withdraw", id));
        unit->sector = 0;
    } else if (!unit->sector || one_in(&assault->dice, 8)) {
        *unit = (struct attacker){roll(&assault->dice, 1, FRONT)};
        unit->cm = roll(&assault->dice, 50, 130);
        add_line(assault, format_text(fixture, "attack %s %d cm=%d", id, unit->sector, unit->cm));
    } else if (unit->cm > WIRE_CM) {
        unit->cm -= roll(&assault->dice, 20, 50);
        add_line(assault, unit->cm > WIRE_CM ? format_text(fixture, "attack %s %d cm=%d", id, unit->sector, unit->cm)
                                             : format_text(fixture, "reach %s cm=%d", id, WIRE_CM));
    } else if (!unit->is_across) {
        unit->is_across = true;
        add_line(assault, format_text(fixture, "cross %s cm=5%s", id, random_result(assault)));
    }
}

/* The sample's roster on a narrow front, so that most units come into play, under each pair of readings. */
static const char *random_game(struct fixture *fixture, uint64_t seed)
{
    struct random_assault assault = {fixture, {seed}};
    assault.log =
        format_text(fixture, "%sagree crossing_reveals_whole_front %s\nagree second_line_waits %s\n",
                    replaced(fixture, sample(fixture, "roster"), "front 12", format_text(fixture, "front %d", FRONT)),
                    seed & 1 ? "yes" : "no", seed & 2 ? "yes" : "no");
    add_answer(&assault, (struct solo_request){.is_deal = true, .seed = seed});
    for (int period = 1; period <= PERIODS; period++) {
        for (int number = 0; number < ATTACKERS; number++) {
            move_at_random(&assault, number);
            if (one_in(&assault.dice, 3))
                add_answer(&assault, (struct solo_request){.scope = REACT_SO_FAR});
        }
        int shelled = roll(&assault.dice, 1, 3 * FRONT);
        if (shelled <= FRONT)
            add_line(&assault, format_text(fixture, "shell %d%s", shelled, random_result(&assault)));
        add_answer(&assault, (struct solo_request){.scope = period < PERIODS ? REACT_TO_PERIOD_END : REACT_TO_END});
    }
    return assault.log;
}

static void whatever_the_attacker_does_the_answers_are_clean(void **state)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        const char *log = random_game(*state, seed);
        const char *const records[] = {log, cut_before(*state, log, "period 5")};
        for (size_t i = 0; i < COUNT_OF(records); i++) {
            const char *found = spell_in_full(*state, judge_log(*state, records[i]));
            if (strcmp(found, "clean") != 0)
                FAIL("%s\ngives %s", records[i], found);
        }
    }
}

/* A unit that retires later in the period may have done so before it could fire or be placed. */
static bool is_owed(struct fixture *fixture, const char *line)
{
    if (!text_starts_with(line, "fire ") && !text_starts_with(line, "place "))
        return text_starts_with(line, "retire ") || text_starts_with(line, "bombard ") ||
               text_starts_with(line, "enter ");
    const char *rest = cut_before(fixture, line, strstr(line, "\nperiod") ? "\nperiod" : "\nend\n");
    return !strstr(rest, format_text(fixture, "retire %s ", cut_before(fixture, strchr(line, ' ') + 1, " ")));
}

static void leaving_out_any_answer_is_found(void **state)
{
    size_t tried = 0;
    for (uint64_t seed = 0; seed < 8; seed++) {
        const char *log = random_game(*state, seed);
        for (const char *line = log; *line; line = strchr(line, '\n') + 1) {
            if (!is_owed(*state, line))
                continue;
            const char *cut = format_text(*state, "%.*s# %s", (int)(line - log), log, line);
            if (judge_log(*state, cut)->judgement.finding_count == 0)
                FAIL("%s\nis clean", cut);
            tried++;
        }
    }
    assert_true(tried > 200);
}

static const struct CMUnitTest tests[] = {
    TEST(a_seed_gives_the_same_deal_everywhere),
    TEST(choices_come_up_by_their_weights),
    TEST(the_sample_is_what_the_commands_play),
    TEST(the_starter_can_be_played_with_a_fresh_seed),
    TEST(a_record_in_xml_is_continued_in_a_new_file),
    TEST(nothing_shown_of_a_running_game_depends_on_the_deal),
    TEST(the_guides_own_set_changes_deal_and_play),
    TEST(a_wrong_call_or_record_is_refused),
    TEST(whatever_the_attacker_does_the_answers_are_clean),
    TEST(leaving_out_any_answer_is_found),
};

const struct topic solo_topic = {"solo", tests, COUNT_OF(tests)};
