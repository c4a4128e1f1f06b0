/* No game passes that was not judged: when no rule ran or input went unused, and how each format says so. */
#include "support/archive_files.h"
#include "support/vassal_files.h"

#include <string.h>

#define LAWFUL BREACH_SETUP "turn 3 10:30\nphase Blue movement\nmove c1 7,4\nturn 5 11:00\n"

/* The causes of all games of a call that must end with the status 3: "no_rule no_unit ". */
static const char *causes_of(struct fixture *fixture, const char *arguments)
{
    static const char key[] = "\"cause\": \"";
    struct buffer causes = {0};
    for (const char *rest = output_of(fixture, 3, "check --format json %s", arguments); (rest = strstr(rest, key));) {
        rest += strlen(key);
        buffer_format(&causes, "%.*s ", (int)strcspn(rest, "\""), rest);
    }
    return finish_text(fixture, &causes);
}

static void a_game_in_which_no_rule_ran_is_incomplete(void **state)
{
    write_file("a.hexlog", LAWFUL);
    output_of(*state, 0, "check a.hexlog");
    write_file("empty.xml", "<ruleset version=\"1\" name=\"empty\"/>");
    write_file("easy.xml", "<ruleset version=\"1\" name=\"easy\" extends=\"beginner\"/>");
    static const char *const options[] = {"--ignore *",       "--ignore historical",
                                          "--select gone",    "--ruleset empty.xml",
                                          "--ruleset replay", "--ruleset beginner --ignore *"};
    for (size_t i = 0; i < COUNT_OF(options); i++)
        assert_string_equal(causes_of(*state, format_text(*state, "--trust %s a.hexlog", options[i])), "no_rule ");
    output_of(*state, 0, "check --ruleset beginner a.hexlog");
    output_of(*state, 0, "check --ruleset easy.xml a.hexlog");
    write_file("b.hexlog", replaced(*state, LAWFUL, "turn 3", "waive *\nturn 3"));
    assert_contains(output_of(*state, 3, "check --trust b.hexlog"), "is waived or switched off");
    write_file("c.hexlog", BREACH_SETUP);
    assert_contains(output_of(*state, 3, "check --select 6 c.hexlog"), "could run: the record is one position");
}

static void a_record_needs_a_unit_and_a_wanted_turn(void **state)
{
    write_file("a.hexlog", LAWFUL);
    assert_string_equal(causes_of(*state, write_file("b.hexlog", LOG_START "turn 1 10:00\nphase Blue turn\n")),
                        "no_unit ");
    assert_string_equal(causes_of(*state, write_file("c.hexlog", "hexlog 1\ngame flank\nside Blue\n")), "no_unit ");
    static const char *const missing[] = {"0", "1-2", "4", "6-99"};
    for (size_t i = 0; i < COUNT_OF(missing); i++)
        assert_string_equal(causes_of(*state, format_text(*state, "--turn %s a.hexlog", missing[i])), "no_turn ");
    output_of(*state, 0, "check --turn 4-5 a.hexlog");
}

static void a_vassal_game_has_no_rules_of_another_game(void **state)
{
    write_ford();
    write_vassal_log(*state, "a.vlog", add_command(*state, (struct made_unit){"1", "Guard", "Blue", "Foot", "B2", 4}),
                     "");
    assert_contains(output_of(*state, 3, "check --mapping ford.xml a.vlog"), "this game has no rule set");
    output_of(*state, 0, "convert --mapping ford.xml a.vlog -o a.hexlog");
    assert_string_equal(causes_of(*state, "--trust a.hexlog"), "no_rule ");

    write_file("sent/hexlint.conf", "ruleset = beginner\n");
    write_vassal_log(*state, "sent/a.vlog",
                     add_command(*state, (struct made_unit){"1", "Guard", "Blue", "Foot", "B2", 4}),
                     format_text(*state, STEP "%s", move_command(*state, "1", "B2", "B3")));
    assert_string_equal(causes_of(*state, "--module ford.vmod --mapping ford.xml sent"), "no_rule ");
    output_of(*state, 0, "check --trust --module ford.vmod --mapping ford.xml sent");
}

static void a_roster_is_not_called_clean(void **state)
{
    const char *text = run_hexlint(*state, "check %s", source_path(*state, "samples/trench/roster.hexlog")).out;
    assert_contains(text, "Unchecked (the record has no play)");
    assert_lacks(text, "clean");
}

static void a_partial_set_says_so(void **state)
{
    write_file("a.hexlog", LAWFUL);
    assert_contains(output_of(*state, 0, "check --ruleset nhwc a.hexlog"), "The rule set is partial");
    assert_lacks(output_of(*state, 0, "check a.hexlog"), "partial");
}

static void unmatched_lines_cannot_be_trusted_away(void **state)
{
    write_file("a.hexlog", BREACH "unmatched \"hi\"\n");
    assert_string_equal(causes_of(*state, "--trust a.hexlog"), "unmatched_lines ");
}

static void a_file_that_may_hold_a_game_is_not_passed_over(void **state)
{
    static const char *const made[][2] = {
        {"sed 's/^/> /' b.hexlog >in/reply.txt", "quoted_log "},
        {"(echo 'On Monday you wrote:'; sed 's/^/ >>/' b.hexlog) >in/reply", "quoted_log "},
        {"sed 's/^/AB> /' b.hexlog >in/reply.hexlog", "quoted_log "},
        {"hexlint convert b.hexlog -o b.xml && sed 's/^/| /' b.xml >in/reply.eml", "quoted_log "},
        {"(sed 's/^/> /' b.hexlog; cat in/a.hexlog) >in/reply.hexlog", "quoted_log "},
        {"sed 's/^/> /' b.hexlog >in/readme-turn3.txt", "quoted_log "},
        {"printf 'Subject: 3\\r\\ncontent-disposition: attachment;\\r\\n' >in/turn.eml", "unopened_archive "},
        {"tar -czf in/round2.tar.gz b.hexlog", "unopened_archive "},
        {"tar -cf in/round2 b.hexlog", "unopened_archive "},
        {"gzip <b.hexlog | gzip >in/twice.gz", "unopened_archive "},
        {"printf 'Rar!\\032\\007' >in/round2.dat", "unopened_archive "},
        {"cp b.zip in/round2.zip.bak", "unopened_archive "},
    };
    write_file("b.hexlog", BREACH);
    zip_up("b.zip", "b.hexlog", BREACH);
    for (size_t i = 0; i < COUNT_OF(made); i++) {
        assert_int_equal(run_shell(*state, "rm -rf in").status, 0);
        write_file("in/a.hexlog", LAWFUL);
        assert_int_equal(run_shell(*state, made[i][0]).status, 0);
        assert_string_equal(causes_of(*state, "in"), made[i][1]);
    }
    assert_contains(refusal_of(*state, "check --output text=in/round2.zip.bak in"), "never changed");
    output_of(*state, 0, "check --exclude *.bak in");
    assert_int_equal(run_shell(*state, "tar -czf round2.tgz b.hexlog").status, 0);
    assert_string_equal(causes_of(*state, "round2.tgz"), "unopened_archive ");
}

static void other_files_are_still_skipped_quietly(void **state)
{
    write_file("in/a.hexlog", LAWFUL);
    write_file("in/README.txt", "A log starts so:\n> hexlog 1\n");
    write_file("in/mail.txt", "> When will you move?\nSoon.\n");
    write_file("in/map.png", "\x89PNG\r\n");
    write_file("in/results.csv", "");
    zip_up("in/rules.docx", "[Content_Types].xml", "<Types/>");
    write_file("in/letter.eml", "Subject: Soon\n");
    write_file("in/phones.txt", "07070 1234\n");
    assert_json(*state, output_of(*state, 0, "check --format json in"), "skipped", "7");
}

static void the_parts_of_one_game_are_not_passed_one_by_one(void **state)
{
    write_three_saves(*state, "in");
    assert_string_equal(causes_of(*state, "--umpire in"), "judged_alone judged_alone judged_alone ");
    assert_string_equal(causes_of(*state, "--umpire in/t1.bte ./in/t2.bte"), "judged_alone judged_alone ");
    output_of(*state, 0, "check --umpire in/t1.bte ./in/t1.bte");
    output_of(*state, 0, "check --umpire --series in/t1.bte in/t2.bte");
    write_file("umpire.conf", "umpire = yes\n");
    assert_string_equal(causes_of(*state, "--config umpire.conf in"), "judged_alone judged_alone judged_alone ");
    write_file("in/old.7z", "");
    assert_string_equal(causes_of(*state, "--umpire --ignore 4* --series in"), "unopened_archive ");

    write_three_saves(*state, "other");
    assert_contains(run_hexlint(*state, "check --umpire in/t1.bte other/t2.bte").err, "in several folders");
    output_of(*state, 0, "check --umpire in/t1.bte other/t2.bte");
}

static void vassal_logs_are_parts_if_they_share_their_pieces(void **state)
{
    static const char options[] = "--module ford.vmod --mapping ford.xml --ruleset rules.xml in";
    struct made_unit guard = {"1", "Guard", "Blue", "Foot", "B2", 4};
    write_ford();
    write_file("in/README", "");
    const char *step = format_text(*state, STEP "%s", move_command(*state, "1", "B2", "B3"));
    write_vassal_log(*state, "in/a.vlog", add_command(*state, guard), step);
    write_vassal_log(*state, "in/rematch.vlog", add_command(*state, guard), step);
    write_vassal_log(*state, "in/other.vlog",
                     add_command(*state, (struct made_unit){"7", "Line", "Blue", "Foot", "F2", 4}),
                     format_text(*state, STEP "%s", move_command(*state, "7", "F2", "F3")));
    output_of(*state, 0, "check %s", options);
    guard.hex = "H7";
    write_vassal_log(*state, "in/b.vlog", add_command(*state, guard),
                     format_text(*state, STEP "%s", move_command(*state, "1", "H7", "H6")));
    assert_string_equal(
        games_of(*state, 3, options),
        "in/a.vlog incomplete; in/b.vlog incomplete; in/other.vlog clean; in/rematch.vlog incomplete; ");
}

static void no_sheet_is_passed_over(void **state)
{
    static const char *const made[] = {": >in/x.csv",
                                       "printf '\\357\\273\\277;;;\\r\\n' >in/x.CSV",
                                       "hexlint new delaguerre --format csv >in/x.csv",
                                       "grep '^[0-9]' in/f1.csv >in/x.csv",
                                       "echo PK >in/x.xlsx",
                                       "echo PK >in/f.xlsx"};
    const char *copy = format_text(
        *state,
        "rm -rf in && cp -r %s in && chmod -R u+w in && echo PK >in/f1.xlsx && echo 9:30,Welcome >in/guests.csv",
        source_path(*state, "samples/delaguerre/sheets"));
    assert_int_equal(run_shell(*state, copy).status, 0);
    output_of(*state, 0, "check --series in");
    write_file("series.conf", "series = folder\n");
    for (size_t i = 0; i < COUNT_OF(made); i++) {
        assert_int_equal(run_shell(*state, format_text(*state, "%s && %s", copy, made[i])).status, 0);
        assert_string_equal(causes_of(*state, "--series in"), "unused_sheet ");
        assert_string_equal(causes_of(*state, "--config series.conf in"), "unused_sheet ");
    }
    write_file("hexlint.conf", "series = folder\n");
    write_file("in/hexlint.conf", "series = none\n");
    assert_string_equal(causes_of(*state, "in"), "unused_sheet ");
}

static void a_run_has_the_status_of_its_worst_game(void **state)
{
    write_file("clean.hexlog", LAWFUL);
    write_file("incomplete.hexlog", LOG_START);
    write_file("failing.hexlog", BREACH);
    write_file("damaged.hexlog", "damaged");
    assert_contains(output_of(*state, 3, "check incomplete.hexlog clean.hexlog"),
                    "2 games: 1 clean, 0 with findings, 0 with errors, 1 incomplete\n");
    output_of(*state, 1, "check failing.hexlog incomplete.hexlog");
    output_of(*state, 1, "check incomplete.hexlog failing.hexlog");
    output_of(*state, 2, "check damaged.hexlog incomplete.hexlog");
}

static void every_format_says_why(void **state)
{
    static const char *const formats[][2] = {
        {"text", "in/a.hexlog: incomplete: 1 line was not understood"},
        {"json", "\"status\": \"incomplete\""},
        {"sarif", "\"level\": \"error\""},
        {"junit", "<error type=\"incomplete\""},
        {"github", "::error file=in/a.hexlog,line=12,col=1,title=incomplete::"},
        {"csv", "in/a.hexlog,incomplete,historical,,unmatched_lines,"},
        {"html", "<h2>Incomplete</h2>"},
    };
    write_file("in/a.hexlog", replaced(*state, BREACH "unmatched \"hi\"\n", "side Blue", "side Blue player=Anna"));
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        struct run run = run_hexlint(*state, "check --format %s in/a.hexlog", formats[i][0]);
        assert_int_equal(run.status, 3);
        assert_contains(run.out, formats[i][1]);
        assert_contains(run.out, "Reword it");
    }
    assert_true(text_starts_with(output_of(*state, 3, "check in"), formats[0][1]));
    assert_contains(run_hexlint(*state, "check --format short in").err, formats[0][1]);
    assert_contains(output_of(*state, 3, "check --lang de in"), "unvollständig: 1 Zeile");
    assert_lacks(output_of(*state, 3, "check --format junit in"), "replay\"/>");
    const char *json = output_of(*state, 3, "check --format json --statistics --output html=index.html in");
    assert_json(*state, json, "statistics.games.0.incomplete", "1");
    assert_json(*state, json, "statistics.players.0.incomplete", "1");
    assert_contains(output_of(*state, 3, "check --statistics in"), "games  incomplete  player");
    assert_contains(read_file(*state, "index.html"), "<td class=\"trouble\">Incomplete<br>");
}

static void a_baseline_knows_incomplete_games(void **state)
{
    write_file("in/a.hexlog", LOG_START);
    write_file("in/old.rar", "");
    output_of(*state, 0, "check --write-baseline baseline.txt in");
    assert_contains(output_of(*state, 0, "check --baseline baseline.txt in"), "incomplete, as the baseline expects");
    assert_contains(output_of(*state, 0, "check --format junit --baseline baseline.txt in"),
                    "<skipped type=\"incomplete\"");
    write_file("in/a.hexlog", LAWFUL "unmatched \"hi\"\n");
    output_of(*state, 3, "check --baseline baseline.txt in");
    output_of(*state, 0, "check --write-baseline baseline.txt in");
    output_of(*state, 0, "check --baseline baseline.txt in");
    write_file("in/a.hexlog", BREACH "unmatched \"hi\"\n");
    output_of(*state, 3, "check --baseline baseline.txt in");
}

static void a_save_is_not_called_clean(void **state)
{
    write_three_saves(*state, "in");
    const char *json = output_of(*state, 0, "check --umpire --format json in/t1.bte");
    assert_json(*state, json, "games.0.status", "'clean'");
    const char *checked = json_at(*state, json, "games.0.checked");
    assert_contains(checked, "\"4.1\"");
    assert_lacks(checked, "\"6\"");
    const char *phrase =
        format_text(*state, "o breach of the %zu rules that a save can show", count_parts(checked, "\"rule\""));
    const char *text = output_of(*state, 0, "check --umpire in/t1.bte");
    assert_contains(text, phrase);
    assert_contains(text, "wagon closes");
    assert_lacks(text, "clean");
    const char *html = output_of(*state, 0, "check --umpire --format html in/t1.bte");
    assert_contains(html, phrase);
    assert_contains(html, "<li><b>2</b> No wagon closes a retreat</li>");
    assert_lacks(html, "class=\"all-clear\"");
}

static const struct CMUnitTest tests[] = {
    TEST(a_game_in_which_no_rule_ran_is_incomplete),
    TEST(a_record_needs_a_unit_and_a_wanted_turn),
    TEST(a_vassal_game_has_no_rules_of_another_game),
    TEST(a_roster_is_not_called_clean),
    TEST(a_partial_set_says_so),
    TEST(unmatched_lines_cannot_be_trusted_away),
    TEST(a_file_that_may_hold_a_game_is_not_passed_over),
    TEST(other_files_are_still_skipped_quietly),
    TEST(the_parts_of_one_game_are_not_passed_one_by_one),
    TEST(vassal_logs_are_parts_if_they_share_their_pieces),
    TEST(no_sheet_is_passed_over),
    TEST(a_run_has_the_status_of_its_worst_game),
    TEST(every_format_says_why),
    TEST(a_baseline_knows_incomplete_games),
    TEST(a_save_is_not_called_clean),
};

const struct topic incomplete = {"incomplete", tests, COUNT_OF(tests)};
