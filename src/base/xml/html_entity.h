/* The character references of HTML, as chats and forums write them. */
#ifndef HEXLINT_BASE_XML_HTML_ENTITY_H
#define HEXLINT_BASE_XML_HTML_ENTITY_H

#include <stdint.h>

/* Steps past "&eacute;", "&#233;" or "&#xE9;" and gives its character. 0, and no step, if none stands at the cursor. */
uint32_t html_entity_scan(const char **cursor);

#endif
