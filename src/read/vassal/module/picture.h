/* The size of a module's pictures. */
#ifndef HEXLINT_READ_VASSAL_MODULE_PICTURE_H
#define HEXLINT_READ_VASSAL_MODULE_PICTURE_H

#include "base/io/files.h"

struct extent {
    int width, height;
};

/* Of a PNG, GIF, JPEG, BMP or SVG file in the archive. False if it is absent or none of these. */
bool picture_extent(struct files *files, const char *path, const char *entry, struct extent *extent);

#endif
