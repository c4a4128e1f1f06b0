#include "report/layout.h"

#include "base/text/text.h"

void layout_add_value(struct buffer *out, const struct language *language, text_escaper *escape,
                      const struct message *value)
{
    struct buffer text = {0};
    struct buffer printable = {0};
    sentence_add(&text, language, value);
    buffer_add_printable(&printable, buffer_text(&text));
    escape(out, buffer_text(&printable));
    out->failed = out->failed || text.failed || printable.failed;
    buffer_free(&text);
    buffer_free(&printable);
}

struct escaping_writer {
    struct value_writer writer;
    text_escaper *escape;
};

static void add_escaped(const struct value_writer *writer, struct buffer *out, const struct language *language,
                        const struct message *value)
{
    layout_add_value(out, language, ((const struct escaping_writer *)writer)->escape, value);
}

void layout_fill(struct buffer *out, const struct language *language, text_escaper *escape,
                 const struct message *layout)
{
    struct escaping_writer escaping = {{add_escaped}, escape};
    sentence_fill(out, language, layout->id, layout, &escaping.writer);
}

void buffer_add_percent_encoded(struct buffer *out, const char *text, const char *plain)
{
    for (; text && *text; text++) {
        bool is_plain = text_is_letter(*text) || text_is_digit(*text) || strchr(plain, *text);
        buffer_format(out, is_plain ? "%c" : "%%%02X", (unsigned char)*text);
    }
}
