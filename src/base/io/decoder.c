#include "base/io/decoder.h"

#include "base/text/utf8.h"

#include <string.h>

enum { DOS_END_OF_FILE = 0x1A, STRIDE = 32 };

static void emit(struct decoder *decoder, uint32_t code_point, struct buffer *out)
{
    bool is_rest_of_line_end = decoder->is_after_return && code_point == '\n';
    decoder->is_after_return = code_point == '\r';
    decoder->is_binary = decoder->is_binary || code_point == 0;
    if (decoder->is_binary || is_rest_of_line_end || code_point == DOS_END_OF_FILE ||
        code_point == UTF8_BYTE_ORDER_MARK)
        return;
    if (code_point == '\r' || code_point == '\n')
        buffer_add_char(out, '\n');
    else if (code_point == '\t' || code_point == '\f')
        buffer_add_char(out, '\t');
    else
        buffer_add_code_point(out, utf8_is_control(code_point) ? UTF8_REPLACEMENT : code_point);
}

static uint32_t from_windows_1252(unsigned char byte)
{
    static const uint16_t beyond_latin_1[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
    };
    return byte >= 0x80 && byte < 0xA0 ? beyond_latin_1[byte - 0x80] : byte;
}

static bool is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

static bool is_utf8(const char *bytes, size_t length)
{
    uint32_t code_point = 0;
    for (size_t i = 0, step = 0; i < length; i += step) {
        step = utf8_decode(bytes + i, length - i, &code_point);
        if (step == 0)
            return false;
    }
    return true;
}

static void decode_line(struct decoder *decoder, const char *bytes, size_t length, struct buffer *out)
{
    size_t plain = 0;
    while (plain < length && bytes[plain] >= ' ' && bytes[plain] <= '~')
        plain++;
    if (plain > 0) {
        buffer_add_part(out, bytes, plain);
        decoder->is_after_return = false;
    }
    bool is_unicode = is_utf8(bytes + plain, length - plain);
    for (size_t i = plain; i < length;) {
        uint32_t code_point = from_windows_1252((unsigned char)bytes[i]);
        i += is_unicode ? utf8_decode(bytes + i, length - i, &code_point) : 1;
        emit(decoder, code_point, out);
    }
}

/* How much of an unfinished text can be decoded now: whole lines, or else whole characters. */
static size_t ready_length(const char *bytes, size_t length)
{
    for (size_t end = length; end > 0; end--) {
        if (is_line_end(bytes[end - 1]))
            return end;
    }
    for (size_t back = 1; back <= UTF8_LONGEST && back < length; back++) {
        if (((unsigned char)bytes[length - back] & 0xC0) != 0x80)
            return length - back;
    }
    return length;
}

static bool is_plain(char byte)
{
    return ((unsigned char)(byte - ' ') <= '~' - ' ') | (byte == '\n');
}

/* Without a branch and of a fixed length, so that the compiler tests all bytes at once. */
static bool is_plain_stride(const char *bytes)
{
    unsigned char others = 0;
    for (size_t i = 0; i < STRIDE; i++)
        others |= !is_plain(bytes[i]);
    return !others;
}

/* How many bytes make whole lines that need no decoding. */
static size_t plain_lines_length(const char *bytes, size_t length)
{
    size_t end = 0;
    while (length - end >= STRIDE && is_plain_stride(bytes + end))
        end += STRIDE;
    while (end < length && is_plain(bytes[end]))
        end++;
    while (end > 0 && bytes[end - 1] != '\n')
        end--;
    return end;
}

static size_t decode_bytes(struct decoder *decoder, const char *bytes, size_t length, struct buffer *out)
{
    for (size_t start = 0, end = 0; start < length && !decoder->is_binary; start = end) {
        end += decoder->is_after_return ? 0 : plain_lines_length(bytes + start, length - start);
        if (end > start) {
            buffer_add_part(out, bytes + start, end - start);
            continue;
        }
        while (end < length && !is_line_end(bytes[end++]))
            continue;
        decode_line(decoder, bytes + start, end - start, out);
    }
    return length;
}

static uint32_t code_unit(const struct decoder *decoder, const char *bytes)
{
    uint32_t first = (unsigned char)bytes[0];
    uint32_t second = (unsigned char)bytes[1];
    return decoder->encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static size_t decode_utf16(struct decoder *decoder, const char *bytes, size_t length, bool is_last, struct buffer *out)
{
    size_t used = 0;
    while (length - used >= (is_last ? 2U : 4U)) {
        uint32_t code_point = code_unit(decoder, bytes + used);
        used += 2;
        uint32_t next = length - used >= 2 ? code_unit(decoder, bytes + used) : 0;
        if ((code_point & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            code_point = 0x10000 + ((code_point & 0x3FF) << 10 | (next & 0x3FF));
            used += 2;
        } else if ((code_point & 0xF800) == 0xD800) {
            code_point = UTF8_REPLACEMENT;
        }
        emit(decoder, code_point, out);
    }
    if (is_last && used < length)
        emit(decoder, UTF8_REPLACEMENT, out);
    return is_last ? length : used;
}

static enum encoding detect(const char *bytes, size_t length)
{
    if (length < 2)
        return ENCODING_BYTES;
    /* Without a byte order mark, UTF-16 shows in the zero half of its first two letters. */
    if (memcmp(bytes, "\xFF\xFE", 2) == 0 || (length >= 4 && bytes[0] && !bytes[1] && bytes[2] && !bytes[3]))
        return ENCODING_UTF16_LITTLE;
    if (memcmp(bytes, "\xFE\xFF", 2) == 0 || (length >= 4 && !bytes[0] && bytes[1] && !bytes[2] && bytes[3]))
        return ENCODING_UTF16_BIG;
    return ENCODING_BYTES;
}

size_t decoder_run(struct decoder *decoder, const char *bytes, size_t length, bool is_last, struct buffer *out)
{
    size_t mark = 0;
    if (decoder->encoding == ENCODING_UNDECIDED) {
        decoder->encoding = detect(bytes, length);
        if (length >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0)
            mark = 3;
    }
    if (decoder->encoding != ENCODING_BYTES)
        return decode_utf16(decoder, bytes, length, is_last, out);
    bytes += mark;
    length -= mark;
    return mark + decode_bytes(decoder, bytes, is_last ? length : ready_length(bytes, length), out);
}
