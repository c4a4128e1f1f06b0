#include "games/frame_recorder.h"

#include "base/memory/table.h"
#include "base/text/utf8.h"
#include "record/log_writer.h"

#include <string.h>

enum {
    QUOTED_BYTES = 400, /* of a line */
};

/* All that is worked out from one save has the same position. */
struct quoted_line {
    struct position at;
    const char *text;
    const struct quoted_line *earlier; /* with the same key */
};

struct frame_recorder {
    const struct game_drawing *drawing;
    const void *game;
    bool is_secret;
    bool has_started;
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
        *recorder = (struct frame_recorder){drawing, NULL, is_secret, .animation.ground.arena = arena};
    return recorder;
}

void frame_recorder_follow(struct frame_recorder *recorder, const void *game)
{
    if (recorder)
        recorder->game = game;
}

static const char *quote(const struct frame_recorder *recorder, const struct statement *statement)
{
    struct buffer text = {0};
    struct statement bare = *statement;
    bare.comment = NULL;
    if (statement->source_line && !recorder->is_secret)
        buffer_add(&text, statement->source_line + strspn(statement->source_line, " \t"));
    else
        log_write_statement(&text, &bare);
    const char *start = buffer_text(&text);
    const char *end = start;
    while (*end && *end != '\n' && end - start < QUOTED_BYTES)
        utf8_next(&end);
    bool is_cut = *end && *end != '\n';
    buffer_truncate(&text, (size_t)(end - start));
    buffer_add(&text, is_cut ? "..." : "");
    return buffer_finish(&text, recorder->animation.ground.arena);
}

static uint64_t key_of(struct position at)
{
    return text_hash(at.file ? at.file : "") + (uint64_t)at.line;
}

static bool is_same_line(struct position one, struct position other)
{
    return one.line == other.line && text_equal(one.file, other.file);
}

static bool holds_word(const char *text, const char *word)
{
    static const char gaps[] = " \t+";
    size_t length = strlen(word);
    for (; *text; text += strspn(text, gaps)) {
        size_t found = strcspn(text, gaps);
        if (found == length && strncmp(text, word, length) == 0)
            return true;
        text += found;
    }
    return false;
}

static bool is_in_event(const struct frame_recorder *recorder)
{
    return recorder->has_started && recorder->statement && recorder->statement->verb->role != ROLE_CLOCK;
}

static const char *find_statement(const struct frame_recorder *recorder, const struct finding *finding)
{
    if (is_in_event(recorder) && is_same_line(recorder->statement->at, finding->at))
        return recorder->statement_text;
    const char *only = NULL;
    size_t count = 0;
    for (const struct quoted_line *line = table_find_number(&recorder->lines, key_of(finding->at)); line;
         line = line->earlier) {
        if (!is_same_line(line->at, finding->at))
            continue;
        if (finding->unit_count > 0 && holds_word(line->text, finding->units[0].id))
            return line->text;
        only = line->text;
        count++;
    }
    return count == 1 && finding->at.line > 0 ? only : NULL;
}

static const char *name_pieces(const struct frame_recorder *recorder, struct arena *arena)
{
    enum { MOST_NAMES = 3 };
    struct buffer names = {0};
    const char *text = recorder->statement_text;
    for (size_t number = 0, count = 0; text && number < recorder->animation.piece_count && count <= MOST_NAMES;
         number++) {
        const struct drawn_piece *piece = recorder->animation.pieces[number];
        if (!piece || !piece->name || !strstr(text, piece->id) || !holds_word(text, piece->id))
            continue;
        buffer_format(&names, "%s%s", count > 0 ? ", " : "", count < MOST_NAMES ? piece->name : "...");
        count++;
    }
    return names.length > 0 || names.failed ? buffer_finish(&names, arena) : NULL;
}

/* Unless `is_needed`, only an event or a change gets a frame. */
static void add_frame(struct frame_recorder *recorder, bool is_needed)
{
    const struct statement *event = is_in_event(recorder) ? recorder->statement : NULL;
    struct drawing position = {&recorder->scratch};
    recorder->drawing->draw_position(recorder->game, event, &position);
    recorder->step = event ? event->at.step : recorder->step;
    position.clock.step = recorder->step;
    is_needed = is_needed || (event && event->verb->role == ROLE_EVENT && !recorder->has_frame);
    const char *names = event ? name_pieces(recorder, &recorder->scratch) : NULL; /* while those that leave are known */
    struct drawn_frame *frame =
        recorder->scratch.failed ? NULL : animation_add(&recorder->animation, &position, !is_needed);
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

static void add_involved_pieces(const struct animation *animation, const struct finding *finding, size_t culprits,
                                struct drawing *cause)
{
    for (size_t i = 0; i < finding->unit_count; i++) {
        for (size_t number = 0; number < animation->piece_count; number++) {
            const struct drawn_piece *piece = animation->pieces[number];
            if (piece && strcmp(piece->id, finding->units[i].id) == 0)
                drawing_add_piece(cause, piece);
        }
        cause->faulty_count = i < culprits ? cause->piece_count : cause->faulty_count;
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

static void illustrate_finding(void *user, const struct involvement *involved, struct measure *measures,
                               size_t measure_count, struct finding *finding)
{
    struct frame_recorder *recorder = user;
    struct arena *arena = recorder->animation.ground.arena;
    const struct animation *animation = &recorder->animation;
    /* What is found at the end of a phase must not seem to come from its last event. */
    add_frame(recorder, !is_in_event(recorder) && animation->frame_count > 0 &&
                            animation->frames[animation->frame_count - 1].statement);
    struct illustration *illustration = arena_alloc(arena, sizeof *illustration);
    if (!illustration || arena->failed)
        return;
    *illustration = (struct illustration){
        recorder->animation.frame_count - 1, {arena}, find_statement(recorder, finding), measures, measure_count};
    finding->illustration = illustration;
    add_involved_pieces(&recorder->animation, finding, involved->culprits.count, &illustration->cause);
    if (recorder->drawing->draw_cause)
        recorder->drawing->draw_cause(recorder->game, involved, finding, &illustration->cause);
    copy_arrows(&animation->frames[illustration->frame], &illustration->cause);
}

struct observer frame_recorder_observer(struct frame_recorder *recorder)
{
    return (struct observer){recorder ? illustrate_finding : NULL, recorder};
}

void frame_recorder_start(struct frame_recorder *recorder)
{
    if (!recorder)
        return;
    add_frame(recorder, false);
    recorder->has_started = true;
}

void frame_recorder_before(struct frame_recorder *recorder, const struct statement *statement)
{
    if (!recorder)
        return;
    if (recorder->animation.skips_events && statement->verb->role == ROLE_CLOCK)
        add_frame(recorder, false);
    struct arena *arena = recorder->animation.ground.arena;
    recorder->statement = statement;
    recorder->statement_text = quote(recorder, statement);
    recorder->has_frame = false;
    struct quoted_line *line = arena_alloc(arena, sizeof *line);
    if (!line || !recorder->statement_text)
        return;
    uint64_t key = key_of(statement->at);
    *line = (struct quoted_line){statement->at, recorder->statement_text, table_find_number(&recorder->lines, key)};
    table_put_number(&recorder->lines, arena, key, line);
}

void frame_recorder_after(struct frame_recorder *recorder)
{
    if (!recorder)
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
    arena_free(&recorder->scratch);
    return recorder->has_started && !recorder->animation.ground.arena->failed ? &recorder->animation : NULL;
}

bool frame_recorder_take_still(const struct game_drawing *drawing, const void *game, struct arena *arena,
                               struct picture *picture)
{
    struct drawing *drawings = arena_array(arena, 2, sizeof *drawings);
    if (!drawings)
        return false;
    drawings[0].arena = drawings[1].arena = arena;
    drawing->draw_ground(game, &drawings[0]);
    drawing->draw_position(game, NULL, &drawings[1]);
    *picture = (struct picture){&drawings[0], &drawings[1]};
    return !arena->failed;
}
