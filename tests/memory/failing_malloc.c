/* Linked around hexlint, this runs one call again and again, and refuses another allocation each time:
 *
 *     failing_malloc every|paths ARGUMENT...
 *     failing_malloc every|paths page JOB...
 *
 * Each run must end with an error, or else just as the undisturbed one did. In a build with
 * sanitizers, a leak fails it too. "paths" refuses only the first allocation of each chain of callers, and keeps those
 * that it has met in a file for later calls in the same folder.
 *
 * Most of a run is the way to its refusal. So one run forks at each chosen allocation, and the copy is refused it.
 * What cannot be tried like that gets a run from the start. */
#include "page_jobs.h"

#include <execinfo.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/single_threaded.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CALLERS = 11, /* of which about seven are those of this file, the arena and the sanitizer */
    FARTHEST_CALLER = 1 << 26,
    PATH_SLOTS = 1 << 24,
    MOST_REFUSALS = 1 << 20,
    MOST_FAULTS = 20,
    MOST_OUTPUT = 4 << 20,
    MOST_OPEN_FILES = 64,
    TROUBLE = 2,
    HIGHEST_STATUS = 3,
};

/* Shared with each run. */
struct plan {
    bool is_met[PATH_SLOTS];
    atomic_size_t chosen_count, postponed_count;
    size_t postponed[MOST_REFUSALS]; /* allocations that need a run from the start; the first is 1 */
    size_t made;                     /* by the last run */
    size_t faults;
    void *callers[CALLERS]; /* of the refused allocation */
    int caller_count;
};

/* "decide" adds to this file. It is cut back after each run, so that all start alike. */
static const char growing_file[] = "rulings.txt";

struct ending {
    int status; /* -1 after a signal */
    char out[MOST_OUTPUT];
    char err[MOST_OUTPUT];
};

/* Each process has its own. An allocator has no argument that could carry it. */
static struct {
    struct plan *plan;
    struct ending *undisturbed, *ending;
    bool takes_every;
    bool is_choosing;
    size_t refused; /* 0 for none */
    atomic_size_t made;
    int out, err; /* files that capture a run's output */
    int report;
    off_t first_length; /* of the growing file; -1 without one */
} trial;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker and ASan set these names
int __real_main(int count, char **arguments);
int __wrap_main(int count, char **arguments);
void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_realloc(void *memory, size_t size);
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));
void __sanitizer_purge_allocator(void) __attribute__((weak));
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static int run_program(int count, char **arguments)
{
    return count > 1 && strcmp(arguments[1], "page") == 0 ? page_jobs_run(arguments + 2)
                                                          : __real_main(count, arguments);
}

_Noreturn static void give_up(const char *what)
{
    perror(what);
    exit(TROUBLE);
}

static bool is_new_path(void)
{
    void *callers[CALLERS];
    int count = backtrace(callers, CALLERS);
    uint64_t hash = 0;
    for (int i = 0; i < count; i++) {
        /* Libraries lie far off, and elsewhere in each process. */
        uintptr_t offset = (uintptr_t)callers[i] - (uintptr_t)is_new_path + FARTHEST_CALLER;
        if (offset < (uintptr_t)2 * FARTHEST_CALLER)
            hash = (hash + offset) * UINT64_C(0x9E3779B97F4A7C15);
    }
    bool *is_met = &trial.plan->is_met[(hash >> 32) % PATH_SLOTS];
    bool is_new = !*is_met;
    *is_met = true;
    return is_new;
}

static void read_capture(int capture, char text[MOST_OUTPUT])
{
    ssize_t length = pread(capture, text, MOST_OUTPUT, 0);
    if (length < 0 || length == MOST_OUTPUT)
        give_up("reading the output");
    text[length] = '\0';
}

static void cut_capture(int capture, off_t length)
{
    if (ftruncate(capture, length) != 0 || lseek(capture, length, SEEK_SET) != length)
        give_up("cutting the output");
}

static void cut_growing_file(void)
{
    if (trial.first_length >= 0 && truncate(growing_file, trial.first_length) != 0)
        give_up(growing_file);
}

static void await_ending(pid_t child, struct ending *ending)
{
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child)
        give_up("starting a run");
    ending->status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    read_capture(trial.out, ending->out);
    read_capture(trial.err, ending->err);
    cut_growing_file();
}

static bool is_same(const struct ending *a, const struct ending *b)
{
    return a->status == b->status && strcmp(a->out, b->out) == 0 && strcmp(a->err, b->err) == 0;
}

static const char *fault_in(const struct ending *ending, const struct ending *undisturbed)
{
    if (ending->status < 0 || ending->status > HIGHEST_STATUS)
        return "a crash or a leak";
    if (ending->status == TROUBLE &&
        (strstr(ending->err, "error: ") || strstr(ending->err, "Fehler: ") || strstr(ending->err, "out of memory") ||
         strstr(ending->out, "out of memory") || strstr(ending->out, "\"status\": \"error\"")))
        return NULL;
    if (ending->status != undisturbed->status)
        return "another status, with no error";
    return is_same(ending, undisturbed) ? NULL : "another output, with no error";
}

static void judge_refusal(pid_t child, size_t allocation)
{
    await_ending(child, trial.ending);
    const char *fault = fault_in(trial.ending, trial.undisturbed);
    if (fault) {
        trial.plan->faults++;
        dprintf(trial.report, "allocation %zu: %s\n%.1500s\nrefused to (see addr2line):\n", allocation, fault,
                trial.ending->err);
        backtrace_symbols_fd(trial.plan->callers, trial.plan->caller_count, trial.report);
    }
}

/* A copy of this process shares its open files. False if it could do more to them than move their offsets.
 * A descriptor that is not open, or not for this, gets -1. */
static bool note_offsets(off_t offsets[MOST_OPEN_FILES])
{
    for (int file = 0; file < MOST_OPEN_FILES; file++) {
        int flags = file <= STDERR_FILENO || file == trial.report ? -1 : fcntl(file, F_GETFL);
        offsets[file] = flags < 0 ? -1 : lseek(file, 0, SEEK_CUR);
        bool is_capture = file == trial.out || file == trial.err;
        if (flags >= 0 && (offsets[file] < 0 || ((flags & O_ACCMODE) != O_RDONLY && !is_capture)))
            return false;
    }
    return true;
}

/* True in the copy. */
static bool fork_or_postpone(size_t allocation)
{
    off_t offsets[MOST_OPEN_FILES];
    if (++trial.plan->chosen_count > MOST_REFUSALS)
        give_up("too many allocations");
    if (!__libc_single_threaded || !note_offsets(offsets)) {
        trial.plan->postponed[trial.plan->postponed_count++] = allocation;
        return false;
    }
    pid_t copy = fork();
    if (copy == 0) {
        trial.is_choosing = false;
        return true;
    }
    judge_refusal(copy, allocation);
    trial.is_choosing = trial.plan->faults < MOST_FAULTS;
    cut_capture(trial.out, offsets[trial.out]);
    cut_capture(trial.err, offsets[trial.err]);
    for (int file = 0; file < MOST_OPEN_FILES; file++) {
        if (offsets[file] >= 0 && lseek(file, offsets[file], SEEK_SET) != offsets[file])
            give_up("restoring an offset");
    }
    return false;
}

static bool is_refused(void)
{
    size_t number = ++trial.made;
    bool is_chosen = trial.is_choosing && (is_new_path() || trial.takes_every);
    if (is_chosen ? !fork_or_postpone(number) : number != trial.refused)
        return false;
    trial.plan->caller_count = backtrace(trial.plan->callers, CALLERS);
    return true;
}

void *__wrap_malloc(size_t size)
{
    return is_refused() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return is_refused() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size)
{
    return is_refused() ? NULL : __real_realloc(memory, size);
}

static size_t allocated_bytes(void)
{
    return __sanitizer_get_current_allocated_bytes ? __sanitizer_get_current_allocated_bytes() : 0;
}

static void capture_output(void)
{
    cut_capture(trial.out, 0);
    cut_capture(trial.err, 0);
    if (dup2(trial.out, STDOUT_FILENO) < 0 || dup2(trial.err, STDERR_FILENO) < 0)
        give_up("capturing the output");
}

static pid_t start_run(bool is_choosing, size_t refused, int count, char **arguments)
{
    trial.plan->caller_count = 0;
    pid_t child = fork();
    if (child == 0) {
        capture_output();
        trial.is_choosing = is_choosing;
        trial.refused = refused;
        trial.made = 0;
        size_t bytes = allocated_bytes();
        int status = run_program(count, arguments);
        trial.plan->made = trial.made;
        /* The search for leaks, at exit, takes longer than most runs. It is needless if all was given back. */
        if (allocated_bytes() == bytes && fflush(NULL) == 0)
            _exit(status);
        exit(status);
    }
    return child;
}

/* Lets the libraries allocate what they keep for good, so that later runs end with as many bytes as they began. */
static void run_in_this_process(int count, char **arguments)
{
    int err = dup(STDERR_FILENO);
    capture_output();
    run_program(count, arguments);
    cut_growing_file();
    backtrace(trial.plan->callers, CALLERS);
    if (__sanitizer_purge_allocator)
        __sanitizer_purge_allocator(); /* a smaller process is quicker to fork */
    if (fflush(NULL) != 0 || dup2(err, STDERR_FILENO) < 0 || close(err) != 0)
        give_up("restoring the output");
}

/* Shared with the runs, and not on the heap, where the search for leaks would read it. A `file` of -1 is none. */
static void *map_memory(size_t size, int file)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | (file < 0 ? MAP_ANONYMOUS : 0), file, 0);
    if (memory == MAP_FAILED) // NOLINT(performance-no-int-to-ptr)
        give_up("mmap");
    return memory;
}

static void prepare_trial(void)
{
    closefrom(STDERR_FILENO + 1); /* note_offsets would take the caller's files for the program's */
    int file = open(".failing_malloc", O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    if (file < 0 || ftruncate(file, sizeof *trial.plan) != 0)
        give_up(".failing_malloc");
    trial.plan = map_memory(sizeof *trial.plan, file);
    trial.plan->chosen_count = trial.plan->postponed_count = trial.plan->faults = 0;
    struct stat status;
    trial.first_length = stat(growing_file, &status) == 0 ? status.st_size : -1;
    trial.report = dup(STDOUT_FILENO);
    trial.undisturbed = map_memory(sizeof *trial.undisturbed, -1);
    trial.ending = map_memory(sizeof *trial.ending, -1);
    trial.out = memfd_create("out", 0);
    trial.err = memfd_create("err", 0);
    if (close(file) != 0 || trial.out < 0 || trial.err < 0 || trial.report < 0)
        give_up("capturing the output");
}

int __wrap_main(int count, char **arguments)
{
    if (count < 2)
        give_up("failing_malloc every|paths ARGUMENT...");
    prepare_trial();
    const struct plan *plan = trial.plan;
    trial.takes_every = strcmp(arguments[1], "every") == 0;
    count--;
    arguments++;
    await_ending(start_run(false, 0, count, arguments), trial.undisturbed);
    if (fault_in(trial.undisturbed, trial.undisturbed)) {
        dprintf(trial.report, "a crash or a leak, with no allocation refused\n%s", trial.undisturbed->err);
        return EXIT_FAILURE;
    }
    run_in_this_process(count, arguments);
    await_ending(start_run(true, 0, count, arguments), trial.ending);
    if (!is_same(trial.ending, trial.undisturbed)) {
        dprintf(trial.report, "its copies have disturbed the run that forks\n%.1500s", trial.ending->err);
        return EXIT_FAILURE;
    }
    size_t made = plan->made;
    for (size_t i = 0; i < plan->postponed_count && plan->faults < MOST_FAULTS; i++)
        judge_refusal(start_run(false, plan->postponed[i], count, arguments), plan->postponed[i]);
    dprintf(trial.report, "status %d; %zu of %zu allocations refused, %zu in runs from the start; %zu faults\n",
            trial.undisturbed->status, (size_t)plan->chosen_count, made, (size_t)plan->postponed_count, plan->faults);
    return plan->faults > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
