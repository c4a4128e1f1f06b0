#include "replay/uses/convert.h"
#include "cli/command.h"

static const struct option option_output = {
    "output", {N_("OUT"), WRITTEN_FILE}, N_("the file to write: .hexlog, .xml, .hexlog.gz or .xml.gz"), 'o'};

static enum exit_status run(struct call *call)
{
    struct conversion conversion = {call->operands, call_has(call, &option_series), call_value(call, &option_output),
                                    umpire_warning(call_has(call, &option_umpire)), .replacing = call_replacing(call)};
    if (!conversion.output)
        request_fail(&call->errors, MSG("\"convert\" needs -o OUT, the file to write"));
    else if (!conversion.is_series && call->operands.count > 1)
        request_fail(&call->errors,
                     MSG("\"%s\" is one argument too many; only --series takes several", call->operands.words[1]));
    else if (call_input_options(call, &conversion.options) && convert_game(&conversion, &call->errors))
        return EXIT_CLEAN;
    return EXIT_TROUBLE;
}

const struct command convert_command = {
    .name = "convert",
    .synopsis = N_("IN -o OUT"),
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .operands = {{"IN", READ_FILE}},
    .summary = N_("write a game as an event log or as XML"),
    .details =
        N_("Writes any input as an event log or an XML saved game, chosen by the name of OUT. Comments are kept. "
           "If any line cannot be read, nothing is written. An OUT that exists is replaced only with --force.\n"
           "With --series it writes the events that it works out from the saves, each marked as observed or "
           "inferred, for a board to correct."),
    .options = {&option_output, &option_force, &option_series, &option_lang, INPUT_OPTIONS},
    .run = run,
};
