#include "hexlint.h"

#include <stdlib.h>

struct position_session {
    struct arena arena;
    struct errors errors;
    struct run_context run;

    struct arena draft_arena;
    struct errors draft_errors;
    struct draft draft; /* zeroed if there is none */
    struct buffer text; /* of that */
    struct draft_game game;
    bool is_played;
};

struct position_session *hexlint_open_position(struct file_system system, const struct language *language)
{
    struct position_session *session = calloc(1, sizeof *session);
    if (!session)
        return NULL;
    struct run_context *run = &session->run;
    session->errors.arena = &session->arena;
    session->game = (struct draft_game){&session->draft, {.rulesets = &run->rulesets}};
    if (hexlint_open(run, system, &session->errors) &&
        hexlint_choose_language(run, language_code(language), false, NULL) &&
        user_input_options(run->files, run->games, &(struct user_options){0}, false, &session->game.options.input,
                           run->errors))
        return session;
    hexlint_close_position(session);
    return NULL;
}

static void drop_draft(struct position_session *session)
{
    arena_free(&session->draft_arena);
    buffer_free(&session->text);
    session->draft_errors = (struct errors){&session->draft_arena};
    session->draft = (struct draft){0};
    session->is_played = false;
}

void hexlint_close_position(struct position_session *session)
{
    if (!session)
        return;
    draft_game_free(&session->game);
    drop_draft(session);
    hexlint_close(&session->run);
    arena_free(&session->arena);
    free(session);
}

static bool reach_end_of_play(struct position_session *session)
{
    if (session->is_played)
        draft_game_go_back(&session->game);
    else
        session->is_played = draft_game_set_up(&session->game) && draft_game_play(&session->game);
    return session->is_played;
}

static bool note_change(struct position_session *session, const struct position_request *request)
{
    session->is_played = false;
    buffer_truncate(&session->text, 0);
    draft_write(&session->draft, request->is_only_map ? draft_setup_end(&session->draft) : session->draft.count,
                &session->text);
    return !session->text.failed || errors_out_of_memory(&session->draft_errors);
}

static bool has_turn(const struct draft *draft)
{
    return draft_find_last(draft, draft_verb(draft, VERB_TURN), draft->count) != NO_LINE;
}

static bool load(struct position_session *session, const struct position_request *request)
{
    struct draft *draft = &session->draft;
    if (text_equal(draft->path, request->path) && text_equal(buffer_text(&session->text), request->text))
        return true;
    if (text_equal(draft->path, request->path) && !request->is_only_map && draft_follow(draft, request->text) &&
        has_turn(draft))
        return note_change(session, request);
    /* The replay of the game so far outlasts a draft, and points to its path. */
    const char *path = session->game.replay && text_equal(session->game.replay->outcome.path, request->path)
                           ? session->game.replay->outcome.path
                           : NULL;
    if (!path)
        draft_game_free(&session->game);
    drop_draft(session);
    *draft = (struct draft){&session->draft_errors, path ? path : arena_text(&session->arena, request->path)};
    if (!draft->path)
        return errors_out_of_memory(draft->errors);
    struct read_context context = read_context_for(draft->path, session->game.options.input, draft->errors);
    return draft_read(draft, text_stream_of(request->text, (struct position){draft->path, 1}, draft->errors),
                      &context) &&
           (request->is_only_map || has_turn(draft) ||
            (reach_end_of_play(session) && beginning_add_turn(&session->game))) &&
           note_change(session, request);
}

/* A draft with an error may be half changed, so the next request reads its text again. */
static void conclude(struct position_session *session, const struct position_request *request)
{
    errors_copy(request->errors, &session->draft_errors);
    if (errors_count(request->errors) > 0)
        drop_draft(session);
}

static struct position_report report_for(const struct draft_game *game, const struct position_request *request)
{
    return (struct position_report){request->json, request->errors->arena, game, request->view, request->is_only_map};
}

/* Of the findings after the game so far. */
static size_t count_violations(const struct outcome *outcome)
{
    size_t count = 0;
    for (size_t i = 0; outcome && i < outcome->judgement.finding_count; i++)
        count +=
            outcome->judgement.findings[i].illustration && outcome->judgement.findings[i].verdict == VERDICT_VIOLATION;
    return count;
}

static bool has_review(const struct outcome *outcome)
{
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        if (outcome->judgement.findings[i].illustration && outcome->judgement.findings[i].verdict == VERDICT_REVIEW)
            return true;
    }
    return false;
}

/* The game has ended, and is judged once more with its last phase ended. */
static bool hangs_on_end(struct draft_game *game)
{
    size_t violations = count_violations(&game->replay->outcome);
    if (draft_play_end(game->draft) == game->draft->count || !has_review(&game->replay->outcome))
        return false;
    draft_game_go_back(game);
    return count_violations(draft_game_end(game, true)) > violations;
}

static void judge(struct position_session *session, const struct position_request *request, const char *made)
{
    struct draft_game *game = &session->game;
    struct position_report report = report_for(game, request);
    report.view.unit = made ? made : report.view.unit;
    session->is_played = false;
    if (!draft_game_set_up(game))
        return;
    position_add_unit_form(&report);
    if (!(session->is_played = draft_game_play(game)) || !draft_game_end(game, false))
        return;
    if (!text_equal(buffer_text(&session->text), request->text))
        json_text(request->json, "text", buffer_text(&session->text));
    uint32_t unit = report.view.unit ? roster_find_id(&draft_battle(game)->roster, report.view.unit) : NOBODY;
    report.view.unit = unit == NOBODY ? NULL : draft_battle(game)->roster.units[unit].id;
    json_text(request->json, "unit", report.view.unit);
    position_add_palette(&report);
    position_add_verdict(&report);
    position_add_picture(&report);
    position_add_play(&report);
    json_truth(request->json, "hangsOnEnd", draft_game_is_sound(game) && hangs_on_end(game));
}

void hexlint_judge_position(struct position_session *session, const struct position_request *request,
                            const struct edit *edit)
{
    const char *made = NULL;
    if (load(session, request) && (!edit || (reach_end_of_play(session) && edit_apply(&session->game, edit, &made) &&
                                             note_change(session, request))))
        judge(session, request, made);
    conclude(session, request);
}

void hexlint_draw_position_ground(struct position_session *session, const struct position_request *request,
                                  struct word_list known)
{
    struct position_report report = report_for(&session->game, request);
    if (load(session, request) && reach_end_of_play(session))
        position_add_ground(&report, known);
    conclude(session, request);
}

static void find_prospects(struct draft_game *game, const struct position_request *request, const char *name,
                           size_t most, struct prospect_search *search)
{
    struct position_report report = report_for(game, request);
    struct prospects found = {0};
    const struct verb *verb = edit_find_verb(game->draft, name);
    const struct event_form *event = verb ? form_event(draft_battle(game)->form, verb) : NULL;
    uint32_t unit = verb ? edit_find_unit(game, request->view.unit) : NOBODY;
    search->is_done = !event || event->units == UNSTATED || act_target_of(event) == TARGET_NONE;
    if (unit != NOBODY && (search->is_done || prospects_find(game, unit, event, most, search, report.scratch, &found)))
        position_add_prospects(&report, found);
}

void hexlint_find_prospects(struct position_session *session, const struct position_request *request, const char *verb,
                            size_t most, struct prospect_search *search)
{
    if (load(session, request) && reach_end_of_play(session))
        find_prospects(&session->game, request, verb, most, search);
    conclude(session, request);
}

/* A trace is asked for when the judge is made, so this takes a replay of its own. */
void hexlint_explain_position(struct position_session *session, const struct position_request *request,
                              const char *rule)
{
    struct draft_game game = {&session->draft, session->game.options};
    struct position_report report = report_for(&game, request);
    if (load(session, request)) {
        size_t turn = play_find_turn(game.draft);
        int first = turn == NO_LINE ? 0 : item_at(draft_at(game.draft, turn), TURN_FIELD_NUMBER)->number;
        game.options.choices.trace_request = (struct trace_request){rule, NULL, first, INT64_MAX, true};
        if (draft_game_set_up(&game) && draft_game_play(&game) && draft_game_end(&game, false)) {
            position_add_explanation(&report);
            draft_game_is_sound(&game);
        }
    }
    draft_game_free(&game);
    conclude(session, request);
}
