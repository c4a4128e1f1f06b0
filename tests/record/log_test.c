/* The event log: the ways in which people save it, and what they are told about a bad line. */
#include "base/text/utf8.h"
#include "support/json_path.h"
#include "support/judging.h"
#include "support/program.h"

static const char clean_log[] = "hexlog 1\n"
                                "title \"Ford at Éloy – 5 €\"\n"
                                "map 12 12\n"
                                "terrain forest 9,4 9,5\n"
                                "side Blue edge=west\n"
                                "side Red edge=east\n"
                                "night 20:00 05:00\n"
                                "unit b1 Blue infantry at=4,2 men=700 facing=e name=\"Chasseurs d’Éloy\"\n"
                                "unit c1 Blue cavalry at=8,4 men=2?? facing=e\n"
                                "unit c2 Blue cavalry at=8,4 men=150 facing=e\n"
                                "unit r1 Red infantry at=9,4 men=450 facing=w\n"
                                "turn 1 1815-06-18 09:00\n"
                                "phase Blue movement\n"
                                "detach b1 s1 men=60\n"
                                "move s1 4,3 4,4 4,5\n"
                                "turn 2 21:00\n"
                                "phase Blue melee\n"
                                "melee c1+c2 9,4\n";

/* The findings hold the names, hexes and times, so a misreading of any of them shows. */
static void check_reads_as_clean(struct fixture *fixture, const char *path)
{
    const struct outcome *expected = judge_log(fixture, clean_log);
    const struct outcome *actual = judge_file(fixture, path, NULL);
    assert_string_equal(spell_outcome(fixture, expected), "violation 4.1 s1; violation 3 c1; violation 6 c1");
    assert_string_equal(spell_in_full(fixture, actual), spell_in_full(fixture, expected));
    assert_string_equal(actual->title, expected->title);
    assert_int_equal(actual->judgement.findings[2].at.line, 18);
}

static void check_spellings(struct fixture *fixture, const char *const (*changes)[2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        check_reads_as_clean(fixture,
                             write_file("saved.txt", replaced(fixture, clean_log, changes[i][0], changes[i][1])));
}

static void any_line_ending_will_do(void **state)
{
    static const char *const changes[][2] = {{"\n", "\r\n"}, {"\n", "\r"}, {"c2 9,4\n", "c2 9,4"}, {"\n", " \t\n"}};
    check_spellings(*state, changes, COUNT_OF(changes));
}

static void any_blank_and_any_quote_will_do(void **state)
{
    static const char *const changes[][2] = {
        {" ", "\t"},
        {" ", "\xC2\xA0"},
        {"=", " = "},
        {"+", " + "},
        {"\"Chasseurs d’Éloy\"", "“Chasseurs d’Éloy”"},
        {"\"Chasseurs d’Éloy\"", "„Chasseurs d’Éloy“"},
        {"\"Chasseurs d’Éloy\"", "\"Chasseurs d’Éloy”"},
    };
    check_spellings(*state, changes, COUNT_OF(changes));
}

static void hexes_dates_and_times_have_several_spellings(void **state)
{
    static const char *const changes[][2] = {
        {"9,4", "(9,4)"},
        {",", ", "},
        {"4,3 4,4 4,5", "(4, 3) (4, 4) (4, 5)"},
        {"1815-06-18", "18.06.1815"},
        {"09:00", "9:00"},
        {"09:00", "09.00"},
        {"09:00", "9:00 am"},
        {"21:00", "9:00 pm"},
        {"21:00", "21.00"},
    };
    check_spellings(*state, changes, COUNT_OF(changes));
}

static void units_and_words_have_several_spellings(void **state)
{
    static const char *const changes[][2] = {
        {"hexlog", "HEXLOG"},
        {"melee c1+c2", "Melee C1+C2"},
        {"phase Blue movement", "PHASE blue Movement"},
        {"c1+c2", "@8,4"},
        {"detach b1", "detach \"Chasseurs d’Éloy\""},
        {"at=4,2 men=700", "men=700 at=4,2"},
    };
    check_spellings(*state, changes, COUNT_OF(changes));
}

static const char *write_utf16(const char *text, bool is_big_endian)
{
    struct buffer bytes = {0};
    while (*text) {
        uint32_t character = utf8_next(&text);
        buffer_add_char(&bytes, (char)(is_big_endian ? character >> 8 : character));
        buffer_add_char(&bytes, (char)(is_big_endian ? character : character >> 8));
    }
    const char *path = write_bytes("saved.txt", bytes.bytes, bytes.length);
    buffer_free(&bytes);
    return path;
}

static void a_byte_order_mark_and_utf16_are_read(void **state)
{
    const char *marked = format_text(*state, "\xEF\xBB\xBF%s", replaced(*state, clean_log, "\n", "\r\n"));
    check_reads_as_clean(*state, write_file("saved.txt", marked));
    check_reads_as_clean(*state, write_utf16(marked, false));
    check_reads_as_clean(*state, write_utf16(marked, true));
}

static void gzip_is_known_by_its_content(void **state)
{
    check_reads_as_clean(*state, write_gzip("saved.txt", clean_log));
}

static void a_greeting_is_skipped_but_counts_as_lines(void **state)
{
    const struct outcome *outcome = judge_log(*state, format_text(*state, "Hello,\nhexlog follows:\n\n%s", clean_log));
    assert_string_equal(spell_outcome(*state, outcome), findings_of(*state, clean_log));
    assert_int_equal(outcome->judgement.findings[2].at.line, 21);
}

static void a_bad_line_is_named_with_its_column_and_the_nearest_word(void **state)
{
    static const char *const cases[][2] = {
        {"mvoe b1 4,3", "error 10:1 unknown verb \"mvoe\"; did you mean \"move\"?"},
        {"move b1 4,3 facng=e", "error 10:13 unknown key \"facng\"; did you mean \"facing\"?"},
        {"move hussar 4,3", "error 10:6 unknown unit \"hussar\"; did you mean \"hussars\"?"},
        {"terrain forrest 1,1", "error 10:9 unknown terrain \"forrest\"; did you mean \"forest\"?"},
        {"phase Bleu melee", "error 10:7 unknown side \"Bleu\"; did you mean \"Blue\"?"},
        {"move hussars 4,3 12,3", "error 10:18 hex 12,3 is off the map"},
        {"unit HUSSARS Blue wagon at=1,1", "error 10:6 the id \"HUSSARS\""},
        {"unit éé Blue wagon at=x", "error 10:23 expected a hex such as 5,4"},
        {"unit w Blue wagon at=1,1 name=\"Train", "error 10:31 this quote is not closed"},
        {"set hussars men=1 men=2", "error 10:19 \"men\" is given twice"},
        {"set hussars men=1,200", "error 10:17 expected an amount"},
        {"set hussars men=99999999999999999999", "error 10:17 expected an amount"},
        {"turn 2 05/06/1815 10:00", "error 10:8 the date 05/06/1815 is ambiguous"},
        {"turn 2 1815-02-30 10:00", "error 10:8 there is no date 1815-02-30"},
        {"turn 2 25:00", "error 10:8 expected a time"},
        {"hexlog 1", "error 10:1 a second \"hexlog\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *findings = findings_of(*state, format_text(*state,
                                                               LOG_START "unit hussars Blue cavalry at=4,2\n"
                                                                         "turn 1 10:00\nphase Blue movement\n%s\n",
                                                               cases[i][0]));
        assert_contains(findings, cases[i][1]);
        assert_int_equal(count_parts(findings, "error "), 1);
    }
}

static void an_error_shows_file_line_and_caret(void **state)
{
    write_file("games/bad.hexlog", LOG_START "terrain forrest 1,1\n");
    const char *message = refusal_of(*state, "check games/bad.hexlog");
    assert_contains(message, "games/bad.hexlog:7:9: error: unknown terrain");
    assert_caret_under(message, "forrest 1,1");
}

static void a_bad_line_hides_no_earlier_finding(void **state)
{
    const char *findings = findings_of(*state, format_text(*state, "%smvoe c1 1,1\nfce c1 e\n", clean_log));
    assert_contains(findings, "violation 4.1 s1; violation 3 c1; violation 6 c1; error 19:1 ");
    assert_contains(findings, "; error 20:1 ");
}

/* The lost line may have been the one that made the rest legal. */
static void after_a_bad_line_nobody_is_accused(void **state)
{
    assert_contains(findings_of(*state, replaced(*state, clean_log, "melee c1", "mvoe c1 1,1\nmelee c1")),
                    "violation 4.1 s1; review 3 c1; review 6 c1; error 18:1 ");
}

static void an_impossible_event_is_a_finding_and_the_replay_goes_on(void **state)
{
    const char *log = replaced(*state, clean_log, "detach", "move r1 9,5 9,4\ndetach");
    assert_string_equal(findings_of(*state, log),
                        "violation wrong-side r1; violation 4.1 s1; violation 3 c1; violation 6 c1");
    const char *json = output_of(*state, 1, "check --format json game.hexlog");
    assert_contains(json_at(*state, json, "games.0.summary"), "Blue");
    assert_lacks(json_at(*state, json, "games.0.summary"), "Red");
}

static void a_log_takes_its_set_up_from_a_scenario(void **state)
{
    write_file("sets/Start.hexlog", clean_log);
    assert_string_equal(findings_of(*state, "hexlog 1\nscenario \"sets\\start.hexlog\"\n"
                                            "turn 1 10:00\nphase Blue melee\nmelee c2 9,4\n"),
                        "violation 6 c2");
}

static void a_scenario_cannot_lead_back_to_itself(void **state)
{
    write_file("other.hexlog", "hexlog 1\nscenario game.hexlog\n");
    assert_string_equal(findings_of(*state, "hexlog 1\nscenario other.hexlog\n"),
                        "error 2:10 the scenario \"game.hexlog\" leads back to this file");
}

static void place_is_not_judged_as_a_move(void **state)
{
    static const char log[] = LOG_START "terrain chateau 3,3\nunit a1 Blue artillery at=3,2 guns=6\n"
                                        "turn 1 10:00\nphase Blue movement\nmove a1 3,3\n";
    assert_string_equal(findings_of(*state, log), "violation 5 a1");
    assert_string_equal(findings_of(*state, replaced(*state, log, "move a1", "place a1")), "clean");
    assert_string_equal(json_at(*state, output_of(*state, 0, "show --format json game.hexlog"), "units.0.hex"),
                        "'3,3'");
}

static void judge_limits_the_findings_and_says_so(void **state)
{
    const struct outcome *outcome = judge_log(*state, replaced(*state, clean_log, "turn 1", "judge c1\nturn 1"));
    assert_string_equal(spell_outcome(*state, outcome), "violation 3 c1; violation 6 c1");
    assert_contains(in_english(*state, outcome->scope), "only findings against c1");
}

static const struct CMUnitTest tests[] = {
    TEST(any_line_ending_will_do),
    TEST(any_blank_and_any_quote_will_do),
    TEST(hexes_dates_and_times_have_several_spellings),
    TEST(units_and_words_have_several_spellings),
    TEST(a_byte_order_mark_and_utf16_are_read),
    TEST(gzip_is_known_by_its_content),
    TEST(a_greeting_is_skipped_but_counts_as_lines),
    TEST(a_bad_line_is_named_with_its_column_and_the_nearest_word),
    TEST(an_error_shows_file_line_and_caret),
    TEST(a_bad_line_hides_no_earlier_finding),
    TEST(after_a_bad_line_nobody_is_accused),
    TEST(an_impossible_event_is_a_finding_and_the_replay_goes_on),
    TEST(a_log_takes_its_set_up_from_a_scenario),
    TEST(a_scenario_cannot_lead_back_to_itself),
    TEST(place_is_not_judged_as_a_move),
    TEST(judge_limits_the_findings_and_says_so),
};

const struct topic log_topic = {"log", tests, COUNT_OF(tests)};
