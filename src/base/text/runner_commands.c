#include "base/text/runner_commands.h"

#include "base/text/text.h"
#include "base/text/utf8.h"

/* A runner trims every blank of Unicode from the start of a line. */
static bool is_line_start(const char *text, size_t place)
{
    while (place > 0 && text[place - 1] != '\n' && text[place - 1] != '\r') {
        do
            place--;
        while (place > 0 && ((unsigned char)text[place] & 0xC0) == 0x80);
        const char *cursor = text + place;
        uint32_t character = utf8_next(&cursor);
        if (!utf8_is_blank(character) && character != 0x1680 && character != 0x205F)
            return false;
    }
    return true;
}

bool runner_command_ends_with(const struct buffer *text, uint32_t next)
{
    size_t end = text->length;
    if (next == ':')
        return end > 0 && text->bytes[end - 1] == ':' && is_line_start(text->bytes, end - 1);
    while (next == '[' && end > 0 && text_is_letter(text->bytes[end - 1]))
        end--;
    return next == '[' && end >= 2 && text->bytes[end - 1] == '#' && text->bytes[end - 2] == '#';
}

/* Each command, and each mark of direction in UTF-8, starts with one of these. */
static bool may_need_change(const char *text)
{
    return strstr(text, "::") || strstr(text, "##") || strpbrk(text, "\xE2\xD8");
}

void runner_commands_disarm(struct buffer *text, bool keeps_lines)
{
    if (!may_need_change(buffer_text(text)))
        return;
    struct buffer safe = {.failed = text->failed};
    for (const char *rest = buffer_text(text); *rest && !safe.failed;) {
        uint32_t character = utf8_next(&rest);
        bool is_command = runner_command_ends_with(&safe, character);
        if (is_command && character == '[') {
            buffer_add_char(&safe, '\\');
        } else if (is_command && !keeps_lines) {
            buffer_truncate(&safe, safe.length - 1);
            buffer_add(&safe, "\\:");
        }
        /* Controls have been replaced where they came from outside; what is left ends lines or sets colours. */
        buffer_add_code_point(&safe, utf8_is_layout_mark(character) ? UTF8_REPLACEMENT : character);
    }
    buffer_free(text);
    *text = safe;
}
