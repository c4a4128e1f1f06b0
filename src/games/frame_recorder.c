#include "games/frame_recorder.h"

#include "games/finding_picture.h"

struct frame_recorder {
    const struct game_kind *kind;
    const struct game_drawing *drawing;
    void *game;
    struct piece_rows rows; /* as of the last frame */
    bool is_secret;
    int sight; /* 0 unless the unseen are to be marked */
    bool has_started;
    bool is_held;
    bool is_disclosing;
    bool is_illustrated; /* the last frame is that of a finding */
    bool is_looking_ahead;
    struct arena scratch;
    struct animation animation;
    struct recorded_lines lines;
    size_t events;                        /* that have a frame */
    size_t events_applied, events_coming; /* of the whole game; the second with the statement that is being applied */
    int step;                             /* of the last event */

    const struct statement *statement; /* that is being applied, or NULL */
    struct recorded_line *line;        /* of that */
};

struct frame_recorder *frame_recorder_create(const struct game_kind *kind, bool is_secret, struct arena *arena)
{
    struct frame_recorder *recorder = kind->board->drawing ? arena_alloc(arena, sizeof *recorder) : NULL;
    if (recorder)
        *recorder =
            (struct frame_recorder){kind, kind->board->drawing, .is_secret = is_secret,
                                    .animation = {.ground.arena = arena, .pieces.arena = arena}, .lines.arena = arena};
    return recorder;
}

void frame_recorder_follow(struct frame_recorder *recorder, void *game)
{
    if (recorder)
        recorder->game = game;
}

static bool is_in_event(const struct frame_recorder *recorder)
{
    return recorder->has_started && recorder->statement && recorder->statement->verb->role != ROLE_CLOCK &&
           !recorder->is_disclosing;
}

static void note_change(void *user, const struct column *column, uint32_t row)
{
    struct frame_recorder *recorder = user;
    if (column->form.owner == recorder->rows.type && column->now == column)
        pieces_mark_stale(&recorder->animation.pieces, row);
}

static struct piece_changes draw_changes(struct frame_recorder *recorder)
{
    struct pieces *pieces = &recorder->animation.pieces;
    struct piece_rows rows = recorder->drawing->find_pieces(recorder->game);
    if (rows.epoch != recorder->rows.epoch)
        pieces_mark_all_stale(pieces);
    recorder->rows = rows;
    rows.store->on_change = note_change;
    rows.store->listener = recorder;
    pieces_extend(pieces, rows.count);
    return pieces_update(pieces, &recorder->drawing->pieces, recorder->game, &recorder->scratch);
}

static void clear_scratch(struct frame_recorder *recorder)
{
    recorder->animation.ground.arena->failed |= recorder->scratch.failed;
    arena_clear(&recorder->scratch);
}

/* For an event that no arrow shows. */
static void mark_actors(const struct frame_recorder *recorder, struct piece_changes changes, struct drawing *position)
{
    const struct pieces *pieces = &recorder->animation.pieces;
    struct named_values actors = event_actors(recorder->line->event);
    for (size_t i = 0; i < actors.count; i++) {
        const struct drawn_piece *piece = pieces_find(pieces, actors.items[i].id);
        struct drawn_piece lined_up = piece ? pieces_lined_up(pieces, piece) : (struct drawn_piece){0};
        if (piece)
            drawing_add_mark(position, DRAWN_CHANGED, "unit of this event", &lined_up);
    }
    for (size_t i = 0; i < changes.count; i++) {
        const struct piece_change *change = &changes.items[i];
        if (!change->piece && change->earlier && !recorder->animation.skips_events)
            drawing_add_mark(position, DRAWN_GONE, "gone by this event", change->earlier);
    }
}

/* It is that of the present event, or with NULL of none. Unless `is_needed`, only an event or a change gets a frame. */
static struct drawn_frame *add_frame(struct frame_recorder *recorder, const struct statement *event, bool is_needed)
{
    struct animation *animation = &recorder->animation;
    struct piece_changes changes = draw_changes(recorder);
    struct drawing position = {&recorder->scratch, .placed = animation->pieces.by_number, animation->pieces.count};
    recorder->drawing->draw_position(recorder->game, event, &position);
    if (event && !drawing_has_arrow(&position))
        mark_actors(recorder, changes, &position);
    recorder->step = event ? event->at.step : recorder->step;
    position.clock.step = recorder->step;
    if (recorder->is_looking_ahead) {
        position.clock.side = NULL;
        position.clock.phase = NULL;
    }
    is_needed = is_needed || (event && event->verb->role == ROLE_EVENT && !recorder->line->has_frame);
    struct drawn_frame *frame =
        recorder->scratch.failed ? NULL : animation_add(animation, changes, &position, !is_needed);
    recorder->is_illustrated = recorder->is_illustrated && !frame;
    if (frame)
        frame->events = event ? recorder->events_coming : recorder->events_applied;
    if (frame && event) {
        frame->statement = recorder->line->text;
        frame->caption = event_in_words(recorder->line->event, animation->ground.arena);
        frame->line = recorder->is_secret || event->at.step > 0 ? 0 : event->at.line;
        recorder->line->frame = animation->frame_count - 1;
        recorder->line->has_frame = true;
        recorder->events++;
    }
    clear_scratch(recorder);
    return frame;
}

/* What is found at the end of a phase must not seem to come from its last event. */
static void add_frame_without_event(struct frame_recorder *recorder)
{
    const struct animation *animation = &recorder->animation;
    add_frame(recorder, NULL, animation->frame_count > 0 && animation->frames[animation->frame_count - 1].statement);
}

/* All attacks that are tried in thought share one frame. */
static void add_frame_ahead(struct frame_recorder *recorder)
{
    static const struct message caption = {N_("Not played: the attack of this finding has only been tried out")};
    bool is_first = !recorder->is_looking_ahead;
    recorder->is_looking_ahead = true;
    struct drawn_frame *frame = add_frame(recorder, NULL, is_first);
    if (frame)
        frame->caption = &caption;
}

/* A line that is no event also stands for the time that follows it. A finding is shown there only once its turn is over. */
static bool goes_back(const struct frame_recorder *recorder, const struct finding *finding,
                      const struct recorded_line *line)
{
    const struct animation *animation = &recorder->animation;
    return finding->is_of_its_line && line && line->has_frame && line->frame < animation->frame_count &&
           ((line->event && line->event->verb->verb.role == ROLE_EVENT) ||
            animation->frames[animation->frame_count - 1].clock.turn > finding->turn);
}

static void illustrate_finding(void *user, const struct involvement *involved, struct illustration *illustration,
                               struct finding *finding)
{
    struct frame_recorder *recorder = user;
    const struct animation *animation = &recorder->animation;
    bool is_present = is_in_event(recorder) && recorded_line_is_at(recorder->line, finding->at);
    const struct recorded_line *line = finding->basis == BASIS_AHEAD ? NULL
                                       : is_present                  ? recorder->line
                                                                     : recorded_lines_find(&recorder->lines, finding);
    bool is_earlier = !is_present && goes_back(recorder, finding, line);
    if (finding->basis == BASIS_AHEAD)
        add_frame_ahead(recorder);
    else if (is_present)
        add_frame(recorder, recorder->statement, !recorder->line->has_frame);
    else if (!is_earlier)
        add_frame_without_event(recorder);
    if (animation->ground.arena->failed)
        return;
    illustration->frame = is_earlier ? line->frame : animation->frame_count - 1;
    recorder->is_illustrated = recorder->is_illustrated || illustration->frame == animation->frame_count - 1;
    if (finding->basis == BASIS_AHEAD)
        illustration->whole_event = animation->frames[illustration->frame].caption;
    finding->illustration = illustration;
    finding_picture_draw((struct finding_picture){recorder->drawing, recorder->game, animation, line}, involved,
                         finding, illustration);
    if (recorder->sight > 0)
        recorder->drawing->mark_unseen(recorder->game, recorder->sight, &illustration->cause);
}

struct observer frame_recorder_observer(struct frame_recorder *recorder)
{
    return (struct observer){recorder && !recorder->is_held ? illustrate_finding : NULL, recorder};
}

void frame_recorder_mark_unseen(struct frame_recorder *recorder, int sight)
{
    if (recorder && recorder->drawing->mark_unseen && !recorder->is_secret)
        recorder->sight = sight;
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
    recorder->events_applied = recorder->events_coming;
    add_frame(recorder, NULL, false);
    recorder->has_started = true;
}

/* What has come into sight joins the last frame; or the next, if the last must stay as a finding has it. */
void frame_recorder_expect(struct frame_recorder *recorder, bool are_disclosures, size_t events)
{
    if (!recorder)
        return;
    if (recorder->is_disclosing && !are_disclosures && recorder->has_started && !recorder->is_held &&
        !recorder->is_illustrated && !recorder->animation.skips_events && recorder->animation.frame_count > 0) {
        animation_amend(&recorder->animation, draw_changes(recorder));
        clear_scratch(recorder);
    }
    recorder->is_disclosing = are_disclosures;
    recorder->events_coming = events;
}

void frame_recorder_before(struct frame_recorder *recorder, const struct statement *statement)
{
    if (!recorder || recorder->is_held)
        return;
    if (recorder->animation.skips_events && statement->verb->role == ROLE_CLOCK)
        add_frame(recorder, NULL, false);
    struct recorded_line *line = recorder->line = recorded_lines_add(&recorder->lines, statement, recorder->is_secret);
    recorder->statement = line ? statement : NULL;
    if (line && !recorder->has_started)
        line->has_frame = statement->verb->role == ROLE_SETUP;
    struct noted_event *event =
        is_in_event(recorder) ? event_note(recorder->kind, recorder->game, statement, recorder->lines.arena) : NULL;
    if (!event)
        return;
    struct named_values actors = event_actors(event);
    const struct drawn_piece *first =
        actors.count > 0 ? pieces_find(&recorder->animation.pieces, actors.items->id) : NULL;
    event->kind = first ? first->kind : NULL;
    line->event = event;
}

void frame_recorder_after(struct frame_recorder *recorder)
{
    if (!recorder)
        return;
    recorder->events_applied = recorder->events_coming;
    if (recorder->is_held)
        return;
    if (is_in_event(recorder) && recorder->events >= LIMIT_DRAWN_EVENTS)
        recorder->animation.skips_events = true;
    else if (recorder->has_started && !recorder->is_disclosing)
        add_frame(recorder, is_in_event(recorder) ? recorder->statement : NULL, false);
    if (recorder->has_started && recorder->statement && recorder->statement->verb->role == ROLE_CLOCK) {
        recorder->line->frame = recorder->animation.frame_count - 1;
        recorder->line->has_frame = true;
    }
    recorder->statement = NULL;
}

void frame_recorder_leave_ground_bare(struct frame_recorder *recorder)
{
    if (recorder)
        recorder->animation.ground.is_bare = true;
}

void frame_recorder_let_go(struct frame_recorder *recorder)
{
    if (recorder)
        arena_free_scratch(&recorder->scratch, recorder->animation.ground.arena);
}

const struct animation *frame_recorder_finish(struct frame_recorder *recorder)
{
    if (!recorder)
        return NULL;
    frame_recorder_expect(recorder, false, recorder->events_coming);
    if (recorder->has_started) {
        add_frame(recorder, NULL, false);
        recorder->drawing->draw_ground(recorder->game, &recorder->animation.ground);
        animation_settle_ground(&recorder->animation, &recorder->scratch);
        clear_scratch(recorder);
    }
    if (recorder->rows.store)
        recorder->rows.store->on_change = NULL;
    frame_recorder_let_go(recorder);
    return recorder->has_started && !recorder->animation.ground.arena->failed ? &recorder->animation : NULL;
}

bool frame_recorder_take_still(const struct game_kind *kind, void *game, struct arena *arena, struct picture *picture)
{
    struct frame_recorder *recorder = frame_recorder_create(kind, false, arena);
    frame_recorder_follow(recorder, game);
    if (recorder)
        recorder->has_started = true;
    const struct animation *animation = frame_recorder_finish(recorder);
    return animation && animation_picture(animation, 0, NULL, arena, picture);
}
