#include "games/finding_picture.h"

/* A unit that the frame's event takes away is shown where it last was, and crossed out. */
static void add_leaving_piece(const struct drawn_frame *frame, const char *id, struct drawing *cause)
{
    for (size_t i = 0; frame->statement && i < frame->change_count; i++) {
        if (frame->changes[i].piece || !text_same(frame->changes[i].earlier->id, id))
            continue;
        struct drawn_piece last = *frame->changes[i].earlier;
        last.at = last.alone.at;
        last.width = last.alone.width;
        last.height = last.alone.height;
        last.row_pitch = 0;
        drawing_add_piece(cause, &last);
        drawing_add_mark(cause, DRAWN_GONE, "gone by this event", &last);
        return;
    }
}

static void add_involved_pieces(const struct pieces *pieces, const struct drawn_frame *frame,
                                const struct finding *finding, const struct involvement *involved,
                                struct drawing *cause)
{
    for (size_t i = 0; i < finding->unit_count + involved->further_unit_count; i++) {
        const char *id =
            i < finding->unit_count ? finding->units[i].id : involved->further_units[i - finding->unit_count].id;
        const struct drawn_piece *piece = pieces_find(pieces, id);
        if (piece) {
            struct drawn_piece lined_up = pieces_lined_up(pieces, piece);
            drawing_add_piece(cause, &lined_up);
        } else {
            add_leaving_piece(frame, id, cause);
        }
        cause->faulty_count = i < involved->culprits.count ? cause->piece_count : cause->faulty_count;
    }
}

static bool tells_of_others(const struct drawn_shape *shape, const struct table *ids)
{
    for (size_t i = 0; i < COUNT_OF(shape->ids); i++) {
        if (shape->ids[i] && !table_find(ids, shape->ids[i]))
            return true;
    }
    return false;
}

static void drop_shapes_of_others(struct drawing *cause, const struct table *ids)
{
    size_t count = 0;
    for (size_t i = 0; i < cause->shape_count; i++) {
        if (!tells_of_others(&cause->shapes[i], ids))
            cause->shapes[count++] = cause->shapes[i];
    }
    cause->shape_count = count;
}

/* A report shows what lies around a cause, and that should hold both ends of the event. */
static void copy_arrows(const struct drawn_frame *frame, const struct table *ids, struct drawing *cause)
{
    for (size_t i = 0; i < frame->shape_count; i++) {
        if (frame->shapes[i].form == DRAWN_ARROW && !tells_of_others(&frame->shapes[i], ids))
            drawing_add_shape(cause, frame->shapes[i]);
    }
}

static void suppose_attacks(struct drawing *cause)
{
    for (size_t i = 0; i < cause->shape_count; i++) {
        if (cause->shapes[i].style != DRAWN_ATTACK)
            continue;
        cause->shapes[i].style = DRAWN_SUPPOSED;
        cause->shapes[i].text = "attack not yet made";
    }
}

void finding_picture_draw(struct finding_picture picture, const struct involvement *involved,
                          const struct finding *finding, struct illustration *illustration)
{
    struct arena *arena = picture.animation->ground.arena;
    struct drawing *cause = &illustration->cause;
    struct arena scratch = {0};
    struct pieces pieces = animation_pieces_at(picture.animation, illustration->frame, &scratch);
    cause->arena = arena;
    add_involved_pieces(&pieces, &picture.animation->frames[illustration->frame], finding, involved, cause);
    if (picture.drawing->draw_cause)
        picture.drawing->draw_cause(picture.game, involved, finding, cause);

    struct table ids = {0};
    for (size_t i = 0; i < finding->unit_count; i++)
        table_obtain(&ids, &scratch, finding->units[i].id, 1);
    for (size_t i = 0; i < cause->piece_count; i++)
        table_obtain(&ids, &scratch, cause->pieces[i].id, 1);
    drop_shapes_of_others(cause, &ids);
    if (!drawing_has_arrow(cause))
        copy_arrows(&picture.animation->frames[illustration->frame], &ids, cause);
    if (finding->basis == BASIS_AHEAD)
        suppose_attacks(cause);
    if (picture.line) {
        illustration->statement = picture.line->text;
        illustration->whole_event = event_in_words(picture.line->event, arena);
        illustration->event = event_in_words_among(picture.line->event, &ids, arena);
    }
    arena_free_scratch(&scratch, arena);
}
