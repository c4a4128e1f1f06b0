#include "cli/command.h"

#include "base/io/shipped.h"
#include "base/os/platform.h"
#include "base/text/runner_commands.h"
#include "base/text/typed_word.h"

static const char *language_code_at(size_t index)
{
    return index == 0 ? language_code(NULL) : languages[index - 1].code;
}

const char *report_format_name_at(size_t index)
{
    return report_formats[index] ? report_formats[index]->name : NULL;
}

static const char *const text_or_json[] = {"text", "json", NULL};

const struct option option_ruleset = {
    "ruleset", {N_("NAME|FILE"), READ_FILE, "rulesets"}, N_("beginner, advanced, historical, or a rule-set file")};
const struct option option_select = {"select", {N_("IDS")}, N_("only these rules, such as 4.1,4.2 or '4.9*'")};
const struct option option_ignore = {"ignore", {N_("IDS")}, N_("all but these rules")};
const struct option option_set = {"set", {N_("NAME=VALUE")}, N_("change a setting; may be repeated")};
const struct option option_series = {"series", {0}, N_("take the paths as the scenario and saves of one game")};
const struct option option_side = {
    "side", {N_("SIDE")}, N_("tell only what this side can see: French or Allied, in a save")};
const struct option option_umpire = {"umpire", {0}, N_("open mailed saves, and show both armies")};
const struct option option_sight = {
    "sight", {N_("HEXES")}, N_("how far a unit sees by day, with --side; the default is 20")};
const struct option option_game_dir = {
    "game-dir", {N_("DIR"), FOLDER}, N_("the Tiller game's folder, with its Maps, OOBs and Scenarios")};
const struct option option_profile = {"profile",
                                      {N_("NAME|FILE"), READ_FILE, "profiles"},
                                      N_("how to read Tiller files: wds (the default), battleground, or a file")};
const struct option option_dialect = {
    "dialect", {N_("NAME|FILE"), READ_FILE, "data/dialects"}, N_("read free text: german, vassal, or a dialect file")};
const struct option option_setup = {
    "setup", {N_("FILE"), READ_FILE}, N_("with --dialect: the record that gives the map and the armies")};
const struct option option_unmatched = {"unmatched", {0}, N_("list every line of free text that matches no pattern")};
const struct option option_lang = {
    "lang", {N_("LANGUAGE"), .word_at = language_code_at}, N_("en or de; the default is that of the locale")};
const struct option option_module = {
    "module", {N_("FILE"), READ_FILE}, N_("a VASSAL game's module; repeat it for extensions")};
const struct option option_mapping = {"mapping",
                                      {N_("NAME|FILE"), READ_FILE, "data/mappings"},
                                      N_("what the module's pieces mean, if hexlint has no mapping for it")};
const struct option option_terrain = {
    "terrain", {N_("FILE"), READ_FILE}, N_("the terrain of a VASSAL board; repeat it for other boards")};
const struct option option_encoding = {
    "encoding", {N_("NAME")}, N_("of logs, sheets and free text, such as windows-1251; the default is UTF-8")};
const struct option option_force = {"force", {0}, N_("replace the file of -o if it exists, unless it is an input")};
const struct option option_text_or_json = {
    "format", {N_("FORMAT"), .words = text_or_json}, N_("text (the default) or json")};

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

bool call_fail_for_operands(struct call *call)
{
    const struct command *command = call->command;
    return request_fail(&call->errors, MSG("\"%s\" needs %s; see \"hexlint %s --help\"", command->name,
                                           MSG_MARKED(command->synopsis), command->name));
}

struct word_list call_take_operands(struct call *call, size_t count)
{
    struct word_list taken = {call->operands.words, count};
    call->operands.words += count;
    call->operands.count -= count;
    return taken;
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

bool call_has(const struct call *call, const struct option *option)
{
    return call_values(call, option).count > 0;
}

bool call_lacks(struct call *call, const struct option *const *options, const struct option *other)
{
    while (*options && !call_has(call, *options))
        options++;
    return !*options || request_fail(&call->errors, MSG("--%s does not go with --%s", (*options)->name, other->name));
}

const char *const *placeholder_choices(const struct placeholder *placeholder, struct arena *arena)
{
    static const char *const none[] = {NULL};
    struct word_list choices = {0};
    for (size_t i = 0; placeholder->word_at && placeholder->word_at(i); i++)
        word_list_add(&choices, arena, placeholder->word_at(i));
    for (const struct shipped_file *file = shipped_files; placeholder->shipped && file->name; file++) {
        if (strcmp(file->folder, placeholder->shipped) == 0)
            word_list_add(&choices, arena, file->name);
    }
    const char *const *words = placeholder->words ? placeholder->words : word_list_end(choices, arena);
    return words ? words : none;
}

int call_choice(struct call *call, const struct option *option, int fallback)
{
    const char *value = call_value(call, option);
    if (!value)
        return fallback;
    return typed_word_choose(&call->errors, request_position(), MSG_LAYOUT("--%s", option->name),
                             option->kind ? option->kind : "choice", value,
                             placeholder_choices(&option->value, &call->arena));
}

struct user_options call_user_options(const struct call *call)
{
    struct user_options options = {.side = call_value(call, &option_side),
                                   .is_for_umpire = call_has(call, &option_umpire),
                                   .game_folder = call_value(call, &option_game_dir),
                                   .profile = call_value(call, &option_profile),
                                   .dialect = call_value(call, &option_dialect),
                                   .mapping = call_value(call, &option_mapping),
                                   .setup = call_value(call, &option_setup),
                                   .encoding = call_value(call, &option_encoding),
                                   .modules = call_values(call, &option_module),
                                   .terrains = call_values(call, &option_terrain),
                                   .lists_unmatched = call_has(call, &option_unmatched),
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
    return user_input_options(call->run.files, call->run.games, &options, false, input, &call->errors);
}

enum replacing call_replacing(const struct call *call)
{
    return call_value(call, &option_force) ? REPLACE_UNLESS_READ : REPLACE_NOTHING;
}
