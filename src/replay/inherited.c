#include "replay/inherited.h"

#include "base/io/files.h"
#include "read/vassal/file/stamp.h"
#include "replay/saves.h"

#include <string.h>

/* Versions of one scenario share its title. */
enum { MOST_VERSIONS = 8 };

static bool may_be_inherited(const struct finding *finding)
{
    return finding->rule->is_standing && finding->verdict != VERDICT_VIOLATION && finding->place && !finding->inherited;
}

static bool has_candidate(const struct judgement *judgement)
{
    for (size_t i = 0; i < judgement->finding_count; i++) {
        if (may_be_inherited(&judgement->findings[i]))
            return true;
    }
    return false;
}

/* Each file numbers the counters of a unit afresh, after a slash. */
static bool names_unit(const struct finding *finding, const char *id)
{
    size_t length = strcspn(id, "/");
    for (size_t i = 0; i < finding->unit_count; i++) {
        if (strcspn(finding->units[i].id, "/") == length && strncmp(finding->units[i].id, id, length) == 0)
            return true;
    }
    return false;
}

static bool is_same_breach(const struct finding *finding, const struct finding *breach)
{
    bool is_same = finding->rule == breach->rule && breach->place && strcmp(finding->place, breach->place) == 0 &&
                   finding->unit_count <= breach->unit_count;
    for (size_t i = 0; is_same && i < finding->unit_count; i++)
        is_same = names_unit(breach, finding->units[i].id);
    return is_same;
}

static void mark_breaches_of(struct judgement *judgement, const struct judgement *scenario)
{
    for (size_t i = 0; i < judgement->finding_count; i++) {
        struct finding *finding = &judgement->findings[i];
        for (size_t j = 0; j < scenario->setup_breach_count && may_be_inherited(finding); j++)
            finding->inherited =
                is_same_breach(finding, &scenario->setup_breaches[j]) ? &scenario->setup_breaches[j] : NULL;
    }
}

/* False if it is a save. What cannot be read has no breaches. */
static bool mark_by_file(struct replay *replay, const char *path)
{
    struct errors ignored = {replay->context.errors->arena};
    struct replay_options options = {replay->options->input, replay->options->rulesets, judge_ruleset(replay->judge),
                                     replay->options->choices};
    options.input.game_folder = replay->context.allowed.game_folder;
    options.choices.trace_request = (struct trace_request){0};
    struct replay scenario;
    replay_file(&scenario, path, &options, &ignored);
    if (scenario.outcome.form == RECORD_SAVE)
        return false;
    if (errors_count(&ignored) == 0)
        mark_breaches_of(&replay->outcome.judgement, &scenario.outcome.judgement);
    return true;
}

static bool is_scenario_of(const struct replay *replay, const char *path, const char *title)
{
    struct arena arena = {0};
    struct errors ignored = {.arena = &arena};
    struct read_context context = read_context_for(path, replay->options->input, &ignored);
    context.allowed.files = files_unnoted(context.allowed.files);
    struct stamp stamp;
    bool is_scenario = text_ends_with(path, ".scn") && allowed_folders_holds(&replay->context.allowed, &arena, path) &&
                       files_kind(replay->context.allowed.files, path) == FILE_REGULAR &&
                       read_stamp(path, &context, &stamp) && !stamp.is_save && text_same(stamp.title, title);
    arena_free_scratch(&arena, replay->context.errors->arena);
    return is_scenario;
}

static void search_folder(struct replay *replay, const char *folder, const char *title, size_t *versions)
{
    struct arena *arena = replay->context.errors->arena;
    for (const char **name = folder ? files_list(replay->context.allowed.files, arena, folder) : NULL;
         name && *name && *versions < MOST_VERSIONS && has_candidate(&replay->outcome.judgement); name++) {
        const char *path = path_join(arena, folder, *name);
        if (path && is_scenario_of(replay, path, title))
            *versions += mark_by_file(replay, path);
    }
}

static void search_game_folders(struct replay *replay, const char *title)
{
    const struct allowed_folders *allowed = &replay->context.allowed;
    size_t versions = 0;
    for (size_t i = ALLOWED_ROOTS; title && i > 0 && versions == 0; i--) {
        const char *root = allowed->roots[i - 1];
        search_folder(
            replay,
            root ? path_follow(replay->context.allowed.files, replay->context.errors->arena, root, "Scenarios") : NULL,
            title, &versions);
        search_folder(replay, root, title, &versions);
    }
}

void inherited_mark(struct replay *replay)
{
    struct outcome *outcome = &replay->outcome;
    const char *named = replay->scenario_path;
    if (!has_candidate(&outcome->judgement) ||
        (named && vassal_is_game(replay->context.allowed.files, named, outcome->errors->arena)))
        return;
    if (replay->starts_with_scenario)
        mark_breaches_of(&outcome->judgement, &outcome->judgement);
    else if (named ? !mark_by_file(replay, named) : outcome->form != RECORD_OF_EVENTS)
        search_game_folders(replay, named ? replay->scenario_title : outcome->title);
}
