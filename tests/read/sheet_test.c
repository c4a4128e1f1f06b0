/* Control sheets as spreadsheets save them, merged by the clock; and the starters of "new". */
#include "games/game.h"
#include "record/sheet_form.h"
#include "support/json_path.h"
#include "support/program.h"
#include "support/skirmish.h"

#include <string.h>

#define HEADINGS "Time,Event,Unit,Target,Kind,Number,Side,Details\n"
#define ROSTER                                                                                                         \
    HEADINGS ",side,,,,,Blue,\n,side,,,,,Red,\n,unit,bs,,squad,10,Blue,\n,unit,bp,,platoon,20,Blue,\n"                 \
             ",unit,rp,,platoon,20,Red,name=Grenadiers\n"

static const char one_slip[] = ROSTER "10:00,shots,bs,rp,,4,,\n10:02,shots,bs,rp,,9,,\n10:02,loss,rp,,,3,,\n";

static const char *audit(struct fixture *fixture, const char *sheet)
{
    return findings_of_file(fixture, write_file("sheet.csv", sheet));
}

/* Each finding's verdict, rule and message, and then the errors. */
static const char *report_of(struct fixture *fixture, const char *arguments)
{
    const char *json = run_hexlint(fixture, "check --format json %s", arguments).out;
    struct buffer text = {0};
    for (int list = 0; list < 2; list++) {
        for (int i = 0;; i++) {
            const char *path = format_text(fixture, "games.0.%s.%d", list ? "errors" : "findings", i);
            const char *message = json_at(fixture, json, format_text(fixture, "%s.message", path));
            if (strcmp(message, "absent") == 0)
                break;
            buffer_format(&text, "%s %s %s\n",
                          json_at(fixture, json, format_text(fixture, "%s.%s", path, list ? "line" : "verdict")),
                          json_at(fixture, json, format_text(fixture, "%s.%s", path, list ? "column" : "rule")),
                          message);
        }
    }
    return finish_text(fixture, &text);
}

/* The same for the sheets of two umpires and a roster, in either order of their names. */
static const char *merged(struct fixture *fixture, const char *blue_rows, const char *red_rows)
{
    const char *reports[2];
    for (int i = 0; i < 2; i++) {
        write_file(format_text(fixture, "%d/roster.csv", i), ROSTER);
        write_file(format_text(fixture, "%d/blue.csv", i),
                   format_text(fixture, HEADINGS "%s", i ? red_rows : blue_rows));
        write_file(format_text(fixture, "%d/red.csv", i),
                   format_text(fixture, HEADINGS "%s", i ? blue_rows : red_rows));
        reports[i] = report_of(fixture, format_text(fixture, "--series %d", i));
    }
    assert_int_equal(count_parts(reports[0], "\n"), count_parts(reports[1], "\n"));
    return reports[0];
}

static void a_sheet_reads_the_same_however_it_is_saved(void **state)
{
    const char *variants[] = {
        one_slip,
        replaced(*state, one_slip, ",", ";"),
        replaced(*state, one_slip, ",", "\t"),
        replaced(*state, one_slip, "\n", "\r\n"),
        replaced(*state, one_slip, "\n", "\n,,,,,,,\n\n"),
        replaced(*state, one_slip, ",", " , "),
        format_text(*state, "\xEF\xBB\xBFsep=,\n\"Mill, 2 May\",,\nUmpire: no. 3\n\n%s", one_slip),
        replaced(*state, replaced(*state, one_slip, "Time,Event,Unit", "TIME,event,\"Unit:\""), "shots", "SHOTS"),
        replaced(*state,
                 replaced(*state, one_slip, HEADINGS, "Ora,Evento,Unità,Bersaglio,Tipo,Numero,Parte,Dettagli\n"),
                 "loss", "Perdite"),
        replaced(*state, one_slip, "10:02,loss,rp,,,3", ",loss,Grenadiers,,,3.0"),
        replaced(*state, one_slip, "10:02,shots", HEADINGS "# second page\n10.02.30,shots"),
        replaced(*state, replaced(*state, one_slip, "Details\n", "Details,Notes\n"), "4,,\n", "4,,,\"two\nlines\"\n"),
        replaced(*state, one_slip, "10:02,loss,rp,,,3,,", "10:02,loss,rp,-,-,3.0E+00,-,-"),
        replaced(*state, replaced(*state, one_slip, "\n", "\n7,2 May,"), "Time", "#,Data,Time"),
    };
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        if (strcmp(audit(*state, variants[i]), "violation losses rp") != 0)
            FAIL("%sgives %s", variants[i], audit(*state, variants[i]));
    }
}

static void a_time_may_be_written_as_spreadsheets_and_people_do(void **state)
{
    static const char *const times[] = {"14:05",
                                        "14.05",
                                        "\"14,05\"",
                                        "14h05",
                                        "1405",
                                        "2:05:00 PM",
                                        "14:05:30.250",
                                        "2024-05-02T14:05:00",
                                        "02/05/2024 14.05.00",
                                        "\"5/2/24, 2:05 PM\""};
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        write_file("sheet.csv", format_text(*state, ROSTER "%s,form,rp,,square\n", times[i]));
        assert_string_equal(json_at(*state, output_of(*state, 0, "show --format json sheet.csv"), "turn"), "1405");
    }
}

static void the_details_may_be_in_italian(void **state)
{
    write_file("sheet.csv", ROSTER "10:00,ordine,bp,,avanzata,,,\"luogo=\"\"modo attacco\"\" contatto=attacco a_voce "
                                   "sentito=s\xC3\xAC\"\n");
    output_of(*state, 0, "convert sheet.csv -o sheet.hexlog");
    assert_contains(read_file(*state, "sheet.hexlog"),
                    "order 10:00 bp advance place=\"modo attacco\" contact=attack spoken heard=yes");
    assert_contains(output_of(*state, 0, "new delaguerre --format csv --lang it"),
                    " modo=(combattendo / precipitosa) a_voce ");
}

static void a_bad_cell_gets_its_row_and_column_and_the_rest_is_audited(void **state)
{
    static const char *const cases[][3] = {
        {"10:02,loss", "10:02,fetch,bz,,,,,\n10:02,loss", "error 9:3 unknown unit \"bz\""},
        {"Details\n", "Details,Wether\n", "error 1:9 unknown heading \"Wether\""},
        {"Time,", "Tme,", "error 1:1 unknown heading \"Tme\"; did you mean \"Time\"?"},
        {"10:02,loss", "10:01,loss", "error 9:1 the time runs backward: 10:01 follows 10:02"},
        {"10:02,loss", "10:02,rota,rp\n10:02,loss", "error 9:2 unknown event \"rota\"; did you mean \"rotta\"?"},
        {"10:02,loss", "10:02,rout,rp,,,2\n10:02,loss", "error 9:6 \"rout\" takes nothing under \"Number\""},
        {"10:02,loss", "10:02,shots,bs,rp\n10:02,loss", "error 9:6 \"shots\" needs a value under \"Number\""},
        {"10:02,loss", "10:02,rout,\"rp\n10:02,loss", "error 9:3 this quote is not closed"},
        {"10:02,loss", "10:02,,rp\n10:02,loss", "error 9:2 this row names no event"},
        {"10:02,loss", "#REF!,rout,rp\n10:02,loss", "error 9:1 the spreadsheet shows \"#REF!\""},
        {"10:02,loss", "####,rout,rp\n10:02,loss", "error 9:1 the spreadsheet shows \"####\""},
        {"10:02,loss", "10:02,loss,rp,,,#N/A\n10:02,loss", "error 9:6 the spreadsheet shows \"#N/A\""},
        {"10:02,loss", "10.1,rout,rp\n,loss", "error 9:1 \"10.1\" is a number and no time"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *outcome = audit(*state, replaced(*state, one_slip, cases[i][0], cases[i][1]));
        assert_contains(outcome, cases[i][2]);
        if (strcmp(cases[i][0], "Time,") != 0)
            assert_contains(outcome, "review losses rp");
    }
    assert_contains(audit(*state, format_text(*state, "Title,hexsheet 2\n%s", one_slip)), "unknown format version 2");
}

static void an_event_on_two_sheets_counts_once(void **state)
{
    static const char volleys[] = "10:05,volley,bp,rp\n10:06,volley,bp,rp\n";
    assert_string_equal(
        merged(*state, volleys,
               "10:05,volley,bp,Grenadiers\n10:05,loss,rp,,,2\n10:06,volley,bp,rp\n10:06,loss,rp,,,2\n"),
        "");
    assert_string_equal(
        merged(*state, volleys, "10:07,volley,bp,rp\n10:07,loss,rp,,,2\n10:08,volley,bp,rp\n10:08,loss,rp,,,2\n"), "");
    assert_string_equal(merged(*state, volleys, "10:04,loss,rp,,,2\n10:05,loss,rp,,,2\n"), "");
    assert_contains(merged(*state, volleys, "10:06,loss,rp,,,3\n"), "'violation' 'losses'");
}

static void two_umpires_who_differ_give_one_review_that_quotes_both(void **state)
{
    for (int losses = 1; losses <= 2; losses++)
        assert_string_equal(merged(*state, "10:05,shots,bs,rp,,9\n",
                                   format_text(*state, "10:05,shots,bs,rp,,12\n10:05,loss,rp,,,%d\n", losses)),
                            "'review' 'umpires-differ' 'Two accounts differ: the sheet blue has \\\"shots 10:05 bs rp "
                            "9\\\", and the sheet red has "
                            "\\\"shots 10:05 bs rp 12\\\". For review: the umpires must settle it.'\n");
    assert_contains(merged(*state, "10:05,shots,bs,rp,,9\n", "10:05,shots,bs,rp,,12\n10:05,loss,rp,,,3\n"),
                    "1 to 2 losses due, 3 recorded");
    const char *flank =
        merged(*state, "10:05,volley,bp,rp,,,,aspect=flank\n", "10:05,volley,bp,rp\n10:05,loss,rp,,,2\n");
    assert_int_equal(count_parts(flank, "\n"), 1);
    assert_contains(flank, "'review' 'umpires-differ'");
    const char *both_attack =
        merged(*state, "10:05,melee,bp,rp,,,,drawn=9 target_drawn=2 result=won\n10:05,loss,bp,,,1\n",
               "10:05,melee,rp,bp,,,,drawn=2 target_drawn=9 result=lost\n10:05,loss,rp,,,2\n");
    assert_contains(both_attack, "'review' 'umpires-differ'");
    assert_lacks(both_attack, "'violation'");
}

static void a_hit_that_the_targets_umpire_missed_is_for_review(void **state)
{
    assert_contains(
        merged(*state, "10:05,volley,bp,rp\n10:15,volley,bp,rp\n", "10:05,volley,bp,rp\n10:05,loss,rp,,,2\n"),
        "'review' 'losses'");
    assert_contains(
        merged(*state, "10:05,volley,bp,rp\n10:25,volley,bp,rp\n", "10:25,volley,bp,rp\n10:25,loss,rp,,,2\n"),
        "'review' 'losses'");
}

static void sheets_that_only_tell_it_differently_accuse_nobody(void **state)
{
    static const char *const cases[][3] = {
        {"10:05,volley,bp,rp\n", "10:08,volley,bp,rp\n10:08,loss,rp,,,2\n", "'review' 'umpires-differ'"},
        {"10:08,volley,bp,rp\n", "10:05,loss,rp,,,2\n", "'review' 'losses'"},
        {"10:05,volley,bp,rp,,2\n", "10:05,volley,bp,rp\n10:05,loss,rp,,,2\n", "'review' 'umpires-differ'"},
        {"10:05,volley,bp,rp\n10:05,loss,rp,,,2\n", "10:05,loss,rp\n10:05,loss,rp\n", "'review' 'umpires-differ'"},
        {"10:05,volley,bp,rp\n", "10:04,loss,rp,,,2\n10:04,form,rp,,square\n", "'review' 'losses'"},
        {"10:05,form,bp,,square\n", "10:06,volley,bp,rp\n10:06,loss,rp,,,2\n", "'review' 'square-fires'"},
        {"10:05,form,bp,,square\n", "10:08,volley,bp,rp\n10:08,loss,rp,,,2\n", "'violation' 'square-fires'"},
        {"10:00,volley,bp,rp,,4\n10:01,volley,rp,bp\n10:01,loss,bp,,,2\n", "10:00,loss,rp,,,8\n10:00,rout,rp\n", ""},
        {",unit,bc,,cavalry,8,Blue\n10:05,charge,bc,rp\n,score,,,,-10,Red\n", "10:04,rout,rp\n", ""},
        {"10:05,volley,bp,rp\n10:05,loss,rp,,,,,drawn=3 9\n", "10:05,loss,rp,,,2,,drawn=9 3\n", ""},
        {"10:05,volley,bp,rp\n10:05,loss,rp,,,2\n", "10:05,loss,rp,,,2,,drawn=7 7\n", "'violation' 'draw-again'"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *report = merged(*state, cases[i][0], cases[i][1]);
        if (count_parts(report, "\n") != (*cases[i][2] != '\0') || !text_starts_with(report, cases[i][2]))
            FAIL("%sand\n%sgive %s", cases[i][0], cases[i][1], report);
        output_of(*state, 0, "convert --series 0 -o merged%zu.hexlog", i);
        assert_string_equal(report_of(*state, format_text(*state, "merged%zu.hexlog", i)), report);
    }
}

static void one_umpires_sheet_alone_accuses_no_other_unit(void **state)
{
    static const char own[] =
        ROSTER "10:00,form,bp,,line\n10:05,volley,bp,rp,,4\n10:20,volley,rp,bp\n10:20,loss,bp,,,2\n"
               ",score,,,,10,Blue\n";
    assert_string_equal(audit(*state, own), "unknown losses rp; review score");
    assert_contains(spell_in_full(*state, judge_file(*state, "sheet.csv", NULL)), "The record lacks the sheet of rp");
    assert_string_equal(audit(*state, ROSTER "10:05,loss,rp,,,2\n"), "review losses rp");
    assert_string_equal(audit(*state, ROSTER "10:05,rout,rp\n"), "review rout rp");
}

static void a_mistyped_hour_does_not_hold_back_its_sheet(void **state)
{
    const char *report = merged(*state, "10:05,volley,bp,rp\n10:15,volley,bp,rp\n",
                                "10:00,form,rp,,line\n11:05,loss,rp,,,2\n10:15,loss,rp,,,2\n");
    assert_contains(report, "4 1 'the time runs backward: 10:15 follows 11:05'");
    assert_lacks(report, "'violation'");
}

static void the_samples_sheets_and_logs_agree(void **state)
{
    static const char *const endings[] = {"", "-slips"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const char *log =
            source_path(*state, format_text(*state, "samples/delaguerre/mill-stream%s.hexlog", endings[i]));
        const char *sheets = source_path(*state, format_text(*state, "samples/delaguerre/sheets%s", endings[i]));
        const char *findings = report_of(*state, log);
        const char *position = output_of(*state, 0, "show --format json %s", log);
        assert_int_equal(count_parts(findings, "\n"), count_parts(read_file(*state, log), "# slip:"));
        assert_string_equal(json_at(*state, position, "sides.0.score"), "130");
        output_of(*state, 0, "convert --series %s --force -o merged.xml", sheets);
        output_of(*state, 0, "convert %s --force -o one.csv", log);
        const char *spellings[] = {format_text(*state, "--series %s", sheets), "merged.xml", "one.csv"};
        for (size_t j = 0; j < COUNT_OF(spellings); j++) {
            assert_string_equal(report_of(*state, spellings[j]), findings);
            assert_string_equal(output_of(*state, 0, "show --format json %s", spellings[j]), position);
        }
    }
}

static void every_kind_of_game_has_a_clean_starter(void **state)
{
    for (size_t i = 0; game_name_at(i); i++) {
        const char *path = format_text(*state, "%zu.hexlog", i);
        output_of(*state, 0, "new %s --title Ours -o %s", game_name_at(i), path);
        assert_contains(read_file(*state, path), "\n# ");
        assert_string_equal(findings_of_file(*state, path), "clean");
        assert_string_equal(judge_file(*state, path, NULL)->title, "Ours");
    }
    assert_contains(refusal_of(*state, "new hex -o 0.hexlog"), "this file exists");
    assert_contains(refusal_of(*state, "new hex --format csv"), "has no control sheet");
    assert_contains(refusal_of(*state, "new delaguere"), "did you mean \"delaguerre\"?");
}

static void a_blank_sheet_can_be_filled_in_in_either_language(void **state)
{
    static const char rows[] = ",side,,,,,,,,,,,,Blue\r\n,unit,u,,squad,7,,,,,,,,Blue\r\n10:00,form,u,,open\r\n";
    const char *english = output_of(*state, 0, "new delaguerre --format csv");
    const char *italian = output_of(*state, 0, "new delaguerre --format csv --lang it");
    assert_contains(italian, "Ora,Evento,Unit\xC3\xA0,Bersaglio");
    assert_string_equal(audit(*state, replaced(*state, english, "Notes\r\n", format_text(*state, "Notes\r\n%s", rows))),
                        "violation size u");
    assert_string_equal(audit(*state, format_text(*state, "%s%s", italian, rows)), "violation size u");
}

static void a_german_sheet_is_read_as_the_english_one(void **state)
{
    static const char rows[] = ",Seite,,,,,,,,,,,,Blau\r\n,Einheit,u,,Trupp,8,,,,,,,,Blau\r\n"
                               "10:00,Befehl,u,,VORRÜCKEN,,,,,,,,,,,,,Feindberührung=Rückzug gehört=ja\r\n";
    const char *blank = output_of(*state, 0, "new delaguerre --format csv --lang de");
    assert_contains(blank, "Zeit,Ereignis,Einheit,Gegner");
    output_of(*state, 0, "convert %s -o sheet.hexlog",
              write_file("sheet.csv", format_text(*state, "%s%s", blank, rows)));
    const char *log = read_file(*state, "sheet.hexlog");
    assert_contains(log, "unit u Blau squad men=8");
    assert_contains(log, "order 10:00 u advance contact=retreat heard=yes");
}

/* No two words that may stand in one place share a translation. */
static void each_word_of_a_sheet_has_its_own_german(void **state)
{
    const struct grammar *grammar = game_named(*state, "delaguerre")->grammar;
    for (const struct verb *verb = grammar->verbs; verb->name; verb++) {
        const char *event = sheet_translate(grammar->sheet, "de", verb->name, &((struct fixture *)*state)->arena);
        assert_string_not_equal(event, verb->name);
        for (const struct verb *other = grammar->verbs; other->name; other++)
            assert_int_equal(sheet_says(grammar->sheet, event, other->name), other == verb);
        for (const struct field *field = verb->fields; field < verb->fields + verb_field_count(verb); field++) {
            for (const char *const *word = field->choices; word && *word; word++) {
                const char *german = sheet_translate(grammar->sheet, "de", *word, &((struct fixture *)*state)->arena);
                assert_string_not_equal(german, *word);
                for (const char *const *other = field->choices; *other; other++)
                    assert_int_equal(sheet_says(grammar->sheet, german, *other), other == word);
            }
        }
    }
}

static void a_cell_that_would_run_as_a_formula_stays_text(void **state)
{
    assert_contains(output_of(*state, 0, "new delaguerre --format csv --title =1+1"), "\xBF'=1+1,");
    write_file("game.hexlog", SKIRMISH_START "unit \"@x\" Red squad men=8 name=\"=cmd|a,b\" # +1\nscore Red -5\n");
    output_of(*state, 0, "convert game.hexlog -o game.csv");
    const char *sheet = read_file(*state, "game.csv");
    assert_contains(sheet, ",'@x,");
    assert_contains(sheet, ",\"'=cmd|a,b\",");
    assert_contains(sheet, ",'+1\r\n");
    assert_contains(sheet, ",-5,");
    assert_string_equal(json_at(*state, output_of(*state, 0, "show --format json game.csv"), "units.8.name"),
                        "'=cmd|a,b'");
}

static const struct CMUnitTest tests[] = {
    TEST(a_sheet_reads_the_same_however_it_is_saved),
    TEST(a_time_may_be_written_as_spreadsheets_and_people_do),
    TEST(the_details_may_be_in_italian),
    TEST(a_bad_cell_gets_its_row_and_column_and_the_rest_is_audited),
    TEST(an_event_on_two_sheets_counts_once),
    TEST(two_umpires_who_differ_give_one_review_that_quotes_both),
    TEST(a_hit_that_the_targets_umpire_missed_is_for_review),
    TEST(sheets_that_only_tell_it_differently_accuse_nobody),
    TEST(one_umpires_sheet_alone_accuses_no_other_unit),
    TEST(a_mistyped_hour_does_not_hold_back_its_sheet),
    TEST(the_samples_sheets_and_logs_agree),
    TEST(every_kind_of_game_has_a_clean_starter),
    TEST(a_blank_sheet_can_be_filled_in_in_either_language),
    TEST(a_german_sheet_is_read_as_the_english_one),
    TEST(each_word_of_a_sheet_has_its_own_german),
    TEST(a_cell_that_would_run_as_a_formula_stays_text),
};

const struct topic sheet_topic = {"sheet", tests, COUNT_OF(tests)};
