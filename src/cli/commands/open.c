#include "archive/player/player_files.h"
#include "base/os/platform.h"
#include "cli/outputs.h"
#include "cli/questions.h"

static const struct option option_again = {"again", {0}, N_("ask anew, even if the answers are remembered")};

/* Gives the path of the report, or NULL after an error. It is not beside the save: that folder may be shared with the
 * opponent, and the report shows the player's own units. */
static const char *prepare(struct call *call, struct player_files *player)
{
    const char *settings = platform_settings_folder(&call->arena);
    if (!settings)
        request_fail(&call->errors, MSG("you have no home folder, in which the answers and the report could be kept"));
    if (!settings || !output_make_folder(settings, &call->errors))
        return NULL;
    const char *own = output_make_subfolder(settings, "hexlint", &call->errors);
    const char *reports = output_make_subfolder(own, "reports", &call->errors);
    if (!reports || !player_files_read_answers(player, own))
        return NULL;
    return arena_format(&call->arena, "%s/%s.html", reports, path_name(player->files[player->paths.count - 1].path));
}

static bool find_answers(struct call *call, struct player_files *player)
{
    bool is_anew = call_has(call, &option_again);
    const struct opened_file *file = player_files_recall(player, is_anew);
    struct answers given;
    if (!file)
        return true;
    if (!questions_ask(call, &player->book, file, is_anew, &given))
        return false;
    player_files_answer(player, file, given, is_anew);
    return true;
}

static enum exit_status check(struct call *call, const struct check_request *request, const char *report,
                              const struct message **answer)
{
    const char *file = arena_format(&call->arena, "html=%s", report);
    struct outputs outputs;
    if (!file || !outputs_choose(&outputs, call, request, &short_report, (struct word_list){&file, 1}))
        return EXIT_TROUBLE;
    outputs.reporting.answer = answer;
    return outputs_judge(&outputs);
}

/* All zero if there is no such file. */
struct file_state {
    struct file_identity identity;
    struct file_version version;
};

static struct file_state state_of_file(const char *path)
{
    struct file_state state;
    bool is_there = platform_identify(path, &state.identity) && platform_file_version(path, &state.version);
    return is_there ? state : (struct file_state){0};
}

static bool has_changed(const char *path, struct file_state before)
{
    struct file_state now = state_of_file(path);
    return now.identity.number != before.identity.number || now.version.size != before.version.size ||
           now.version.changed != before.version.changed;
}

static void show_report(struct call *call, const char *report)
{
    page_write(&call->out, "\n%s\n", MSG("The report is %s", report));
    call_flush(call);
    const char *real = platform_real_path(&call->arena, report);
    if (!real || !platform_browse(real))
        page_add_paragraphs(&call->out, 0, MSG("No browser could be started, so open that file yourself."));
}

static enum exit_status run(struct call *call)
{
    struct player_files player;
    bool are_known = player_files_identify(&player, &call->run, call->operands, call_value(call, &option_encoding));
    const char *report = are_known ? prepare(call, &player) : NULL;
    if (!report || (player.needs_answers && !find_answers(call, &player)))
        return EXIT_TROUBLE;
    bool lacks_night = player_files_lack_night(&player);
    if (lacks_night && !player.answers.night)
        player.answers.night = questions_ask_for_night(call);
    struct check_request request;
    if (!player_files_request(&player, lacks_night, &request))
        return EXIT_TROUBLE;
    if (player.needs_answers)
        questions_announce(call, &player.answers);
    struct file_state earlier_report = state_of_file(report);
    const struct message *answer = NULL;
    enum exit_status status = call_flush_errors(call, check(call, &request, report, &answer));
    if (player.needs_answers)
        player_files_remember(&player, status != EXIT_TROUBLE);
    /* An earlier report must not pass for this one. */
    if (has_changed(report, earlier_report))
        show_report(call, report);
    else
        output_file_remove_stale(call->run.files, report);
    if (answer) {
        page_write(&call->out, "\n");
        page_format(&call->out, INK_BOLD, answer);
        page_write(&call->out, "\n");
    }
    return status;
}

const struct command open_command = {
    .name = "open",
    .synopsis = N_("PATH..."),
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .operands = {{"PATH", READ_FILE}},
    .summary = N_("ask for side and rule set, check a save, and open the report"),
    .details =
        N_("Asks for your side, the rule set and the game's folder, remembers them for that game, checks the save "
           "against that game's earlier ones, and opens the report in your browser. Several files, or a ZIP archive "
           "of saves, are taken as one game.\n"
           "Dropping files on the program does the same, and then waits for Enter."),
    .options = {&option_again, &option_encoding, &option_lang},
    .run = run,
};
