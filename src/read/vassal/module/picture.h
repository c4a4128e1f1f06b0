/* The kind and size of a module's pictures. */
#ifndef HEXLINT_READ_VASSAL_MODULE_PICTURE_H
#define HEXLINT_READ_VASSAL_MODULE_PICTURE_H

#include "base/io/files.h"

struct extent {
    int width, height;
};

struct module_picture {
    const char *path, *entry; /* its ZIP archive, and its name there */
    const char *type;         /* such as "image/png" */
    struct extent extent;
};

/* Fills in the last two members. False if the file is absent, or is no PNG, GIF, JPEG, BMP or SVG file.
 * When memory runs out, `owner` fails. */
bool picture_measure(struct files *files, struct module_picture *picture, struct arena *owner);

#endif
