#include "archive/run/trust.h"

#include "archive/rulings/fingerprint.h"
#include "base/io/files.h"
#include "replay/coverage.h"

struct strict_run {
    const struct replayable *game;
    const struct check_options *check; /* of the first replay */
    struct replay *first;
    bool is_ruleset_submitted;
    struct strict_replay **end;
};

static void note_submitted_lines(struct outcome *outcome, const struct config *config)
{
    for (size_t i = 0; i < config->count; i++) {
        const struct config_line *line = &config->lines[i];
        if (!line->file->is_own && (line->key->traits & KEY_MAY_EXCUSE))
            outcome_note_term(outcome, line->key->name, line->at);
    }
}

/* The topmost shipped set with house rules that a file extends, or NULL. */
static const char *find_shipped_base(const struct ruleset *ruleset)
{
    for (size_t i = ruleset->layer_count; !ruleset->top->is_shipped && i > 0; i--) {
        const struct layer *layer = ruleset->layers[i - 1];
        if (layer->is_shipped && !layer->is_base && xml_child(layer->root, "rule"))
            return layer->name;
    }
    return NULL;
}

static void add_strict_replay(struct strict_run *run, struct outcome *strict, int failing_verdict)
{
    struct arena *arena = strict->errors->arena;
    struct strict_replay *kept = arena_alloc(arena, sizeof *kept);
    fingerprint_findings(strict, arena);
    if (!kept)
        return;
    *kept = (struct strict_replay){strict->judgement, strict->standings, failing_verdict};
    *run->end = kept;
    run->end = &kept->next;
}

/* `shipped` names a rule set, or is NULL for the one that the game would have. False if that gives errors. */
static bool replay_on(struct strict_run *run, const struct config *config, const char *shipped)
{
    const struct replay *first = run->first;
    struct arena *arena = first->context.errors->arena;
    struct ruleset_cache *rulesets = run->check->options.rulesets;
    struct errors errors = {arena};
    struct check_options check = *run->game->unconfigured;
    struct replay_options *options = &check.options;
    bool is_ready = check_options_configure(&check, config, rulesets, &errors);
    options->ruleset = shipped                     ? ruleset_cache_load_for_user(rulesets, shipped, &errors)
                       : run->is_ruleset_submitted ? NULL
                                                   : run->check->options.ruleset;
    options->wants_frames = false;
    options->recorder = (struct statement_sink){0};
    options->input.free_text.prefers_shipped_patterns = true;
    options->terms = terms_leaving_out(&first->terms);
    options->choices.are_carried_over = true;
    options->choices.agreement = choices_as_agreement(judge_ruleset(first->judge), judge_choices(first->judge), arena);
    if (is_ready) {
        struct replay replay;
        run->game->replay(run->game->user, &check, &replay, &errors);
        add_strict_replay(run, &replay.outcome, check.failing_verdict);
        if (run->is_ruleset_submitted)
            coverage_hold_against(&run->first->outcome, &replay.outcome);
    }
    return is_ready && errors_count(&errors) == 0;
}

/* A rule-set file is held against the game's default, and against the shipped set that it changes. */
static bool replay_by_each_set(struct strict_run *run, const struct config *config)
{
    const char *base = run->is_ruleset_submitted ? find_shipped_base(judge_ruleset(run->first->judge)) : NULL;
    bool is_replayed = replay_on(run, config, NULL);
    return (!base || replay_on(run, config, base)) && is_replayed;
}

void trust_replay_strictly(const struct replayable *game, const struct check_options *check, struct replay *first)
{
    struct outcome *outcome = &first->outcome;
    const struct config *config = game->config;
    if (check->is_trusting || !outcome->ruleset || errors_count(outcome->errors) > 0)
        return;
    if (outcome->term_count == 0 && !config->stricter[0])
        return;
    /* Which terms the record has may tell of the enemy's lines. */
    if (check->options.input.side)
        outcome->term_count = 0;
    note_submitted_lines(outcome, config);
    if (!files_is_standard_input(outcome->path) &&
        files_kind(first->context.allowed.files, outcome->path) == FILE_SPECIAL) {
        outcome_add_gap(outcome, (struct gap){GAP_ONE_READING});
        return;
    }
    struct strict_run run = {game, check, first,
                             config_is_submitted(config, "ruleset") || outcome->ruleset_origin == RULESET_FROM_RECORD,
                             &outcome->strict_replays};
    if (!replay_by_each_set(&run, config->stricter[0] ? config->stricter[0] : config))
        outcome_add_gap(outcome, (struct gap){GAP_UNTESTED_TERMS});
    /* A game may well need a stranger's dialect or module to be read at all, so errors here count for nothing. */
    if (config->stricter[1])
        replay_by_each_set(&run, config->stricter[1]);
}
