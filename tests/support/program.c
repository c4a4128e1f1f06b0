#include "support/program.h"

#include "base/os/platform.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 128, REFUSED = 2, HIGHEST_STATUS = 3 };

static char **split(struct fixture *fixture, const char *line)
{
    char **words = arena_array(&fixture->arena, MOST_WORDS + 1, sizeof *words);
    char *rest = arena_text(&fixture->arena, line);
    if (!words || !rest)
        FAIL("out of memory");
    for (size_t i = 0; (words[i] = text_cut_word(&rest, " ")); i++) {
        if (i == MOST_WORDS)
            FAIL("too many words in: %s", line);
    }
    return words;
}

void add_variable(struct fixture *fixture, char **environment, const char *name, const char *value)
{
    size_t count = 0;
    while (environment[count])
        count++;
    if (count == MOST_WORDS || !(environment[count] = arena_format(&fixture->arena, "%s=%s", name, value)))
        FAIL("cannot set %s", name);
}

char **program_environment(struct fixture *fixture, const char *variables)
{
    /* The sanitizers' own status is 1, which would pass for "findings". */
    char **environment =
        split(fixture, format_text(fixture, "ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 %s", variables));
    const char *counts = getenv("LLVM_PROFILE_FILE"); /* where a build for coverage writes them */
    if (counts)
        add_variable(fixture, environment, "LLVM_PROFILE_FILE", counts);
    return environment;
}

static pid_t start(struct fixture *fixture, const char *arguments, const char *variable, int in, int out, int err)
{
    const char *program = getenv("HEXLINT_PROGRAM");
    if (!program)
        FAIL("HEXLINT_PROGRAM must be the full path of hexlint; \"make check\" sets it");
    char **environment = program_environment(fixture, variable);
    char **words = split(fixture, format_text(fixture, "hexlint %s", arguments));
    posix_spawn_file_actions_t actions;
    assert_int_equal(posix_spawn_file_actions_init(&actions), 0);
    if (in != STDIN_FILENO)
        assert_int_equal(posix_spawn_file_actions_adddup2(&actions, in, STDIN_FILENO), 0);
    assert_int_equal(posix_spawn_file_actions_adddup2(&actions, out, STDOUT_FILENO), 0);
    assert_int_equal(posix_spawn_file_actions_adddup2(&actions, err, STDERR_FILENO), 0);
    pid_t child = 0;
    int error = posix_spawn(&child, program, &actions, NULL, words, environment);
    posix_spawn_file_actions_destroy(&actions);
    if (error)
        FAIL("cannot start %s", program);
    return child;
}

/* -1 if a signal ended it. */
static int wait_for(pid_t child)
{
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void check_no_crash(struct run run, const char *arguments)
{
    if (run.status < 0 || run.status > HIGHEST_STATUS)
        FAIL("\"hexlint %s\" crashed:\n%s", arguments, run.err);
}

static const char *drain(struct fixture *fixture, int descriptor)
{
    struct buffer text = {0};
    char block[BUFSIZ];
    for (ssize_t length; (length = read(descriptor, block, sizeof block)) > 0;)
        buffer_add_part(&text, block, (size_t)length);
    return finish_text(fixture, &text);
}

static const char *take_capture(struct fixture *fixture, FILE *capture)
{
    assert_int_equal(lseek(fileno(capture), 0, SEEK_SET), 0);
    const char *text = drain(fixture, fileno(capture));
    assert_int_equal(fclose(capture), 0);
    return text;
}

static struct run run_captured(struct fixture *fixture, const char *arguments, const char *variables, int in)
{
    FILE *out = tmpfile();
    FILE *err = tmpfile();
    if (!arguments || !out || !err)
        FAIL("cannot capture the output");
    struct run run = {wait_for(start(fixture, arguments, variables, in, fileno(out), fileno(err)))};
    run.out = take_capture(fixture, out);
    run.err = take_capture(fixture, err);
    check_no_crash(run, arguments);
    return run;
}

struct run run_with_input(struct fixture *fixture, const char *variables, const char *typed, const char *arguments)
{
    FILE *in = tmpfile();
    if (!in || fputs(typed, in) < 0 || fseek(in, 0, SEEK_SET) != 0)
        FAIL("cannot prepare the input");
    struct run run = run_captured(fixture, arguments, variables, fileno(in));
    assert_int_equal(fclose(in), 0);
    return run;
}

/* A negative `status` allows any. */
PRINTF_LIKE(3, 0)
static struct run run_expecting(struct fixture *fixture, int status, const char *format, va_list values)
{
    const char *arguments = arena_vformat(&fixture->arena, format, values);
    struct run run = run_captured(fixture, arguments, "", STDIN_FILENO);
    if (status >= 0 && run.status != status)
        FAIL("\"hexlint %s\" ended with %d, not %d:\n%s%s", arguments, run.status, status, run.out, run.err);
    return run;
}

struct run run_hexlint(struct fixture *fixture, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    struct run run = run_expecting(fixture, -1, format, values);
    va_end(values);
    return run;
}

const char *output_of(struct fixture *fixture, int status, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    struct run run = run_expecting(fixture, status, format, values);
    va_end(values);
    return run.out;
}

const char *refusal_of(struct fixture *fixture, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    struct run run = run_expecting(fixture, REFUSED, format, values);
    va_end(values);
    return run.err;
}

const char *terminal_output_of(struct fixture *fixture, const char *variable, const char *arguments)
{
    int screen = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name = screen >= 0 && grantpt(screen) == 0 && unlockpt(screen) == 0 ? ptsname(screen) : NULL;
    int terminal = name ? open(name, O_WRONLY | O_NOCTTY) : -1;
    if (terminal < 0)
        FAIL("cannot open a pseudo-terminal");
    pid_t child = start(fixture, arguments, variable, STDIN_FILENO, terminal, terminal);
    close(terminal);
    /* Read first: a terminal holds little, and the program waits while it is full. */
    const char *text = drain(fixture, screen);
    check_no_crash((struct run){wait_for(child), text, text}, arguments);
    close(screen);
    return text;
}

static const char background_output[] = "background.out";

void start_in_background(struct fixture *fixture, const char *arguments)
{
    int out = open(background_output, O_WRONLY | O_CREAT | O_APPEND, S_IRUSR | S_IWUSR);
    assert_true(out >= 0 && fixture->background == 0);
    fixture->background = start(fixture, arguments, "", STDIN_FILENO, out, out);
    close(out);
}

const char *await_output(struct fixture *fixture, const char *part)
{
    enum { PAUSE_MILLISECONDS = 50, MOST_PAUSES = 1200 };
    const char *text = read_file(fixture, background_output);
    for (int i = 0; i < MOST_PAUSES && !strstr(text, part); i++) {
        platform_sleep(PAUSE_MILLISECONDS);
        text = read_file(fixture, background_output);
    }
    assert_contains(text, part);
    return text;
}
