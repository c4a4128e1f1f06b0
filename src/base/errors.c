#include "base/errors.h"

#include "base/buffer.h"
#include "base/limits.h"

#include <string.h>

static const struct error out_of_memory = {.at.file = "hexlint", .message = "out of memory"};

static bool is_repeated(const struct errors *errors, struct position at, const char *message)
{
    for (size_t i = 0; i < errors->count; i++) {
        const struct error *error = &errors->items[i];
        if (error->at.line == at.line && error->at.column == at.column && strcmp(error->at.file, at.file) == 0 &&
            strcmp(error->message, message) == 0)
            return true;
    }
    return false;
}

bool errors_vadd(struct errors *errors, struct position at, const char *format, va_list arguments)
{
    errors->was_last_taken = false;
    if (errors_are_full(errors))
        return false;
    const char *message = errors->count == LIMIT_ERRORS ? "too many errors; the rest was not read"
                                                        : arena_vformat(errors->arena, format, arguments);
    if (!message || is_repeated(errors, at, message))
        return false;
    at.file = arena_text(errors->arena, at.file);
    struct error *items = arena_grow(errors->arena, errors->items, errors->count, sizeof *items);
    if (items && at.file) {
        items[errors->count++] = (struct error){.at = at, .message = message};
        errors->items = items;
        errors->was_last_taken = !errors_are_full(errors);
    }
    return false;
}

bool errors_add(struct errors *errors, struct position at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    errors_vadd(errors, at, format, arguments);
    va_end(arguments);
    return false;
}

bool errors_add_unknown(struct errors *errors, struct position at, const char *what, struct suggestion word)
{
    if (word.best)
        return errors_add(errors, at, "unknown %s \"%.80s\"; did you mean \"%s\"?", what, word.typed, word.best);
    return errors_add(errors, at, "unknown %s \"%.80s\"", what, word.typed);
}

bool errors_add_not_among(struct errors *errors, struct position at, const char *what, const char *word,
                          const char *const *choices)
{
    struct suggestion suggestion = suggestion_among(word, choices);
    if (suggestion.best || !choices[0])
        return errors_add_unknown(errors, at, what, suggestion);
    size_t count = 0;
    while (choices[count])
        count++;
    struct buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_add_separator(&list, i, count, "or");
        buffer_add(&list, choices[i]);
    }
    const char *expected = buffer_finish(&list, errors->arena);
    return expected && errors_add(errors, at, "unknown %s \"%.80s\"; expected %s", what, word, expected);
}

bool errors_out_of_memory(struct errors *errors)
{
    errors->arena->failed = true;
    return false;
}

bool errors_hint(struct errors *errors, const char *format, ...)
{
    if (!errors->was_last_taken || errors_are_full(errors))
        return false;
    va_list arguments;
    va_start(arguments, format);
    errors->items[errors->count - 1].hint = arena_vformat(errors->arena, format, arguments);
    va_end(arguments);
    return false;
}

void errors_show_line(struct errors *errors, size_t first, struct position at, const char *line, size_t length)
{
    enum { LONGEST_SHOWN = 400 };
    for (size_t i = first; i < errors->count && length <= LONGEST_SHOWN; i++) {
        struct error *error = &errors->items[i];
        if (!error->source_line && error->at.line == at.line && strcmp(error->at.file, at.file) == 0)
            error->source_line = arena_text_part(errors->arena, line, length);
    }
}

void errors_copy(struct errors *errors, const struct errors *from)
{
    for (size_t i = 0; i < errors_count(from); i++) {
        const struct error *error = errors_at(from, i);
        size_t first = errors->count;
        errors_add(errors, error->at, "%s", error->message);
        if (error->hint)
            errors_hint(errors, "%s", error->hint);
        if (error->source_line)
            errors_show_line(errors, first, error->at, error->source_line, strlen(error->source_line));
    }
}

size_t errors_count(const struct errors *errors)
{
    return errors->count + errors->arena->failed;
}

const struct error *errors_at(const struct errors *errors, size_t index)
{
    return index < errors->count ? &errors->items[index] : &out_of_memory;
}

bool errors_are_full(const struct errors *errors)
{
    return errors->count > LIMIT_ERRORS || errors->is_closed || errors->arena->failed;
}
