#include "read/vassal/module/picture.h"

#include "base/io/zip_entry.h"
#include "base/limits.h"
#include "base/text/text.h"

#include <stdlib.h>
#include <string.h>

/* A JPEG file may have a preview and a colour profile before its size. */
enum { HEAD_BYTES = 2 << 20 };

static int64_t number_at(const unsigned char *bytes, size_t size, bool is_big_endian)
{
    int64_t number = 0;
    for (size_t i = 0; i < size; i++)
        number = number << 8 | bytes[is_big_endian ? i : size - 1 - i];
    return number;
}

static bool take(struct extent *extent, double width, double height)
{
    if (!(width >= 1 && height >= 1 && width <= LIMIT_PIXELS && height <= LIMIT_PIXELS))
        return false;
    *extent = (struct extent){(int)(width + 0.5), (int)(height + 0.5)};
    return true;
}

static bool take_pair(struct extent *extent, const unsigned char *bytes, size_t size, bool is_big_endian)
{
    return take(extent, (double)number_at(bytes, size, is_big_endian),
                (double)number_at(bytes + size, size, is_big_endian));
}

static bool measure_jpeg(const unsigned char *bytes, size_t length, struct extent *extent)
{
    enum { FILL = 0xFF, FRAMES = 0xC0, HUFFMAN = 0xC4, RESERVED = 0xC8, ARITHMETIC = 0xCC, FRAME_BYTES = 9 };
    for (size_t at = 2; at + FRAME_BYTES <= length && bytes[at] == FILL;) {
        int marker = bytes[at + 1];
        if ((marker & 0xF0) == FRAMES && marker != HUFFMAN && marker != RESERVED && marker != ARITHMETIC)
            return take(extent, (double)number_at(bytes + at + 7, 2, true), (double)number_at(bytes + at + 5, 2, true));
        at += marker == FILL ? 1 : 2 + (size_t)number_at(bytes + at + 2, 2, true);
    }
    return false;
}

/* The start of an attribute's value in a tag, or "". */
static const char *svg_attribute(const char *tag, const char *name)
{
    const char *end = tag + strcspn(tag, ">");
    for (const char *found = strstr(tag, name); found && found < end; found = strstr(found + 1, name)) {
        const char *value = found + strlen(name);
        if (strchr(" \t\r\n", found[-1]) && *value && strchr(" =", *value))
            return value + strspn(value, " =\"'");
    }
    return "";
}

/* In pixels; 0 if it is absent or relative. */
static double svg_length(const char *text)
{
    static const struct {
        const char *unit;
        double pixels;
    } units[] = {{"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"pt", 96.0 / 72}, {"pc", 16}, {"%", 0}};
    char *unit = NULL;
    double length = strtod(text, &unit);
    for (size_t i = 0; i < COUNT_OF(units); i++)
        length *= text_starts_with(unit, units[i].unit) ? units[i].pixels : 1;
    return length;
}

static bool measure_svg(const char *text, struct extent *extent)
{
    const char *tag = strstr(text, "<svg");
    if (!tag)
        return false;
    double box[4];
    const char *cursor = svg_attribute(tag, "viewBox");
    for (size_t i = 0; i < COUNT_OF(box); i++) {
        char *end = NULL;
        box[i] = strtod(cursor, &end);
        cursor = end + strspn(end, " ,");
    }
    return take(extent, svg_length(svg_attribute(tag, "width")), svg_length(svg_attribute(tag, "height"))) ||
           take(extent, box[2], box[3]);
}

/* Gives the type, or NULL. `bytes` are zero from `length` to HEAD_BYTES. */
static const char *measure(const unsigned char *bytes, size_t length, struct extent *extent)
{
    if (memcmp(bytes, "\x89PNG", 4) == 0)
        return take_pair(extent, bytes + 16, 4, true) ? "image/png" : NULL;
    if (memcmp(bytes, "GIF8", 4) == 0)
        return take_pair(extent, bytes + 6, 2, false) ? "image/gif" : NULL;
    if (memcmp(bytes, "BM", 2) == 0)
        return take_pair(extent, bytes + 18, 4, false) ? "image/bmp" : NULL;
    if (memcmp(bytes, "\xFF\xD8", 2) == 0)
        return measure_jpeg(bytes, length, extent) ? "image/jpeg" : NULL;
    return measure_svg((const char *)bytes, extent) ? "image/svg+xml" : NULL;
}

bool picture_measure(struct files *files, struct module_picture *picture, struct arena *owner)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    struct zip_entry *file = zip_entry_open(files, picture->path, (struct zip_choice){picture->entry}, &ignored);
    unsigned char *bytes = file ? arena_alloc(&arena, HEAD_BYTES + 1) : NULL;
    struct message problem = {0};
    picture->type = bytes ? measure(bytes, zip_entry_read(file, bytes, HEAD_BYTES, &problem), &picture->extent) : NULL;
    zip_entry_close(file);
    arena_free_scratch(&arena, owner);
    return picture->type != NULL;
}
