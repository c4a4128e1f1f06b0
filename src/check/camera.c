#include "check/camera.h"

#include "base/table.h"
#include "base/utf8.h"
#include "record/log_writer.h"

#include <string.h>

enum {
    QUOTED_BYTES = 400, /* of a line */
};

/* All that is dictated from one save has the same position. */
struct quoted_line {
    struct position at;
    const char *text;
    const struct quoted_line *earlier; /* with the same key */
};

struct camera {
    const struct artist *artist;
    const void *game;
    bool is_secret;
    bool has_started;
    struct arena scratch;
    struct film film;
    struct table lines;
    size_t events;
    int step; /* of the last event */

    const struct statement *statement; /* that is being applied, or NULL */
    const char *statement_text;
    bool has_frame; /* that statement */
};

struct camera *camera_create(const struct artist *artist, const void *game, bool is_secret, struct arena *arena)
{
    struct camera *camera = artist ? arena_alloc(arena, sizeof *camera) : NULL;
    if (camera)
        *camera = (struct camera){artist, game, is_secret, .film.ground.arena = arena};
    return camera;
}

static const char *quote(const struct camera *camera, const struct statement *statement)
{
    struct buffer text = {0};
    struct statement bare = *statement;
    bare.comment = NULL;
    if (statement->source_line && !camera->is_secret)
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
    return buffer_finish(&text, camera->film.ground.arena);
}

static uint64_t key_of(struct position at)
{
    return text_hash(at.file ? at.file : "") + (uint64_t)at.line;
}

static bool is_same_line(struct position one, struct position other)
{
    return one.line == other.line && strcmp(one.file ? one.file : "", other.file ? other.file : "") == 0;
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

static bool is_in_event(const struct camera *camera)
{
    return camera->has_started && camera->statement && camera->statement->verb->role != ROLE_CLOCK;
}

static const char *find_statement(const struct camera *camera, const struct finding *finding)
{
    if (is_in_event(camera) && is_same_line(camera->statement->at, finding->at))
        return camera->statement_text;
    const char *only = NULL;
    size_t count = 0;
    for (const struct quoted_line *line = table_find_number(&camera->lines, key_of(finding->at)); line;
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

static const char *name_pieces(const struct camera *camera, struct arena *arena)
{
    enum { MOST_NAMES = 3 };
    struct buffer names = {0};
    const char *text = camera->statement_text;
    for (size_t number = 0, count = 0; text && number < camera->film.piece_count && count <= MOST_NAMES; number++) {
        const struct drawn_piece *piece = camera->film.pieces[number];
        if (!piece || !piece->name || !strstr(text, piece->id) || !holds_word(text, piece->id))
            continue;
        buffer_format(&names, "%s%s", count > 0 ? ", " : "", count < MOST_NAMES ? piece->name : "...");
        count++;
    }
    return names.length > 0 || names.failed ? buffer_finish(&names, arena) : NULL;
}

/* Unless `is_needed`, only an event or a change gets a frame. */
static void shoot(struct camera *camera, bool is_needed)
{
    const struct statement *event = is_in_event(camera) ? camera->statement : NULL;
    struct drawing position = {&camera->scratch};
    camera->artist->draw_position(camera->game, event, &position);
    camera->step = event ? event->at.step : camera->step;
    position.clock.step = camera->step;
    is_needed = is_needed || (event && event->verb->role == ROLE_EVENT && !camera->has_frame);
    const char *names = event ? name_pieces(camera, &camera->scratch) : NULL; /* while those that leave are known */
    struct film_frame *frame = camera->scratch.failed ? NULL : film_add(&camera->film, &position, !is_needed);
    if (frame && event) {
        frame->statement = camera->statement_text;
        frame->names = names ? arena_text(camera->film.ground.arena, names) : NULL;
        frame->line = camera->is_secret || event->at.step > 0 ? 0 : event->at.line;
        camera->has_frame = true;
        camera->events++;
    }
    camera->film.ground.arena->failed |= camera->scratch.failed;
    arena_clear(&camera->scratch);
}

static void single_out(const struct film *film, const struct finding *finding, size_t culprits, struct drawing *cause)
{
    for (size_t i = 0; i < finding->unit_count; i++) {
        for (size_t number = 0; number < film->piece_count; number++) {
            const struct drawn_piece *piece = film->pieces[number];
            if (piece && strcmp(piece->id, finding->units[i].id) == 0)
                drawing_add_piece(cause, piece);
        }
        cause->faulty_count = i < culprits ? cause->piece_count : cause->faulty_count;
    }
}

/* A report shows what lies around a cause, and that should hold both ends of the event. */
static void take_over_arrows(const struct film_frame *frame, struct drawing *cause)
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

static void see(void *user, const struct involvement *involved, struct measure *measures, size_t measure_count,
                struct finding *finding)
{
    struct camera *camera = user;
    struct arena *arena = camera->film.ground.arena;
    const struct film *film = &camera->film;
    /* What is found at the end of a phase must not seem to come from its last event. */
    shoot(camera, !is_in_event(camera) && film->frame_count > 0 && film->frames[film->frame_count - 1].statement);
    struct exhibit *exhibit = arena_alloc(arena, sizeof *exhibit);
    if (!exhibit || arena->failed)
        return;
    *exhibit = (struct exhibit){
        camera->film.frame_count - 1, {arena}, find_statement(camera, finding), measures, measure_count};
    finding->exhibit = exhibit;
    single_out(&camera->film, finding, involved->culprits.count, &exhibit->cause);
    if (camera->artist->draw_cause)
        camera->artist->draw_cause(camera->game, involved, finding, &exhibit->cause);
    take_over_arrows(&film->frames[exhibit->frame], &exhibit->cause);
}

struct witness camera_witness(struct camera *camera)
{
    return (struct witness){camera ? see : NULL, camera};
}

void camera_start(struct camera *camera)
{
    if (!camera)
        return;
    shoot(camera, false);
    camera->has_started = true;
}

void camera_before(struct camera *camera, const struct statement *statement)
{
    if (!camera)
        return;
    if (camera->film.skips_events && statement->verb->role == ROLE_CLOCK)
        shoot(camera, false);
    struct arena *arena = camera->film.ground.arena;
    camera->statement = statement;
    camera->statement_text = quote(camera, statement);
    camera->has_frame = false;
    struct quoted_line *line = arena_alloc(arena, sizeof *line);
    if (!line || !camera->statement_text)
        return;
    uint64_t key = key_of(statement->at);
    *line = (struct quoted_line){statement->at, camera->statement_text, table_find_number(&camera->lines, key)};
    table_put_number(&camera->lines, arena, key, line);
}

void camera_after(struct camera *camera)
{
    if (!camera)
        return;
    if (is_in_event(camera) && camera->events >= LIMIT_FILMED_EVENTS)
        camera->film.skips_events = true;
    else if (camera->has_started)
        shoot(camera, false);
    camera->statement = NULL;
}

const struct film *camera_finish(struct camera *camera)
{
    if (!camera)
        return NULL;
    if (camera->has_started) {
        shoot(camera, false);
        camera->artist->draw_ground(camera->game, &camera->film.ground);
    }
    arena_free(&camera->scratch);
    return camera->has_started && !camera->film.ground.arena->failed ? &camera->film : NULL;
}

bool camera_take_still(const struct artist *artist, const void *game, struct arena *arena, struct picture *picture)
{
    struct drawing *drawings = arena_array(arena, 2, sizeof *drawings);
    if (!drawings)
        return false;
    drawings[0].arena = drawings[1].arena = arena;
    artist->draw_ground(game, &drawings[0]);
    artist->draw_position(game, NULL, &drawings[1]);
    *picture = (struct picture){&drawings[0], &drawings[1]};
    return !arena->failed;
}
