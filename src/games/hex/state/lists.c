#include "games/hex/state/tables.h"

bool index_list_holds(const struct index_list *list, uint32_t item)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i] == item)
            return true;
    }
    return false;
}

bool index_list_add_once(struct index_list *list, struct arena *arena, uint32_t item)
{
    return index_list_holds(list, item) || index_list_add(list, arena, item);
}

static int compare_indexes(const void *one, const void *other)
{
    uint32_t left = *(const uint32_t *)one;
    uint32_t right = *(const uint32_t *)other;
    return (left > right) - (left < right);
}

void index_list_sort(struct index_list *list)
{
    if (list->count > 0)
        qsort(list->items, list->count, sizeof *list->items, compare_indexes);
}
