#include "cli/command.h"

#include "base/os/platform.h"
#include "base/text/runner_commands.h"
#include "base/text/typed_word.h"

const struct option option_ruleset = {"ruleset", "NAME|FILE", "beginner, advanced, historical, or a rule-set file"};
const struct option option_select = {"select", "IDS", "only these rules, such as 4.1,4.2 or '4.9*'"};
const struct option option_ignore = {"ignore", "IDS", "all but these rules"};
const struct option option_set = {"set", "NAME=VALUE", "change a setting; may be repeated"};
const struct option option_series = {"series", NULL, "take the paths as the scenario and saves of one game"};
const struct option option_side = {"side", "SIDE", "tell only what this side can see: French or Allied, in a save"};
const struct option option_umpire = {"umpire", NULL, "open mailed saves, and show both armies"};
const struct option option_sight = {"sight", "HEXES", "how far a unit sees by day, with --side; the default is 20"};
const struct option option_game_dir = {"game-dir", "DIR",
                                       "the Tiller game's folder, with its Maps, OOBs and Scenarios"};
const struct option option_profile = {"profile", "NAME|FILE",
                                      "how to read Tiller files: wds (the default), battleground, or a file"};
const struct option option_dialect = {"dialect", "NAME|FILE", "read free text: german, vassal, or a dialect file"};
const struct option option_setup = {"setup", "FILE", "with --dialect: the record that gives the map and the armies"};
const struct option option_unmatched = {"unmatched", NULL, "list every line of free text that matches no pattern"};
const struct option option_lang = {"lang", "LANGUAGE", "en or de; the default is that of the locale"};
const struct option option_module = {"module", "FILE", "a VASSAL game's module; repeat it for extensions"};
const struct option option_mapping = {"mapping", "NAME|FILE",
                                      "what the module's pieces mean, if hexlint has no mapping for it"};
const struct option option_encoding = {"encoding", "NAME",
                                       "of logs, sheets and free text, such as windows-1251; the default is UTF-8"};
const struct option option_force = {"force", NULL, "replace the file of -o if it exists, unless it is an input"};
const struct option option_text_or_json = {"format", "FORMAT", "text (the default) or json"};

static void print(struct call *call, struct buffer *text, FILE *stream)
{
    if (text->failed)
        errors_out_of_memory(&call->errors);
    if (text->failed || !platform_print(stream, buffer_text(text), text->length))
        call->has_lost_output = true;
    buffer_free(text);
}

void call_flush(struct call *call)
{
    runner_commands_disarm(&call->out.text, call->prints_commands);
    runner_commands_disarm(&call->messages.text, false);
    print(call, &call->out.text, stdout);
    print(call, &call->messages.text, stderr);
}

enum exit_status call_flush_errors(struct call *call, enum exit_status status)
{
    call_flush(call);
    if (errors_count(&call->errors) == 0)
        return status;
    page_add_errors(&call->messages, &call->errors);
    call->errors = (struct errors){&call->arena};
    call_flush(call);
    return EXIT_TROUBLE;
}

struct word_list call_values(const struct call *call, const struct option *option)
{
    for (size_t i = 0; i < MOST_OPTIONS; i++) {
        if (call->command->options[i] == option)
            return call->values[i];
    }
    return (struct word_list){0};
}

const char *call_value(const struct call *call, const struct option *option)
{
    struct word_list values = call_values(call, option);
    return values.count > 0 ? values.words[values.count - 1] : NULL;
}

int call_choice(struct call *call, const struct option *option, const char *const *words, int fallback)
{
    const char *value = call_value(call, option);
    if (!value)
        return fallback;
    const char *what = arena_format(&call->arena, "--%s", option->name);
    return what ? typed_word_choose(&call->errors, request_position(), MSG_MARKED(what),
                                    option->kind ? option->kind : "", value, words)
                : -1;
}

bool call_wants_json(struct call *call, bool *wants_json)
{
    int choice = call_choice(call, &option_text_or_json, (const char *const[]){"text", "json", NULL}, 0);
    *wants_json = choice == 1;
    return choice >= 0;
}

struct user_options call_user_options(const struct call *call)
{
    struct user_options options = {.side = call_value(call, &option_side),
                                   .is_for_umpire = call_value(call, &option_umpire) != NULL,
                                   .game_folder = call_value(call, &option_game_dir),
                                   .profile = call_value(call, &option_profile),
                                   .dialect = call_value(call, &option_dialect),
                                   .mapping = call_value(call, &option_mapping),
                                   .setup = call_value(call, &option_setup),
                                   .encoding = call_value(call, &option_encoding),
                                   .modules = call_values(call, &option_module),
                                   .lists_unmatched = call_value(call, &option_unmatched) != NULL,
                                   .ruleset = call_value(call, &option_ruleset),
                                   .settings = call_values(call, &option_set),
                                   .select = call_values(call, &option_select),
                                   .ignore = call_values(call, &option_ignore)};
    const char *sight = call_value(call, &option_sight);
    /* What is no such number is refused where the options are used, like one that is out of range. */
    if (sight && !text_to_int(sight, 1, LIMIT_MAP_SIDE, &options.sight))
        options.sight = -1;
    return options;
}

bool call_input_options(struct call *call, struct input_options *input)
{
    struct user_options options = call_user_options(call);
    return user_input_options(call->run.files, &options, false, input, &call->errors);
}

enum replacing call_replacing(const struct call *call)
{
    return call_value(call, &option_force) ? REPLACE_UNLESS_READ : REPLACE_NOTHING;
}

const struct message *call_warning(const struct call *call)
{
    return umpire_warning(call_value(call, &option_umpire) != NULL);
}

const struct ruleset *call_ruleset(struct call *call)
{
    return user_ruleset(&call->run.rulesets, call_value(call, &option_ruleset), &call->errors);
}
