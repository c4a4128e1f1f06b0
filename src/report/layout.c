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

void layout_fill(struct buffer *out, const struct language *language, text_escaper *escape,
                 const struct message *layout)
{
    const char *rest = layout->id;
    for (size_t i = 0; i < layout->count && strchr(rest, '%'); i++) {
        const struct message_argument *value = &layout->arguments[i];
        buffer_add_part(out, rest, strcspn(rest, "%"));
        rest = strpbrk(strchr(rest, '%'), "sdu") + 1;
        if (value->message || value->text)
            layout_add_value(out, language, escape, value->text ? MSG_TEXT(value->text) : value->message);
        else
            buffer_format(out, "%lld", (long long)value->number);
    }
    buffer_add(out, rest);
}

void buffer_add_percent_encoded(struct buffer *out, const char *text, const char *plain)
{
    for (; text && *text; text++) {
        bool is_plain = text_is_letter(*text) || text_is_digit(*text) || strchr(plain, *text);
        buffer_format(out, is_plain ? "%c" : "%%%02X", (unsigned char)*text);
    }
}
