#include "base/files.h"
#include "base/key_file.h"
#include "check/saves.h"
#include "cli/invocation.h"
#include "cli/questions.h"
#include "read/game_file.h"

#include <errno.h>
#include <string.h>

static const struct option option_again = {"again", NULL, "ask anew, even if the answers are remembered"};

struct opening {
    struct call *call;
    struct opened_file *files; /* one for each operand */
    struct answer_book book;
    const char *report;
    struct answers answers;
    size_t files_without_fog;
};

/* What cannot be read counts as having one. */
static bool has_fog_of_war(const char *path, const struct read_context *context)
{
    struct reader *reader = reader_open(reader_open_stream(path, context->errors), context);
    struct statement statement;
    while (reader && reader_next(reader, &statement) == READ_STATEMENT && statement.verb->role == ROLE_COMMON)
        continue;
    bool has_fog = !reader || game_kind_of(reader_grammar(reader))->saves;
    reader_close(reader);
    return has_fog;
}

static bool identify(struct opening *opening, const char *path, struct opened_file *file)
{
    struct call *call = opening->call;
    *file = (struct opened_file){files_real_path(&call->arena, path)};
    if (!file->path)
        return errors_add(&call->errors, (struct position){.file = path}, "there is no such file");
    struct input_options input;
    if (files_kind(path) != FILE_REGULAR || !call_input_options(call, &input))
        return errors_count(&call->errors) == 0;
    struct errors errors = {.arena = &call->arena};
    struct read_context context = read_context_for(path, input, &errors);
    /* The side is not known yet, and an error must not quote the enemy's records. */
    context.audience = FOR_ONE_SIDE;
    struct stamp stamp;
    if (!read_stamp(path, &context, &stamp)) {
        if (text_ends_with_any(path, save_endings))
            errors_copy(&call->errors, &errors);
        else if (!text_ends_with(path, ".zip") && !file_is_game(path, &context))
            errors_add(&call->errors, (struct position){.file = path}, "this is no save, scenario or log of a game");
        else if (!has_fog_of_war(path, &context))
            opening->files_without_fog++;
        return errors_count(&call->errors) == 0;
    }
    const char *scenario = key_file_as_stored(&call->arena, stamp.game);
    *file = (struct opened_file){file->path, scenario, stamp.turn, stamp.side};
    return scenario != NULL;
}

/* `folder` may be NULL. */
static const char *need_folder(struct call *call, const char *folder, const char *name)
{
    const char *path = folder && name ? path_join(&call->arena, folder, name) : folder;
    if (!path || platform_create_folder(path))
        return path;
    errors_add(&call->errors, (struct position){.file = path}, "cannot make the folder: %s", strerror(errno));
    return NULL;
}

/* Not beside the save: that folder may be shared with the opponent, and the report shows the player's own army. */
static bool prepare(struct opening *opening)
{
    struct call *call = opening->call;
    const char *settings = platform_settings_folder(&call->arena);
    if (!settings)
        return call_fail(call, "you have no home folder, in which the answers and the report could be kept");
    const char *own = need_folder(call, need_folder(call, settings, NULL), "hexlint");
    const char *reports = need_folder(call, own, "reports");
    const char *book = reports ? path_join(&call->arena, own, "games.txt") : NULL;
    const char *name = path_name(opening->files[call->operands.count - 1].path);
    opening->report = book ? arena_format(&call->arena, "%s/%s.html", reports, name) : NULL;
    return opening->report && answer_book_read(&opening->book, book, &call->errors);
}

static bool find_answers(struct opening *opening)
{
    struct call *call = opening->call;
    bool is_anew = call_value(call, &option_again) != NULL;
    const struct opened_file *leading = opening->files;
    const struct answers *known = is_anew ? NULL : answer_book_find(&opening->book, leading);
    for (size_t i = 1; i < call->operands.count; i++) {
        const struct opened_file *file = &opening->files[i];
        const struct answers *other = answer_book_find(&opening->book, file);
        known = known && other && answers_are_same(known, other) ? known : NULL;
        leading = file->scenario && file->turn >= leading->turn ? file : leading;
    }
    if (known)
        opening->answers = *known;
    return known || questions_ask(call, &opening->book, leading, is_anew, &opening->answers);
}

static void add_option(struct word_list *words, struct arena *arena, const char *start, const char *value)
{
    if (value)
        word_list_add(words, arena, arena_format(arena, "--%s%s", start, value));
}

static enum exit_status check(const struct opening *opening)
{
    struct call *call = opening->call;
    struct arena *arena = &call->arena;
    const struct answers *answers = &opening->answers;
    bool is_umpire = answers->side && text_same(answers->side, umpire_answer);
    struct word_list words = {0};
    word_list_add(&words, arena, check_command.name);
    add_option(&words, arena, is_umpire ? "umpire" : "side=", is_umpire ? "" : answers->side);
    add_option(&words, arena, "ahead", !is_umpire && opening->files->scenario ? "" : NULL);
    add_option(&words, arena, "series", call->operands.count > 1 ? "" : NULL);
    add_option(&words, arena, "ruleset=", answers->ruleset);
    add_option(&words, arena, "game-dir=", answers->game_folder);
    add_option(&words, arena, "lang=", call_value(call, &option_lang));
    add_option(&words, arena, "format=", "short");
    add_option(&words, arena, "output=html=", opening->report);
    word_list_add(&words, arena, "--");
    for (size_t i = 0; i < call->operands.count; i++)
        word_list_add(&words, arena, call->operands.words[i]);
    return invocation_run(invocation_arguments(arena, words));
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

/* Answers that led to an error may be its cause, so the next drop asks again. */
static void remember(struct opening *opening, bool have_worked)
{
    struct answer_book *book = &opening->book;
    struct file_claim *claim = output_file_claim(book->path, book->errors);
    if (!claim)
        return;
    /* Again, for another window may have added its answers meanwhile. */
    if (answer_book_read(book, book->path, book->errors)) {
        for (size_t i = 0; i < opening->call->operands.count; i++) {
            opening->files[i].answers = opening->answers;
            answer_book_forget(book, &opening->files[i]);
            if (have_worked)
                answer_book_add(book, opening->files[i]);
        }
        answer_book_write(book);
    }
    platform_release_file(claim);
}

static void show_report(struct call *call, const char *report)
{
    buffer_add_char(&call->out.text, '\n');
    page_say(&call->out, INK_PLAIN, "The report is %s", report);
    buffer_add_char(&call->out.text, '\n');
    call_flush(call);
    const char *real = platform_real_path(&call->arena, report);
    if (!real || !platform_browse(real))
        page_add_paragraphs(
            &call->out, 0,
            language_text(call->out.language, "No browser could be started, so open that file yourself."));
}

static enum exit_status run(struct call *call)
{
    struct opening opening = {call, arena_array(&call->arena, call->operands.count, sizeof *opening.files)};
    for (size_t i = 0; i < call->operands.count; i++) {
        if (!opening.files || !identify(&opening, call->operands.words[i], &opening.files[i]))
            return EXIT_TROUBLE;
    }
    /* Without a fog of war there is no side to ask for, and "umpire" would open the deal of a solo game. */
    bool needs_answers = opening.files_without_fog < call->operands.count;
    if (!prepare(&opening) || (needs_answers && !find_answers(&opening)))
        return EXIT_TROUBLE;
    if (needs_answers)
        questions_announce(call, &opening.answers);
    struct file_state earlier_report = state_of_file(opening.report);
    enum exit_status status = check(&opening);
    if (needs_answers)
        remember(&opening, status != EXIT_TROUBLE);
    /* An earlier report must not pass for this one. */
    if (has_changed(opening.report, earlier_report))
        show_report(call, opening.report);
    else
        output_file_remove_stale(opening.report);
    return status;
}

const struct command open_command = {
    .name = "open",
    .operands = "PATH...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "ask for side and rule set, check a save, and open the report",
    .details = "Asks for your side, the rule set and the game's folder, remembers them for that game, checks the save "
               "and opens the report in your browser. Several files are taken as one game.\n"
               "Dropping files on the program does the same, and then waits for Enter.",
    .options = {&option_again, &option_lang},
    .run = run,
};
