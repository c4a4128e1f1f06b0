#include "replay/uses/convert.h"

#include "base/io/files.h"
#include "base/text/sentence.h"
#include "record/log_writer.h"
#include "record/sheet_writer.h"
#include "record/xml_writer.h"
#include "replay/series/series.h"
#include "replay/sheets/sheets.h"

enum { FLUSH_BYTES = 64 << 10 };

struct writer {
    const struct conversion *conversion;
    struct errors *errors;
    struct output_file *output;
    struct buffer text;
    enum { SPELLING_LOG, SPELLING_XML, SPELLING_SHEET } spelling;
    struct found_game game; /* zeroed until the record names it */

    /* A sheet's columns depend on the kind of game, so what comes before "game" has to wait. */
    const struct grammar *grammar;
    struct statement *waiting;
    size_t waiting_count;
};

static void write_statement(void *user, const struct statement *statement);

static void write_comment(struct writer *writer, const struct message *text)
{
    struct statement comment = {&common_verbs[COMMON_COMMENT],
                                .comment = sentence_of(writer->errors->arena, NULL, MSG_LAYOUT(" %s", text))};
    if (comment.comment)
        write_statement(writer, &comment);
}

static void write_row(struct writer *writer, const struct statement *statement)
{
    struct arena *arena = writer->errors->arena;
    bool names_game = statement_is(statement, COMMON_GAME);
    if (!writer->grammar && names_game)
        writer->grammar = writer->game.grammar;
    else if (!writer->grammar && statement->verb->role != ROLE_COMMON)
        writer->grammar = game_find_default(writer->conversion->options.games, writer->errors);
    if (!writer->grammar) {
        struct statement kept = *statement;
        if (statement_keep(&kept, arena))
            ARENA_APPEND(arena, writer->waiting, writer->waiting_count, kept);
    } else if (writer->grammar->sheet) {
        if (writer->waiting_count > 0)
            sheet_write_head(&writer->text, writer->grammar,
                             names_game ? statement_item(statement, "kind")->text : NULL);
        for (size_t i = 0; i < writer->waiting_count; i++)
            sheet_write_statement(&writer->text, writer->grammar, &writer->waiting[i]);
        writer->waiting_count = 0;
        sheet_write_statement(&writer->text, writer->grammar, statement);
    }
}

/* The reader has found it already. It gives a game that a dialect, a mapping or a sheet names by its full path. */
static struct found_game find_game(const struct writer *writer, const struct statement *statement)
{
    const struct input_options *input = &writer->conversion->options;
    const char *name = statement_item(statement, "kind")->text;
    struct allowed_folders allowed =
        allowed_folders_around(input->files, writer->errors->arena, statement->at.file, input->game_folder);
    struct game_request request = {name, statement->at, platform_is_absolute(name) ? NULL : &allowed};
    return game_find(input->games, request, writer->errors);
}

/* The path of a file that the statement names in a way that the output could not follow; or NULL. */
static const char *find_displaced_file(const struct writer *writer, const struct statement *statement)
{
    if (!statement_is(statement, COMMON_RULESET) && !statement_is(statement, COMMON_GAME))
        return NULL;
    const char *name = statement->arguments[COMMON_FIELD].items->text;
    if (platform_is_absolute(name))
        return name;
    if (!statement_is(statement, COMMON_GAME) || !writer->game.path)
        return NULL;
    const char *from = path_folder(writer->errors->arena, statement->at.file);
    const char *to = path_folder(writer->errors->arena, writer->conversion->output);
    return from && to && files_are_same(writer->conversion->options.files, from, to) ? NULL : writer->game.path;
}

static void write_statement(void *user, const struct statement *statement)
{
    struct writer *writer = user;
    struct statement renamed;
    struct item name;
    if (statement_is(statement, COMMON_GAME))
        writer->game = find_game(writer, statement);
    const char *displaced = find_displaced_file(writer, statement);
    if (displaced) {
        bool is_reached = false;
        name = (struct item){path_for_record(writer->conversion->options.files, writer->errors->arena,
                                             writer->conversion->output, displaced, &is_reached)};
        if (!is_reached && statement_is(statement, COMMON_GAME))
            write_comment(writer,
                          MSG("Copy the game file %s and its rule set into the folder of this file.", name.text));
        renamed = *statement;
        renamed.arguments[0] = (struct argument){&name, 1};
        statement = &renamed;
    }
    if (writer->spelling == SPELLING_SHEET)
        write_row(writer, statement);
    else
        (writer->spelling == SPELLING_XML ? xml_write_statement : log_write_statement)(&writer->text, statement);
    if (writer->text.length >= FLUSH_BYTES)
        output_file_write(writer->output, &writer->text);
    if (statement_is(statement, COMMON_HEADER) && writer->conversion->warning)
        write_comment(writer, MSG_LAYOUT("%s %s", MSG("Warning:"), writer->conversion->warning));
}

static void copy_statements(struct writer *writer, const char *path)
{
    struct read_context context = read_context_for(path, writer->conversion->options, writer->errors);
    struct reader *reader = open_reader(path, &context);
    struct statement statement = {0};
    for (enum read_result result; reader && (result = reader_next(reader, &statement)) < READ_END;) {
        if (result == READ_STATEMENT)
            write_statement(writer, &statement);
    }
    reader_close(reader);
}

static void record_replay(struct writer *writer)
{
    const struct conversion *conversion = writer->conversion;
    struct replay_options options = {conversion->options, .recorder = {write_statement, writer}};
    struct replay replay;
    if (conversion->is_series) {
        struct series series = {conversion->options, writer->errors};
        series_gather(&series, conversion->inputs, true);
        if (series.sheets.count > 0 && series.count == 0 && series.logs.count == 0) {
            sheets_merge(series.sheets, conversion->options, options.recorder, writer->errors);
            return;
        }
        series_replay(&replay, &series, NULL, &options);
    } else {
        replay_file(&replay, conversion->inputs.words[0], &options, writer->errors);
    }
    for (size_t i = 0; i < replay.outcome.notes.count; i++)
        write_comment(writer, replay.outcome.notes.items[i].message);
}

bool convert_game(const struct conversion *conversion, struct errors *errors)
{
    const char *to = conversion->output;
    struct position target = {.file = to};
    struct writer writer = {conversion, errors};
    if (text_ends_with(to, ".xml") || text_ends_with(to, ".xml.gz"))
        writer.spelling = SPELLING_XML;
    else if (text_ends_with(to, ".csv"))
        writer.spelling = SPELLING_SHEET;
    else if (!text_ends_with(to, ".hexlog") && !text_ends_with(to, ".hexlog.gz"))
        return errors_add(
            errors, target,
            MSG("the output's name must end in .hexlog, .xml, .hexlog.gz or .xml.gz, or in .csv for a control sheet"));
    /* Before they are read, or the refusal would recommend --force. */
    if (!files_note_all(conversion->options.files, conversion->inputs))
        return errors_out_of_memory(errors);
    writer.output = output_file_create(conversion->options.files, to, conversion->replacing, errors);
    if (!writer.output)
        return false;
    if (conversion->is_series || conversion->options.side)
        record_replay(&writer);
    else
        copy_statements(&writer, conversion->inputs.words[0]);
    for (size_t i = 0; i < conversion->addition_count; i++)
        write_statement(&writer, &conversion->additions[i]);
    if (writer.spelling == SPELLING_XML)
        xml_write_end(&writer.text);
    if (writer.spelling == SPELLING_SHEET && errors_count(errors) == 0 && !(writer.grammar && writer.grammar->sheet))
        errors_add(errors, target, MSG("this kind of game has no control sheet, so it cannot be written as CSV"));
    output_file_write(writer.output, &writer.text);
    buffer_free(&writer.text);
    return output_file_close(writer.output, errors_count(errors) == 0);
}
