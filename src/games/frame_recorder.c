#include "games/frame_recorder.h"

#include "base/memory/table.h"
#include "base/text/utf8.h"
#include "record/log_writer.h"

#include <string.h>

enum {
    QUOTED_BYTES = 400, /* of a line */
    MOST_NAMES = 3,
};

/* The last statement at one position, or the last there that names one unit. All that is worked out from one save has
 * the same position. */
struct quoted_line {
    struct position at;
    const char *text;
    size_t count;
};

struct frame_recorder {
    const struct game_drawing *drawing;
    void *game;
    struct piece_rows rows; /* as of the last frame */
    bool is_secret;
    bool has_started;
    bool is_held;
    struct arena scratch;
    struct animation animation;
    struct table lines;
    size_t events;
    int step; /* of the last event */

    const struct statement *statement; /* that is being applied, or NULL */
    const char *statement_text;
    bool has_frame; /* that statement */
};

struct frame_recorder *frame_recorder_create(const struct game_drawing *drawing, bool is_secret, struct arena *arena)
{
    struct frame_recorder *recorder = drawing ? arena_alloc(arena, sizeof *recorder) : NULL;
    if (recorder)
        *recorder = (struct frame_recorder){drawing, .is_secret = is_secret,
                                            .animation = {.ground.arena = arena, .pieces.arena = arena}};
    return recorder;
}

void frame_recorder_follow(struct frame_recorder *recorder, void *game)
{
    if (recorder)
        recorder->game = game;
}

static const char *quote(const struct frame_recorder *recorder, const struct statement *statement)
{
    struct buffer text = {0};
    if (statement->source_line && !recorder->is_secret) {
        buffer_add(&text, statement->source_line + strspn(statement->source_line, " \t"));
    } else {
        struct statement bare = *statement;
        bare.comment = NULL;
        log_write_statement(&text, &bare);
    }
    const char *start = buffer_text(&text);
    const char *end = start;
    while (*end && *end != '\n' && end - start < QUOTED_BYTES)
        utf8_next(&end);
    bool is_cut = *end && *end != '\n';
    buffer_truncate(&text, (size_t)(end - start));
    buffer_add(&text, is_cut ? "..." : "");
    return buffer_finish(&text, recorder->animation.ground.arena);
}

/* `id` may be NULL. */
static uint64_t key_of(struct position at, const char *id)
{
    return (text_hash(at.file ? at.file : "") + (uint64_t)at.line) ^ (id ? 3 * text_hash(id) : 0);
}

static bool is_same_line(struct position one, struct position other)
{
    return one.line == other.line && text_equal(one.file, other.file);
}

struct id_cursor {
    size_t field, item;
};

/* The next word among a statement's plain arguments that may be a unit's id; NULL after the last. */
static const char *next_id(const struct statement *statement, struct id_cursor *cursor)
{
    const struct field *fields = statement->verb->fields;
    for (; cursor->field < LIMIT_FIELDS && fields[cursor->field].name; cursor->field++, cursor->item = 0) {
        const struct field *field = &fields[cursor->field];
        const struct argument *argument = &statement->arguments[cursor->field];
        bool holds_ids = (field->type == FIELD_UNIT || field->type == FIELD_WORD) && !(field->style & FIELD_KEYED);
        while (holds_ids && cursor->item < argument->count) {
            const struct item *item = &argument->items[cursor->item++];
            if (item->form == UNIT_BY_ID && item->text)
                return item->text;
        }
    }
    return NULL;
}

static void note_line(struct frame_recorder *recorder, struct position at, const char *id)
{
    struct quoted_line *line =
        table_obtain_number(&recorder->lines, recorder->animation.ground.arena, key_of(at, id), sizeof *line);
    if (line)
        *line = (struct quoted_line){at, recorder->statement_text, line->count + 1};
}

static const struct quoted_line *find_line(const struct frame_recorder *recorder, struct position at, const char *id)
{
    const struct quoted_line *line = table_find_number(&recorder->lines, key_of(at, id));
    return line && is_same_line(line->at, at) ? line : NULL;
}

static bool is_in_event(const struct frame_recorder *recorder)
{
    return recorder->has_started && recorder->statement && recorder->statement->verb->role != ROLE_CLOCK;
}

static const char *find_statement(const struct frame_recorder *recorder, const struct finding *finding)
{
    if (is_in_event(recorder) && is_same_line(recorder->statement->at, finding->at))
        return recorder->statement_text;
    const struct quoted_line *line =
        finding->unit_count > 0 ? find_line(recorder, finding->at, finding->units[0].id) : NULL;
    if (line)
        return line->text;
    line = find_line(recorder, finding->at, NULL);
    return line && line->count == 1 && finding->at.line > 0 ? line->text : NULL;
}

/* Of the pieces with a name that the statement gives by id, the next in the order of their numbers. */
static const struct drawn_piece *next_named(const struct frame_recorder *recorder, const struct drawn_piece *last)
{
    const struct drawn_piece *next = NULL;
    struct id_cursor cursor = {0};
    for (const char *id; (id = next_id(recorder->statement, &cursor));) {
        const struct drawn_piece *piece = pieces_find(&recorder->animation.pieces, id);
        if (piece && piece->name && (!last || piece->number > last->number) && (!next || piece->number < next->number))
            next = piece;
    }
    return next;
}

static const char *name_pieces(const struct frame_recorder *recorder, struct arena *arena)
{
    struct buffer names = {0};
    const struct drawn_piece *piece = NULL;
    for (size_t count = 0; count <= MOST_NAMES && (piece = next_named(recorder, piece)); count++) {
        buffer_add(&names, count > 0 ? ", " : "");
        buffer_add(&names, count < MOST_NAMES ? piece->name : "...");
    }
    return names.length > 0 || names.failed ? buffer_finish(&names, arena) : NULL;
}

static void note_change(void *user, const struct column *column, uint32_t row)
{
    struct frame_recorder *recorder = user;
    if (column->form.owner == recorder->rows.type && column->now == column)
        pieces_mark_stale(&recorder->animation.pieces, row);
}

/* Also fills in the position. */
static struct piece_changes draw_changes(struct frame_recorder *recorder, const struct statement *event,
                                         struct drawing *position)
{
    struct pieces *pieces = &recorder->animation.pieces;
    struct piece_rows rows = recorder->drawing->find_pieces(recorder->game);
    if (rows.epoch != recorder->rows.epoch)
        pieces_mark_all_stale(pieces);
    recorder->rows = rows;
    rows.store->on_change = note_change;
    rows.store->listener = recorder;
    pieces_extend(pieces, rows.count);
    struct piece_changes changes = pieces_update(pieces, &recorder->drawing->pieces, recorder->game, position->arena);
    position->placed = pieces->by_number;
    position->placed_count = pieces->count;
    recorder->drawing->draw_position(recorder->game, event, position);
    return changes;
}

/* Unless `is_needed`, only an event or a change gets a frame. */
static void add_frame(struct frame_recorder *recorder, bool is_needed)
{
    const struct statement *event = is_in_event(recorder) ? recorder->statement : NULL;
    const char *names = event ? name_pieces(recorder, &recorder->scratch) : NULL; /* while those that leave are known */
    struct drawing position = {&recorder->scratch};
    struct piece_changes changes = draw_changes(recorder, event, &position);
    recorder->step = event ? event->at.step : recorder->step;
    position.clock.step = recorder->step;
    is_needed = is_needed || (event && event->verb->role == ROLE_EVENT && !recorder->has_frame);
    struct drawn_frame *frame =
        recorder->scratch.failed ? NULL : animation_add(&recorder->animation, changes, &position, !is_needed);
    if (frame && event) {
        frame->statement = recorder->statement_text;
        frame->names = names ? arena_text(recorder->animation.ground.arena, names) : NULL;
        frame->line = recorder->is_secret || event->at.step > 0 ? 0 : event->at.line;
        recorder->has_frame = true;
        recorder->events++;
    }
    recorder->animation.ground.arena->failed |= recorder->scratch.failed;
    arena_clear(&recorder->scratch);
}

static void add_involved_pieces(const struct animation *animation, const struct finding *finding,
                                const struct involvement *involved, struct drawing *cause)
{
    for (size_t i = 0; i < finding->unit_count + involved->further_unit_count; i++) {
        const char *id =
            i < finding->unit_count ? finding->units[i].id : involved->further_units[i - finding->unit_count].id;
        const struct drawn_piece *piece = pieces_find(&animation->pieces, id);
        if (piece) {
            struct drawn_piece lined_up = pieces_lined_up(&animation->pieces, piece);
            drawing_add_piece(cause, &lined_up);
        }
        cause->faulty_count = i < involved->culprits.count ? cause->piece_count : cause->faulty_count;
    }
}

/* A report shows what lies around a cause, and that should hold both ends of the event. */
static void copy_arrows(const struct drawn_frame *frame, struct drawing *cause)
{
    for (size_t i = 0; i < cause->shape_count; i++) {
        if (cause->shapes[i].form == DRAWN_ARROW)
            return;
    }
    for (size_t i = 0; i < frame->shape_count; i++) {
        if (frame->shapes[i].form == DRAWN_ARROW)
            drawing_add_shape(cause, frame->shapes[i]);
    }
}

static void illustrate_finding(void *user, const struct involvement *involved, struct illustration *illustration,
                               struct finding *finding)
{
    struct frame_recorder *recorder = user;
    struct arena *arena = recorder->animation.ground.arena;
    const struct animation *animation = &recorder->animation;
    /* What is found at the end of a phase must not seem to come from its last event. */
    add_frame(recorder, !is_in_event(recorder) && animation->frame_count > 0 &&
                            animation->frames[animation->frame_count - 1].statement);
    if (arena->failed)
        return;
    illustration->frame = animation->frame_count - 1;
    illustration->cause.arena = arena;
    illustration->statement = find_statement(recorder, finding);
    finding->illustration = illustration;
    add_involved_pieces(&recorder->animation, finding, involved, &illustration->cause);
    if (recorder->drawing->draw_cause)
        recorder->drawing->draw_cause(recorder->game, involved, finding, &illustration->cause);
    copy_arrows(&animation->frames[illustration->frame], &illustration->cause);
}

struct observer frame_recorder_observer(struct frame_recorder *recorder)
{
    return (struct observer){recorder && !recorder->is_held ? illustrate_finding : NULL, recorder};
}

void frame_recorder_hold(struct frame_recorder *recorder, bool is_held)
{
    if (recorder)
        recorder->is_held = is_held;
}

void frame_recorder_start(struct frame_recorder *recorder)
{
    if (!recorder || recorder->is_held)
        return;
    add_frame(recorder, false);
    recorder->has_started = true;
}

void frame_recorder_before(struct frame_recorder *recorder, const struct statement *statement)
{
    if (!recorder || recorder->is_held)
        return;
    if (recorder->animation.skips_events && statement->verb->role == ROLE_CLOCK)
        add_frame(recorder, false);
    recorder->statement = statement;
    recorder->statement_text = quote(recorder, statement);
    recorder->has_frame = false;
    note_line(recorder, statement->at, NULL);
    struct id_cursor cursor = {0};
    for (const char *id; (id = next_id(statement, &cursor));)
        note_line(recorder, statement->at, id);
}

void frame_recorder_after(struct frame_recorder *recorder)
{
    if (!recorder || recorder->is_held)
        return;
    if (is_in_event(recorder) && recorder->events >= LIMIT_DRAWN_EVENTS)
        recorder->animation.skips_events = true;
    else if (recorder->has_started)
        add_frame(recorder, false);
    recorder->statement = NULL;
}

const struct animation *frame_recorder_finish(struct frame_recorder *recorder)
{
    if (!recorder)
        return NULL;
    if (recorder->has_started) {
        add_frame(recorder, false);
        recorder->drawing->draw_ground(recorder->game, &recorder->animation.ground);
    }
    if (recorder->rows.store)
        recorder->rows.store->on_change = NULL;
    arena_free(&recorder->scratch);
    return recorder->has_started && !recorder->animation.ground.arena->failed ? &recorder->animation : NULL;
}

bool frame_recorder_take_still(const struct game_drawing *drawing, void *game, struct arena *arena,
                               struct picture *picture)
{
    struct frame_recorder *recorder = frame_recorder_create(drawing, false, arena);
    frame_recorder_follow(recorder, game);
    if (recorder)
        recorder->has_started = true;
    const struct animation *animation = frame_recorder_finish(recorder);
    return animation && animation_picture(animation, 0, NULL, arena, picture);
}
