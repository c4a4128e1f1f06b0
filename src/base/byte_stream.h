/* The bytes of a file, unpacked if it is gzipped. */
#ifndef HEXLINT_BASE_BYTE_STREAM_H
#define HEXLINT_BASE_BYTE_STREAM_H

#include "base/errors.h"

struct byte_stream;

/* NULL after an error that names the cause. `path` and `errors` outlive the stream, which the caller
 * closes. */
struct byte_stream *byte_stream_open(const char *path, struct errors *errors);

/* Fills `bytes`, and gives fewer than `capacity` only at the end or after an error. */
size_t byte_stream_read(struct byte_stream *stream, char *bytes, size_t capacity);

bool byte_stream_failed(const struct byte_stream *stream);
void byte_stream_close(struct byte_stream *stream);

#endif
