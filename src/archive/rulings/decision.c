#include "archive/rulings/decision.h"

#include "archive/archive.h"
#include "archive/rulings/rulings_writer.h"
#include "base/io/files.h"

#include <string.h>

static bool is_given(const char *text)
{
    return text && text[strspn(text, " \t\n")];
}

bool decision_begin(struct decision_search *search, struct run_context *run, struct decision_request request)
{
    *search = (struct decision_search){
        run, {request.fingerprint, run->errors}, {.decision = request.decision, .by = request.by, .why = request.why}};
    return (!request.fingerprint || fingerprint_search_begin(&search->finding)) &&
           ((is_given(request.by) && is_given(request.why)) ||
            request_fail(run->errors, MSG("a ruling needs --by NAME and --why TEXT")));
}

static const char *copy(struct arena *arena, const char *text)
{
    return text ? arena_text(arena, text) : NULL;
}

void decision_draft(struct decision_search *search, struct rulings *rulings, const struct outcome *outcome,
                    const struct standing *standing)
{
    struct arena *arena = search->run->errors->arena;
    search->path = copy(arena, outcome->path);
    search->rulings = rulings;
    if (!rulings)
        return;
    struct ruling draft = rulings_draft(rulings, outcome);
    search->ruling.fingerprint = copy(arena, standing->fingerprint);
    search->ruling.date = copy(arena, draft.date);
    search->ruling.game = copy(arena, draft.game);
    search->ruling.players = copy(arena, draft.players);
    search->earlier = standing->ruling;
    if (standing_is_of_complaint(standing))
        search->ruling.complaint = standing->ruling->complaint;
    arena->failed = arena->failed || outcome->errors->arena->failed;
}

bool decision_conclude(const struct decision_search *search, const char *config)
{
    struct errors *errors = search->run->errors;
    if (search->finding.typed && !fingerprint_search_conclude(&search->finding))
        return false;
    if (!search->rulings)
        return request_fail(errors, MSG("the ruling needs a sound file to go to: give --rulings FILE, or put "
                                        "\"rulings = FILE\" in your own hexlint.conf"));
    if (!search->ruling.game)
        return request_fail(
            errors,
            MSG("\"%s\" is a pipe or a device, so a ruling cannot name it; give the game's file", search->path));
    /* One that sets nothing yet would pass for a file of rulings. */
    const char *target = files_follow_links(search->run->files, errors->arena, search->rulings->path);
    bool is_config = (target && text_same(path_name(target), config_file_name)) ||
                     (target && config && files_are_same(search->run->files, target, config));
    return !is_config || request_fail(errors, MSG("\"%s\" is a game or another input, and will not be overwritten",
                                                  search->rulings->path));
}

bool decision_write(struct decision_search *search, struct buffer *out)
{
    struct errors *errors = search->run->errors;
    const struct rulings *present = rulings_load(search->run->files, search->rulings->path, true, errors);
    if (!present || !rulings_write(present, &search->ruling, out, errors))
        return false;
    const struct ruling *latest = rulings_latest(present, &search->ruling);
    search->earlier = latest ? latest : search->earlier;
    return true;
}
