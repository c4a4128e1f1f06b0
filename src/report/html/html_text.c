#include "report/html/html_text.h"

#include "base/hash.h"
#include "base/io/shipped.h"
#include "base/text/runner_commands.h"
#include "base/text/utf8.h"

#include <string.h>

static uint32_t next_printable(const char **text)
{
    uint32_t character = utf8_next(text);
    if (character == '\t' || character == '\n')
        return ' ';
    return utf8_is_unprintable(character) ? UTF8_REPLACEMENT : character;
}

void html_add_shortened(struct buffer *out, const char *text, size_t most)
{
    enum { ELLIPSIS = 0x2026 };
    for (size_t count = 1; text && *text && count <= most; count++) {
        uint32_t character = next_printable(&text);
        if (count == most && *text)
            buffer_add_code_point(out, ELLIPSIS);
        else if ((character < 0x80 && strchr("<>&\"'", (int)character)) || runner_command_ends_with(out, character))
            buffer_format(out, "&#%d;", (int)character);
        else
            buffer_add_code_point(out, character);
    }
}

void html_add_text(struct buffer *out, const char *text)
{
    html_add_shortened(out, text, SIZE_MAX);
}

void html_add_json_text(struct buffer *out, const char *text)
{
    if (!text) {
        buffer_add(out, "null");
        return;
    }
    buffer_add_char(out, '"');
    while (*text) {
        uint32_t character = next_printable(&text);
        if ((character < 0x80 && strchr("<>&\"\\", (int)character)) || runner_command_ends_with(out, character))
            buffer_format(out, "\\u%04x", (unsigned)character);
        else
            buffer_add_code_point(out, character);
    }
    buffer_add_char(out, '"');
}

uint64_t html_hash(const char *text)
{
    return hash_bytes(HASH_OF_NOTHING, text, strlen(text));
}

void html_add_asset(struct buffer *out, const char *name)
{
    const struct shipped_file *file = shipped_find("data/report", name);
    if (file)
        buffer_add(out, (const char *)file->bytes);
    else
        out->failed = true;
}
