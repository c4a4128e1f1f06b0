#include "archive/player/needs.h"

#include "archive/player/player_files.h"
#include "archive/run/batch.h"
#include "read/tiller/profile.h"
#include "replay/saves.h"

/* Of an archive, so many games speak for all. */
enum { MOST_SAMPLED = 8 };

struct survey {
    struct needs *needs;
    struct batch batch;
    struct arena *arena;
    size_t sampled, without_ruleset;
};

/* A ZIP archive is a sender's, and the side is the player's to say. */
static bool names_view(const struct config *config, const char *key)
{
    const struct config_line *line = config_line_for(config, key);
    return line && line->value && !line->file->is_in_zip;
}

static bool has_fog(const struct survey *survey, size_t index)
{
    const struct archive_entry *entry = &survey->batch.archive.entries[index];
    const char *path = entry->kind == ENTRY_SERIES ? entry->members.words[0] : entry->path;
    struct arena scratch = {0};
    struct errors ignored = {.arena = &scratch};
    struct read_context context = read_context_for(path, survey->batch.check.options.input, &ignored);
    bool answer = file_has_fog_of_war(path, &context);
    arena_free_scratch(&scratch, survey->arena);
    return answer;
}

static void keep_lacks(struct needs *needs, const struct errors *errors)
{
    for (size_t i = 0; i < errors->count; i++) {
        if (errors->items[i].lack.kind != LACKS_NOTHING)
            errors_copy(&needs->lacks, &(struct errors){errors->arena, &errors->items[i], 1});
    }
}

static void add_sides(struct survey *survey, const struct replay *replay)
{
    struct word_list *sides = &survey->needs->sides;
    const struct vassal_session *vassal = replay->context.vassal;
    if (replay->outcome.form != RECORD_OF_EVENTS) {
        for (size_t i = 0; i < COUNT_OF(replay->context.profile->sides); i++)
            word_set_add(sides, survey->arena, replay->context.profile->sides[i]);
    } else if (vassal && vassal->sides.count > 0) {
        for (size_t i = 0; i < vassal->sides.count; i++)
            word_set_add(sides, survey->arena, vassal->sides.words[i]);
    } else if (replay->kind && replay->kind->saves) {
        for (size_t i = 0; i < replay->outcome.participant_count; i++)
            word_set_add(sides, survey->arena, replay->outcome.participants[i].side);
    }
}

static bool lacks_ruleset(const struct replay *replay, const struct game_kind *kind)
{
    for (size_t i = 0; i < replay->outcome.gap_count; i++) {
        if (replay->outcome.gaps[i].kind == GAP_NO_RULESET)
            return true;
    }
    return kind && !replay->options->ruleset && !replay->named_ruleset && !replay->default_ruleset &&
           text_equal(kind->grammar->game, DEFAULT_GAME);
}

/* That of a scenario or save is known even if its map is missing. */
static const struct game_kind *kind_of(const struct replay *replay)
{
    if (replay->kind || replay->outcome.form == RECORD_OF_EVENTS)
        return replay->kind;
    const struct grammar *grammar = game_find_default(replay->outcome.games, replay->context.errors);
    return grammar ? grammar->kind : NULL;
}

static bool lacks_night(const struct replay *replay, struct arena *arena)
{
    struct word_list settings = replay->options->choices.settings;
    for (size_t i = 0; i < settings.count; i++) {
        if (text_starts_with(settings.words[i], "night_from="))
            return false;
    }
    const struct outcome *outcome = &replay->outcome;
    return outcome->form != RECORD_OF_EVENTS &&
           position_lacks_night(outcome->parts.count > 0 ? outcome->parts.words[0] : outcome->path,
                                replay->options->input, arena);
}

static void sample(struct survey *survey, size_t index)
{
    struct needs *needs = survey->needs;
    const struct batch *batch = &survey->batch;
    const struct archive_entry *entry = &batch->archive.entries[index];
    struct check_options check = batch->check;
    struct errors errors = {.arena = survey->arena};
    struct replay replay;
    survey->sampled++;
    if (check_options_configure(&check, &batch->configs[index], check.options.rulesets, &errors)) {
        check.options.stops_early = true;
        if (entry->kind == ENTRY_SERIES)
            series_replay_paths(&replay, entry->members, NULL, &check.options, &errors);
        else
            replay_file(&replay, entry->path, &check.options, &errors);
        add_sides(survey, &replay);
        const struct game_kind *kind = kind_of(&replay);
        survey->without_ruleset += lacks_ruleset(&replay, kind);
        if (kind && !needs->kind) {
            needs->kind = kind;
            needs->usual_ruleset = replay.default_ruleset ? replay.default_ruleset : kind->default_ruleset;
        }
        needs->lacks_night = !batch->is_archive && lacks_night(&replay, survey->arena);
        if (!batch->is_archive && replay.context.vassal)
            needs->unmapped_module = replay.context.vassal->unmapped_module;
    }
    if (!batch->is_archive)
        keep_lacks(needs, &errors);
}

bool needs_find(struct needs *needs, struct run_context *run, const struct check_request *request)
{
    struct survey survey = {needs, .arena = run->errors->arena};
    struct check_request as_umpire = *request;
    struct check_request unsided = *request;
    struct config_finder finder;
    struct audit audit;
    as_umpire.options.side = unsided.options.side = NULL;
    as_umpire.options.is_for_umpire = true;
    as_umpire.options.looks_ahead = unsided.options.is_for_umpire = false;
    as_umpire.options.rulings = NULL;
    *needs = (struct needs){.lacks.arena = survey.arena};
    if (!audit_open(&audit, run, &as_umpire, AUDIT_FOR_CHECK) || !batch_prepare(&survey.batch, &audit) ||
        !config_begin(run->files, &finder, &unsided.options, &audit.notices, run->errors))
        return false;
    const struct batch *batch = &survey.batch;
    bool has_view = request->options.side || request->options.is_for_umpire;
    for (size_t i = 0; i < batch->archive.count && !survey.arena->failed; i++) {
        const struct archive_entry *entry = &batch->archive.entries[i];
        if (survey.sampled == MOST_SAMPLED && (has_view || needs->lacks_side))
            break;
        if (entry->kind == ENTRY_PROBLEM || !batch_may_be_game(batch, i))
            continue;
        bool is_fogged = has_fog(&survey, i);
        struct config config = config_find(&finder, entry->path, files_kind(run->files, entry->path) == FILE_FOLDER);
        needs->lacks_side |= is_fogged && !has_view && !names_view(&config, "side") && !names_view(&config, "umpire");
        if (survey.sampled < MOST_SAMPLED && (is_fogged || !batch->is_archive))
            sample(&survey, i);
    }
    needs->lacks_side = needs->lacks_side && needs->sides.count > 0;
    needs->lacks_ruleset = survey.sampled > 0 && survey.without_ruleset == survey.sampled;
    return errors_count(run->errors) == 0;
}

bool needs_may_take(const struct needs *needs, const struct ruleset *ruleset)
{
    const struct game_kind *kind = needs->kind;
    return opened_file_may_have(&(struct opened_file){0}, ruleset) &&
           (!kind || ruleset->vocabulary == kind->vocabulary || game_extends(kind->grammar, ruleset->game));
}
