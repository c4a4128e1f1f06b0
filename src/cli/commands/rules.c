#include "base/io/shipped.h"
#include "cli/command.h"
#include "cli/output_set.h"
#include "games/game_cache.h"

static const char *const formats[] = {
    [RULES_TEXT] = "text", [RULES_JSON] = "json", [RULES_HTML] = "html", [RULES_MARKDOWN] = "markdown", NULL};

static const struct option option_format = {
    "format", {N_("FORMAT"), .words = formats}, N_("text (the default) or json; html or markdown for a rule book")};
static const struct option option_pictures = {
    "pictures", {N_("DIR"), FOLDER}, N_("with markdown: write the pictures there as SVG, and link to them")};
static const struct option option_diff = {"diff", {0}, N_("show what the rule sets A and B disagree on")};
static const struct option option_reference = {
    "reference", {0}, N_("list every type, trigger, fact and term that a rule can use")};

static void show_diff(struct call *call, enum rules_format format)
{
    static const struct option *const others[] = {&option_ruleset, &option_select,    &option_ignore,
                                                  &option_set,     &option_reference, NULL};
    if (!call_lacks(call, others, &option_diff))
        return;
    if (call->operands.count != 2 || format > RULES_JSON)
        request_fail(&call->errors, MSG("--diff takes two rule sets, each a name or a file, and gives text or json"));
    else
        hexlint_compare_rules(&call->run, call->operands.words, format == RULES_JSON, &call->out);
}

/* Unless --ruleset is given too, it stands for that. */
static const char *game_file_operand(struct call *call)
{
    const char *path = call->operands.count == 1 && !call_has(call, &option_ruleset) ? call->operands.words[0] : "";
    return shipped_name_is_path(path) && game_file_is_named(call->run.files, path) ? path : NULL;
}

static void show_reference(struct call *call, enum rules_format format)
{
    const char *game = game_file_operand(call);
    if (call->operands.count > (game != NULL) || format == RULES_JSON || format == RULES_HTML)
        request_fail(&call->errors,
                     MSG("--reference gives Markdown, for a game file or the kind of game of --ruleset"));
    else
        hexlint_write_reference(&call->run, game ? game : call_value(call, &option_ruleset), &call->out.text);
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

static void show_rules(struct call *call, enum rules_format format)
{
    struct pictures pictures = {call_value(call, &option_pictures), {call->run.files, &call->errors}};
    struct rules_request request = {call_user_options(call),
                                    call->operands.count > 0 ? call->operands.words[0] : NULL,
                                    format,
                                    {pictures.folder ? store_picture : NULL, &pictures}};
    if (game_file_operand(call)) {
        request.options.ruleset = request.game;
        request.game = NULL;
    }
    if (call->operands.count > 1)
        request_fail(&call->errors, MSG("\"rules\" takes one game at most; to compare two rule sets, add --diff"));
    else if (!pictures.folder || output_set_need_folder(&pictures.files, pictures.folder))
        hexlint_write_rules(&call->run, &request, &call->out);
    output_set_end(&pictures.files, errors_count(&call->errors) == 0);
}

static enum exit_status run(struct call *call)
{
    int format = call_choice(call, &option_format, RULES_TEXT);
    if (format < 0)
        return EXIT_TROUBLE;
    if (call_has(call, &option_pictures) && format != RULES_MARKDOWN)
        request_fail(&call->errors, MSG("--pictures goes with --format markdown; a book in HTML holds its pictures"));
    else if (call_has(call, &option_diff))
        show_diff(call, (enum rules_format)format);
    else if (call_has(call, &option_reference))
        show_reference(call, (enum rules_format)format);
    else
        show_rules(call, (enum rules_format)format);
    return EXIT_CLEAN;
}

const struct command rules_command = {
    .name = "rules",
    .synopsis = N_("[GAME | --diff A B]"),
    .most_operands = 2,
    .operands = {{"GAME", READ_FILE}},
    .summary = N_("list, compare or print the rules of a rule set"),
    .details =
        N_("Lists the rules that are in force, the paragraphs that are only notes, and the settings, each with the "
           "layer that set it. "
           "With a GAME, the rule set is that game's, with the players' agreement on top. A game file stands for the "
           "rule set that it names."),
    .options = {&option_ruleset, &option_select, &option_ignore, &option_set, &option_format, &option_pictures,
                &option_diff, &option_reference, &option_lang, INPUT_OPTIONS},
    .run = run,
};
