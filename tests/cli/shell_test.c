/* What shells do for the program, or leave to it: completion and wildcards. */
#include "base/io/path_pattern.h"
#include "support/program.h"

#include <string.h>

static const char *expanded(struct fixture *fixture, const char *pattern)
{
    struct buffer all = {0};
    struct word_list paths = {0};
    path_pattern_expand(&paths, &fixture->arena, pattern);
    for (size_t i = 0; i < paths.count; i++)
        buffer_format(&all, "%s%s", i > 0 ? " " : "", paths.words[i]);
    return finish_text(fixture, &all);
}

static void wildcards_stand_for_files_in_any_part(void **state)
{
    static const char *const files[] = {"a/t1.bte", "a/T2.BTE", "a/t10.bte", "a/t1.btex", "b/t1.bte", "[1]/ü.bte", "-"};
    static const char *const cases[][2] = {{"a/*.bte", "a/T2.BTE a/t1.bte a/t10.bte"},
                                           {"a/t?.bte", "a/T2.BTE a/t1.bte"},
                                           {"*/t1.bte", "a/t1.bte b/t1.bte"},
                                           {"[1]*/?.*", "[1]/ü.bte"},
                                           {"b/../b/*", "b/../b/t1.bte"},
                                           {"-*", "./-"},
                                           {"a/*.scn", "a/*.scn"},
                                           {"c/*", "c/*"},
                                           {"missing", "missing"}};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        write_file(files[i], "");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(expanded(*state, cases[i][0]), cases[i][1]);
    const char *folder = ((struct fixture *)*state)->folder;
    assert_string_equal(expanded(*state, format_text(*state, "%s/b/*", folder)),
                        format_text(*state, "%s/b/t1.bte", folder));
}

static void the_formats_that_complete_are_those_that_a_command_takes(void **state)
{
    static const char marker[] = " --format') words='";
    struct fixture *fixture = *state;
    const char *script = output_of(fixture, 0, "completions bash");
    size_t commands = 0;
    for (const char *found = script; (found = strstr(found, marker)); found++, commands++) {
        const char *name = found;
        while (name[-1] != '\'')
            name--;
        const char *refusal = refusal_of(fixture, "%.*s --format none hex", (int)(found - name), name);
        char *rest = arena_text(&fixture->arena, cut_before(fixture, found + strlen(marker), "'"));
        struct word_list words = {0};
        for (const char *word; (word = text_cut_word(&rest, " "));)
            word_list_add(&words, &fixture->arena, word);
        word_list_add(&words, &fixture->arena, NULL);
        struct errors expected = {.arena = &fixture->arena};
        errors_add_not_among(&expected, request_position(), MSG("--format"), "none", words.words);
        assert_contains(refusal, in_english(*state, errors_at(&expected, 0)->message));
    }
    assert_true(commands > 0);
}

static void every_option_of_the_help_completes(void **state)
{
    const char *scripts[] = {output_of(*state, 0, "completions bash"), output_of(*state, 0, "completions zsh")};
    for (const char *line = output_of(*state, 0, "check --help"); (line = strstr(line, "\n  --")); line++) {
        for (size_t i = 0; i < COUNT_OF(scripts); i++)
            assert_contains(scripts[i], cut_before(*state, line + strlen("\n  "), " "));
    }
    assert_contains(refusal_of(*state, "completions fish"), "bash");
}

static const struct CMUnitTest tests[] = {
    TEST(wildcards_stand_for_files_in_any_part),
    TEST(the_formats_that_complete_are_those_that_a_command_takes),
    TEST(every_option_of_the_help_completes),
};

const struct topic shell_topic = {"shell", tests, COUNT_OF(tests)};
