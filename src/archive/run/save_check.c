#include "archive/run/save_check.h"

#include "base/io/files.h"
#include "replay/inherited.h"
#include "replay/series/save_copies.h"

bool save_check_prepare(struct files *files, const char *folder, const char *folder_of_saves, struct errors *errors)
{
    return !folder ||
           (folder_of_saves && platform_create_folder(folder) && !files_are_same(files, folder_of_saves, folder)) ||
           request_fail(errors,
                        MSG("--keep needs a folder of its own that can be written to, and \"%s\" is none", folder));
}

struct checked_save {
    struct copied_save save;
    int *replay_count;
};

/* The save stands where the game wrote it, so its companions are found; the copies need to be told where. */
static void replay_save(const void *user, struct check_options *check, struct replay *replay, struct errors *errors)
{
    const struct checked_save *checked = user;
    struct copied_save save = checked->save;
    save.replay_number = (*checked->replay_count)++;
    const struct replay_options *options = &check->options;
    if (save.folder && !options->input.game_folder)
        check->options.input.game_folder = game_folder_of(options->input.files, errors->arena, save.path);
    int first_turn = 0;
    if (save.folder)
        first_turn = save_copies_replay(replay, save, options, errors);
    else
        replay_file(replay, save.path, options, errors);
    check->turns.first = first_turn > check->turns.first ? first_turn : check->turns.first;
    inherited_mark(replay);
}

void save_check_replay(const char *path, const char *folder, struct replayable game, struct check_options *check,
                       struct replay *replay, struct errors *errors)
{
    int replay_count = 0;
    struct checked_save save = {{path, folder}, &replay_count};
    if (folder)
        save_copies_add(&save.save, check->options.input, errors);
    game.replay = replay_save;
    game.user = &save;
    replay_save(&save, check, replay, errors);
    trust_replay_strictly(&game, check, replay);
}

void save_check_replay_once(const char *path, const char *folder, struct check_options *check, struct replay *replay,
                            struct errors *errors)
{
    int replay_count = 0;
    struct checked_save save = {{path, folder}, &replay_count};
    save_copies_add(&save.save, check->options.input, errors);
    replay_save(&save, check, replay, errors);
}
