#include "base/text/sentence.h"

#include "base/text/pattern.h"
#include "base/text/text.h"

#include <inttypes.h>

/* Such as %s, %2$s, %.80s, %02d or %zu. */
struct conversion {
    size_t place; /* from 1; 0 for the next */
    bool has_zeros;
    int width;
    int precision; /* 0 for none */
    char letter;
};

static int read_number(const char **cursor)
{
    enum { LARGEST = 1000 };
    int number = 0;
    for (; text_is_digit(**cursor) && number < LARGEST; ++*cursor)
        number = number * 10 + (**cursor - '0');
    return number;
}

static struct conversion read_conversion(const char **cursor)
{
    struct conversion conversion = {0};
    if ((*cursor)[strspn(*cursor, "0123456789")] == '$') {
        conversion.place = (size_t)read_number(cursor);
        ++*cursor;
    }
    conversion.has_zeros = **cursor == '0';
    conversion.width = read_number(cursor);
    *cursor += **cursor == '.';
    conversion.precision = read_number(cursor);
    *cursor += strspn(*cursor, "lz");
    conversion.letter = **cursor;
    *cursor += **cursor != '\0';
    return conversion;
}

static void add_argument(struct buffer *out, const struct language *language, const struct message_argument *argument,
                         struct conversion conversion)
{
    if (argument->message) {
        sentence_add(out, language, argument->message);
    } else if (argument->text) {
        size_t length = message_text_length(argument);
        if (conversion.precision > 0 && length > (size_t)conversion.precision) {
            /* The cut falls between characters. */
            for (length = (size_t)conversion.precision; length > 0 && (argument->text[length] & 0xC0) == 0x80;)
                length--;
        }
        buffer_add_part(out, argument->text, length);
    } else if (conversion.letter == 'c') {
        buffer_add_char(out, (char)argument->number);
    } else if (conversion.letter == 'X') {
        buffer_format(out, "%0*" PRIX64, conversion.width, (uint64_t)argument->number);
    } else {
        buffer_format(out, conversion.has_zeros ? "%0*" PRId64 : "%*" PRId64, conversion.width, argument->number);
    }
}

/* Without its arguments, a message is about several. */
static uint64_t count_of(const struct message *message)
{
    for (size_t i = 0; i < message->count; i++) {
        if (!message->arguments[i].text && !message->arguments[i].message)
            return (uint64_t)message->arguments[i].number;
    }
    return 2;
}

void sentence_fill(struct buffer *out, const struct language *language, const char *format,
                   const struct message *message, const struct value_writer *writer)
{
    size_t next = 0;
    for (const char *percent; message->arguments && (percent = strchr(format, '%'));) {
        buffer_add_part(out, format, (size_t)(percent - format));
        format = percent + 1;
        struct conversion conversion = read_conversion(&format);
        if (conversion.letter == '%') {
            buffer_add_char(out, '%');
            continue;
        }
        size_t index = conversion.place > 0 ? conversion.place - 1 : next++;
        const struct message_argument *value = index < message->count ? &message->arguments[index] : NULL;
        if (!value)
            buffer_add(out, "...");
        else if (writer && (value->message || value->text))
            writer->add(writer, out, language, value->text ? MSG_TEXT(value->text) : value->message);
        else
            add_argument(out, language, value, conversion);
    }
    buffer_add(out, format ? format : "");
}

static void add_pattern(struct buffer *out, const struct language *language, const struct message *message)
{
    size_t start = out->length; /* of what stands in square brackets */
    bool lacks_value = false;
    struct pattern_part part;
    for (const char *cursor = language_text(language, message->id); pattern_next(&cursor, &part);) {
        const struct message_argument *value = part.kind == PATTERN_GAP ? pattern_find(message, part.text) : NULL;
        start = part.kind == PATTERN_OPEN ? out->length : start;
        lacks_value = part.kind != PATTERN_OPEN && (lacks_value || (part.kind == PATTERN_GAP && !value));
        if (part.kind == PATTERN_TEXT)
            buffer_add_part(out, part.text.start, part.text.length);
        if (part.kind == PATTERN_CLOSE && lacks_value)
            buffer_truncate(out, start);
        if (!value)
            continue;
        struct pattern_span words = value->number ? part.one : part.several;
        sentence_add(out, language, value->message);
        if (words.length > 0) {
            buffer_add_char(out, ' ');
            buffer_add_part(out, words.start, words.length);
        }
    }
}

void sentence_add(struct buffer *out, const struct language *language, const struct message *message)
{
    if (message && message->form == MESSAGE_PATTERN) {
        add_pattern(out, language, message);
        return;
    }
    if (message && message->form == MESSAGE_PHRASE) {
        sentence_fill(out, language,
                      message->plural ? language_counted(language, message->id, message->plural, count_of(message))
                                      : language_word(language, message->kind, message->id),
                      message, NULL);
        return;
    }
    for (size_t i = 0; message && i < message->count; i++) {
        if (i > 0 && i + 1 == message->count && message->form != MESSAGE_JOINED)
            sentence_add(out, language, message->form == MESSAGE_ALL_OF ? MSG(" and ") : MSG(" or "));
        else if (i > 0)
            buffer_add(out, message->id);
        add_argument(out, message->form == MESSAGE_IN_ENGLISH ? NULL : language, &message->arguments[i],
                     (struct conversion){0});
    }
    if (message && message->form == MESSAGE_WITH_STOP && out->length > 0 && out->bytes[out->length - 1] != '.')
        buffer_add_char(out, '.');
}

const char *sentence_of(struct arena *arena, const struct language *language, const struct message *message)
{
    struct buffer text = {0};
    sentence_add(&text, language, message);
    return message ? buffer_finish(&text, arena) : NULL;
}
