#include "base/text/calendar.h"
#include "base/text/typed_word.h"
#include "cli/command.h"

static const char *const formats[] = {[DRAW_TEXT] = "text", [DRAW_JSON] = "json", [DRAW_SVG] = "svg", NULL};

static const struct option option_turn = {"turn", {"N"}, N_("the position after turn N; 0 gives the set-up")};
static const struct option option_at = {
    "at", {N_("TIME|DATE")}, N_("the position at a time such as 10:30, or on a date")};
static const struct option option_show_format = {
    "format", {N_("FORMAT"), .words = formats}, N_("text (the default), json or svg")};

static bool choose_moment(struct call *call, struct draw_request *request)
{
    const char *turn = call_value(call, &option_turn);
    const char *at = call_value(call, &option_at);
    request->stops_early = turn || at;
    if (turn && at)
        return request_fail(&call->errors, MSG("give --turn or --at, not both"));
    if (turn && !text_to_int(turn, 0, LIMIT_NUMBER, &request->last_turn))
        return request_fail(&call->errors, MSG("--turn takes the number of a turn, not \"%s\"", turn));
    if (at && calendar_parse_date(at, &request->last_moment) == DATE_READ)
        request->last_moment_type = FIELD_DATE;
    else if (at && calendar_parse_time(typed_word_in_english(&call->arena, "time", at), &request->last_moment))
        request->last_moment_type = FIELD_TIME;
    else if (at)
        return request_fail(&call->errors,
                            MSG("--at takes a time such as 10:30 or a date such as 1812-07-01, not \"%s\"", at));
    return true;
}

static enum exit_status run(struct call *call)
{
    int format = call_choice(call, &option_show_format, DRAW_TEXT);
    if (format < 0)
        return EXIT_TROUBLE;
    struct draw_request request = {call_user_options(call), call->operands, call_has(call, &option_series),
                                   (enum draw_format)format};
    if (request.paths.count > 1 && !request.is_series)
        request_fail(&call->errors, MSG("\"show\" takes one PATH, or with --series several of one game"));
    else if (choose_moment(call, &request) && hexlint_draw(&call->run, &request, &call->out))
        return EXIT_CLEAN;
    return EXIT_TROUBLE;
}

const struct command show_command = {
    .name = "show",
    .synopsis = N_("PATH"),
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .operands = {{"PATH", READ_FILE}},
    .summary = N_("list or draw the position of a game at its end, or earlier"),
    .details =
        N_("Replays the game without judging it, and lists its position then: the units and, for a skirmish, the "
           "score. With --format svg it draws the map instead."),
    .options = {&option_turn, &option_at, &option_show_format, &option_series, &option_ruleset, &option_set,
                &option_lang, INPUT_OPTIONS},
    .run = run,
};
