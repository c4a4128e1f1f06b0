#include "base/text/notices.h"

void notices_add(struct notices *notices, struct position at, const char *format, ...)
{
    struct arena *arena = notices->arena;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(arena, format, arguments);
    va_end(arguments);
    char *key = message ? arena_format(arena, "%s:%d:%s", at.file, at.line, message) : NULL;
    if (!key || table_find(&notices->seen, key) || !table_put(&notices->seen, arena, key, key))
        return;
    at.file = arena_text(arena, at.file);
    struct notice *items = arena_grow(arena, notices->items, notices->count, sizeof *items);
    if (items && at.file) {
        items[notices->count++] = (struct notice){at, message};
        notices->items = items;
    }
}
