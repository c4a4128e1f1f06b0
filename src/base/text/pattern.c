#include "base/text/pattern.h"

#include <string.h>

static struct pattern_span take_text(const char **cursor, const char *ends)
{
    struct pattern_span span = {*cursor, strcspn(*cursor, ends)};
    *cursor += span.length;
    return span;
}

static bool take(const char **cursor, char sign)
{
    bool is_there = **cursor == sign;
    *cursor += is_there;
    return is_there;
}

/* gap = "{" NAME [ "|" WORDS "|" WORDS ] "}" */
static bool read_gap(const char **cursor, struct pattern_part *part)
{
    static const char ends[] = "{}[]|";
    part->text = take_text(cursor, ends);
    if (take(cursor, '|')) {
        part->one = take_text(cursor, ends);
        if (!take(cursor, '|'))
            return false;
        part->several = take_text(cursor, ends);
    }
    return take(cursor, '}');
}

bool pattern_next(const char **cursor, struct pattern_part *part)
{
    if (!**cursor)
        return false;
    *part = (struct pattern_part){PATTERN_TEXT};
    if (take(cursor, '['))
        part->kind = PATTERN_OPEN;
    else if (take(cursor, ']'))
        part->kind = PATTERN_CLOSE;
    else if (take(cursor, '{'))
        part->kind = read_gap(cursor, part) ? PATTERN_GAP : PATTERN_MALFORMED;
    else if (take(cursor, '}'))
        part->kind = PATTERN_MALFORMED;
    else
        part->text = take_text(cursor, "{}[]");
    return true;
}

bool pattern_span_is(struct pattern_span span, const char *text)
{
    return strncmp(span.start, text, span.length) == 0 && !text[span.length];
}

/* A gap is two arguments: its name, and its value. */
void pattern_fill(struct message_list *gaps, struct arena *arena, const char *name, const struct message *value,
                  bool is_one)
{
    struct message_argument pair[] = {message_argument_of_text(name), {message_keep(arena, value), NULL, is_one}};
    if (pair[1].message && ARENA_APPEND(arena, gaps->items, gaps->count, pair[0]))
        ARENA_APPEND(arena, gaps->items, gaps->count, pair[1]);
}

const struct message_argument *pattern_find(const struct message *message, struct pattern_span name)
{
    for (size_t i = 0; i + 1 < message->count; i += 2) {
        if (pattern_span_is(name, message->arguments[i].text))
            return &message->arguments[i + 1];
    }
    return NULL;
}
