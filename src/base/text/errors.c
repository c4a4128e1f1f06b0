#include "base/text/errors.h"

#include "base/limits.h"
#include "base/text/buffer.h"

#include <string.h>

const char errors_no_memory[] = "out of memory";

static const struct error out_of_memory = {.at.file = "hexlint", .message = errors_no_memory};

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

static bool add(struct errors *errors, struct error error)
{
    if (errors->withheld_to) {
        size_t first = errors->withheld_to->count;
        add(errors->withheld_to, error);
        errors_withhold(errors->withheld_to, first, false);
        return false;
    }
    errors->was_last_taken = false;
    if (errors_are_full(errors) || !error.message || !error.cause)
        return false;
    if (errors->count == LIMIT_ERRORS)
        error.message = error.cause = "too many errors; the rest was not read";
    if (is_repeated(errors, error.at, error.message))
        return false;
    error.at.file = arena_text(errors->arena, error.at.file);
    struct error *items = arena_grow(errors->arena, errors->items, errors->count, sizeof *items);
    if (items && error.at.file) {
        items[errors->count++] = error;
        errors->items = items;
        errors->was_last_taken = !errors_are_full(errors);
    }
    return false;
}

/* The arena that owns the texts of a further error, or NULL if that would be dropped. */
static struct arena *arena_for_next(struct errors *errors)
{
    errors->was_last_taken = false;
    errors = errors->withheld_to ? errors->withheld_to : errors;
    return errors_are_full(errors) ? NULL : errors->arena;
}

static const char *without_values(struct arena *arena, const char *format)
{
    struct buffer cause = {0};
    for (; *format; format++) {
        if (*format != '%' || *++format == '%') {
            buffer_add_char(&cause, *format);
            continue;
        }
        buffer_add(&cause, "...");
        format += strcspn(format, "cdisuxX");
        if (!*format)
            break;
    }
    return buffer_finish(&cause, arena);
}

bool errors_vadd(struct errors *errors, struct position at, const char *format, va_list arguments)
{
    struct arena *arena = arena_for_next(errors);
    return arena && add(errors, (struct error){at, arena_vformat(arena, format, arguments),
                                               .cause = without_values(arena, format)});
}

bool errors_add(struct errors *errors, struct position at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    errors_vadd(errors, at, format, arguments);
    va_end(arguments);
    return false;
}

bool errors_add_with_cause(struct errors *errors, struct position at, const char *cause, const char *format, ...)
{
    struct arena *arena = arena_for_next(errors);
    if (!arena)
        return false;
    va_list arguments;
    va_start(arguments, format);
    const char *message = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return add(errors, (struct error){at, message, .cause = cause ? arena_text(arena, cause) : message});
}

/* `expected` is a list of the known words, or NULL. */
static bool add_unknown(struct errors *errors, struct position at, const char *what, struct suggestion word,
                        const char *expected)
{
    struct arena *arena = arena_for_next(errors);
    if (!arena)
        return false;
    /* A suggestion is also made for a word that is far off, and may be a name. */
    enum { LETTERS_TO_A_SLIP = 4 };
    struct error error = {at, .is_misspelling = word.best && word.distance * LETTERS_TO_A_SLIP <= strlen(word.best)};
    if (word.best)
        error.message = arena_format(arena, "unknown %s \"%.80s\"; did you mean \"%s\"?", what, word.typed, word.best);
    else if (expected)
        error.message = arena_format(arena, "unknown %s \"%.80s\"; expected %s", what, word.typed, expected);
    else
        error.message = arena_format(arena, "unknown %s \"%.80s\"", what, word.typed);
    /* A choice that stands in no line was made in the call. */
    if (expected && at.line == 0)
        error.cause = error.message;
    else
        error.cause = expected ? arena_format(arena, "unknown %s \"...\"; expected %s", what, expected)
                               : arena_format(arena, "unknown %s \"...\"", what);
    return add(errors, error);
}

bool errors_add_unknown(struct errors *errors, struct position at, const char *what, struct suggestion word)
{
    return add_unknown(errors, at, what, word, NULL);
}

bool errors_add_not_among(struct errors *errors, struct position at, const char *what, const char *word,
                          const char *const *choices)
{
    size_t count = 0;
    while (choices[count])
        count++;
    struct buffer list = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_add_separator(&list, i, count, "or");
        buffer_add(&list, choices[i]);
    }
    const char *expected = buffer_finish(&list, errors->arena);
    return expected && add_unknown(errors, at, what, suggestion_among(word, choices), count > 0 ? expected : NULL);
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

void errors_withhold(struct errors *errors, size_t first, bool is_own_line)
{
    size_t end = errors->count;
    errors->count = first;
    for (size_t i = first; i < end; i++) {
        struct error error = errors->items[i];
        error.source_line = NULL;
        error.at.column = is_own_line ? error.at.column : error.at.line > 0;
        if (error.at.line > 0 || strcmp(error.message, error.cause) != 0)
            error.hint =
                "--side shows no more of this, and nothing of the game after it, for that could tell of unseen "
                "units. If the slip is not your own, have the sender or an umpire check the files";
        error.message = is_own_line && error.is_misspelling ? error.message : error.cause;
        /* Where there are no lines, repeats would count the unseen. */
        if (!is_repeated(errors, error.at, error.message))
            errors->items[errors->count++] = error;
        errors->has_withheld = true;
    }
    errors->was_last_taken = errors->was_last_taken && end == first;
}

void errors_copy(struct errors *errors, const struct errors *from)
{
    errors->arena->failed |= from->arena->failed;
    for (size_t i = 0; i < from->count; i++) {
        const struct error *error = &from->items[i];
        size_t first = errors->count;
        errors_add_with_cause(errors, error->at, error->cause, "%s", error->message);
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
    errors = errors->withheld_to ? errors->withheld_to : errors;
    return errors->count > LIMIT_ERRORS || errors->is_closed || errors->arena->failed;
}
