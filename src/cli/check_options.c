#include "cli/check_options.h"

#include "archive/fingerprint.h"
#include "base/text/typed_word.h"
#include "replay/participants.h"

#include <string.h>

const struct option option_turns = {"turn", "N[-M]", "only the findings of these turns"};
const struct option option_fail_on = {"fail-on", "VERDICT",
                                      "exit with 1 from violation (the default), review (with --side) or unknown",
                                      .kind = "verdict"};
const struct option option_ahead = {"ahead", NULL, "also try each attack that --side could make now"};
const struct option option_players = {"players", "SIDE=NAME", "who plays a side; may be repeated, or joined by commas"};
const struct option option_trust = {"trust", NULL,
                                    "accept the waivers, estimates and other terms that came with the games"};
const struct option option_config = {"config", "FILE", "use this file, and no hexlint.conf near the games"};
const struct option option_no_config = {"no-config", NULL, "use no hexlint.conf"};

static bool parse_turns(struct call *call, struct turn_range *turns)
{
    const char *text = call_value(call, &option_turns);
    const char *cursor = text;
    *turns = (struct turn_range){0, LIMIT_NUMBER};
    if (!text)
        return true;
    bool is_valid = text_scan_digits(&cursor, &turns->first);
    turns->last = turns->first;
    if (is_valid && *cursor)
        is_valid = *cursor == '-' && text_to_integer(cursor + 1, turns->first, LIMIT_NUMBER, &turns->last);
    return is_valid || call_fail(call, "--turn takes a turn such as 3 or a range such as 3-5, not \"%s\"", text);
}

static const char *trimmed(struct arena *arena, const char *start, const char *end)
{
    while (start < end && strchr(" \t", *start))
        start++;
    while (end > start && strchr(" \t", end[-1]))
        end--;
    return arena_text_part(arena, start, (size_t)(end - start));
}

/* "French=Roux, Anna, Allied=Ben": a name runs to the last comma before the next "=". */
static bool parse_players(struct check_options *check, struct call *call, const char *text)
{
    for (const char *rest = text; rest;) {
        const char *equals = rest + strcspn(rest, "=");
        const char *end = *equals ? equals + 1 + strcspn(equals + 1, "=") : equals;
        while (*end && end > equals && *end != ',')
            end--;
        struct participant named = {trimmed(&call->arena, rest, equals),
                                    trimmed(&call->arena, equals + (end > equals), end)};
        check->players = arena_grow(&call->arena, check->players, check->player_count, sizeof named);
        if (call->arena.failed)
            return false;
        if (!*named.side || !*named.player)
            return call_fail(call, "players are given as SIDE=NAME, such as \"French=Anna, Allied=Ben\", not \"%s\"",
                             text);
        check->players[check->player_count++] = named;
        rest = *end ? end + 1 : NULL;
    }
    return true;
}

/* A "clean" must not be taken for more than it is. */
static void add_narrowing_options(struct buffer *note, const struct call *call)
{
    static const struct option *const narrowing[] = {&option_turns, &option_select, &option_ignore, &option_set};
    for (size_t i = 0; i < COUNT_OF(narrowing); i++) {
        struct word_list values = call_values(call, narrowing[i]);
        for (size_t j = 0; j < values.count; j++)
            buffer_format(note, "%s --%s %s", note->length > 0 ? "" : language_text(call->out.language, "Checked with"),
                          narrowing[i]->name, values.words[j]);
    }
    buffer_add(note, note->length > 0 ? "." : "");
}

static void add_narrowing_lines(struct buffer *note, const struct language *language, const struct config *config)
{
    const struct config_file *file = NULL;
    for (size_t i = 0; i < config->count; i++) {
        const struct config_line *line = &config->lines[i];
        if (!(line->key->traits & KEY_MAY_EXCUSE))
            continue;
        if (line->file != file) {
            buffer_add(note, file ? ". " : note->length > 0 ? " " : "");
            language_format(note, language, "Set in %s:", line->file->path);
        }
        buffer_format(note, "%s %s = %s", line->file == file ? ";" : "", line->key->name, line->written);
        file = line->file;
    }
    buffer_add(note, file ? "." : "");
}

static const char *describe_narrowing(struct arena *arena, const struct call *call, const struct config *config)
{
    struct buffer note = {0};
    add_narrowing_options(&note, call);
    add_narrowing_lines(&note, call->out.language, config);
    const char *text = buffer_finish(&note, arena);
    return text && *text ? text : NULL;
}

/* A stranger's file chooses a rule set as a stranger's record does. */
static const struct ruleset *load_ruleset(struct call *call, const struct config_line *line)
{
    if (!line || line->file->is_own)
        return call_ruleset(call);
    struct allowed_folders allowed =
        allowed_folders_around(&call->arena, line->file->path, call_value(call, &option_game_dir));
    const char *name = typed_word_in_english(&call->arena, "ruleset", line->written);
    return ruleset_cache_load_for_record(&call->rulesets, name, line->at, &allowed, &call->errors);
}

static bool read_terms(struct check_options *check, struct call *call, const struct config_line *ruleset)
{
    struct replay_options *options = &check->options;
    *check = (struct check_options){
        .options = {.rulesets = &call->rulesets,
                    .looks_ahead = call_value(call, &option_ahead) != NULL,
                    .wants_frames = options->wants_frames,
                    .is_unfinished = options->is_unfinished},
        .warning = call_warning(call),
        .language = call->out.language,
        .failing_verdict = call_choice(call, &option_fail_on, verdict_names,
                                       call_value(call, &option_side) ? VERDICT_REVIEW : VERDICT_VIOLATION),
        .has_configured_ruleset = ruleset != NULL,
        .is_trusting = call_value(call, &option_trust) != NULL,
    };
    if (check->failing_verdict < 0)
        return false;
    if (options->looks_ahead && !call_value(call, &option_side) && !call->may_get_side)
        return call_fail(call, "--ahead needs --side, the side whose attacks are to be tried");
    struct word_list players = call_values(call, &option_players);
    for (size_t i = 0; i < players.count; i++) {
        if (!parse_players(check, call, players.words[i]))
            return false;
    }
    if (!parse_turns(call, &check->turns) || !call_input_options(call, &options->input) ||
        !call_rule_choices(call, &options->choices))
        return false;
    options->has_wanted_turns = call_value(call, &option_turns) != NULL;
    options->wanted_turns = check->turns;
    if (!call_value(call, &option_ruleset))
        return true;
    struct bound_choices trial;
    options->ruleset = load_ruleset(call, ruleset);
    return options->ruleset &&
           choices_bind(options->ruleset, &options->choices, &trial, call_position(), &call->errors);
}

bool check_options_prepare(struct check_options *check, struct call *call)
{
    *check = (struct check_options){0};
    if (!read_terms(check, call, NULL))
        return false;
    check->narrowing = describe_narrowing(&call->arena, call, &(struct config){0});
    return !call->arena.failed;
}

bool check_options_configure(struct check_options *check, const struct call *call, const struct config *config,
                             struct call *derived)
{
    derived->errors.arena = &derived->arena;
    derived->out.language = derived->messages.language = call->out.language;
    derived->rulesets.language = call->rulesets.language;
    check->options.rulesets = &derived->rulesets;
    if (config->errors) {
        /* Not through the file's own arena, which another thread is using. */
        errors_copy(&derived->errors, &(struct errors){&derived->arena, config->errors->items, config->errors->count});
        return false;
    }
    if (config->count == 0 && !call->may_get_side)
        return true;
    config_apply(config, call, derived);
    if (read_terms(check, derived, config_line_for(config, "ruleset")))
        check->narrowing = describe_narrowing(&derived->arena, call, config);
    check->options.input.free_text.is_dialect_submitted = config_is_submitted(config, "dialect");
    check->has_submitted_players = config_is_submitted(config, "players");
    /* The options were sound by themselves, so the fault is the file's. */
    for (size_t i = 0; config->count > 0 && i < derived->errors.count; i++) {
        struct position *at = &derived->errors.items[i].at;
        if (strcmp(at->file, call_position().file) == 0)
            *at = config_blame(config, derived->errors.items[i].message);
    }
    return errors_count(&derived->errors) == 0;
}

const struct replay_options *check_options_options_for(struct check_options *check, struct replay *replay)
{
    check->options.recorder = (struct statement_sink){participants_take, &replay->outcome};
    return &check->options;
}

/* As the game names it. */
static const char *side_meant(const struct outcome *outcome, const char *typed)
{
    const char *sides[LIMIT_SIDES + 1] = {0};
    for (size_t i = 0; i < outcome->participant_count; i++)
        sides[i] = outcome->participants[i].side;
    int place = typed_word_find(outcome->errors->arena, "side", typed, sides);
    return place < 0 ? typed : sides[place];
}

void check_options_conclude(const struct check_options *check, struct outcome *outcome)
{
    struct arena *arena = outcome->errors->arena;
    /* Before the players are named, so that doing so loses no ruling. */
    fingerprint_findings(outcome, arena);
    for (size_t i = 0; i < check->player_count; i++) {
        const struct participant *named = &check->players[i];
        struct participant meant = {side_meant(outcome, named->side), named->player};
        const char *note = participants_name_player(outcome, meant) || !outcome->ruleset
                               ? NULL
                               : arena_format(arena, "%s was named for the side \"%s\", which this game does not have.",
                                              named->player, named->side);
        if (note)
            word_list_add(&outcome->notes, arena, note);
    }
    outcome->scope = language_retold(check->language, "note", outcome->scope, arena);
    if (check->narrowing)
        outcome->scope = arena_format(arena, "%s%s%s", check->narrowing, outcome->scope ? " " : "",
                                      outcome->scope ? outcome->scope : "");
    outcome->is_narrowed = check->options.choices.select.count + check->options.choices.ignore.count > 0;
    outcome->are_players_submitted = check->has_submitted_players;
    outcome->warning = check->warning;
    outcome->is_ruleset_configured = check->has_configured_ruleset;
}

void check_options_keep_turns(const struct check_options *check, struct outcome *outcome)
{
    struct judgement *judgement = &outcome->judgement;
    size_t kept = 0;
    for (size_t i = 0; i < judgement->finding_count; i++) {
        if (judgement->findings[i].last_turn >= check->turns.first &&
            judgement->findings[i].turn <= check->turns.last) {
            outcome->standings[kept] = outcome->standings[i];
            judgement->findings[kept++] = judgement->findings[i];
        }
    }
    judgement->finding_count = kept;
}
