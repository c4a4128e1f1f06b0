#include "check/convert.h"

#include "base/output_file.h"
#include "base/platform.h"
#include "check/series.h"
#include "record/log_writer.h"
#include "record/xml_writer.h"

enum { FLUSH_BYTES = 64 << 10 };

struct writer {
    const struct conversion *conversion;
    struct errors *errors;
    struct output_file *output;
    struct buffer text;
    bool is_xml;
};

static void write_statement(void *user, const struct statement *statement);

static void write_comment(struct writer *writer, const char *label, const char *text)
{
    struct statement comment = {&common_verbs[COMMON_COMMENT],
                                .comment = arena_format(writer->errors->arena, " %s%s", label, text)};
    if (comment.comment)
        write_statement(writer, &comment);
}

static void write_statement(void *user, const struct statement *statement)
{
    struct writer *writer = user;
    (writer->is_xml ? xml_write_statement : log_write_statement)(&writer->text, statement);
    if (writer->text.length >= FLUSH_BYTES)
        output_file_write(writer->output, &writer->text);
    if (statement_is(statement, COMMON_HEADER) && writer->conversion->warning)
        write_comment(writer, "Warning: ", writer->conversion->warning);
}

static void copy_statements(struct writer *writer, const char *path)
{
    struct read_context context = read_context_for(path, writer->conversion->options, writer->errors);
    struct reader *reader = reader_open(reader_open_stream(path, writer->errors), &context);
    struct statement statement;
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
        for (size_t i = 0; i < conversion->inputs.count; i++)
            series_add(&series, conversion->inputs.words[i]);
        series_arrange(&series);
        series_replay(&replay, &series, NULL, &options);
    } else {
        replay_file(&replay, conversion->inputs.words[0], &options, writer->errors);
    }
    for (size_t i = 0; i < replay.outcome.notes.count; i++)
        write_comment(writer, "", replay.outcome.notes.words[i]);
}

bool convert(const struct conversion *conversion, struct errors *errors)
{
    const char *to = conversion->output;
    struct position target = {.file = to};
    struct writer writer = {conversion, errors, .is_xml = text_ends_with(to, ".xml") || text_ends_with(to, ".xml.gz")};
    if (!writer.is_xml && !text_ends_with(to, ".hexlog") && !text_ends_with(to, ".hexlog.gz"))
        return errors_add(errors, target, "the output's name must end in .hexlog, .xml, .hexlog.gz or .xml.gz");
    for (size_t i = 0; i < conversion->inputs.count; i++) {
        if (platform_same_file(conversion->inputs.words[i], to))
            return errors_add(errors, target, "this is the input, and an input is never changed");
    }
    writer.output = output_file_create(to, errors);
    if (!writer.output)
        return false;
    if (conversion->is_series || conversion->options.side)
        record_replay(&writer);
    else
        copy_statements(&writer, conversion->inputs.words[0]);
    if (writer.is_xml)
        xml_write_end(&writer.text);
    output_file_write(writer.output, &writer.text);
    buffer_free(&writer.text);
    return output_file_close(writer.output, errors_count(errors) == 0);
}
