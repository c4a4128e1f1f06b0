#include "store/store_snapshot.h"

static void transfer_value(struct snapshot *snapshot, struct column *column, uint32_t row)
{
    struct value value = snapshot->is_reading ? value_none() : column_value(column, row);
    if (column->form.kind == COLUMN_TEXT) {
        snapshot_text(snapshot, &value.text);
        snapshot_message(snapshot, &value.wording);
    } else {
        SNAPSHOT(snapshot, value.least);
        SNAPSHOT(snapshot, value.most);
    }
    SNAPSHOT(snapshot, value.missing);
    SNAPSHOT(snapshot, value.estimate);
    SNAPSHOT(snapshot, value.presence);
    if (snapshot->is_reading && !snapshot->has_run_short)
        column_put(column, row, value);
}

/* Most hexes are alike, so equal words in a row are written once. Returns how many they are. */
static uint32_t transfer_run(struct snapshot *snapshot, struct column *column, uint32_t first)
{
    struct cells_view cells = column_view(column);
    value_word word = view_word(cells, first);
    SNAPSHOT(snapshot, word);
    if (word > WORD_UNKNOWN || column->form.kind == COLUMN_TEXT) {
        transfer_value(snapshot, column, first);
        return 1;
    }
    uint32_t length = 1;
    while (!snapshot->is_reading && first + length < cells.count && cells.cells[first + length] == word)
        length++;
    SNAPSHOT(snapshot, length);
    for (uint32_t row = first; snapshot->is_reading && row < first + length; row++)
        column_set(column, row, word);
    return length;
}

static void transfer_column(struct snapshot *snapshot, struct column *column)
{
    uint32_t rows = column_rows(column);
    SNAPSHOT(snapshot, rows);
    if (snapshot->is_reading)
        column_reserve(column, rows);
    for (uint32_t row = 0; row < rows && !snapshot->has_run_short;)
        row += transfer_run(snapshot, column, row);
    for (uint32_t row = rows; row < column_rows(column); row++)
        column_set(column, row, column->form.blank);
}

void store_snapshot(struct snapshot *snapshot, struct store *store)
{
    for (struct column *column = store->columns; column; column = column->next) {
        transfer_column(snapshot, column);
        if (column->form.has_start)
            transfer_column(snapshot, column->at_start);
    }
}
