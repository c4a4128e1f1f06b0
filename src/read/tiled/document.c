#include "read/tiled/document.h"

#include "base/xml/xml_parser.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Old versions of Tiled name a DTD. The parser refuses any, and this one declares nothing that is needed. */
static bool feed_without_doctype(struct xml_parser *parser, const char *block, size_t length)
{
    const char *doctype = xml_skip_prologue(block);
    const char *rest = doctype + xml_doctype_length(doctype);
    if (rest == doctype || rest >= block + length)
        return xml_parser_feed(parser, block, length);
    bool is_sound = doctype == block || xml_parser_feed(parser, block, (size_t)(doctype - block));
    for (; is_sound && doctype < rest; doctype++)
        is_sound = xml_parser_feed(parser, *doctype == '\n' ? "\n" : " ", 1);
    return is_sound && xml_parser_feed(parser, rest, length - (size_t)(rest - block));
}

bool document_parse(struct text_stream *stream, const struct xml_handler *handler, void *user, struct errors *errors)
{
    size_t known_errors = errors_count(errors);
    struct xml_parser *parser = xml_parser_create(handler, user, text_stream_position(stream).file, errors);
    size_t length = 0;
    const char *block = parser ? text_stream_block(stream, &length) : NULL;
    bool is_sound = block && feed_without_doctype(parser, block, length);
    while (is_sound && errors_count(errors) == known_errors && (block = text_stream_block(stream, &length)))
        is_sound = xml_parser_feed(parser, block, length);
    is_sound = is_sound && errors_count(errors) == known_errors && xml_parser_feed(parser, NULL, 0);
    xml_parser_free(parser);
    return is_sound && errors_count(errors) == known_errors;
}

bool document_read(struct named_document document, const struct allowed_folders *allowed,
                   void (*start)(void *user, const struct xml_tag *tag), void *user, struct errors *errors)
{
    const struct xml_handler handler = {start};
    const struct message *what = MSG_WORD("tiled", document.root);
    const char *path = locate_file(allowed, (struct wanted_file){document.name, what, NULL, document.at}, errors);
    struct text_stream *stream = path ? text_stream_open(allowed->files, path, errors) : NULL;
    if (!stream)
        return false;
    bool is_read = xml_has_root(text_stream_peek(stream), document.root)
                       ? document_parse(stream, &handler, user, errors)
                       : errors_add(errors, document.at,
                                    MSG("\"%s\" is no %s in XML; save it from Tiled as a %s file", document.name, what,
                                        document.ending));
    text_stream_close(stream);
    return is_read;
}

bool tag_is(const struct xml_tag *tag, const char *name)
{
    return strcmp(tag->name, name) == 0;
}

const char *tag_value(const struct xml_tag *tag, const char *name)
{
    for (size_t i = 0; i < tag->attribute_count; i++) {
        if (strcmp(tag->attributes[i].name, name) == 0)
            return tag->attributes[i].value;
    }
    return NULL;
}

const char *tag_text(const struct xml_tag *tag, const char *name)
{
    const char *value = tag_value(tag, name);
    return value ? value : "";
}

const char *tag_class(const struct xml_tag *tag)
{
    const char *name = *tag_text(tag, "class") ? tag_text(tag, "class") : tag_text(tag, "type");
    return *name ? name : NULL;
}

void tag_pixels(const struct xml_tag *tag, const char *name, double *number)
{
    const char *text = tag_value(tag, name);
    char *end = NULL;
    if (!text)
        return;
    *number = strtod(text, &end);
    if (end == text || *end)
        *number = NAN;
}

bool tag_number(const struct xml_tag *tag, const char *name, int least, int most, int *number, struct errors *errors)
{
    return text_to_int(tag_text(tag, name), least, most, number) ||
           errors_add(errors, tag->at,
                      MSG("the \"%s\" of this <%s> must be a number from %d to %d", name, tag->name, least, most));
}
