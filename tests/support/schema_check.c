#include "support/schema_check.h"

#include "support/program.h"

#include <libxml/xmlschemas.h>
#include <string.h>

PRINTF_LIKE(2, 3) static void note_complaint(void *complaints, const char *format, ...)
{
    char line[BUFSIZ];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    buffer_add(complaints, line);
}

const char *schema_complaints(struct fixture *fixture, const char *kind, const char *path)
{
    const char *text = output_of(fixture, 0, "schema %s", kind);
    xmlSchemaParserCtxtPtr parser = xmlSchemaNewMemParserCtxt(text, (int)strlen(text));
    xmlSchemaPtr schema = xmlSchemaParse(parser);
    assert_non_null(schema);
    xmlSchemaValidCtxtPtr validator = xmlSchemaNewValidCtxt(schema);
    struct buffer complaints = {0};
    xmlSchemaSetValidErrors(validator, note_complaint, note_complaint, &complaints);
    if (xmlSchemaValidateFile(validator, path, 0) != 0)
        buffer_add(&complaints, "invalid");
    xmlSchemaFreeValidCtxt(validator);
    xmlSchemaFree(schema);
    xmlSchemaFreeParserCtxt(parser);
    return finish_text(fixture, &complaints);
}
