#include "base/xml/xml_parser.h"

#include "base/limits.h"
#include "base/text/runner_commands.h"
#include "base/text/utf8.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError *library_error;
#else
typedef xmlError *library_error;
#endif

/* How far the last tag has been read, for it may go on in the next piece of text. */
struct tag_count {
    enum { PAST_TAG, BEFORE_NAME, IN_TAG } place;
    char quote;
    int attributes;
};

struct xml_parser {
    xmlParserCtxt *context;
    const struct xml_handler *handler;
    void *user;
    const char *file;
    struct errors *errors;
    struct arena scratch;
    struct arena *keeper; /* owns the attributes in place of `scratch`; or NULL */
    struct tag_count tag;
    size_t searched; /* the offset up to which start tags have been found */
    int depth;
    bool is_ending;
    bool is_stopped;
};

struct position xml_parser_position(const struct xml_parser *parser)
{
    return (struct position){parser->file, xmlSAX2GetLineNumber(parser->context),
                             xmlSAX2GetColumnNumber(parser->context)};
}

/* The library itself keeps names until it is freed. */
void xml_parser_keep_tags(struct xml_parser *parser, struct arena *arena)
{
    parser->keeper = arena;
}

/* The parser stands at the end of the start tag. No "<" can occur inside one, so its start is the
 * last "<" in the input. Returns that if all of the tag is plain, and else NULL. */
static const char *find_start_of_tag(struct xml_parser *parser, struct xml_tag *tag)
{
    const xmlParserInput *input = parser->context->input;
    const char *base = (const char *)input->base;
    const char *end = (const char *)input->cur;
    size_t skipped = parser->searched > input->consumed ? parser->searched - (size_t)input->consumed : 0;
    const char *start = skipped < (size_t)(end - base) ? base + skipped : base;
    while (start < end && (*start == ' ' || *start == '\n' || *start == '/' || *start == '>'))
        start++;
    for (const char *next = start + (start < end); (next = memchr(next, '<', (size_t)(end - next)));)
        start = next++;
    tag->at = (struct position){parser->file, input->line, input->col};
    bool is_plain = utf8_is_plain(start, (size_t)(end - start));
    for (const char *next = start; !is_plain && (next = memchr(next, '\n', (size_t)(end - next))); next++) {
        tag->at.line--;
        tag->at.column = 0;
    }
    int column = tag->at.column - (int)(is_plain ? (size_t)(end - start) : utf8_count(start, (size_t)(end - start)));
    tag->at.column = column > 0 ? column : 1;
    tag->offset = (size_t)input->consumed + (size_t)(start - base);
    parser->searched = tag->offset + (size_t)(end - start);
    return is_plain ? start : NULL;
}

/* The library leaves a value where it stands in its tag, unless it has to replace something in it. */
static struct xml_attribute copy_attribute(struct arena *arena, const xmlChar *name, const xmlChar *value,
                                           size_t length, const char *plain_tag, const xmlChar *end_of_tag)
{
    char *copy = arena_take(arena, length + 1);
    if (copy) {
        memcpy(copy, value, length);
        copy[length] = '\0';
    }
    bool is_plain = plain_tag && (uintptr_t)value >= (uintptr_t)plain_tag && (uintptr_t)value < (uintptr_t)end_of_tag;
    return (struct xml_attribute){(const char *)name, copy, is_plain};
}

static void on_start(void *user, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri, int namespace_count,
                     const xmlChar **namespaces, int attribute_count, int defaulted_count, const xmlChar **attributes)
{
    enum { NAME, PREFIX, URI, VALUE, VALUE_END, PARTS };
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted_count;
    struct xml_parser *parser = user;
    struct xml_tag tag = {.name = (const char *)name, .depth = parser->depth++};
    if (parser->is_stopped)
        return;
    const char *plain_tag = find_start_of_tag(parser, &tag);
    int most_depth = parser->handler->most_depth > 0 ? parser->handler->most_depth : LIMIT_XML_DEPTH;
    if (tag.depth >= most_depth) {
        errors_add(parser->errors, tag.at, MSG("elements are nested more than %d deep", most_depth));
        parser->is_stopped = true;
        return;
    }
    struct arena *arena = parser->keeper ? parser->keeper : &parser->scratch;
    if (!parser->keeper)
        arena_clear(arena);
    struct xml_attribute *copies = arena_take(arena, (size_t)attribute_count * sizeof *copies);
    for (int i = 0; copies && i < attribute_count; i++, attributes += PARTS) {
        if (!attributes[PREFIX])
            copies[tag.attribute_count++] = copy_attribute(arena, attributes[NAME], attributes[VALUE],
                                                           (size_t)(attributes[VALUE_END] - attributes[VALUE]),
                                                           plain_tag, parser->context->input->cur);
    }
    tag.attributes = copies;
    if (arena->failed) {
        errors_out_of_memory(parser->errors);
        parser->is_stopped = true;
        return;
    }
    parser->handler->start(parser->user, &tag);
}

static void on_end(void *user, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    (void)name, (void)prefix, (void)uri;
    struct xml_parser *parser = user;
    parser->depth--;
    if (!parser->is_stopped && parser->handler->end)
        parser->handler->end(parser->user, parser->depth);
}

static void on_text(void *user, const xmlChar *text, int length)
{
    struct xml_parser *parser = user;
    if (!parser->is_stopped && parser->handler->text)
        parser->handler->text(parser->user, (const char *)text, (size_t)length);
}

static void on_comment(void *user, const xmlChar *text)
{
    struct xml_parser *parser = user;
    if (!parser->is_stopped && parser->handler->comment)
        parser->handler->comment(parser->user, (const char *)text);
}

static void on_doctype(void *user, const xmlChar *name, const xmlChar *public_id, const xmlChar *system_id)
{
    (void)name, (void)public_id, (void)system_id;
    struct xml_parser *parser = user;
    errors_add(parser->errors, xml_parser_position(parser),
               MSG("a DOCTYPE is not allowed, for hexlint loads no DTD and no entity"));
    parser->is_stopped = true;
    xmlStopParser(parser->context);
}

/* After an "&" the library waits for a ";", and so may find the fault only at the end of a complete file. */
static bool is_stray_ampersand(const struct xml_parser *parser, library_error error)
{
    const xmlParserInput *input = parser->context->input;
    return (error->code == XML_ERR_NAME_REQUIRED || error->code == XML_ERR_ENTITYREF_SEMICOL_MISSING) && input &&
           input->cur && input->cur < input->end && memchr(input->cur, '>', (size_t)(input->end - input->cur));
}

static void on_error(void *user, library_error error)
{
    struct xml_parser *parser = user;
    if (parser->is_stopped || error->level < XML_ERR_ERROR)
        return;
    struct position at = {parser->file, error->line, error->int2};
    const char *text = error->message;
    if (parser->is_ending && !is_stray_ampersand(parser, error) &&
        (parser->depth > 0 || error->code != XML_ERR_DOCUMENT_END))
        errors_add(parser->errors, at, MSG("the XML breaks off here; the file is truncated"));
    else
        errors_add_with_cause(
            parser->errors, at, MSG("malformed XML"),
            MSG("malformed XML: %s", text ? MSG_PART(text, strcspn(text, "\n")) : MSG("out of memory")));
    parser->is_stopped = true;
}

struct xml_parser *xml_parser_create(const struct xml_handler *handler, void *user, const char *file,
                                     struct errors *errors)
{
    xmlSAXHandler callbacks = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_text,
        .comment = on_comment,
        .internalSubset = on_doctype,
        .serror = on_error,
    };
    struct xml_parser *parser = malloc(sizeof *parser);
    if (parser) {
        *parser = (struct xml_parser){.handler = handler, .user = user, .file = file, .errors = errors};
        parser->context = xmlCreatePushParserCtxt(&callbacks, parser, NULL, 0, NULL);
    }
    if (!parser || !parser->context) {
        errors_out_of_memory(errors);
        free(parser);
        return NULL;
    }
    /* NOENT only makes "&amp;" arrive as "&": with no DOCTYPE, no other entity can exist. */
    xmlCtxtUseOptions(parser->context, XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_IGNORE_ENC);
    return parser;
}

/* Where the tag passes the limit, or NULL. */
static const char *count_attributes(struct tag_count *tag, const char *cursor, const char *end)
{
    for (; cursor < end && tag->place != PAST_TAG; cursor++) {
        if (tag->place == BEFORE_NAME)
            tag->place = *cursor == '!' ? PAST_TAG : IN_TAG;
        else if (tag->quote)
            tag->quote = (char)(*cursor == tag->quote ? 0 : tag->quote);
        else if (*cursor == '"' || *cursor == '\'')
            tag->quote = *cursor;
        else if (*cursor == '>')
            tag->place = PAST_TAG;
        else if (*cursor == '=' && ++tag->attributes > LIMIT_XML_ATTRIBUTES)
            return cursor;
    }
    return NULL;
}

/* libxml2 compares each attribute of a tag with all before it, so they are counted first. */
static const char *find_crowded_tag(struct tag_count *tag, const char *text, const char *end)
{
    for (;;) {
        const char *next = memchr(text, '<', (size_t)(end - text));
        bool is_too_short = next && tag->attributes + (next - text) <= LIMIT_XML_ATTRIBUTES;
        const char *excess = is_too_short ? NULL : count_attributes(tag, text, next ? next : end);
        if (excess || !next)
            return excess;
        *tag = (struct tag_count){BEFORE_NAME};
        text = next + 1;
    }
}

bool xml_parser_feed(struct xml_parser *parser, const char *text, size_t length)
{
    if (parser->is_stopped || length > INT_MAX)
        return false;
    parser->is_ending = length == 0;
    const char *excess = length > 0 ? find_crowded_tag(&parser->tag, text, text + length) : NULL;
    int status = xmlParseChunk(parser->context, text, excess ? (int)(excess - text) : (int)length, parser->is_ending);
    if (parser->is_stopped || (status == 0 && !excess))
        return !parser->is_stopped;
    parser->is_stopped = true;
    if (status != 0)
        return errors_add(parser->errors, xml_parser_position(parser), MSG("malformed XML"));
    return errors_add(parser->errors, xml_parser_position(parser),
                      MSG("this tag has more than %d attributes", LIMIT_XML_ATTRIBUTES));
}

void xml_parser_free(struct xml_parser *parser)
{
    if (!parser)
        return;
    xmlFreeDoc(parser->context->myDoc);
    xmlFreeParserCtxt(parser->context);
    arena_free(&parser->scratch);
    free(parser);
}

void xml_add_escaped(struct buffer *out, const char *text)
{
    static const char special[] = "&<>\"\t";
    static const char *const escapes[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#9;"};
    while (*text) {
        const char *start = text;
        const char *found = strchr(special, *text);
        uint32_t character = utf8_next(&text);
        /* XML has no way to write a control. */
        bool is_mark = utf8_is_layout_mark(character);
        if (found)
            buffer_add(out, escapes[found - special]);
        else if (is_mark || runner_command_ends_with(out, character))
            buffer_format(out, "&#%d;", (int)character);
        else
            buffer_add_part(out, start, (size_t)(text - start));
    }
}
