/* Text from outside, made harmless for HTML and SVG. */
#ifndef HEXLINT_REPORT_HTML_HTML_TEXT_H
#define HEXLINT_REPORT_HTML_HTML_TEXT_H

#include "report/layout.h"

/* For content, or for an attribute in quotes. NULL adds nothing. */
void html_add_text(struct buffer *out, const char *text);

/* As printf, for a struct html or a struct svg. The format is markup, and the values are escaped. */
#define html_write(writer, ...) layout_fill((writer)->out, (writer)->language, html_add_text, MSG_LAYOUT(__VA_ARGS__))

/* At most `most` characters of it, the last of them an ellipsis if it was cut. */
void html_add_shortened(struct buffer *out, const char *text, size_t most);

/* A JSON string, or null, that may stand inside <script>. */
void html_add_json_text(struct buffer *out, const char *text);

/* Unlike text_hash, it tells letter case apart. Names of pages rest on it, so it must not change. */
uint64_t html_hash(const char *text);

/* A file of data/report, as it is. */
void html_add_asset(struct buffer *out, const char *name);

#endif
