/* Generates games in the current folder, measures hexlint and its peers on them, and prints the table of
 * doc/performance.md. A missed target is no error; a game that is not lawful is one. */
#include "bench.h"

#include <stdlib.h>
#include <string.h>

static const struct row {
    const char *name;
    bool (*run)(const struct bench *bench);
} rows[] = {{"events", row_events},   {"xml", row_xml},       {"scenario", row_scenario}, {"waterloo", row_waterloo},
            {"archive", row_archive}, {"growth", row_growth}, {"side", row_side},         {"series", row_series},
            {"memory", row_memory},   {"keep", row_keep},     {"html", row_html}};
enum { ROWS = sizeof rows / sizeof *rows };

/* `chosen` gets a bit for each row. */
static bool take_argument(struct bench *bench, unsigned *chosen, const char *argument)
{
    if (strcmp(argument, "--small") == 0)
        return bench->is_small = true;
    if (strcmp(argument, "--make") == 0)
        return bench->only_makes = true;
    for (unsigned i = 0; i < ROWS; i++) {
        if (strcmp(argument, rows[i].name) == 0) {
            *chosen |= 1U << i;
            return true;
        }
    }
    return false;
}

static int usage(void)
{
    (void)fputs("Usage: run-bench HEXLINT TILLER-FOLDER|\"\" [--small] [--make] [ROW]...\nThe rows:", stderr);
    for (unsigned i = 0; i < ROWS; i++)
        (void)fprintf(stderr, " %s", rows[i].name);
    (void)fputc('\n', stderr);
    return EXIT_FAILURE;
}

int main(int count, char **arguments)
{
    if (count < 3)
        return usage();
    struct bench bench = {arguments[1], *arguments[2] ? arguments[2] : NULL};
    unsigned chosen = 0;
    for (int i = 3; i < count; i++) {
        if (!take_argument(&bench, &chosen, arguments[i]))
            return usage();
    }
    if (!bench.only_makes)
        printf("| Measure | Target | Measured | |\n|---|---|---|---|\n");
    (void)fflush(stdout);
    for (unsigned i = 0; i < ROWS; i++) {
        if ((chosen == 0 || (chosen >> i & 1)) && !rows[i].run(&bench))
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
