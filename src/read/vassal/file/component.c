#include "read/vassal/file/component.h"

#include "base/io/decoder.h"
#include "base/io/zip_entry.h"
#include "base/limits.h"
#include "record/scanner.h"

#include <stdlib.h>
#include <string.h>

static bool parse(struct zip_entry *entry, struct xml_parser *parser, const struct xml_tree *tree, struct position at,
                  struct errors *errors)
{
    enum { CHUNK_BYTES = 16 << 10 };
    char raw[CHUNK_BYTES];
    struct decoder decoder = {0};
    struct buffer text = {0};
    const char *problem = NULL;
    bool is_sound = true;
    for (size_t held = 0, total = 0, length = 1; is_sound && length > 0;) {
        length = zip_entry_read(entry, raw + held, sizeof raw - held, &problem);
        total += length;
        held += length;
        size_t used = decoder_run(&decoder, raw, held, length == 0, &text);
        memmove(raw, raw + used, held -= used);
        if (problem || decoder.is_binary)
            is_sound = errors_add(errors, at, "cannot read the file: %s", problem ? problem : "it is not text");
        else if (total > LIMIT_BUILD_FILE_BYTES)
            is_sound =
                errors_add(errors, at, "the file holds more than the limit of %d MiB", LIMIT_BUILD_FILE_BYTES >> 20);
        else if (tree->part_count > LIMIT_BUILD_FILE_PARTS)
            is_sound = errors_add(errors, at, "the file holds more than the limit of %d elements and attributes",
                                  LIMIT_BUILD_FILE_PARTS);
        else if (text.failed)
            is_sound = errors_out_of_memory(errors);
        else if (text.length > 0)
            is_sound = xml_parser_feed(parser, buffer_text(&text), text.length);
        buffer_truncate(&text, 0);
    }
    buffer_free(&text);
    return is_sound && xml_parser_feed(parser, "", 0);
}

struct xml_element *component_read(const char *path, const char *entry, struct arena *arena, struct errors *errors)
{
    struct xml_tree tree = {arena, .is_deep = true, .copy_value = scanner_tidy_text};
    struct position at = {.file = arena_format(errors->arena, "%s/%s", path, entry)};
    struct zip_entry *file = at.file ? zip_entry_open_named(path, entry, errors) : NULL;
    struct xml_parser *parser = file ? xml_tree_begin(&tree, (struct xml_source){at.file, ""}, errors) : NULL;
    bool is_read = parser && parse(file, parser, &tree, at, errors);
    if (arena->failed)
        is_read = errors_out_of_memory(errors);
    xml_tree_end(&tree, parser);
    zip_entry_close(file);
    return is_read ? tree.root : NULL;
}

bool component_is(const struct xml_element *component, const char *ending)
{
    size_t length = strlen(component->name);
    return length >= strlen(ending) && strcmp(component->name + length - strlen(ending), ending) == 0;
}

struct xml_element *component_child(const struct xml_element *component, const char *ending)
{
    struct xml_element *child = component ? component->first_child : NULL;
    while (child && !component_is(child, ending))
        child = child->next;
    return child;
}

const char *component_text(const struct xml_element *component, const char *name, const char *fallback)
{
    for (size_t i = 0; i < component->attribute_count; i++) {
        if (strcmp(component->attributes[i].name, name) == 0)
            return component->attributes[i].value;
    }
    return fallback;
}

double component_real(const struct xml_element *component, const char *name, double fallback)
{
    const char *text = component_text(component, name, "");
    char *end = NULL;
    double value = strtod(text, &end);
    return end > text && value >= -LIMIT_PIXELS && value <= LIMIT_PIXELS ? value : fallback;
}

int component_int(const struct xml_element *component, const char *name, int fallback)
{
    return (int)component_real(component, name, fallback);
}

bool component_flag(const struct xml_element *component, const char *name)
{
    return text_same(component_text(component, name, ""), "true");
}
