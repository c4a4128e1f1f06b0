#include "base/io/shipped.h"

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
    size_t count = 0;
    while (shipped_files[count].name)
        count++;
    const char **names = arena_array(errors->arena, count + 1, sizeof *names);
    if (!names)
        return false;
    for (size_t i = 0, found = 0; i < count; i++) {
        if (strcmp(shipped_files[i].folder, folder) == 0)
            names[found++] = shipped_files[i].name;
    }
    return errors_add_not_among(errors, at, what, name, names);
}
