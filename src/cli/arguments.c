#include "cli/arguments.h"

#include "base/os/platform.h"
#include "cli/typed_paths.h"

#include <string.h>

enum { HELP_COLUMN = 26 };

static void add_help_line(struct buffer *out, size_t start, const char *help)
{
    size_t width = out->length - start;
    buffer_add_blanks(out, width + 2 < HELP_COLUMN ? HELP_COLUMN - width : 2);
    buffer_format(out, "%s\n", help);
}

static void add_overview(struct buffer *out, const struct command *const *commands)
{
    buffer_add(out, "Usage: hexlint COMMAND [OPTION]... [ARGUMENT]...\n\n"
                    "Replays a wargame and reports where a club's house rules were broken.\n\nCommands:\n");
    for (size_t i = 0; commands[i]; i++)
        buffer_format(out, "  %-12s %s\n", commands[i]->name, commands[i]->summary);
    buffer_add(out, "\n\"hexlint COMMAND --help\" lists a command's options; \"hexlint --version\" gives the version.\n"
                    "The manual pages are hexlint(1), hexlog(5) and hexlint-rules(5).\n");
}

static void add_command_help(struct page *page, const struct command *command)
{
    struct buffer *out = &page->text;
    buffer_format(out, "Usage: hexlint %s [OPTION]...%s%s\n\n", command->name, *command->operands ? " " : "",
                  command->operands);
    page_add_paragraphs(page, 0, command->details);
    buffer_add(out, "\nOptions:\n");
    for (size_t i = 0; i < MOST_OPTIONS && command->options[i]; i++) {
        const struct option *option = command->options[i];
        size_t start = out->length;
        buffer_add(out, "  ");
        if (option->letter)
            buffer_format(out, "-%c, ", option->letter);
        buffer_format(out, "--%s %s", option->name, option->value ? option->value : "");
        add_help_line(out, start, option->help);
    }
    size_t start = out->length;
    buffer_add(out, "  -h, --help");
    add_help_line(out, start, "this text");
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
    for (int i = 0; i < MOST_OPTIONS && call->command->options[i]; i++) {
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
    for (size_t i = 0; i < MOST_OPTIONS && call->command->options[i]; i++) {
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
    if (!option->value && attached)
        return request_fail(&call->errors, MSG("%s takes no value", word));
    if (option->value && !attached && !**cursor)
        return request_fail(&call->errors, MSG("%s needs a value: %s %s", word, word, option->value));
    return word_list_add(&call->values[place], &call->arena, attached ? attached : option->value ? *(*cursor)++ : "");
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
    if (!typed_paths_adapt(call))
        return false;
    if (call->operands.count < command->least_operands)
        return request_fail(&call->errors, MSG("\"%s\" needs %s; see \"hexlint %s --help\"", command->name,
                                               command->operands, command->name));
    if (call->operands.count > command->most_operands)
        return request_fail(&call->errors, MSG("\"%s\" is one argument too many; see \"hexlint %s --help\"",
                                               call->operands.words[command->most_operands], command->name));
    return true;
}

static bool choose_language(struct call *call)
{
    bool takes_language = false;
    for (size_t i = 0; i < MOST_OPTIONS; i++)
        takes_language = takes_language || call->command->options[i] == &option_lang;
    if (!takes_language)
        return true;
    const char *asked = call_value(call, &option_lang);
    bool is_chosen = hexlint_choose_language(&call->run, asked ? asked : platform_language(&call->arena), asked != NULL,
                                             call_value(call, &option_ruleset));
    call->out.language = call->messages.language = call->run.language;
    return is_chosen;
}

bool arguments_parse(struct call *call, char *const *arguments)
{
    if (!arguments[0]) {
        add_overview(&call->messages.text, call->commands);
        return request_fail(&call->errors, MSG("no command was given"));
    }
    if (strcmp(arguments[0], "--version") == 0 || strcmp(arguments[0], "-V") == 0) {
        buffer_add(&call->out.text, "hexlint " PACKAGE_VERSION "\n");
        return false;
    }
    if (!asks_for_help(arguments[0]) && !text_same(arguments[0], "help"))
        return find_command(call, arguments[0]) && parse_rest(call, arguments + 1) && choose_language(call);
    if (!arguments[1])
        add_overview(&call->out.text, call->commands);
    else if (find_command(call, arguments[1]))
        add_command_help(&call->out, call->command);
    return false;
}
