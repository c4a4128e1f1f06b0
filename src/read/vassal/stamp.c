#include "read/vassal/stamp.h"

#include "base/zip_entry.h"
#include "read/vassal/module.h"

#include <string.h>

bool vassal_is_game(const char *path, struct arena *arena)
{
    return text_ends_with_any(path, (const char *const[]){".vlog", ".vsav", NULL}) ||
           zip_entry_exists(path, saved_game_entry, arena);
}

/* A sum, for a save lists its pieces in another order than that in which they came. */
static uint64_t hash_position(const struct tabletop *table)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < table->pieces.count; i++) {
        const struct piece *piece = table->pieces.items[i];
        uint64_t point = (uint64_t)(uint32_t)piece->place.point.x << 32 | (uint32_t)piece->place.point.y;
        if (piece->place.map)
            sum += hash_on(hash_on(point ^ point >> 23, piece->id), piece->place.map);
    }
    return sum;
}

static uint64_t hash_first_id(const struct tabletop *table)
{
    const char *first = NULL;
    for (size_t i = 0; i < table->pieces.count; i++) {
        const struct piece *piece = table->pieces.items[i];
        if (piece->place.map && (!first || strcmp(piece->id, first) < 0))
            first = piece->id;
    }
    return first ? text_hash(first) : 0;
}

bool vassal_read_stamp(const char *path, struct vassal_stamp *stamp, struct errors *errors)
{
    struct tabletop table;
    bool is_read = tabletop_open(&table, path, errors);
    *stamp = (struct vassal_stamp){.start = hash_position(&table),
                                   .first_id_at_start = hash_first_id(&table),
                                   .saved = provenance_of(path, &table.arena).saved};
    while (tabletop_advance(&table))
        continue;
    stamp->end = hash_position(&table);
    stamp->first_id_at_end = hash_first_id(&table);
    tabletop_close(&table);
    return is_read;
}
