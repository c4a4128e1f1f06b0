#include "games/hex/state/nearby.h"

enum { BLOCK_SIDE = 4 };

static int blocks_in(int length)
{
    return (length + BLOCK_SIDE - 1) / BLOCK_SIDE;
}

static size_t count_blocks(const struct board *board)
{
    return (size_t)blocks_in(board->width) * (size_t)blocks_in(board->height);
}

void nearby_add(struct nearby *nearby, uint32_t number, uint32_t cell)
{
    if (!nearby->blocks &&
        !(nearby->blocks = arena_array(nearby->arena, count_blocks(nearby->board), sizeof *nearby->blocks)))
        return;
    struct offset at = board_offset(nearby->board, cell);
    uint32_t *first = &nearby->blocks[at.row / BLOCK_SIDE * blocks_in(nearby->board->width) + at.column / BLOCK_SIDE];
    struct nearby_item item = {number, *first, grid_hex(nearby->board->grid, at)};
    if (ARENA_PUSH(nearby->arena, nearby->items, nearby->count, nearby->capacity, item))
        *first = (uint32_t)nearby->count;
}

static struct stretch blocks_within(int place, int radius, int length)
{
    return (struct stretch){place > radius ? (place - radius) / BLOCK_SIDE : 0,
                            (radius < length - place ? place + radius : length - 1) / BLOCK_SIDE};
}

bool nearby_any(const struct nearby *nearby, uint32_t cell, int radius,
                bool (*test)(void *user, const struct nearby_item *item), void *user)
{
    const struct board *board = nearby->board;
    if (nearby->count == 0)
        return false;
    struct offset at = board_offset(board, cell);
    struct hex centre = grid_hex(board->grid, at);
    struct stretch columns = blocks_within(at.column, radius, board->width);
    struct stretch rows = blocks_within(at.row, radius, board->height);
    for (int row = rows.first; row <= rows.last; row++) {
        const uint32_t *blocks = &nearby->blocks[(size_t)row * (size_t)blocks_in(board->width)];
        for (int column = columns.first; column <= columns.last; column++) {
            for (uint32_t next = blocks[column]; next > 0; next = nearby->items[next - 1].next) {
                const struct nearby_item *item = &nearby->items[next - 1];
                if (hex_distance(centre, item->hex) <= radius && test(user, item))
                    return true;
            }
        }
    }
    return false;
}

struct collection {
    struct index_list *numbers;
    struct arena *arena;
};

static bool collect(void *user, const struct nearby_item *item)
{
    const struct collection *collection = user;
    return !index_list_add(collection->numbers, collection->arena, item->number);
}

void nearby_list(const struct nearby *nearby, uint32_t cell, int radius, struct index_list *numbers)
{
    nearby_any(nearby, cell, radius, collect, &(struct collection){numbers, nearby->arena});
    index_list_sort(numbers);
}
