#include "cli/arguments.h"

#include "base/io/path_pattern.h"
#include "base/os/platform.h"

#include <string.h>

enum { SUMMARY_COLUMN = 15, HELP_COLUMN = 26 };

static void add_overview(struct page *page, const struct command *const *commands)
{
    page_write(page, "%s\n\n%s\n\n%s\n", MSG("Usage: hexlint COMMAND [OPTION]... [ARGUMENT]..."),
               MSG("Replays a wargame and reports where a club's house rules were broken."), MSG("Commands:"));
    for (; *commands; commands++)
        page_add_entry(page, MSG_LAYOUT("  %s", (*commands)->name), SUMMARY_COLUMN, MSG_MARKED((*commands)->summary));
    page_write(page, "\n%s\n%s\n",
               MSG("\"hexlint COMMAND --help\" lists a command's options; \"hexlint --version\" gives the version."),
               MSG("The manual pages are hexlint(1), hexlog(5), hexlint-rules(5) and hexlint-game(5)."));
}

static void add_command_help(struct page *page, const struct command *command)
{
    page_write(page, "%s\n\n", MSG("Usage: hexlint %s [OPTION]... %s", command->name, MSG_MARKED(command->synopsis)));
    page_add_paragraphs(page, 0, MSG_MARKED(command->details));
    page_write(page, "\n%s\n", MSG("Options:"));
    for (const struct option *const *next = command->options; *next; next++) {
        const struct option *option = *next;
        const struct message *term =
            MSG_LAYOUT("  %s--%s %s", option->letter ? MSG_LAYOUT("-%c, ", option->letter) : NULL, option->name,
                       MSG_MARKED(option->value.name));
        page_add_entry(page, term, HELP_COLUMN, MSG_MARKED(option->help));
    }
    page_add_entry(page, MSG_TEXT("  -h, --help"), HELP_COLUMN, MSG("this text"));
}

static bool asks_for_help(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

static bool find_command(struct call *call, const char *name)
{
    const struct command *const *commands = call->commands;
    struct suggestion suggestion = {.typed = name};
    for (size_t i = 0; commands[i]; i++) {
        if (text_same(commands[i]->name, name)) {
            call->command = commands[i];
            return true;
        }
        suggestion_offer(&suggestion, commands[i]->name);
    }
    if (suggestion.best)
        return errors_add_unknown(&call->errors, request_position(), MSG("command"), suggestion);
    return request_fail(&call->errors, MSG("unknown command \"%s\"; \"hexlint --help\" lists them", name));
}

/* The place of the option that `word` spells, or -1 after an error. */
static int find_option(struct call *call, const char *word)
{
    struct suggestion suggestion = {.typed = word + strspn(word, "-")};
    for (int i = 0; call->command->options[i]; i++) {
        const struct option *option = call->command->options[i];
        if (word[1] == '-' ? strcmp(word + 2, option->name) == 0 : word[1] == option->letter && !word[2])
            return i;
        suggestion_offer(&suggestion, option->name);
    }
    if (suggestion.best && suggestion.distance <= 2)
        request_fail(&call->errors, MSG("unknown option \"%s\"; did you mean \"--%s\"?", word, suggestion.best));
    else
        request_fail(&call->errors,
                     MSG("unknown option \"%s\"; \"hexlint %s --help\" lists them", word, call->command->name));
    return -1;
}

/* "-output" is a long option that lacks a dash, and must not write a file "utput". */
static bool starts_with_letter(const struct call *call, const char *argument)
{
    size_t length = strcspn(argument + 1, "=");
    bool has_letter = false;
    for (size_t i = 0; call->command->options[i]; i++) {
        const struct option *option = call->command->options[i];
        if (strlen(option->name) == length && strncmp(argument + 1, option->name, length) == 0)
            return false;
        has_letter = has_letter || argument[1] == option->letter;
    }
    return has_letter;
}

/* Reads "--name", "--name=value", "--name value" or "-nvalue", and steps past the last word of it. */
static bool parse_option(struct call *call, char *const **cursor)
{
    const char *argument = *(*cursor)++;
    size_t length = starts_with_letter(call, argument) ? strlen("-n") : strcspn(argument, "=");
    const char *attached = argument[length] ? argument + length + (argument[length] == '=') : NULL;
    const char *word = arena_text_part(&call->arena, argument, length);
    int place = word ? find_option(call, word) : -1;
    if (place < 0)
        return false;
    const struct option *option = call->command->options[place];
    if (!option->value.name && attached)
        return request_fail(&call->errors, MSG("%s takes no value", word));
    if (option->value.name && !attached && !**cursor)
        return request_fail(&call->errors, MSG("%s needs a value: %s %s", word, word, MSG_MARKED(option->value.name)));
    return word_list_add(&call->values[place], &call->arena,
                         attached             ? attached
                         : option->value.name ? *(*cursor)++
                                              : "");
}

static void tidy_paths(struct arena *arena, struct word_list paths)
{
    for (size_t i = 0; i < paths.count && !arena->failed; i++)
        paths.words[i] = platform_tidy_path(arena, paths.words[i]);
}

/* Windows passes them with backslashes, and with their wildcards. False when memory runs out. */
static bool adapt_paths(struct call *call)
{
    for (size_t i = 0; call->command->options[i]; i++) {
        if (call->command->options[i]->value.path != NO_PATH)
            tidy_paths(&call->arena, call->values[i]);
    }
    tidy_paths(&call->arena, call->operands);
    struct word_list typed = call->operands;
    if (platform_leaves_wildcards())
        call->operands = (struct word_list){0};
    for (size_t i = 0; platform_leaves_wildcards() && i < typed.count && !call->arena.failed; i++)
        path_pattern_expand(&call->operands, &call->arena, typed.words[i]);
    return !call->arena.failed;
}

static bool parse_rest(struct call *call, char *const *cursor)
{
    const struct command *command = call->command;
    for (bool has_options = true; *cursor;) {
        if (has_options && asks_for_help(*cursor)) {
            add_command_help(&call->out, command);
            return false;
        }
        if (has_options && strcmp(*cursor, "--") == 0) {
            has_options = false;
            cursor++;
        } else if (has_options && (*cursor)[0] == '-' && (*cursor)[1]
                       ? !parse_option(call, &cursor)
                       : !word_list_add(&call->operands, &call->arena, *cursor++)) {
            return false;
        }
    }
    if (!adapt_paths(call))
        return false;
    if (call->operands.count < command->least_operands)
        return call_fail_for_operands(call);
    if (call->operands.count > command->most_operands)
        return request_fail(&call->errors, MSG("\"%s\" is one argument too many; see \"hexlint %s --help\"",
                                               call->operands.words[command->most_operands], command->name));
    return true;
}

static void set_language(struct call *call, const struct language *language)
{
    call->run.language = call->out.language = call->messages.language = language;
}

/* How many of the next arguments are a --lang with its value. */
static size_t language_length(char *const *cursor)
{
    if (!*cursor || strcmp(*cursor, "--lang") != 0)
        return *cursor && strncmp(*cursor, "--lang=", strlen("--lang=")) == 0;
    return cursor[1] ? 2 : 0;
}

static char *const *skip_language(char *const *cursor)
{
    while (language_length(cursor) > 0)
        cursor += language_length(cursor);
    return cursor;
}

/* For the help, and for errors in the call, which may stand before its --lang. */
static const struct language *first_language(struct arena *arena, char *const *cursor)
{
    const struct language *language = language_find(platform_language(arena));
    for (; *cursor && strcmp(*cursor, "--") != 0; cursor++) {
        size_t length = language_length(cursor);
        const char *asked = length == 0 ? "" : length == 1 ? strchr(*cursor, '=') + 1 : cursor[1];
        if (language_find(asked) || language_is_variety(asked, language_code(NULL)))
            language = language_find(asked);
    }
    return language;
}

static bool choose_language(struct call *call)
{
    /* Its --lang is that of a sheet. */
    if (call->command == &new_command)
        return true;
    const char *asked = call_value(call, &option_lang);
    if (!hexlint_choose_language(&call->run, asked ? asked : platform_language(&call->arena), asked != NULL,
                                 call_value(call, &option_ruleset)))
        return false;
    set_language(call, call->run.language);
    return true;
}

bool arguments_parse(struct call *call, char *const *arguments)
{
    set_language(call, first_language(&call->arena, arguments));
    char *const *name = skip_language(arguments);
    if (!*name) {
        add_overview(&call->messages, call->commands);
        return request_fail(&call->errors, MSG("no command was given"));
    }
    if (strcmp(*name, "--version") == 0 || strcmp(*name, "-V") == 0) {
        buffer_add(&call->out.text, "hexlint " PACKAGE_VERSION "\n");
        return false;
    }
    if (!asks_for_help(*name) && !text_same(*name, "help")) {
        bool is_sound = find_command(call, *name);
        while (is_sound && arguments < name)
            is_sound = parse_option(call, &arguments);
        return is_sound && parse_rest(call, name + 1) && choose_language(call);
    }
    name = skip_language(name + 1);
    if (!*name)
        add_overview(&call->out, call->commands);
    else if (find_command(call, *name))
        add_command_help(&call->out, call->command);
    return false;
}
