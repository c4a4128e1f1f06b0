#include "base/os/platform_system.h"

#include "base/limits.h"

#include <string.h>

void folder_names_add(struct word_list *names, struct arena *arena, const char *name)
{
    if (name && strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
        word_list_add(names, arena, name);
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
