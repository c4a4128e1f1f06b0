/* The seeds of the fuzzers, and the inputs with which they found faults. */
#include "../../fuzz/inputs.h"
#include "report/text/page.h"
#include "support/fixture.h"

#include <string.h>

/* Gives the errors, as a user would see them. */
static const char *try_reading(struct fixture *fixture, struct input input, size_t reading)
{
    struct errors errors = {&fixture->arena};
    struct page page = {0};
    bool is_sound = input_try(input, reading, &errors);
    page_add_errors(&page, &errors);
    const char *text = finish_text(fixture, &page.text);
    if (!is_sound)
        FAIL("what was written from %s cannot be read:\n%s", input.seed->path, text);
    return text;
}

static void check_reading(struct fixture *fixture, const struct seeds *seeds, const struct seed_group *group,
                          size_t reading)
{
    const char *errors = "there is none";
    for (const struct seed *seed = seeds->items; *errors && seed < seeds->items + seeds->count; seed++) {
        if (seed->folder->group == group)
            errors = try_reading(fixture, (struct input){seed, seed->original->bytes, seed->original->length}, reading);
    }
    if (*errors)
        FAIL("no seed %s/%s passes reading %zu:\n%s", group->folder, group->pattern, reading, errors);
}

/* One that refuses all, say for a renamed file, would leave its fuzzer with nothing to find. */
static void every_reading_accepts_some_seed(void **state)
{
    struct seeds seeds;
    seeds_load(&seeds, source_path(*state, "."), NULL);
    for (const struct seed_group *group = seed_groups; group->target; group++) {
        for (size_t i = 0; i < count_readings(group); i++)
            check_reading(*state, &seeds, group, i);
    }
    seeds_free(&seeds);
}

static void an_input_takes_the_place_of_its_seed(void **state)
{
    static const char *const cases[][2] = {
        {"fuzz/seeds/hex/duel.hexlog\n", "the file is empty"},
        {"fuzz/seeds/ford/steps.vlog/savedGame\n!ABCD", "!ABCD"},
        {"fuzz/seeds/ellmau/Ford.oob\nnonsense", "Ford.oob"},
    };
    struct seeds seeds;
    seeds_load(&seeds, source_path(*state, "."), NULL);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct input input = input_parse(&seeds, cases[i][0], strlen(cases[i][0]));
        assert_non_null(input.seed);
        assert_contains(try_reading(*state, input, 0), cases[i][1]);
    }
    seeds_free(&seeds);
}

static void no_kept_input_breaks_any_reading(void **state)
{
    struct fixture *fixture = *state;
    struct seeds seeds;
    seeds_load(&seeds, source_path(fixture, "."), NULL);
    const char *folder = source_path(fixture, "fuzz/kept");
    const char **names = files_list(fixture->files, &fixture->arena, folder);
    assert_true(names && *names);
    for (; *names; names++) {
        struct memory_file kept =
            read_whole(fixture->files, &fixture->arena, format_text(fixture, "%s/%s", folder, *names));
        struct input input = input_parse(&seeds, kept.bytes, kept.length);
        if (!input.seed)
            FAIL("the first line of %s names no seed", *names);
        for (size_t i = 0; i < count_readings(input.seed->folder->group); i++)
            try_reading(fixture, input, i);
    }
    seeds_free(&seeds);
}

static const struct CMUnitTest tests[] = {
    TEST(every_reading_accepts_some_seed),
    TEST(an_input_takes_the_place_of_its_seed),
    TEST(no_kept_input_breaks_any_reading),
};

const struct topic fuzz_topic = {"fuzz", tests, COUNT_OF(tests)};
