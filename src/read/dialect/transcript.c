#include "read/dialect/transcript.h"

#include "base/io/shipped.h"
#include "read/dialect/translation.h"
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
        if (argument->count > 0 && argument->items->text)
            table_put_text(&transcript->clock, arena, statement->verb->fields[i].name, argument->items->text);
    }
    if (transcript->text)
        translation_follow_clock(&transcript->text->translation, &transcript->clock);
    return !arena->failed;
}

static bool begin(struct reader *reader, const struct dialect *dialect, struct text_stream *stream)
{
    struct open_text *text = reader->transcript->text;
    if (!dialect_serves(dialect, reader->grammar))
        return errors_add(reader->context->errors, text->at,
                          MSG("the dialect \"%s\" is for the game \"%s\", not \"%s\"", dialect->name,
                              dialect->grammar->game, reader->grammar->game));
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
                                                            &context->allowed, context->games, &own_errors);
    errors_copy(context->errors, &own_errors);
    struct wanted_file wanted = {file->text, MSG("text"), NULL, statement_position(statement, file)};
    const char *path = dialect ? locate_file(&context->allowed, wanted, context->errors) : NULL;
    struct text_stream *stream = path ? text_stream_open(context->allowed.files, path, context->errors) : NULL;
    text_stream_set_encoding(stream, context->encoding, ENCODING_OF_OPTION);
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
        reader->author = reader->format->is_typed ? AUTHOR_PERSON : AUTHOR_READER;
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

enum read_result transcript_begin_stream(struct reader *reader, struct position at, struct statement *statement)
{
    const struct free_text_options *options = &reader->context->free_text;
    if (!create(reader, at, options->is_dialect_submitted) || !begin(reader, options->dialect, reader->stream))
        return READ_ABORTED;
    return next_of_text(reader, statement);
}
