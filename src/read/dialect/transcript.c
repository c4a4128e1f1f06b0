#include "read/dialect/transcript.h"

#include "base/xml_prologue.h"
#include "read/dialect/translation.h"
#include "read/header.h"
#include "record/log_parser.h"

#include <stdlib.h>
#include <string.h>

struct transcript {
    struct arena arena; /* owns the dialect, if a record named it */
    struct translation translation;
    const char *start; /* what is left of the dialect's <start> */
    struct position at;
    bool is_holding; /* what the text gave, until the <start> is through */
    enum read_result held_result;
    struct statement held;
};

void transcript_close(struct transcript *transcript)
{
    if (!transcript)
        return;
    translation_free(&transcript->translation);
    arena_free(&transcript->arena);
    free(transcript);
}

static bool create(struct reader *reader, struct position at)
{
    reader->transcript = calloc(1, sizeof *reader->transcript);
    if (!reader->transcript)
        return errors_out_of_memory(reader->context->errors);
    reader->transcript->at = at;
    return true;
}

static bool begin(struct reader *reader, const struct dialect *dialect, struct text_stream *stream)
{
    struct transcript *transcript = reader->transcript;
    if (dialect->grammar != reader->grammar)
        return errors_add(reader->context->errors, transcript->at,
                          "the dialect \"%s\" is for the game \"%s\", not \"%s\"", dialect->name,
                          dialect->grammar->game, reader->grammar->game);
    transcript->start = dialect->start ? dialect->start->content.text : "";
    transcript->translation = (struct translation){dialect, reader->context->errors};
    return translation_begin(&transcript->translation, stream);
}

static bool begin_named(struct reader *reader, const struct statement *statement)
{
    const struct read_context *context = reader->context;
    const struct item *name = statement_item(statement, "dialect");
    const struct item *file = statement_item(statement, "file");
    if (!create(reader, statement->at))
        return false;
    struct errors own_errors = {.arena = &reader->transcript->arena};
    const struct dialect *dialect = dialect_load_for_record(name->text, statement_position(statement, name),
                                                            &context->territory, context->grammars, &own_errors);
    errors_copy(context->errors, &own_errors);
    struct wanted_file wanted = {file->text, "text", NULL, statement_position(statement, file)};
    const char *path = dialect ? locate_file(&context->territory, wanted, context->errors) : NULL;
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
    struct transcript *transcript = reader->transcript;
    if (!transcript->is_holding) {
        enum read_result result = translation_next(&transcript->translation, statement);
        if (!*transcript->start || !ends_setup(result, statement))
            return result;
        transcript->is_holding = true;
        transcript->held_result = result;
        if (result == READ_STATEMENT)
            transcript->held = *statement;
    }
    transcript->start += strspn(transcript->start, " \t\n");
    size_t length = strcspn(transcript->start, "\n");
    if (length == 0) {
        transcript->is_holding = false;
        *statement = transcript->held;
        return transcript->held_result;
    }
    struct scanner scanner = {arena_text_part(&reader->scratch, transcript->start, length), &reader->scratch,
                              reader->context->errors, transcript->at};
    transcript->start += length;
    return scanner.cursor && log_parse_line(&scanner, reader->grammar, statement) ? READ_STATEMENT : READ_ABORTED;
}

enum read_result transcript_next(struct reader *reader, struct statement *statement)
{
    for (;;) {
        enum read_result result = reader->transcript ? next_of_text(reader, statement) : READ_END;
        if (result != READ_END && result != READ_ABORTED)
            return result;
        transcript_close(reader->transcript);
        reader->transcript = NULL;
        if (result == READ_END)
            result = reader->format->next(reader, statement);
        if (result != READ_STATEMENT || !statement_is(statement, COMMON_TRANSCRIPT))
            return result;
        if (!begin_named(reader, statement)) {
            transcript_close(reader->transcript);
            reader->transcript = NULL;
            return READ_ABORTED;
        }
    }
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
        if (result != READ_END)
            return result;
    }
    state->stage = STAGE_END;
    if (create(reader, at) && begin(reader, options->dialect, reader->stream))
        return next_of_text(reader, statement);
    transcript_close(reader->transcript);
    reader->transcript = NULL;
    return READ_ABORTED;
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
