/* The rows on the HTML report: in each kind of game, the same events among few units and among many. */
#include "bench.h"
#include "journals.h"

#include <sys/stat.h>

enum { HEX_TURNS = 25, PAIRS = 100 };

struct html_game {
    const char *name;
    void (*write)(FILE *out, struct journal_plan plan); /* NULL for the hex game */
};

static bool make_game(const struct bench *bench, const struct html_game *game, const char *path, int scale)
{
    if (!game->write) {
        int sectors = bench_size(bench, SECTORS, 2);
        return bench_make_battle(
            bench, path,
            (struct battle_plan){sectors, HEX_TURNS, .has_losses = true, .idle_sectors = sectors * (scale - 1)});
    }
    int pairs = bench_size(bench, PAIRS, PAIRS / 5);
    FILE *file = fopen(path, "w");
    if (file)
        game->write(file, (struct journal_plan){pairs * scale, pairs});
    return bench_finish_file(file, path, true) && bench_prove_clean(bench, path);
}

static double megabytes_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (double)status.st_size / 1e6 : 0;
}

static bool measure(const struct bench *bench, const struct html_game *game)
{
    static const double most = 2.5;
    static const char *const sizes[] = {"few", "many"};
    static const char *const pages[] = {"few.html", "many.html"};
    static const char *const outputs[] = {"--output=html=few.html", "--output=html=many.html"};
    char paths[2][LONGEST_TEXT];
    struct contestant entries[2];
    for (int i = 0; i < 2; i++) {
        (void)snprintf(paths[i], sizeof paths[i], "%s-%s.hexlog", game->name, sizes[i]);
        entries[i] = (struct contestant){{bench->hexlint, "check", "--no-config", outputs[i], paths[i]}};
        if (!make_game(bench, game, paths[i], i == 0 ? 1 : SCALE))
            return false;
    }
    if (!bench_race(bench, entries, 2, ROUNDS))
        return false;
    double slower = entries[1].seconds / entries[0].seconds;
    double larger = megabytes_of(pages[1]) / megabytes_of(pages[0]);
    char title[LONGEST_TEXT];
    (void)snprintf(title, sizeof title, "HTML for 10 times the units: `%s`", game->name);
    bench_print(bench, title, "at most 2.5 times the time and size", slower <= most && larger <= most,
                "%.1f times %.0f ms; %.1f times %.2f MB", slower, entries[0].seconds * 1e3, larger,
                megabytes_of(pages[0]));
    return true;
}

bool row_html(const struct bench *bench)
{
    static const struct html_game games[] = {{"hex"},
                                             {"flank", journal_write_flank},
                                             {"trench", journal_write_trench},
                                             {"delaguerre", journal_write_delaguerre},
                                             {"campaign1812", journal_write_campaign}};
    for (size_t i = 0; i < sizeof games / sizeof *games; i++) {
        if (!measure(bench, &games[i]))
            return false;
    }
    return true;
}
