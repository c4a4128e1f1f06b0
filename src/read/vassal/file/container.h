/* The ZIP archives that VASSAL writes: their small XML files, and the size of their pictures. */
#ifndef HEXLINT_READ_VASSAL_FILE_CONTAINER_H
#define HEXLINT_READ_VASSAL_FILE_CONTAINER_H

#include "base/xml/xml_parser.h"

/* An element of a build file or of metadata. */
struct component {
    const char *tag; /* in a build file, the name of a Java class */
    struct xml_attribute *attributes;
    size_t attribute_count;
    const char *text; /* "" unless it has no children */
    struct component *parent, *first_child, *last_child, *next;
};

/* The root of one file in the archive, owned by `arena`. NULL after an error. */
struct component *component_read(const char *path, const char *entry, struct arena *arena, struct errors *errors);

/* Whether the class's name ends so, as those of a module's own subclasses do. */
bool component_is(const struct component *component, const char *ending);

/* The first such child, or NULL. `component` may be NULL. */
struct component *component_child(const struct component *component, const char *ending);

/* The one after it in the file, within `root`; NULL after the last. */
struct component *component_after(const struct component *component, const struct component *root);

void component_adopt(struct component *parent, struct component *child);

/* An attribute's value, or `fallback`. */
const char *component_text(const struct component *component, const char *name, const char *fallback);
double component_real(const struct component *component, const char *name, double fallback);
int component_int(const struct component *component, const char *name, int fallback);
bool component_flag(const struct component *component, const char *name);

struct extent {
    int width, height;
};

/* Of a PNG, GIF, JPEG, BMP or SVG file in the archive. False if it is absent or none of these. */
bool picture_extent(const char *path, const char *entry, struct extent *extent);

#endif
