/* The ground in square tiles, so that a stroke of paint on a large map has only one of them written and drawn again. */
#include "games/hex/draw/draw.h"
#include "report/position/parts.h"
#include "report/svg/svg.h"

#include <inttypes.h>
#include <math.h>

enum { TILE_WIDTH = 16 }; /* in hexes */

struct tile {
    uint64_t hash; /* of all that is on it */
    struct drawing drawing;
};

struct tiles {
    struct arena *arena;
    struct table by_number;
    struct tile **items;
    size_t count;
};

static uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

/* NULL when memory runs out. */
static struct tile *tile_at(struct tiles *tiles, struct drawn_point at)
{
    int number = (int)(fmax(at.y, 0) / TILE_WIDTH) * LIMIT_MAP_SIDE + (int)(fmax(at.x, 0) / TILE_WIDTH);
    struct tile *tile = table_obtain_number(&tiles->by_number, tiles->arena, (uint64_t)number, sizeof *tile);
    if (tile && !tile->drawing.arena && ARENA_APPEND(tiles->arena, tiles->items, tiles->count, tile))
        *tile = (struct tile){(uint64_t)number + 1, {tiles->arena}};
    return tile;
}

static void sort_into_tiles(struct tiles *tiles, const struct svg *svg)
{
    const struct drawing *ground = svg->ground;
    for (size_t i = 0; i < ground->shape_count; i++) {
        const struct drawn_shape *shape = &ground->shapes[i];
        struct tile *tile = tile_at(tiles, shape->points[0]);
        if (!tile || !ARENA_APPEND(tiles->arena, tile->drawing.shapes, tile->drawing.shape_count, *shape))
            return;
        tile->hash = mix(mix(tile->hash, shape->style), shape->colour ? html_hash(shape->colour) : 0);
        tile->hash = mix(tile->hash, shape->label ? message_hash(shape->label) : 0);
        for (size_t j = 0; j < shape->point_count; j++)
            tile->hash = mix(mix(tile->hash, (uint64_t)svg_length(svg, shape->points[j].x)),
                             (uint64_t)svg_length(svg, shape->points[j].y));
    }
    for (size_t i = 0; i < ground->place_count; i++) {
        struct tile *tile = tile_at(tiles, ground->places[i].at);
        if (!tile || tiles->arena->failed)
            return;
        drawing_add_place(&tile->drawing, ground->places[i]);
        tile->hash = mix(mix(tile->hash, html_hash(ground->places[i].name)), html_hash(ground->places[i].ground));
    }
}

/* The report has no need of them, but whoever paints one has. */
static void draw_areas(const struct position_report *report, struct drawing *ground)
{
    const struct draft *draft = report->game->draft;
    const struct board *board = draft_battle(report->game)->board;
    for (size_t line = 0; line < draft->count; line++) {
        const struct statement *statement = draft_at(draft, line);
        const struct argument *hexes = &statement->arguments[AREA_FIELD_HEXES];
        for (size_t i = 0; statement_has_code(statement, VERB_AREA) && i < hexes->count; i++) {
            uint32_t cell = board_cell_of(board, &hexes->items[i]);
            board_draw_cell(board, cell, DRAWN_LIMIT, NULL, ground);
            if (i == 0)
                drawing_add_label(ground, DRAWN_TEXT, MSG_TEXT(item_at(statement, AREA_FIELD_NAME)->text),
                                  board_middle(board, cell));
        }
    }
}

/* Lines reach into the next tile, so all areas must lie below them. */
static void add_tile(struct json *json, const struct svg *svg, const struct drawing *tile)
{
    size_t areas = 0;
    while (areas < tile->shape_count && tile->shapes[areas].form == DRAWN_AREA && tile->shapes[areas].style < DRAWN_BOX)
        areas++;
    if (areas > 0)
        svg_write_shapes(svg, tile->shapes, areas, SVG_BOTH_LAYERS, NULL);
    json_move_markup(json, "areas", svg->out);
    if (areas < tile->shape_count)
        svg_write_shapes(svg, tile->shapes + areas, tile->shape_count - areas, SVG_BOTH_LAYERS, NULL);
    json_move_markup(json, "lines", svg->out);
    json_open(json, "places", '[', true);
    for (size_t i = 0; i < tile->place_count; i++) {
        json_open(json, NULL, '[', true);
        json_number(json, NULL, svg_length(svg, tile->places[i].at.x));
        json_number(json, NULL, svg_length(svg, tile->places[i].at.y));
        json_text(json, NULL, language_word(json->language, "drawn", tile->places[i].ground));
        json_text(json, NULL, tile->places[i].name);
        json_close(json, ']');
    }
    json_close(json, ']');
}

static bool has_uncharted(const struct drawing *ground)
{
    return ground->shape_count > 0 && ground->shapes[0].style == DRAWN_UNCHARTED;
}

void position_add_ground(const struct position_report *report, struct word_list known)
{
    struct json *json = report->json;
    struct drawing ground = {report->scratch};
    struct buffer markup = {0};
    struct svg svg = {&markup, &ground, json->language, report->scratch};
    struct tiles tiles = {report->scratch};
    struct drawn_bounds whole = drawn_bounds_empty();
    hex_game_drawing.draw_ground(draft_battle(report->game), &ground);
    draw_areas(report, &ground);
    sort_into_tiles(&tiles, &svg);
    drawn_bounds_take_in_drawing(&whole, &ground);
    svg_write_box(&svg, drawn_bounds_widened(whole, ground.scale / 5));
    json_move_markup(json, "whole", &markup);
    if (known.count == 0)
        svg_write_definitions(&markup);
    json_move_markup(json, "definitions", &markup);
    json_truth(json, "hasUncharted", has_uncharted(&ground));
    json_open(json, "tiles", '[', true);
    for (size_t i = 0; i < tiles.count && !report->scratch->failed; i++) {
        const char *key = arena_format(report->scratch, "%" PRIx64, tiles.items[i]->hash);
        json_open(json, NULL, '{', true);
        json_text(json, "key", key);
        if (key && !word_set_find(known, key))
            add_tile(json, &svg, &tiles.items[i]->drawing);
        json_close(json, '}');
    }
    json_close(json, ']');
}
