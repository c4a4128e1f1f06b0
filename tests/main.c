/* Runs every topic, or those named as arguments: make check TOPICS="tiller xml"
 * The name of a variable, such as HEXLINT_CORPUS, stands for the topics that need it.
 * Several run side by side, each in a process of its own. A single one runs in this process, for a debugger's sake. */
#include "base/os/platform.h"
#include "support/fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_JOBS = 64 };

struct job {
    const struct topic *topic;
    pid_t process;
    FILE *log;
};

struct suite {
    struct job jobs[MOST_JOBS];
    size_t running, most_running;
    size_t run, failed, skipped;
};

_Noreturn static void give_up(const char *what)
{
    perror(what);
    exit(EXIT_FAILURE);
}

/* Returns how many failed. */
static size_t run_tests_of(const struct topic *topic)
{
    int failed = _cmocka_run_group_tests(topic->name, topic->tests, topic->count, NULL, NULL);
    return failed < 0 ? topic->count : (size_t)failed;
}

/* Returns how many tests it reports as passed. */
static size_t print_log(FILE *log)
{
    size_t passed = 0;
    char *line = NULL;
    size_t room = 0;
    rewind(log);
    for (ssize_t length; (length = getline(&line, &room, log)) > 0;) {
        passed += strncmp(line, "ok ", strlen("ok ")) == 0;
        (void)fwrite(line, 1, (size_t)length, stdout);
    }
    free(line);
    return passed;
}

static double processor_seconds_of_ended_jobs(void)
{
    struct rusage used;
    if (getrusage(RUSAGE_CHILDREN, &used) != 0)
        give_up("getrusage");
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

static void finish_a_job(struct suite *suite)
{
    double before = processor_seconds_of_ended_jobs();
    int status = 0;
    pid_t ended = wait(&status);
    if (ended < 0)
        give_up("waiting for a topic");
    for (struct job *job = suite->jobs; job < suite->jobs + suite->running; job++) {
        if (job->process != ended)
            continue;
        size_t passed = print_log(job->log);
        /* A leak shows only in the status, after every test has passed. */
        if (status != 0)
            suite->failed += passed < job->topic->count ? job->topic->count - passed : 1;
        printf("# %s %s, in %.1f s of processor time\n", job->topic->name, status == 0 ? "passed" : "FAILED",
               processor_seconds_of_ended_jobs() - before);
        (void)fclose(job->log);
        *job = suite->jobs[--suite->running];
        return;
    }
}

static void start_job(struct suite *suite, const struct topic *topic)
{
    while (suite->running == suite->most_running)
        finish_a_job(suite);
    FILE *log = tmpfile();
    pid_t process = log && fflush(stdout) == 0 ? fork() : -1;
    if (process < 0)
        give_up("starting a topic");
    if (process == 0) {
        if (dup2(fileno(log), STDOUT_FILENO) < 0 || dup2(fileno(log), STDERR_FILENO) < 0)
            give_up("capturing the output");
        exit(run_tests_of(topic) > 0 ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    suite->jobs[suite->running++] = (struct job){topic, process, log};
}

static void run_topic(struct suite *suite, const struct topic *topic, bool is_alone)
{
    const char *needed = topic->needs ? getenv(topic->needs) : NULL;
    if (topic->needs && (!needed || !*needed)) {
        printf("# skipped - %s, for %s is not set\n", topic->name, topic->needs);
        suite->skipped += topic->count;
        return;
    }
    suite->run += topic->count;
    if (is_alone)
        suite->failed += run_tests_of(topic);
    else
        start_job(suite, topic);
}

static bool has_name(const struct topic *topic, const char *name)
{
    return text_same(topic->name, name) || (topic->needs && text_same(topic->needs, name));
}

static size_t count_topics(const char *name)
{
    size_t count = 0;
    for (size_t i = 0; all_topics[i]; i++)
        count += has_name(all_topics[i], name);
    return count;
}

int main(int count, char **arguments)
{
    for (int i = 1; i < count; i++) {
        if (count_topics(arguments[i]) == 0) {
            (void)fprintf(stderr, "there is no topic \"%s\"\n", arguments[i]);
            return EXIT_FAILURE;
        }
    }
    const char *wanted = getenv("HEXLINT_TEST_JOBS");
    int jobs = platform_cores();
    if (wanted && !text_to_int(wanted, 1, MOST_JOBS, &jobs)) {
        (void)fprintf(stderr, "HEXLINT_TEST_JOBS must be a number from 1 to %d\n", MOST_JOBS);
        return EXIT_FAILURE;
    }
    struct suite suite = {.most_running = jobs < MOST_JOBS ? (size_t)jobs : MOST_JOBS};
    /* So that a topic's lines and its errors reach their log in order, also before a crash. */
    (void)setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    cmocka_set_message_output(CM_OUTPUT_TAP); /* one line to a test */
    bool is_alone = count == 2 && count_topics(arguments[1]) == 1;
    for (size_t i = 0; all_topics[i]; i++) {
        bool is_wanted = count <= 1;
        for (int j = 1; j < count; j++)
            is_wanted = is_wanted || has_name(all_topics[i], arguments[j]);
        if (is_wanted)
            run_topic(&suite, all_topics[i], is_alone);
    }
    while (suite.running > 0)
        finish_a_job(&suite);
    printf("%zu passed, %zu failed, %zu skipped\n", suite.run - suite.failed, suite.failed, suite.skipped);
    return suite.failed > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
