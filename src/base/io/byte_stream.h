/* The bytes of a file, unpacked if it is gzipped or zipped. */
#ifndef HEXLINT_BASE_IO_BYTE_STREAM_H
#define HEXLINT_BASE_IO_BYTE_STREAM_H

#include "base/io/zip_entry.h"

struct byte_stream;

/* NULL after an error that names the cause. `path` and `errors` outlive the stream, which the caller closes. With a
 * name to choose, the file must be a ZIP archive; with endings it may be one; with neither an archive is not opened. */
struct byte_stream *byte_stream_open(struct files *files, const char *path, struct zip_choice choice,
                                     struct errors *errors);

/* For errors in its content: the path, or PATH/NAME if a name was chosen. */
const char *byte_stream_path(const struct byte_stream *stream);

/* The path, or the name of the file inside the archive. */
const char *byte_stream_name(const struct byte_stream *stream);

/* Fills `bytes`, and gives fewer than `capacity` only at the end or after an error. */
size_t byte_stream_read(struct byte_stream *stream, char *bytes, size_t capacity);

bool byte_stream_failed(const struct byte_stream *stream);
void byte_stream_close(struct byte_stream *stream);

#endif
