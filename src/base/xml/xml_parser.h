/* libxml2's SAX2 push parser, set up for a stranger's file: a DOCTYPE is refused, so there are no
 * entities to expand, no other file to load and no connection to open. */
#ifndef HEXLINT_BASE_XML_XML_PARSER_H
#define HEXLINT_BASE_XML_XML_PARSER_H

#include "base/text/buffer.h"
#include "base/text/errors.h"

struct xml_attribute {
    const char *name;
    const char *value;
    bool is_plain; /* if true, utf8_is_plain holds of the value */
};

/* Valid only during the call that receives it, unless xml_parser_keep_tags is used. Attributes of other namespaces
 * are left out. */
struct xml_tag {
    const char *name;
    const struct xml_attribute *attributes;
    size_t attribute_count;
    struct position at; /* of its "<" */
    size_t offset;      /* of its "<", in bytes */
    int depth;          /* 0 for the root */
};

/* All but `start` may be NULL. */
struct xml_handler {
    void (*start)(void *user, const struct xml_tag *tag);
    void (*end)(void *user, int depth);
    void (*text)(void *user, const char *text, size_t length);
    void (*comment)(void *user, const char *text);
    int most_depth; /* 0 for LIMIT_XML_DEPTH */
};

struct xml_parser;

/* NULL when memory runs out. The caller frees it. */
struct xml_parser *xml_parser_create(const struct xml_handler *handler, void *user, const char *file,
                                     struct errors *errors);

/* From now on, what a tag points to lasts as long as both the parser and the arena's contents. A name keeps
 * its address for as long as the parser lasts. */
void xml_parser_keep_tags(struct xml_parser *parser, struct arena *arena);

/* Feeds decoded text, which has a NUL somewhere after it; a length of 0 ends the document. False once the document
 * has proved malformed or too large. */
bool xml_parser_feed(struct xml_parser *parser, const char *text, size_t length);

struct position xml_parser_position(const struct xml_parser *parser);
void xml_parser_free(struct xml_parser *parser);

/* Adds text for use between tags or inside double quotes. */
void xml_add_escaped(struct buffer *out, const char *text);

/* xml_prologue.c: the start of an XML text, for telling kinds of file apart before they are parsed. */

/* Skips blanks, the declaration and comments. */
const char *xml_skip_prologue(const char *text);

/* 0 unless the text starts with a DOCTYPE that declares nothing itself. */
size_t xml_doctype_length(const char *text);

/* Whether the first element has this name. */
bool xml_has_root(const char *text, const char *name);

#endif
