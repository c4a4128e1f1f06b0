/* What Tiled's maps, tilesets and templates share as XML files. */
#ifndef HEXLINT_READ_TILED_DOCUMENT_H
#define HEXLINT_READ_TILED_DOCUMENT_H

#include "base/io/locate.h"
#include "base/io/text_stream.h"
#include "base/xml/xml_parser.h"

/* Feeds the stream to the handler, and stops soon after an error. False if there was one. */
bool document_parse(struct text_stream *stream, const struct xml_handler *handler, void *user, struct errors *errors);

/* The same for a tileset or template (`root`) that is named at `at`, of which only the start tags matter. */
struct named_document {
    const char *name;
    const char *root;   /* also what it is called: N_IN("tiled", ...) */
    const char *ending; /* that Tiled gives to such a file */
    struct position at;
};

bool document_read(struct named_document document, const struct allowed_folders *allowed,
                   void (*start)(void *user, const struct xml_tag *tag), void *user, struct errors *errors);

bool tag_is(const struct xml_tag *tag, const char *name);

/* NULL if the attribute is absent. */
const char *tag_value(const struct xml_tag *tag, const char *name);

/* The same, but "" in place of NULL. */
const char *tag_text(const struct xml_tag *tag, const char *name);

/* Of a tile or object; only Tiled 1.9 calls it "class" there. NULL if it has none. */
const char *tag_class(const struct xml_tag *tag);

/* Leaves the number alone if the attribute is absent, and makes it NAN if that is no number. */
void tag_pixels(const struct xml_tag *tag, const char *name, double *number);

/* False, after an error, if the attribute is absent or out of bounds. */
bool tag_number(const struct xml_tag *tag, const char *name, int least, int most, int *number, struct errors *errors);

#endif
