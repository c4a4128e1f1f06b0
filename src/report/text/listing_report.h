/* A position or a foreign file's content, for "show" and "inspect". */
#ifndef HEXLINT_REPORT_TEXT_LISTING_REPORT_H
#define HEXLINT_REPORT_TEXT_LISTING_REPORT_H

#include "base/text/listing.h"
#include "report/text/page.h"

/* Columns with nothing in them are left out. */
void listing_write_text(struct page *page, const struct listing *listing);

/* One object. With `is_one_line`, several of them make a file of JSON Lines. */
void listing_write_json(struct buffer *out, const struct listing *listing, bool is_one_line);

#endif
