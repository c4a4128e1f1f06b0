#include "base/io/shipped.h"
#include "base/text/text.h"
#include "base/xml/xml_parser.h"
#include "read/dialect/dialect.h"
#include "read/dialect/transcript.h"
#include "read/format.h"

#include <stdlib.h>
#include <string.h>

struct read_context read_context_for_glance(const struct read_context *context, struct errors *ignored)
{
    struct read_context glance = *context;
    glance.errors = ignored;
    glance.free_text = (struct free_text_options){0};
    glance.allowed.files = files_unnoted(context->allowed.files);
    return glance;
}

struct text_stream *reader_open_stream(struct files *files, const char *path, struct errors *errors)
{
    static const char *const endings[] = {".btl",      ".bte",      ".btc",          ".btt",
                                          "savedGame", "buildFile", "buildFile.xml", NULL};
    return text_stream_unpack(files, path, (struct zip_choice){.endings = endings}, errors);
}

static const struct format *find_format(struct text_stream *stream)
{
    static const struct format *const formats[] = {&tiled_format, &xml_format, &log_format, &sheet_format,
                                                   &tiller_format};
    /* These are told by the names inside their ZIP archive. */
    if (text_stream_name(stream) != text_stream_position(stream).file &&
        text_index(WORDS("savedGame", "buildFile", "buildFile.xml"), text_stream_name(stream)) >= 0)
        return &vassal_format;
    const char *start = text_stream_peek(stream);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i]->recognise(start))
            return formats[i];
    }
    /* A save that cannot be recognised is encrypted or cut short, and its own reader can say which. */
    bool has_content = *start || text_stream_meets_binary(stream);
    return has_content && text_ends_with_any(text_stream_name(stream), save_endings) ? &tiller_format : NULL;
}

bool reader_sees_position(struct text_stream *stream)
{
    const struct format *format = find_format(stream);
    return format && format->stamp;
}

/* Free text has no header and may lack a set-up. A second reader gives those, from the file that the user named. */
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
    state->setup = reader_open(reader_open_stream(context->allowed.files, context->free_text.setup, context->errors),
                               &state->setup_context);
    return state->setup != NULL;
}

static enum read_result next_of_free_text(struct reader *reader, struct statement *statement)
{
    struct free_text_state *state = reader->state;
    const struct free_text_options *options = &reader->context->free_text;
    struct position at = {.file = text_stream_position(reader->stream).file};
    if (state->stage == STAGE_OPENING && !options->setup) {
        state->stage = dialect_serves(options->dialect, reader->grammar) ? STAGE_TEXT : STAGE_GAME;
        return reader_give_header(reader, statement, at);
    }
    if (state->stage == STAGE_OPENING && !open_setup(state, reader->context))
        return READ_ABORTED;
    if (state->stage == STAGE_GAME) {
        state->stage = STAGE_TEXT;
        return reader_give_game(reader, statement, options->dialect->game, at);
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
    return transcript_begin_stream(reader, at, statement);
}

static void close_free_text(struct reader *reader)
{
    const struct free_text_state *state = reader->state;
    reader_close(state->setup);
}

/* The format of free text if the user chose a dialect for this stream; else `recognised`, which may be NULL. */
static const struct format *choose_format(const struct format *recognised, struct text_stream *stream,
                                          const struct read_context *context)
{
    static const struct format free_text_format = {.name = N_("free text"),
                                                   .state_size = sizeof(struct free_text_state),
                                                   .next = next_of_free_text,
                                                   .close = close_free_text};
    if (!context->free_text.dialect || strcmp(text_stream_position(stream).file, context->path) != 0)
        return recognised;
    /* A text in HTML starts like XML. */
    const char *start = text_stream_peek(stream);
    bool is_other = recognised && (recognised != &xml_format || xml_has_root(start, common_verbs[COMMON_HEADER].name));
    return is_other || !*start || text_stream_meets_binary(stream) ? recognised : &free_text_format;
}

static const struct format *recognise(struct text_stream *stream, const struct read_context *context)
{
    struct errors *errors = context->errors;
    /* A Tiller file has the profile's encoding, and must be known for one in whatever encoding the logs are. */
    if (!context->encoding || !reader_sees_position(stream))
        text_stream_set_encoding(stream, context->encoding, ENCODING_OF_OPTION);
    const struct format *format = choose_format(find_format(stream), stream, context);
    if (format)
        return format;
    const char *start = text_stream_peek(stream);
    bool is_empty = !start[strspn(start, " \t\n")];
    struct position at = text_stream_position(stream);
    text_stream_report_undecoded(stream);
    if (text_stream_failed(stream))
        return NULL;
    if (is_empty)
        errors_add(errors, at, MSG("the file is empty"));
    else
        errors_add(errors, at,
                   MSG("unknown format: this is no event log (which starts with \"hexlog %d\"), no XML saved game "
                       "and no Tiller scenario or save, or VASSAL save or log; for a move list, give --dialect",
                       RECORD_VERSION));
    return NULL;
}

struct found_game reader_find_game(const struct reader *reader, struct game_request request)
{
    const struct read_context *context = reader->context;
    struct found_game chosen = context->chosen_game;
    if (chosen.path && text_same(chosen.grammar->game, request.name) && !shipped_find(SHIPPED_GAMES, request.name))
        return chosen;
    return game_find(context->games, request, context->errors);
}

void reader_set_game(struct reader *reader, struct found_game game)
{
    reader->game = game;
    reader->grammar = reader->builder.grammar = game.grammar;
}

enum read_result reader_give_game(struct reader *reader, struct statement *statement, struct found_game game,
                                  struct position at)
{
    const char *name =
        game.path ? files_real_path(reader->context->allowed.files, &reader->scratch, game.path) : game.grammar->game;
    reader_set_game(reader, game);
    reader->has_given_game = true;
    return reader_give(reader, statement, COMMON_GAME, (struct item){name ? name : game.path}, at);
}

static bool take_default_game(struct reader *reader)
{
    const struct read_context *context = reader->context;
    struct found_game game = game_find(context->games, (struct game_request){DEFAULT_GAME}, context->errors);
    if (game.grammar)
        reader_set_game(reader, game);
    return game.grammar != NULL;
}

bool reader_prepare_for_verb(struct reader *reader, const char *start_of_verb)
{
    if (reader->game.grammar || !*start_of_verb || *start_of_verb == '#')
        return true;
    for (int verb = COMMON_GAME; verb < COMMON_SCENARIO; verb++) {
        const char *name = common_verbs[verb].name;
        if (text_starts_with(start_of_verb, name) && strchr(" \t", start_of_verb[strlen(name)]))
            return true;
    }
    return take_default_game(reader);
}

static bool take_first_game(struct reader *reader)
{
    static const struct verb no_verbs[] = {{0}};
    static const struct grammar common_grammar = {DEFAULT_GAME, no_verbs};
    const struct read_context *context = reader->context;
    const struct grammar *outer = context->game.grammar;
    reader->grammar = &common_grammar;
    if (outer && (context->is_excerpt || text_equal(reader->format->board, outer->board)))
        reader_set_game(reader, context->game);
    return reader->game.grammar || reader->format->is_typed || take_default_game(reader);
}

struct reader *reader_open(struct text_stream *stream, const struct read_context *context)
{
    const struct format *format = stream ? recognise(stream, context) : NULL;
    struct reader *reader = format ? malloc(sizeof *reader) : NULL;
    void *state = reader ? calloc(1, format->state_size) : NULL;
    if (!state) {
        if (format)
            errors_out_of_memory(context->errors);
        free(reader);
        text_stream_close(stream);
        return NULL;
    }
    *reader = (struct reader){.format = format, .context = context, .stream = stream, .state = state};
    reader->builder = (struct builder){NULL, context->errors, statement_queue_sink(&reader->queue, context->errors)};
    if (take_first_game(reader))
        return reader;
    reader_close(reader);
    return NULL;
}

static bool check_version(const struct statement *header, struct errors *errors)
{
    const struct item *version = statement_item(header, "version");
    return version->number == RECORD_VERSION ||
           errors_add(errors, statement_position(header, version),
                      MSG("unknown format version %d; this hexlint reads version %d", version->number, RECORD_VERSION));
}

static bool choose_grammar(struct reader *reader, const struct statement *statement)
{
    const struct item *kind = statement_item(statement, "kind");
    if (reader->has_game_statements)
        return errors_add(reader->context->errors, statement->at, MSG("\"game\" must come before the game itself"));
    if (reader->has_given_game) {
        reader->has_given_game = false;
        return true;
    }
    const struct read_context *context = reader->context;
    struct game_request request = {kind->text, statement_position(statement, kind), &context->allowed};
    size_t first_error = context->errors->count;
    struct found_game game = reader_find_game(reader, request);
    if (statement->source_line)
        errors_show_line(context->errors, first_error, statement->at, statement->source_line,
                         strlen(statement->source_line));
    if (game.grammar)
        reader_set_game(reader, game);
    return game.grammar != NULL;
}

/* Whether a statement, as far as it could be read, is the side's own or is about no side and no unit. */
static bool is_open_to(const struct statement *statement, const char *side)
{
    if (!statement->verb || statement_is(statement, COMMON_BLANK) || statement_is(statement, COMMON_COMMENT))
        return false;
    if (verb_find_field(statement->verb, "side") >= 0) {
        const struct item *named = statement_item(statement, "side");
        return side && named && named->text && text_same(named->text, side);
    }
    return !verb_names_units(statement->verb);
}

static enum read_result next_for_one_side(struct reader *reader, struct statement *statement)
{
    struct errors *errors = reader->context->errors;
    size_t first_error = errors->count;
    enum read_result result = transcript_next(reader, statement);
    statement->source_line = NULL;
    if (result == READ_ERROR)
        errors_withhold(errors, first_error, is_open_to(statement, reader->context->side));
    /* A reader that has its own fog of war passes over damage, which may be the very command that hid a unit. */
    return result == READ_STATEMENT && errors->count > first_error ? READ_ABORTED : result;
}

enum read_result reader_next(struct reader *reader, struct statement *statement)
{
    struct errors *errors = reader->context->errors;
    if (errors_are_full(errors))
        return READ_ABORTED;
    arena_clear(&reader->scratch);
    statement_clear(statement);
    enum read_result result =
        (reader->context->audience == FOR_ONE_SIDE ? next_for_one_side : transcript_next)(reader, statement);
    if (reader->scratch.failed) {
        errors_out_of_memory(errors);
        return READ_ABORTED;
    }
    if (result != READ_STATEMENT)
        return result == READ_END && text_stream_failed(reader->stream) ? READ_ABORTED : result;
    if (statement->marks[MARK_STEP].count > 0)
        statement->at.step = statement->marks[MARK_STEP].items[0].number;
    if (statement_is(statement, COMMON_HEADER) && !check_version(statement, errors))
        return READ_ABORTED;
    if (statement_is(statement, COMMON_GAME) && !choose_grammar(reader, statement))
        return READ_ABORTED;
    if (statement->verb->role != ROLE_COMMON || statement_is(statement, COMMON_SCENARIO))
        reader->has_game_statements = true;
    return READ_STATEMENT;
}

struct found_game reader_game(const struct reader *reader)
{
    return reader->game;
}

const struct grammar *reader_grammar(const struct reader *reader)
{
    return reader->grammar;
}

bool reader_is_sheet(const struct reader *reader)
{
    return reader->format == &sheet_format;
}

enum author reader_author(const struct reader *reader)
{
    return reader->author;
}

bool reader_stamp(struct reader *reader, struct stamp *stamp)
{
    if (!reader->format->stamp)
        return errors_add(
            reader->context->errors, text_stream_position(reader->stream),
            MSG("this is %s, but a Tiller scenario or save is wanted here", MSG_MARKED(reader->format->name)));
    return reader->format->stamp(reader, stamp);
}

bool reader_inspect(struct reader *reader, struct listing *listing)
{
    if (!reader->format->inspect)
        return errors_add(reader->context->errors, text_stream_position(reader->stream),
                          MSG("this is %s, not another program's file; \"hexlint show\" prints its position",
                              MSG_MARKED(reader->format->name)));
    return reader->format->inspect(reader, listing);
}

void reader_close(struct reader *reader)
{
    if (!reader)
        return;
    if (reader->format->close)
        reader->format->close(reader);
    transcript_close(reader->transcript);
    text_stream_close(reader->stream);
    builder_free(&reader->builder);
    statement_queue_free(&reader->queue);
    arena_free(&reader->scratch);
    free(reader->state);
    free(reader);
}
