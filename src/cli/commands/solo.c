#include "replay/uses/solo.h"
#include "base/text/runner_commands.h"
#include "cli/command.h"
#include "games/trench/generator.h"
#include "record/log_writer.h"
#include "replay/uses/convert.h"

#include <string.h>

static const char *const actions[] = {"deal", "react", NULL};

static const struct option option_seed = {"seed", {"N"}, N_("deal: the seed; the default is a new one")};
static const struct option option_close = {"close", {0}, N_("react: also end the period, and begin the next")};
static const struct option option_end = {"end", {0}, N_("react: also end the game, which opens the deal")};
static const struct option option_output = {
    "output", {N_("OUT"), WRITTEN_FILE}, N_("also write the record with the new lines to a new file"), 'o'};

static bool prepare(struct call *call, struct solo_request *request)
{
    const char *seed = call_value(call, &option_seed);
    bool closes = call_has(call, &option_close);
    bool ends = call_has(call, &option_end);
    int action = text_index(actions, call->operands.words[0]);
    *request = (struct solo_request){call->operands.words[1], {.rulesets = &call->run.rulesets}, action == 0};
    request->scope = ends ? REACT_TO_END : closes ? REACT_TO_PERIOD_END : REACT_SO_FAR;
    if (action < 0)
        return errors_add_not_among(&call->errors, request_position(), MSG("action"), call->operands.words[0], actions);
    if (request->is_deal && (closes || ends))
        return request_fail(&call->errors, MSG("--close and --end go with \"solo react\""));
    if (!request->is_deal && seed)
        return request_fail(&call->errors, MSG("--seed goes with \"solo deal\"; \"solo react\" takes the record's"));
    if (call_value(call, &option_encoding) && !call_value(call, &option_output))
        return request_fail(&call->errors, MSG("--encoding goes with -o, for the new lines are in UTF-8"));
    if (closes && ends)
        return request_fail(&call->errors, MSG("give --close or --end, not both"));
    if (seed && !trench_read_seed(seed, &request->seed))
        return request_fail(&call->errors,
                            MSG("--seed takes a number of up to %d digits, not \"%s\"", SEED_DIGITS, seed));
    if (!seed)
        request->seed = solo_fresh_seed();
    return call_input_options(call, &request->options.input);
}

static bool write_record(struct call *call, const struct solo_request *request, struct solo_lines lines)
{
    struct conversion conversion = {.output = call_value(call, &option_output),
                                    .options = request->options.input,
                                    .additions = lines.statements,
                                    .addition_count = lines.count,
                                    .replacing = call_replacing(call)};
    return !conversion.output ||
           (word_list_add(&conversion.inputs, &call->arena, request->path) && convert_game(&conversion, &call->errors));
}

/* What is printed is appended to the record, where a changed name would be another unit's. Comments may change. */
static bool can_be_printed(struct call *call, struct solo_lines lines)
{
    struct buffer text = {0};
    for (size_t i = 0; i < lines.count; i++) {
        struct statement bare = lines.statements[i];
        bare.comment = NULL;
        log_write_statement(&text, &bare);
    }
    const char *before = arena_text(&call->arena, buffer_text(&text));
    runner_commands_disarm(&text, false);
    const char *after = buffer_finish(&text, &call->arena);
    return before && after &&
           (strcmp(before, after) == 0 || call_value(call, &option_output) ||
            request_fail(&call->errors,
                         MSG("an id in the new lines holds \"##\" and a bracket, or a mark of text direction, and "
                             "cannot be printed as it is; change the id, or give -o OUT")));
}

static enum exit_status run(struct call *call)
{
    struct solo_request request;
    struct solo_lines lines;
    if (!prepare(call, &request) || !solo_play(&request, &lines, &call->errors) || !can_be_printed(call, lines) ||
        !write_record(call, &request, lines))
        return EXIT_TROUBLE;
    if (lines.count == 0) {
        page_write(&call->messages, "%s\n", MSG("The defence does nothing more."));
        return EXIT_CLEAN;
    }
    /* The empty line lets the output be appended to a file whose last line has no end. */
    buffer_add_char(&call->out.text, '\n');
    for (size_t i = 0; i < lines.count; i++)
        log_write_statement(&call->out.text, &lines.statements[i]);
    return EXIT_CLEAN;
}

const struct command solo_command = {
    .name = "solo",
    .synopsis = N_("deal|react FILE"),
    .least_operands = 2,
    .most_operands = 2,
    .operands = {{"deal|react", .words = actions}, {"FILE", READ_FILE}},
    .summary = N_("play the defence of a trench assault against a lone player"),
    .details =
        N_("Prints the lines to add to the end of FILE, and never changes it. \"hexlint new trench\" gives a roster "
           "to start from.\n"
           "\"solo deal\" deals the defence in secret: the record gets only a seed and a seal.\n"
           "\"solo react\" answers the attack so far: who fires on which sector, and who is placed on the table. "
           "Run it after the attacker's moves, and with --close at the end of each period."),
    .options = {&option_seed, &option_close, &option_end, &option_output, &option_force, &option_encoding,
                &option_lang},
    .run = run,
};
