#include "read/dialect/parts.h"

#include "base/text/buffer.h"
#include "base/text/text.h"
#include "base/text/utf8.h"
#include "base/xml/html_entity.h"

#include <string.h>

enum { LONGEST_NAME = 12, LONGEST_TAG = 1000 };

static bool copy_name(char name[LONGEST_NAME], const char *text, size_t length)
{
    if (length == 0 || length >= LONGEST_NAME)
        return false;
    memcpy(name, text, length);
    name[length] = '\0';
    return true;
}

/* Only known tags count, for a chat writes a player's name in the same brackets. */
static size_t tag_length(const char *text)
{
    static const char *const tags[] = {"a",    "b",      "big",  "body", "br",  "center", "div",
                                       "em",   "font",   "html", "i",    "img", "p",      "small",
                                       "span", "strong", "sub",  "sup",  "tt",  "u",      NULL};
    char name[LONGEST_NAME];
    if (*text != '<')
        return 0;
    const char *start = text + 1 + (text[1] == '/');
    if (!copy_name(name, start, strcspn(start, " /<>")) || text_index(tags, name) < 0)
        return 0;
    size_t length = 1 + strcspn(text + 1, "<>");
    return text[length] == '>' && length < LONGEST_TAG ? length + 1 : 0;
}

const char *plain_line(struct arena *arena, const char *line, bool has_html)
{
    struct buffer plain = {0};
    bool wants_blank = false;
    while (*line) {
        size_t skipped = has_html ? tag_length(line) : 0;
        line += skipped;
        if (skipped > 0)
            continue;
        uint32_t entity = has_html ? html_entity_scan(&line) : 0;
        uint32_t character = entity ? entity : utf8_next(&line);
        bool is_blank = utf8_is_blank(character) || utf8_is_control(character) || character == '\n' ||
                        character == '\r' || character == UTF8_BYTE_ORDER_MARK;
        if (!is_blank) {
            buffer_add(&plain, wants_blank ? " " : "");
            buffer_add_code_point(&plain, character);
        }
        wants_blank = is_blank && plain.length > 0;
    }
    const char *text = buffer_finish(&plain, arena);
    return text ? utf8_composed(arena, text) : NULL;
}
