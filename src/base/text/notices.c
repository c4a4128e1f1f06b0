#include "base/text/notices.h"

#include <inttypes.h>

void notices_add(struct notices *notices, struct position at, const struct message *message)
{
    struct arena *arena = notices->arena;
    char *key = arena_format(arena, "%s:%d:%" PRIx64, at.file, at.line, message_hash(message));
    if (!key || table_find(&notices->seen, key) || !table_put(&notices->seen, arena, key, key))
        return;
    message = message_keep(arena, message);
    at.file = arena_text(arena, at.file);
    if (at.file && message)
        ARENA_APPEND(arena, notices->items, notices->count, (struct notice){at, message});
}
