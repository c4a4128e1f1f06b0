#include "read/tiller/script.h"

void script_end_line(struct script *script, struct position at)
{
    struct arena *arena = script->errors->arena;
    const char *text = buffer_finish(&script->line, arena);
    struct script_line *lines = arena_grow(arena, script->lines, script->count, sizeof *lines);
    if (text && lines) {
        lines[script->count++] = (struct script_line){text, at};
        script->lines = lines;
    }
}
