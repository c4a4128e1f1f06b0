#include "cli/questions.h"

#include "base/io/files.h"
#include "base/io/key_file.h"
#include "base/io/shipped.h"
#include "base/text/typed_word.h"
#include "read/tiller/profile.h"

#include <string.h>

enum { MOST_RELATED = 9 };

/* The next line, without the blanks around it or the quotes of a path that was dragged into the window. NULL at the
 * end of the input. */
static const char *offer(struct call *call, const struct message *question, const struct message *suggested)
{
    struct buffer line = {0};
    page_format(&call->out, INK_BOLD, question);
    page_write(&call->out, "%s%s: ", suggested ? " " : "", suggested ? MSG("(Enter: %s)", suggested) : NULL);
    call_flush(call);
    bool is_typed = !call->has_lost_output && platform_read_line(&line);
    char *text = buffer_finish(&line, &call->arena);
    if (!is_typed || !text) {
        buffer_add_char(&call->out.text, '\n');
        return NULL;
    }
    text = key_file_trim(text);
    size_t length = strlen(text);
    if (length < 2 || !strchr("\"'", *text) || text[length - 1] != *text)
        return text;
    text[length - 1] = '\0';
    return text + 1;
}

static const char *ask(struct call *call, const struct message *question, const struct message *suggested)
{
    const char *typed = offer(call, question, suggested);
    if (!typed)
        request_fail(&call->errors,
                     MSG("the question got no answer; \"hexlint check\" takes options and asks nothing"));
    return typed;
}

static void add_terms(struct page *page, const struct answers *answers)
{
    const struct message *side =
        text_same(answers->side, umpire_answer) ? MSG_IN("answer", "umpire") : MSG_WORD("side", answers->side);
    page_format(page, INK_BOLD,
                answers->ruleset ? MSG("as %s, by the rule set %s", side, answers->ruleset) : MSG("as %s", side));
}

void questions_announce(struct call *call, const struct answers *answers)
{
    page_write(&call->out, "\n%s ", MSG("Checking"));
    add_terms(&call->out, answers);
    buffer_add(&call->out.text, ".\n\n");
    call_flush(call);
}

static bool is_word(struct call *call, const char *typed, const char *english)
{
    return typed_word_means(&call->arena, "answer", typed, english);
}

/* A save does not say whose it is, and the wrong side would show the enemy's units. So Enter will do only where
 * all speaks for one game. `*chosen` stays NULL for a new game. */
static bool ask_for_game(struct call *call, const struct answer_book *book, const struct opened_file *file,
                         const struct opened_file **chosen)
{
    const struct opened_file *related[MOST_RELATED];
    size_t count = answer_book_related(book, file, related, MOST_RELATED);
    if (count == 0)
        return true;
    page_add_paragraphs(&call->out, 0, MSG("This may be a game that you have checked before:"));
    for (size_t i = 0; i < count; i++) {
        page_write(&call->out, "  %zu  %s, ", i + 1, path_name(related[i]->path));
        add_terms(&call->out, &related[i]->answers);
        buffer_add_char(&call->out.text, '\n');
    }
    bool is_likely = count == 1 && opened_file_follows(file, related[0]);
    for (const char *typed;
         (typed = ask(call, MSG("Which game is it? Type its number, or \"new\""), is_likely ? MSG_TEXT("1") : NULL));) {
        int number = 1;
        if (is_word(call, typed, N_IN("answer", "new")))
            return true;
        if ((!*typed && is_likely) || text_to_int(typed, 1, (int)count, &number)) {
            *chosen = related[number - 1];
            return true;
        }
    }
    return false;
}

static const char *side_begun_by(struct call *call, const struct profile *profile, const char *typed)
{
    typed = typed_word_in_english(&call->arena, "side", typed);
    for (size_t i = 0; i < COUNT_OF(profile->sides); i++) {
        const char *side = profile->sides[i];
        if (text_starts_with(side, typed) || text_starts_with(language_word(call->out.language, "side", side), typed))
            return side;
    }
    return NULL;
}

static bool ask_for_side(struct call *call, const struct opened_file *file, struct answers *answers)
{
    const struct profile *profile = profile_load(call->run.files, NULL, &call->errors);
    if (!profile)
        return false;
    const struct message *question = !file->scenario ? MSG("Your side, as the game names it")
                                                     : MSG("Your side, %s or %s", MSG_WORD("side", profile->sides[0]),
                                                           MSG_WORD("side", profile->sides[1]));
    page_add_paragraphs(
        &call->out, 0,
        MSG("The report shows only what your side can see. If you play in neither, \"umpire\" shows both armies."));
    for (const char *typed; (typed = ask(call, question, NULL));) {
        if (is_word(call, typed, umpire_answer))
            answers->side = umpire_answer;
        else if (*typed)
            answers->side = file->scenario ? side_begun_by(call, profile, typed) : typed;
        if (answers->side)
            return true;
    }
    return false;
}

static struct word_list offer_rulesets(struct call *call, const struct opened_file *file)
{
    struct word_list names = {0};
    buffer_add_char(&call->out.text, '\n');
    for (const struct ruleset *const *next = ruleset_cache_load_shipped(&call->run.rulesets, &call->errors);
         next && *next; next++) {
        const struct layer *top = (*next)->top;
        if (opened_file_may_have(file, *next) && word_list_add(&names, &call->arena, top->name))
            buffer_format(&call->out.text, " %2zu  %-13s %s\n", names.count, top->name, top->title);
    }
    return names;
}

/* Says why, if it does not. */
static bool ruleset_loads(struct call *call, const char *name)
{
    struct errors errors = {.arena = &call->arena};
    bool loads = ruleset_cache_load_for_user(&call->run.rulesets, name, &errors) != NULL;
    page_add_errors(&call->out, &errors);
    return loads;
}

static bool ask_for_ruleset(struct call *call, const struct opened_file *file, struct answers *answers)
{
    struct word_list names = offer_rulesets(call, file);
    const struct grammar *grammar = file->scenario ? game_find_default(call->run.games, &call->errors) : NULL;
    const char *usual = grammar ? grammar->kind->default_ruleset : NULL;
    for (const char *typed; (typed = ask(call, MSG("Which rule set? Type its number, name or file"),
                                         usual ? MSG_TEXT(usual) : MSG("the game's own")));) {
        int number = 0;
        if (names.count > 0 && text_to_int(typed, 1, (int)names.count, &number))
            answers->ruleset = names.words[number - 1];
        else
            answers->ruleset =
                *typed ? platform_tidy_path(&call->arena, user_ruleset_name(call->run.files, &call->arena, typed))
                       : usual;
        if (answers->ruleset && !ruleset_loads(call, answers->ruleset))
            continue;
        /* The next drop may start in any folder. */
        if (answers->ruleset && !shipped_find("rulesets", answers->ruleset))
            answers->ruleset = files_real_path(call->run.files, &call->arena, answers->ruleset);
        return !call->arena.failed;
    }
    return false;
}

static bool ask_for_game_folder(struct call *call, const char *likely, struct answers *answers)
{
    buffer_add_char(&call->out.text, '\n');
    page_add_paragraphs(&call->out, 0,
                        MSG("The game's folder holds its Maps, OOBs and Scenarios. You can drag it into this window."));
    for (const char *typed; likely && (typed = ask(call, MSG("The game's folder"), MSG_TEXT(likely)));) {
        const char *folder = *typed ? platform_tidy_path(&call->arena, typed) : likely;
        if (folder && files_kind(call->run.files, folder) == FILE_FOLDER &&
            (answers->game_folder = files_real_path(call->run.files, &call->arena, folder)))
            return true;
        page_add_paragraphs(&call->out, 0, MSG("There is no such folder."));
    }
    return false;
}

bool questions_ask(struct call *call, const struct answer_book *book, const struct opened_file *file, bool is_anew,
                   struct answers *answers)
{
    const struct opened_file *chosen = NULL;
    if (!is_anew && !ask_for_game(call, book, file, &chosen))
        return false;
    *answers = chosen ? chosen->answers : (struct answers){0};
    return chosen || (ask_for_side(call, file, answers) && ask_for_ruleset(call, file, answers) &&
                      (!file->scenario || ask_for_game_folder(call, answer_book_likely_folder(book, file), answers)));
}

const char *questions_ask_for_night(struct call *call)
{
    buffer_add_char(&call->out.text, '\n');
    page_add_paragraphs(&call->out, 0,
                        MSG("The game's files do not say when night falls, so the rules on night cannot be checked "
                            "without your word."));
    for (const char *typed;
         (typed = offer(call, MSG("When does night begin and end? Type the two times, such as 20:00 05:00"),
                        MSG("not known")));) {
        struct night night;
        if (!*typed)
            return no_night;
        if (night_parse(&call->arena, typed, &night))
            return arena_format(&call->arena, "%s %s", night.from, night.to);
    }
    return NULL;
}
