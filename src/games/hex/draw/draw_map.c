/* The map as a drawing. */
#include "games/hex/draw/draw.h"

/* The ground is drawn in squares of this many cells, which a report can show or skip as a whole. */
enum { BLOCK = 16 };

static const char uncharted[] = "terrain unknown";
static const double half_root_3 = 0.8660254037844386;
static const double bridge_bank = 0.3; /* from the middle of a hex to the end of a bridge */

struct drawn_point board_point_toward(struct drawn_point from, int direction, double distance)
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
    return board_point_toward(board_middle(board, cell), 2 * side + board->grid.is_pointy + HEX_DIRECTIONS - 1,
                              0.5 / half_root_3);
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

/* One pass over the map. */
struct layer_of_map {
    const struct hex_tables *tables;
    void (*draw)(const struct layer_of_map *layer, uint32_t cell, struct drawing *ground);
    int kind;
    const char *word;
    struct ground_form look;
};

static void draw_line(const struct layer_of_map *layer, struct drawn_point from, struct drawn_point to,
                      struct drawing *ground)
{
    struct drawn_point ends[] = {from, to};
    drawing_add_shape(ground, (struct drawn_shape){DRAWN_LINE, layer->look.style, layer->word, .points = ends,
                                                   COUNT_OF(ends), .colour = layer->look.colour});
}

static void draw_terrain(const struct layer_of_map *layer, uint32_t cell, struct drawing *ground)
{
    if (terrain_in(layer->tables, cell) != layer->kind)
        return;
    struct drawn_point corners[HEX_SIDES];
    for (int side = 0; side < HEX_SIDES; side++)
        corners[side] = corner(board_in(layer->tables), cell, side);
    drawing_add_shape(ground, (struct drawn_shape){DRAWN_AREA, layer->look.style, layer->word, .points = corners,
                                                   HEX_SIDES, .colour = layer->look.colour});
}

static void draw_side(const struct layer_of_map *layer, uint32_t cell, int side, struct drawing *ground)
{
    const struct board *board = board_in(layer->tables);
    if (!layer->look.leads_across) {
        draw_line(layer, corner(board, cell, side), corner(board, cell, side + 1), ground);
        return;
    }
    struct drawn_point from = board_middle(board, cell);
    struct drawn_point to = board_middle(board, board_neighbour(board, cell, side));
    double bank = layer->look.style == DRAWN_BRIDGE ? bridge_bank : 0;
    draw_line(layer, drawn_point_between(from, to, bank), drawn_point_between(to, from, bank), ground);
}

/* Each side belongs to two cells, so these take only the first three of each. */
static void draw_slopes(const struct layer_of_map *layer, uint32_t cell, struct drawing *ground)
{
    for (int side = 0; side < HEX_SIDES / 2; side++) {
        uint32_t next = board_neighbour(board_in(layer->tables), cell, side);
        if (next != NOWHERE && elevation_in(layer->tables, next) != elevation_in(layer->tables, cell))
            draw_side(layer, cell, side, ground);
    }
}

static void draw_hexsides(const struct layer_of_map *layer, uint32_t cell, struct drawing *ground)
{
    const struct cell_edges *edges = edges_in(layer->tables, cell);
    for (int side = 0; edges && side < HEX_SIDES / 2; side++) {
        if (edges->kinds[side] >> layer->kind & 1)
            draw_side(layer, cell, side, ground);
    }
}

static bool has_road(const struct hex_tables *tables, uint32_t cell)
{
    return cell != NOWHERE && truth_in(tables->attributes[ATTRIBUTE_ROAD].stated, cell);
}

static bool has_road_beyond(const struct hex_tables *tables, uint32_t cell, int side)
{
    return has_road(tables, board_neighbour(board_in(tables), cell, side));
}

/* The statement "road" says which hexes have one, but not where it leads. So neighbours are joined, though never three
 * to a triangle. */
static void draw_roads(const struct layer_of_map *layer, uint32_t cell, struct drawing *ground)
{
    const struct hex_tables *tables = layer->tables;
    if (!has_road(tables, cell))
        return;
    struct drawn_point middle = board_middle(board_in(tables), cell);
    bool is_alone = true;
    for (int side = 0; side < HEX_SIDES; side++) {
        if (!has_road_beyond(tables, cell, side))
            continue;
        is_alone = false;
        bool closes_triangle =
            side == 0 && (has_road_beyond(tables, cell, 1) || has_road_beyond(tables, cell, HEX_SIDES - 1));
        if (side < HEX_SIDES / 2 && !closes_triangle)
            draw_line(layer, middle, board_middle(board_in(tables), board_neighbour(board_in(tables), cell, side)),
                      ground);
    }
    if (is_alone)
        draw_line(layer, board_point_toward(middle, 9, 0.25), board_point_toward(middle, 3, 0.25), ground);
}

static void draw_layer(struct layer_of_map layer, struct drawing *ground)
{
    const struct board *board = board_in(layer.tables);
    for (int top = 0; top < board->height; top += BLOCK) {
        for (int left = 0; left < board->width; left += BLOCK) {
            for (int i = 0; i < BLOCK * BLOCK; i++) {
                uint32_t cell = board_cell_at(board, (struct offset){left + i % BLOCK, top + i / BLOCK});
                if (cell != NOWHERE)
                    layer.draw(&layer, cell, ground);
            }
        }
    }
}

static void draw_bridge(const struct board *board, const struct bridge *bridge, struct drawing *ground)
{
    struct drawn_point from = board_middle(board, bridge->banks[0]);
    struct drawn_point to = board_middle(board, bridge->banks[1]);
    double bank = bridge_bank / board_distance(board, bridge->banks[0], bridge->banks[1]);
    drawing_add_line(ground, DRAWN_BRIDGE, "bridge", drawn_point_between(from, to, bank),
                     drawn_point_between(to, from, bank));
}

static void draw_hexside_layers(const struct hex_tables *tables, bool lead_across, struct drawing *ground)
{
    const struct hex_form *form = tables->form;
    for (int kind = 0; kind < form->hexside_count; kind++) {
        if (form->hexsides[kind].leads_across == lead_across)
            draw_layer(
                (struct layer_of_map){tables, draw_hexsides, kind, form->hexside_words[kind], form->hexsides[kind]},
                ground);
    }
}

void board_draw_places(const struct hex_tables *tables, const struct drawn_bounds *view, struct drawing *ground)
{
    const struct board *board = board_in(tables);
    for (uint32_t cell = 0; cell < board_size(board); cell++) {
        int terrain = terrain_in(tables, cell);
        struct drawn_point at = board_middle(board, cell);
        if ((!board->names || board->names[cell]) && (!view || drawn_point_is_within(at, *view)))
            drawing_add_place(
                ground, (struct drawn_place){at, board_spell_cell(board, cell, ground->arena),
                                             terrain == UNSTATED ? uncharted : tables->form->terrain_words[terrain]});
    }
}

void board_draw(const struct hex_tables *tables, struct drawing *ground)
{
    const struct hex_form *form = tables->form;
    const struct board *board = board_in(tables);
    draw_layer((struct layer_of_map){tables, draw_terrain, UNSTATED, uncharted, {DRAWN_UNCHARTED}}, ground);
    for (int kind = 0; kind < form->terrain_count; kind++)
        draw_layer((struct layer_of_map){tables, draw_terrain, kind, form->terrain_words[kind], form->terrains[kind]},
                   ground);
    draw_layer((struct layer_of_map){tables, draw_slopes, 0, "slope", {DRAWN_CONTOUR}}, ground);
    draw_hexside_layers(tables, false, ground);
    for (size_t i = 0; i < board->bridge_count; i++)
        draw_bridge(board, &board->bridges[i], ground);
    draw_hexside_layers(tables, true, ground);
    draw_layer((struct layer_of_map){tables, draw_roads, 0, "road", {DRAWN_ROAD}}, ground);
    board_draw_places(tables, NULL, ground);
}
