/* The board's letter, and complaints that give no finding. */
#include "support/archive_files.h"

#include <stdlib.h>
#include <string.h>

#define MILLBROOK "samples/millbrook-breaches.hexlog"
#define WAGON "3f72b8"
#define BY " --rulings r.txt --by Board --why Agreed"
#define LAWFUL_LEASH "--rule 4.1 --unit s1 --turn 1"

static const char leash[] = LOG_START "unit b1 Blue infantry at=2,2 men=600 name=Line\n"
                                      "unit s1 Blue skirmisher at=2,3 men=60 parent=b1 name=Picket\n"
                                      "unit r1 Red infantry at=9,9 men=450 name=Reserve\n"
                                      "turn 1 10:00\nphase Blue movement\nmove s1 2,4\n";

/* On one line, however it is wrapped. */
static const char *unwrapped(struct fixture *fixture, const char *text)
{
    struct buffer line = {0};
    for (; *text; text++) {
        if (!strchr(" \n", *text))
            buffer_add_char(&line, *text);
        else if (!strchr(" \n", text[1]))
            buffer_add_char(&line, ' ');
    }
    return finish_text(fixture, &line);
}

static const char *letter_of(struct fixture *fixture, const char *arguments)
{
    output_of(fixture, 0, "letter %s --force -o letter.txt", arguments);
    return unwrapped(fixture, read_file(fixture, "letter.txt"));
}

static void it_gives_the_event_the_paragraph_the_value_and_the_ruling(void **state)
{
    local_copy_of(*state, MILLBROOK);
    output_of(*state, 0, "decide 15360a upheld sample.hexlog" BY);
    const char *letter = letter_of(*state, "15360a sample.hexlog --rulings r.txt --players French=Anna");
    static const char *const parts[] = {"To: French (Anna) and Allied",
                                        "Upheld: it was a breach. Agreed (Board, ",
                                        "Event: Voltigeurs of the 1/21e moves",
                                        "Measured: 3 hexes Limit: at most 2 hexes",
                                        "!fs2!",
                                        "f1: 1/21e Ligne, French, infantry, at 11,6",
                                        "is within the leash of its parent",
                                        "Rule 4.4: Skirmishers move freely within cover"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        assert_contains(letter, parts[i]);
    assert_lacks(letter, "sample.hexlog");
    assert_lacks(letter, "620");
    letter = letter_of(*state, "15360a sample.hexlog --rulings r.txt --lang de");
    assert_contains(letter, "Gemessen: 3 Felder");
    assert_contains(letter, "Bestätigt");
}

static void it_says_why_each_retreat_is_closed(void **state)
{
    const char *letter = letter_of(*state, format_text(*state, WAGON " %s", local_copy_of(*state, MILLBROOK)));
    assert_contains(letter, "16,12: closed: in the zone of control of 1/34e Ligne");
    assert_contains(letter, "A retreat hex is a passable neighbour");
    assert_contains(letter, "No ruling yet.");
}

static void the_board_is_told_first_what_each_side_will_see(void **state)
{
    write_file("a.hexlog", replaced(*state, BREACH, "men=450", "men=450 hidden name=Foresters"));
    const char *told = unwrapped(*state, output_of(*state, 0, "letter be7964 a.hexlog"));
    assert_contains(told, "Blue will see: - Red: Foresters, infantry, at 9,4");
    assert_contains(told, "Red will see: - Blue: Hussars, cavalry, at 8,4");
    assert_contains(told, "It has no ruling");
    assert_contains(told, "give this command the same --rulings");
    assert_contains(told, "Nothing was written.");
    told = output_of(*state, 0, "letter be7964 a.hexlog -o a.html");
    assert_true(strstr(told, "Red will see") < strstr(told, "Wrote a.html"));
}

static void the_board_is_told_what_a_side_could_not_see(void **state)
{
    write_file("a.hexlog",
               replaced(*state, replaced(*state, leash, "move s1 2,4", "move s1 2,4 2,5"), "at=9,9", "at=4,4"));
    write_file("b.hexlog",
               replaced(*state, read_file(*state, "a.hexlog"), "side Blue", "terrain forest 2,2\nside Blue"));
    assert_lacks(output_of(*state, 0, "letter " LAWFUL_LEASH " a.hexlog"), "out of");
    const char *told = unwrapped(*state, output_of(*state, 0, "letter " LAWFUL_LEASH " b.hexlog"));
    assert_contains(told, "Picket, skirmisher, at 2,5, with the way that it moved - Blue: Line, infantry, at 2,2 "
                          "(probably out of this side's sight then)");
}

static void it_refuses_slips_and_writes_nothing(void **state)
{
    static const char *const calls[][2] = {
        {"be7964 a.hexlog -o letter.pdf", "ends in .html or .txt"},
        {"a.hexlog -o letter.txt", "needs FINGERPRINT..."},
        {"a.hexlog a.hexlog -o letter.txt", "is no fingerprint"},
        {"be7964 abcdef a.hexlog -o letter.txt", "no finding has the fingerprint abcdef"},
        {"be7964 a.hexlog --rulings none.txt -o letter.txt", "none.txt"},
        {"be7964 " WAGON " a.hexlog sample.hexlog -o letter.txt", "the players of one game"},
        {"be7964 a.hexlog twin.txt -o letter.txt", "fits a finding in"},
        {"be7964 twin.txt --force -o twin.txt", "an input is never changed"},
        {"be7964 a.hexlog -o old.txt", "--force"},
        {"--rule 6 --unit c1 a.hexlog -o letter.txt", "needs --rule, --unit and --turn"},
        {"--rule 66 --unit c1 --turn 3 a.hexlog -o letter.txt", "66"},
        {"--rule 6 --unit c2 --turn 3 a.hexlog -o letter.txt", "has no unit \"c2\""},
        {"--rule 6 --unit c1 --turn 2 a.hexlog -o letter.txt", "has no turn 2"},
        {"--rule 6 --unit c1 --turn 3 a.hexlog sample.hexlog -o letter.txt", "about one game"},
        {"--rule 6 --unit Hussars --turn 3 namesakes.hexlog -o letter.txt", "give the id c1 or r1"},
        {"--rule 5 --unit c1 --turn 3 damaged.hexlog -o letter.txt", "damaged.hexlog:"}};
    local_copy_of(*state, MILLBROOK);
    write_file("a.hexlog", BREACH);
    write_file("twin.txt", BREACH);
    write_file("old.txt", "old");
    write_file("namesakes.hexlog", replaced(*state, BREACH, "men=450", "men=450 name=Hussars"));
    write_file("damaged.hexlog", BREACH "mvoe c1 1,1\n");
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        assert_contains(refusal_of(*state, "letter %s", calls[i][0]), calls[i][1]);
    assert_false(file_exists("letter.txt"));
    assert_string_equal(read_file(*state, "twin.txt"), BREACH);
    assert_string_equal(read_file(*state, "old.txt"), "old");
}

static void it_finds_its_game_in_an_archive(void **state)
{
    write_file("club/a.hexlog", BREACH);
    write_file("club/m.hexlog", read_file(*state, source_path(*state, MILLBROOK)));
    const char *alone = letter_of(*state, WAGON " 15360a club/m.hexlog");
    assert_string_equal(letter_of(*state, WAGON " 15360a " WAGON " club"), alone);
    assert_int_equal(count_parts(alone, "Fingerprint"), 2);
}

static void a_complaint_is_told_which_part_is_not_met(void **state)
{
    write_file("a.hexlog", leash);
    const char *letter = letter_of(*state, LAWFUL_LEASH " a.hexlog");
    assert_contains(letter, "gives no finding of this rule for this unit and turn");
    assert_contains(letter, "Met: the unit is a line or militia skirmisher");
    assert_lacks(letter, "gap is over");
    const char *told = unwrapped(*state, output_of(*state, 0, "letter " LAWFUL_LEASH " a.hexlog"));
    assert_contains(told, "Blue: something of Line, which is not shown");
    assert_contains(told, "For you alone: - In the rule's own terms, this is false: gap is over limit");
    assert_contains(letter, "Measured: 2 hexes Limit: at most 2 hexes");
    assert_lacks(letter, "b1");
    letter = letter_of(*state, "--rule §4.1 --unit line --turn 1 a.hexlog");
    assert_contains(letter, "Not met: the unit is a line or militia skirmisher");
    assert_contains(letter, "Not looked at:");
    assert_lacks(letter, "Measured");
    assert_lacks(letter, "Picket");
    assert_contains(letter_of(*state, "--rule 6 --unit s1 --turn 1 a.hexlog"), "has no occasion");
    assert_contains(letter_of(*state, "--rule 4.1 --unit r1 --turn 1 a.hexlog"), "holds no play of Red in this turn");
}

static void a_complaint_reaches_every_unit_of_an_event(void **state)
{
    write_file("a.hexlog", BREACH);
    assert_contains(letter_of(*state, "--rule 3 --unit c1 --turn 3 a.hexlog"), "Not met: it is a night turn");
    write_file("b.hexlog", replaced(*state, leash, "movement\nmove s1 2,4", "offensive\nfire s1 9,9"));
    assert_contains(letter_of(*state, "--rule 3 --unit s1 --turn 1 b.hexlog"), "Not met:");
}

static void a_complaint_takes_a_game_with_no_hexes(void **state)
{
    local_copy_of(*state, "samples/campaign1812/niemen.hexlog");
    assert_contains(letter_of(*state, "--rule sight --unit fm --turn 1 sample.hexlog"),
                    "day 1, 1812-07-24, French, Marshal");
    local_copy_of(*state, "samples/delaguerre/mill-stream.hexlog");
    const char *letter = letter_of(*state, "--rule volley --unit f1 --turn 1008 sample.hexlog");
    assert_contains(letter, "It concerns 10:08, French, Fusiliers.");
    assert_contains(letter, "Measured: 16 muskets");
    assert_int_equal(count_parts(letter, "Event:"), 1);
    local_copy_of(*state, "samples/flank/mill-ridge-slips.hexlog");
    const char *page = output_of(*state, 1, "check --lang de --format html sample.hexlog");
    assert_contains(page, "measured\">7.155 inches");
}

static void a_rule_without_words_is_quoted(void **state)
{
    write_file("a.hexlog", BREACH);
    write_file("club.xml", "<ruleset version=\"1\" name=\"club\"><rule id=\"A\" name=\"a\" on=\"melee\">"
                           "<each>unit in attackers</each><when>unit.cavalry</when>"
                           "<violation>unit.men is over 100 and unit.men is under 200</violation>"
                           "<review>unit.routed</review><message>x</message><explanation>y</explanation></rule>"
                           "<rule id=\"B\" name=\"b\" on=\"melee\" optional=\"yes\"><violation>true</violation>"
                           "<message>x</message><explanation>y</explanation></rule></ruleset>");
    assert_contains(letter_of(*state, "--ruleset club.xml --rule A --unit c1 --turn 3 a.hexlog"),
                    "A finding needs this: Met: unit.cavalry It also needs one of these: Not met: unit.men is over 100 "
                    "and unit.men is under 200 In the rule's own terms, this is false: unit.men is under 200 Not met: "
                    "unit.routed");
    assert_contains(letter_of(*state, "--ruleset club.xml --rule B --unit c1 --turn 3 a.hexlog"), "not in force");
}

static void what_was_not_checked_is_no_acquittal(void **state)
{
    write_file("a.hexlog", replaced(*state, BREACH, "side Blue", "waive 6\nside Blue"));
    const char *letter = letter_of(*state, "--rule 6 --unit c1 --turn 3 a.hexlog");
    assert_contains(letter, "This rule was not checked: waived by the players' agreement.");
    assert_lacks(letter, "gives no finding");
    write_file("b.hexlog", BREACH_SETUP "judge r1\nunit c2 Blue cavalry at=1,1 men=300\n" BREACH_PLAY);
    assert_contains(letter_of(*state, "--rule 6 --unit c1 --turn 3 b.hexlog"), "The check does not clear this.");
    assert_contains(output_of(*state, 0, "letter --rule 6 --unit c1 --turn 3 b.hexlog"), "The record is an excerpt");
    assert_contains(refusal_of(*state, "letter --rule 6 --unit c1 --turn 3 --side Red a.hexlog"), "one side's view");
    write_file("c.hexlog", replaced(*state, leash, "side Blue", "agree line_leash 9\nside Blue"));
    assert_contains(letter_of(*state, LAWFUL_LEASH " c.hexlog"), "By the players' agreement: line_leash");
    assert_contains(output_of(*state, 0, "letter " LAWFUL_LEASH " c.hexlog"), "terms of its own");
}

static void a_complaint_with_a_finding_is_answered_by_that(void **state)
{
    write_file("a.hexlog", BREACH);
    const char *letter = letter_of(*state, "be7964 a.hexlog");
    assert_string_equal(letter_of(*state, "--rule 6 --unit hussars --turn 3 a.hexlog"), letter);
    assert_contains(refusal_of(*state, "decide --rule 6 --unit c1 --turn 3 dismissed a.hexlog" BY),
                    "by its fingerprint be7964c79efe72c9");
    assert_false(file_exists("r.txt"));
}

static void a_ruling_on_a_complaint_counts_like_any_other(void **state)
{
    write_file("a.hexlog", leash);
    write_file("twin.hexlog", leash);
    output_of(*state, 0, "decide --rule line-skirmisher-leash --unit picket --turn 1 dismissed a.hexlog" BY);
    assert_contains(read_file(*state, "r.txt"), "rule = 4.1\nunit = s1\nname = Picket\nside = Blue\nturn = 1\n");
    struct run run = run_hexlint(*state, "check --format json --rulings r.txt a.hexlog twin.hexlog");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.err, "");
    assert_json(*state, run.out, "games.0.findings.0.ruling.decision", "'dismissed'");
    assert_json(*state, run.out, "games.1.findings.0", "absent");
    const char *fingerprint = json_text_at(*state, run.out, "games.0.findings.0.fingerprint");
    /* Stored rulings depend on this value. */
    assert_string_equal(fingerprint, "e3c1b05aba0e2173");
    const char *letter = letter_of(*state, format_text(*state, "%s a.hexlog --rulings r.txt", fingerprint));
    assert_contains(letter, "Dismissed: it was no breach. Agreed");
    assert_string_equal(letter_of(*state, LAWFUL_LEASH " a.hexlog --rulings r.txt"), letter);

    assert_contains(output_of(*state, 0, "decide %s upheld a.hexlog" BY, fingerprint), "replaces the ruling");
    static const char *const formats[] = {"text", "short", "json", "sarif", "junit", "github", "csv", "html"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const char *report = output_of(*state, 1, "check --format %s --rulings r.txt a.hexlog", formats[i]);
        assert_int_equal(count_parts(report, "A complaint under this rule names Picket") > 0, 1);
    }
    output_of(*state, 0, "check --select 6 --rulings r.txt a.hexlog");
}

static void the_board_is_shown_a_finding_that_a_complaint_may_mean(void **state)
{
    local_copy_of(*state, MILLBROOK);
    assert_contains(output_of(*state, 0, "letter --rule 4.2 --unit fs2 --turn 2 sample.hexlog"), "15360ac7153a6d7d");
    struct run run = run_hexlint(*state, "decide --rule 6 --unit f5 --turn 4 dismissed sample.hexlog" BY);
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "369731c88fb562cf");
}

static void a_complaint_that_gains_a_finding_counts_once(void **state)
{
    write_file("a.hexlog", leash);
    output_of(*state, 0, "decide " LAWFUL_LEASH " dismissed a.hexlog" BY);
    const char *json = output_of(*state, 1, "check --format json --set line_leash=1 --rulings r.txt a.hexlog");
    assert_contains(json, "needs a ruling of its own");
    assert_json(*state, json, "games.0.findings.0.ruling", "null");
    assert_json(*state, json, "games.0.findings.1", "absent");
    output_of(*state, 0, "decide " LAWFUL_LEASH " upheld a.hexlog" BY);
    json = output_of(*state, 1, "check --format json --set line_leash=1 --rulings r.txt a.hexlog");
    assert_json(*state, json, "games.0.findings.0.ruling.decision", "'upheld'");
    assert_json(*state, json, "games.0.findings.1", "absent");
    output_of(*state, 0, "decide %s settled --set line_leash=1 a.hexlog" BY,
              json_text_at(*state, json, "games.0.findings.0.fingerprint"));
    assert_int_equal(count_parts(read_file(*state, "r.txt"), "rule = "), 2);
    output_of(*state, 0, "check --set line_leash=1 --rulings r.txt a.hexlog");
}

static void a_player_cannot_send_in_an_accusation(void **state)
{
    write_file("sent/a.hexlog", leash);
    output_of(*state, 0, "decide " LAWFUL_LEASH " upheld sent/a.hexlog --rulings sent/r.txt --by Me --why Because");
    write_file("sent/hexlint.conf", "rulings = r.txt\n");
    assert_lacks(output_of(*state, 0, "check sent"), "complaint");
    assert_lacks(letter_of(*state, LAWFUL_LEASH " sent/a.hexlog"), "Because");
}

static void a_typed_complaint_must_be_whole(void **state)
{
    write_file("a.hexlog", leash);
    output_of(*state, 0, "decide " LAWFUL_LEASH " upheld a.hexlog" BY);
    const char *rulings = read_file(*state, "r.txt");
    write_file("r.txt", replaced(*state, rulings, "unit = s1\n", ""));
    assert_contains(refusal_of(*state, "check --rulings r.txt a.hexlog"), "r.txt:4:1: error: a ruling on a complaint");
    write_file("r.txt", replaced(*state, rulings, "turn = 1\n", "turn = one\n"));
    assert_contains(refusal_of(*state, "check --rulings r.txt a.hexlog"), "is not the number of a turn");
    write_file("r.txt", replaced(*state, rulings, "unit = s1\n", "unit = b1\n"));
    assert_contains(run_hexlint(*state, "check --rulings r.txt a.hexlog").err, "matches no finding");
}

static void names_and_reasons_stay_text(void **state)
{
    write_file("a.hexlog", replaced(*state, BREACH, "Hussars", "<script>&"));
    output_of(*state, 0, "decide be7964 upheld a.hexlog --rulings r.txt --by <i>Board --why <img/src=x>");
    output_of(*state, 0, "letter be7964 a.hexlog --rulings r.txt -o a.HTML");
    const char *page = read_file(*state, "a.HTML");
    assert_lacks(page, "<script");
    assert_lacks(page, "<img");
    assert_lacks(page, "<i>");
    assert_contains(page, "&#60;img/src=x&#62;");
}

/* Vitoria is not ours to ship. This names the full path of a game's folder that has it. */
static const char corpus_variable[] = "HEXLINT_CORPUS";

static void it_stays_small_on_vitoria_however_far_apart_the_units_are(void **state)
{
    enum { MOST_BYTES = 200 * 1000 };
    const char *corpus = getenv(corpus_variable);
    write_file("a.hexlog", "hexlog 1\nscenario 167.Vitoria1_21June13.scn\n"
                           "unit b French infantry at=5,5 men=600\nunit s French skirmisher at=5,6 men=60 parent=b\n"
                           "turn 1 10:00\nphase French movement\nmove s 200,95\n");
    output_of(*state, 0, "letter --game-dir %s --rule 4.1 --unit s --turn 1 a.hexlog -o a.html", corpus);
    const char *page = read_file(*state, "a.html");
    assert_contains(page, ">200,95</text>");
    assert_contains(page, ">5,5</text>");
    assert_true(strlen(page) < MOST_BYTES);
}

static const struct CMUnitTest tests[] = {
    TEST(it_gives_the_event_the_paragraph_the_value_and_the_ruling),
    TEST(it_says_why_each_retreat_is_closed),
    TEST(the_board_is_told_first_what_each_side_will_see),
    TEST(the_board_is_told_what_a_side_could_not_see),
    TEST(it_refuses_slips_and_writes_nothing),
    TEST(it_finds_its_game_in_an_archive),
    TEST(a_complaint_is_told_which_part_is_not_met),
    TEST(a_complaint_reaches_every_unit_of_an_event),
    TEST(a_complaint_takes_a_game_with_no_hexes),
    TEST(a_rule_without_words_is_quoted),
    TEST(what_was_not_checked_is_no_acquittal),
    TEST(a_complaint_with_a_finding_is_answered_by_that),
    TEST(a_ruling_on_a_complaint_counts_like_any_other),
    TEST(the_board_is_shown_a_finding_that_a_complaint_may_mean),
    TEST(a_complaint_that_gains_a_finding_counts_once),
    TEST(a_player_cannot_send_in_an_accusation),
    TEST(a_typed_complaint_must_be_whole),
    TEST(names_and_reasons_stay_text),
};

static const struct CMUnitTest vitoria_tests[] = {TEST(it_stays_small_on_vitoria_however_far_apart_the_units_are)};

const struct topic letter_topic = {"letter", tests, COUNT_OF(tests)};
const struct topic vitoria_letter_topic = {"vitoria-letter", vitoria_tests, COUNT_OF(vitoria_tests), corpus_variable};
