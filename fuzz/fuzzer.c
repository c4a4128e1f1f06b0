/* The libFuzzer targets: fuzzer SOURCE TARGET [LIBFUZZER-ARGUMENT]..., in an empty folder. fuzz/run starts it.
 * It writes the target's seeds to ./seed-inputs. */
#include "mutate.h"
#include "program.h"
#include "stage.h"

#include <ctype.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

enum {
    LONGEST_SEED = 16 << 10,
    MOST_SECONDS = 20, /* of processor time for one input; the sanitizers slow the program tenfold or more */
};

int fuzzer_main(int count, char **arguments) __asm__("__wrap_main");
int LLVMFuzzerRunDriver(int *count, char ***arguments, int (*try_input)(const uint8_t *bytes, size_t length));
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t capacity, unsigned seed);

/* libFuzzer's callbacks take no pointer of ours. */
static struct stage stage;
static struct {
    const struct stage_file **files;
    size_t count;
} seeds;

static void give_up(int signal_number)
{
    (void)signal_number;
    abort();
}

/* libFuzzer's own timeout goes by the clock, and so blames an input for a busy machine. 0 lifts the limit. */
static void limit_processor_time(int seconds)
{
    REQUIRE(setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = seconds}, NULL) == 0, "set", "a timer");
}

/* By an absolute path or "..". A zero byte might hide those in UTF-16. */
static bool may_leave_stage(struct stage_input input)
{
    char previous = '\n';
    for (size_t i = 0; i < input.length; previous = input.bytes[i++]) {
        char byte = input.bytes[i];
        if (byte == '\0' || (byte == '.' && previous == '.') || (byte == '/' && !isalnum((unsigned char)previous)))
            return true;
    }
    return false;
}

/* The length chooses the command, so that every byte after the first line belongs to the file. */
static int try_input(const uint8_t *bytes, size_t length)
{
    struct stage_input input = stage_input(&stage, (const char *)bytes, length);
    if (!input.file || strcmp(input.file->entry->target, seeds.files[0]->entry->target) != 0)
        return 0;
    if (input.file->entry->is_trusted && may_leave_stage(input))
        return 0;
    limit_processor_time(MOST_SECONDS);
    bool is_sound = stage_try(&stage, input, input.length % fuzz_commands_count(input.file->entry));
    limit_processor_time(0);
    REQUIRE(is_sound, "read what was written from", input.file->path);
    return 0;
}

/* The line that names the file is left alone. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t capacity, unsigned seed)
{
    const uint8_t *end = memchr(bytes, '\n', length);
    size_t head = end ? (size_t)(end + 1 - bytes) : 0;
    if (head >= length || length > capacity)
        return LLVMFuzzerMutate(bytes, length, capacity);
    struct mutant mutant = {(char *)bytes + head, length - head, capacity - head, seed};
    const struct buffer *donor = &seeds.files[(size_t)rand_r(&mutant.seed) % seeds.count]->original;
    return head +
           (mutate(&mutant, donor) ? mutant.length : LLVMFuzzerMutate(bytes + head, length - head, capacity - head));
}

/* A file that is too long to be a seed still lends its lines and words. */
static void write_seeds(const char *target)
{
    seeds.files = arena_array(&stage.arena, stage.count, sizeof(struct stage_file *));
    REQUIRE(seeds.files != NULL, "list the seeds of", target);
    for (size_t i = 0; i < stage.count; i++) {
        const struct stage_file *file = &stage.files[i];
        if (strcmp(file->entry->target, target) != 0)
            continue;
        seeds.files[seeds.count++] = file;
        if (file->original.length > LONGEST_SEED)
            continue;
        struct buffer seed = {0};
        buffer_format(&seed, "%s\n", file->path);
        buffer_add_part(&seed, buffer_text(&file->original), file->original.length);
        const char *path = arena_format(&stage.arena, "seed-inputs/%zu", i);
        REQUIRE(path && !seed.failed, "make a seed of", file->path);
        stage_put(path, seed.bytes, seed.length);
        buffer_free(&seed);
    }
    REQUIRE(seeds.count > 0, "find a target called", target);
}

int fuzzer_main(int count, char **arguments)
{
    REQUIRE(count >= 3, "start without", "SOURCE and TARGET");
    REQUIRE(signal(SIGPROF, give_up) != SIG_ERR, "handle", "SIGPROF");
    stage_build(&stage, arguments[1], (struct runner){program_run});
    write_seeds(arguments[2]);
    arguments[2] = arguments[0];
    arguments += 2;
    count -= 2;
    return LLVMFuzzerRunDriver(&count, &arguments, try_input);
}
