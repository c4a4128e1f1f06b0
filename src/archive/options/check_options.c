#include "archive/options/check_options.h"

#include "archive/rulings/fingerprint.h"
#include "base/text/typed_word.h"

#include <string.h>

static const char *trimmed(struct arena *arena, const char *start, const char *end)
{
    return text_trim(arena_text_part(arena, start, (size_t)(end - start)), " \t");
}

/* "French=Roux, Anna, Allied=Ben": a name runs to the last comma before the next "=". */
static bool parse_players(struct check_options *check, const char *text, struct errors *errors)
{
    for (const char *rest = text; rest;) {
        const char *equals = rest + strcspn(rest, "=");
        const char *end = *equals ? equals + 1 + strcspn(equals + 1, "=") : equals;
        while (*end && end > equals && *end != ',')
            end--;
        struct participant named = {trimmed(errors->arena, rest, equals),
                                    trimmed(errors->arena, equals + (end > equals), end)};
        if (errors->arena->failed || !ARENA_APPEND(errors->arena, check->players, check->player_count, named))
            return false;
        if (!*named.side || !*named.player)
            return request_fail(
                errors, MSG("players are given as SIDE=NAME, such as \"French=Anna, Allied=Ben\", not \"%s\"", text));
        rest = *end ? end + 1 : NULL;
    }
    return true;
}

static void list_values(struct message_list *list, const char *option, struct word_list values, struct arena *arena)
{
    for (size_t i = 0; i < values.count; i++)
        message_list_add(list, arena, MSG_LAYOUT("--%s %s", option, values.words[i]));
}

/* A "clean" must not be taken for more than it is. */
static void note_narrowing_options(struct check_options *check, struct arena *arena)
{
    const struct user_options *given = check->given;
    long long first = given->turns.first;
    long long last = given->turns.last;
    struct message_list options = {0};
    if (given->has_turns)
        message_list_add(&options, arena,
                         first == last ? MSG_LAYOUT("--turn %lld", first)
                                       : MSG_LAYOUT("--turn %lld-%lld", first, last));
    list_values(&options, "select", given->select, arena);
    list_values(&options, "ignore", given->ignore, arena);
    list_values(&options, "set", given->settings, arena);
    if (options.count > 0)
        message_list_add(&check->narrowing, arena, MSG("Checked with %s.", MSG_JOINED(options, " ")));
}

static void note_narrowing_lines(struct check_options *check, const struct config *config, struct arena *arena)
{
    struct message_list lines = {0};
    for (size_t i = 0; i < config->count; i++) {
        const struct config_line *line = &config->lines[i];
        if (line->key->traits & KEY_MAY_EXCUSE)
            message_list_add(&lines, arena, MSG_LAYOUT("%s = %s", line->key->name, line->written));
        if (lines.count == 0 || (i + 1 < config->count && line[1].file == line->file))
            continue;
        message_list_add(&check->narrowing, arena, MSG("Set in %s: %s.", line->file->path, MSG_JOINED(lines, "; ")));
        lines = (struct message_list){0};
    }
}

/* A stranger's file chooses a rule set as a stranger's record does. */
static const struct ruleset *load_ruleset(struct ruleset_cache *rulesets, const struct user_options *user,
                                          const struct config_line *line, struct errors *errors)
{
    if (!line || line->file->is_own)
        return user_ruleset(rulesets, user->ruleset, errors);
    struct allowed_folders allowed =
        allowed_folders_around(rulesets->files, errors->arena, line->file->path, user->game_folder);
    const char *name = typed_word_in_english(errors->arena, "ruleset", line->written);
    return ruleset_cache_load_for_record(rulesets, name, line->at, &allowed, errors);
}

static enum verdict failing_verdict_of(const struct user_options *user)
{
    return user->has_failing_verdict ? user->failing_verdict : user->side ? VERDICT_REVIEW : VERDICT_VIOLATION;
}

static bool read_terms(struct check_options *check, const struct user_options *user, const struct config_line *ruleset,
                       struct errors *errors)
{
    struct replay_options *options = &check->options;
    *check = (struct check_options){
        .given = check->given,
        .may_get_side = check->may_get_side,
        .options = {.rulesets = options->rulesets,
                    .looks_ahead = user->looks_ahead,
                    .wants_frames = options->wants_frames,
                    .marks_unseen = options->marks_unseen,
                    .is_unfinished = options->is_unfinished},
        .turns = user->has_turns ? user->turns : (struct turn_range){0, LIMIT_NUMBER},
        .failing_verdict = (int)failing_verdict_of(user),
        .has_configured_ruleset = ruleset != NULL,
        .is_trusting = user->is_trusting,
    };
    note_narrowing_options(check, errors->arena);
    if (user->looks_ahead && !user->side && !check->may_get_side)
        return request_fail(errors, MSG("--ahead needs --side, the side whose attacks are to be tried"));
    for (size_t i = 0; i < user->players.count; i++) {
        if (!parse_players(check, user->players.words[i], errors))
            return false;
    }
    if (!user_input_options(options->rulesets->files, options->rulesets->games, user, check->may_get_side,
                            &options->input, errors) ||
        !user_rule_choices(user, &options->choices, errors))
        return false;
    options->has_wanted_turns = user->has_turns;
    options->wanted_turns = check->turns;
    if (!user->ruleset)
        return true;
    struct bound_choices bound;
    options->ruleset = load_ruleset(options->rulesets, user, ruleset, errors);
    return options->ruleset && choices_bind(options->ruleset, &options->choices, &bound, request_position(), errors);
}

bool check_options_prepare(struct check_options *check, struct run_context *run, const struct user_options *given,
                           bool may_get_side)
{
    *check = (struct check_options){given, may_get_side, {.rulesets = &run->rulesets}};
    return read_terms(check, given, NULL, run->errors) && !run->errors->arena->failed;
}

bool check_options_configure(struct check_options *check, const struct config *config, struct ruleset_cache *rulesets,
                             struct errors *errors)
{
    struct arena *arena = errors->arena;
    check->options.rulesets = rulesets;
    if (config->errors) {
        /* Not through the file's own arena, which another thread is using. */
        errors_copy(errors, &(struct errors){arena, config->errors->items, config->errors->count});
        return false;
    }
    if (config->count == 0 && !check->may_get_side)
        return true;
    check->may_get_side = false;
    struct user_options configured = config_apply(config, check->given, arena);
    if (read_terms(check, &configured, config_line_for(config, "ruleset"), errors))
        note_narrowing_lines(check, config, arena);
    check->options.input.free_text.is_dialect_submitted = config_is_submitted(config, "dialect");
    check->has_submitted_players = config_is_submitted(config, "players");
    /* The options were sound by themselves, so the fault is the file's. */
    for (size_t i = 0; config->count > 0 && i < errors->count; i++) {
        struct position *at = &errors->items[i].at;
        if (strcmp(at->file, request_position().file) == 0)
            *at = config_blame(config, errors->items[i].message);
    }
    return errors_count(errors) == 0;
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
        if (!outcome_name_player(outcome, meant) && outcome->ruleset)
            outcome_add_note(outcome, MSG("%s was named for the side \"%s\", which this game does not have.",
                                          named->player, named->side));
    }
    if (check->narrowing.count > 0)
        outcome->scope = message_keep(
            arena, MSG_LAYOUT("%s%s%s", MSG_JOINED(check->narrowing, " "), outcome->scope ? " " : "", outcome->scope));
    outcome->is_narrowed = check->options.choices.select.count + check->options.choices.ignore.count > 0;
    outcome->are_players_submitted = check->has_submitted_players;
    outcome->warning = umpire_warning(check->options.input.is_for_umpire);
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
