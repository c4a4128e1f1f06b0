#include "bench.h"

#include <errno.h>
#include <stdarg.h>
#include <sys/stat.h>

/* Peak memory differs by this much between two runs on the same file. */
static const double memory_noise = 1.05;

int bench_size(const struct bench *bench, int full, int small)
{
    return bench->is_small ? small : full;
}

bool bench_race(const struct bench *bench, struct contestant *contestants, int count, int rounds)
{
    return bench->only_makes || stopwatch_race(contestants, count, bench->is_small ? 1 : rounds, "output.txt");
}

bool bench_finish_file(FILE *file, const char *path, bool is_complete)
{
    bool is_written = file && !ferror(file);
    if (file && fclose(file) == 0 && is_written && is_complete)
        return true;
    (void)fprintf(stderr, "bench: could not generate %s\n", path);
    return false;
}

bool bench_make_folder(const char *path)
{
    if (mkdir(path, 0777) == 0 || errno == EEXIST)
        return true;
    perror(path);
    return false;
}

bool bench_prove_clean(const struct bench *bench, const char *path)
{
    struct contestant check = {{bench->hexlint, "check", "--no-config", "--fail-on=unknown", "--format=json", path},
                               {"\"status\": \"clean\"", "\"findings\": []"}};
    return bench_race(bench, &check, 1, 1);
}

bool bench_make_battle(const struct bench *bench, const char *path, struct battle_plan plan)
{
    FILE *file = fopen(path, "w");
    long count = file ? battle_write(file, plan) : 0;
    char events[LONGEST_TEXT];
    (void)snprintf(events, sizeof events, "\"events\": %ld,", count);
    struct contestant check = {{bench->hexlint, "check", "--no-config", "--format=json", path},
                               {events, "\"status\": \"clean\"", "\"unchecked\": []"}};
    return bench_finish_file(file, path, count > 0) && bench_race(bench, &check, 1, 1);
}

void bench_print(const struct bench *bench, const char *measure, const char *target, bool is_met, const char *format,
                 ...)
{
    if (bench->only_makes)
        return;
    va_list arguments;
    va_start(arguments, format);
    printf("| %s | %s | ", measure, target);
    (void)vprintf(format, arguments);
    printf(" | %s |\n", bench->is_small ? "cut down" : is_met ? "met" : "**missed**");
    (void)fflush(stdout);
    va_end(arguments);
}

bool is_same_memory(const struct contestant *larger, const struct contestant *smaller)
{
    return larger->megabytes <= smaller->megabytes * memory_noise;
}
