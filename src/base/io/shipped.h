/* The data files that are compiled into the program, so that one executable is enough. */
#ifndef HEXLINT_BASE_IO_SHIPPED_H
#define HEXLINT_BASE_IO_SHIPPED_H

#include "base/text/errors.h"

struct shipped_file {
    const char *folder; /* "rulesets" */
    const char *name;   /* "historical" */
    const char *path;   /* "rulesets/historical.xml" */
    const unsigned char *bytes;
};

/* Made by build-aux/embed. It ends with a zeroed entry, and the bytes end with a NUL. */
extern const struct shipped_file shipped_files[];

/* Of all sources and data from which the program was built. Makefile.am makes it. */
extern const char source_checksum[];

/* NULL if there is none. */
const struct shipped_file *shipped_find(const char *folder, const char *name);

/* Whether users mean a file by this name, and not something shipped. */
bool shipped_name_is_path(const char *name);

/* Says that nothing of this name is shipped, and what is. Returns false. */
bool shipped_report_unknown(struct errors *errors, struct position at, const char *folder, const struct message *what,
                            const char *name);

#endif
