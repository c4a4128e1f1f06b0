#include "cli/command.h"
#include "games/game_cache.h"
#include "record/xml_writer.h"

static enum exit_status run(struct call *call)
{
    struct game_request request = {call->operands.count > 0 ? call->operands.words[0] : DEFAULT_GAME,
                                   request_position()};
    const struct grammar *grammar = game_find(call->run.games, request, &call->errors).grammar;
    if (grammar)
        schema_write(&call->out.text, grammar);
    return grammar ? EXIT_CLEAN : EXIT_TROUBLE;
}

const struct command schema_command = {
    .name = "schema",
    .synopsis = N_("[KIND|FILE]"),
    .most_operands = 1,
    .operands = {{"KIND|FILE", READ_FILE, .word_at = game_name_at}},
    .summary = N_("print the XML Schema of saved games"),
    .details = N_("Prints the XML Schema for saved games of one kind, or of a game file; the default is hex."),
    .options = {&option_lang},
    .run = run,
};
