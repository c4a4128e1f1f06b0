#include "archive/archive.h"
#include "base/io/files.h"
#include "base/io/key_file.h"
#include "cli/invocation.h"
#include "cli/questions.h"
#include "read/game_file.h"
#include "replay/saves.h"
#include "replay/series/save_copies.h"

#include <errno.h>
#include <string.h>

static const struct option option_again = {"again", NULL, "ask anew, even if the answers are remembered"};

struct opening {
    struct call *call;
    struct opened_file *files; /* one for each operand */
    struct answer_book book;
    const char *report;
    const char *own_folder;
    struct answers answers;
    size_t files_without_fog;
    struct word_list positions; /* the scenarios and saves among the operands, and in them */
    bool is_series;
    struct night night; /* zeroed unless the files lack it and the player has given it */
    const char *copies; /* the folder in which this game's saves are kept, or NULL */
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

static bool take_position(struct opening *opening, const char *path, struct stamp stamp, struct opened_file *file)
{
    struct arena *arena = &opening->call->arena;
    if (!file->scenario || stamp.turn >= file->turn)
        *file = (struct opened_file){file->path, key_file_as_stored(arena, stamp.game), stamp.turn, stamp.side};
    return word_list_add(&opening->positions, arena, path) && file->scenario;
}

/* A ZIP archive of several saves goes by its latest. The check reports what cannot be read. */
static bool identify_series(struct opening *opening, struct word_list members, const struct read_context *context,
                            struct opened_file *file)
{
    opening->is_series = true;
    for (size_t i = 0; i < members.count; i++) {
        struct stamp stamp;
        if (read_stamp(members.words[i], context, &stamp) && !take_position(opening, members.words[i], stamp, file))
            return false;
    }
    return true;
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
    struct word_list members = archive_series_in_zip(&call->arena, path, input);
    if (members.count > 0)
        return identify_series(opening, members, &context, file);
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
    return take_position(opening, path, stamp, file);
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
    const char *own = opening->own_folder = need_folder(call, need_folder(call, settings, NULL), "hexlint");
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
    if (known) {
        opening->answers = *known;
        return true;
    }
    struct answers given;
    if (!questions_ask(call, &opening->book, leading, is_anew, &given))
        return false;
    /* Other answers for the same side do not make it another game. */
    const struct answers *earlier = is_anew ? answer_book_find(&opening->book, leading) : NULL;
    if (earlier && text_same(earlier->side, given.side))
        given.copies = earlier->copies;
    opening->answers = given;
    return true;
}

static bool is_umpire(const struct answers *answers)
{
    return answers->side && text_same(answers->side, umpire_answer);
}

static bool input_by_answers(const struct opening *opening, struct input_options *input)
{
    if (!call_input_options(opening->call, input))
        return false;
    input->is_for_umpire = is_umpire(&opening->answers);
    input->side = input->is_for_umpire ? NULL : opening->answers.side;
    input->game_folder = opening->answers.game_folder;
    return true;
}

static bool find_night(struct opening *opening)
{
    struct call *call = opening->call;
    struct input_options input;
    if (!input_by_answers(opening, &input))
        return false;
    if (!position_lacks_night(opening->positions.words[0], input, &call->arena))
        return true;
    if (!opening->answers.night)
        opening->answers.night = questions_ask_for_night(call);
    if (opening->answers.night && !night_parse(&call->arena, opening->answers.night, &opening->night))
        opening->night = (struct night){0};
    return !call->arena.failed;
}

/* The check keeps a single save itself, for it judges that against the others. */
static bool keep_positions(struct opening *opening)
{
    struct call *call = opening->call;
    const char *saves = need_folder(call, opening->own_folder, "saves");
    for (int number = 1; saves && !opening->answers.copies && !call->arena.failed; number++) {
        const char *name = arena_format(&call->arena, "game-%d", number);
        const char *path = name ? path_join(&call->arena, saves, name) : NULL;
        opening->answers.copies = path && platform_file_kind(path) == FILE_MISSING ? name : NULL;
    }
    opening->copies = opening->answers.copies ? need_folder(call, saves, opening->answers.copies) : NULL;
    struct input_options input;
    if (!opening->copies || !input_by_answers(opening, &input))
        return false;
    for (size_t i = 0; opening->is_series && i < opening->positions.count; i++) {
        if (!keep_save(opening->positions.words[i], opening->copies, input, &call->errors))
            return false;
    }
    return true;
}

static void add_option(struct word_list *words, struct arena *arena, const char *start, const char *value)
{
    if (value)
        word_list_add(words, arena, arena_format(arena, "--%s%s", start, value));
}

static enum exit_status check(const struct opening *opening, struct buffer *answer)
{
    struct call *call = opening->call;
    struct arena *arena = &call->arena;
    const struct answers *answers = &opening->answers;
    struct word_list words = {0};
    word_list_add(&words, arena, check_command.name);
    add_option(&words, arena, is_umpire(answers) ? "umpire" : "side=", is_umpire(answers) ? "" : answers->side);
    add_option(&words, arena, "ahead", !is_umpire(answers) && opening->files->scenario ? "" : NULL);
    add_option(&words, arena, opening->is_series ? "series" : "keep=", opening->is_series ? "" : opening->copies);
    add_option(&words, arena, "set=night_from=", opening->night.from);
    add_option(&words, arena, "set=night_to=", opening->night.to);
    add_option(&words, arena, "ruleset=", answers->ruleset);
    add_option(&words, arena, "game-dir=", answers->game_folder);
    add_option(&words, arena, "lang=", call_value(call, &option_lang));
    add_option(&words, arena, "format=", "short");
    add_option(&words, arena, "output=html=", opening->report);
    word_list_add(&words, arena, "--");
    for (size_t i = 0; i < call->operands.count; i++)
        word_list_add(&words, arena, call->operands.words[i]);
    return invocation_run(invocation_arguments(arena, words), answer);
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
    struct opening opening = {call, arena_array(&call->arena, call->operands.count, sizeof *opening.files),
                              .is_series = call->operands.count > 1};
    for (size_t i = 0; i < call->operands.count; i++) {
        if (!opening.files || !identify(&opening, call->operands.words[i], &opening.files[i]))
            return EXIT_TROUBLE;
    }
    /* Without a fog of war there is no side to ask for, and "umpire" would open the deal of a solo game. */
    bool needs_answers = opening.files_without_fog < call->operands.count;
    if (!prepare(&opening) || (needs_answers && !find_answers(&opening)))
        return EXIT_TROUBLE;
    if (opening.positions.count > 0 && (!find_night(&opening) || !keep_positions(&opening)))
        return EXIT_TROUBLE;
    if (needs_answers)
        questions_announce(call, &opening.answers);
    struct file_state earlier_report = state_of_file(opening.report);
    struct buffer answer = {0};
    enum exit_status status = check(&opening, &answer);
    if (needs_answers)
        remember(&opening, status != EXIT_TROUBLE);
    /* An earlier report must not pass for this one. */
    if (has_changed(opening.report, earlier_report))
        show_report(call, opening.report);
    else
        output_file_remove_stale(opening.report);
    bool has_answer = answer.length > 0;
    buffer_add(&call->out.text, has_answer ? "\n" : "");
    page_move(&call->out, INK_BOLD, &answer);
    buffer_add(&call->out.text, has_answer ? "\n" : "");
    return status;
}

const struct command open_command = {
    .name = "open",
    .operands = "PATH...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "ask for side and rule set, check a save, and open the report",
    .details =
        "Asks for your side, the rule set and the game's folder, remembers them for that game, checks the save "
        "against that game's earlier ones, and opens the report in your browser. Several files, or a ZIP archive "
        "of saves, are taken as one game.\n"
        "Dropping files on the program does the same, and then waits for Enter.",
    .options = {&option_again, &option_lang},
    .run = run,
};
