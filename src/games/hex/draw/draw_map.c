/* The map as a drawing. */
#include "games/hex/draw/draw.h"

/* The ground is drawn in squares of this many cells, which a report can show or skip as a whole. */
enum { BLOCK = 16 };

static const double half_root_3 = 0.8660254037844386;

/* The point at this distance in one of the twelve directions. */
static struct drawn_point toward(struct drawn_point from, int direction, double distance)
{
    const double sines[HEX_DIRECTIONS] = {0, 0.5,  half_root_3,  1,  half_root_3,  0.5,
                                          0, -0.5, -half_root_3, -1, -half_root_3, -0.5};
    return (struct drawn_point){from.x + distance * sines[direction % HEX_DIRECTIONS],
                                from.y - distance * sines[(direction + HEX_DIRECTIONS / 4) % HEX_DIRECTIONS]};
}

struct drawn_point board_middle(const struct board *board, uint32_t cell)
{
    struct offset offset = board_offset(board, cell);
    double shift = grid_is_shifted(board->grid, offset) ? 0.5 : 0;
    if (board->grid.is_pointy)
        return (struct drawn_point){offset.column + shift, offset.row * half_root_3};
    return (struct drawn_point){offset.column * half_root_3, offset.row + shift};
}

/* Where a side begins, going clockwise. */
static struct drawn_point corner(const struct board *board, uint32_t cell, int side)
{
    return toward(board_middle(board, cell), 2 * side + board->grid.is_pointy + HEX_DIRECTIONS - 1, 0.5 / half_root_3);
}

void board_draw_cell(const struct board *board, uint32_t cell, enum drawn_style style, const char *word,
                     struct drawing *drawing)
{
    struct drawn_point corners[HEX_SIDES];
    for (int side = 0; side < HEX_SIDES; side++)
        corners[side] = corner(board, cell, side);
    drawing_add_shape(drawing, (struct drawn_shape){DRAWN_AREA, style, word, .points = corners, HEX_SIDES});
}

/* A region is a table from each of its cells to the sides, as bits, that an outline has passed. */
static uint8_t *sides_passed(const struct table *region, uint32_t cell)
{
    return cell == NOWHERE ? NULL : table_find_number(region, cell);
}

static struct drawn_shape trace_outline(const struct board *board, const struct table *region, uint32_t cell, int side,
                                        struct arena *arena)
{
    struct drawn_point *points = NULL;
    size_t count = 0;
    for (uint8_t *passed = NULL; (passed = sides_passed(region, cell)) && !(*passed >> side & 1);) {
        if (!ARENA_APPEND(arena, points, count, corner(board, cell, side)))
            return (struct drawn_shape){0};
        *passed |= (uint8_t)(1U << side);
        uint32_t next = board_neighbour(board, cell, (side + 1) % HEX_SIDES);
        bool turns_outward = sides_passed(region, next) != NULL;
        cell = turns_outward ? next : cell;
        side = (side + (turns_outward ? HEX_SIDES - 1 : 1)) % HEX_SIDES;
    }
    return (struct drawn_shape){DRAWN_AREA, .points = points, count};
}

void board_draw_region(const struct board *board, struct value cells, enum drawn_style style, const char *word,
                       struct drawing *drawing)
{
    struct arena scratch = {0};
    struct table region = {0};
    uint8_t *passed = arena_alloc(&scratch, cells.count);
    for (size_t i = 0; passed && i < cells.count; i++)
        table_put_number(&region, &scratch, cells.members[i].thing, &passed[i]);
    for (size_t i = 0; !scratch.failed && i < cells.count; i++) {
        for (int side = 0; side < HEX_SIDES; side++) {
            if (sides_passed(&region, board_neighbour(board, cells.members[i].thing, side)))
                continue;
            struct drawn_shape outline = trace_outline(board, &region, cells.members[i].thing, side, &scratch);
            outline.style = style;
            outline.text = word;
            drawing_add_shape(drawing, outline);
        }
    }
    arena_free_scratch(&scratch, drawing->arena);
}

static const char *ground_word(const struct cell *cell)
{
    return cell->is_uncharted ? "terrain unknown" : terrain_words[cell->terrain];
}

struct look {
    const char *word;
    enum drawn_style style;
};

/* One pass over the map. */
struct layer_of_map {
    void (*draw)(const struct board *board, uint32_t cell, const struct layer_of_map *layer, struct drawing *ground);
    int kind;
    struct look look;
};

static void draw_terrain(const struct board *board, uint32_t cell, const struct layer_of_map *layer,
                         struct drawing *ground)
{
    if ((board->cells[cell].is_uncharted ? UNSTATED : board->cells[cell].terrain) == layer->kind)
        board_draw_cell(board, cell, layer->look.style, layer->look.word, ground);
}

static void draw_side(const struct board *board, uint32_t cell, int side, struct look look, struct drawing *ground)
{
    drawing_add_line(ground, look.style, look.word, corner(board, cell, side), corner(board, cell, side + 1));
}

/* Each side belongs to two cells, so these take only the first three of each. */
static void draw_slopes(const struct board *board, uint32_t cell, const struct layer_of_map *layer,
                        struct drawing *ground)
{
    for (int side = 0; side < HEX_SIDES / 2; side++) {
        uint32_t next = board_neighbour(board, cell, side);
        if (next != NOWHERE && board->cells[next].elevation != board->cells[cell].elevation)
            draw_side(board, cell, side, layer->look, ground);
    }
}

static void draw_hexsides(const struct board *board, uint32_t cell, const struct layer_of_map *layer,
                          struct drawing *ground)
{
    for (int side = 0; side < HEX_SIDES / 2; side++) {
        if (board->cells[cell].hexsides[layer->kind] >> side & 1)
            draw_side(board, cell, side, layer->look, ground);
    }
}

static bool has_road_beyond(const struct board *board, uint32_t cell, int side)
{
    uint32_t next = board_neighbour(board, cell, side);
    return next != NOWHERE && board->cells[next].has_road;
}

/* The map says which hexes have a road, but not where it leads. So neighbours are joined, though never three to
 * a triangle. */
static void draw_roads(const struct board *board, uint32_t cell, const struct layer_of_map *layer,
                       struct drawing *ground)
{
    if (!board->cells[cell].has_road)
        return;
    struct drawn_point middle = board_middle(board, cell);
    bool is_alone = true;
    for (int side = 0; side < HEX_SIDES; side++) {
        if (!has_road_beyond(board, cell, side))
            continue;
        is_alone = false;
        bool closes_triangle =
            side == 0 && (has_road_beyond(board, cell, 1) || has_road_beyond(board, cell, HEX_SIDES - 1));
        if (side < HEX_SIDES / 2 && !closes_triangle)
            drawing_add_line(ground, layer->look.style, layer->look.word, middle,
                             board_middle(board, board_neighbour(board, cell, side)));
    }
    if (is_alone)
        drawing_add_line(ground, layer->look.style, layer->look.word, toward(middle, 9, 0.25), toward(middle, 3, 0.25));
}

static void draw_layer(const struct board *board, struct layer_of_map layer, struct drawing *ground)
{
    for (int top = 0; top < board->height; top += BLOCK) {
        for (int left = 0; left < board->width; left += BLOCK) {
            for (int i = 0; i < BLOCK * BLOCK; i++) {
                uint32_t cell = board_cell_at(board, (struct offset){left + i % BLOCK, top + i / BLOCK});
                if (cell != NOWHERE)
                    layer.draw(board, cell, &layer, ground);
            }
        }
    }
}

static void draw_bridge(const struct board *board, const struct bridge *bridge, struct drawing *ground)
{
    struct drawn_point from = board_middle(board, bridge->banks[0]);
    struct drawn_point to = board_middle(board, bridge->banks[1]);
    double bank = 0.3 / board_distance(board, bridge->banks[0], bridge->banks[1]);
    drawing_add_line(ground, DRAWN_BRIDGE, "bridge", drawn_point_between(from, to, bank),
                     drawn_point_between(to, from, bank));
}

void board_draw(const struct board *board, struct drawing *ground)
{
    /* In the order of the words. */
    static const enum drawn_style terrains[] = {
        DRAWN_OPEN, DRAWN_FIELD,      DRAWN_ROUGH,   DRAWN_MARSH, DRAWN_WATER,   DRAWN_BLOCKED, DRAWN_BUILDING,
        DRAWN_FARM, DRAWN_STRONGHOLD, DRAWN_VILLAGE, DRAWN_TOWN,  DRAWN_ORCHARD, DRAWN_FOREST};
    static const enum drawn_style hexsides[HEXSIDE_KINDS] = {
        DRAWN_STREAM, DRAWN_RIVER, DRAWN_HEDGE, DRAWN_WALL, DRAWN_EMBANKMENT, DRAWN_GATE, DRAWN_FORTIFICATION};
    draw_layer(board, (struct layer_of_map){draw_terrain, UNSTATED, {"terrain unknown", DRAWN_UNCHARTED}}, ground);
    for (int kind = 0; kind < (int)COUNT_OF(terrains); kind++)
        draw_layer(board, (struct layer_of_map){draw_terrain, kind, {terrain_words[kind], terrains[kind]}}, ground);
    draw_layer(board, (struct layer_of_map){draw_slopes, .look = {"slope", DRAWN_CONTOUR}}, ground);
    for (int kind = 0; kind < HEXSIDE_KINDS; kind++)
        draw_layer(board, (struct layer_of_map){draw_hexsides, kind, {hexside_words[kind], hexsides[kind]}}, ground);
    for (size_t i = 0; i < board->bridge_count; i++)
        draw_bridge(board, &board->bridges[i], ground);
    draw_layer(board, (struct layer_of_map){draw_roads, .look = {"road", DRAWN_ROAD}}, ground);
    for (uint32_t cell = 0; cell < board_size(board); cell++) {
        if (board->names && !board->names[cell])
            continue;
        drawing_add_place(ground,
                          (struct drawn_place){board_middle(board, cell), board_spell_cell(board, cell, ground->arena),
                                               ground_word(&board->cells[cell])});
    }
}
