/* Turns text as people save it into UTF-8 with "\n" line ends. */
#ifndef HEXLINT_BASE_IO_DECODER_H
#define HEXLINT_BASE_IO_DECODER_H

#include "base/text/buffer.h"

enum encoding {
    ENCODING_UNDECIDED,
    ENCODING_BYTES, /* each line is UTF-8 if it can be, else Windows-1252 */
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
};

/* Starts zeroed. */
struct decoder {
    enum encoding encoding;
    bool is_after_return;
    bool is_binary; /* a NUL was met, and decoding stopped before it */
};

/* Decodes what it can and returns the number of bytes used; the caller offers the rest again with the
 * bytes that follow. Control characters other than tab and line end become U+FFFD. */
size_t decoder_run(struct decoder *decoder, const char *bytes, size_t length, bool is_last, struct buffer *out);

#endif
