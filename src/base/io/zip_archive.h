/* Opens a ZIP archive for zip_entry.c and zip_folder.c. Zeros may follow its end, as some transfers leave them. */
#ifndef HEXLINT_BASE_IO_ZIP_ARCHIVE_H
#define HEXLINT_BASE_IO_ZIP_ARCHIVE_H

#include "base/io/file_system.h"

#include <zip.h>

/* These give NULL, and the cause in `*problem`, which may be errors_no_memory. The caller discards the result, which
 * `system` or `bytes` must outlive. */
zip_t *zip_archive_open_file(const struct file_system *system, const char *path, struct message *problem);
zip_t *zip_archive_open_bytes(const struct buffer *bytes, struct message *problem);

extern const char zip_archive_damaged[];

/* As files_read. A file that holds more than the `*left` bytes that its archive states is damaged, so that a limit
 * can be tested on the stated size. */
size_t zip_read_stated(zip_file_t *file, zip_uint64_t *left, void *bytes, size_t capacity, struct message *problem);

#endif
