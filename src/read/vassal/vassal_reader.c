/* A VASSAL save or log, read as a hex game. */
#include "base/io/files.h"
#include "base/io/locate.h"
#include "base/io/shipped.h"
#include "read/format.h"
#include "read/vassal/file/playback.h"
#include "read/vassal/translate/translation.h"

struct vassal_state {
    struct file_translation file;
    bool is_begun, needs_header, needs_game;
};

static bool is_of_default_game(const struct mapping *mapping)
{
    return !mapping->game.path && text_equal(mapping->game.grammar->game, DEFAULT_GAME);
}

static void emit_ruleset(struct file_translation *file, const char *ruleset)
{
    const char *real_path =
        shipped_name_is_path(ruleset) ? files_real_path(file->state.files, &file->arena, ruleset) : NULL;
    begin_common_statement(file, COMMON_RULESET);
    build_text(file->out, COMMON_FIELD, real_path ? real_path : ruleset);
    end_statement(file, NULL);
}

static void emit_heading(struct file_translation *file)
{
    const struct translation *game = file->game;
    const struct mapping *mapping = game->mapping;
    if (*game->viewer.module->name) {
        begin_common_statement(file, COMMON_TITLE);
        build_text(file->out, COMMON_FIELD, game->viewer.module->name);
        end_statement(file, NULL);
    }
    /* The default of the hex game is a club's rules for another game, so a converted log must not fall back on it. */
    game->session->ruleset = mapping->ruleset;
    if (mapping->ruleset || is_of_default_game(mapping))
        emit_ruleset(file, mapping->ruleset ? mapping->ruleset : "replay");
    for (const struct mapping_row *home = mapping->homes; home; home = home->next)
        declare_side(file, home->condition.is);
    if (game->viewer.side)
        add_note(file,
                 MSG("This is the view of the side %s. It leaves out the pieces that are hidden from that side, and "
                     "what lies under the masks of others.",
                     MSG_WORD("side", game->viewer.side)));
}

static enum step_fate fate_of_step(struct file_translation *file)
{
    return timeline_fate(file->game->timeline, &file->prepass.entry, (size_t)file->state.step.number);
}

static bool stands(enum step_fate fate)
{
    return fate != STEP_UNDONE && fate != STEP_PASSED;
}

static bool begin_first(struct file_translation *file, const struct read_context *context)
{
    read_course(file->game, &file->state, &file->game->course, &file->scratch);
    file->manner = MANNER_OF_SETUP;
    emit_heading(file);
    if (!translate_field(file) || !translate_terrain_file(file, context))
        return false;
    translate_version(file);
    translate_pieces(file);
    if (file->prepass.has_play) {
        translate_opening(file);
        hold_play(file);
    }
    return true;
}

/* Passes over the steps that earlier files had. */
static void begin_sequel(struct file_translation *file)
{
    struct game_state *state = &file->state;
    while ((size_t)state->step.number < file->prepass.entry.repeated && playback_advance(state))
        continue;
    file->is_catching_up = true;
    /* If the last file ended with steps that are undone later, there is nothing to compare until they are. */
    bool is_compared = (size_t)state->step.number == file->prepass.entry.repeated && stands(fate_of_step(file));
    if (state->step.number > 0)
        state->step.chat_count = 0;
    if (is_compared)
        read_course(file->game, state, &file->game->course, &file->scratch);
    file->manner = MANNER_OF_MISMATCH;
    hold_play(file);
    translate_opening(file);
    translate_version(file);
    if (is_compared)
        translate_pieces(file);
}

/* An event log may go on after a file that it names. */
static int find_ending(const struct file_translation *file, const struct read_context *context)
{
    const struct timeline *timeline = file->game->timeline;
    if (!notation_of(file)->moves_by_ends || !file->prepass.has_play || timeline->taken_count < timeline->file_count)
        return 0;
    return timeline == context->vassal->timeline || text_equal(file->path, context->path) ? VERB_UNFINISHED : VERB_GAP;
}

/* Translates the position from which the file starts, or from which it goes beyond the earlier ones. */
static bool begin(struct reader *reader, const char *path)
{
    struct vassal_state *state = reader->state;
    const struct read_context *context = reader->context;
    struct file_translation *file = &state->file;
    state->needs_header = !context->vassal->translation;
    if (!prepass_run(file, path, context))
        return false;
    reader_set_game(reader, file->game->mapping->game);
    state->needs_game = state->needs_header && !is_of_default_game(file->game->mapping);
    playback_close(&file->state);
    if (!playback_open(context->allowed.files, &file->state, path, context->errors))
        return false;
    file->ending = find_ending(file, context);
    if (file->prepass.entry.is_left_behind)
        return true;
    file->game->file_count++;
    if (!state->needs_header)
        begin_sequel(file);
    else if (!begin_first(file, context))
        return false;
    if (file->prepass.has_new_steps || (state->needs_header && file->play.outlet.take))
        translate_course(file);
    file->game->last_path = file->prepass.entry.path;
    return true;
}

static void translate_step(struct file_translation *file)
{
    enum step_fate fate = fate_of_step(file);
    file->undone_steps += fate == STEP_UNDONE;
    if (!stands(fate))
        return;
    bool is_played = fate != STEP_UNJUDGED;
    if (is_played)
        file->game->turns.last_played_file = file->game->file_count;
    file->manner = is_played && !is_before_play(file) ? MANNER_OF_PLAY : MANNER_UNJUDGED;
    file->doubt =
        fate == STEP_DOUBTFUL ? N_("this step and its reverse may be an undo that the engine did not mark") : NULL;
    hold_dice(file);
    translate_pieces(file);
    /* An undo repeats the reports that it takes back. */
    if (!is_played)
        file->state.step.chat_count = 0;
    read_course(file->game, &file->state, &file->game->course, &file->scratch);
    int phase = file->game->phase_count;
    translate_course(file);
    if (file->game->phase_count != phase)
        release_events(file);
    /* The step that first shows who acts may also report what that side does. */
    if (file->manner != MANNER_OF_PLAY && !is_before_play(file))
        translate_chat(file);
}

static void note_count(struct file_translation *file, size_t count, const struct message *note)
{
    if (count > 0)
        add_note(file, note);
}

static enum read_result finish(struct file_translation *file)
{
    const char *name = path_name(file->path);
    note_count(file, file->prepass.entry.repeated,
               MSG_COUNTED("In %s, %zu step repeats another file, and is judged once.",
                           "In %s, %zu steps repeat another file, and are judged once.", name,
                           file->prepass.entry.repeated));
    note_count(file, file->new_ids,
               MSG_COUNTED("In %s, %zu unit has a piece with a new id, and keeps its old id in this report.",
                           "In %s, %zu units have pieces with new ids, and keep their old ids in this report.", name,
                           file->new_ids));
    note_count(file, file->late_returns,
               MSG_COUNTED("In %s, %zu unit comes back onto the hexes, and its way there is not judged.",
                           "In %s, %zu units come back onto the hexes, and their ways there are not judged.", name,
                           file->late_returns));
    note_count(file, file->undone_steps,
               MSG_COUNTED("In %s, %zu step was undone, and is not judged.",
                           "In %s, %zu steps were undone, and are not judged.", name, file->undone_steps));
    note_count(file, file->unjudged_moves,
               MSG_COUNTED("In %s, %zu move is not judged, for it came before any side was acting or in an undo.",
                           "In %s, %zu moves are not judged, for they came before any side was acting or in an undo.",
                           name, file->unjudged_moves));
    note_count(file, file->play.unjudged,
               MSG_COUNTED("In %s, %zu drag is taken for the result of an attack, and is not judged.",
                           "In %s, %zu drags are taken for the results of attacks, and are not judged.", name,
                           file->play.unjudged));
    note_count(file, file->lost_attacks,
               MSG_COUNTED("In %s, %zu report of an attack is not judged, for its attacker or target was not found.",
                           "In %s, %zu reports of attacks are not judged, for their attacker or target was not found.",
                           name, file->lost_attacks));
    note_count(file, file->unused_values,
               MSG_COUNTED("In %s, %zu roll or other reported value belongs to no event, and is not judged.",
                           "In %s, %zu rolls or other reported values belong to no event, and are not judged.", name,
                           file->unused_values));
    return file->state.failed ? READ_ABORTED : READ_END;
}

static bool has_failed(struct file_translation *file, struct errors *errors)
{
    if (file->scratch.failed || file->arena.failed)
        file->failed = !errors_out_of_memory(errors);
    return file->failed || errors->arena->failed;
}

static enum read_result next(struct reader *reader, struct statement *statement)
{
    struct vassal_state *state = reader->state;
    struct file_translation *file = &state->file;
    struct errors *errors = reader->context->errors;
    struct position at = {.file = text_stream_position(reader->stream).file};
    if (!state->is_begun) {
        state->is_begun = true;
        file->path = at.file;
        file->out = &reader->builder;
        bool is_module = module_build_entry(reader->context->allowed.files, at.file, NULL) != NULL;
        if (is_module)
            errors_add(errors, at, MSG("this is a VASSAL module or extension, not a game; give it with --module"));
        file->failed = is_module || !reader->context->vassal || !begin(reader, at.file) || file->failed;
    }
    while (!has_failed(file, errors) && !reader->queue.first) {
        arena_clear(&file->scratch);
        if (file->prepass.has_play && !file->prepass.entry.is_left_behind && playback_advance(&file->state))
            translate_step(file);
        else if (file->held.line_count > 0)
            release_events(file);
        else if (file->play.outlet.take || file->ending)
            release_play(file);
        else
            return finish(file);
    }
    if (has_failed(file, errors))
        return READ_ABORTED;
    if (state->needs_header) {
        state->needs_header = false;
        return reader_give_header(reader, statement, at);
    }
    if (state->needs_game) {
        state->needs_game = false;
        return reader_give_game(reader, statement, reader->game, at);
    }
    statement_queue_next(&reader->queue, statement);
    return READ_STATEMENT;
}

static bool inspect(struct reader *reader, struct listing *listing)
{
    const char *path = text_stream_position(reader->stream).file;
    if (!reader->context->vassal)
        return false;
    return module_build_entry(reader->context->allowed.files, path, NULL) ? list_boards(path, reader->context, listing)
                                                                          : list_pieces(path, reader->context, listing);
}

static void close_vassal(struct reader *reader)
{
    struct vassal_state *state = reader->state;
    struct file_translation *file = &state->file;
    playback_close(&file->state);
    statement_queue_free(&file->held.queue);
    statement_queue_free(&file->play.statements);
    arena_free_scratch(&file->arena, reader->context->errors->arena);
    arena_free_scratch(&file->scratch, reader->context->errors->arena);
}

const struct format vassal_format = {N_("a VASSAL file"), sizeof(struct vassal_state), .next = next, .inspect = inspect,
                                     .close = close_vassal};
