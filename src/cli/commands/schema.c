#include "cli/command.h"
#include "record/xml_writer.h"

static enum exit_status run(struct call *call)
{
    struct suggestion kind = {.typed = call->operands.count > 0 ? call->operands.words[0] : game_grammar_at(0)->game};
    const struct grammar *grammar = grammar_find(game_grammar_at, &kind);
    if (grammar)
        schema_write(&call->out.text, grammar);
    else
        errors_add_unknown(&call->errors, request_position(), MSG("kind of game"), kind);
    return grammar ? EXIT_CLEAN : EXIT_TROUBLE;
}

const struct command schema_command = {
    .name = "schema",
    .synopsis = N_("[KIND]"),
    .most_operands = 1,
    .operands = {{"KIND", .word_at = game_name_at}},
    .summary = N_("print the XML Schema of saved games"),
    .details = N_("Prints the XML Schema for saved games of one kind; the default is hex."),
    .options = {&option_lang},
    .run = run,
};
