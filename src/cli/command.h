/* The commands, and what they share. Only this folder prints. */
#ifndef HEXLINT_CLI_COMMAND_H
#define HEXLINT_CLI_COMMAND_H

#include "base/io/output_file.h"
#include "hexlint.h"

enum path_use { NO_PATH, READ_FILE, WRITTEN_FILE, CHOICE_AND_WRITTEN_FILE, FOLDER };

/* What may stand as an option's value or as an operand. One of the last three may give its choices. */
struct placeholder {
    const char *name; /* in the help */
    enum path_use path;
    const char *shipped; /* the folder of those that it may name */
    const char *const *words;
    const char *(*word_at)(size_t index); /* NULL after the last */
};

struct option {
    const char *name;         /* without its dashes */
    struct placeholder value; /* zeroed for a switch */
    const char *help;
    char letter;      /* of a short form, or 0 */
    const char *kind; /* of the phrases that translate its choices, or NULL */
};

enum { MOST_OPTIONS = 48, MOST_OPERANDS = 3 };

struct call;

struct command {
    const char *name;
    const char *synopsis; /* "PATH..." */
    size_t least_operands, most_operands;
    struct placeholder operands[MOST_OPERANDS]; /* the last one may be repeated */
    const char *summary;
    const char *details;
    const struct option *options[MOST_OPTIONS]; /* ends at the first NULL */
    enum exit_status (*run)(struct call *call); /* any error of the call makes that EXIT_TROUBLE */
};

/* One run of the program. */
struct call {
    const struct command *const *commands; /* all, in the order of the help; NULL follows the last */
    const struct command *command;
    struct word_list operands;
    struct word_list values[MOST_OPTIONS]; /* in the order of the command's options */
    struct arena arena;
    struct errors errors; /* printed when the command returns */
    struct run_context run;
    struct page out, messages;
    bool has_lost_output;
    bool prints_commands; /* for a CI runner, on standard output; else call_flush lets none through */
};

extern const struct command check_command, decide_command, letter_command, show_command, convert_command,
    inspect_command, rules_command, explain_command, verify_command, schema_command, new_command, solo_command,
    open_command, completions_command;

/* Options that several commands take. */
extern const struct option option_ruleset, option_select, option_ignore, option_set, option_text_or_json, option_series;
extern const struct option option_side, option_umpire, option_sight, option_game_dir, option_profile;
extern const struct option option_dialect, option_setup, option_unmatched, option_module, option_mapping, option_lang;
extern const struct option option_terrain, option_encoding, option_force;
enum { CHOICE_TEXT, CHOICE_JSON }; /* of option_text_or_json */

/* The options for reading a game. */
#define INPUT_OPTIONS                                                                                                  \
    &option_side, &option_umpire, &option_sight, &option_game_dir, &option_profile, &option_dialect, &option_setup,    \
        &option_unmatched, &option_module, &option_mapping, &option_terrain, &option_encoding

/* Prints and empties the pages. */
void call_flush(struct call *call);

/* Prints the errors too, and forgets them. Gives `status`, or EXIT_TROUBLE if there were any. */
enum exit_status call_flush_errors(struct call *call, enum exit_status status);

/* The error that there are too few. Gives false. */
bool call_fail_for_operands(struct call *call);

/* Takes so many from the start of the operands, which has them. */
struct word_list call_take_operands(struct call *call, size_t count);

struct word_list call_values(const struct call *call, const struct option *option);

/* The last value given, or NULL. */
const char *call_value(const struct call *call, const struct option *option);
bool call_has(const struct call *call, const struct option *option);

/* False, after an error, if one of the options was given. They end with NULL, and do not go with `other`. */
bool call_lacks(struct call *call, const struct option *const *options, const struct option *other);

/* They end with NULL, and the arena owns the list. It is empty when memory runs out. */
const char *const *placeholder_choices(const struct placeholder *placeholder, struct arena *arena);

/* The place of the option's value among its choices, or `fallback` if it was not given; -1 after an error. */
int call_choice(struct call *call, const struct option *option, int fallback);

/* For a placeholder. */
const char *report_format_name_at(size_t index);

/* Those for reading and judging. */
struct user_options call_user_options(const struct call *call);

/* False after an error. */
bool call_input_options(struct call *call, struct input_options *input);

/* By --force. */
enum replacing call_replacing(const struct call *call);

#endif
