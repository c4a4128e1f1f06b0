/* Files that pass a limit of doc/limits.md. bench/refusals measures what the refusals cost. */
#include "base/limits.h"
#include "support/archive_files.h"
#include "support/vassal_files.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char too_large[] = "more than the limit of 256 MiB";

/* `middle` is repeated, with its number in place of a "#" at its start. */
static const char *piled_up(struct fixture *fixture, const char *start, const char *middle, int count, const char *end)
{
    struct buffer text = {0};
    buffer_add(&text, start);
    for (int i = 0; i < count; i++) {
        if (*middle == '#')
            buffer_format(&text, "%d", i);
        buffer_add(&text, middle + (*middle == '#'));
    }
    buffer_add(&text, end);
    return finish_text(fixture, &text);
}

static void a_gzip_bomb_is_refused_before_it_is_judged(void **state)
{
    write_gzip("bomb", BREACH_SETUP);
    write_gzip("play", BREACH_PLAY);
    write_gzip("blank", piled_up(*state, "", "\n", 1 << 20, ""));
    struct run run = run_shell(
        *state, "for i in $(seq 129); do cat blank; done >half; cat half play half >>bomb; hexlint check bomb");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, too_large);
    assert_lacks(run.out, "Hussars");
}

static void a_zip_cannot_hide_its_size(void **state)
{
    enum { LOCAL_SIZE_AT = 22, CENTRAL_SIZE_AT = 24, MOST_BYTES = 1 << 16 };
    static const unsigned char small[] = {100, 0, 0, 0};
    zip_up("a.zip", "a.hexlog", piled_up(*state, LOG_START, "\n", 1 << 20, ""));
    unsigned char bytes[MOST_BYTES];
    FILE *file = fopen("a.zip", "rb");
    size_t length = file ? fread(bytes, 1, sizeof bytes, file) : 0;
    assert_true(file && fclose(file) == 0);
    memcpy(bytes + LOCAL_SIZE_AT, small, sizeof small);
    for (size_t i = 0; i + CENTRAL_SIZE_AT + sizeof small < length; i++) {
        if (memcmp(bytes + i, "PK\1\2", 4) == 0)
            memcpy(bytes + i + CENTRAL_SIZE_AT, small, sizeof small);
    }
    assert_contains(refusal_of(*state, "check %s", write_bytes("a.zip", bytes, length)), "its ZIP data is damaged");
}

static void an_endless_line_is_refused(void **state)
{
    write_file("long", piled_up(*state, "hexlog 1\n", "x", LIMIT_LINE_BYTES + 1, "\n"));
    assert_contains(refusal_of(*state, "check long"), "long:2:1: error: the line is longer than the limit of 1 MiB");
    struct run run = run_shell(*state, "{ echo hexlog 1; tr '\\0' x </dev/zero; } | hexlint check -");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, too_large);
}

static void a_scenario_is_no_device_pipe_or_loop_of_links(void **state)
{
    assert_int_equal(symlink("two", "one") | symlink("one", "two") | mkfifo("pipe", S_IRUSR | S_IWUSR), 0);
    for (const char *const *name = (const char *const[]){"/dev/zero", "one", "pipe", NULL}; *name; name++) {
        write_file("game", format_text(*state, "hexlog 1\nscenario %s\n", *name));
        const char *error = refusal_of(*state, "check game");
        assert_contains(error, "game:2:10: error: ");
        assert_contains(error, format_text(*state, "the scenario \"%s\"", *name));
    }
}

static void attributes_are_counted_in_every_kind_of_xml(void **state)
{
    static const char crowded[] = "error: this tag has more than 256 attributes";
    const char *attribute = piled_up(*state, "#='", "=>", 100, "' a");
    const char *tag = piled_up(*state, "\n<title a", attribute, LIMIT_XML_ATTRIBUTES, "=''/>");
    write_file("game", format_text(*state, "<hexlog version='1'>%s</hexlog>", tag));
    assert_contains(refusal_of(*state, "check game"), format_text(*state, "game:2:1: %s", crowded));
    write_ford();
    put_text_in_zip("ford.vmod", "buildFile.xml", format_text(*state, "<VASSAL.build.GameModule>%s", tag));
    assert_contains(refusal_of(*state, "inspect ford.vmod"), crowded);
    write_file("game",
               piled_up(*state, "<hexlog version='1'><!-- ", "=", 2000, " --><map columns='2' rows='2'/></hexlog>"));
    output_of(*state, 0, "show game");
}

static void the_replay_ends_at_the_limit_of_findings(void **state)
{
    write_file("game", piled_up(*state, BREACH_SETUP "turn 1 10:00\nphase Blue movement\n", "fire c1 1,1\n",
                                LIMIT_FINDINGS, "no such verb\n"));
    struct run run = run_hexlint(*state, "check --ruleset replay game");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "error: the game has more than the limit of 100000 findings; the rest was not read");
    assert_int_equal(count_parts(run.err, "error:"), 1);
    assert_int_equal(count_parts(run.out, "[ ] at issue"), LIMIT_SKETCHED_FINDINGS);
}

static void a_module_and_a_move_list_have_limits_too(void **state)
{
    put_text_in_zip("big.vmod", "buildFile.xml",
                    piled_up(*state, "<VASSAL.build.GameModule>", "<a b=''/>", LIMIT_BUILD_FILE_PARTS / 2,
                             "</VASSAL.build.GameModule>"));
    assert_contains(refusal_of(*state, "inspect big.vmod"), "limit of 1000000 elements and attributes");
    write_file("moves.txt", piled_up(*state, "", "\n", LIMIT_FREE_LINES, "Runde 1\n"));
    write_file("setup.hexlog", LOG_START);
    assert_contains(refusal_of(*state, "check --dialect german --setup setup.hexlog moves.txt"),
                    "moves.txt:500001:1: error: the text is longer than the limit");
}

static const struct CMUnitTest tests[] = {
    TEST(a_gzip_bomb_is_refused_before_it_is_judged),
    TEST(a_zip_cannot_hide_its_size),
    TEST(an_endless_line_is_refused),
    TEST(a_scenario_is_no_device_pipe_or_loop_of_links),
    TEST(attributes_are_counted_in_every_kind_of_xml),
    TEST(the_replay_ends_at_the_limit_of_findings),
    TEST(a_module_and_a_move_list_have_limits_too),
};

const struct topic limit_topic = {"limit", tests, COUNT_OF(tests)};
