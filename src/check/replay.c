#include "check/replay.h"

#include "base/platform.h"

#include <string.h>

struct read_context read_context_for(const char *path, struct input_options input, struct errors *errors)
{
    return (struct read_context){game_grammar_at, territory_around(errors->arena, path, input.game_folder),
                                 input.profile, errors};
}

void replay_begin(struct replay *replay, const char *path, const struct replay_options *options, struct errors *errors)
{
    *replay = (struct replay){options, read_context_for(path, options->input, errors),
                              .outcome = {.path = path, .errors = errors}};
}

/* What follows a lost statement may be wrong through no player's fault. */
static void cap_after_errors(struct replay *replay)
{
    const struct errors *errors = replay->context.errors;
    if (replay->judge && errors_count(errors) > 0)
        judge_cap(replay->judge, "part of the record before this could not be read");
}

static const struct ruleset *choose_ruleset(struct replay *replay, struct position at)
{
    const struct replay_options *options = replay->options;
    if (options->ruleset)
        return options->ruleset;
    replay->outcome.ruleset_origin = replay->named_ruleset ? RULESET_FROM_RECORD : RULESET_BY_DEFAULT;
    return library_load_for_record(
        options->library, replay->named_ruleset ? replay->named_ruleset : replay->kind->default_ruleset,
        replay->named_ruleset ? replay->named_at : at, &replay->context.territory, replay->context.errors);
}

static bool start(struct replay *replay, struct position at)
{
    struct errors *errors = replay->context.errors;
    struct position whole_file = {.file = replay->outcome.path};
    const struct ruleset *ruleset = replay->options->library ? choose_ruleset(replay, whole_file) : NULL;
    replay->is_started = true;
    if (ruleset && ruleset->vocabulary != replay->kind->vocabulary)
        errors_add(errors, whole_file, "the rule set \"%s\" is for another kind of game", ruleset->top->name);
    else if (ruleset)
        replay->judge = judge_create(ruleset, &replay->options->choices, replay->game, whole_file, errors);
    replay->is_broken =
        (replay->options->library && !replay->judge) || !replay->kind->start(replay->game, replay->judge, at);
    if (ruleset && !replay->is_broken)
        replay->outcome.ruleset = ruleset->top->name;
    cap_after_errors(replay);
    return !replay->is_broken;
}

static void read_all(struct replay *replay, struct text_stream *stream, size_t depth);

static enum apply_result read_scenario(struct replay *replay, const struct statement *statement, size_t depth)
{
    struct errors *errors = replay->context.errors;
    const struct item *name = statement_item(statement, "file");
    struct wanted_file wanted = {name->text, "scenario", "Scenarios", statement_position(statement, name)};
    const char *path = locate_file(&replay->context.territory, wanted, errors);
    bool is_circular = false;
    for (size_t i = 0; path && i <= depth; i++)
        is_circular = is_circular || platform_same_file(path, replay->open_files[i]);
    if (is_circular)
        errors_add(errors, wanted.named_at, "the scenario \"%s\" leads back to this file", name->text);
    else if (path && depth == LIMIT_SCENARIO_DEPTH)
        errors_add(errors, wanted.named_at, "scenarios name each other more than %d deep", LIMIT_SCENARIO_DEPTH);
    else if (path)
        read_all(replay, text_stream_open(path, errors), depth + 1);
    return path && !is_circular && depth < LIMIT_SCENARIO_DEPTH && !replay->is_over ? APPLIED : APPLY_ABORTED;
}

static enum apply_result apply_common(struct replay *replay, const struct statement *statement, size_t depth)
{
    struct errors *errors = replay->context.errors;
    int verb = statement->verb->code;
    if (replay->is_started && (verb == COMMON_SCENARIO || verb == COMMON_RULESET)) {
        errors_add(errors, statement->at, "\"%s\" belongs before the first turn", statement->verb->name);
        return APPLY_ERROR;
    }
    if (verb == COMMON_SCENARIO)
        return read_scenario(replay, statement, depth);
    if (verb == COMMON_TITLE && (depth == 0 || !replay->outcome.title))
        replay->outcome.title = arena_text(errors->arena, statement_item(statement, "text")->text);
    if (depth > 0)
        return APPLIED;
    if (verb == COMMON_RULESET) {
        replay->named_ruleset = arena_text(errors->arena, statement_item(statement, "name")->text);
        replay->named_at = statement_position(statement, statement_item(statement, "name"));
    }
    return verb == COMMON_LACKS || verb == COMMON_INFERS ? replay->kind->apply(replay->game, statement) : APPLIED;
}

/* The kind of game is settled by the first statement that belongs to one. */
static bool find_game(struct replay *replay, const struct grammar *grammar, struct position at)
{
    if (!replay->kind) {
        replay->kind = game_kind_of(grammar);
        replay->game = replay->kind->create(replay->context.errors);
    }
    if (replay->kind->grammar != grammar)
        return errors_add(replay->context.errors, at,
                          "this file is of another kind of game than the one that names it");
    return replay->game != NULL;
}

static enum apply_result apply(struct replay *replay, const struct grammar *grammar, const struct statement *statement,
                               size_t depth)
{
    enum verb_role role = statement->verb->role;
    if ((role != ROLE_COMMON || statement->verb->code >= COMMON_SCENARIO) && !find_game(replay, grammar, statement->at))
        return APPLY_ABORTED;
    if (role == ROLE_COMMON)
        return apply_common(replay, statement, depth);
    if (role == ROLE_CLOCK && !replay->is_started && !start(replay, statement->at))
        return APPLY_ABORTED;
    replay->outcome.events += replay->is_started;
    return replay->kind->apply(replay->game, statement);
}

/* Of a scenario only the set-up is taken. */
static bool is_past_wanted_part(const struct replay *replay, const struct statement *statement, size_t depth)
{
    if (statement->verb->role != ROLE_CLOCK)
        return false;
    return depth > 0 || (replay->options->stops_early && replay->kind &&
                         replay->kind->is_after_turn(statement, replay->options->last_turn));
}

static void read_all(struct replay *replay, struct text_stream *stream, size_t depth)
{
    struct errors *errors = replay->context.errors;
    replay->open_files[depth] = stream ? text_stream_position(stream).file : NULL;
    struct reader *reader = reader_open(stream, &replay->context);
    replay->is_over = replay->is_over || !reader;
    while (!replay->is_over) {
        struct statement statement;
        enum read_result result = reader_next(reader, &statement);
        if (result == READ_END || (result == READ_STATEMENT && is_past_wanted_part(replay, &statement, depth)))
            break;
        if (result == READ_STATEMENT) {
            size_t first_error = errors->count;
            if (apply(replay, reader_grammar(reader), &statement, depth) == APPLY_ABORTED)
                result = READ_ABORTED;
            if (statement.source_line && first_error < errors->count)
                errors_show_line(errors, first_error, statement.at, statement.source_line,
                                 strlen(statement.source_line));
        }
        replay->is_over = replay->is_over || result == READ_ABORTED;
        cap_after_errors(replay);
    }
    reader_close(reader);
}

void replay_feed(struct replay *replay, struct text_stream *stream)
{
    read_all(replay, stream, 0);
}

void replay_end(struct replay *replay)
{
    struct position whole_file = {.file = replay->outcome.path};
    if (!replay->is_started && !replay->is_over &&
        find_game(replay, replay->kind ? replay->kind->grammar : game_grammar_at(0), whole_file))
        start(replay, whole_file);
    replay->is_broken = replay->is_broken || !replay->is_started || replay->context.errors->arena->failed;
    if (!replay->is_broken)
        replay->outcome.scope = replay->kind->finish(replay->game);
    if (replay->judge)
        replay->outcome.judgement = judge_finish(replay->judge);
    if (!replay->outcome.ruleset)
        replay->outcome.judgement = (struct judgement){0};
}

void replay_file(struct replay *replay, const char *path, const struct replay_options *options, struct errors *errors)
{
    replay_begin(replay, path, options, errors);
    replay_feed(replay, text_stream_open(path, errors));
    replay_end(replay);
}

bool replay_list(const struct replay *replay, struct listing *listing)
{
    if (replay->is_broken || !replay->kind->list(replay->game, listing))
        return false;
    listing_put_first(listing, "title", datum_text(replay->outcome.title));
    return true;
}
