#include "base/os/platform_system.h"

#include "base/limits.h"

#include <string.h>

void folder_names_add(struct folder_names *names, const char *name)
{
    if (!name)
        names->names = NULL;
    if (!names->names || strcmp(name, ".") == 0 || strcmp(name, "..") == 0)
        return;
    names->names[names->count++] = name;
    names->names = arena_grow(names->arena, names->names, names->count, sizeof *names->names);
}

bool system_print_bytes(FILE *stream, const char *text, size_t length)
{
    return fwrite(text, 1, length, stream) == length && fflush(stream) == 0;
}

bool system_read_bytes(struct buffer *line)
{
    for (int byte; (byte = getchar()) != '\n';) {
        if (byte == EOF || line->failed || line->length > LIMIT_LINE_BYTES)
            return false;
        if (byte != '\r')
            buffer_add_char(line, (char)byte);
    }
    return true;
}
