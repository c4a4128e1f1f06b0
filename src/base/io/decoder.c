#include "base/io/decoder.h"

#include "base/text/utf8.h"

#include <errno.h>
#include <libxml/encoding.h>
#include <stdio.h>
#include <string.h>

enum { DOS_END_OF_FILE = 0x1A, PIECE_BYTES = 16 << 10, MARK_BYTES = 4 };

bool decoder_open(struct decoder *decoder, const char *encoding)
{
    /* To iconv an empty name means the locale's, and a slash begins its options. */
    *decoder = (struct decoder){0};
    if (!*encoding || strchr(encoding, '/'))
        return false;
    decoder->converter = iconv_open("UTF-8", encoding);
    decoder->is_open = (intptr_t)decoder->converter != -1;
    return decoder->is_open;
}

void decoder_close(struct decoder *decoder)
{
    if (decoder->is_open)
        iconv_close(decoder->converter);
    decoder->is_open = false;
}

bool decoder_knows(const char *encoding)
{
    struct decoder decoder;
    bool is_known = decoder_open(&decoder, encoding);
    decoder_close(&decoder);
    return is_known;
}

bool decoder_find_declared(const struct buffer *start, char encoding[ENCODING_NAME_BYTES])
{
    const char *bytes = buffer_text(start);
    xmlCharEncoding marked = start->length < MARK_BYTES
                                 ? XML_CHAR_ENCODING_NONE
                                 : xmlDetectCharEncoding((const unsigned char *)bytes, MARK_BYTES);
    const char *name = marked == XML_CHAR_ENCODING_UTF16LE   ? "UTF-16LE"
                       : marked == XML_CHAR_ENCODING_UTF16BE ? "UTF-16BE"
                       : marked == XML_CHAR_ENCODING_UTF8    ? "UTF-8"
                                                             : NULL;
    if (!name)
        return false;
    const char *attribute = *bytes == '<' ? strstr(bytes, "encoding") : NULL;
    if (attribute && (size_t)(attribute - bytes) < strcspn(bytes, ">")) {
        name = attribute + strlen("encoding");
        name += strspn(name, " \t\r\n=\"'");
    }
    return snprintf(encoding, ENCODING_NAME_BYTES, "%.*s", (int)strcspn(name, "\"'?> \r\n"), name) >= 0;
}

static void add_misfit(struct decoder *decoder, struct buffer *out)
{
    if (!decoder->has_misfit)
        decoder->misfit = out->length;
    decoder->has_misfit = true;
    buffer_add_code_point(out, UTF8_REPLACEMENT);
}

static void add_character(struct decoder *decoder, uint32_t character, struct buffer *out)
{
    bool is_rest_of_line_end = decoder->is_after_return && character == '\n';
    decoder->is_after_return = character == '\r';
    decoder->is_binary = character == 0;
    if (decoder->is_binary || is_rest_of_line_end || character == DOS_END_OF_FILE || character == UTF8_BYTE_ORDER_MARK)
        return;
    if (character == '\r' || character == '\n')
        buffer_add_char(out, '\n');
    else if (character == '\t' || character == '\f')
        buffer_add_char(out, '\t');
    else
        buffer_add_code_point(out, utf8_is_control(character) ? UTF8_REPLACEMENT : character);
}

static void add_text(struct decoder *decoder, const char *text, const char *end, struct buffer *out)
{
    while (text < end && !decoder->is_binary) {
        const char *start = text;
        while (!decoder->is_after_return && text < end && ((*text >= ' ' && *text <= '~') || *text == '\n'))
            text++;
        buffer_add_part(out, start, (size_t)(text - start));
        uint32_t character = 0;
        size_t length = utf8_decode(text, (size_t)(end - text), &character);
        if (length > 0)
            add_character(decoder, character, out);
        else if (text < end)
            add_misfit(decoder, out); /* some versions of iconv let numbers beyond Unicode through */
        text += length > 0 ? length : text < end;
    }
}

size_t decoder_run(struct decoder *decoder, char *bytes, size_t length, bool is_last, struct buffer *out)
{
    size_t left = length;
    for (bool is_done = false; !is_done && !decoder->is_binary;) {
        char piece[PIECE_BYTES];
        char *end = piece;
        size_t room = sizeof piece;
        /* A call without input gives up a letter that was held back for its accents. */
        bool is_ending = is_last && left == 0;
        int fault = iconv(decoder->converter, is_ending ? NULL : &bytes, &left, &end, &room) == (size_t)-1 ? errno : 0;
        add_text(decoder, piece, end, out);
        is_done = is_ending || (!is_last && (fault == 0 || fault == EINVAL));
        if (!is_done && fault != 0 && fault != E2BIG && !decoder->is_binary) {
            add_misfit(decoder, out);
            bytes++;
            left--;
        }
    }
    return length - left;
}
