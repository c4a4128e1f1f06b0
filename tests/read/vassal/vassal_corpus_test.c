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

/* A change to one step, or to its line in the converted log. With no `part`, all of it is replaced. */
struct edit {
    const char *part, *replacement;
};

static const char *edited(struct fixture *fixture, const char *start, const char *end, struct edit edit)
{
    return edit.part
               ? replaced(fixture, format_text(fixture, "%.*s", (int)(end - start), start), edit.part, edit.replacement)
               : edit.replacement;
}

/* Writes planted.vlog, which ends with the step `last`. */
static void plant_in_log(struct fixture *fixture, const char *text, int step, struct edit edit, int last)
{
    const char *start = find_step(text, step);
    const char *end = find_step(text, step + 1);
    put_text_in_zip("planted.vlog", "savedGame",
                    format_text(fixture, "%.*s%s%.*s", (int)(start - text), text, edited(fixture, start, end, edit),
                                (int)(find_step(text, last + 1) - end), end));
}

static const char *find_line(struct fixture *fixture, const char *log, int step)
{
    const char *line = strstr(log, format_text(fixture, " step=%d\n", step));
    assert_non_null(line);
    while (line[-1] != '\n')
        line--;
    return line;
}

/* Writes planted.hexlog, which ends before the first line of the step `last`. */
static void plant_in_conversion(struct fixture *fixture, const char *log, int step, struct edit edit, int last)
{
    const char *start = find_line(fixture, log, step);
    const char *end = strchr(start, '\n') + 1;
    write_file("planted.hexlog",
               format_text(fixture, "%.*s%s%.*s", (int)(start - log), log, edited(fixture, start, end, edit),
                           (int)(find_line(fixture, log, last) - end), end));
}

#define LONG_RIDE "review move stated turn 3 1625257907467; "

static void the_tutorial_has_one_long_ride_by_its_own_rules(void **state)
{
    static const char *const rules[] = {"move", "terrain", "stack", "through", "range", "engaged", "cavalry-fire"};
    const char *tutorial = corpus_path(*state, "ccn-tutorial.vlog");
    output_of(*state, 0, "convert --umpire %s -o game.hexlog", tutorial);
    for (const char *const *file = (const char *const[]){tutorial, "game.hexlog", NULL}; *file; file++) {
        const char *report = report_of(*state, "--umpire %s", *file);
        assert_string_equal(summary_of(*state, report), LONG_RIDE);
        assert_string_equal(json_at(*state, report, "games.0.findings.0.step"), "181");
        assert_contains(report, "went 4 hexes from F02 to C04");
        for (size_t i = 0; i < COUNT_OF(rules); i++)
            assert_lacks(json_at(*state, report, "games.0.unchecked"), format_text(*state, "'%s'", rules[i]));
    }
    assert_string_equal(CHECKED(*state, "--side Allies %s", tutorial), LONG_RIDE);
    assert_string_equal(CHECKED(*state, "--side French %s", tutorial), LONG_RIDE);
    assert_string_equal(CHECKED(*state, "--umpire %s", corpus_path(*state, "ccn-waterloo.vsav")), "clean");
}

static void a_planted_breach_is_found_in_the_log_and_in_its_conversion(void **state)
{
    static const struct {
        int step, line, last; /* that is changed in the log, and in its conversion; and the end of that turn */
        struct edit in_log, in_conversion;
        const char *found;
    } cases[] = {
        /* clang-format off */
        {87, 89, 93, {"Map/378/510", "Map/465/510"}, {"D04", "D05"},
         "review range inferred turn 1 1625257922050; "},
        {155, 155, 172, {NULL, ""}, {NULL, ""},
         "review cavalry-fire inferred turn 2 1625257906883; "},
        {215, 215, 233, {NULL, STEP "M/1625257907147/Main Map/639/510/null/Main Map/683/585/null/x"}, {"D08", "D07"},
         LONG_RIDE "violation stack stated turn 3 1625257907147; "},
        {57, 57, 93, {NULL, STEP "M/1625257921976/Main Map/1031/434/null/Main Map/1031/284/null/x"}, {"F12", "E12"},
         "review move stated turn 1 1625257921976; review terrain stated turn 1 1625257921976; "},
        {57, 57, 93, {NULL, STEP "M/1625257921976/Main Map/596/585/null/Main Map/1031/284/null/x"}, {"F12", "C07"},
         "violation move stated turn 1 1625257921976; "},
        /* clang-format on */
    };
    struct fixture *fixture = *state;
    const char *text = read_tutorial(fixture);
    output_of(fixture, 0, "convert --umpire %s -o game.hexlog", corpus_path(fixture, "ccn-tutorial.vlog"));
    const char *log = read_file(fixture, "game.hexlog");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        plant_in_log(fixture, text, cases[i].step, cases[i].in_log, cases[i].last);
        assert_string_equal(CHECKED(fixture, "--umpire --module %s planted.vlog", corpus_path(fixture, "ccn.vmod")),
                            cases[i].found);
        plant_in_conversion(fixture, log, cases[i].line, cases[i].in_conversion, cases[i].last);
        assert_string_equal(CHECKED(fixture, "planted.hexlog"), cases[i].found);
    }
}

static void a_house_rule_fires_on_a_planted_move_and_on_no_real_one(void **state)
{
    const char *options =
        format_text(*state, "--ruleset %s --module %s", source_path(*state, "samples/vassal/forced-marches.xml"),
                    corpus_path(*state, "ccn.vmod"));
    /* With the limit at 1, only the undone step 55 would be too far. */
    assert_string_equal(CHECKED(*state, "%s --set foot_range=1 %s", options, corpus_path(*state, "ccn-tutorial.vlog")),
                        "clean");
    const struct edit march = {NULL, STEP "M/1625257906755/Main Map/509/434/null/Main Map/509/133/null/x"};
    plant_in_log(*state, read_tutorial(*state), 238, march, 238);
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
    TEST(the_tutorial_has_one_long_ride_by_its_own_rules),
    TEST(a_planted_breach_is_found_in_the_log_and_in_its_conversion),
    TEST(a_house_rule_fires_on_a_planted_move_and_on_no_real_one),
    TEST(the_shipped_mappings_show_the_battles_and_accuse_nobody),
};

const struct topic vassal_corpus_topic = {"vassal_corpus", tests, COUNT_OF(tests), corpus_variable};
