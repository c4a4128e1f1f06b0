#include "support/simulation/simulation.h"

#include "read/tiller/lines.h"
#include "read/tiller/order_of_battle.h"
#include "read/tiller/profile.h"

#include <string.h>

static const char *const side_names[] = {"French", "Allied"};
static const char *const corners[] = {"ne", "e", "se", "sw", "w", "nw"};
static const struct grid tiller_grid = {0};

static void *allocate(struct fixture *fixture, size_t count, size_t size)
{
    void *memory = arena_array(&fixture->arena, count, size);
    if (!memory)
        FAIL("out of memory");
    return memory;
}

static enum troop troop_of(const struct member *member, uint32_t flags)
{
    if (member->kind != MEMBER_UNIT)
        return member->kind == MEMBER_LEADER ? OFFICER : member->kind == MEMBER_WAGON ? WAGON : GUNS;
    if (strchr("LHDK", member->type_letter))
        return HORSE;
    if (strchr("ABCE", member->type_letter))
        return GUNS;
    if (member->type_letter == 'S' || flags & FLAG_SKIRMISHER)
        return SKIRMISHERS;
    if (strchr("ITR", member->type_letter))
        return LINE_FOOT;
    return strchr("VU", member->type_letter) ? LIGHT_FOOT : OTHER_FOOT;
}

/* As doc/tiller.md numbers the counters that share a path. */
static const char *id_of_newest(struct simulation *game, const struct token *token)
{
    int number = 0;
    for (struct token *other = game->tokens; other < game->tokens + game->count; other++)
        number += text_same(other->path, token->path) && (other->troop == SKIRMISHERS) == (token->troop == SKIRMISHERS);
    if (token->troop == SKIRMISHERS)
        return format_text(game->fixture, "%s/s%d", token->path, number);
    return number == 1 ? token->path : format_text(game->fixture, "%s/%d", token->path, number);
}

static struct token *add_token(struct simulation *game, struct token model)
{
    assert_true(game->count < MOST_TOKENS);
    struct token *token = &game->tokens[game->count++];
    *token = model;
    token->id = id_of_newest(game, token);
    return token;
}

static void add_counter(struct simulation *game, const struct counter *counter, const struct member *member)
{
    if (!member)
        FAIL("the order of battle lacks %s", counter->path);
    int facing = 0;
    while (counter->facing >> facing > 1)
        facing++;
    add_token(game, (struct token){.path = counter->path,
                                   .troop = troop_of(member, counter->flags),
                                   .presence = counter->arrival > 0 ? AWAITED : PRESENT,
                                   .side = !text_same(member->nation, "French"),
                                   .strength = counter->strength,
                                   .arrival = counter->arrival,
                                   .facing = facing,
                                   .flags = counter->flags,
                                   .hex = grid_hex(tiller_grid, (struct offset){counter->x, counter->y})});
}

static int remoteness(const struct token *token, const struct token *body)
{
    return body->arrival == token->arrival ? hex_distance(token->hex, body->hex) : INT16_MAX;
}

static void find_parent(struct simulation *game, struct token *token)
{
    for (struct token *body = game->tokens; body < game->tokens + game->count; body++) {
        if (is_battalion(body) && text_same(body->path, token->path) &&
            (!token->parent || remoteness(token, body) < remoteness(token, token->parent)))
            token->parent = body;
    }
}

static void read_files(struct simulation *game, const char *path, struct table *members)
{
    struct errors *errors = allocate(game->fixture, 1, sizeof *errors);
    errors->arena = &game->fixture->arena;
    struct files *files = game->fixture->files;
    struct read_context context = {
        .allowed.files = files, .profile = profile_load(files, NULL, errors), .errors = errors};
    assert_non_null(context.profile);
    struct text_stream *stream = reader_open_stream(files, path, errors);
    assert_true(stream && scenario_read(&game->scenario, stream, &context));
    text_stream_close(stream);
    stream = lines_open(files, game->scenario.order_of_battle.name, context.profile->encoding, errors);
    assert_true(stream && order_of_battle_read(members, stream, false, errors));
    text_stream_close(stream);
    assert_true(map_read(files, &game->map, game->scenario.map.name, context.profile->encoding, NULL, errors));
}

struct simulation *simulation_open(struct fixture *fixture, const char *scenario, int nightfall, uint64_t seed)
{
    struct simulation *game = allocate(fixture, 1, sizeof *game);
    *game = (struct simulation){.fixture = fixture,
                                .dice = {seed},
                                .scenario_text = read_file(fixture, scenario),
                                .tokens = allocate(fixture, MOST_TOKENS, sizeof *game->tokens),
                                .turn = 1,
                                .nightfall = nightfall};
    struct table members = {0};
    read_files(game, scenario, &members);
    game->side = game->scenario.side_to_move;
    for (size_t i = 0; i < game->scenario.counter_count; i++)
        add_counter(game, &game->scenario.counters[i], table_find(&members, game->scenario.counters[i].path));
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        if (token->troop == SKIRMISHERS)
            find_parent(game, token);
    }
    log_line(game, "hexlog 1\nscenario \"%s\"", scenario);
    return game;
}

void log_line(struct simulation *game, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *line = arena_vformat(&game->fixture->arena, format, values);
    va_end(values);
    game->lines = arena_grow(&game->fixture->arena, game->lines, game->line_count, sizeof *game->lines);
    if (!line || !game->lines)
        FAIL("out of memory");
    game->lines[game->line_count++] = line;
}

static int minutes_now(const struct simulation *game)
{
    return game->scenario.minutes + (game->turn - 1) * MINUTES_PER_TURN;
}

void log_turn(struct simulation *game)
{
    log_line(game, "turn %d %02d:%02d", game->turn, minutes_now(game) / 60, minutes_now(game) % 60);
}

void log_phase(struct simulation *game, int side, const char *kind)
{
    log_line(game, "phase %s %s", side_names[side], kind);
}

const char *true_log(struct simulation *game)
{
    struct buffer log = {0};
    for (size_t i = 0; i < game->line_count; i++)
        buffer_format(&log, "%s\n", game->lines[i]);
    return finish_text(game->fixture, &log);
}

static const char *after_marks(const char *text, char mark, int count)
{
    for (; count > 0 && *text; text++)
        count -= *text == mark;
    return text;
}

/* The scenario's own, with a new clock after the date. */
static void add_header(const struct simulation *game, struct buffer *save)
{
    const char *text = game->scenario_text;
    const char *after_date = after_marks(after_marks(text, '\n', 2), ' ', 3);
    const char *after_clock = after_marks(text, '\n', 3);
    buffer_add_part(save, text, (size_t)(after_date - text));
    buffer_format(save, "%d %d %d 0 %d %d\n", minutes_now(game) / 60, minutes_now(game) % 60, game->side, game->turn,
                  game->scenario.last_turn);
    buffer_add_part(save, after_clock, (size_t)(after_marks(text, '\n', 13) - after_clock));
}

void end_turn_of_side(struct simulation *game)
{
    game->side = !game->side;
    game->turn += game->side == game->scenario.side_to_move;
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++)
        token->spent = 0;
}

const char *mailed_position(struct simulation *game)
{
    struct buffer save = {0};
    buffer_add(&save, "PEM Header\n0\n");
    add_header(game, &save);
    int group = 0;
    for (struct token *token = game->tokens; token < game->tokens + game->count; token++) {
        struct offset at = grid_offset(tiller_grid, token->hex);
        if (token->presence == PRESENT)
            buffer_format(&save, "1 %s %d 1 %d %d %d %u %d %d\n", token->path, 1 << token->facing, token->strength,
                          token->fatigue, token->spent, token->flags, at.column, at.row);
        if (token->presence != AWAITED)
            continue;
        if (token->arrival != group)
            buffer_format(&save, "2 1800 1 1 0 0 100 0 %d %d 1\n", at.column, at.row);
        group = token->arrival;
        buffer_format(&save, "  %s %d 1 %d 0 0 %u\n", token->path, 1 << token->facing, token->strength, token->flags);
    }
    for (size_t i = 0; i < game->scenario.bridge_count; i++) {
        const struct scenario_bridge *bridge = &game->scenario.bridges[i];
        buffer_format(&save, "11 %d %d %d %d\n", bridge->x, bridge->y, bridge->axis, bridge->strength);
    }
    buffer_add(&save, "0\nPEM Middle\n");
    return finish_text(game->fixture, &save);
}

const char *hex_text(struct simulation *game, struct hex hex)
{
    struct offset at = grid_offset(tiller_grid, hex);
    return format_text(game->fixture, "%d,%d", at.column, at.row);
}

static const struct map_hex *ground_at(const struct simulation *game, struct hex hex)
{
    struct offset at = grid_offset(tiller_grid, hex);
    return map_at(&game->map, (struct map_point){at.column, at.row});
}

const char *terrain_at(const struct simulation *game, struct hex hex)
{
    const struct map_hex *ground = ground_at(game, hex);
    return ground ? map_terrain(ground) : "blocked";
}

bool is_land(const struct simulation *game, struct hex hex)
{
    return !text_same(terrain_at(game, hex), "blocked") && !text_same(terrain_at(game, hex), "water");
}

bool can_cross(const struct simulation *game, struct hex from, int side)
{
    const struct map_hex *ground = ground_at(game, from);
    return ground && !(ground->layers[LAYER_CREEK] >> side & 1) && is_land(game, hex_neighbour(from, side));
}

bool is_battalion(const struct token *token)
{
    return token->troop == LINE_FOOT || token->troop == LIGHT_FOOT || token->troop == OTHER_FOOT;
}

bool is_fighter(const struct token *token)
{
    return token->troop != OFFICER && token->troop != WAGON;
}

void shift_token(struct simulation *game, const char *verb, struct token *token, struct hex hex, int facing)
{
    log_line(game, "%s %s %s facing=%s", verb, token->id, hex_text(game, hex), corners[facing]);
    token->spent += text_same(verb, "move") ? hex_distance(token->hex, hex) : 0;
    token->hex = hex;
    token->facing = facing;
    token->presence = PRESENT;
}

struct token *detach_token(struct simulation *game, struct token *parent, int men)
{
    bool is_squadron = parent->troop == HORSE;
    struct token model = *parent;
    model.troop = is_squadron ? HORSE : SKIRMISHERS;
    model.flags = (parent->flags & FLAG_DISORDERED) | FLAG_COLUMN | (is_squadron ? FLAG_SQUADRON : FLAG_SKIRMISHER);
    model.strength = men;
    model.parent = parent;
    struct token *token = add_token(game, model);
    log_line(game, "%s %s %s men=%d", is_squadron ? "split" : "detach", parent->id, token->id, men);
    parent->strength -= men;
    parent->presence = parent->strength > 0 ? PRESENT : GONE;
    return token;
}

void rejoin_token(struct simulation *game, struct token *token)
{
    log_line(game, "rejoin %s", token->id);
    token->parent->strength += token->strength;
    token->presence = GONE;
}

void weaken_token(struct simulation *game, struct token *token, int men)
{
    if (men >= token->strength)
        return;
    log_line(game, "loss %s %d", token->id, men);
    token->strength -= men;
}

void eliminate_token(struct simulation *game, struct token *token)
{
    log_line(game, "eliminate %s", token->id);
    token->presence = GONE;
}

void release_token(struct simulation *game, struct token *token)
{
    if (token->flags & FLAG_FIXED)
        log_line(game, "release %s", token->id);
    token->flags &= ~(uint32_t)FLAG_FIXED;
}

void turn_token(struct simulation *game, struct token *token, int facing)
{
    log_line(game, "face %s %s", token->id, corners[facing]);
    token->facing = facing;
}

void set_limbered(struct simulation *game, struct token *token, bool is_limbered)
{
    if (((token->flags & FLAG_COLUMN) != 0) == is_limbered)
        return;
    log_line(game, "set %s formation=%s", token->id, is_limbered ? "limbered" : "unlimbered");
    token->flags ^= FLAG_COLUMN;
}

void set_order(struct simulation *game, struct token *token, uint32_t flag)
{
    const uint32_t both = FLAG_DISORDERED | FLAG_ROUTED;
    if ((token->flags & both) == flag)
        return;
    log_line(game, "set %s order=%s", token->id, flag == 0 ? "good" : flag == FLAG_ROUTED ? "routed" : "disordered");
    token->flags = (token->flags & ~both) | flag;
}
