#include "draw/frames.h"

#include "draw/labels.h"

#include <string.h>

static bool clocks_agree(const struct drawn_clock *one, const struct drawn_clock *other)
{
    return one->turn == other->turn && one->step == other->step && message_same(one->time, other->time) &&
           text_equal(one->side, other->side) && message_same(one->phase, other->phase) &&
           message_same(one->turn_name, other->turn_name);
}

static void keep_shapes(struct arena *arena, const struct drawing *position, struct drawn_frame *frame)
{
    struct drawing kept = {arena};
    for (size_t i = 0; i < position->shape_count; i++) {
        struct drawn_shape shape = position->shapes[i];
        shape.text = drawn_text_keep(arena, shape.text, NULL);
        drawing_add_shape(&kept, shape);
    }
    frame->shapes = kept.shapes;
    frame->shape_count = kept.shape_count;
}

struct drawn_frame *animation_add(struct animation *animation, struct piece_changes changes,
                                  const struct drawing *position, bool is_optional)
{
    struct arena *arena = animation->ground.arena;
    struct drawn_clock before =
        animation->frame_count > 0 ? animation->frames[animation->frame_count - 1].clock : (struct drawn_clock){0};
    const struct drawn_clock *now = &position->clock;
    struct drawn_frame frame = {.changes = changes.items, changes.count};
    if (is_optional && animation->frame_count > 0 && frame.change_count == 0 && clocks_agree(now, &before))
        return NULL;
    frame.clock = (struct drawn_clock){now->turn,
                                       drawn_message_keep(arena, now->time, before.time),
                                       drawn_text_keep(arena, now->side, before.side),
                                       drawn_message_keep(arena, now->phase, before.phase),
                                       drawn_message_keep(arena, now->turn_name, before.turn_name),
                                       now->step};
    keep_shapes(arena, position, &frame);
    if (!ARENA_APPEND(arena, animation->frames, animation->frame_count, frame))
        return NULL;
    return &animation->frames[animation->frame_count - 1];
}

void animation_amend(struct animation *animation, struct piece_changes changes)
{
    struct drawn_frame *frame = &animation->frames[animation->frame_count - 1];
    for (size_t i = 0; i < changes.count; i++)
        ARENA_APPEND(animation->ground.arena, frame->changes, frame->change_count, changes.items[i]);
}

struct pieces animation_pieces_at(const struct animation *animation, size_t frame, struct arena *scratch)
{
    struct pieces pieces = animation->pieces;
    if (frame + 1 == animation->frame_count || pieces.count == 0)
        return pieces;
    pieces.by_number = arena_array(scratch, pieces.count, sizeof(struct drawn_piece *));
    if (!pieces.by_number)
        return (struct pieces){0};
    memcpy((void *)pieces.by_number, (const void *)animation->pieces.by_number,
           pieces.count * sizeof(struct drawn_piece *));
    for (const struct drawn_frame *later = &animation->frames[animation->frame_count - 1];
         later > &animation->frames[frame]; later--) {
        for (size_t i = later->change_count; i-- > 0;)
            pieces.by_number[later->changes[i].number] = later->changes[i].earlier;
    }
    return pieces;
}

/* The pieces that stand in rows from one point. */
struct crowd {
    size_t count, placed;
};

/* NULL unless the piece stands in rows, and when memory runs out. */
static struct crowd *crowd_of(struct table *crowds, const struct drawn_piece *piece, struct arena *arena)
{
    if (!piece || piece->row_pitch == 0)
        return NULL;
    return table_obtain_number(crowds, arena, drawn_piece_row_key(piece), sizeof(struct crowd));
}

/* Rows reach furthest with their first piece, the last of the first row, and their last. */
static void take_in_piece(struct drawn_bounds *bounds, const struct drawn_piece *piece, const struct crowd *crowd)
{
    if (!crowd) {
        drawn_bounds_take_in_piece(bounds, piece);
        return;
    }
    size_t across = crowd->count < DRAWN_ROW_LENGTH ? crowd->count : DRAWN_ROW_LENGTH;
    const size_t places[] = {0, across - 1, crowd->count - 1};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        struct drawn_piece copy = *piece;
        drawn_piece_line_up(&copy, places[i], crowd->count);
        drawn_bounds_take_in_piece(bounds, &copy);
    }
}

/* Tells of the room that each piece takes whenever it changes, with the rows that it then stands in. */
static void visit_rooms(const struct animation *animation, void (*take)(void *user, struct drawn_bounds room),
                        void *user, struct arena *scratch)
{
    struct table crowds = {0};
    struct crowd **crowd_by_number = arena_array(scratch, animation->pieces.count, sizeof(struct crowd *));
    for (size_t place = 0; crowd_by_number && place < animation->frame_count; place++) {
        const struct drawn_frame *frame = &animation->frames[place];
        for (size_t i = 0; i < frame->change_count; i++) {
            struct crowd **crowd = &crowd_by_number[frame->changes[i].number];
            if (*crowd)
                (*crowd)->count--;
            if ((*crowd = crowd_of(&crowds, frame->changes[i].piece, scratch)))
                (*crowd)->count++;
        }
        for (size_t i = 0; i < frame->change_count; i++) {
            struct drawn_bounds room = drawn_bounds_empty();
            if (!frame->changes[i].piece)
                continue;
            take_in_piece(&room, frame->changes[i].piece, crowd_by_number[frame->changes[i].number]);
            take(user, room);
        }
    }
}

static void take_in_room(void *bounds, struct drawn_bounds room)
{
    drawn_bounds_take_in_bounds(bounds, room);
}

struct drawn_bounds animation_bounds(const struct animation *animation, struct arena *scratch)
{
    struct drawn_bounds bounds = drawn_bounds_empty();
    drawn_bounds_take_in_drawing(&bounds, &animation->ground);
    for (size_t i = 0; i < animation->frame_count; i++) {
        for (size_t j = 0; j < animation->frames[i].shape_count; j++)
            drawn_bounds_take_in_shape(&bounds, &animation->frames[i].shapes[j]);
    }
    visit_rooms(animation, take_in_room, &bounds, scratch);
    return bounds;
}

static void avoid_room(void *layout, struct drawn_bounds room)
{
    label_layout_avoid(layout, room);
}

void animation_settle_ground(struct animation *animation, struct arena *scratch)
{
    struct label_layout layout = {scratch, NULL, animation->ground.scale};
    if (labels_may_move(animation->ground.shapes, animation->ground.shape_count)) {
        visit_rooms(animation, avoid_room, &layout, scratch);
        for (size_t i = 0; i < animation->frame_count; i++)
            label_layout_avoid_labels(&layout, animation->frames[i].shapes, animation->frames[i].shape_count);
    }
    animation->settled_ground = label_layout_settle(&layout, &animation->ground, animation->ground.arena);
}

static void line_up(struct drawing *position)
{
    struct table crowds = {0};
    for (size_t i = 0; i < position->piece_count; i++) {
        struct crowd *crowd = crowd_of(&crowds, &position->pieces[i], position->arena);
        if (crowd)
            crowd->count++;
    }
    for (size_t i = 0; i < position->piece_count; i++) {
        struct crowd *crowd = crowd_of(&crowds, &position->pieces[i], position->arena);
        if (crowd)
            drawn_piece_line_up(&position->pieces[i], crowd->placed++, crowd->count);
    }
}

bool animation_picture(const struct animation *animation, size_t frame, const struct drawing *cause,
                       struct arena *arena, struct picture *picture)
{
    const struct drawn_piece **present = arena_array(arena, animation->pieces.count, sizeof(struct drawn_piece *));
    struct drawing *position = arena_alloc(arena, sizeof *position);
    if (!present || !position)
        return false;
    position->arena = arena;
    for (size_t i = 0; i <= frame; i++) {
        for (size_t j = 0; j < animation->frames[i].change_count; j++)
            present[animation->frames[i].changes[j].number] = animation->frames[i].changes[j].piece;
    }
    position->clock = animation->frames[frame].clock;
    for (size_t i = 0; i < animation->frames[frame].shape_count; i++)
        drawing_add_shape(position, animation->frames[frame].shapes[i]);
    for (size_t number = 0; number < animation->pieces.count; number++) {
        if (present[number])
            drawing_add_piece(position, present[number]);
    }
    line_up(position);
    *picture = (struct picture){&animation->settled_ground, position, cause};
    return !arena->failed;
}
