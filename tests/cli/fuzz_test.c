/* The stage of the fuzzers, and the inputs with which they found faults. */
#include "../../fuzz/stage.h"
#include "base/os/platform.h"
#include "support/program.h"

#include <string.h>

enum { TROUBLE = 2 };

struct monitor {
    struct fixture *fixture;
    const char *line; /* the last that was run */
    struct run run;
};

static int run_and_note(void *user, const char *line)
{
    struct monitor *monitor = user;
    monitor->line = format_text(monitor->fixture, "%s", line);
    monitor->run = run_hexlint(monitor->fixture, "%s", line);
    return monitor->run.status;
}

static void build(struct stage *stage, struct monitor *monitor)
{
    stage_build(stage, source_path(monitor->fixture, "."), (struct runner){run_and_note, monitor});
}

static void try_command(const struct stage *stage, struct stage_input input, size_t command)
{
    const struct monitor *monitor = stage->runner.user;
    if (!stage_try(stage, input, command))
        FAIL("after a change of %s, \"%s\" says:\n%s", input.file->path, monitor->line, monitor->run.err);
}

static bool accepts_some_seed(const struct stage *stage, const struct fuzz_commands *entry, size_t command)
{
    const struct monitor *monitor = stage->runner.user;
    for (const struct stage_file *file = stage->files; file < stage->files + stage->count; file++) {
        if (file->entry != entry)
            continue;
        try_command(stage, (struct stage_input){file, buffer_text(&file->original), file->original.length}, command);
        if (monitor->run.status != TROUBLE)
            return true;
    }
    return false;
}

/* A command that is always refused, say for a renamed option, would leave its fuzzer with nothing to find. */
static void every_command_of_the_fuzzers_accepts_some_seed(void **state)
{
    struct monitor monitor = {*state};
    struct stage stage;
    build(&stage, &monitor);
    for (const struct fuzz_commands *entry = fuzz_commands; entry->target; entry++) {
        for (size_t i = 0; i < fuzz_commands_count(entry); i++) {
            if (!accepts_some_seed(&stage, entry, i))
                FAIL("no file \"%s\" passes \"%s\":\n%s", entry->pattern, entry->commands[i], monitor.run.err);
        }
    }
    stage_free(&stage);
}

static void no_kept_input_breaks_any_command(void **state)
{
    struct fixture *fixture = *state;
    struct monitor monitor = {fixture};
    struct stage stage;
    build(&stage, &monitor);
    const char *folder = source_path(fixture, "fuzz/kept");
    const char **names = platform_list_folder(&fixture->arena, folder);
    assert_true(names && *names);
    for (; *names; names++) {
        struct buffer kept = read_whole(format_text(fixture, "%s/%s", folder, *names));
        struct stage_input input = stage_input(&stage, buffer_text(&kept), kept.length);
        if (!input.file)
            FAIL("the first line of %s names no file of the stage", *names);
        for (size_t i = 0; i < fuzz_commands_count(input.file->entry); i++)
            try_command(&stage, input, i);
        buffer_free(&kept);
    }
    stage_free(&stage);
}

static const struct CMUnitTest tests[] = {
    TEST(every_command_of_the_fuzzers_accepts_some_seed),
    TEST(no_kept_input_breaks_any_command),
};

const struct topic fuzz_topic = {"fuzz", tests, COUNT_OF(tests)};
