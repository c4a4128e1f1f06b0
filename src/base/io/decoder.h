/* Turns bytes of a known encoding into UTF-8 with "\n" line ends. Nothing is guessed. */
#ifndef HEXLINT_BASE_IO_DECODER_H
#define HEXLINT_BASE_IO_DECODER_H

#include "base/text/buffer.h"

#include <iconv.h>

enum { ENCODING_NAME_BYTES = 40 };

struct decoder {
    iconv_t converter;
    bool is_open;
    bool is_after_return;
    bool is_binary; /* a NUL was met, and decoding stopped before it */
    bool has_misfit;
    size_t misfit; /* where in the output the first bytes that do not fit stand, as U+FFFD */
};

/* False if iconv does not know the encoding. Close the decoder either way. */
bool decoder_open(struct decoder *decoder, const char *encoding);
void decoder_close(struct decoder *decoder);

bool decoder_knows(const char *encoding);

/* The encoding that the start of a file declares, by a byte order mark or as XML does. False if it declares none. */
bool decoder_find_declared(const struct buffer *start, char encoding[ENCODING_NAME_BYTES]);

/* Decodes what it can and returns the number of bytes used; the caller offers the rest again with the
 * bytes that follow. Control characters other than tab and line end become U+FFFD. */
size_t decoder_run(struct decoder *decoder, char *bytes, size_t length, bool is_last, struct buffer *out);

#endif
