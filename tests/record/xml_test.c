/* The XML saved game, its schema, and "convert". */
#include "support/judging.h"
#include "support/program.h"
#include "support/schema_check.h"
#include "support/simulation/random_game.h"
#include "support/tiller_files.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char saved_game[] = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                 "<hexlog version=\"1\">\n"
                                 "  <map columns=\"12\" rows=\"12\"/>\n"
                                 "  <terrain terrain=\"forest\" hexes=\"9,4\"/>\n"
                                 "  <side name=\"Blue\"/>\n"
                                 "  <side name=\"Red\"/>\n"
                                 "  <unit id=\"c1\" side=\"Blue\" arm=\"cavalry\" at=\"8,4\" men=\"2??\"/>\n"
                                 "  <unit id=\"r1\" side=\"Red\" arm=\"infantry\" at=\"9,4\"/>\n"
                                 "  <turn number=\"1\" time=\"10:00\"/>\n"
                                 "  <phase side=\"Blue\" kind=\"melee\"/>\n"
                                 "  <melee units=\"c1\" hex=\"9,4\"/>\n"
                                 "</hexlog>\n";

/* Not a game that could be played: conversion looks only at the spelling. */
static const char every_verb[] =
    "hexlog 1  # on the header\n"
    "game hex\n"
    "title \"Tom & \"\"Jerry\"\" <1> # ~\"\n"
    "ruleset \"advanced\"\n"
    "scenario \"Scenarios\\Ford.scn\"\n"
    "lacks fire melee\n"
    "infers move\n"
    "\n"
    "#--]]> <!-- no XML comment could hold this -->\n"
    "#\n"
    "campaign yes  #\ta tab\xC2\xA0kept\n"
    "map 9 9 top=pointy stagger=odd facings=side\n"
    "terrain ~forest 1,1 1,2\n"
    "elevation -2 1,1\n"
    "road 1,1 estimated\n"
    "hexside creek 1,1 1,2\n"
    "bridge 1,1 1,2\n"
    "names 0,1 A2 - \"3,4\"\nuncharted 3,4\nelsewhere clear\nunknown arm time\nmismatch \"a differs\" "
    "units=@0,1\n"
    "side \"Old Guard\" edge=north player=\"Zoë O'Neil\"\n"
    "night 20:00 05:00\n"
    "area objective 1,1 1,2 value=~100\nlosses Red infantry=2?? artillery=3\n"
    "unit g Red artillery at=1,1 division=\"1st\" corps=\"I\" wing=\"Left\" army=\"North\" nation=\"Saxon\" rank=corps "
    "kind=horse weapon=\"B\" calibre=6 quality=4 full=8 fatigue=~300 extended=no tags=\"spiked, low-ammo\"\n"
    "start 1815-06-18 11:00 turn=3\n"
    "unit 1.2/s1 \"Old Guard\" skirmisher at=~1,1 men=150-249 guns=?? facing=ene parent=\"1st Foot\" brigade=\"I\" "
    "name=\" 2nd  Foot\" class=guard order=routed formation=square hidden ~fixed expected\n"
    "place a+b 1,1 facing=n\n"
    "judge @1,1+\"1st Foot\"\n"
    "turn 3 1815-06-18 11:00\n"
    "phase Red turn\n"
    "move @A2 ~0907 \"3,4\" G7 step=12\n"
    "move a 1,1 1,2 facing=e\ncharge a 1,1\nretreat a 1,1\nadvance a 1,1\nface a w\n"
    "detach a b men=1??\nsplit a c\nrejoin b\n"
    "fire a 1,1 auto\nmelee a 1,1 result=won\noverrun a 1,1\nloss a ~25\ncapture a by=b behind=no\n"
    "set a order=good men=0 behind=yes\nhide a\nreveal a\nrelease a\nburning 1,1\neliminate a\nexit a\n"
    "fog Red\n"
    "seen 1,1 1,2 observed\n"
    "save \"Saves/turn 3.bte\"\n"
    "gap inferred=\"a \"\"save\"\" is missing\"\n"
    "unfinished\n";

static void every_verb_survives_the_way_through_xml(void **state)
{
    for (const struct verb *verb = game_named(*state, "hex")->grammar->verbs; verb->name; verb++)
        assert_contains(every_verb, format_text(*state, "\n%s", verb->name));
    converted(*state, write_file("game.hexlog", every_verb), "game.xml");
    assert_string_equal(converted(*state, "game.xml", "back.hexlog"), every_verb);
}

static void a_saved_game_is_judged_and_converted_as_it_is(void **state)
{
    const struct outcome *outcome = judge_file(*state, write_file("saved", saved_game), NULL);
    assert_string_equal(spell_outcome(*state, outcome), "violation 6 c1");
    assert_int_equal(outcome->judgement.findings[0].at.line, 11);
    assert_string_equal(converted(*state, "saved", "again.xml"), saved_game);
}

static void xml_comments_and_greetings_become_comments(void **state)
{
    write_file("game.xml", replaced(*state, saved_game, "<turn", "<!-- dawn --><turn"));
    assert_contains(converted(*state, "game.xml", "game.hexlog"), "\n# dawn \nturn 1 10:00\n");
    write_file("mail.txt", "Dear board,\n" LOG_START);
    assert_contains(converted(*state, "mail.txt", "mail.xml"), "<comment> Dear board,</comment>");
}

static void a_line_break_in_an_attribute_starts_no_statement(void **state)
{
    write_file("game.xml", replaced(*state, saved_game, "<turn", "<turn comment=\"a&#10;exit c1\""));
    assert_contains(converted(*state, "game.xml", "game.hexlog"), "\nturn 1 10:00  #a exit c1\n");
}

static void the_schema_accepts_what_convert_writes(void **state)
{
    write_tiller_files();
    const char *inputs[] = {
        "Ford.scn", write_file("verbs.hexlog", every_verb),
        write_file("random.hexlog", random_game(*state, 1, (struct telling){.has_other_ids = true}))};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        converted(*state, inputs[i], "game.xml");
        assert_string_equal(schema_complaints(*state, "hex", "game.xml"), "");
    }
}

static void schema_and_reader_refuse_the_same_mistakes(void **state)
{
    static const char *const cases[][3] = {
        {"<melee ", "<mellee ", "unknown verb \"mellee\"; did you mean \"melee\"?"},
        {"men=", "man=", "unknown attribute \"man\"; did you mean \"men\"?"},
        {"cavalry", "cavalery", "unknown arm \"cavalery\"; did you mean \"cavalry\"?"},
        {"8,4", "8;4", "expected a hex"},
        {" hex=\"9,4\"", "", "\"melee\" lacks its \"hex\""},
        {"<turn", "dawn<turn", "text belongs in an attribute"},
        {"10:00\"/>", "10:00\"><unfinished/></turn>", "statements do not nest"},
        {"version=\"1\">", "version=\"2\">", "unknown format version 2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_file("game.xml", replaced(*state, saved_game, cases[i][0], cases[i][1]));
        assert_contains(findings_of_file(*state, "game.xml"), cases[i][2]);
        assert_contains(schema_complaints(*state, "hex", "game.xml"), "invalid");
    }
}

static void no_doctype_and_no_entity_is_loaded(void **state)
{
    static const char *const doctypes[] = {
        "<!DOCTYPE hexlog [<!ENTITY note SYSTEM \"note.txt\">]>",
        "<!DOCTYPE hexlog [<!ENTITY note \"private\">]>",
        "<!DOCTYPE hexlog SYSTEM \"note.dtd\">",
    };
    write_file("note.txt", "private");
    write_file("note.dtd", "<!ENTITY note \"private\">");
    for (size_t i = 0; i < COUNT_OF(doctypes); i++) {
        write_file("game.xml", format_text(*state,
                                           "<?xml version=\"1.0\"?>\n%s\n"
                                           "<hexlog version=\"1\"><comment>&note;</comment></hexlog>\n",
                                           doctypes[i]));
        assert_contains(refusal_of(*state, "convert game.xml -o game.hexlog"), "a DOCTYPE is not allowed");
        assert_false(file_exists("game.hexlog"));
        assert_contains(refusal_of(*state, "verify game.xml"), "a DOCTYPE is not allowed");
    }
}

static void a_game_cut_anywhere_is_an_error(void **state)
{
    for (size_t length = 0; length < strlen(saved_game) - 1; length++)
        assert_contains(findings_of_file(*state, write_bytes("cut.xml", saved_game, length)), "error ");
    const char *findings = findings_of_file(*state, write_file("cut.xml", cut_before(*state, saved_game, "</hexlog>")));
    assert_contains(findings, "violation 6 c1; error ");
    assert_contains(findings, "truncated");
}

static void gzip_is_written_and_read_in_both_spellings(void **state)
{
    write_gzip("first.xml.gz", saved_game);
    assert_contains(converted(*state, "first.xml.gz", "game.hexlog.gz"), "\nmelee c1 9,4\n");
    assert_string_equal(converted(*state, "game.hexlog.gz", "game.xml.gz"), saved_game);
    assert_string_equal(converted(*state, "game.xml.gz", "game.xml"), saved_game);
    assert_true(is_gzip("game.hexlog.gz") && is_gzip("game.xml.gz") && !is_gzip("game.xml"));
    assert_string_equal(findings_of_file(*state, "game.xml.gz"), "violation 6 c1");
}

/* A log has no closing line, so only gzip's own ending shows the loss. */
static void a_truncated_gzip_file_is_an_error(void **state)
{
    struct stat status;
    assert_int_equal(stat(write_gzip("game.hexlog.gz", LOG_START), &status), 0);
    assert_int_equal(truncate("game.hexlog.gz", status.st_size - 4), 0);
    assert_contains(findings_of_file(*state, "game.hexlog.gz"), "truncated");
}

static void the_input_is_never_overwritten(void **state)
{
    static const char *const names[] = {"game.hexlog", "./game.hexlog", "soft.xml", "hard.xml"};
    write_file("game.hexlog", LOG_START);
    assert_int_equal(symlink("game.hexlog", "soft.xml"), 0);
    assert_int_equal(link("game.hexlog", "hard.xml"), 0);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_contains(refusal_of(*state, "convert game.hexlog -o %s", names[i]), "an input is never changed");
        assert_string_equal(read_file(*state, "game.hexlog"), LOG_START);
    }
}

static void a_failed_conversion_leaves_the_output_as_it_was(void **state)
{
    write_file("bad.hexlog", LOG_START "mvoe a 1,1\n");
    write_file("game.xml", saved_game);
    assert_contains(refusal_of(*state, "convert bad.hexlog --force -o game.xml"), "bad.hexlog:7:1: ");
    assert_string_equal(read_file(*state, "game.xml"), saved_game);
    assert_contains(refusal_of(*state, "convert game.xml -o game.pdf"), "must end in .hexlog");
    assert_contains(refusal_of(*state, "convert game.xml -o nowhere/game.hexlog"), "nowhere/game.hexlog");
}

static const struct CMUnitTest tests[] = {
    TEST(every_verb_survives_the_way_through_xml),
    TEST(a_saved_game_is_judged_and_converted_as_it_is),
    TEST(xml_comments_and_greetings_become_comments),
    TEST(a_line_break_in_an_attribute_starts_no_statement),
    TEST(the_schema_accepts_what_convert_writes),
    TEST(schema_and_reader_refuse_the_same_mistakes),
    TEST(no_doctype_and_no_entity_is_loaded),
    TEST(a_game_cut_anywhere_is_an_error),
    TEST(gzip_is_written_and_read_in_both_spellings),
    TEST(a_truncated_gzip_file_is_an_error),
    TEST(the_input_is_never_overwritten),
    TEST(a_failed_conversion_leaves_the_output_as_it_was),
};

const struct topic xml_topic = {"xml", tests, COUNT_OF(tests)};
