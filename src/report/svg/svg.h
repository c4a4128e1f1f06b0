/* Drawings as SVG. How they look is in data/report/map-style.css and map-symbols.svg. */
#ifndef HEXLINT_REPORT_SVG_SVG_H
#define HEXLINT_REPORT_SVG_SVG_H

#include "base/text/sentence.h"
#include "draw/drawing.h"

struct svg_options {
    const char *title;               /* may be NULL */
    const struct message *warning;   /* stands above the map; may be NULL */
    const struct language *language; /* of the key; may be NULL */
    bool is_file;                    /* and not part of an HTML page */
    bool has_key;                    /* with the title and the clock above the map, and a key below */
};

/* An HTML page needs this once in its body, however many pictures it has. */
void svg_write_definitions(struct buffer *out);

/* One <svg> of the class "hx". With a cause it shows only what lies around that. */
void svg_write_picture(struct buffer *out, const struct picture *picture, struct svg_options options);

#endif
