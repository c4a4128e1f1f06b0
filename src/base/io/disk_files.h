/* The disk and the standard input, as a file system. */
#ifndef HEXLINT_BASE_IO_DISK_FILES_H
#define HEXLINT_BASE_IO_DISK_FILES_H

#include "base/io/file_system.h"

/* Starts zeroed, and outlives the file system. Its owner then frees it. */
struct disk_files {
    FILE *standard_input; /* a copy, once it has been opened */
};

struct file_system disk_file_system(struct disk_files *disk);
void disk_files_free(struct disk_files *disk);

#endif
