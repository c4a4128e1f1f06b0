#include "stopwatch.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { NOT_RUN = 127, MOST_OUTPUT = 64 << 10, PATIENCE_SECONDS = 20 };

static double now(void)
{
    struct timespec time = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void become(const struct contestant *contestant, const char *output)
{
    char *words[MOST_WORDS + 1] = {0};
    memcpy(words, contestant->words, sizeof contestant->words);
    int file = open(output, O_WRONLY | O_CREAT | O_TRUNC, 0644);
    if (file >= 0 && dup2(file, STDOUT_FILENO) >= 0 && dup2(file, STDERR_FILENO) >= 0)
        execvp(words[0], words);
    perror(words[0]);
    _exit(NOT_RUN);
}

/* Shows the output unless all is well. */
static bool check_outcome(const struct contestant *contestant, int status, const char *output)
{
    char text[MOST_OUTPUT] = "";
    FILE *file = fopen(output, "r");
    if (file) {
        (void)fseek(file, 1 - MOST_OUTPUT, SEEK_END); /* fails, and stays at the start, if the file is shorter */
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        (void)fclose(file);
    }
    bool is_well = WIFEXITED(status) && WEXITSTATUS(status) == 0;
    for (int i = 0; i < MOST_PROOFS && contestant->proofs[i]; i++)
        is_well = is_well && strstr(text, contestant->proofs[i]);
    if (is_well)
        return true;
    (void)fputs("bench: this did not end as it should:", stderr);
    for (int i = 0; i < MOST_WORDS && contestant->words[i]; i++)
        (void)fprintf(stderr, " %s", contestant->words[i]);
    (void)fprintf(stderr, "\n%s\n", text);
    return false;
}

static bool run(struct contestant *contestant, const char *output)
{
    struct rusage usage;
    int status = 0;
    if (contestant->preparation && !run(&(struct contestant){{"sh", "-euc", contestant->preparation}}, output))
        return false;
    double start = now();
    pid_t child = fork();
    if (child == 0)
        become(contestant, output);
    if (child < 0 || wait4(child, &status, 0, &usage) != child) {
        perror(contestant->words[0]);
        return false;
    }
    double seconds = now() - start;
    double megabytes = (double)usage.ru_maxrss * 1024 / 1e6;
    if (contestant->seconds == 0 || seconds < contestant->seconds)
        contestant->seconds = seconds;
    if (megabytes > contestant->megabytes)
        contestant->megabytes = megabytes;
    return check_outcome(contestant, status, output);
}

bool stopwatch_race(struct contestant *contestants, int count, int rounds, const char *output)
{
    double start = now();
    for (int i = 0; i < count * rounds && (i % count > 0 || now() - start < PATIENCE_SECONDS); i++) {
        if (!run(&contestants[i % count], output))
            return false;
    }
    return true;
}
