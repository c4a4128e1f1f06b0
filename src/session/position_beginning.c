#include "hexlint.h"

#include "archive/run/batch.h"
#include "base/io/shipped.h"

enum { MOST_EVENTS_OF_PLAY = 100 }; /* in a log that becomes the play in question, and not the game so far */

/* The others are its rule sets. If none is a game, the first gives the errors. */
static const char *choose_game(struct run_context *run, struct word_list names)
{
    for (size_t i = 0; i < names.count; i++) {
        if (game_find(run->games, (struct game_request){names.words[i]}, &(struct errors){run->errors->arena}).grammar)
            return names.words[i];
    }
    return names.count > 0 ? names.words[0] : DEFAULT_GAME;
}

bool hexlint_begin_empty_position(struct run_context *run, struct word_list names, struct buffer *text)
{
    struct input_options input;
    struct found_game found =
        game_find(run->games, (struct game_request){choose_game(run, names), request_position()}, run->errors);
    return found.grammar &&
           user_input_options(run->files, run->games, &(struct user_options){0}, false, &input, run->errors) &&
           beginning_write_empty(found, found.path ? path_name(found.path) : found.grammar->game, &input, run->errors,
                                 text);
}

struct beginning {
    struct audit audit;
    struct batch batch;
    struct recorded_game recorded;
    struct begun_position *result;
};

/* A position that was saved, or all of a short typed log, keeps its comments, and its play can be changed. */
static bool take_as_it_is(const struct beginning *beginning, const struct check_options *check,
                          const struct outcome *outcome)
{
    struct errors ignored = {outcome->errors->arena};
    struct read_context context = read_context_for(outcome->path, check->options.input, &ignored);
    struct draft draft = {&ignored, outcome->path};
    bool is_whole = !check->options.records_only_part || check->options.recorded_events >= outcome->events;
    if (outcome->form != RECORD_OF_EVENTS || outcome->parts.count > 0 || check->options.input.side ||
        check->options.choices.settings.count > 0 ||
        !draft_read(&draft, reader_open_stream(outcome->files, outcome->path, &ignored), &context) ||
        !draft_stands_alone(&draft) || !(draft.was_marked || (is_whole && outcome->events <= MOST_EVENTS_OF_PLAY)) ||
        (outcome->ruleset_origin == RULESET_FROM_USER &&
         !beginning_name_ruleset(&draft, outcome->rules, beginning->result->companions)))
        return false;
    beginning->result->was_set_up = draft.was_marked;
    draft_write(&draft, draft.count, &beginning->result->text);
    return true;
}

static void take_game(void *user, const struct check_options *check, const struct config *config,
                      struct outcome *outcome)
{
    (void)config;
    struct beginning *beginning = user;
    struct errors *errors = beginning->audit.run->errors;
    errors_copy(errors, outcome->errors);
    if (errors_count(errors) > 0 || !outcome->rules)
        return;
    struct found_game game = outcome->rules->game;
    if (!game.grammar->hex) {
        request_fail(errors, MSG("only a game on hexes can be set up here"));
        return;
    }
    beginning->result->companions = beginning_list_companions(outcome->files, game, outcome->rules, errors->arena);
    if (!take_as_it_is(beginning, check, outcome))
        beginning_write_recorded(&beginning->recorded, outcome, beginning->result->companions,
                                 &beginning->result->text);
    errors->arena->failed |= outcome->errors->arena->failed;
}

bool hexlint_begin_position_of_game(struct run_context *run, const struct check_request *request, const size_t *events,
                                    struct begun_position *result)
{
    struct beginning beginning = {.result = result};
    if (!audit_open(&beginning.audit, run, request, AUDIT_FOR_LETTER) ||
        !batch_prepare(&beginning.batch, &beginning.audit))
        return false;
    if (beginning.batch.is_archive)
        return request_fail(run->errors, MSG("a position is of one game, and these are several"));
    struct replay_options *options = &beginning.batch.check.options;
    options->recorder = recorded_game_sink(&beginning.recorded);
    options->records_only_part = events != NULL;
    options->recorded_events = events ? *events : 0;
    batch_run(&beginning.batch, (struct batch_listener){take_game, &beginning});
    buffer_free(&beginning.recorded.text);
    if (errors_count(run->errors) == 0 && result->text.length == 0)
        request_fail(run->errors, MSG("no game was found (files skipped: %zu)", beginning.batch.archive.skipped));
    return errors_count(run->errors) == 0;
}

static void add_rulesets(struct json *json, const struct ruleset *const *rulesets, const struct grammar *grammar)
{
    json_open(json, "rulesets", '[', true);
    for (; rulesets && *rulesets; rulesets++) {
        const struct layer *top = (*rulesets)->top;
        if ((*rulesets)->game.grammar != grammar ||
            ((top->is_base || top->is_library) && !text_equal(top->name, grammar->kind->default_ruleset)))
            continue;
        json_open(json, NULL, '[', true);
        json_text(json, NULL, top->name);
        json_text(json, NULL, top->title);
        json_close(json, ']');
    }
    json_close(json, ']');
}

void hexlint_list_position_games(struct run_context *run, struct json *json)
{
    const struct ruleset *const *rulesets = ruleset_cache_load_shipped(&run->rulesets, run->errors);
    json_open(json, "games", '[', true);
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        const struct grammar *grammar =
            text_equal(file->folder, SHIPPED_GAMES)
                ? game_find(run->games, (struct game_request){file->name}, run->errors).grammar
                : NULL;
        if (!grammar || !grammar->hex)
            continue;
        json_open(json, NULL, '{', true);
        json_text(json, "name", grammar->game);
        json_message(json, "label",
                     MSG_LAYOUT("%s%s", grammar->game,
                                MSG_IF(" (%s)", language_text(json->language, grammar->kind->file->about))));
        add_rulesets(json, rulesets, grammar);
        json_close(json, '}');
    }
    json_close(json, ']');
}
