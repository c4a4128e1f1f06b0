#include "base/io/decoder.h"
#include "base/io/zip_entry.h"
#include "base/limits.h"
#include "read/vassal/file/container.h"
#include "record/scanner.h"

#include <stdlib.h>
#include <string.h>

struct builder {
    struct arena *arena;
    struct component *root, *open;
    struct buffer text;
    size_t part_count;
};

void component_adopt(struct component *parent, struct component *child)
{
    child->parent = parent;
    child->next = NULL;
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = child;
    parent->last_child = child;
}

static void on_start(void *user, const struct xml_tag *tag)
{
    struct builder *builder = user;
    struct arena *arena = builder->arena;
    builder->part_count += 1 + tag->attribute_count;
    struct component *component = arena_alloc(arena, sizeof *component);
    struct xml_attribute *attributes = arena_array(arena, tag->attribute_count, sizeof *attributes);
    if (arena->failed)
        return;
    for (size_t i = 0; i < tag->attribute_count; i++)
        attributes[i] = (struct xml_attribute){
            arena_text(arena, tag->attributes[i].name),
            scanner_tidy_text(arena, tag->attributes[i].value, strlen(tag->attributes[i].value))};
    *component = (struct component){arena_text(arena, tag->name), attributes, tag->attribute_count, ""};
    if (builder->open)
        component_adopt(builder->open, component);
    else
        builder->root = component;
    builder->open = component;
    buffer_truncate(&builder->text, 0);
}

static void on_end(void *user, int depth)
{
    (void)depth;
    struct builder *builder = user;
    if (builder->arena->failed)
        return;
    if (!builder->open->first_child && builder->text.length > 0)
        builder->open->text = arena_text(builder->arena, buffer_text(&builder->text));
    builder->open = builder->open->parent;
}

static void on_text(void *user, const char *text, size_t length)
{
    struct builder *builder = user;
    buffer_add_part(&builder->text, text, length);
}

static bool parse(struct zip_entry *entry, struct xml_parser *parser, const struct builder *builder, struct position at,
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
        else if (builder->part_count > LIMIT_BUILD_FILE_PARTS)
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

struct component *component_read(const char *path, const char *entry, struct arena *arena, struct errors *errors)
{
    static const struct xml_handler handler = {on_start, on_end, on_text, .most_depth = LIMIT_COMPONENT_DEPTH};
    struct builder builder = {arena};
    struct position at = {.file = arena_format(errors->arena, "%s/%s", path, entry)};
    struct zip_entry *file = at.file ? zip_entry_open_named(path, entry, errors) : NULL;
    struct xml_parser *parser = file ? xml_parser_create(&handler, &builder, at.file, errors) : NULL;
    bool is_read = parser && parse(file, parser, &builder, at, errors);
    if (arena->failed || builder.text.failed)
        is_read = errors_out_of_memory(errors);
    xml_parser_free(parser);
    zip_entry_close(file);
    buffer_free(&builder.text);
    return is_read ? builder.root : NULL;
}

bool component_is(const struct component *component, const char *ending)
{
    size_t length = strlen(component->tag);
    return length >= strlen(ending) && strcmp(component->tag + length - strlen(ending), ending) == 0;
}

struct component *component_child(const struct component *component, const char *ending)
{
    struct component *child = component ? component->first_child : NULL;
    while (child && !component_is(child, ending))
        child = child->next;
    return child;
}

struct component *component_after(const struct component *component, const struct component *root)
{
    if (component->first_child)
        return component->first_child;
    while (component != root && !component->next)
        component = component->parent;
    return component == root ? NULL : component->next;
}

const char *component_text(const struct component *component, const char *name, const char *fallback)
{
    for (size_t i = 0; i < component->attribute_count; i++) {
        if (strcmp(component->attributes[i].name, name) == 0)
            return component->attributes[i].value;
    }
    return fallback;
}

double component_real(const struct component *component, const char *name, double fallback)
{
    const char *text = component_text(component, name, "");
    char *end = NULL;
    double value = strtod(text, &end);
    return end > text && value >= -LIMIT_PIXELS && value <= LIMIT_PIXELS ? value : fallback;
}

int component_int(const struct component *component, const char *name, int fallback)
{
    return (int)component_real(component, name, fallback);
}

bool component_flag(const struct component *component, const char *name)
{
    return text_same(component_text(component, name, ""), "true");
}
