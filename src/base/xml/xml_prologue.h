/* The start of an XML text, for telling kinds of file apart before they are parsed. */
#ifndef HEXLINT_BASE_XML_XML_PROLOGUE_H
#define HEXLINT_BASE_XML_XML_PROLOGUE_H

#include <stdbool.h>
#include <stddef.h>

/* Skips blanks, the declaration and comments. */
const char *xml_skip_prologue(const char *text);

/* 0 unless the text starts with a DOCTYPE that declares nothing itself. */
size_t xml_doctype_length(const char *text);

/* Whether the first element has this name. */
bool xml_has_root(const char *text, const char *name);

#endif
