
#include "read/vassal/file/component.h"
#include "record/scanner.h"

#include <string.h>

static const char *child_text(const struct xml_element *data, const char *tag, struct arena *arena)
{
    const struct xml_element *child = data ? data->first_child : NULL;
    while (child && strcmp(child->name, tag) != 0)
        child = child->next;
    return child && *child->content.text ? scanner_tidy(arena, child->content.text) : NULL;
}

struct save_metadata save_metadata_read(struct files *files, const char *path, struct arena *arena)
{
    struct arena scratch = {0};
    struct errors ignored = {.arena = &scratch};
    const struct xml_element *of_module = component_read(files, path, "moduledata", &scratch, &ignored);
    const struct xml_element *of_save = component_read(files, path, "savedata", &scratch, &ignored);
    struct save_metadata metadata = {child_text(of_module, "name", arena), child_text(of_module, "version", arena),
                                     child_text(of_save, "VassalVersion", arena)};
    if (!metadata.module_version)
        metadata.module_version = child_text(of_save, "version", arena);
    const char *saved = child_text(of_save, "dateSaved", &scratch);
    if (saved)
        text_to_integer(saved, 0, INT64_MAX, &metadata.saved);
    arena_free(&scratch);
    return metadata;
}
