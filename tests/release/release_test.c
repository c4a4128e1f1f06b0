/* What users have kept from release 1.0.0 gives the same results today. ./record makes the archive. */
#include "support/archive_files.h"

#include <stdio.h>

static const char *output_of_shell(struct fixture *fixture, const char *command)
{
    const char *folder = source_path(fixture, "tests/release");
    struct run run = run_shell(fixture, format_text(fixture, "set -e; release='%s'; %s", folder, command));
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    return run.out;
}

static void unpack(struct fixture *fixture)
{
    output_of_shell(fixture, "gzip -dc \"$release/1.0.0.tar.gz\" | tar -xmf -");
}

static void only_the_corrected_results_differ(void **state)
{
    unpack(*state);
    assert_contains(read_file(*state, "expected"), " c77c119b7b06e908 no no dismissed\n");
    const char *unlisted = output_of_shell(*state, "sh \"$release/calls\" \"$PROGRAM\" check >today;"
                                                   "diff expected today | sed -n '/^[<>]/p' | sort >differences;"
                                                   "sed -n '/^[<>]/p' \"$release/corrections\" | sort >listed;"
                                                   "comm -23 differences listed | sed 's/^/not listed: /';"
                                                   "comm -13 differences listed | sed 's/^/listed, but not so: /'");
    /* In full, since cmocka cuts a long message. */
    assert_true(fputs(unlisted, stderr) >= 0);
    assert_int_equal(count_parts(unlisted, "\n"), 0);
}

static const struct ruleset *load(struct fixture *fixture, const char *name)
{
    struct errors errors = {.arena = &fixture->arena};
    const struct ruleset *ruleset = ruleset_cache_load_for_user(&fixture->rulesets, name, &errors);
    assert_non_null(ruleset);
    return ruleset;
}

static bool has_own(const struct ruleset *ruleset, const struct definition *term)
{
    for (const struct definition *each = ruleset->definitions; each; each = each->next) {
        if (each->layer == ruleset->top && text_same(each->name, term->name) &&
            each->parameter_count == term->parameter_count && each->parameter_types[0] == term->parameter_types[0])
            return true;
    }
    return false;
}

/* Or a club's older definition of that name would replace it, and change the shipped rules. */
static void a_term_that_a_set_has_gained_is_built_in(void **state)
{
    unpack(*state);
    char *rest = arena_text(&((struct fixture *)*state)->arena, output_of_shell(*state, "ls rulesets"));
    for (const char *file; (file = text_cut_word(&rest, "\n"));) {
        const struct ruleset *old = load(*state, format_text(*state, "rulesets/%s", file));
        const struct ruleset *today = load(*state, cut_before(*state, file, ".xml"));
        for (const struct definition *term = today->definitions; term; term = term->next) {
            if (term->layer == today->top && term->kind != DEFINITION_SETTING && !term->is_builtin &&
                !has_own(old, term))
                FAIL("\"%s\" is new in %s, and needs builtin=\"yes\"", term->name, file);
        }
    }
}

static const struct CMUnitTest tests[] = {
    TEST(only_the_corrected_results_differ),
    TEST(a_term_that_a_set_has_gained_is_built_in),
};

const struct topic release_topic = {"release", tests, COUNT_OF(tests)};
