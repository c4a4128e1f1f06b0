/* The screen must find just what the evaluator finds without it. */
#include "base/io/shipped.h"
#include "games/hex/facts/facts.h"
#include "read/tiller/profile.h"
#include "rules/eval/types.h"
#include "support/judging.h"
#include "support/simulation/random_game.h"
#include "support/simulation/random_rules.h"

#include <string.h>

enum { GAMES_OF_SET = 6, GAMES_OF_FACT = 4, CONDITIONS = 120, SIGHT = 2 };

struct trial {
    const char *rules;
    const char *log;
    const char *side; /* whose view is judged, with a look ahead; or NULL */
};

static const char *judge_trial(struct fixture *fixture, struct trial trial, bool is_unscreened, size_t *finding_count)
{
    struct errors errors = {.arena = &fixture->arena};
    struct replay_options options = {.input = {.profile = profile_load(fixture->files, NULL, &errors),
                                               .side = trial.side,
                                               .sight = SIGHT,
                                               .files = fixture->files},
                                     .rulesets = &fixture->rulesets,
                                     .ruleset = ruleset_cache_load_for_user(&fixture->rulesets, trial.rules, &errors),
                                     .choices.is_unscreened = is_unscreened,
                                     .looks_ahead = trial.side != NULL};
    struct replay replay;
    if (options.ruleset)
        replay_file(&replay, write_file("game.hexlog", trial.log), &options, &errors);
    if (!options.ruleset || errors_count(&errors) > 0)
        FAIL("%s\n%s:%d: %s", trial.log, errors_at(&errors, 0)->at.file, errors_at(&errors, 0)->at.line,
             in_english(fixture, errors_at(&errors, 0)->message));
    struct buffer text = {0};
    *finding_count = replay.outcome.judgement.finding_count;
    for (size_t i = 0; i < *finding_count; i++) {
        const struct finding *finding = &replay.outcome.judgement.findings[i];
        buffer_format(&text, "line %d, until turn %d: %s %s: %s\n", finding->at.line, finding->last_turn,
                      verdict_names[finding->verdict], finding->rule->id, in_english(fixture, finding->message));
    }
    return finish_text(fixture, &text);
}

/* Returns the number of findings. */
static size_t compare(struct fixture *fixture, struct trial trial, const char *what)
{
    size_t count = 0;
    const char *plain = judge_trial(fixture, trial, true, &count);
    const char *screened = judge_trial(fixture, trial, false, &count);
    size_t line = 0;
    for (size_t i = 0; plain[i] && plain[i] == screened[i]; i++)
        line = plain[i] == '\n' ? i + 1 : line;
    if (strcmp(plain, screened) != 0)
        FAIL("%s\nin the game above, by %s\nplain:    %.*s\nscreened: %.*s", trial.log, what,
             (int)strcspn(plain + line, "\n"), plain + line, (int)strcspn(screened + line, "\n"), screened + line);
    return count;
}

static void every_shipped_rule_set_finds_the_same(void **state)
{
    struct fixture *fixture = *state;
    int seed = 0;
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        if (strcmp(file->folder, "rulesets") != 0)
            continue;
        struct errors errors = {.arena = &fixture->arena};
        const struct ruleset *ruleset = ruleset_cache_load_for_user(&fixture->rulesets, file->name, &errors);
        assert_non_null(ruleset);
        if (!ruleset->vocabulary->can_be_screened || ruleset->rule_count == 0)
            continue;
        assert_ptr_equal(ruleset->vocabulary, &hex_vocabulary); /* another needs games of its own here */
        size_t count = 0;
        for (int i = 0; i < GAMES_OF_SET; i++, seed++) {
            const char *side = i % 3 == 2 ? "Red" : NULL;
            const char *crowded =
                random_game(fixture, seed, (struct telling){.blur = (enum blur)(i % (BLUR_ESTIMATE + 1))});
            count += compare(fixture, (struct trial){file->name, crowded, side}, file->name);
            count += compare(fixture, (struct trial){file->name, senseless_game(fixture, seed), side}, file->name);
        }
        assert_true(count > 0);
    }
    assert_true(seed > 0);
}

static const char *trigger_names(struct fixture *fixture, uint32_t triggers)
{
    struct buffer names = {0};
    for (size_t i = 0; hex_vocabulary.triggers[i]; i++) {
        if (!triggers || triggers >> i & 1)
            buffer_format(&names, " %s", hex_vocabulary.triggers[i]);
    }
    return finish_text(fixture, &names) + 1;
}

static const char *rule(struct fixture *fixture, const char *on, const char *each, const char *violation)
{
    return format_text(fixture,
                       "<rule id='R' name='r' on='%s'><title>R</title><each>%s</each><violation>%s</violation>"
                       "<message>Here</message><explanation>R</explanation></rule>",
                       on, each, violation);
}

static const char *things_of(int type)
{
    return type == TYPE_UNIT     ? "[all_units, at_start(all_units)]"
           : type == TYPE_HEX    ? "all_hexes"
           : type == TYPE_BRIDGE ? "all_bridges"
                                 : "all_sides";
}

static const char *some_value_of(const struct fact *fact, int type)
{
    switch (type) {
    case TYPE_UNIT:
        return "first(all_units)";
    case TYPE_HEX:
        return "hex_at('4,3')";
    case TYPE_SIDE:
        return "first(all_sides)";
    case TYPE_NUMBER:
        return "1";
    case TYPE_TEXT:
        return fact->type == TYPE_HEX ? "'4,3'" : "'fort'";
    default:
        return type_of_game(&hex_vocabulary, type)->choices[type == TYPE_HEXSIDE]; /* the games have creeks */
    }
}

/* The fact of `it`, as far as that fits. A list is counted, since it cannot be remembered. */
static const char *call_of(struct fixture *fixture, const struct fact *fact, int subject, bool is_at_start)
{
    struct buffer call = {0};
    buffer_format(&call, "%s(%s%s", is_at_start ? "at_start" : "", fact->type & TYPE_LIST ? "count member in " : "",
                  fact->name);
    for (size_t i = 0; i < LIMIT_PARAMETERS && fact->parameters[i]; i++)
        buffer_format(&call, "%s%s", i == 0 ? "(" : ", ",
                      i == 0 && fact->parameters[i] == subject ? "it" : some_value_of(fact, fact->parameters[i]));
    buffer_add(&call, fact->parameters[0] ? "))" : ")");
    return finish_text(fixture, &call);
}

/* Makes a finding at each moment at which the fact has changed. */
static size_t compare_changes(struct fixture *fixture, const struct fact *fact, bool is_at_start)
{
    int subject = type_is_thing(&hex_vocabulary, fact->parameters[0]) ? fact->parameters[0] : TYPE_SIDE;
    const char *thing = type_name(&hex_vocabulary, subject);
    const char *type = type_name(&hex_vocabulary, fact->type & TYPE_LIST ? TYPE_NUMBER : fact->type);
    const char *on = trigger_names(fixture, fact->triggers);
    const char *each = format_text(fixture, "it in %s", things_of(subject));
    const char *call = call_of(fixture, fact, subject, is_at_start);
    const char *rules = write_rules(
        fixture, NULL,
        format_text(fixture,
                    "<remember name='older(%s)' type='%s'><update on='%s' each='%s'>it.newer</update></remember>"
                    "<remember name='newer(%s)' type='%s'><update on='%s' each='%s'>%s</update></remember>%s",
                    thing, type, on, each, thing, type, on, each, call,
                    rule(fixture, on, each, "surely(it.older is not it.newer)")));
    size_t count = 0;
    for (int seed = 0; seed < GAMES_OF_FACT; seed++)
        count += compare(fixture, (struct trial){rules, senseless_game(fixture, seed), seed == 2 ? "Red" : NULL}, call);
    return count;
}

/* The ends of a step follow from its number alone. */
static void no_fact_changes_sooner_than_it_says(void **state)
{
    size_t count = 0;
    for (const struct fact *const *group = hex_vocabulary.fact_groups; *group; group++) {
        for (const struct fact *fact = *group; fact->name; fact++) {
            if (fact->stability > STABLE_MOMENT && fact->parameters[0] != TYPE_STEP)
                count += compare_changes(*state, fact, false) + compare_changes(*state, fact, true);
        }
    }
    assert_true(count > 0);
}

static void random_conditions_find_the_same(void **state)
{
    struct fixture *fixture = *state;
    static const char *const occasions[] = {"move position", "change phase-end", "event melee", "loss phase turn"};
    size_t count = 0;
    for (int seed = 0; seed < CONDITIONS; seed++) {
        const char *elements = format_text(
            fixture,
            "<remember name='marked(unit)' forget='turn'><update on='change' each='unit in "
            "actors'>%s</update></remember>"
            "<remember name='tally(unit)' type='number'><update on='move' each='unit in movers'>unit.tally + 1</update>"
            "<update on='phase' each='unit in all_units where unit.marked'>0</update></remember>%s",
            senseless_condition(fixture, -1 - seed),
            rule(fixture, occasions[(size_t)seed / 2 % COUNT_OF(occasions)], "unit in all_units",
                 senseless_condition(fixture, seed)));
        count += compare(fixture, (struct trial){write_rules(fixture, NULL, elements), senseless_game(fixture, seed)},
                         elements);
    }
    assert_true(count > 0);
}

/* So many lists that the screen frees them on the way, though it has notes of one that all rounds use. */
static void a_long_search_finds_the_same(void **state)
{
    struct fixture *fixture = *state;
    const char *rules =
        write_rules(fixture, NULL,
                    rule(fixture, "position", "hex in all_hexes",
                         "(count near in hexes_within(hex, 3) where any unit in near.units where unit is "
                         "in acting_side.units) is over 9"));
    size_t count = 0;
    for (int seed = 0; seed < GAMES_OF_SET; seed++)
        count += compare(fixture, (struct trial){rules, random_game(fixture, seed, (struct telling){0})}, rules);
    assert_true(count > 0);
}

static void a_way_with_gaps_finds_the_same(void **state)
{
    static const char *const conditions[] = {
        "any hex in unit.path where hex.terrain is forest",
        "(count step in unit.steps where step.to.row is over step.from.row) is over 1",
        "(sum hex.column for hex in unit.path) is over 9",
        "not all step in unit.listed_steps satisfy step.to is in unit.way and step.from.row is under 4",
    };
    struct fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(conditions); i++) {
        const char *rules =
            write_rules(fixture, NULL, rule(fixture, "move charge retreat advance", "unit in movers", conditions[i]));
        size_t count = 0;
        for (int seed = 0; seed < GAMES_OF_SET; seed++)
            count += compare(fixture, (struct trial){rules, senseless_game(fixture, seed)}, conditions[i]);
        assert_true(count > 0);
    }
}

static const struct CMUnitTest tests[] = {
    TEST(a_way_with_gaps_finds_the_same),      TEST(every_shipped_rule_set_finds_the_same),
    TEST(no_fact_changes_sooner_than_it_says), TEST(random_conditions_find_the_same),
    TEST(a_long_search_finds_the_same),
};

const struct topic screen_topic = {"screen", tests, COUNT_OF(tests)};
