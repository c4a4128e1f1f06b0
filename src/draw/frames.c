#include "draw/frames.h"

static bool clocks_agree(const struct drawn_clock *one, const struct drawn_clock *other)
{
    return one->turn == other->turn && one->step == other->step && message_same(one->time, other->time) &&
           text_equal(one->side, other->side) && message_same(one->phase, other->phase) &&
           message_same(one->turn_name, other->turn_name);
}

static bool pieces_agree(const struct drawn_piece *one, const struct drawn_piece *other)
{
    if (!one || !other)
        return one == other;
    for (size_t i = 0; i < DRAWN_TRAITS && (one->traits[i].name || other->traits[i].name); i++) {
        if (!text_equal(one->traits[i].name, other->traits[i].name) ||
            !text_equal(one->traits[i].value, other->traits[i].value) ||
            !message_same(one->traits[i].wording, other->traits[i].wording))
            return false;
    }
    return one->at.x == other->at.x && one->at.y == other->at.y && one->level == other->level &&
           one->side == other->side && one->body == other->body && one->symbol == other->symbol &&
           one->order == other->order && one->is_hidden == other->is_hidden && one->has_facing == other->has_facing &&
           one->facing == other->facing && one->width == other->width && one->height == other->height &&
           text_equal(one->id, other->id) && text_equal(one->name, other->name) && text_equal(one->kind, other->kind) &&
           text_equal(one->order_word, other->order_word) && text_equal(one->caption, other->caption);
}

/* `earlier` is a text that has been kept already, and is often the same. */
static const char *keep_text(struct arena *arena, const char *text, const char *earlier)
{
    if (text_equal(text, earlier))
        return earlier;
    return text ? arena_text(arena, text) : NULL;
}

static const struct message *keep_message(struct arena *arena, const struct message *message,
                                          const struct message *earlier)
{
    return message_same(message, earlier) ? earlier : message_keep(arena, message);
}

static const struct drawn_piece *keep_piece(struct arena *arena, const struct drawn_piece *piece,
                                            const struct drawn_piece *earlier)
{
    static const struct drawn_piece blank;
    struct drawn_piece *kept = piece ? arena_alloc(arena, sizeof *kept) : NULL;
    if (!kept)
        return NULL;
    earlier = earlier ? earlier : &blank;
    *kept = *piece;
    kept->id = keep_text(arena, piece->id, earlier->id);
    kept->name = keep_text(arena, piece->name, earlier->name);
    kept->kind = keep_text(arena, piece->kind, earlier->kind);
    kept->order_word = keep_text(arena, piece->order_word, earlier->order_word);
    kept->caption = keep_text(arena, piece->caption, earlier->caption);
    for (size_t i = 0; i < DRAWN_TRAITS; i++) {
        kept->traits[i].name = keep_text(arena, piece->traits[i].name, earlier->traits[i].name);
        kept->traits[i].value = keep_text(arena, piece->traits[i].value, earlier->traits[i].value);
        kept->traits[i].wording = keep_message(arena, piece->traits[i].wording, earlier->traits[i].wording);
    }
    return arena->failed ? NULL : kept;
}

static bool make_room(struct animation *animation, const struct drawing *position)
{
    for (size_t i = 0; i < position->piece_count; i++) {
        while (animation->piece_count <= position->pieces[i].number) {
            if (!ARENA_APPEND(animation->ground.arena, animation->pieces, animation->piece_count, NULL))
                return false;
        }
    }
    return true;
}

static void note_changes(struct animation *animation, const struct drawing *position, struct drawn_frame *frame)
{
    struct arena *arena = animation->ground.arena;
    const struct drawn_piece **present =
        arena_array(position->arena, animation->piece_count, sizeof(struct drawn_piece *));
    if (!present)
        return;
    for (size_t i = 0; i < position->piece_count; i++)
        present[position->pieces[i].number] = &position->pieces[i];
    for (size_t number = 0; number < animation->piece_count; number++) {
        if (pieces_agree(present[number], animation->pieces[number]))
            continue;
        animation->pieces[number] = keep_piece(arena, present[number], animation->pieces[number]);
        ARENA_APPEND(arena, frame->changes, frame->change_count,
                     (struct piece_change){(uint32_t)number, animation->pieces[number]});
    }
}

static void keep_shapes(struct arena *arena, const struct drawing *position, struct drawn_frame *frame)
{
    struct drawing kept = {arena};
    for (size_t i = 0; i < position->shape_count; i++) {
        struct drawn_shape shape = position->shapes[i];
        shape.text = keep_text(arena, shape.text, NULL);
        drawing_add_shape(&kept, shape);
    }
    frame->shapes = kept.shapes;
    frame->shape_count = kept.shape_count;
}

struct drawn_frame *animation_add(struct animation *animation, const struct drawing *position, bool is_optional)
{
    struct arena *arena = animation->ground.arena;
    struct drawn_clock before =
        animation->frame_count > 0 ? animation->frames[animation->frame_count - 1].clock : (struct drawn_clock){0};
    const struct drawn_clock *now = &position->clock;
    struct drawn_frame frame = {0};
    if (!make_room(animation, position))
        return NULL;
    note_changes(animation, position, &frame);
    if (is_optional && animation->frame_count > 0 && frame.change_count == 0 && clocks_agree(now, &before))
        return NULL;
    frame.clock = (struct drawn_clock){now->turn,
                                       keep_message(arena, now->time, before.time),
                                       keep_text(arena, now->side, before.side),
                                       keep_message(arena, now->phase, before.phase),
                                       keep_message(arena, now->turn_name, before.turn_name),
                                       now->step};
    keep_shapes(arena, position, &frame);
    if (!ARENA_APPEND(arena, animation->frames, animation->frame_count, frame))
        return NULL;
    return &animation->frames[animation->frame_count - 1];
}

bool animation_picture(const struct animation *animation, size_t frame, const struct drawing *cause,
                       struct arena *arena, struct picture *picture)
{
    const struct drawn_piece **present = arena_array(arena, animation->piece_count, sizeof(struct drawn_piece *));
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
    for (size_t number = 0; number < animation->piece_count; number++) {
        if (present[number])
            drawing_add_piece(position, present[number]);
    }
    *picture = (struct picture){&animation->ground, position, cause};
    return !arena->failed;
}
