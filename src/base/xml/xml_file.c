#include "base/xml/xml_file.h"

#include "base/io/text_stream.h"

const struct xml_element *xml_file_load(struct xml_file_kind kind, struct files *files, const char *name,
                                        struct position named_at, const struct allowed_folders *allowed,
                                        struct errors *errors)
{
    const struct message *what = MSG_MARKED(kind.what);
    if (shipped_name_is_path(name)) {
        const char *path =
            allowed ? locate_file(allowed, (struct wanted_file){name, what, NULL, named_at}, errors) : name;
        const char *text = path ? text_read_file(files, path, errors) : NULL;
        return text ? xml_tree_parse(path, text, kind.root, what, errors) : NULL;
    }
    const struct shipped_file *file = shipped_find(kind.folder, name);
    if (!file)
        shipped_report_unknown(errors, named_at, kind.folder, what, name);
    return file ? xml_tree_parse(file->path, (const char *)file->bytes, kind.root, what, errors) : NULL;
}
