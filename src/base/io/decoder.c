#include "base/io/decoder.h"

#include "base/text/utf8.h"

#include <errno.h>
#include <libxml/encoding.h>
#include <stdio.h>
#include <string.h>

enum { DOS_END_OF_FILE = 0x1A, PIECE_CHARACTERS = 4 << 10, RUN_CHARACTERS = 16, MARK_BYTES = 4 };

/* Every character has to be looked at, and iconv gives numbers in half the time that it takes for UTF-8. */
static const char *native_numbers(void)
{
    const uint32_t one = 1;
    return *(const unsigned char *)&one ? "UCS-4LE" : "UCS-4BE";
}

bool decoder_open(struct decoder *decoder, const char *encoding)
{
    /* To iconv an empty name means the locale's, and a slash begins its options. */
    *decoder = (struct decoder){0};
    if (!*encoding || strchr(encoding, '/'))
        return false;
    decoder->converter = iconv_open(native_numbers(), encoding);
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

/* Some versions of iconv let other numbers through. */
static bool is_of_unicode(uint32_t character)
{
    return character < 0xD800 || (character > 0xDFFF && character <= 0x10FFFF);
}

static inline bool is_plain(uint32_t character)
{
    return (character - ' ' <= '~' - ' ') | (character == '\n');
}

/* Returns how many bytes stand for it in the text. */
static size_t spell(struct decoder *decoder, uint32_t character, char bytes[UTF8_LONGEST])
{
    bool is_rest_of_line_end = decoder->is_after_return && character == '\n';
    decoder->is_after_return = character == '\r';
    decoder->is_binary = character == 0;
    if (decoder->is_binary || is_rest_of_line_end || character == DOS_END_OF_FILE || character == UTF8_BYTE_ORDER_MARK)
        return 0;
    if (character == '\r' || character == '\n')
        return utf8_encode('\n', bytes);
    if (character == '\t' || character == '\f')
        return utf8_encode('\t', bytes);
    return utf8_encode(utf8_is_control(character) ? UTF8_REPLACEMENT : character, bytes);
}

/* Of a fixed length and without a branch, so that the compiler does it all at once. */
static inline bool copy_plain_run(const uint32_t *restrict characters, char *restrict bytes)
{
    uint32_t others = 0;
    for (size_t i = 0; i < RUN_CHARACTERS; i++) {
        bytes[i] = (char)characters[i];
        others |= !is_plain(characters[i]);
    }
    return others == 0;
}

/* Returns how many of the first characters stand for themselves. */
static size_t copy_plain(const uint32_t *characters, size_t count, char *bytes)
{
    size_t copied = 0;
    while (count - copied >= RUN_CHARACTERS && copy_plain_run(characters + copied, bytes + copied))
        copied += RUN_CHARACTERS;
    for (; copied < count && is_plain(characters[copied]); copied++)
        bytes[copied] = (char)characters[copied];
    return copied;
}

static void add_text(struct decoder *decoder, const uint32_t *characters, size_t count, struct buffer *out)
{
    char text[PIECE_CHARACTERS * UTF8_LONGEST];
    size_t length = 0;
    for (size_t i = 0; i < count && !decoder->is_binary; i++) {
        size_t copied = decoder->is_after_return ? 0 : copy_plain(characters + i, count - i, text + length);
        length += copied;
        i += copied;
        if (i < count && is_of_unicode(characters[i])) {
            length += spell(decoder, characters[i], text + length);
        } else if (i < count) {
            buffer_add_part(out, text, length);
            length = 0;
            add_misfit(decoder, out);
        }
    }
    buffer_add_part(out, text, length);
}

size_t decoder_run(struct decoder *decoder, char *bytes, size_t length, bool is_last, struct buffer *out)
{
    size_t left = length;
    for (bool is_done = false; !is_done && !decoder->is_binary;) {
        uint32_t piece[PIECE_CHARACTERS];
        char *end = (char *)piece;
        size_t room = sizeof piece;
        /* What does not fit, iconv converts twice. */
        size_t later = left > PIECE_CHARACTERS ? left - PIECE_CHARACTERS : 0;
        size_t offered = left - later;
        /* A call without input gives up a letter that was held back for its accents. */
        bool is_ending = is_last && left == 0;
        int fault =
            iconv(decoder->converter, is_ending ? NULL : &bytes, &offered, &end, &room) == (size_t)-1 ? errno : 0;
        left = later + offered;
        add_text(decoder, piece, (sizeof piece - room) / sizeof *piece, out);
        bool wants_more = fault == 0 || fault == EINVAL;
        if (wants_more && later > 0 && offered < PIECE_CHARACTERS)
            continue;
        is_done = is_ending || (!is_last && wants_more && later == 0);
        if (!is_done && fault != 0 && fault != E2BIG && !decoder->is_binary) {
            add_misfit(decoder, out);
            bytes++;
            left--;
        }
    }
    return length - left;
}
