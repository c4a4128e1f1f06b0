/* Real VASSAL files against the engine's own results. They are not ours to ship, and lie beside the Tiller corpus. */
#include "base/io/zip_entry.h"
#include "read/vassal/file/playback.h"
#include "read/vassal/module/layout.h"
#include "support/json_path.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/vassal_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char corpus_variable[] = "HEXLINT_CORPUS";

static const char *corpus_path(struct fixture *fixture, const char *name)
{
    return format_text(fixture, "%s/../vassal/%s", getenv(corpus_variable), name);
}

/* A game, and the rows of the engine's results as this reader gives them. */
struct comparison {
    struct fixture *fixture;
    struct errors errors;
    struct game_state state;
    struct layout_cache layouts;
    const char *expected;
};

static const struct layout *layout_of(struct comparison *comparison, const char *map)
{
    const struct layout *layout = layout_cache_get(&comparison->layouts, &comparison->state, map);
    assert_non_null(layout);
    return layout;
}

static size_t compare_pieces(struct comparison *comparison, const char *kind)
{
    size_t count = 0;
    for (size_t i = 0; i < comparison->state.pieces.count; i++) {
        const struct piece *piece = comparison->state.pieces.items[i];
        if (piece->is_gone)
            continue;
        const char *row = format_text(
            comparison->fixture, "\n%s\t%s\t%s\t%s\t%d\t%d\t%s\n", kind, piece->id, piece->name, piece->place.map,
            piece->place.point.x, piece->place.point.y,
            layout_location(layout_of(comparison, piece->place.map), piece->place.point, &comparison->fixture->arena));
        if (!find_part(comparison->expected, row))
            FAIL("the engine has no%s", row);
        count++;
    }
    assert_int_equal(count, count_parts(comparison->expected, format_text(comparison->fixture, "\n%s\t", kind)));
    return count;
}

static int cut_number(char **cursor)
{
    int number = 0;
    assert_true(text_to_int(text_cut_word(cursor, "\t"), INT32_MIN, INT32_MAX, &number));
    return number;
}

static void compare_board(struct comparison *comparison, char *row)
{
    const struct layout *layout = layout_of(comparison, text_cut_word(&row, "\t"));
    const char *name = text_cut_word(&row, "\t");
    size_t place = 0;
    while (place < layout->board_count && strcmp(layout->boards[place].name, name) != 0)
        place++;
    assert_true(place < layout->board_count);
    const struct laid_board *board = &layout->boards[place];
    assert_string_equal(format_text(comparison->fixture, "%d\t%d\t%d\t%d", board->corner.x, board->corner.y,
                                    board->extent.width, board->extent.height),
                        row);
}

static size_t compare_probes(struct comparison *comparison)
{
    size_t count = 0;
    char *rest = arena_text(&comparison->fixture->arena, comparison->expected);
    for (char *row; (row = text_cut_word(&rest, "\n"));) {
        const char *kind = text_cut_word(&row, "\t");
        if (strcmp(kind, "board") == 0)
            compare_board(comparison, row);
        if (!text_ends_with(kind, "probe"))
            continue;
        const struct layout *layout = layout_of(comparison, text_cut_word(&row, "\t"));
        struct point point = {cut_number(&row)};
        point.y = cut_number(&row);
        const char *location = layout_location(layout, point, &comparison->fixture->arena);
        if (strcmp(location, row) != 0)
            FAIL("%d,%d is \"%s\" to the engine, not \"%s\"", point.x, point.y, row, location);
        count++;
    }
    return count;
}

static void every_piece_and_probe_agrees_with_the_engine(void **state)
{
    static const struct {
        const char *game, *module, *results, *end;
        size_t steps, pieces, probes;
    } cases[] = {
        {"tour.log", "tour.mod", "tour-log", "end", 114, 11 + 18, 1000},
        {"ccn-tutorial.vlog", "ccn.vmod", "ccn-tutorial", "end", 237, 401 + 243, 1000},
        {"ccn-waterloo.vsav", "ccn.vmod", "ccn-waterloo", NULL, 0, 319, 1000},
        {"vive-lempereur-scripted.vlog", "vive-lempereur.vmod", "vive-lempereur", "generated-end", 53, 16, 1000},
        {"grids.vsav", "grids.vmod", "grids", NULL, 0, 0, 1600},
    };
    struct fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct comparison comparison = {fixture, {&fixture->arena}};
        const char *module = corpus_path(fixture, cases[i].module);
        comparison.expected = format_text(
            fixture, "\n%s",
            read_file(fixture, corpus_path(fixture, format_text(fixture, "expected/%s.tsv", cases[i].results))));
        comparison.layouts = (struct layout_cache){
            module_load(fixture->files, (struct word_list){&module, 1}, &comparison.errors), &comparison.errors};
        assert_true(
            playback_open(fixture->files, &comparison.state, corpus_path(fixture, cases[i].game), &comparison.errors));
        size_t pieces = compare_pieces(&comparison, "start");
        while (playback_advance(&comparison.state))
            continue;
        assert_int_equal(comparison.state.step.number, cases[i].steps);
        assert_int_equal(pieces + (cases[i].end ? compare_pieces(&comparison, cases[i].end) : 0), cases[i].pieces);
        assert_int_equal(compare_probes(&comparison), cases[i].probes);
        assert_int_equal(errors_count(&comparison.errors), 0);
        playback_close(&comparison.state);
    }
}

/* The tutorial's commands, without their obfuscation. */
static const char *read_tutorial(struct fixture *fixture)
{
    enum { HEADER_BYTES = 5, HEX_BASE = 16 };
    struct errors errors = {&fixture->arena};
    struct zip_entry *entry = zip_entry_open(fixture->files, corpus_path(fixture, "ccn-tutorial.vlog"),
                                             (struct zip_choice){"savedGame"}, &errors);
    struct buffer hidden = {0};
    char chunk[BUFSIZ];
    struct message problem = {0};
    assert_non_null(entry);
    for (size_t length; (length = zip_entry_read(entry, chunk, sizeof chunk, &problem)) > 0;)
        buffer_add_part(&hidden, chunk, length);
    zip_entry_close(entry);
    assert_true(!hidden.failed && hidden.length > HEADER_BYTES + 2);
    const char *digits = buffer_text(&hidden) + HEADER_BYTES;
    unsigned long key = strtoul((const char[]){digits[0], digits[1], '\0'}, NULL, HEX_BASE);
    struct buffer text = {0};
    for (digits += 2; digits[0] && digits[1]; digits += 2)
        buffer_add_char(&text, (char)(strtoul((const char[]){digits[0], digits[1], '\0'}, NULL, HEX_BASE) ^ key));
    buffer_free(&hidden);
    return finish_text(fixture, &text);
}

/* Where a step begins; for the one after the last, the end of the text. Within a step the mark has a backslash. */
static const char *find_step(const char *text, int step)
{
    for (const char *mark = text; (mark = find_part(mark + 1, STEP));) {
        if (mark[-1] != '\\' && --step == 0)
            return mark;
    }
    return text + strlen(text);
}

/* A change to one step. With no `part`, all of it is replaced. */
struct edit {
    int step;
    const char *part, *replacement;
};

enum { MOST_EDITS = 4 };

/* Writes planted.vlog, which ends with the step `last`. The edits are in the order of their steps, and end at a zeroed
 * one or after the most. */
static void plant(struct fixture *fixture, const char *text, const struct edit edits[MOST_EDITS], int last)
{
    struct buffer log = {0};
    const char *done = text;
    for (const struct edit *edit = edits; edit < edits + MOST_EDITS && edit->step; edit++) {
        const char *start = find_step(text, edit->step);
        buffer_add_part(&log, done, (size_t)(start - done));
        done = find_step(text, edit->step + 1);
        const char *step = format_text(fixture, "%.*s", (int)(done - start), start);
        buffer_add(&log, edit->part ? replaced(fixture, step, edit->part, edit->replacement) : edit->replacement);
    }
    buffer_add_part(&log, done, (size_t)(find_step(text, last + 1) - done));
    put_text_in_zip("planted.vlog", "savedGame", finish_text(fixture, &log));
}

static const char *convert_planted(struct fixture *fixture)
{
    output_of(fixture, 0, "convert --umpire --module %s planted.vlog --force -o planted.hexlog",
              corpus_path(fixture, "ccn.vmod"));
    return read_file(fixture, "planted.hexlog");
}

#define LATE_RALLY "review rally stated turn 2 absent; "
#define BREACHES LATE_RALLY "review move stated turn 3 1625257907467; review retreat inferred turn 3 1625257907467; "

static void the_tutorial_has_three_breaches_of_its_own_rules(void **state)
{
    static const char *const steps[] = {"133", "181", "209"};
    const char *tutorial = corpus_path(*state, "ccn-tutorial.vlog");
    output_of(*state, 0, "convert --umpire %s -o game.hexlog", tutorial);
    for (const char *const *file = (const char *const[]){tutorial, "game.hexlog", NULL}; *file; file++) {
        const char *report = report_of(*state, "--umpire %s", *file);
        assert_string_equal(summary_of(*state, report), BREACHES);
        for (size_t i = 0; i < COUNT_OF(steps); i++)
            assert_string_equal(json_at(*state, report, format_text(*state, "games.0.findings.%zu.step", i)), steps[i]);
        assert_lacks(json_at(*state, report, "games.0.unchecked"), "\"commands-and-colors\"");
    }
    assert_string_equal(CHECKED(*state, "%s", tutorial), BREACHES);
    assert_string_equal(CHECKED(*state, "--side Allies %s", tutorial), BREACHES);
    assert_string_equal(CHECKED(*state, "--side French %s", tutorial), BREACHES);
    assert_string_equal(CHECKED(*state, "--umpire %s", corpus_path(*state, "ccn-waterloo.vsav")), "clean");
}

/* The edit of step 104 that takes a second block: the first state in the command is the new one. */
static struct edit second_block(struct fixture *fixture, const char *text)
{
    const char *command = find_part(find_step(text, 104), "D/1625257922050/");
    const char *now = strchr(strchr(command, '/') + 1, '/') + 1;
    const char *before = now;
    while (before[-1] != '/' || before == now || before[-2] == '\\')
        before++;
    for (; *now == *before; before++)
        now++;
    assert_true(*now == '2' && *before == '3');
    const char *start = format_text(fixture, "%.*s", (int)(now - command), command);
    return (struct edit){104, format_text(fixture, "%s2", start), format_text(fixture, "%s1", start)};
}

#define DRAG(piece, from, to) STEP "M/" piece "/Main Map/" to "/null/Main Map/" from "/null/x"

static void a_planted_breach_is_found_in_the_log_and_in_its_conversion(void **state)
{
    struct fixture *fixture = *state;
    const char *text = read_tutorial(fixture);
    const struct {
        struct edit edits[MOST_EDITS];
        int last; /* the end of that turn */
        const char *found;
    } cases[] = {
        /* clang-format off */
        /* Guns move and fire; their marker goes with them, or stays behind. */
        {{{63, NULL, DRAG("1625257907109", "726/208", "683/284")}, {70, "Map/726/208", "Map/683/284"}, {75, NULL, ""}},
         93, "violation move-battle stated turn 1 1625257907109; "},
        {{{63, NULL, DRAG("1625257907109", "726/208", "683/284")}, {75, NULL, ""}}, 93,
         "violation move-battle stated turn 1 1625257907109; "},
        {{{70, "Map/726/208", "Map/639/208"}, {71, "Map/726/510", "Map/552/510"}, {75, NULL, ""},
          {80, "2 dice:  CAVx1  XSWx1", "1 die:  CAVx1"}}, 93,
         "review sight inferred turn 1 1625257922160; "},
        /* A marker alone, and with the report that goes with it. */
        {{{87, "Map/378/510", "Map/465/510"}}, 93,
         "review range inferred turn 1 1625257922050; "},
        {{{87, NULL, DRAG("1625259669216", "726/510", "465/510")
                     ALSO "CHAT* Player 6 targets French Line Infantry [4] *"}}, 93,
         "violation range stated turn 1 1625257922050; "},
        {{{94, "<b>Scout Center", "<b>Scout Right Flank"}}, 109,
         "review orders stated turn 1 1625257906976; "},
        {{second_block(fixture, text)}, 109,
         "review hits stated turn 1 1625257922050; "},
        {{{155, NULL, ""}}, 172,
         LATE_RALLY "violation cavalry-fire stated turn 2 1625257906883; "},
        {{{215, NULL, DRAG("1625257907147", "683/585", "639/510")}}, 233,
         BREACHES "violation stack stated turn 3 1625257907147; "},
        {{{217, NULL, ""}}, 233,
         BREACHES "review square stated turn 3 1625257922247; review dice stated turn 3 1625257922247; "},
        {{{57, NULL, DRAG("1625257921976", "1031/284", "1031/434")}}, 93,
         "review move stated turn 1 1625257921976; review terrain stated turn 1 1625257921976; "},
        {{{57, NULL, DRAG("1625257921976", "1031/284", "596/585")}}, 93,
         "violation move stated turn 1 1625257921976; "},
        /* clang-format on */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        plant(fixture, text, cases[i].edits, cases[i].last);
        assert_string_equal(CHECKED(fixture, "--module %s planted.vlog", corpus_path(fixture, "ccn.vmod")),
                            cases[i].found);
        convert_planted(fixture);
        assert_string_equal(CHECKED(fixture, "planted.hexlog"), cases[i].found);
    }
}

/* The tutorial was made with version 4.1. These lines are made from the report formats of 4.2. */
static void the_reports_of_a_later_version_are_understood(void **state)
{
#define REPORT(line) ALSO "CHAT* <img src=x.png> " line
    /* clang-format off */
    static const char later[] =
        STEP "CHAT* Ann plays <b>Counter-attack (Attack Left)</b> from <b>Allies Hand</b>"
        REPORT("Ann plays <b>Take Command Right Flank</b> from Allies Hand")
        REPORT("Ann plays <b>Flank Attack</b> from Allies Hand")
        REPORT("Ann plays <b> Iron Will counter </b> from French Hand *")
        REPORT("Ann plays <b>A Card Of Our Own</b> from Game Board")
        REPORT("Ann discards <b>Sappers</b> from Allies Hand for <b>Tactician Card Default Action</b> *")
        REPORT("Ann discards Bombard")
        STEP "CHAT&lt;Ann&gt; - * Ann plays Bombard from Allies Hand"
        STEP "+/1/piece;;;;Attacker/Main Map;291;359" ALSO "+/2/piece;;;;Target/Main Map;378;510"
        REPORT("<b>French Line Infantry [4]</b> <i>targeted</i> on <b>Hill</b> *")
        REPORT("<b>Portuguese Light Infantry [3]</b> on <b>Clear</b> <i>may attack </i><b>French Line Infantry [4]</b>"
               " on <b>Hill (3d)</b> *")
        REPORT("[ Ann rolls 3 dice: ARTx1  XSWx1  FLGx1 ] *")
        REPORT("<b>*** Lancers! Re-rolling Flag results (x1)...</b>") REPORT("[ Ann rolls 1 die:  INFx1 ] *")
        REPORT("<b><i>Leader Casualty Check</i></b> (2d) pending on <b>Foy</b>...")
        STEP "CHAT* [ Ann rolls 2 dice:  CAVx2 ] *" REPORT("<b>Leader Casualty Check: Foy *** survives ***</b>")
        STEP "CHAT* [ Ann rolls 1 die:  CAVx1 ] *"
        STEP "+/3/mark;fwSides\trotate;6\\\tpiece;;;;Hill - Fieldworks2/2\t1\\\tMain Map;291;284";
    /* clang-format on */
    plant(*state, read_tutorial(*state), (struct edit[MOST_EDITS]){{238, NULL, later}}, 238);
    const char *log = convert_planted(*state);
    assert_contains(log, "play counter-attack by=Allies copies=attack step=238\n"
                         "play take-command right by=Allies step=238\n"
                         "play flank-attack by=Allies step=238\n"
                         "play iron-will by=French step=238\n"
                         "play unknown step=238\n"
                         "play default-action by=Allies step=238\n"
                         "fire 1625257922050 D04 step=240\n"
                         "roll 3 art=1 sabres=1 flags=1 step=240\n"
                         "roll 1 inf=1 purpose=reroll step=240\n"
                         "roll 2 cav=2 purpose=leader step=241\n"
                         "roll 1 cav=1 step=242\n");
    assert_contains(log, "works_from se G03 step=243\nworks 2 G03 step=243\n");
}

static void a_house_rule_fires_on_a_planted_move_and_on_no_real_one(void **state)
{
    const char *options =
        format_text(*state, "--ruleset %s --module %s", source_path(*state, "samples/vassal/forced-marches.xml"),
                    corpus_path(*state, "ccn.vmod"));
    /* With the limit at 1, only the undone step 55 would be too far. */
    assert_string_equal(CHECKED(*state, "%s --set foot_range=1 %s", options, corpus_path(*state, "ccn-tutorial.vlog")),
                        "clean");
    const struct edit march[MOST_EDITS] = {{238, NULL, DRAG("1625257906755", "509/133", "509/434")}};
    plant(*state, read_tutorial(*state), march, 238);
    const char *report = report_of(*state, "%s planted.vlog", options);
    assert_string_equal(summary_of(*state, report), "violation F1 stated turn 4 1625257906755; ");
    assert_contains(report, "went 4 hexes from I06 to E06");
    assert_string_equal(json_at(*state, report, "games.0.findings.0.step"), "238");
}

static void the_shipped_mappings_show_the_battles_and_accuse_nobody(void **state)
{
    const char *tutorial = corpus_path(*state, "ccn-tutorial.vlog");
    const char *page = output_of(*state, 0, "check --format html %s", tutorial);
    assert_contains(page, "Portuguese Light Cavalry");
    assert_contains(page, "F03");
    assert_lacks(page, "password-");
    assert_contains(output_of(*state, 0, "show %s", corpus_path(*state, "ccn-waterloo.vsav")), "French Old Guard");
    const char *scripted = corpus_path(*state, "vive-lempereur-scripted.vlog");
    assert_contains(report_of(*state, "%s", scripted), "3 steps were undone");
    assert_string_equal(json_at(*state, output_of(*state, 0, "show --format json %s", scripted), "units.0.hex"),
                        "'1106'");
    output_of(*state, 0, "convert --umpire %s -o tour.hexlog", corpus_path(*state, "tour.log"));
    assert_contains(read_file(*state, "tour.hexlog"), "move 1116883991882 J5");
    assert_lacks(read_file(*state, "tour.hexlog"), "password");
}

static const struct CMUnitTest tests[] = {
    TEST(every_piece_and_probe_agrees_with_the_engine),
    TEST(the_tutorial_has_three_breaches_of_its_own_rules),
    TEST(a_planted_breach_is_found_in_the_log_and_in_its_conversion),
    TEST(the_reports_of_a_later_version_are_understood),
    TEST(a_house_rule_fires_on_a_planted_move_and_on_no_real_one),
    TEST(the_shipped_mappings_show_the_battles_and_accuse_nobody),
};

const struct topic vassal_corpus_topic = {"vassal_corpus", tests, COUNT_OF(tests), corpus_variable};
