#include "base/text/listing.h"

#include "base/text/sentence.h"

#include <string.h>

bool listing_add_row(struct listing *listing, struct arena *arena, const struct datum *cells)
{
    size_t row_size = listing->column_count * sizeof *cells;
    struct datum *grown = arena_grow(arena, listing->cells, listing->row_count, row_size);
    if (!grown)
        return false;
    memcpy(grown + listing->row_count++ * listing->column_count, cells, row_size);
    listing->cells = grown;
    return true;
}

int listing_find_column(const struct listing *listing, const char *name)
{
    for (size_t i = 0; i < listing->column_count; i++) {
        if (strcmp(listing->columns[i].name, name) == 0)
            return (int)i;
    }
    return -1;
}

void listing_put_first(struct listing *listing, const char *name, struct datum value)
{
    memmove(listing->heading + 1, listing->heading, sizeof listing->heading - sizeof listing->heading[0]);
    listing->heading[0] = (struct listing_fact){name, value};
}

struct datum datum_text(const char *text)
{
    return (struct datum){.kind = text ? DATUM_TEXT : DATUM_NULL, .text = text};
}

struct datum datum_worded(struct arena *arena, const struct message *wording)
{
    struct datum datum = datum_text(sentence_of(arena, NULL, wording));
    datum.wording = message_keep(arena, wording);
    return datum;
}

struct datum datum_number(int64_t number)
{
    return (struct datum){.kind = DATUM_NUMBER, .number = number};
}

struct datum datum_truth(bool truth)
{
    return (struct datum){.kind = DATUM_TRUTH, .number = truth};
}
