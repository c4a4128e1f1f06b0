#include "read/vassal/file/component.h"

#include "base/io/text_stream.h"
#include "base/limits.h"
#include "record/scanner.h"

#include <stdlib.h>
#include <string.h>

static bool parse(struct text_stream *stream, struct xml_parser *parser, const struct xml_tree *tree,
                  struct errors *errors)
{
    struct position at = {.file = text_stream_position(stream).file};
    size_t length = 0;
    size_t total = 0;
    for (const char *block; (block = text_stream_block(stream, &length));) {
        total += length;
        if (total > LIMIT_BUILD_FILE_BYTES)
            return errors_add(errors, at,
                              MSG("the file holds more than the limit of %d MiB", LIMIT_BUILD_FILE_BYTES >> 20));
        if (!xml_parser_feed(parser, block, length))
            return false;
        if (tree->part_count > LIMIT_BUILD_FILE_PARTS)
            return errors_add(
                errors, at,
                MSG("the file holds more than the limit of %d elements and attributes", LIMIT_BUILD_FILE_PARTS));
    }
    return !text_stream_failed(stream) && xml_parser_feed(parser, "", 0);
}

struct xml_element *component_read(struct files *files, const char *path, const char *entry, struct arena *arena,
                                   struct errors *errors)
{
    struct xml_tree tree = {arena, .is_deep = true, .copy_value = scanner_tidy};
    struct text_stream *stream = text_stream_unpack(files, path, (struct zip_choice){entry}, errors);
    struct xml_parser *parser =
        stream ? xml_tree_begin(&tree, (struct xml_source){text_stream_position(stream).file, ""}, errors) : NULL;
    bool is_read = parser && parse(stream, parser, &tree, errors);
    if (arena->failed)
        is_read = errors_out_of_memory(errors);
    xml_tree_end(&tree, parser);
    text_stream_close(stream);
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

const struct xml_element *component_find(const struct xml_element *component, const char *ending)
{
    const struct xml_element *part = component;
    while (part && !component_is(part, ending))
        part = xml_after(part, component);
    return part;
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
