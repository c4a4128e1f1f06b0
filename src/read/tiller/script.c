#include "read/tiller/script.h"

void script_end_line(struct script *script, struct position at)
{
    struct arena *arena = script->errors->arena;
    const char *text = arena_text_part(arena, buffer_text(&script->line), script->line.length);
    arena->failed = arena->failed || script->line.failed;
    buffer_truncate(&script->line, 0);
    struct script_line *lines = arena_grow(arena, script->lines, script->count, sizeof *lines);
    if (text && lines) {
        lines[script->count++] = (struct script_line){text, at};
        script->lines = lines;
    }
}
