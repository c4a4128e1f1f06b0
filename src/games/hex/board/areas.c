/* Named sets of hexes, such as objectives, exits or a deployment zone. */
#include "games/hex/state/battle.h"

bool battle_add_area(struct battle *battle, const struct statement *statement)
{
    const char *name = statement_item(statement, "name")->text;
    struct area *area = table_find(&battle->areas, name);
    if (!area) {
        const char *key = arena_text(battle->arena, name);
        area = arena_alloc(battle->arena, sizeof *area);
        if (!key || !area || !table_put(&battle->areas, battle->arena, key, area))
            return false;
    }
    const struct argument *hexes = statement_argument(statement, "hexes");
    const struct item *value = statement_item(statement, "value");
    for (size_t i = 0; i < hexes->count; i++) {
        uint32_t cell = board_find(&battle->board, statement, &hexes->items[i], battle->errors);
        struct area_hex *hex = table_find_number(&area->by_cell, cell);
        if (!hex && (!(hex = arena_alloc(battle->arena, sizeof *hex)) ||
                     !table_put_number(&area->by_cell, battle->arena, cell, hex) ||
                     !index_list_add(&area->cells, battle->arena, cell)))
            return false;
        *hex = (struct area_hex){value ? value->number : 0, statement_is_doubtful(statement),
                                 value && statement_doubts(statement, "value")};
    }
    return true;
}
