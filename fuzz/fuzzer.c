/* The libFuzzer targets: fuzzer SOURCE TARGET [LIBFUZZER-ARGUMENT]..., which fuzz/run starts.
 * It writes the target's seeds to the current folder. */
#include "mutate.h"
#include "shortcuts.h"

#include "report/text/page.h"

#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

enum {
    MOST_SECONDS = 20, /* of processor time for one input; the sanitizers slow the program tenfold or more */

    /* The work on an input is measured in bytes allocated, which unlike time are the same on every run. */
    WORK_OF_ALLOCATION = 1 << 10,
    SPARE_WORK = 512 << 10, /* that a mutant may take beyond its seed */
};

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t length, size_t capacity);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t capacity, unsigned seed);

void note_allocation(const volatile void *block, size_t size) __asm__("__sanitizer_malloc_hook");
extern char first_edge_counter[], end_of_edge_counters[]; /* the linker defines them */

/* libFuzzer's callbacks take no pointer of ours. */
static struct seeds seeds;
static size_t *work_of_seeds; /* in their costliest readings */
static _Thread_local size_t work;

void note_allocation(const volatile void *block, size_t size)
{
    (void)block;
    work += WORK_OF_ALLOCATION + size;
}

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

static void try_reading(struct input input, size_t reading)
{
    struct arena arena = {0};
    struct errors errors = {&arena};
    shortcuts_prepare(input);
    limit_processor_time(MOST_SECONDS);
    work = 0;
    bool is_sound = input_try(input, reading, &errors);
    limit_processor_time(0);
    if (!is_sound) {
        struct page page = {0};
        page_add_errors(&page, &errors);
        (void)fputs(buffer_text(&page.text), stderr);
        buffer_free(&page.text);
    }
    REQUIRE(is_sound, "read what was written from", input.seed->path);
    arena_free(&arena);
}

/* The length chooses the reading, so that every byte after the first line belongs to the file. */
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    struct input input = input_parse(&seeds, (const char *)bytes, length);
    if (!input.seed)
        return 0;
    try_reading(input, input.length % count_readings(input.seed->folder->group));
    /* A huge map or a shipped rule set reaches much code, and its mutants would soon take all the time. libFuzzer
     * keeps no input that seems to have reached nothing. */
    if (work > work_of_seeds[input.seed - seeds.items] + SPARE_WORK)
        memset(first_edge_counter, 0, (uintptr_t)end_of_edge_counters - (uintptr_t)first_edge_counter);
    return 0;
}

/* The line that names the seed is left alone. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t length, size_t capacity, unsigned seed)
{
    const uint8_t *end = memchr(bytes, '\n', length);
    size_t head = end ? (size_t)(end + 1 - bytes) : 0;
    if (head >= length || length > capacity)
        return LLVMFuzzerMutate(bytes, length, capacity);
    struct mutant mutant = {(char *)bytes + head, length - head, capacity - head, seed};
    const struct memory_file *donor = seeds.items[(size_t)rand_r(&mutant.seed) % seeds.count].original;
    return head +
           (mutate(&mutant, donor) ? mutant.length : LLVMFuzzerMutate(bytes + head, length - head, capacity - head));
}

/* Each reading runs twice, since the first run also loads what is kept. */
static size_t measure_work(const struct seed *seed)
{
    struct input input = {seed, seed->original->bytes, seed->original->length};
    size_t most = 0;
    for (size_t i = 0; i < count_readings(seed->folder->group); i++) {
        try_reading(input, i);
        try_reading(input, i);
        most = work > most ? work : most;
    }
    return most;
}

static void write_seed(const struct seed *seed, size_t number)
{
    const struct memory_file *original = seed->original;
    const char *name = arena_format(&seeds.arena, "seed-%zu", number);
    FILE *file = name ? fopen(name, "wb") : NULL;
    REQUIRE(file && fprintf(file, "%s\n", seed->path) > 0 &&
                fwrite(original->bytes, 1, original->length, file) == original->length && fclose(file) == 0,
            "write", name);
}

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    char **words = *arguments;
    REQUIRE(*count >= 3, "start without", "SOURCE and TARGET");
    REQUIRE(signal(SIGPROF, give_up) != SIG_ERR, "handle", "SIGPROF");
    seeds_load(&seeds, words[1], words[2]);
    work_of_seeds = arena_array(&seeds.arena, seeds.count, sizeof *work_of_seeds);
    REQUIRE(work_of_seeds != NULL, "measure the seeds of", words[2]);
    for (size_t i = 0; i < seeds.count; i++) {
        work_of_seeds[i] = measure_work(&seeds.items[i]);
        if (count_readings(seeds.items[i].folder->group) > 0)
            write_seed(&seeds.items[i], i);
    }
    words[2] = words[0];
    *arguments += 2;
    *count -= 2;
    return 0;
}
