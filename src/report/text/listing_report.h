/* A position or a foreign file's content, for "show" and "inspect". */
#ifndef HEXLINT_REPORT_TEXT_LISTING_REPORT_H
#define HEXLINT_REPORT_TEXT_LISTING_REPORT_H

#include "base/text/listing.h"
#include "report/text/page.h"

/* Text leaves out the columns with nothing in them. JSON is one object, and several lines make a file of JSON Lines. */
enum listing_format { LISTING_TEXT, LISTING_JSON, LISTING_JSON_LINE };

/* `warning` has no arguments, and may be NULL. */
void listing_write(struct page *page, struct listing *listing, const struct message *warning,
                   enum listing_format format);

#endif
