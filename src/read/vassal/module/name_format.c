#include "read/vassal/module/grid.h"

#include "base/text/buffer.h"
#include "base/text/text.h"

#include <string.h>

static const char *find_named(struct properties values, const char *name, size_t length, struct arena *arena)
{
    const char *whole = arena_text_part(arena, name, length);
    return whole ? properties_find(values, whole) : NULL;
}

static const char *fill_dollars(const char *format, struct properties values, struct arena *arena)
{
    struct buffer text = {0};
    for (const char *end; *format; format = end + 1) {
        size_t length = strcspn(format, "$");
        end = format[length] ? strchr(format + length + 1, '$') : NULL;
        buffer_add_part(&text, format, end ? length : strlen(format));
        if (!end)
            break;
        const char *value = find_named(values, format + length + 1, (size_t)(end - format) - length - 1, arena);
        buffer_add(&text, value ? value : "");
    }
    return buffer_finish(&text, arena);
}

/* Cuts off a text in quotes or a name, and gives its value. NULL if neither stands there. */
static const char *cut_term(const char **cursor, struct properties values, struct arena *arena)
{
    const char *start = *cursor + strspn(*cursor, " ");
    bool is_quoted = *start == '"';
    size_t length = is_quoted ? strcspn(++start, "\"") : strcspn(start, " +}");
    if (is_quoted && !start[length])
        return NULL;
    *cursor = start + length + is_quoted;
    *cursor += strspn(*cursor, " ");
    return is_quoted ? arena_text_part(arena, start, length) : find_named(values, start, length, arena);
}

/* script = term { "+" term } "}" */
static const char *join_terms(const char *script, struct properties values, struct arena *arena)
{
    struct buffer text = {0};
    const char *term = NULL;
    while ((term = cut_term(&script, values, arena))) {
        buffer_add(&text, term);
        if (*script != '+')
            break;
        script++;
    }
    const char *joined = buffer_finish(&text, arena);
    return term && strcmp(script, "}") == 0 ? joined : NULL;
}

const char *format_fill(const char *format, struct properties values, struct arena *arena)
{
    const char *filled = fill_dollars(format, values, arena);
    if (!filled || *format != '{' || !text_ends_with(format, "}"))
        return filled;
    const char *joined = join_terms(filled + 1, values, arena);
    return joined || values.count == 0 ? joined : values.items[0].value;
}
