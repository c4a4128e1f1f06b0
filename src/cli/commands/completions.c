/* Scripts for shells, made from the tables of commands and options. What a value may be follows from its name in
 * the help. */
#include "base/io/shipped.h"
#include "cli/typed_paths.h"

#include <ctype.h>
#include <string.h>

enum { MOST_OPERANDS = 3 };

/* What can stand in one place. */
struct offer {
    struct buffer words; /* each after a blank */
    bool has_files, has_folders;
};

static void offer_words(struct offer *offer, const char *const *words)
{
    for (; *words; words++)
        buffer_format(&offer->words, " %s", *words);
}

/* The help lists them: "text (the default) or json; html, or csv for a sheet". */
static void offer_formats(struct offer *offer, const char *help, const char *ending)
{
    bool starts_item = true;
    for (const char *word = help; *word; word += strspn(word, " ,;")) {
        size_t length = strcspn(word, " ,;");
        bool is_or = text_starts_with(word, "or ");
        if (starts_item && !is_or)
            buffer_format(&offer->words, " %.*s%s", (int)length, word, ending);
        word += length;
        starts_item = is_or || *word != ' ';
    }
}

/* "ruleset" has those in rulesets/, and "dialect" those in data/dialects/. */
static void offer_shipped(struct offer *offer, const char *kind)
{
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        if (text_starts_with(path_name(file->folder), kind))
            buffer_format(&offer->words, " %s", file->name);
    }
}

static struct offer offer_for_option(const struct command *command, const struct option *option)
{
    struct offer offer = {.has_files = value_is_file(option->value), .has_folders = value_is_folder(option->value)};
    if (strcmp(option->value, "FORMAT") == 0) {
        offer_formats(&offer, option->help, "");
    } else if (strcmp(option->value, "FORMAT=FILE") == 0) {
        for (const struct option *const *other = command->options; *other; other++) {
            if ((*other)->value && strcmp((*other)->value, "FORMAT") == 0)
                offer_formats(&offer, (*other)->help, "=");
        }
        offer.has_files = false;
    } else if (strcmp(option->value, "VERDICT") == 0) {
        offer_words(&offer, verdict_names);
    } else if (strcmp(option->value, "NAME|FILE") == 0) {
        offer_shipped(&offer, option->name);
    } else if (option == &option_lang) {
        buffer_format(&offer.words, " %s", language_code(NULL));
        for (const struct language *language = languages; language->code; language++)
            buffer_format(&offer.words, " %s", language->code);
    }
    return offer;
}

static struct offer offer_for_operand(char *name)
{
    struct offer offer = {.has_files = value_is_file(name)};
    if (strcmp(name, "DECISION") == 0)
        offer_words(&offer, decision_names);
    if (strcmp(name, "NAME|FILE") == 0)
        offer_shipped(&offer, option_ruleset.name);
    for (size_t i = 0; strcmp(name, "KIND") == 0 && game_grammar_at(i); i++)
        buffer_format(&offer.words, " %s", game_grammar_at(i)->game);
    for (const char *word; (word = text_cut_word(&name, "|")) && islower((unsigned char)*word);)
        buffer_format(&offer.words, " %s", word);
    return offer;
}

/* The names in "FINGERPRINT DECISION PATH...", up to any option or other form. */
static size_t name_operands(struct arena *arena, const struct command *command, char *names[MOST_OPERANDS])
{
    char *rest = arena_text(arena, command->operands);
    size_t count = 0;
    while (rest && count < MOST_OPERANDS && (names[count] = text_cut_word(&rest, " [].")) &&
           isalpha((unsigned char)*names[count]))
        count++;
    return count;
}

static const char *words_of(const struct offer *offer)
{
    return buffer_text(&offer->words) + (offer->words.length > 0);
}

static void end_offer(struct buffer *out, struct offer *offer)
{
    out->failed = out->failed || offer->words.failed;
    buffer_free(&offer->words);
}

static void add_bash_offer(struct buffer *out, struct offer offer)
{
    buffer_format(out, ") words='%s' paths=%s ;;\n", words_of(&offer),
                  offer.has_files     ? "file"
                  : offer.has_folders ? "directory"
                                      : "");
    end_offer(out, &offer);
}

static void add_bash_command(struct buffer *out, struct arena *arena, const struct command *command)
{
    buffer_format(out, "    '%s -') words='--help", command->name);
    for (const struct option *const *option = command->options; *option; option++)
        buffer_format(out, " --%s", (*option)->name);
    buffer_add(out, "' ;;\n");
    for (const struct option *const *option = command->options; *option; option++) {
        if (!(*option)->value)
            continue;
        buffer_format(out, "    '%s --%s'", command->name, (*option)->name);
        if ((*option)->letter)
            buffer_format(out, " | '%s -%c'", command->name, (*option)->letter);
        add_bash_offer(out, offer_for_option(command, *option));
    }
    char *names[MOST_OPERANDS];
    size_t count = name_operands(arena, command, names);
    for (size_t i = 0; i < count; i++) {
        if (i + 1 == count && command->most_operands > count)
            buffer_format(out, "    '%s '[0-9]*", command->name);
        else
            buffer_format(out, "    '%s %zu'", command->name, i + 1);
        add_bash_offer(out, offer_for_operand(names[i]));
    }
}

static void write_bash(struct buffer *out, struct arena *arena, const struct command *const *commands)
{
    buffer_add(out, "# Made by \"hexlint completions bash\".\n"
                    "_hexlint_offer() {\n    words='' paths=''\n    case $1 in\n    '') words='--help --version");
    for (size_t i = 0; commands[i]; i++)
        buffer_format(out, " %s", commands[i]->name);
    buffer_add(out, "' ;;\n");
    for (size_t i = 0; commands[i]; i++)
        add_bash_command(out, arena, commands[i]);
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

static void add_zsh_offer(struct buffer *out, const char *name, struct offer offer)
{
    const char *words = words_of(&offer);
    buffer_format(out, ":%s:", name);
    if (text_ends_with(words, "="))
        buffer_format(out, "{if compset -P \"*=\"; then _files; else compadd -S \"\" %s; fi}", words);
    else if (*words && offer.has_files)
        buffer_format(out, "{compadd %s; _files}", words);
    else if (*words)
        buffer_format(out, "(%s)", words);
    else
        buffer_add(out, offer.has_files ? "_files" : offer.has_folders ? "_files -/" : " ");
    end_offer(out, &offer);
}

static void add_zsh_option(struct buffer *out, const struct command *command, const struct option *option)
{
    if (option->letter)
        buffer_format(out, " \\\n        '*'{-%c%s,--%s%s}'[", option->letter, option->value ? "+" : "", option->name,
                      option->value ? "=" : "");
    else
        buffer_format(out, " \\\n        '*--%s%s[", option->name, option->value ? "=" : "");
    add_zsh_text(out, option->help);
    buffer_add_char(out, ']');
    if (option->value)
        add_zsh_offer(out, option->value, offer_for_option(command, option));
    buffer_add_char(out, '\'');
}

static void add_zsh_command(struct buffer *out, struct arena *arena, const struct command *command)
{
    buffer_format(out, "%s)\n    _arguments -S '--help[list the options]'", command->name);
    for (const struct option *const *option = command->options; *option; option++)
        add_zsh_option(out, command, *option);
    char *names[MOST_OPERANDS];
    size_t count = name_operands(arena, command, names);
    for (size_t i = 0; i < count; i++) {
        const char *name = arena_text(arena, names[i]);
        buffer_format(out, " \\\n        '%s", i + 1 == count && command->most_operands > count ? "*" : "");
        add_zsh_offer(out, name ? name : "", offer_for_operand(names[i]));
        buffer_add_char(out, '\'');
    }
    buffer_add(out, "\n    ;;\n");
}

static void write_zsh(struct buffer *out, struct arena *arena, const struct command *const *commands)
{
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
        add_zsh_command(out, arena, commands[i]);
    buffer_add(out, "esac\n");
}

static enum exit_status run(struct call *call)
{
    static const char *const shells[] = {"bash", "zsh", NULL};
    int shell = text_index(shells, call->operands.words[0]);
    if (shell < 0)
        errors_add_not_among(&call->errors, request_position(), MSG("shell"), call->operands.words[0], shells);
    else
        (shell == 0 ? write_bash : write_zsh)(&call->out.text, &call->arena, call->commands);
    return shell < 0 ? EXIT_TROUBLE : EXIT_CLEAN;
}

const struct command completions_command = {
    .name = "completions",
    .operands = "bash|zsh",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "print the script with which a shell completes hexlint's arguments",
    .details = "Prints the script with which bash or zsh completes commands, options and their values. "
               "\"make install\" installs both.",
    .run = run,
};
