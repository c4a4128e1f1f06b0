/* The manual for authors of rules: its tutorial works, and its reference is whole and current. */
#include "games/game.h"
#include "support/archive_files.h"

#include <stdio.h>
#include <string.h>

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

static const char *line_at(struct fixture *fixture, const char *line)
{
    return format_text(fixture, "%.*s\n", (int)strcspn(line, "\n"), line);
}

/* The paragraph above a block ends with "`name`:". */
static const char *file_named_before(struct fixture *fixture, const char *page, const char *fence)
{
    const char *end = fence - strlen("`:\n\n");
    const char *start = end;
    assert_memory_equal(end, "`:", 2);
    while (start > page && start[-1] != '`')
        start--;
    return format_text(fixture, "%.*s", (int)(end - start), start);
}

static void apply_diff(struct fixture *fixture, const char *path, const char *diff)
{
    struct buffer before = {0};
    struct buffer after = {0};
    for (const char *line = diff; *line; line = next_line(line)) {
        if (*line != '+')
            buffer_add(&before, line_at(fixture, line + 1));
        if (*line != '-')
            buffer_add(&after, line_at(fixture, line + 1));
    }
    write_file(
        path, replaced(fixture, read_file(fixture, path), finish_text(fixture, &before), finish_text(fixture, &after)));
}

/* Each line below the command must follow the one before it, or come anywhere after "...". */
static void run_console(struct fixture *fixture, const char *block)
{
    assert_true(text_starts_with(block, "$ "));
    struct run run = run_shell(fixture, cut_before(fixture, block + strlen("$ "), "\n"));
    const char *whole = format_text(fixture, "%s%s", run.out, run.err);
    const char *rest = whole;
    bool may_skip = false;
    for (const char *line = next_line(block); *line; line = next_line(line)) {
        const char *wanted = line_at(fixture, line);
        if (strcmp(wanted, "...\n") == 0) {
            may_skip = true;
            continue;
        }
        while (may_skip && *rest && strncmp(rest, wanted, strlen(wanted)) != 0)
            rest = next_line(rest);
        if (strncmp(rest, wanted, strlen(wanted)) != 0)
            FAIL("the manual shows\n%sbut the program prints\n%s", block, whole);
        rest = next_line(rest);
        may_skip = false;
    }
}

static void follow_tutorial(struct fixture *fixture, const char *path)
{
    const char *page = read_file(fixture, source_path(fixture, path));
    size_t commands = 0;
    for (const char *fence = strstr(page, "```"); fence;) {
        const char *block = cut_before(fixture, next_line(fence), "```");
        if (text_starts_with(fence, "```console")) {
            run_console(fixture, block);
            commands++;
        } else if (text_starts_with(fence, "```diff")) {
            apply_diff(fixture, file_named_before(fixture, page, fence), block);
        } else {
            write_file(file_named_before(fixture, page, fence), block);
        }
        fence = strstr(next_line(next_line(fence) + strlen(block)), "```");
    }
    assert_true(commands > 0);
    assert_int_equal(commands, count_parts(page, "\n$ "));
}

static void the_tutorial_on_rules_works_as_printed(void **state)
{
    follow_tutorial(*state, "doc/writing-rules.md");
}

static void the_tutorial_on_games_works_as_printed(void **state)
{
    follow_tutorial(*state, "doc/declaring-a-game.md");
}

static void the_page_on_board_games_works_as_printed(void **state)
{
    follow_tutorial(*state, "doc/board-games.md");
}

static void copy_file(const char *from, const char *to)
{
    char bytes[1 << 12];
    FILE *file = fopen(from, "rb");
    assert_non_null(file);
    size_t length = fread(bytes, 1, sizeof bytes, file);
    assert_true(feof(file));
    assert_int_equal(fclose(file), 0);
    write_bytes(to, bytes, length);
}

static void the_guide_to_vassal_works_as_printed(void **state)
{
    static const char *const given[] = {"aldermoor.vmod", "clean.vlog", "slips.vlog"};
    static const char *const made[] = {"aldermoor.csv", "terrain.hexlog"};
    const char *folder = source_path(*state, "samples/vassal-board");
    for (size_t i = 0; i < COUNT_OF(given); i++)
        copy_file(format_text(*state, "%s/%s", folder, given[i]), given[i]);
    follow_tutorial(*state, "doc/vassal-guide.md");
    for (size_t i = 0; i < COUNT_OF(made); i++)
        assert_string_equal(read_file(*state, made[i]),
                            read_file(*state, format_text(*state, "%s/%s", folder, made[i])));
}

static void the_page_on_a_dispute_works_as_printed(void **state)
{
    static const char *const saves[] = {"mail-1.bte", "mail-2.bte", "mail-3.bte"};
    static const char *const game[] = {"Maps/Orchard.map", "OOBs/Orchard.oob", "Data/Orchard.pdt"};
    const char *folder = source_path(*state, "samples/tiller");
    for (size_t i = 0; i < COUNT_OF(saves); i++) {
        zip_up("dispute.zip", saves[i], read_file(*state, format_text(*state, "%s/Saves/%s", folder, saves[i])));
        copy_file(format_text(*state, "%s/%s", folder, game[i]), format_text(*state, "Orchard/%s", game[i]));
    }
    follow_tutorial(*state, "doc/dispute.md");
}

static void the_reference_of_every_game_is_current(void **state)
{
    for (size_t i = 0; game_name_at(i); i++) {
        const struct game_kind *kind = game_named(*state, game_name_at(i));
        /* One that extends another would repeat nearly all of its page. */
        if (xml_value(kind->file->layers[kind->file->layer_count - 1], "extends"))
            continue;
        const char *call = format_text(*state, "rules --reference --ruleset %s", kind->default_ruleset);
        const char *name = format_text(*state, "doc/reference-%s.md", kind->vocabulary->game);
        const char *path = source_path(*state, name);
        if (!file_exists(path) || strcmp(read_file(*state, path), output_of(*state, 0, "%s", call)) != 0)
            FAIL("the reference is out of date; run: hexlint %s > %s", call, name);
    }
}

static void assert_facts_described(const struct vocabulary *vocabulary)
{
    for (const struct fact *const *group = vocabulary->fact_groups; *group; group++) {
        for (const struct fact *fact = *group; fact->name; fact++) {
            if (!fact->about || !*fact->about)
                FAIL("the fact \"%s\" of the game %s has no description", fact->name, vocabulary->game);
        }
    }
    for (size_t i = 0; vocabulary->triggers[i]; i++) {
        if (!vocabulary->about_triggers || !vocabulary->about_triggers[i])
            FAIL("the trigger \"%s\" of the game %s has no description", vocabulary->triggers[i], vocabulary->game);
    }
}

static void every_fact_and_trigger_is_described(void **state)
{
    for (size_t i = 0; game_name_at(i); i++)
        assert_facts_described(game_named(*state, game_name_at(i))->vocabulary);
}

static void the_reference_lists_the_terms_of_a_file_too(void **state)
{
    write_file("own.xml", "<ruleset version=\"1\" name=\"own\"><define name=\"big(unit)\" about=\"Over 800 | "
                          "men.\">unit.men is over 800</define>"
                          "<define name=\"charger\">first(movers)</define></ruleset>");
    const char *reference = output_of(*state, 0, "rules --reference --ruleset own.xml");
    assert_contains(reference, "| `big(unit)` | truth | Over 800 \\| men. |");
    assert_contains(reference,
                    "| `charger` | unit | `first(movers)` *Only on move, charge, retreat, advance and moves-end.* |");
    assert_contains(reference, "| `distance(hex, hex)` | number |");
}

static const struct CMUnitTest tests[] = {
    TEST(the_tutorial_on_rules_works_as_printed),      TEST(the_tutorial_on_games_works_as_printed),
    TEST(the_guide_to_vassal_works_as_printed),        TEST(the_page_on_board_games_works_as_printed),
    TEST(the_reference_of_every_game_is_current),      TEST(every_fact_and_trigger_is_described),
    TEST(the_reference_lists_the_terms_of_a_file_too), TEST(the_page_on_a_dispute_works_as_printed),
};

const struct topic manual_topic = {"manual", tests, COUNT_OF(tests)};
