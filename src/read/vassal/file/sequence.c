#include "read/vassal/file/sequence.h"

#include <string.h>

static char *unquote(char *start, char *end)
{
    bool is_quoted = end - start >= 2 && *start == '\'' && end[-1] == '\'';
    end[-is_quoted] = '\0';
    return start + is_quoted;
}

static size_t backslashes_before(const char *start, const char *place)
{
    const char *first = place;
    while (first > start && first[-1] == '\\')
        first--;
    return (size_t)(place - first);
}

/* A delimiter with at most `depth` backslashes ends the field; one with more is data, and loses depth + 1. */
static char *cut(char **cursor, char delimiter, size_t depth)
{
    char *start = *cursor;
    char *kept = start;
    for (char *next = start; next;) {
        char *found = strchr(next, delimiter);
        size_t escapes = found ? backslashes_before(next, found) : 0;
        bool is_data = escapes > depth;
        size_t length = found ? (size_t)(found - next) - (is_data ? depth + 1 : escapes) : strlen(next);
        if (kept != next)
            memmove(kept, next, length);
        kept += length;
        *cursor = next = found ? found + 1 : NULL;
        if (!is_data)
            return unquote(start, kept);
        *kept++ = delimiter;
    }
    return NULL;
}

char *sequence_cut(char **cursor, char delimiter)
{
    return cut(cursor, delimiter, 0);
}

size_t sequence_split(char *text, char delimiter, char **fields, size_t most)
{
    size_t count = 0;
    while (count < most && text)
        fields[count++] = sequence_cut(&text, delimiter);
    for (size_t i = count; count > 0 && i < most; i++)
        fields[i] = strchr(fields[count - 1], '\0');
    return count;
}

struct chain chain_of(char *text)
{
    size_t bare_tabs = 0;
    for (const char *tab = strchr(text, '\t'); tab && bare_tabs < 2; tab = strchr(tab + 1, '\t'))
        bare_tabs += tab == text || tab[-1] != '\\';
    return (struct chain){text, strchr(text, '\0'), 0, bare_tabs > 1};
}

char *chain_cut(struct chain *chain)
{
    if (chain->depth > 0 && chain->rest && unquote(chain->rest, chain->end) != chain->rest) {
        chain->rest++;
        chain->end--;
    }
    char *link = cut(&chain->rest, '\t', chain->depth);
    chain->depth += !chain->is_flat;
    return link;
}
