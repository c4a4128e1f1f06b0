#include "base/io/shipped.h"

#include "base/memory/word_list.h"

#include <string.h>

const struct shipped_file *shipped_find(const char *folder, const char *name)
{
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        if (strcmp(file->folder, folder) == 0 && text_same(file->name, name))
            return file;
    }
    return NULL;
}

bool shipped_name_is_path(const char *name)
{
    return strpbrk(name, "./\\") != NULL;
}

bool shipped_report_unknown(struct errors *errors, struct position at, const char *folder, const struct message *what,
                            const char *name)
{
    struct word_list names = {0};
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        if (strcmp(file->folder, folder) == 0)
            word_list_add(&names, errors->arena, file->name);
    }
    const char **choices = word_list_end(names, errors->arena);
    return choices && errors_add_not_among(errors, at, what, name, choices);
}
