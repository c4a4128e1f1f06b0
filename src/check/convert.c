#include "check/convert.h"

#include "base/output_file.h"
#include "base/platform.h"
#include "record/log_writer.h"
#include "record/xml_writer.h"

enum { FLUSH_BYTES = 64 << 10 };

static void copy_statements(struct reader *reader, struct output_file *output, bool is_xml)
{
    struct buffer text = {0};
    struct statement statement;
    for (enum read_result result; (result = reader_next(reader, &statement)) < READ_END;) {
        if (result == READ_STATEMENT)
            (is_xml ? xml_write_statement : log_write_statement)(&text, &statement);
        if (text.length >= FLUSH_BYTES)
            output_file_write(output, &text);
    }
    if (is_xml)
        xml_write_end(&text);
    output_file_write(output, &text);
    buffer_free(&text);
}

bool convert_file(const char *from, const char *to, struct input_options input, struct errors *errors)
{
    struct position target = {.file = to};
    bool is_xml = text_ends_with(to, ".xml") || text_ends_with(to, ".xml.gz");
    if (!is_xml && !text_ends_with(to, ".hexlog") && !text_ends_with(to, ".hexlog.gz"))
        return errors_add(errors, target, "the output's name must end in .hexlog, .xml, .hexlog.gz or .xml.gz");
    if (platform_same_file(from, to))
        return errors_add(errors, target, "this is the input, and an input is never changed");
    struct read_context context = read_context_for(from, input, errors);
    struct reader *reader = reader_open(text_stream_open(from, errors), &context);
    struct output_file *output = reader ? output_file_create(to, errors) : NULL;
    if (output)
        copy_statements(reader, output, is_xml);
    reader_close(reader);
    return output && output_file_close(output, errors_count(errors) == 0);
}
