/* Linked around hexlint, this runs one call again and again, and refuses another allocation each time:
 *
 *     failing_malloc every|paths ARGUMENT...
 *
 * Each run must end with an error, or else just as the undisturbed one did. In a build with
 * sanitizers, a leak fails it too. "paths" refuses only the first allocation of each chain of callers, and keeps those
 * that it has met in a file for later calls in the same folder. */
#include <execinfo.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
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
    TROUBLE = 2,
    HIGHEST_STATUS = 3,
};

/* Shared with each run. */
struct plan {
    bool is_met[PATH_SLOTS];
    bool takes_every;
    size_t refused; /* counts from 1; 0 in the undisturbed run, which fills `chosen` */
    atomic_size_t made;
    atomic_size_t chosen_count;
    size_t chosen[MOST_REFUSALS];
    void *callers[CALLERS]; /* of the refused allocation */
    int caller_count;
};

struct ending {
    int status; /* -1 after a signal */
    char out[MOST_OUTPUT];
    char err[MOST_OUTPUT];
};

static struct plan *plan; /* an allocator has no argument that could carry it */

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's --wrap sets these names
int __real_main(int count, char **arguments);
int __wrap_main(int count, char **arguments);
void *__real_malloc(size_t size);
void *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_realloc(void *memory, size_t size);
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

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
    bool *is_met = &plan->is_met[(hash >> 32) % PATH_SLOTS];
    bool is_new = !*is_met;
    *is_met = true;
    return is_new;
}

static bool is_refused(void)
{
    size_t number = ++plan->made;
    if (plan->refused == 0 && (is_new_path() || plan->takes_every)) {
        size_t place = plan->chosen_count++;
        if (place >= MOST_REFUSALS)
            give_up("too many allocations");
        plan->chosen[place] = number;
    }
    if (number == plan->refused)
        plan->caller_count = backtrace(plan->callers, CALLERS);
    return number == plan->refused;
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

static void take_capture(FILE *capture, char text[MOST_OUTPUT])
{
    rewind(capture);
    text[fread(text, 1, MOST_OUTPUT - 1, capture)] = '\0';
    if (!feof(capture) || fclose(capture) != 0)
        give_up("reading the output");
}

static void run(size_t refused, int count, char **arguments, struct ending *ending)
{
    FILE *out = tmpfile();
    FILE *err = tmpfile();
    plan->refused = refused;
    plan->made = 0;
    plan->caller_count = 0;
    pid_t child = out && err && fflush(stdout) == 0 ? fork() : -1;
    if (child == 0) {
        if (dup2(fileno(out), STDOUT_FILENO) < 0 || dup2(fileno(err), STDERR_FILENO) < 0)
            give_up("capturing the output");
        exit(__real_main(count, arguments));
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child)
        give_up("starting a run");
    ending->status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    take_capture(out, ending->out);
    take_capture(err, ending->err);
}

static const char *fault_in(const struct ending *ending, const struct ending *undisturbed)
{
    if (ending->status < 0 || ending->status > HIGHEST_STATUS)
        return "a crash or a leak";
    if (ending->status == TROUBLE &&
        (strstr(ending->err, "error: ") || strstr(ending->err, "out of memory") ||
         strstr(ending->out, "out of memory") || strstr(ending->out, "\"status\": \"error\"")))
        return NULL;
    if (ending->status != undisturbed->status)
        return "another status, with no error";
    if (strcmp(ending->out, undisturbed->out) != 0 || strcmp(ending->err, undisturbed->err) != 0)
        return "another output, with no error";
    return NULL;
}

static struct plan *open_plan(void)
{
    int file = open(".failing_malloc", O_RDWR | O_CREAT, S_IRUSR | S_IWUSR);
    if (file < 0 || ftruncate(file, sizeof *plan) != 0)
        give_up(".failing_malloc");
    struct plan *shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (shared == MAP_FAILED || close(file) != 0) // NOLINT(performance-no-int-to-ptr)
        give_up(".failing_malloc");
    shared->chosen_count = 0;
    return shared;
}

int __wrap_main(int count, char **arguments)
{
    struct ending *endings = __real_calloc(2, sizeof *endings);
    if (count < 2 || !endings)
        give_up("failing_malloc every|paths ARGUMENT...");
    plan = open_plan();
    plan->takes_every = strcmp(arguments[1], "every") == 0;
    struct ending *undisturbed = &endings[0];
    struct ending *ending = &endings[1];
    run(0, count - 1, arguments + 1, undisturbed);
    size_t made = plan->made;
    size_t faults = 0;
    for (size_t i = 0; i < plan->chosen_count && faults < MOST_FAULTS; i++) {
        run(plan->chosen[i], count - 1, arguments + 1, ending);
        const char *fault = fault_in(ending, undisturbed);
        if (fault) {
            faults++;
            printf("allocation %zu: %s\n%.1500s\nrefused to (see addr2line):\n", plan->refused, fault, ending->err);
            if (fflush(stdout) == 0)
                backtrace_symbols_fd(plan->callers, plan->caller_count, STDOUT_FILENO);
        }
    }
    printf("status %d; %zu of %zu allocations refused; %zu faults\n", undisturbed->status, (size_t)plan->chosen_count,
           made, faults);
    free(endings);
    return faults > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
