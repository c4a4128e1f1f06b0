#include "replay/series/save_copies.h"

#include "base/io/files.h"
#include "base/io/output_file.h"
#include "replay/saves.h"
#include "replay/series/checkpoint.h"

#include <string.h>

static bool read_bytes(struct files *files, const char *path, struct buffer *bytes, struct errors *errors)
{
    struct message problem = {0};
    return files_read_all(files, path, bytes, &problem) ||
           errors_add(errors, (struct position){.file = path}, MSG("cannot read the file: %s", &problem));
}

/* What stands between the last "-" of a copy's name and its ending; 0 if that is no number. */
static int number_of_copy(const char *path)
{
    const char *cursor = strrchr(path_name(path), '-');
    int64_t number = 0;
    if (cursor)
        cursor++;
    return cursor && text_scan_digits(&cursor, &number) && number < LIMIT_NUMBER ? (int)number : 0;
}

/* Numbered, for a name made from the content would change with the unseen units. */
static const char *name_copy(struct files *files, const char *path, const char *folder, const struct stamp *stamp,
                             struct arena *arena)
{
    const char *name = path_name(path);
    const char *ending = strrchr(name, '.') ? strrchr(name, '.') : "";
    const char *phase = arena_format(arena, "-turn%03d-side%d-phase%d-", stamp->turn, stamp->side, stamp->phase);
    int number = 0;
    for (const char **other = files_list(files, arena, folder); phase && other && *other; other++)
        number = strstr(*other, phase) && number_of_copy(*other) > number ? number_of_copy(*other) : number;
    const char *copy = phase ? arena_format(arena, "%.*s%s%03d%s", (int)(strlen(name) - strlen(ending)), name, phase,
                                            number + 1, ending)
                             : NULL;
    return copy ? path_join(arena, folder, copy) : NULL;
}

bool save_copies_add(struct copied_save *save, struct input_options input, struct errors *errors)
{
    const char *path = save->path;
    struct read_context context = read_context_for(path, input, errors);
    struct buffer bytes = {0};
    const char *copy = read_stamp(path, &context, &save->stamp) && read_bytes(input.files, path, &bytes, errors)
                           ? name_copy(input.files, path, save->folder, &save->stamp, errors->arena)
                           : NULL;
    struct output_file *output = copy ? output_file_create(input.files, copy, REPLACE_NOTHING, errors) : NULL;
    if (output)
        output_file_write(output, &bytes);
    buffer_free(&bytes);
    save->copy = output && output_file_close(output, true) ? copy : NULL;
    return save->copy != NULL;
}

bool save_copies_add_all(struct word_list paths, const char *folder, struct input_options input, struct errors *errors)
{
    for (size_t i = 0; i < paths.count; i++) {
        if (!save_copies_add(&(struct copied_save){paths.words[i], folder}, input, errors))
            return false;
    }
    return true;
}

int save_copies_replay(struct replay *replay, struct copied_save save, const struct replay_options *options,
                       struct errors *errors)
{
    struct checkpoint checkpoint = {save.folder, options, save.replay_number};
    struct series series = {options->input, errors};
    if (save.copy) {
        series.input.shared = shared_ground_create(errors->arena);
        checkpoint_open(&series, &checkpoint, save.copy, &save.stamp);
        series_add(&series, save.folder);
        for (size_t i = 0; i < series.count; i++)
            series.members[i].number = number_of_copy(series.members[i].path);
        series_arrange_up_to(&series, save.copy);
    }
    /* The player knows the save by its own name. */
    if (series.count > 0)
        series.members[series.count - 1].path = save.path;
    series_replay(replay, &series, save.path, options);
    return series_first_new_turn(&series);
}
