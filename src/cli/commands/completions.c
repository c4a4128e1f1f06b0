/* Scripts for shells, made from the tables of commands and options. They are installed for all users, and so are in
 * English. */
#include "base/io/shipped.h"
#include "cli/command.h"

struct script {
    struct buffer *out;
    struct arena *arena;
};

static void add_choices(struct script script, const struct placeholder *placeholder)
{
    const char *const *choices = placeholder_choices(placeholder, script.arena);
    for (size_t i = 0; choices[i]; i++)
        buffer_format(script.out, "%s%s%s", i > 0 ? " " : "", choices[i],
                      placeholder->path == CHOICE_AND_WRITTEN_FILE ? "=" : "");
}

static bool is_file(const struct placeholder *placeholder)
{
    return placeholder->path == READ_FILE || placeholder->path == WRITTEN_FILE;
}

static bool is_repeated(const struct command *command, size_t operand)
{
    return (operand + 1 == MOST_OPERANDS || !command->operands[operand + 1].name) &&
           command->most_operands > operand + 1;
}

static void add_bash_offer(struct script script, const struct placeholder *placeholder)
{
    buffer_add(script.out, ") words='");
    add_choices(script, placeholder);
    buffer_format(script.out, "' paths=%s ;;\n",
                  is_file(placeholder)          ? "file"
                  : placeholder->path == FOLDER ? "directory"
                                                : "");
}

static void add_bash_command(struct script script, const struct command *command)
{
    struct buffer *out = script.out;
    buffer_format(out, "    '%s -') words='--help", command->name);
    for (const struct option *const *option = command->options; *option; option++)
        buffer_format(out, " --%s", (*option)->name);
    buffer_add(out, "' ;;\n");
    for (const struct option *const *option = command->options; *option; option++) {
        if (!(*option)->value.name)
            continue;
        buffer_format(out, "    '%s --%s'", command->name, (*option)->name);
        if ((*option)->letter)
            buffer_format(out, " | '%s -%c'", command->name, (*option)->letter);
        add_bash_offer(script, &(*option)->value);
    }
    for (size_t i = 0; i < MOST_OPERANDS && command->operands[i].name; i++) {
        if (is_repeated(command, i))
            buffer_format(out, "    '%s '[0-9]*", command->name);
        else
            buffer_format(out, "    '%s %zu'", command->name, i + 1);
        add_bash_offer(script, &command->operands[i]);
    }
}

static void write_bash(struct script script, const struct command *const *commands)
{
    struct buffer *out = script.out;
    buffer_add(out, "# Made by \"hexlint completions bash\".\n"
                    "_hexlint_offer() {\n    words='' paths=''\n    case $1 in\n    '') words='--help --version");
    for (size_t i = 0; commands[i]; i++)
        buffer_format(out, " %s", commands[i]->name);
    buffer_add(out, "' ;;\n");
    for (size_t i = 0; commands[i]; i++)
        add_bash_command(script, commands[i]);
    buffer_add(out, "    *) return 1 ;;\n    esac\n}\n\n");
    const struct shipped_file *driver = shipped_find("data/shells", "bash");
    buffer_add(out, driver ? (const char *)driver->bytes : "");
}

/* Within single quotes, and for _arguments or _describe. */
static void add_zsh_text(struct buffer *out, const char *text)
{
    for (; *text; text++) {
        buffer_add(out, *text == '\'' ? "'\\'" : strchr("[]:\\", *text) ? "\\" : "");
        buffer_add_char(out, *text);
    }
}

static void add_zsh_offer(struct script script, const struct placeholder *placeholder)
{
    static const char *const with_choices[][2] = {
        [NO_PATH] = {"(", ")"},
        [READ_FILE] = {"{compadd ", "; _files}"},
        [WRITTEN_FILE] = {"{compadd ", "; _files}"},
        [CHOICE_AND_WRITTEN_FILE] = {"{if compset -P \"*=\"; then _files; else compadd -S \"\" ", "; fi}"},
        [FOLDER] = {"{compadd ", "; _files -/}"}};
    bool has_choices = *placeholder_choices(placeholder, script.arena) != NULL;
    const char *paths = is_file(placeholder) ? "_files" : placeholder->path == FOLDER ? "_files -/" : " ";
    buffer_format(script.out, ":%s:%s", placeholder->name, has_choices ? with_choices[placeholder->path][0] : paths);
    add_choices(script, placeholder);
    buffer_add(script.out, has_choices ? with_choices[placeholder->path][1] : "");
}

static void add_zsh_option(struct script script, const struct option *option)
{
    const char *value = option->value.name;
    if (option->letter)
        buffer_format(script.out, " \\\n        '*'{-%c%s,--%s%s}'[", option->letter, value ? "+" : "", option->name,
                      value ? "=" : "");
    else
        buffer_format(script.out, " \\\n        '*--%s%s[", option->name, value ? "=" : "");
    add_zsh_text(script.out, option->help);
    buffer_add_char(script.out, ']');
    if (value)
        add_zsh_offer(script, &option->value);
    buffer_add_char(script.out, '\'');
}

static void add_zsh_command(struct script script, const struct command *command)
{
    buffer_format(script.out, "%s)\n    _arguments -S '--help[list the options]'", command->name);
    for (const struct option *const *option = command->options; *option; option++)
        add_zsh_option(script, *option);
    for (size_t i = 0; i < MOST_OPERANDS && command->operands[i].name; i++) {
        buffer_format(script.out, " \\\n        '%s", is_repeated(command, i) ? "*" : "");
        add_zsh_offer(script, &command->operands[i]);
        buffer_add_char(script.out, '\'');
    }
    buffer_add(script.out, "\n    ;;\n");
}

static void write_zsh(struct script script, const struct command *const *commands)
{
    struct buffer *out = script.out;
    buffer_add(out, "#compdef hexlint\n# Made by \"hexlint completions zsh\".\nlocal -a actions=(\n");
    for (size_t i = 0; commands[i]; i++) {
        buffer_format(out, "    '%s:", commands[i]->name);
        add_zsh_text(out, commands[i]->summary);
        buffer_add(out, "'\n");
    }
    buffer_add(out, ")\nif ((CURRENT == 2)); then\n"
                    "    _describe command actions || compadd -- --help --version\n    return\nfi\n"
                    "shift words\n((CURRENT--))\ncase $words[1] in\n");
    for (size_t i = 0; commands[i]; i++)
        add_zsh_command(script, commands[i]);
    buffer_add(out, "esac\n");
}

static const char *const shells[] = {"bash", "zsh", NULL};

static enum exit_status run(struct call *call)
{
    int shell = text_index(shells, call->operands.words[0]);
    if (shell < 0)
        errors_add_not_among(&call->errors, request_position(), MSG("shell"), call->operands.words[0], shells);
    else
        (shell == 0 ? write_bash : write_zsh)((struct script){&call->out.text, &call->arena}, call->commands);
    return EXIT_CLEAN;
}

const struct command completions_command = {
    .name = "completions",
    .synopsis = "bash|zsh",
    .least_operands = 1,
    .most_operands = 1,
    .operands = {{"bash|zsh", .words = shells}},
    .summary = N_("print the script with which a shell completes hexlint's arguments"),
    .details = N_("Prints the script with which bash or zsh completes commands, options and their values. "
                  "\"make install\" installs both."),
    .options = {&option_lang},
    .run = run,
};
