#include "replay/series/gather.h"

#include "base/io/files.h"
#include "read/game_file.h"
#include "replay/sheets/lost_sheets.h"
#include "replay/sheets/sheets.h"

bool series_may_join(const char *path, struct input_options input)
{
    return series_would_take(input.files, path) ||
           (files_kind(input.files, path) == FILE_REGULAR && sheets_would_take(path, input));
}

static void list_contents(struct files *files, struct arena *arena, const char *folder, int depth,
                          struct zip_contents *contents)
{
    contents->is_too_deep = contents->is_too_deep || depth > LIMIT_FOLDER_DEPTH;
    for (const char **name = files_list(files, arena, folder); name && *name && !contents->is_too_deep; name++) {
        const char *path = path_join(arena, folder, *name);
        if (path && files_kind(files, path) == FILE_FOLDER)
            list_contents(files, arena, path, depth + 1, contents);
        else if (path && word_list_add(&contents->files, arena, path))
            contents->saves += text_ends_with_any(path, save_endings);
    }
}

struct zip_contents zip_contents_of(struct files *files, struct arena *arena, const char *path)
{
    struct zip_contents contents = {0};
    if (text_ends_with(path, ".zip"))
        list_contents(files, arena, path, 0, &contents);
    return contents;
}

struct word_list series_in_zip(struct arena *arena, const char *path, struct input_options input)
{
    struct zip_contents contents = zip_contents_of(input.files, arena, path);
    struct word_list members = {0};
    for (size_t i = 0; i < contents.files.count; i++) {
        if (series_may_join(contents.files.words[i], input))
            word_list_add(&members, arena, contents.files.words[i]);
    }
    if (members.count < 2 || contents.saves == 1)
        return (struct word_list){0};
    for (size_t i = 0; i < contents.files.count; i++) {
        const char *file = contents.files.words[i];
        if (lost_sheet_is_possible(input.files, file) && !series_may_join(file, input))
            word_list_add(&members, arena, file);
    }
    return members;
}

void series_gather(struct series *series, struct word_list paths, bool are_named)
{
    for (size_t i = 0; i < paths.count; i++) {
        struct word_list zipped = series_in_zip(series->errors->arena, paths.words[i], series->input);
        for (size_t j = 0; j < zipped.count; j++)
            series_add_found(series, zipped.words[j]);
        if (zipped.count == 0)
            (are_named ? series_add : series_add_found)(series, paths.words[i]);
    }
    series_arrange(series);
}
