#include "archive/rulings/decision.h"

#include "archive/archive.h"
#include "archive/rulings/fingerprint.h"
#include "base/io/files.h"

#include <string.h>

enum { SHORTEST_FINGERPRINT = 6 };

static bool is_given(const char *text)
{
    return text && text[strspn(text, " \t\n")];
}

bool decision_begin(struct decision_search *search, struct run_context *run, struct decision_request request)
{
    const char *fingerprint = request.fingerprint;
    size_t length = strlen(fingerprint);
    *search = (struct decision_search){
        run, fingerprint, {.decision = request.decision, .by = request.by, .why = request.why}};
    if (length < SHORTEST_FINGERPRINT || length > FINGERPRINT_DIGITS ||
        strspn(fingerprint, "0123456789abcdefABCDEF") < length)
        return request_fail(
            run->errors,
            MSG("\"%s\" is no fingerprint; \"hexlint check\" prints one with each finding, and its first %d "
                "digits are enough",
                fingerprint, SHORTEST_FINGERPRINT));
    return (is_given(request.by) && is_given(request.why)) ||
           request_fail(run->errors, MSG("a ruling needs --by NAME and --why TEXT"));
}

static const char *copy(struct arena *arena, const char *text)
{
    return text ? arena_text(arena, text) : NULL;
}

static void draft_ruling(struct decision_search *search, const struct outcome *outcome, size_t finding)
{
    struct arena *arena = search->run->errors->arena;
    struct ruling draft = rulings_draft(search->rulings, outcome, finding);
    search->ruling.fingerprint = copy(arena, draft.fingerprint);
    search->ruling.date = copy(arena, draft.date);
    search->ruling.game = copy(arena, draft.game);
    search->ruling.players = copy(arena, draft.players);
    search->earlier = outcome->standings[finding].ruling;
    arena->failed = arena->failed || outcome->errors->arena->failed;
}

const struct finding *decision_look_at(struct decision_search *search, struct rulings *rulings, struct outcome *outcome)
{
    struct arena *arena = search->run->errors->arena;
    const struct finding *found = NULL;
    if (rulings)
        rulings_apply(rulings, outcome);
    for (size_t i = 0; i < outcome->judgement.finding_count && !search->other_path; i++) {
        if (!text_starts_with(outcome->standings[i].fingerprint, search->fingerprint))
            continue;
        if (search->path) {
            search->other_path = copy(arena, outcome->path);
            break;
        }
        search->path = copy(arena, outcome->path);
        search->rulings = rulings;
        if (rulings) {
            draft_ruling(search, outcome, i);
            found = &outcome->judgement.findings[i];
        }
    }
    return found;
}

bool decision_conclude(const struct decision_search *search, const char *config)
{
    struct errors *errors = search->run->errors;
    if (!search->path)
        return request_fail(
            errors, MSG("no finding has the fingerprint %s; give the same games and options as to \"hexlint check\"",
                        search->fingerprint));
    if (search->other_path)
        return request_fail(
            errors,
            MSG("the fingerprint %s fits a finding in \"%s\" and one in \"%s\"; name one game, and give all digits",
                search->fingerprint, search->path, search->other_path));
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
