#include "archive/archive.h"
#include "base/text/calendar.h"
#include "base/text/typed_word.h"
#include "cli/command.h"
#include "replay/frame_recorder.h"
#include "report/svg/svg.h"
#include "report/text/listing_report.h"

enum show_format { SHOW_TEXT, SHOW_JSON, SHOW_SVG };

static const struct option option_turn = {"turn", "N", "the position after turn N; 0 gives the set-up"};
static const struct option option_at = {"at", "TIME|DATE", "the position at a time such as 10:30, or on a date"};
static const struct option option_show_format = {"format", "FORMAT", "text (the default), json or svg"};

static bool choose_moment(struct call *call, struct replay_options *options)
{
    const char *turn = call_value(call, &option_turn);
    const char *at = call_value(call, &option_at);
    options->stops_early = turn || at;
    if (turn && at)
        return call_fail(call, "give --turn or --at, not both");
    if (turn && !text_to_int(turn, 0, LIMIT_NUMBER, &options->last_turn))
        return call_fail(call, "--turn takes the number of a turn, not \"%s\"", turn);
    if (at && calendar_parse_date(at, &options->last_moment) == DATE_READ)
        options->last_moment_type = FIELD_DATE;
    else if (at && calendar_parse_time(typed_word_in_english(&call->arena, "time", at), &options->last_moment))
        options->last_moment_type = FIELD_TIME;
    else if (at)
        return call_fail(call, "--at takes a time such as 10:30 or a date such as 1812-07-01, not \"%s\"", at);
    return true;
}

static bool prepare(struct call *call, struct replay_options *options)
{
    *options = (struct replay_options){.rulesets = &call->rulesets, .wants_only_position = true};
    if (call->operands.count > 1 && !call_value(call, &option_series))
        return call_fail(call, "\"show\" takes one PATH, or with --series several of one game");
    if (!choose_moment(call, options) || !call_input_options(call, &options->input) ||
        !call_rule_choices(call, &options->choices))
        return false;
    if (call_value(call, &option_ruleset))
        options->ruleset = call_ruleset(call);
    return errors_count(&call->errors) == 0;
}

static void replay_operands(struct call *call, const struct replay_options *options, struct replay *replay)
{
    if (!call_value(call, &option_series)) {
        replay_file(replay, call->operands.words[0], options, &call->errors);
        return;
    }
    struct series series = {options->input, &call->errors};
    archive_gather_series(&series, call->operands, true);
    series_replay(replay, &series, series.count == 0 ? call->operands.words[0] : NULL, options);
}

/* Or else --at would be ignored, and the end of the game pass for that moment. */
static bool keeps_such_time(struct call *call, const struct grammar *grammar, enum field_type type)
{
    const char *field = type == FIELD_TIME ? "time" : "date";
    for (const struct verb *verb = grammar->verbs; verb->name; verb++) {
        if (verb_moves_clock(verb) && verb_find_field(verb, field) >= 0)
            return true;
    }
    return call_fail(call, "this kind of game does not go by the %s, so --at cannot take one; try --turn", field);
}

static bool write_map(struct call *call, const struct replay *replay)
{
    struct picture picture;
    if (replay->is_broken)
        return false;
    if (!replay->kind->drawing)
        return call_fail(call, "this kind of game cannot be drawn");
    if (!frame_recorder_take_still(replay->kind->drawing, replay->game, call->errors.arena, &picture))
        return false;
    svg_write_picture(
        &call->out.text, &picture,
        (struct svg_options){replay->outcome.title, call_warning(call), call->out.language, .is_file = true, true});
    return true;
}

static bool write_listing(struct call *call, const struct replay *replay, bool wants_json)
{
    struct listing listing;
    if (!replay_list(replay, &listing))
        return false;
    if (call_warning(call))
        listing_put_first(&listing, "warning", datum_text(call_warning(call)));
    if (wants_json)
        listing_write_json(&call->out.text, &listing, false);
    else
        listing_write_text(&call->out, &listing);
    return true;
}

static enum exit_status run(struct call *call)
{
    static const char *const formats[] = {"text", "json", "svg", NULL};
    struct replay_options options;
    int format = call_choice(call, &option_show_format, formats, SHOW_TEXT);
    if (format < 0 || !prepare(call, &options))
        return EXIT_TROUBLE;
    struct replay replay;
    replay_operands(call, &options, &replay);
    if (call_value(call, &option_at) && !replay.is_broken &&
        !keeps_such_time(call, replay.kind->grammar, options.last_moment_type))
        return EXIT_TROUBLE;
    bool is_shown = format == SHOW_SVG ? write_map(call, &replay) : write_listing(call, &replay, format == SHOW_JSON);
    return is_shown ? EXIT_CLEAN : EXIT_TROUBLE;
}

const struct command show_command = {
    .name = "show",
    .operands = "PATH",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "list or draw the position of a game at its end, or earlier",
    .details = "Replays the game without judging it, and lists its position then: the units and, for a skirmish, the "
               "score. With --format svg it draws the map instead.",
    .options = {&option_turn, &option_at, &option_show_format, &option_series, &option_ruleset, &option_set,
                &option_lang, INPUT_OPTIONS},
    .run = run,
};
