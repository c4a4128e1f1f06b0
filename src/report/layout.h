/* Puts values into the fixed text of a format, each escaped as that format needs it. */
#ifndef HEXLINT_REPORT_LAYOUT_H
#define HEXLINT_REPORT_LAYOUT_H

#include "base/text/sentence.h"

typedef void text_escaper(struct buffer *out, const char *text);

/* A layout of one value, which is evaluated twice; or NULL if that is NULL. */
#define MSG_IF(layout, value) ((value) ? MSG_LAYOUT(layout, value) : NULL)

/* The sentence, made printable and then escaped. NULL adds nothing. */
void layout_add_value(struct buffer *out, const struct language *language, text_escaper *escape,
                      const struct message *value);

/* The id of `layout` is copied as it is, with its values filled in as in any message. MSG_LAYOUT makes one. */
void layout_fill(struct buffer *out, const struct language *language, text_escaper *escape,
                 const struct message *layout);

/* For an address: writes %XX for each byte but letters, digits and those of `plain`. */
void buffer_add_percent_encoded(struct buffer *out, const char *text, const char *plain);

#endif
