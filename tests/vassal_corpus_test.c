/* Real VASSAL files against the engine's own results. They are not ours to ship, and lie beside the Tiller corpus. */
#include "base/zip_entry.h"
#include "read/vassal/layout.h"
#include "support/json_path.h"
#include "support/program.h"
#include "support/reported.h"
#include "support/vassal_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char corpus_variable[] = "HEXLINT_CORPUS";

static const char *corpus_path(struct bench *bench, const char *name)
{
    return format_text(bench, "%s/../vassal/%s", getenv(corpus_variable), name);
}

/* A game, and the rows of the engine's results as this reader gives them. */
struct comparison {
    struct bench *bench;
    struct errors errors;
    struct tabletop table;
    struct atlas atlas;
    const char *expected;
};

static const struct layout *layout_of(struct comparison *comparison, const char *map)
{
    const struct layout *layout = atlas_layout(&comparison->atlas, &comparison->table, map);
    assert_non_null(layout);
    return layout;
}

static size_t compare_pieces(struct comparison *comparison, const char *kind)
{
    size_t count = 0;
    for (size_t i = 0; i < comparison->table.pieces.count; i++) {
        const struct piece *piece = comparison->table.pieces.items[i];
        if (piece->is_gone)
            continue;
        const char *row = format_text(
            comparison->bench, "\n%s\t%s\t%s\t%s\t%d\t%d\t%s\n", kind, piece->id, piece->name, piece->place.map,
            piece->place.point.x, piece->place.point.y,
            layout_location(layout_of(comparison, piece->place.map), piece->place.point, &comparison->bench->arena));
        if (!strstr(comparison->expected, row))
            FAIL("the engine has no%s", row);
        count++;
    }
    assert_int_equal(count, count_parts(comparison->expected, format_text(comparison->bench, "\n%s\t", kind)));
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
    assert_string_equal(format_text(comparison->bench, "%d\t%d\t%d\t%d", board->corner.x, board->corner.y,
                                    board->extent.width, board->extent.height),
                        row);
}

static size_t compare_probes(struct comparison *comparison)
{
    size_t count = 0;
    char *rest = arena_text(&comparison->bench->arena, comparison->expected);
    for (char *row; (row = text_cut_word(&rest, "\n"));) {
        const char *kind = text_cut_word(&row, "\t");
        if (strcmp(kind, "board") == 0)
            compare_board(comparison, row);
        if (!text_ends_with(kind, "probe"))
            continue;
        const struct layout *layout = layout_of(comparison, text_cut_word(&row, "\t"));
        struct point point = {cut_number(&row)};
        point.y = cut_number(&row);
        const char *location = layout_location(layout, point, &comparison->bench->arena);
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
    struct bench *bench = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct comparison comparison = {bench, {&bench->arena}};
        const char *module = corpus_path(bench, cases[i].module);
        comparison.expected =
            format_text(bench, "\n%s",
                        read_file(bench, corpus_path(bench, format_text(bench, "expected/%s.tsv", cases[i].results))));
        comparison.atlas =
            (struct atlas){module_load((struct text_list){&module, 1}, &comparison.errors), &comparison.errors};
        assert_true(tabletop_open(&comparison.table, corpus_path(bench, cases[i].game), &comparison.errors));
        size_t pieces = compare_pieces(&comparison, "start");
        while (tabletop_advance(&comparison.table))
            continue;
        assert_int_equal(comparison.table.step.number, cases[i].steps);
        assert_int_equal(pieces + (cases[i].end ? compare_pieces(&comparison, cases[i].end) : 0), cases[i].pieces);
        assert_int_equal(compare_probes(&comparison), cases[i].probes);
        assert_int_equal(errors_count(&comparison.errors), 0);
        tabletop_close(&comparison.table);
    }
}

/* The tutorial with one more step, under the same obfuscation. */
static void write_longer_tutorial(struct bench *bench, const char *step)
{
    enum { HEADER_BYTES = 5 };
    struct errors errors = {&bench->arena};
    struct zip_entry *entry = zip_entry_open_named(corpus_path(bench, "ccn-tutorial.vlog"), "savedGame", &errors);
    struct buffer text = {0};
    char chunk[BUFSIZ];
    const char *problem = NULL;
    assert_non_null(entry);
    for (size_t length; (length = zip_entry_read(entry, chunk, sizeof chunk, &problem)) > 0;)
        buffer_add_part(&text, chunk, length);
    zip_entry_close(entry);
    unsigned long key = strtoul(format_text(bench, "%.2s", buffer_text(&text) + HEADER_BYTES), NULL, 16);
    for (; *step; step++)
        buffer_format(&text, "%02lx", (unsigned char)*step ^ key);
    put_text_in_zip("planted.vlog", "savedGame", finish_text(bench, &text));
}

static void a_house_rule_fires_on_a_planted_move_and_on_no_real_one(void **state)
{
    const char *options =
        format_text(*state, "--ruleset %s --module %s", source_path(*state, "samples/vassal/forced-marches.xml"),
                    corpus_path(*state, "ccn.vmod"));
    /* With the limit at 1, only the undone step 55 would be too far. */
    assert_string_equal(CHECKED(*state, "%s --set foot_range=1 %s", options, corpus_path(*state, "ccn-tutorial.vlog")),
                        "clean");
    write_longer_tutorial(*state, STEP "M/1625257906755/Main Map/509/434/null/Main Map/509/133/null/x");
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
    TEST(a_house_rule_fires_on_a_planted_move_and_on_no_real_one),
    TEST(the_shipped_mappings_show_the_battles_and_accuse_nobody),
};

const struct topic vassal_corpus_topic = {"vassal_corpus", tests, COUNT_OF(tests), corpus_variable};
