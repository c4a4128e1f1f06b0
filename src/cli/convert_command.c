#include "check/convert.h"
#include "cli/command.h"

static const struct option option_output = {"output", "OUT", "the file to write: .hexlog, .xml, .hexlog.gz or .xml.gz",
                                            'o'};

static enum exit_status run(struct call *call)
{
    struct input_options input;
    const char *output = call_value(call, &option_output);
    if (!output)
        call_fail(call, "\"convert\" needs -o OUT, the file to write");
    bool is_done = output && call_input_options(call, &input) &&
                   convert_file(call->operands.words[0], output, input, &call->errors);
    return is_done ? EXIT_CLEAN : EXIT_TROUBLE;
}

const struct command convert_command = {
    .name = "convert",
    .operands = "IN -o OUT",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "write a game as an event log or as XML",
    .details = "Writes any input as an event log or an XML saved game, chosen by the name of OUT. Comments are kept. "
               "If any line cannot be read, nothing is written.",
    .options = {&option_output, &option_game_dir, &option_profile},
    .run = run,
};
