#include "cli/command.h"
#include "report/listing_report.h"

static const struct option option_turn = {"turn", "N", "the position after turn N; 0 gives the set-up"};

static enum exit_status run(struct call *call)
{
    struct replay_options options = {0};
    bool wants_json = false;
    const char *turn = call_value(call, &option_turn);
    options.stops_early = turn != NULL;
    if (turn && !text_to_int(turn, 0, LIMIT_NUMBER, &options.last_turn))
        call_fail(call, "--turn takes the number of a turn, not \"%s\"", turn);
    if (errors_count(&call->errors) > 0 || !call_wants_json(call, &wants_json) ||
        !call_input_options(call, &options.input))
        return EXIT_TROUBLE;
    struct replay replay;
    struct listing listing;
    replay_file(&replay, call->operands.words[0], &options, &call->errors);
    if (!replay_list(&replay, &listing))
        return EXIT_TROUBLE;
    if (call_warning(call))
        listing_put_first(&listing, "warning", datum_text(call_warning(call)));
    if (wants_json)
        listing_write_json(&call->out.text, &listing, false);
    else
        listing_write_text(&call->out, &listing);
    return EXIT_CLEAN;
}

const struct command show_command = {
    .name = "show",
    .operands = "PATH",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "list the units of a game at its end, or after a turn",
    .details = "Replays the game without judging it, and lists the units that are then on the map.",
    .options = {&option_turn, &option_text_or_json, INPUT_OPTIONS},
    .run = run,
};
