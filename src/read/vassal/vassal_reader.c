/* A VASSAL save or log, read as a hex game. */
#include "base/io/files.h"
#include "base/io/locate.h"
#include "base/io/shipped.h"
#include "read/format.h"
#include "read/vassal/translate/piece_listing.h"
#include "read/vassal/translate/translation.h"
#include "record/log_parser.h"
#include "record/log_writer.h"

#include <string.h>

struct vassal_state {
    struct sitting sitting;
    size_t given; /* bytes of the script */
    bool is_begun, needs_header;
};

static void say_heading(struct sitting *sitting)
{
    const struct translation *game = sitting->game;
    const struct mapping *mapping = game->mapping;
    if (*game->viewer.module->name) {
        say(sitting, "title ");
        log_write_quoted(&sitting->script, game->viewer.module->name);
        say_end(sitting, NULL);
    }
    /* The default of the hex game is a club's rules for another game, so a converted log must not fall back on it. */
    game->session->ruleset = mapping->ruleset;
    const char *ruleset = mapping->ruleset ? mapping->ruleset : "replay";
    const char *real_path = shipped_name_is_path(ruleset) ? files_real_path(&sitting->arena, ruleset) : NULL;
    say(sitting, "ruleset");
    say_word(sitting, real_path ? real_path : ruleset);
    say_end(sitting, NULL);
    for (const struct mapping_row *home = mapping->homes; home; home = home->next)
        say_side(sitting, home->condition.is);
    if (game->viewer.side)
        sitting_note(sitting,
                     "This is the view of the side %s. It leaves out the pieces that are hidden from that side, and "
                     "what lies under the masks of others.",
                     game->viewer.side);
}

static enum step_fate fate_of_step(struct sitting *sitting)
{
    return timeline_fate(sitting->game->timeline, &sitting->survey.file, (size_t)sitting->table.step.number);
}

static bool stands(enum step_fate fate)
{
    return fate != STEP_UNDONE && fate != STEP_PASSED;
}

static bool begin_first(struct sitting *sitting, const struct read_context *context)
{
    read_course(sitting->game, &sitting->table, &sitting->game->course, &sitting->scratch);
    sitting->manner = MANNER_OF_SETUP;
    say_heading(sitting);
    if (!translate_field(sitting, context))
        return false;
    translate_version(sitting);
    translate_pieces(sitting);
    if (sitting->survey.has_play)
        translate_opening(sitting);
    return true;
}

/* Passes over the steps that earlier files had. */
static void begin_sequel(struct sitting *sitting)
{
    struct game_state *table = &sitting->table;
    while ((size_t)table->step.number < sitting->survey.file.repeated && game_state_advance(table))
        continue;
    sitting->is_catching_up = true;
    /* If the last file ended with steps that are undone later, there is nothing to compare until they are. */
    bool is_compared = (size_t)table->step.number == sitting->survey.file.repeated && stands(fate_of_step(sitting));
    if (table->step.number > 0)
        table->step.chat_count = 0;
    if (is_compared)
        read_course(sitting->game, table, &sitting->game->course, &sitting->scratch);
    sitting->manner = MANNER_OF_MISMATCH;
    translate_opening(sitting);
    translate_version(sitting);
    if (is_compared)
        translate_pieces(sitting);
}

/* Translates the position from which the file starts, or from which it goes beyond the earlier ones. */
static bool begin(struct vassal_state *state, const char *path, const struct read_context *context)
{
    struct sitting *sitting = &state->sitting;
    state->needs_header = !context->vassal->translation;
    if (!sitting_survey(sitting, path, context))
        return false;
    game_state_close(&sitting->table);
    if (!game_state_open(&sitting->table, path, context->errors))
        return false;
    if (sitting->survey.file.is_left_behind)
        return true;
    sitting->game->file_count++;
    if (!state->needs_header)
        begin_sequel(sitting);
    else if (!begin_first(sitting, context))
        return false;
    if (sitting->survey.has_new_steps)
        translate_course(sitting);
    sitting->game->last_path = sitting->survey.file.path;
    return true;
}

static void translate_step(struct sitting *sitting)
{
    enum step_fate fate = fate_of_step(sitting);
    sitting->undone_steps += fate == STEP_UNDONE;
    if (!stands(fate))
        return;
    bool is_played = fate != STEP_UNJUDGED;
    if (is_played)
        sitting->game->turns.last_played_file = sitting->game->file_count;
    sitting->manner = is_played && !is_before_play(sitting) ? MANNER_OF_PLAY : MANNER_UNJUDGED;
    sitting->doubt =
        fate == STEP_DOUBTFUL ? "this step and its reverse may be an undo that the engine did not mark" : NULL;
    translate_pieces(sitting);
    /* An undo repeats the reports that it takes back. */
    if (!is_played)
        sitting->table.step.chat_count = 0;
    read_course(sitting->game, &sitting->table, &sitting->game->course, &sitting->scratch);
    translate_course(sitting);
}

static void note_count(struct sitting *sitting, size_t count, const char *one, const char *many)
{
    if (count > 0)
        sitting_note(sitting, "In %s, %zu %s.", path_name(sitting->table.path), count, count == 1 ? one : many);
}

static enum read_result finish(struct sitting *sitting)
{
    note_count(sitting, sitting->survey.file.repeated, "step repeats another file, and is judged once",
               "steps repeat another file, and are judged once");
    note_count(sitting, sitting->new_ids, "unit has a piece with a new id, and keeps its old id in this report",
               "units have pieces with new ids, and keep their old ids in this report");
    note_count(sitting, sitting->late_returns, "unit comes back onto the hexes, and its way there is not judged",
               "units come back onto the hexes, and their ways there are not judged");
    note_count(sitting, sitting->undone_steps, "step was undone, and is not judged",
               "steps were undone, and are not judged");
    note_count(sitting, sitting->unjudged_moves,
               "move is not judged, for it came before any side was acting or in an undo",
               "moves are not judged, for they came before any side was acting or in an undo");
    note_count(sitting, sitting->lost_attacks,
               "report of an attack is not judged, for its attacker or target was not found",
               "reports of attacks are not judged, for their attacker or target was not found");
    return sitting->table.failed ? READ_ABORTED : READ_END;
}

static bool has_failed(struct sitting *sitting, struct errors *errors)
{
    if (sitting->script.failed || sitting->scratch.failed || sitting->arena.failed)
        sitting->failed = !errors_out_of_memory(errors);
    return sitting->failed || errors->arena->failed;
}

static enum read_result next(struct reader *reader, struct statement *statement)
{
    struct vassal_state *state = reader->state;
    struct sitting *sitting = &state->sitting;
    struct errors *errors = reader->context->errors;
    struct scanner scanner = {"", &reader->scratch, errors, {.file = text_stream_position(reader->stream).file}};
    if (!state->is_begun) {
        state->is_begun = true;
        bool is_module = module_build_entry(scanner.at.file) != NULL;
        if (is_module)
            errors_add(errors, scanner.at, "this is a VASSAL module or extension, not a game; give it with --module");
        sitting->failed =
            is_module || !reader->context->vassal || !begin(state, scanner.at.file, reader->context) || sitting->failed;
    }
    while (!has_failed(sitting, errors) && state->given == sitting->script.length) {
        buffer_truncate(&sitting->script, state->given = 0);
        arena_clear(&sitting->scratch);
        if (!sitting->survey.has_play || sitting->survey.file.is_left_behind || !game_state_advance(&sitting->table))
            return finish(sitting);
        translate_step(sitting);
    }
    if (has_failed(sitting, errors))
        return READ_ABORTED;
    if (state->needs_header) {
        state->needs_header = false;
        *statement = (struct statement){&common_verbs[COMMON_HEADER], scanner.at};
        scanner.cursor = arena_format(&reader->scratch, "%d", RECORD_VERSION);
        return scanner.cursor && log_parse_arguments(&scanner, statement) ? READ_STATEMENT : READ_ABORTED;
    }
    char *line = sitting->script.bytes + state->given;
    size_t length = strcspn(line, "\n");
    state->given += length + (line[length] != '\0');
    line[length] = '\0';
    scanner.cursor = line;
    scanner.at.line = scanner.at.step = sitting->table.step.number;
    return log_parse_line(&scanner, reader->grammar, statement) ? READ_STATEMENT : READ_ERROR;
}

static bool inspect(struct reader *reader, struct listing *listing)
{
    const char *path = text_stream_position(reader->stream).file;
    if (!reader->context->vassal)
        return false;
    return module_build_entry(path) ? list_boards(path, reader->context, listing)
                                    : list_pieces(path, reader->context, listing);
}

static void close_vassal(struct reader *reader)
{
    struct sitting *sitting = &((struct vassal_state *)reader->state)->sitting;
    game_state_close(&sitting->table);
    arena_free_scratch(&sitting->arena, reader->context->errors->arena);
    arena_free_scratch(&sitting->scratch, reader->context->errors->arena);
    buffer_free(&sitting->script);
}

const struct format vassal_format = {"a VASSAL file", sizeof(struct vassal_state), .next = next, .inspect = inspect,
                                     .close = close_vassal};
