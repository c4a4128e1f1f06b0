#include "replay/saves.h"

#include "read/tiller/profile.h"
#include "read/vassal/file/stamp.h"

struct shared_ground *shared_ground_create(struct arena *arena)
{
    struct shared_ground *shared = arena_alloc(arena, sizeof *shared);
    if (shared)
        *shared = (struct shared_ground){{arena}, {arena}};
    return shared;
}

static bool give_ground(void *user)
{
    const struct replay *replay = user;
    const void *ground = replay->shared->game;
    if (!ground || errors_count(replay->context.errors) > 0)
        return false;
    replay->kind->saves->copy_ground(replay->game, ground);
    if (replay->whole)
        replay->kind->saves->copy_ground(replay->whole, ground);
    return true;
}

static void keep_ground(void *user)
{
    const struct replay *replay = user;
    struct shared_ground *shared = replay->shared;
    void *game = errors_count(replay->context.errors) == 0
                     ? replay->kind->board->create(replay->kind, &(struct game_options){&shared->errors})
                     : NULL;
    if (game)
        replay->kind->saves->copy_ground(game, replay->game);
    shared->game = errors_count(&shared->errors) == 0 ? game : NULL;
}

/* The shared ground is always of that game. */
static bool is_of_default_game(const struct replay *replay)
{
    struct errors ignored = {replay->context.errors->arena};
    return replay->kind->grammar == game_find_default(replay->options->input.games, &ignored);
}

static void keep_ground_of_play(void *user)
{
    const struct replay *replay = user;
    if (!replay->shared->game && is_of_default_game(replay))
        keep_ground(user);
}

void replay_share_ground(struct replay *replay, struct shared_ground *shared)
{
    replay->shared = shared;
    replay->context.companions = shared ? &shared->companions : NULL;
    replay->context.ground = (struct ground_keeper){.keep = keep_ground_of_play, .user = replay};
}

static void stock_unit(void *user, uint32_t number, const struct statement *statement)
{
    const struct replay *replay = user;
    replay->kind->saves->stock_unit(replay->whole ? replay->whole : replay->game, number, statement);
}

static void declare_stocked(void *user, const struct stocked_unit *units, size_t count)
{
    const struct replay *replay = user;
    replay->kind->saves->declare_stocked(replay->whole ? replay->whole : replay->game, units, count);
}

bool position_open(struct position_file *file, const char *path, struct input_options input,
                   const struct allowed_folders *allowed, struct statement_sink recorder, struct errors *errors)
{
    *file = (struct position_file){.errors.arena = &file->arena, .options = {input, .recorder = recorder}};
    replay_begin(&file->replay, path, &file->options, &file->errors);
    if (input.shared)
        file->replay.context.ground = (struct ground_keeper){
            give_ground, keep_ground, recorder.take ? NULL : stock_unit, declare_stocked, &file->replay};
    if (allowed)
        file->replay.context.allowed = *allowed;
    replay_feed(&file->replay, reader_open_stream(input.files, path, &file->errors));
    replay_end(&file->replay);
    errors_copy(errors, &file->errors);
    return errors_count(&file->errors) == 0;
}

void position_close(struct position_file *file)
{
    arena_free(&file->arena);
}

static void look_for_night(void *has_night, const struct statement *statement)
{
    *(bool *)has_night |= text_same(statement->verb->name, "night");
}

bool position_lacks_night(const char *path, struct input_options input, struct arena *arena)
{
    struct errors ignored = {.arena = arena};
    struct position_file file;
    bool has_night = false;
    bool is_read =
        position_open(&file, path, input, NULL, (struct statement_sink){look_for_night, &has_night}, &ignored);
    position_close(&file);
    return is_read && !has_night;
}

bool read_stamp(const char *path, const struct read_context *context, struct stamp *stamp)
{
    struct reader *reader = open_reader(path, context);
    bool is_read = reader && reader_stamp(reader, stamp);
    reader_close(reader);
    return is_read;
}

/* With a side in `input`, the save goes through the fog before anything is inferred from it. */
static const struct message *catch_up(struct replay *replay, void *game, struct input_options input,
                                      const struct allowed_folders *allowed, struct save_step step, struct builder *out)
{
    struct position_file file;
    const struct message *remark = NULL;
    if (!replay->shared)
        replay->shared = shared_ground_create(replay->context.errors->arena);
    input.shared = is_of_default_game(replay) ? replay->shared : NULL;
    input.games = replay->context.games;
    if (position_open(&file, step.at.file, input, allowed, (struct statement_sink){0}, out->errors)) {
        step.saved = file.replay.game;
        step.sight = input.sight;
        replay->unknown_flags |= game == replay->game ? file.replay.unknown_flags : 0;
        remark = replay->kind->saves->catch_up(game, &step, out);
    }
    position_close(&file);
    return remark;
}

void replay_catch_up(struct replay *replay, const char *path, const struct allowed_folders *allowed,
                     struct save_step step)
{
    step.at = (struct position){.file = path};
    step.disclosures = replay->whole ? &replay->disclosures : NULL;
    if (!replay->game || !replay_disclose(replay, NULL))
        return;
    replay->ends_with_save = true;
    if (replay->outcome.form != RECORD_OF_EVENTS)
        replay->outcome.form = RECORD_SAVES;
    outcome_add_note(&replay->outcome,
                     catch_up(replay, replay->game, replay->options->input, allowed, step, &replay->builder));
}

static void apply_to_whole(void *user, const struct statement *statement)
{
    struct replay *replay = user;
    if (statement->verb->role == ROLE_CLOCK && !replay->is_whole_started)
        replay->is_whole_started = replay->kind->board->start(replay->whole, NULL, statement->at);
    replay->kind->board->apply(replay->whole, statement);
}

/* Lines that are typed after the save are about the game as it really is, so that must follow too. */
static void catch_up_whole(struct replay *replay, const char *path)
{
    struct input_options input = replay->options->input;
    input.side = NULL;
    input.is_for_umpire = true;
    struct builder out = {replay->kind->grammar, &replay->whole_errors, {apply_to_whole, replay}};
    catch_up(replay, replay->whole, input, &replay->context.allowed, (struct save_step){NULL, {.file = path}, -1},
             &out);
    builder_free(&out);
}

void replay_note_unknown_flags(struct replay *replay)
{
    struct message_list bits = {0};
    for (unsigned bit = 0; bit < CHAR_BIT * sizeof replay->unknown_flags; bit++) {
        if (replay->unknown_flags >> bit & 1)
            message_list_add(&bits, replay->context.errors->arena, MSG_LAYOUT("%u", bit));
    }
    if (bits.count > 0)
        outcome_add_note(&replay->outcome,
                         MSG("Some counters have a flag that the profile \"%s\" lacks: bit %s. It may mean routed, "
                             "so what rests on their order is for review at most. To learn a flag, save before and "
                             "after a unit gets it, run \"hexlint inspect OLD NEW\", and add the bit to a copy of "
                             "the profile for --profile.",
                             replay->context.profile->name, MSG_JOINED(bits, ", ")));
}

bool replay_stops_before(struct replay *replay, const struct stamp *stamp, struct position at)
{
    const struct replay_options *options = replay->options;
    if (!options->stops_early)
        return false;
    if (options->last_moment_type == FIELD_TIME || options->last_moment_type == FIELD_DATE) {
        errors_add(replay->context.errors, at, MSG("a game of saves can be stopped only by --turn, not by --at"));
        replay->is_over = true;
    }
    replay->has_stopped = replay->has_stopped || replay->is_over || stamp->turn > options->last_turn;
    return replay->has_stopped;
}

enum apply_result replay_named_save(struct replay *replay, const struct statement *statement)
{
    struct errors *errors = replay->context.errors;
    const struct item *name = statement_item(statement, "file");
    struct wanted_file wanted = {name->text, MSG("save"), "Saves", statement_position(statement, name)};
    if (!replay->kind->saves) {
        errors_add(errors, statement->at, MSG("this kind of game has no saves"));
        return APPLY_ERROR;
    }
    const char *path = locate_file(&replay->context.allowed, wanted, errors);
    if (path && vassal_is_game(replay->context.allowed.files, path, errors->arena)) {
        if (!replay->context.vassal || !replay->context.vassal->translation) {
            errors_add(errors, wanted.named_at,
                       MSG("a VASSAL file can only follow another; name the first with \"scenario\""));
            return APPLY_ERROR;
        }
        replay_follow_log(replay, path);
        return APPLIED;
    }
    struct stamp stamp;
    if (!path || !read_stamp(path, &replay->context, &stamp))
        return APPLY_ERROR;
    if (replay->scenario_title && !text_same(replay->scenario_title, stamp.title)) {
        errors_add(errors, wanted.named_at,
                   MSG("this save is of another game: \"%s\", not \"%s\"", stamp.title, replay->scenario_title));
        return APPLY_ERROR;
    }
    if (replay_stops_before(replay, &stamp, statement->at))
        return APPLIED;
    size_t known_errors = errors_count(errors);
    replay_catch_up(replay, path, &replay->context.allowed, (struct save_step){.first_side = -1});
    if (replay->whole && errors_count(errors) == known_errors)
        catch_up_whole(replay, path);
    return APPLIED;
}
