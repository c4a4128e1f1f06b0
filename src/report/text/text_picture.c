#include "report/text/text_picture.h"

#include "base/text/utf8.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS_PER_SCALE = 10, ROWS_PER_SCALE = 2, MOST_COLUMNS = 72, MOST_ROWS = 60, MOST_PIECES = 12 };

struct label {
    long row, column;
    int rank; /* of several at one spot, only those of the highest are shown */
    size_t number;
    const char *text;
};

struct grid {
    struct arena arena;
    struct drawn_bounds view;
    double columns_per_length, rows_per_length;
    struct label *labels;
    size_t count;
    double name_rise; /* above what is in its place; 0 if it gives way to that */
};

static void put_label(struct grid *grid, struct drawn_point at, int rank, const char *text)
{
    size_t number = grid->count;
    if (text)
        ARENA_APPEND(&grid->arena, grid->labels, grid->count,
                     (struct label){lround((at.y - grid->view.top) * grid->rows_per_length),
                                    lround((at.x - grid->view.left) * grid->columns_per_length), rank, number, text});
}

static void add_label(struct grid *grid, struct drawn_point at, int rank, const char *text)
{
    if (drawn_point_is_within(at, grid->view))
        put_label(grid, at, rank, text);
}

static double distance_squared(struct drawn_point one, struct drawn_point other)
{
    return (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y);
}

/* The pieces of a stack are drawn a little apart. */
static struct drawn_point snap(const struct drawing *ground, struct drawn_point at)
{
    for (size_t i = 0; i < ground->place_count; i++) {
        if (distance_squared(ground->places[i].at, at) < ground->scale * ground->scale / 5)
            return ground->places[i].at;
    }
    return at;
}

/* The ground of more than half of the places, if there is one; otherwise any. */
static const char *find_usual_ground(const struct drawing *ground)
{
    const char *usual = NULL;
    size_t lead = 0;
    for (size_t i = 0; i < ground->place_count; i++) {
        const char *word = ground->places[i].ground ? ground->places[i].ground : "";
        usual = lead == 0 ? word : usual;
        lead = strcmp(usual, word) == 0 ? lead + 1 : lead - 1;
    }
    return usual;
}

static bool is_at_fault(const struct drawing *cause, const struct drawn_piece *piece)
{
    for (size_t i = 0; i < cause->faulty_count; i++) {
        if (cause->pieces[i].number == piece->number)
            return true;
    }
    return false;
}

static void gather(struct grid *grid, const struct language *language, const struct picture *picture)
{
    const struct drawing *ground = picture->ground;
    const char *usual = find_usual_ground(ground);
    for (size_t i = 0; i < ground->place_count; i++) {
        const struct drawn_place *place = &ground->places[i];
        bool is_special = place->ground && strcmp(place->ground, usual) != 0;
        if (is_special)
            add_label(grid, place->at, 1, language_word(language, "drawn", place->ground));
        if (drawn_point_is_within(place->at, grid->view))
            put_label(grid, (struct drawn_point){place->at.x, place->at.y - grid->name_rise}, 0, place->name);
    }
    for (size_t i = 0; i < ground->shape_count; i++) {
        if (ground->shapes[i].form == DRAWN_LABEL)
            add_label(grid, ground->shapes[i].points[0], 1,
                      sentence_of(&grid->arena, language, ground->shapes[i].label));
    }
    for (size_t i = 0; grid->name_rise > 0 && i < picture->cause->shape_count; i++) {
        const struct drawn_shape *shape = &picture->cause->shapes[i];
        if (shape->form == DRAWN_LABEL && shape->style == DRAWN_TAG)
            add_label(grid, snap(ground, shape->points[0]), 1,
                      sentence_of(&grid->arena, language, MSG_LAYOUT("(%s)", shape->label)));
    }
    for (size_t i = 0; i < picture->position->piece_count; i++) {
        const struct drawn_piece *piece = &picture->position->pieces[i];
        bool is_faulty = is_at_fault(picture->cause, piece);
        if (drawn_point_is_within(piece->at, grid->view))
            add_label(grid, snap(ground, piece->at), 1,
                      arena_format(&grid->arena, "%c%s%c", is_faulty ? '!' : '[', piece->id, is_faulty ? '!' : ']'));
    }
}

static int compare_labels(const void *left_label, const void *right_label)
{
    const struct label *left = left_label;
    const struct label *right = right_label;
    if (left->row != right->row)
        return left->row < right->row ? -1 : 1;
    if (left->column != right->column)
        return left->column < right->column ? -1 : 1;
    if (left->rank != right->rank)
        return left->rank > right->rank ? -1 : 1;
    return (left->number < right->number) - (left->number > right->number);
}

static void write_labels(struct buffer *out, const struct grid *grid)
{
    size_t column = 0;
    for (size_t i = 0; i < grid->count; i++) {
        const struct label *label = &grid->labels[i];
        const struct label *last = i > 0 && label[-1].row == label->row ? label - 1 : NULL;
        bool shares_spot = last && last->column == label->column;
        if (shares_spot && label->rank == 0)
            continue;
        if (!last) {
            buffer_add_char(out, '\n');
            column = 0;
        }
        size_t gap = (size_t)label->column > column ? (size_t)label->column - column : last && !shares_spot;
        buffer_add_blanks(out, gap);
        buffer_add_printable(out, label->text);
        column += gap + utf8_width(label->text, strlen(label->text));
    }
    buffer_add_char(out, '\n');
}

static double fitting(double per_length, double length, int most)
{
    return per_length * length > most ? most / length : per_length;
}

void text_picture_write(struct buffer *out, const struct language *language, const struct picture *picture,
                        bool names_all_places)
{
    double scale = picture->ground->scale > 0 ? picture->ground->scale : 1;
    struct grid grid = {.view = drawn_bounds_empty()};
    const struct drawing *shown = picture->position->piece_count <= MOST_PIECES ? picture->position : picture->cause;
    for (size_t i = 0; i < shown->piece_count; i++)
        drawn_bounds_take_in(&grid.view, snap(picture->ground, shown->pieces[i].at), scale * 1.01);
    for (size_t i = 0; i < picture->cause->shape_count; i++) {
        const struct drawn_shape *shape = &picture->cause->shapes[i];
        if (shape->style != DRAWN_LIMIT)
            drawn_bounds_take_in_shape(&grid.view, shape);
    }
    if (grid.view.left > grid.view.right)
        drawn_bounds_take_in_drawing(&grid.view, picture->ground);
    if (grid.view.left > grid.view.right)
        return;
    grid.columns_per_length = fitting(COLUMNS_PER_SCALE / scale, grid.view.right - grid.view.left, MOST_COLUMNS);
    grid.rows_per_length =
        fitting((names_all_places ? 2 : 1) * ROWS_PER_SCALE / scale, grid.view.bottom - grid.view.top, MOST_ROWS);
    grid.name_rise = names_all_places ? 1 / grid.rows_per_length : 0;
    gather(&grid, language, picture);
    if (grid.count > 0)
        qsort(grid.labels, grid.count, sizeof *grid.labels, compare_labels);
    write_labels(out, &grid);
    out->failed = out->failed || grid.arena.failed;
    arena_free(&grid.arena);
}
