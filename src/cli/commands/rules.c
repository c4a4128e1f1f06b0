#include "base/io/shipped.h"
#include "cli/command.h"
#include "cli/output_set.h"
#include "report/rulebook/book.h"
#include "report/rulebook/reference.h"
#include "report/rulebook/rulebook.h"
#include "report/rulebook/rulebook_diff.h"

#include <string.h>

enum format { FORMAT_TEXT, FORMAT_JSON, FORMAT_HTML, FORMAT_MARKDOWN };

static const struct option option_format = {"format", "FORMAT",
                                            "text (the default) or json; html or markdown for a rule book"};
static const struct option option_pictures = {"pictures", "DIR",
                                              "with markdown: write the pictures there as SVG, and link to them"};
static const struct option option_diff = {"diff", NULL, "show what the rule sets A and B disagree on"};
static const struct option option_reference = {"reference", NULL,
                                               "list every type, trigger, fact and term that a rule can use"};

static bool refuses(struct call *call, const char *mode, const struct option *const *options)
{
    for (; *options; options++) {
        if (call_value(call, *options))
            return !request_fail(&call->errors, MSG("--%s does not go with %s", (*options)->name, mode));
    }
    return false;
}

static void show_diff(struct call *call, enum format format)
{
    const char *const *names = call->operands.words;
    if (refuses(call, "--diff",
                (const struct option *const[]){&option_ruleset, &option_select, &option_ignore, &option_set,
                                               &option_reference, NULL}))
        return;
    if (call->operands.count != 2 || format > FORMAT_JSON) {
        request_fail(&call->errors, MSG("--diff takes two rule sets, each a name or a file, and gives text or json"));
        return;
    }
    const struct ruleset *left = user_ruleset(&call->run.rulesets, names[0], &call->errors);
    const struct ruleset *right = user_ruleset(&call->run.rulesets, names[1], &call->errors);
    if (!left || !right)
        return;
    if (left->vocabulary != right->vocabulary) {
        request_fail(&call->errors, MSG("these rule sets are for different kinds of game: %s and %s",
                                        left->vocabulary->game, right->vocabulary->game));
        return;
    }
    struct comparison comparison = compare_rulesets(left, right, &call->arena);
    if (format == FORMAT_JSON)
        diff_write_json(&call->out.text, comparison, names);
    else
        diff_write_text(&call->out, comparison, names);
}

static void add_terms(struct call *call, const char *name, const struct vocabulary *vocabulary)
{
    const struct ruleset *ruleset = ruleset_cache_load_for_user(&call->run.rulesets, name, &call->errors);
    if (ruleset && ruleset->vocabulary == vocabulary)
        reference_write_terms(&call->out.text, ruleset, ruleset->top);
}

static void show_reference(struct call *call, enum format format)
{
    if (call->operands.count > 0 || format == FORMAT_JSON || format == FORMAT_HTML) {
        request_fail(&call->errors,
                     MSG("--reference gives Markdown, for the kind of game of --ruleset, and takes no file"));
        return;
    }
    /* The reference is for authors, and English throughout. */
    call->run.rulesets.language = NULL;
    const struct ruleset *ruleset = call_ruleset(call);
    if (!ruleset)
        return;
    const struct vocabulary *vocabulary = ruleset->vocabulary;
    const char *name = call_value(call, &option_ruleset);
    const char *command =
        arena_format(&call->arena, "hexlint rules --reference --ruleset %s", name ? name : ruleset->top->name);
    reference_write_game(&call->out.text, vocabulary, command ? command : "");
    for (const char *const *base = vocabulary->base_rulesets; *base; base++)
        add_terms(call, *base, vocabulary);
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        if (strcmp(file->folder, "rulesets") == 0 && text_index(vocabulary->base_rulesets, file->name) < 0)
            add_terms(call, file->name, vocabulary);
    }
    for (size_t i = 0; i < ruleset->layer_count; i++) {
        if (shipped_name_is_path(ruleset->layers[i]->identity))
            reference_write_terms(&call->out.text, ruleset, ruleset->layers[i]);
    }
    if (text_ends_with(buffer_text(&call->out.text), "\n\n"))
        buffer_truncate(&call->out.text, call->out.text.length - 1);
}

/* Only the set-up is read: it names the rule set and holds the agreement. */
static bool read_game(struct call *call, const struct rule_choices *choices, struct book_request *book)
{
    struct replay_options options = {book->input, &call->run.rulesets, .choices = *choices, .stops_early = true,
                                     .last_turn = -1};
    if (call_value(call, &option_ruleset) && !(options.ruleset = call_ruleset(call)))
        return false;
    struct replay replay;
    replay_file(&replay, call->operands.words[0], &options, &call->errors);
    if (!replay.kind)
        errors_hint(&call->errors, MSG("this argument is a game; a rule set is named with --ruleset"));
    if (!replay.judge)
        return false;
    book->ruleset = judge_ruleset(replay.judge);
    book->choices = judge_choices(replay.judge);
    return true;
}

struct pictures {
    const char *folder;
    struct output_set files;
};

static const char *store_picture(void *user, const char *name, struct buffer *svg)
{
    struct pictures *pictures = user;
    const char *path = path_join(pictures->files.errors->arena, pictures->folder, name);
    struct output_file *file = path ? output_set_create(&pictures->files, path) : NULL;
    if (!file)
        return NULL;
    output_file_write(file, svg);
    return output_file_finish(file) ? path : NULL;
}

static void print_book(struct call *call, struct book_request book)
{
    struct pictures pictures = {call_value(call, &option_pictures), {call->run.files, &call->errors}};
    book.store = pictures.folder ? store_picture : NULL;
    book.user = &pictures;
    if (!pictures.folder || output_set_need_folder(&pictures.files, pictures.folder))
        book_print(&call->out.text, &book, &call->errors);
    output_set_end(&pictures.files, errors_count(&call->errors) == 0);
}

static void show_rules(struct call *call, enum format format)
{
    struct rule_choices choices;
    struct bound_choices bound;
    struct book_request book = {NULL, &bound, .rulesets = &call->run.rulesets, .is_html = format == FORMAT_HTML};
    struct user_options options = call_user_options(call);
    if (call->operands.count > 1) {
        request_fail(&call->errors, MSG("\"rules\" takes one game at most; to compare two rule sets, add --diff"));
        return;
    }
    if (!user_rule_choices(&options, &choices, &call->errors) || !call_input_options(call, &book.input))
        return;
    if (call->operands.count > 0 ? !read_game(call, &choices, &book)
                                 : !(book.ruleset = call_ruleset(call)) ||
                                       !choices_bind(book.ruleset, &choices, &bound, request_position(), &call->errors))
        return;
    if (format == FORMAT_TEXT)
        rulebook_write_text(&call->out, book.ruleset, book.choices);
    else if (format == FORMAT_JSON)
        rulebook_write_json(&call->out.text, book.ruleset, book.choices);
    else
        print_book(call, book);
}

static enum exit_status run(struct call *call)
{
    int format =
        call_choice(call, &option_format, (const char *const[]){"text", "json", "html", "markdown", NULL}, FORMAT_TEXT);
    if (format < 0)
        return EXIT_TROUBLE;
    if (call_value(call, &option_pictures) && format != FORMAT_MARKDOWN)
        request_fail(&call->errors, MSG("--pictures goes with --format markdown; a book in HTML holds its pictures"));
    else if (call_value(call, &option_diff))
        show_diff(call, (enum format)format);
    else if (call_value(call, &option_reference))
        show_reference(call, (enum format)format);
    else
        show_rules(call, (enum format)format);
    return errors_count(&call->errors) > 0 ? EXIT_TROUBLE : EXIT_CLEAN;
}

const struct command rules_command = {
    .name = "rules",
    .operands = "[GAME | --diff A B]",
    .most_operands = 2,
    .summary = "list, compare or print the rules of a rule set",
    .details = "Lists the rules that are in force, the paragraphs that are only notes, and the settings, each with the "
               "layer that set it. "
               "With a GAME, the rule set is that game's, with the players' agreement on top.",
    .options = {&option_ruleset, &option_select, &option_ignore, &option_set, &option_format, &option_pictures,
                &option_diff, &option_reference, &option_lang, INPUT_OPTIONS},
    .run = run,
};
