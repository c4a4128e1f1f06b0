/* A file as UTF-8 text with "\n" line ends, whatever its packing. It is read in the encoding that it declares, else in
 * the one that is set, else as UTF-8. Bytes that do not fit are an error for a reader that comes to their line. */
#ifndef HEXLINT_BASE_IO_TEXT_STREAM_H
#define HEXLINT_BASE_IO_TEXT_STREAM_H

#include "base/io/zip_entry.h"

struct text_stream;

/* NULL after an error. The name and `errors` outlive the stream, which the caller closes. */
struct text_stream *text_stream_open(struct files *files, const char *path, struct errors *errors);

/* The same for a file in a ZIP archive; see byte_stream_open. */
struct text_stream *text_stream_unpack(struct files *files, const char *path, struct zip_choice choice,
                                       struct errors *errors);

/* Where an encoding comes from, and so where an error tells the user to change it. */
enum encoding_source { ENCODING_FIXED, ENCODING_OF_OPTION, ENCODING_OF_PROFILE, ENCODING_DECLARED };

/* Before any text is taken, but maybe after a peek. A NULL encoding is UTF-8, and a NULL stream is passed over. */
void text_stream_set_encoding(struct text_stream *stream, const char *encoding, enum encoding_source source);

/* The path, or the name of the file inside the archive. */
const char *text_stream_name(const struct text_stream *stream);

/* A copy of `text`, whose first line is reported as `start.line` of `start.file`. */
struct text_stream *text_stream_of(const char *text, struct position start, struct errors *errors);

/* The start of the unread text: at least LIMIT_SNIFF_BYTES of it, if there is that much.
 * Like the texts below, it is valid until the next call. */
const char *text_stream_peek(struct text_stream *stream);

/* The next line without its end; the caller may change it. NULL at the end and after an error. */
char *text_stream_line(struct text_stream *stream);

/* The next piece of any length, for parsers that do not go by lines. NULL as above. */
const char *text_stream_block(struct text_stream *stream, size_t *length);

/* The file, and the line that text_stream_line gave last. */
struct position text_stream_position(const struct text_stream *stream);

/* Binary data ends the text, and is an error only for a reader that comes that far: a save may have
 * some after its position. This says whether any lies in what has been read or peeked at. */
bool text_stream_meets_binary(const struct text_stream *stream);

/* Makes that an error now, and so for bytes that do not fit the encoding. */
void text_stream_report_undecoded(struct text_stream *stream);

bool text_stream_failed(const struct text_stream *stream);
void text_stream_close(struct text_stream *stream);

/* A whole small file, which the errors' arena owns. NULL after an error. */
const char *text_read_file(struct files *files, const char *path, struct errors *errors);

#endif
