#include "replay/replay.h"

#include "base/io/shipped.h"
#include "base/io/snapshot.h"
#include "games/file/game_file.h"
#include "games/frame_recorder.h"
#include "read/record_file.h"
#include "replay/coverage.h"
#include "replay/saves.h"
#include "replay/unmatched.h"

#include <string.h>

struct read_context read_context_for(const char *path, struct input_options input, struct errors *errors)
{
    struct vassal_session *session = arena_alloc(errors->arena, sizeof *session);
    if (session)
        *session = (struct vassal_session){input.vassal, input.side};
    return (struct read_context){input.games,
                                 allowed_folders_around(input.files, errors->arena, path, input.game_folder),
                                 input.profile,
                                 errors,
                                 input.side            ? FOR_ONE_SIDE
                                 : input.is_for_umpire ? FOR_UMPIRE
                                                       : FOR_ANYONE,
                                 path,
                                 input.free_text,
                                 session,
                                 input.side,
                                 input.encoding,
                                 .companions = input.shared ? &input.shared->companions : NULL};
}

struct reader *open_reader(const char *path, const struct read_context *context)
{
    return reader_open(reader_open_stream(context->allowed.files, path, context->errors), context);
}

static void record(struct replay *replay, const struct statement *statement)
{
    if (replay->options->recorder.take && !replay->has_recorded_enough && replay->recorded++ >= replay->repeated)
        replay->options->recorder.take(replay->options->recorder.user, statement);
}

static void ask_for_game_if_wider(struct replay *replay, struct found_game game)
{
    if (replay->is_started || !game_extends(game.grammar, replay->context.game))
        return;
    replay->needs_wider_game = true;
    replay->games.game = game;
}

/* What follows a lost statement may be wrong through no player's fault. */
static void cap_after_errors(struct replay *replay)
{
    const struct errors *errors = replay->context.errors;
    if (replay->judge && errors_count(errors) > replay->harmless_errors)
        judge_cap(replay->judge, MSG("part of the record before this could not be read"));
}

static const struct ruleset *choose_ruleset(struct replay *replay, struct position at)
{
    const struct replay_options *options = replay->options;
    struct errors *errors = replay->context.errors;
    if (options->ruleset)
        return options->ruleset;
    replay->outcome.ruleset_origin = replay->named_ruleset ? RULESET_FROM_RECORD : RULESET_BY_DEFAULT;
    if (!replay->named_ruleset && replay->default_ruleset)
        return ruleset_cache_load_default(options->rulesets, replay->default_ruleset, at, errors);
    if (!replay->named_ruleset)
        return ruleset_cache_load_of_game(options->rulesets, replay->context.game, &replay->context.allowed, errors);
    if (shipped_name_is_path(replay->named_ruleset))
        outcome_note_term(&replay->outcome, common_verbs[COMMON_RULESET].name, replay->named_at);
    return ruleset_cache_load_for_record(options->rulesets, replay->named_ruleset, replay->named_at,
                                         &replay->context.allowed, errors);
}

/* A set also serves the shipped games that extend its own. A stranger's game file could give its words any meaning. */
static const struct ruleset *fit_ruleset(struct replay *replay, const struct ruleset *ruleset)
{
    struct found_game own = replay->context.game;
    if (!ruleset || own.path || !game_extends(own.grammar, ruleset->game))
        return ruleset;
    return ruleset_cache_load_widened(replay->options->rulesets, ruleset, own, replay->context.errors);
}

static void note_ruleset(struct replay *replay, const struct ruleset *ruleset)
{
    replay->outcome.ruleset = ruleset->top->name;
    replay->outcome.rules = ruleset;
    replay->outcome.ruleset_file = ruleset->top->is_shipped ? NULL : ruleset->top->root->tag.source->file;
    if (replay->outcome.ruleset_file && replay->outcome.ruleset_origin == RULESET_FROM_RECORD)
        outcome_add_note(&replay->outcome,
                         MSG("The rule set is not one of hexlint's, but the file \"%s\" that came with the game.",
                             replay->named_ruleset));
    if (replay->context.game.path && ruleset != replay->options->ruleset)
        outcome_add_note(&replay->outcome,
                         MSG("The game and its rules are not hexlint's own, but those of the game file \"%s\".",
                             path_name(replay->context.game.path)));
    terms_note_agreement(&replay->outcome, ruleset, judge_choices(replay->judge));
    judge_look_for_turns(replay->judge, replay->options->wanted_turns);
}

static void report_other_game(const struct replay *replay, const struct ruleset *ruleset, struct position at)
{
    struct found_game own = replay->context.game;
    struct errors *errors = replay->context.errors;
    errors_add(errors, at, MSG("the rule set \"%s\" is for another kind of game", ruleset->top->name));
    if (own.path && ruleset->game.path && text_same(own.grammar->game, ruleset->vocabulary->game))
        errors_hint(errors,
                    MSG("the record's game file %s differs from the rule set's, %s", own.path, ruleset->game.path));
    else if (own.path || ruleset->game.path)
        errors_hint(errors,
                    MSG("the record is of the game %s, and the rule set of %s", own.path ? own.path : own.grammar->game,
                        ruleset->game.path ? ruleset->game.path : ruleset->vocabulary->game));
}

static bool start(struct replay *replay, struct position at)
{
    struct errors *errors = replay->context.errors;
    struct position whole_file = {.file = replay->outcome.path};
    bool needs_rules =
        replay->options->rulesets && (!replay->options->wants_only_position || replay->kind->board->consults_rules);
    const struct ruleset *ruleset = needs_rules ? fit_ruleset(replay, choose_ruleset(replay, whole_file)) : NULL;
    struct rule_choices choices = replay->options->choices;
    if (!replay->options->terms.leaves_out)
        choices.agreement = replay->agreement;
    if (ruleset)
        ask_for_game_if_wider(replay, ruleset->game);
    replay->is_started = true;
    if (ruleset && ruleset->vocabulary != replay->kind->vocabulary)
        report_other_game(replay, ruleset, whole_file);
    else if (ruleset)
        replay->judge = judge_create(ruleset, &choices, replay->game, whole_file, errors);
    if (replay->judge) {
        outcome_add_notes(&replay->outcome, judge_choices(replay->judge)->notes);
        judge_set_observer(replay->judge, frame_recorder_observer(replay->recorder));
    }
    replay->is_broken = (needs_rules && !replay->judge) || !replay->kind->board->start(replay->game, replay->judge, at);
    if (ruleset && !replay->is_broken)
        note_ruleset(replay, ruleset);
    cap_after_errors(replay);
    return !replay->is_broken;
}

static void note_side(struct replay *replay, const struct statement *statement)
{
    const struct verb *verb = statement->verb;
    if (verb->role != ROLE_SETUP || !(text_same(verb->name, "side") || text_same(verb->name, "player")) ||
        statement->arguments[0].count == 0)
        return;
    const struct item *player = statement_item(statement, "player");
    outcome_add_side(&replay->outcome, statement->arguments[0].items[0].text, player ? player->text : NULL);
}

/* The one way from a record into the game. */
static enum apply_result deliver(struct replay *replay, const struct statement *statement, bool is_disclosure)
{
    if (replay->is_broken ||
        (verb_moves_clock(statement->verb) && !replay->is_started && !start(replay, statement->at)))
        return APPLY_ABORTED;
    replay->outcome.events += replay->is_started && statement->verb->role != ROLE_COMMON && !is_disclosure;
    replay->has_recorded_enough =
        replay->options->records_only_part && replay->outcome.events > replay->options->recorded_events;
    record(replay, statement);
    note_side(replay, statement);
    frame_recorder_expect(replay->recorder, is_disclosure, replay->outcome.events);
    return replay->kind->board->apply(replay->game, statement);
}

static void take_play(void *user, const struct statement *statement)
{
    struct replay *replay = user;
    if (deliver(replay, statement, false) == APPLY_ABORTED)
        replay->is_over = true;
}

static void take_disclosure(void *user, const struct statement *statement)
{
    struct replay *replay = user;
    if (deliver(replay, statement, true) == APPLY_ABORTED)
        replay->is_over = true;
}

/* What one side's view of a save declares has only come into sight. */
static void take_built(void *user, const struct statement *statement)
{
    const struct replay *replay = user;
    (replay->whole && statement->verb->role == ROLE_SETUP ? take_disclosure : take_play)(user, statement);
}

void replay_begin(struct replay *replay, const char *path, const struct replay_options *options, struct errors *errors)
{
    *replay = (struct replay){options,
                              read_context_for(path, options->input, errors),
                              .outcome = {.path = path,
                                          .encoding = options->input.encoding,
                                          .errors = errors,
                                          .files = options->input.files,
                                          .games = options->input.games},
                              .builder = {NULL, errors, {take_built, replay}},
                              .disclosures = {NULL, errors, {take_disclosure, replay}},
                              .view = {options->input.side, options->input.sight},
                              .terms = {options->terms, &replay->outcome}};
    if (options->ruleset)
        replay->context.chosen_game = options->ruleset->game;
    replay->games = game_source_widened(options->input.games, replay->context.chosen_game);
    replay->context.games = &replay->games.source;
    replay->context.unknown_flags = &replay->unknown_flags;
    replay->shared = options->input.shared;
}

bool replay_disclose(struct replay *replay, const struct statement *next)
{
    /* A lost line may have hidden a unit, so after one the record is read only for its further errors. */
    if (replay->whole && replay->context.errors->has_withheld) {
        replay->is_over = replay->is_over || !next;
        return !replay->is_over;
    }
    /* After a save the game is up to date, and knows more than one look would give it. */
    if (replay->whole && !replay->is_over && !(replay->ends_with_save && !next) &&
        !replay->kind->saves->disclose(replay->whole, replay->game, &replay->view, next, &replay->disclosures))
        replay->is_over = true;
    return !replay->is_over;
}

static enum apply_result pass_through_fog(struct replay *replay, const struct statement *statement)
{
    if (!replay_disclose(replay, statement))
        return APPLY_ABORTED;
    if (statement->verb->role == ROLE_CLOCK && !replay->is_whole_started &&
        !(replay->is_whole_started = replay->kind->board->start(replay->whole, NULL, statement->at)))
        return APPLY_ABORTED;
    enum apply_result result = replay->kind->board->apply(replay->whole, statement);
    if (result == APPLIED && !replay->context.errors->has_withheld)
        replay->kind->saves->relay(replay->whole, replay->game, &replay->view, statement, &replay->disclosures,
                                   (struct statement_sink){take_play, replay});
    return result;
}

static enum apply_result apply_to_game(struct replay *replay, const struct statement *statement)
{
    enum apply_result result = replay->whole ? pass_through_fog(replay, statement) : deliver(replay, statement, false);
    replay->ends_with_save = false;
    return result;
}

static void read_all(struct replay *replay, struct text_stream *stream, size_t depth);

static enum apply_result read_scenario(struct replay *replay, const struct statement *statement, size_t depth)
{
    struct errors *errors = replay->context.errors;
    const struct item *name = statement_item(statement, "file");
    struct wanted_file wanted = {name->text, MSG("scenario"), "Scenarios", statement_position(statement, name)};
    const char *path = locate_file(&replay->context.allowed, wanted, errors);
    /* Its saves are to find the same companions. This adds a place to look in, but no right to read. */
    if (path && !replay->context.allowed.game_folder)
        replay->context.allowed.game_folder = game_folder_of(replay->context.allowed.files, errors->arena, path);
    replay->scenario_path = replay->scenario_path ? replay->scenario_path : path;
    bool is_circular = false;
    for (size_t i = 0; path && i <= depth; i++)
        is_circular = is_circular || files_are_same(replay->context.allowed.files, path, replay->open_files[i]);
    if (is_circular)
        errors_add(errors, wanted.named_at, MSG("the scenario \"%s\" leads back to this file", name->text));
    else if (path && depth == LIMIT_SCENARIO_DEPTH)
        errors_add(errors, wanted.named_at, MSG("scenarios name each other more than %d deep", LIMIT_SCENARIO_DEPTH));
    else if (path)
        read_all(replay, reader_open_stream(replay->context.allowed.files, path, errors), depth + 1);
    return path && !is_circular && depth < LIMIT_SCENARIO_DEPTH && !replay->is_over ? APPLIED : APPLY_ABORTED;
}

/* A set that is named in time spares the second reading, which a pipe does not allow. Its errors are told at the start. */
static void foresee_game(struct replay *replay)
{
    const struct replay_options *options = replay->options;
    struct errors ignored = {replay->context.errors->arena};
    const struct ruleset *ruleset =
        replay->games.game.grammar || !options->rulesets
            ? NULL
            : ruleset_cache_load_for_record(options->rulesets, replay->named_ruleset, replay->named_at,
                                            &replay->context.allowed, &ignored);
    if (ruleset)
        replay->games.game = ruleset->game;
}

static enum apply_result apply_common(struct replay *replay, const struct statement *statement, size_t depth)
{
    struct errors *errors = replay->context.errors;
    int verb = statement->verb->code;
    bool is_agreed = terms_is_agreement(statement);
    if (replay->is_started && (verb == COMMON_SCENARIO || verb == COMMON_RULESET || is_agreed)) {
        errors_add(errors, statement->at, MSG("\"%s\" belongs before the first turn", statement->verb->name));
        return APPLY_ERROR;
    }
    if (verb == COMMON_SCENARIO)
        return read_scenario(replay, statement, depth);
    if (verb == COMMON_TITLE) {
        const char *title = arena_text(errors->arena, statement_item(statement, "text")->text);
        replay->scenario_title = depth > 0 ? title : replay->scenario_title;
        if (depth == 0 || !replay->outcome.title) {
            replay->outcome.title = title;
            record(replay, statement);
        }
    }
    if (verb == COMMON_UNMATCHED)
        unmatched_count(replay, statement);
    if (depth > 0)
        return APPLIED;
    if (verb == COMMON_RULESET) {
        replay->named_ruleset = arena_text(errors->arena, statement_item(statement, "name")->text);
        replay->named_at = statement_position(statement, statement_item(statement, "name"));
        if (replay->named_ruleset)
            foresee_game(replay);
    }
    if (verb == COMMON_HEADER || verb == COMMON_GAME || verb == COMMON_RULESET || is_agreed)
        record(replay, statement);
    if (is_agreed)
        return terms_take_agreement(&replay->agreement, (enum point_kind)(verb - COMMON_AGREE), statement, errors)
                   ? APPLIED
                   : APPLY_ERROR;
    if (verb == COMMON_SAVE)
        return replay_named_save(replay, statement);
    return verb == COMMON_LACKS || verb == COMMON_INFERS ? apply_to_game(replay, statement) : APPLIED;
}

/* The kind of game is settled by the first statement that belongs to one. */
static bool find_game(struct replay *replay, const struct grammar *grammar, struct position at)
{
    if (!replay->kind) {
        /* A VASSAL game has its own fog of war, which its reader has applied. */
        if (replay->context.vassal && replay->context.vassal->translation)
            replay->view.side = NULL;
        replay->kind = grammar->kind;
        replay->outcome.game = grammar->game;
        replay->outcome.game_about = replay->kind->file->about;
        if (replay->context.game.grammar != grammar)
            replay->context.game = (struct found_game){grammar, replay->kind->vocabulary};
        replay->games.game = replay->context.game;
        replay->builder.grammar = replay->disclosures.grammar = grammar;
        if (replay->options->wants_frames)
            replay->recorder =
                frame_recorder_create(replay->kind, replay->view.side != NULL, replay->context.errors->arena);
        replay->game = replay->kind->board->create(
            replay->kind, &(struct game_options){replay->context.errors, false, replay->options->input.is_for_umpire,
                                                 replay->recorder});
        frame_recorder_follow(replay->recorder, replay->game);
        if (replay->options->marks_unseen)
            frame_recorder_mark_unseen(replay->recorder, replay->options->input.sight);
        if (replay->view.side && !replay->kind->saves)
            return errors_add(replay->context.errors, at,
                              MSG("this kind of game has no fog of war, so --side does not apply"));
        replay->whole_errors = (struct errors){replay->context.errors->arena, .withheld_to = replay->context.errors};
        if (replay->view.side)
            replay->whole =
                replay->kind->board->create(replay->kind, &(struct game_options){&replay->whole_errors, true});
    }
    if (replay->kind->grammar != grammar)
        return errors_add(replay->context.errors, at,
                          MSG("this file is of another kind of game than the one that names it"));
    return !replay->context.errors->arena->failed;
}

static enum apply_result apply(struct replay *replay, const struct grammar *grammar, const struct statement *statement,
                               size_t depth)
{
    enum verb_role role = statement->verb->role;
    if ((role != ROLE_COMMON || statement->verb->code >= COMMON_SCENARIO) && !find_game(replay, grammar, statement->at))
        return APPLY_ABORTED;
    return role == ROLE_COMMON ? apply_common(replay, statement, depth) : apply_to_game(replay, statement);
}

static bool is_past_last_moment(const struct replay *replay, const struct statement *statement)
{
    const struct replay_options *options = replay->options;
    enum field_type type = options->last_moment_type;
    struct last_moment last = {type,
                               type == FIELD_TIME || type == FIELD_DATE ? options->last_moment : options->last_turn};
    return replay->kind->board->stops_before(replay->game, statement, last);
}

/* Of a scenario only the set-up is taken. */
static bool is_past_wanted_part(const struct replay *replay, const struct statement *statement, size_t depth)
{
    return verb_moves_clock(statement->verb) &&
           (depth > 0 || (replay->options->stops_early && replay->kind && is_past_last_moment(replay, statement)));
}

static void note_rejected(const struct replay *replay, const struct statement *statement)
{
    if (statement->verb && replay->game && replay->kind->board->note_rejected)
        replay->kind->board->note_rejected(replay->whole ? replay->whole : replay->game, statement);
}

/* What stands above a log's header comes as comments on the header's line. */
static void look_for_quoted_record(struct replay *replay, const struct statement *statement)
{
    if (statement_is(statement, COMMON_HEADER))
        replay->header_line = statement->at.line;
    else if (statement_is(statement, COMMON_COMMENT) && statement->at.line == replay->header_line &&
             statement->comment && unread_is_quoted_header(statement->comment)) {
        outcome_add_gap(&replay->outcome, (struct gap){GAP_QUOTED_RECORD, {statement->at.file}});
        replay->header_line = -1;
    }
}

/* False if the statement has been dealt with, or is to be left out. */
static bool admit(struct replay *replay, struct statement *statement, enum author author)
{
    if (statement->verb->role == ROLE_COMMON)
        look_for_quoted_record(replay, statement);
    if (author != AUTHOR_READER || !statement_is(statement, COMMON_RULESET))
        return terms_filter_passes(&replay->terms, statement, author);
    if (!replay->default_ruleset && !replay->named_ruleset)
        record(replay, statement);
    const struct vassal_session *session = replay->context.vassal;
    replay->default_ruleset = session && session->ruleset
                                  ? session->ruleset
                                  : arena_text(replay->context.errors->arena, statement_item(statement, "name")->text);
    return false;
}

static void take(struct replay *replay, const struct grammar *grammar, const struct statement *statement, size_t depth)
{
    struct errors *errors = replay->context.errors;
    size_t first_error = errors->count;
    enum apply_result result = apply(replay, grammar, statement, depth);
    if (statement->source_line && first_error < errors->count)
        errors_show_line(errors, first_error, statement->at, statement->source_line, strlen(statement->source_line));
    if (result == APPLY_ERROR)
        note_rejected(replay, statement);
    replay->is_over = replay->is_over || result == APPLY_ABORTED;
}

static void read_all(struct replay *replay, struct text_stream *stream, size_t depth)
{
    replay->open_files[depth] = stream ? text_stream_position(stream).file : NULL;
    struct reader *reader = reader_open(stream, &replay->context);
    replay->is_over = replay->is_over || !reader;
    struct statement statement = {0};
    while (!replay->is_over && !replay->has_stopped) {
        enum read_result result = reader_next(reader, &statement);
        if (result == READ_END)
            break;
        if (result == READ_STATEMENT && is_past_wanted_part(replay, &statement, depth))
            break;
        if (result == READ_STATEMENT && !replay->kind && statement_is(&statement, COMMON_GAME))
            replay->context.game = reader_game(reader);
        else if (result == READ_STATEMENT && statement_is(&statement, COMMON_GAME))
            ask_for_game_if_wider(replay, reader_game(reader));
        if (result == READ_STATEMENT && admit(replay, &statement, reader_author(reader)))
            take(replay, reader_grammar(reader), &statement, depth);
        else if (result == READ_ERROR)
            note_rejected(replay, &statement);
        replay->is_over = replay->is_over || result == READ_ABORTED;
        cap_after_errors(replay);
    }
    if (reader && reader_dialect_file_named_at(reader).file)
        outcome_note_term(&replay->outcome, common_verbs[COMMON_TRANSCRIPT].name, reader_dialect_file_named_at(reader));
    reader_close(reader);
}

void replay_feed(struct replay *replay, struct text_stream *stream)
{
    if (stream && !replay->kind && reader_sees_position(stream))
        replay->outcome.form = text_ends_with(text_stream_name(stream), ".scn") ? RECORD_SCENARIO : RECORD_SAVE;
    replay->starts_with_scenario = replay->outcome.form == RECORD_SCENARIO;
    read_all(replay, stream, 0);
}

void replay_follow_log(struct replay *replay, const char *path)
{
    const char *outer = replay->open_files[0];
    replay_feed(replay, reader_open_stream(replay->context.allowed.files, path, replay->context.errors));
    replay->open_files[0] = outer;
}

void replay_take(struct replay *replay, const struct grammar *grammar, const struct statement *statement)
{
    replay->open_files[0] = statement->at.file;
    replay->has_stopped = replay->has_stopped || is_past_wanted_part(replay, statement, 0);
    if (!replay->is_over && !replay->has_stopped)
        take(replay, grammar, statement, 0);
    cap_after_errors(replay);
}

void replay_draw(struct replay *replay, bool is_drawn)
{
    frame_recorder_hold(replay->recorder, !is_drawn);
    if (!replay->is_started || replay->is_broken)
        return;
    frame_recorder_expect(replay->recorder, false, replay->outcome.events);
    frame_recorder_start(replay->recorder);
    if (replay->judge)
        judge_set_observer(replay->judge, frame_recorder_observer(replay->recorder));
}

void replay_let_go(struct replay *replay)
{
    builder_free(&replay->builder);
    builder_free(&replay->disclosures);
    frame_recorder_let_go(replay->recorder);
    if (replay->judge)
        judge_let_go(replay->judge);
}

void replay_snapshot(struct snapshot *snapshot, struct replay *replay)
{
    struct position whole_file = {.file = replay->outcome.path};
    if (snapshot->is_reading && !(replay_disclose(replay, NULL) && start(replay, whole_file))) {
        replay->is_over = true;
        return;
    }
    replay->kind->saves->snapshot(snapshot, replay->game);
    judge_snapshot(snapshot, replay->judge);
    SNAPSHOT(snapshot, replay->outcome.events);
    SNAPSHOT(snapshot, replay->unknown_flags);
    SNAPSHOT(snapshot, replay->ends_with_save);
    /* The bytes are whole, so only memory can have run out. */
    if (snapshot->has_run_short || replay->context.errors->arena->failed)
        replay->is_over = replay->is_broken = !errors_out_of_memory(replay->context.errors);
}

static void note_fog(struct replay *replay)
{
    if (replay->whole)
        outcome_add_note(&replay->outcome,
                         MSG("This is the view of the side %s, with sight estimated to %d hexes. Of the enemy it "
                             "tells only what that side can see.",
                             MSG_WORD("side", replay->view.side), replay->view.sight));
}

static void note_partial_ruleset(struct replay *replay)
{
    replay->outcome.is_ruleset_partial = replay->outcome.ruleset && judge_ruleset(replay->judge)->top->is_partial;
    if (replay->outcome.is_ruleset_partial)
        outcome_add_note(&replay->outcome,
                         MSG("The rule set is partial: it has only some of the rules of its source."));
}

/* Plays the log that an event log without play has named as its scenario, and hands on the reader's notes. */
static void finish_vassal_logs(struct replay *replay)
{
    const struct vassal_session *session = replay->context.vassal;
    if (!session || replay->is_broken)
        return;
    if (session->unplayed_log && !replay->is_started && !replay->is_over && !replay->has_stopped)
        replay_follow_log(replay, session->unplayed_log);
    else if (session->unplayed_log && replay->is_started)
        outcome_add_note(&replay->outcome,
                         MSG("Of %s only the starting position is taken; a \"save\" statement plays its steps.",
                             path_name(session->unplayed_log)));
    outcome_add_notes(&replay->outcome, session->notes);
}

void replay_end(struct replay *replay)
{
    struct position whole_file = {.file = replay->outcome.path};
    const struct replay_options *options = replay->options;
    finish_vassal_logs(replay);
    const struct grammar *grammar = replay->context.game.grammar;
    if (!grammar && !replay->is_over)
        grammar = game_find_default(replay->context.games, replay->context.errors);
    bool has_game = !replay->is_over && grammar && find_game(replay, grammar, whole_file);
    if (has_game && replay_disclose(replay, NULL) && !replay->is_started)
        start(replay, whole_file);
    replay->is_broken = replay->is_broken || !replay->is_started || replay->context.errors->arena->failed;
    if (!replay->is_broken) {
        const struct save_support *saves = replay->kind->saves;
        if (saves && replay->ends_with_save)
            saves->end_with_save(replay->game, whole_file, &replay->builder);
        if (saves && options->looks_ahead)
            saves->look_ahead(replay->game, replay->view.side);

        replay->outcome.scope = replay->kind->board->finish(replay->game);
        note_fog(replay);
        replay->outcome.viewer = saves ? replay->view.side : NULL;
        replay_note_unknown_flags(replay);
    }
    builder_free(&replay->builder);
    builder_free(&replay->disclosures);
    unmatched_declare(replay);
    if (replay->judge)
        replay->outcome.judgement = judge_finish(replay->judge);
    unmatched_soften(replay);
    note_partial_ruleset(replay);
    if (!replay->outcome.ruleset)
        replay->outcome.judgement = (struct judgement){0};
    terms_filter_end(&replay->terms);
    coverage_note_gap(replay);
    replay->outcome.judgement.animation = frame_recorder_finish(replay->recorder);
}

bool replay_begin_again(struct replay *replay, const char *path, size_t first_error)
{
    struct errors *errors = replay->context.errors;
    struct found_game game = replay->games.game;
    size_t recorded = replay->recorded;
    bool is_pipe = !files_is_standard_input(path) && files_kind(replay->context.allowed.files, path) == FILE_SPECIAL;
    if (!replay->needs_wider_game || replay->has_begun_again || is_pipe || errors->arena->failed)
        return false;
    errors->count = first_error;
    errors->is_closed = errors->has_withheld = false;
    replay_begin(replay, path, replay->options, errors);
    replay->games.game = game;
    replay->has_begun_again = true;
    replay->repeated = recorded;
    return true;
}

void replay_file(struct replay *replay, const char *path, const struct replay_options *options, struct errors *errors)
{
    size_t first_error = errors->count;
    replay_begin(replay, path, options, errors);
    do {
        replay_feed(replay, reader_open_stream(replay->context.allowed.files, path, errors));
        replay_end(replay);
    } while (replay_begin_again(replay, path, first_error));
}

bool replay_list(const struct replay *replay, struct listing *listing)
{
    if (replay->is_broken || !replay->kind->board->list(replay->game, listing))
        return false;
    if (replay->outcome.unmatched_lines > 0)
        listing_put_first(listing, "unmatched_lines", datum_number((int64_t)replay->outcome.unmatched_lines));
    listing_put_first(listing, "title", datum_text(replay->outcome.title));
    return true;
}
