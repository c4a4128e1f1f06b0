#include "hexlint.h"

#include "games/frame_recorder.h"
#include "replay/series/series.h"
#include "report/svg/svg.h"
#include "report/text/listing_report.h"

static bool prepare(struct run_context *run, const struct draw_request *request, struct replay_options *options)
{
    const struct user_options *user = &request->options;
    *options = (struct replay_options){.rulesets = &run->rulesets,
                                       .stops_early = request->stops_early,
                                       .last_turn = request->last_turn,
                                       .last_moment_type = request->last_moment_type,
                                       .last_moment = request->last_moment,
                                       .wants_only_position = true};
    return user_input_options(run->files, run->games, user, false, &options->input, run->errors) &&
           user_rule_choices(user, &options->choices, run->errors) &&
           (!user->ruleset || (options->ruleset = user_ruleset(&run->rulesets, user->ruleset, run->errors)));
}

/* Or else the moment would be ignored, and the end of the game pass for it. */
static bool keeps_such_time(const struct grammar *grammar, enum field_type type, struct errors *errors)
{
    const char *field = type == FIELD_TIME ? "time" : "date";
    for (const struct verb *verb = grammar->verbs; verb->name; verb++) {
        if (verb_moves_clock(verb) && verb_find_field(verb, field) >= 0)
            return true;
    }
    return request_fail(errors,
                        type == FIELD_TIME
                            ? MSG("this kind of game does not go by the time, so --at cannot take one; try --turn")
                            : MSG("this kind of game does not go by the date, so --at cannot take one; try --turn"));
}

static bool write_map(struct page *out, const struct replay *replay, const struct message *warning,
                      struct errors *errors)
{
    struct picture picture;
    if (replay->is_broken)
        return false;
    if (!replay->kind->board->drawing)
        return request_fail(errors, MSG("this kind of game cannot be drawn"));
    if (!frame_recorder_take_still(replay->kind, replay->game, errors->arena, &picture))
        return false;
    svg_write_picture(&out->text, &picture,
                      (struct svg_options){replay->outcome.title, warning, out->language, .is_file = true, true});
    return true;
}

bool hexlint_draw(struct run_context *run, const struct draw_request *request, struct page *out)
{
    struct replay_options options;
    if (!prepare(run, request, &options))
        return false;
    struct replay replay;
    if (request->is_series)
        series_replay_paths(&replay, request->paths, NULL, &options, run->errors);
    else
        replay_file(&replay, request->paths.words[0], &options, run->errors);
    bool has_moment = options.last_moment_type == FIELD_TIME || options.last_moment_type == FIELD_DATE;
    if (has_moment && !replay.is_broken &&
        !keeps_such_time(replay.kind->grammar, options.last_moment_type, run->errors))
        return false;
    const struct message *warning = umpire_warning(request->options.is_for_umpire);
    if (request->format == DRAW_SVG)
        return write_map(out, &replay, warning, run->errors);
    struct listing listing;
    if (!replay_list(&replay, &listing))
        return false;
    listing_write(out, &listing, warning, request->format == DRAW_JSON ? LISTING_JSON : LISTING_TEXT);
    return true;
}
