/* The rows on the saves of one Tiller game, which has two for each turn. */
#include "bench.h"
#include "tiller.h"

enum { FRONT_SECTORS = 3000 / UNITS_OF_SECTOR, MAP_WIDTH = 500, MAP_HEIGHT = 400, SAVES = 100, MANY_SAVES = 800 };

static bool write_file(const char *path, void (*write_text)(FILE *out, struct tiller_game game),
                       struct tiller_game game)
{
    FILE *file = fopen(path, "w");
    if (file)
        write_text(file, game);
    return bench_finish_file(file, path, true);
}

/* As --keep names its copies. The scenario counts as save 0. */
static void name_save(char path[LONGEST_TEXT], const char *folder, int save)
{
    (void)snprintf(path, LONGEST_TEXT, "%s/mail-turn%03d-side%d-phase0-001.bte", folder, 1 + save / SIDES,
                   save % SIDES);
}

/* The game's own files go into "tiller". The folder gets the saves from 1 to `count`, and `next` the one after. */
static bool make_saves(const struct bench *bench, const char *folder, int count, const char *next)
{
    struct battle battle;
    struct battle_plan plan = {bench_size(bench, FRONT_SECTORS, FRONT_SECTORS / 5), MANY_SAVES / SIDES,
                               .has_losses = true};
    struct tiller_game game = {&battle, MAP_WIDTH, bench_size(bench, MAP_HEIGHT, MAP_HEIGHT / 5)};
    bool is_made = battle_open(&battle, NULL, plan) && bench_make_folder("tiller") && bench_make_folder(folder) &&
                   write_file("tiller/Front.map", tiller_write_map, game) &&
                   write_file("tiller/Front.oob", tiller_write_order_of_battle, game) &&
                   write_file("tiller/Front.pdt", tiller_write_parameters, game) &&
                   write_file("tiller/Front.scn", tiller_write_scenario, game);
    for (int save = 1; is_made && save <= count + (next != NULL); save++) {
        char path[LONGEST_TEXT];
        name_save(path, folder, save);
        is_made = battle_play_side(&battle) && write_file(save <= count ? path : next, tiller_write_mailed_save, game);
    }
    battle_close(&battle);
    return is_made;
}

/* The saves suggest some breaches that the game did not have, but they must prove none. */
static struct contestant series_check(const struct bench *bench, const char *viewer, const char *folder)
{
    return (struct contestant){{bench->hexlint, "check", "--no-config", "--fail-on=violation", viewer,
                                "--game-dir=tiller", "--series", "tiller/Front.scn", folder}};
}

bool row_series(const struct bench *bench)
{
    enum { UMPIRE, PLAYER, GZIP, ENTRIES };
    struct contestant entries[ENTRIES] = {series_check(bench, "--umpire", "saves"),
                                          series_check(bench, "--side=French", "saves"),
                                          {{"gzip", "-c", "-r", "saves"}}};
    if (!make_saves(bench, "saves", bench_size(bench, SAVES, SAVES / SCALE), NULL) ||
        !bench_race(bench, entries, ENTRIES, ROUNDS))
        return false;
    for (int i = UMPIRE; i <= PLAYER; i++) {
        double ratio = entries[i].seconds / entries[GZIP].seconds;
        bench_print(bench, i == UMPIRE ? "A series of 100 saves" : "The same with `--side`",
                    i == UMPIRE ? "at most 4 times `gzip -c`" : "at most 8 times", ratio <= (i == UMPIRE ? 4 : 8),
                    "%.1f times: %.0f ms against %.0f ms", ratio, entries[i].seconds * 1e3,
                    entries[GZIP].seconds * 1e3);
    }
    return true;
}

bool row_memory(const struct bench *bench)
{
    struct contestant entries[] = {series_check(bench, "--umpire", "saves"),
                                   series_check(bench, "--umpire", "many-saves")};
    if (!make_saves(bench, "saves", bench_size(bench, SAVES, SAVES / SCALE), NULL) ||
        !make_saves(bench, "many-saves", bench_size(bench, MANY_SAVES, MANY_SAVES / SCALE), NULL) ||
        !bench_race(bench, entries, 2, 1))
        return false;
    bench_print(bench, "Memory for 800 saves against 100", "the same", is_same_memory(&entries[1], &entries[0]),
                "%.1f MB against %.1f MB", entries[1].megabytes, entries[0].megabytes);
    return true;
}

/* A player who has checked every save up to the one that he got in this turn, and has just played his part. */
struct player {
    const char *folder;
    int turn;
    char kept[LONGEST_TEXT], got[LONGEST_TEXT], played[LONGEST_TEXT];
    char preparation[LONGEST_TEXT];
};

static struct contestant keep_check(const struct bench *bench, const struct player *player, const char *save)
{
    return (struct contestant){{bench->hexlint, "check", "--no-config", "--fail-on=violation", "--side=French",
                                "--game-dir=tiller", "--keep", player->kept, save},
                               .preparation = player->preparation};
}

/* Each run is to find the folder as the check of the save before has left it. */
static bool prepare_keep(const struct bench *bench, struct player *player)
{
    int earlier = (player->turn - 1) * SIDES;
    char last[LONGEST_TEXT];
    name_save(last, "kept", earlier);
    (void)snprintf(player->kept, LONGEST_TEXT, "%s/kept", player->folder);
    (void)snprintf(player->got, LONGEST_TEXT, "%s/got.bte", player->folder);
    (void)snprintf(player->played, LONGEST_TEXT, "%s/played.bte", player->folder);
    (void)snprintf(player->preparation, LONGEST_TEXT,
                   "cd %s; rm -f .hexlint* kept/.hexlint* kept/got* kept/played*; mv %.80s got.bte", player->folder,
                   last);
    struct contestant before = keep_check(bench, player, player->got);
    if (!bench_make_folder(player->folder) || !make_saves(bench, player->kept, earlier, player->played) ||
        !bench_race(bench, &before, 1, 1))
        return false;
    (void)snprintf(player->preparation, LONGEST_TEXT,
                   "cd %s; test -e .hexlint* || cp kept/.hexlint* .; rm -f kept/played*; cp .hexlint* kept",
                   player->folder);
    return true;
}

/* --watch and "open" do for each save what --keep does for one. */
bool row_keep(const struct bench *bench)
{
    static const double noise = 1.25;
    struct player early = {"early", 2};
    struct player late = {"late", bench_size(bench, 100, 10)};
    struct contestant entries[] = {keep_check(bench, &early, early.played), keep_check(bench, &late, late.played)};
    if (!prepare_keep(bench, &early) || !prepare_keep(bench, &late) || !bench_race(bench, entries, 2, ROUNDS))
        return false;
    double ratio = entries[1].seconds / entries[0].seconds;
    bench_print(bench, "One new save under `--keep`, at turn 100", "what it costs at turn 2", ratio <= noise,
                "%.1f times: %.0f ms against %.0f ms", ratio, entries[1].seconds * 1e3, entries[0].seconds * 1e3);
    return true;
}
