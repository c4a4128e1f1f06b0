#include "record/xml_writer.h"

#include "base/xml/xml_parser.h"
#include "record/lone_value.h"

static void write_attribute(struct buffer *out, const char *name, const char *value)
{
    buffer_format(out, " %s=\"", name);
    xml_add_escaped(out, value);
    buffer_add_char(out, '"');
}

static void write_argument(struct buffer *out, const struct field *field, const struct argument *argument)
{
    struct buffer value = {0};
    lone_value_write(&value, field, argument);
    write_attribute(out, field->name, buffer_text(&value));
    out->failed = out->failed || value.failed;
    buffer_free(&value);
}

void xml_write_statement(struct buffer *out, const struct statement *statement)
{
    const struct verb *verb = statement->verb;
    if (statement_is(statement, COMMON_BLANK)) {
        buffer_add_char(out, '\n');
        return;
    }
    if (statement_is(statement, COMMON_COMMENT)) {
        /* An element, because an XML comment cannot hold "--". */
        buffer_format(out, "  <%s>", verb->name);
        xml_add_escaped(out, statement->comment);
        buffer_format(out, "</%s>\n", verb->name);
        return;
    }
    bool is_root = statement_is(statement, COMMON_HEADER);
    buffer_format(out, "%s<%s", is_root ? "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" : "  ", verb->name);
    const struct field *field = NULL;
    for (size_t i = 0; (field = statement_field_at(statement, i)); i++) {
        if (statement_argument_at(statement, i)->count > 0)
            write_argument(out, field, statement_argument_at(statement, i));
    }
    if (statement->comment)
        write_attribute(out, common_verbs[COMMON_COMMENT].name, statement->comment);
    buffer_add(out, is_root ? ">\n" : "/>\n");
}

void xml_write_end(struct buffer *out)
{
    buffer_format(out, "</%s>\n", common_verbs[COMMON_HEADER].name);
}
