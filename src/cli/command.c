#include "cli/command.h"

#include "base/io/files.h"
#include "base/io/shipped.h"
#include "base/text/runner_commands.h"
#include "base/text/typed_word.h"
#include "cli/dialect_options.h"
#include "read/tiller/profile.h"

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
const struct option option_module = {"module", "FILE", "a VASSAL game's module; repeat it for extensions"};
const struct option option_mapping = {"mapping", "NAME|FILE",
                                      "what the module's pieces mean, if hexlint has no mapping for it"};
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

struct position call_position(void)
{
    return (struct position){.file = "hexlint"};
}

bool call_fail(struct call *call, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    errors_vadd(&call->errors, call_position(), format, arguments);
    va_end(arguments);
    return false;
}

struct word_list call_values(const struct call *call, const struct option *option)
{
    for (size_t i = 0; i < MOST_OPTIONS; i++) {
        if (call->command->options[i] == option)
            return call->values[i];
    }
    return (struct word_list){0};
}

void call_give(struct call *call, const struct option *option, const char *value)
{
    for (size_t i = 0; i < MOST_OPTIONS; i++) {
        if (call->command->options[i] == option)
            word_list_add(&call->values[i], &call->arena, value);
    }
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
    return what
               ? typed_word_choose(&call->errors, call_position(), what, option->kind ? option->kind : "", value, words)
               : -1;
}

bool call_wants_json(struct call *call, bool *wants_json)
{
    int choice = call_choice(call, &option_text_or_json, (const char *const[]){"text", "json", NULL}, 0);
    *wants_json = choice == 1;
    return choice >= 0;
}

bool call_input_options(struct call *call, struct input_options *input)
{
    enum { USUAL_SIGHT = 20 };
    const char *sight = call_value(call, &option_sight);
    *input = (struct input_options){call_value(call, &option_game_dir), NULL, call_value(call, &option_side),
                                    USUAL_SIGHT, call_value(call, &option_umpire) != NULL};
    if (input->side && input->is_for_umpire)
        return call_fail(call, "give --side or --umpire, not both");
    if (sight && ((!input->side && !call->may_get_side) || !text_to_int(sight, 1, LIMIT_MAP_SIDE, &input->sight)))
        return call_fail(call, "--sight takes a number of hexes from 1 to %d, and goes with --side", LIMIT_MAP_SIDE);
    if (input->game_folder && files_kind(input->game_folder) != FILE_FOLDER)
        return call_fail(call, "--game-dir: there is no folder \"%s\"", input->game_folder);
    struct word_list modules = call_values(call, &option_module);
    input->vassal = (struct vassal_options){{modules.words, modules.count}, call_value(call, &option_mapping)};
    input->profile = profile_load(call_value(call, &option_profile), &call->errors);
    return input->profile != NULL && call_free_text_options(call, input);
}

enum replacing call_replacing(const struct call *call)
{
    return call_value(call, &option_force) ? REPLACE_UNLESS_READ : REPLACE_NOTHING;
}

const char *call_umpire_warning(const struct call *call)
{
    return language_text(call->out.language,
                         "This is for the umpire and shows both armies. Keep it from the players while the game runs.");
}

const char *call_warning(const struct call *call)
{
    return call_value(call, &option_umpire) ? call_umpire_warning(call) : NULL;
}

static bool split_at_commas(struct call *call, const struct option *option, struct word_list *words)
{
    struct word_list values = call_values(call, option);
    for (size_t i = 0; i < values.count; i++) {
        char *rest = arena_text(&call->arena, values.words[i]);
        for (const char *word; rest && (word = text_cut_word(&rest, ", "));)
            word_list_add(words, &call->arena, word);
    }
    if (values.count > 0 && words->count == 0)
        return call_fail(call, "--%s names no rule", option->name);
    return !call->arena.failed;
}

bool call_rule_choices(struct call *call, struct rule_choices *choices)
{
    *choices = (struct rule_choices){.settings = call_values(call, &option_set)};
    return split_at_commas(call, &option_select, &choices->select) &&
           split_at_commas(call, &option_ignore, &choices->ignore);
}

const char *call_ruleset_name(struct call *call, const char *typed)
{
    return shipped_find("rulesets", typed) || platform_file_kind(typed) == FILE_REGULAR
               ? typed
               : typed_word_in_english(&call->arena, "ruleset", typed);
}

const struct ruleset *call_ruleset(struct call *call)
{
    const char *typed = call_value(call, &option_ruleset);
    const char *name = typed ? call_ruleset_name(call, typed) : game_kind_at(0)->default_ruleset;
    return ruleset_cache_load_for_user(&call->rulesets, name, &call->errors);
}
