#include "base/text/errors.h"

#include "base/limits.h"

#include <string.h>

const char errors_no_memory[] = N_("out of memory");

static const struct message no_memory = {errors_no_memory};
static const struct message too_many = {N_("too many errors; the rest was not read")};
static const struct message withheld = {
    N_("--side shows no more of this, and nothing of the game after it, for that could tell of unseen units. If the "
       "slip is not your own, have the sender or an umpire check the files")};
static const char program_name[] = "hexlint";
static const struct error out_of_memory = {.at.file = program_name, .message = &no_memory};

struct position request_position(void)
{
    return (struct position){.file = program_name};
}

static bool is_repeated(const struct errors *errors, struct position at, const struct message *message)
{
    for (size_t i = 0; i < errors->count; i++) {
        const struct error *error = &errors->items[i];
        if (error->at.line == at.line && error->at.column == at.column && strcmp(error->at.file, at.file) == 0 &&
            message_same(error->message, message))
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
        error.message = error.cause = &too_many;
    if (is_repeated(errors, error.at, error.message))
        return false;
    error.at.file = arena_text(errors->arena, error.at.file);
    errors->was_last_taken =
        error.at.file && ARENA_APPEND(errors->arena, errors->items, errors->count, error) && !errors_are_full(errors);
    return false;
}

/* The arena that owns the texts of a further error, or NULL if that would be dropped. */
static struct arena *arena_for_next(struct errors *errors)
{
    errors->was_last_taken = false;
    errors = errors->withheld_to ? errors->withheld_to : errors;
    return errors_are_full(errors) ? NULL : errors->arena;
}

bool errors_add(struct errors *errors, struct position at, const struct message *message)
{
    struct arena *arena = arena_for_next(errors);
    return arena && add(errors, (struct error){at, message_keep(arena, message),
                                               .cause = message_keep_without_arguments(arena, message)});
}

bool errors_add_with_cause(struct errors *errors, struct position at, const struct message *cause,
                           const struct message *message)
{
    struct arena *arena = arena_for_next(errors);
    message = arena ? message_keep(arena, message) : NULL;
    return message && add(errors, (struct error){at, message, .cause = cause ? message_keep(arena, cause) : message});
}

static const struct message *keep_unknown(struct arena *arena, const struct message *what, const char *typed,
                                          const struct message *expected)
{
    return message_keep(arena, expected ? MSG("unknown %s \"%.80s\"; expected %s", what, typed, expected)
                                        : MSG("unknown %s \"%.80s\"", what, typed));
}

/* `expected` is a list of the known words, or NULL. */
static bool add_unknown(struct errors *errors, struct position at, const struct message *what, struct suggestion word,
                        const struct message *expected)
{
    struct arena *arena = arena_for_next(errors);
    if (!arena)
        return false;
    /* A suggestion is also made for a word that is far off, and may be a name. */
    enum { LETTERS_TO_A_SLIP = 4 };
    struct error error = {at, .is_misspelling = word.best && word.distance * LETTERS_TO_A_SLIP <= strlen(word.best)};
    error.message =
        word.best ? message_keep(arena, MSG("unknown %s \"%.80s\"; did you mean \"%s\"?", what, word.typed, word.best))
                  : keep_unknown(arena, what, word.typed, expected);
    /* A choice that stands in no line was made in the call. */
    error.cause = expected && at.line == 0 ? error.message : keep_unknown(arena, what, "...", expected);
    return add(errors, error);
}

bool errors_add_unknown(struct errors *errors, struct position at, const struct message *what, struct suggestion word)
{
    return add_unknown(errors, at, what, word, NULL);
}

bool errors_add_not_among(struct errors *errors, struct position at, const struct message *what, const char *word,
                          const char *const *choices)
{
    struct arena scratch = {0};
    struct message_list list = message_list_of_texts(&scratch, choices);
    add_unknown(errors, at, what, suggestion_among(word, choices), list.count > 0 ? MSG_ONE_OF(list) : NULL);
    arena_free_scratch(&scratch, errors->arena);
    return false;
}

bool errors_out_of_memory(struct errors *errors)
{
    errors->arena->failed = true;
    return false;
}

bool errors_hint(struct errors *errors, const struct message *message)
{
    if (message && errors->was_last_taken && !errors_are_full(errors))
        errors->items[errors->count - 1].hint = message_keep(errors->arena, message);
    return false;
}

bool errors_lack(struct errors *errors, enum lack_kind kind, const char *name)
{
    if (errors->was_last_taken && !errors_are_full(errors))
        errors->items[errors->count - 1].lack = (struct lack){kind, name ? arena_text(errors->arena, name) : NULL};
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
        if (error.at.line > 0 || !message_same(error.message, error.cause))
            error.hint = &withheld;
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
        errors_add_with_cause(errors, error->at, error->cause, error->message);
        errors_hint(errors, error->hint);
        errors_lack(errors, error->lack.kind, error->lack.name);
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
