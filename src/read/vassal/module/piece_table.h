/* The values that are only printed on a module's counters: a table in CSV, with a row for each kind of piece. */
#ifndef HEXLINT_READ_VASSAL_MODULE_PIECE_TABLE_H
#define HEXLINT_READ_VASSAL_MODULE_PIECE_TABLE_H

#include "base/io/files.h"
#include "base/memory/table.h"
#include "base/memory/word_list.h"
#include "base/xml/xml_tree.h"
#include "record/hex_fields.h"

/* The columns of values are the fields of "unit", and this one for whichever of them measures the unit's arm. */
enum { PIECE_STRENGTH = LIMIT_FIELDS, PIECE_COLUMNS };

extern const char piece_name_heading[], piece_image_heading[];
extern const char piece_without_side[]; /* the side of a piece that is no unit */

struct piece_row {
    int line;
    /* NULL where blank. A number or option is spelled as in a log, a flag is 0 or 1, and "~" marks an estimate. */
    const char *values[PIECE_COLUMNS];
};

struct piece_table {
    const char *file;
    bool has_column[PIECE_COLUMNS];
    struct table rows;
};

/* What a column holds, under the name of its heading. It has no name if a table cannot have that column. */
struct field piece_column(const struct hex_notation *notation, int column);

/* Of a mapping's <pieces>, which names a file or holds the text. `encoding` is that of the file, or NULL. The errors'
 * arena owns the table. NULL after an error. */
const struct piece_table *piece_table_load(struct files *files, const struct xml_element *element,
                                           const struct hex_notation *notation, const char *encoding,
                                           struct errors *errors);

/* By the uppermost of the images that has a row, else by the name alone. NULL if there is none. */
const struct piece_row *piece_table_find(const struct piece_table *table, const char *name, struct word_list images,
                                         struct arena *scratch);

#endif
