/* The bytes of a file, unpacked if it is gzipped or zipped. */
#ifndef HEXLINT_BASE_IO_BYTE_STREAM_H
#define HEXLINT_BASE_IO_BYTE_STREAM_H

#include "base/io/files.h"
#include "base/text/errors.h"

struct byte_stream;

/* NULL after an error that names the cause. `path` and `errors` outlive the stream, which the caller
 * closes. `endings` choose among the files of a ZIP archive, as in zip_entry_open; with NULL, an archive is
 * not opened. */
struct byte_stream *byte_stream_open(struct files *files, const char *path, const char *const *endings,
                                     struct errors *errors);

/* The file of exactly this name in a ZIP archive. Errors in its content are reported for `shown`. */
struct byte_stream *byte_stream_open_member(struct files *files, const char *path, const char *name, const char *shown,
                                            struct errors *errors);

/* The path, or the name of the file inside the archive. */
const char *byte_stream_name(const struct byte_stream *stream);

/* Fills `bytes`, and gives fewer than `capacity` only at the end or after an error. */
size_t byte_stream_read(struct byte_stream *stream, char *bytes, size_t capacity);

bool byte_stream_failed(const struct byte_stream *stream);
void byte_stream_close(struct byte_stream *stream);

#endif
