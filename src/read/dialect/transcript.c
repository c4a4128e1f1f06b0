#include "read/dialect/transcript.h"

#include "base/io/shipped.h"
#include "base/xml/xml_prologue.h"
#include "read/dialect/translation.h"
#include "read/header.h"
#include "record/log_parser.h"

#include <stdlib.h>
#include <string.h>

struct open_text {
    struct arena arena; /* owns the dialect, if a record named it */
    struct translation translation;
    const char *start; /* what is left of the dialect's <start> */
    struct position at;
    bool is_dialect_submitted;
    bool is_holding; /* what the text gave, until the <start> is through */
    enum read_result held_result;
    struct statement held;
};

struct transcript {
    struct open_text *text; /* or NULL */
    struct arena clock_arena;
    struct table clock; /* the words of the last statement that moved time on */
    struct position dialect_file_named_at;
};

static void close_text(struct transcript *transcript)
{
    if (!transcript || !transcript->text)
        return;
    translation_free(&transcript->text->translation);
    arena_free(&transcript->text->arena);
    free(transcript->text);
    transcript->text = NULL;
}

void transcript_close(struct transcript *transcript)
{
    close_text(transcript);
    if (transcript)
        arena_free(&transcript->clock_arena);
    free(transcript);
}

static bool create(struct reader *reader, struct position at, bool is_dialect_submitted)
{
    reader->transcript->text = calloc(1, sizeof *reader->transcript->text);
    if (!reader->transcript->text)
        return errors_out_of_memory(reader->context->errors);
    reader->transcript->text->at = at;
    reader->transcript->text->is_dialect_submitted = is_dialect_submitted;
    return true;
}

static bool follow_clock(struct transcript *transcript, const struct statement *statement)
{
    struct arena *arena = &transcript->clock_arena;
    arena_clear(arena);
    transcript->clock = (struct table){0};
    for (size_t i = 0; i < verb_field_count(statement->verb); i++) {
        const struct argument *argument = &statement->arguments[i];
        char *word = argument->count > 0 && argument->items->text ? arena_text(arena, argument->items->text) : NULL;
        if (word)
            table_put(&transcript->clock, arena, statement->verb->fields[i].name, word);
    }
    if (transcript->text)
        translation_follow_clock(&transcript->text->translation, &transcript->clock);
    return !arena->failed;
}

static bool begin(struct reader *reader, const struct dialect *dialect, struct text_stream *stream)
{
    struct open_text *text = reader->transcript->text;
    if (dialect->grammar != reader->grammar)
        return errors_add(reader->context->errors, text->at, "the dialect \"%s\" is for the game \"%s\", not \"%s\"",
                          dialect->name, dialect->grammar->game, reader->grammar->game);
    text->start = dialect->start ? dialect->start->content.text : "";
    text->translation = (struct translation){dialect, reader->context->errors,
                                             .prefers_shipped = text->is_dialect_submitted &&
                                                                reader->context->free_text.prefers_shipped_patterns};
    if (!translation_begin(&text->translation, stream))
        return false;
    translation_follow_clock(&text->translation, &reader->transcript->clock);
    return true;
}

static bool begin_named(struct reader *reader, const struct statement *statement)
{
    const struct read_context *context = reader->context;
    const struct item *name = statement_item(statement, "dialect");
    const struct item *file = statement_item(statement, "file");
    if (!create(reader, statement->at, true))
        return false;
    if (shipped_name_is_path(name->text) && !reader->transcript->dialect_file_named_at.file)
        reader->transcript->dialect_file_named_at = statement->at;
    struct errors own_errors = {.arena = &reader->transcript->text->arena};
    const struct dialect *dialect = dialect_load_for_record(name->text, statement_position(statement, name),
                                                            &context->allowed, context->grammars, &own_errors);
    errors_copy(context->errors, &own_errors);
    struct wanted_file wanted = {file->text, "text", NULL, statement_position(statement, file)};
    const char *path = dialect ? locate_file(&context->allowed, wanted, context->errors) : NULL;
    struct text_stream *stream = path ? text_stream_open(path, context->errors) : NULL;
    bool has_begun = stream && begin(reader, dialect, stream);
    text_stream_close(stream);
    return has_begun;
}

static bool ends_setup(enum read_result result, const struct statement *statement)
{
    return result == READ_END ||
           (result == READ_STATEMENT && (statement->verb->role == ROLE_EVENT || statement->verb->role == ROLE_CLOCK));
}

/* The dialect's <start> waits for the first play, since the text may bring the set-up that it refers to. */
static enum read_result next_of_text(struct reader *reader, struct statement *statement)
{
    struct open_text *text = reader->transcript->text;
    if (!text->is_holding) {
        enum read_result result = translation_next(&text->translation, statement);
        reader->author = translation_author(&text->translation);
        if (!*text->start || !ends_setup(result, statement))
            return result;
        text->is_holding = true;
        text->held_result = result;
        if (result == READ_STATEMENT)
            text->held = *statement;
    }
    text->start += strspn(text->start, " \t\n");
    size_t length = strcspn(text->start, "\n");
    if (length == 0) {
        text->is_holding = false;
        *statement = text->held;
        reader->author = translation_author(&text->translation);
        return text->held_result;
    }
    struct scanner scanner = {arena_text_part(&reader->scratch, text->start, length), &reader->scratch,
                              reader->context->errors, text->at};
    text->start += length;
    bool is_submitted = text->is_dialect_submitted && !dialect_element_is_shipped(text->translation.dialect->start);
    reader->author = is_submitted ? AUTHOR_PERSON : AUTHOR_DIALECT;
    return scanner.cursor && log_parse_line(&scanner, reader->grammar, statement) ? READ_STATEMENT : READ_ABORTED;
}

static enum read_result next_spliced(struct reader *reader, struct statement *statement)
{
    for (;;) {
        enum read_result result = reader->transcript->text ? next_of_text(reader, statement) : READ_END;
        if (result != READ_END)
            return result;
        close_text(reader->transcript);
        bool is_typed =
            reader->format == &log_format || reader->format == &xml_format || reader->format == &sheet_format;
        reader->author = is_typed ? AUTHOR_PERSON : AUTHOR_READER;
        result = reader->format->next(reader, statement);
        if (result != READ_STATEMENT || !statement_is(statement, COMMON_TRANSCRIPT))
            return result;
        if (!begin_named(reader, statement))
            return READ_ABORTED;
    }
}

enum read_result transcript_next(struct reader *reader, struct statement *statement)
{
    if (!reader->transcript)
        reader->transcript = calloc(1, sizeof *reader->transcript);
    enum read_result result = reader->transcript ? next_spliced(reader, statement) : READ_ABORTED;
    if (result == READ_ABORTED)
        close_text(reader->transcript);
    bool moves_time = result == READ_STATEMENT && statement->verb->role == ROLE_CLOCK;
    if (reader->transcript && (!moves_time || follow_clock(reader->transcript, statement)))
        return result;
    errors_out_of_memory(reader->context->errors);
    return READ_ABORTED;
}

struct position reader_dialect_file_named_at(const struct reader *reader)
{
    return reader->transcript ? reader->transcript->dialect_file_named_at : (struct position){0};
}

enum stage { STAGE_OPENING, STAGE_SETUP, STAGE_GAME, STAGE_TEXT, STAGE_END };

struct free_text_state {
    enum stage stage;
    struct read_context setup_context;
    struct reader *setup;
};

/* The set-up may be free text too. */
static bool open_setup(struct free_text_state *state, const struct read_context *context)
{
    state->setup_context = *context;
    state->setup_context.path = context->free_text.setup;
    state->setup_context.free_text.setup = NULL;
    state->setup = reader_open(reader_open_stream(context->free_text.setup, context->errors), &state->setup_context);
    return state->setup != NULL;
}

static enum read_result give_game(struct reader *reader, struct statement *statement, struct position at)
{
    const char *line = arena_format(&reader->scratch, "%s %s", common_verbs[COMMON_GAME].name,
                                    reader->context->free_text.dialect->grammar->game);
    struct scanner scanner = {line, &reader->scratch, reader->context->errors, at};
    return line && log_parse_line(&scanner, reader->grammar, statement) ? READ_STATEMENT : READ_ABORTED;
}

static enum read_result next(struct reader *reader, struct statement *statement)
{
    struct free_text_state *state = reader->state;
    const struct free_text_options *options = &reader->context->free_text;
    struct position at = {.file = text_stream_position(reader->stream).file};
    if (state->stage == STAGE_OPENING && !options->setup) {
        state->stage = options->dialect->grammar == reader->grammar ? STAGE_TEXT : STAGE_GAME;
        return header_make(statement, at, &reader->scratch) ? READ_STATEMENT : READ_ABORTED;
    }
    if (state->stage == STAGE_OPENING && !open_setup(state, reader->context))
        return READ_ABORTED;
    if (state->stage == STAGE_GAME) {
        state->stage = STAGE_TEXT;
        return give_game(reader, statement, at);
    }
    if (state->stage == STAGE_END)
        return READ_END;
    if (state->stage != STAGE_TEXT) {
        state->stage = STAGE_SETUP;
        enum read_result result = reader_next(state->setup, statement);
        reader->author = state->setup->author;
        if (result != READ_END)
            return result;
    }
    state->stage = STAGE_END;
    if (!create(reader, at, options->is_dialect_submitted) || !begin(reader, options->dialect, reader->stream))
        return READ_ABORTED;
    return next_of_text(reader, statement);
}

static void close_free_text(struct reader *reader)
{
    const struct free_text_state *state = reader->state;
    reader_close(state->setup);
}

const struct format *transcript_choose_format(const struct format *recognised, struct text_stream *stream,
                                              const struct read_context *context)
{
    static const struct format free_text_format = {
        .name = "free text", .state_size = sizeof(struct free_text_state), .next = next, .close = close_free_text};
    if (!context->free_text.dialect || strcmp(text_stream_position(stream).file, context->path) != 0)
        return recognised;
    /* A text in HTML starts like XML. */
    const char *start = text_stream_peek(stream);
    bool is_other = recognised && (recognised != &xml_format || xml_has_root(start, common_verbs[COMMON_HEADER].name));
    return is_other || !*start || text_stream_meets_binary(stream) ? recognised : &free_text_format;
}
