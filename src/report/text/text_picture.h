/* A picture in plain characters, for places that show no images. */
#ifndef HEXLINT_REPORT_TEXT_TEXT_PICTURE_H
#define HEXLINT_REPORT_TEXT_TEXT_PICTURE_H

#include "base/text/sentence.h"
#include "draw/drawing.h"

/* All pieces if they are few, and else those of the cause, which the picture must have. A piece is "[id]", or "!id!" if it is at fault; a place
 * shows its ground, or its name where the ground is the usual one. With `names_all_places` each has its name on a line above, and any tag of the cause. The text starts with a line end. */
void text_picture_write(struct buffer *out, const struct language *language, const struct picture *picture,
                        bool names_all_places);

#endif
