/* What the evaluator remembers, and that it walks lists and asks about many checks at once, must change no finding. */
#include "base/io/shipped.h"
#include "read/tiller/profile.h"
#include "rules/eval/types.h"
#include "support/judging.h"
#include "support/simulation/random_game.h"
#include "support/simulation/random_rules.h"

#include <string.h>

enum { GAMES_OF_SET = 6, GAMES_OF_FACT = 3, CONDITIONS = 120, SIGHT = 2 };

struct trial {
    const char *rules;
    const char *log;
    const char *side; /* whose view is judged, with a look ahead; or NULL */
};

static const char *judge_trial(struct fixture *fixture, struct trial trial, bool remembers_nothing,
                               size_t *finding_count)
{
    struct errors errors = {.arena = &fixture->arena};
    struct replay_options options = {.input = {.profile = profile_load(fixture->files, NULL, &errors),
                                               .side = trial.side,
                                               .sight = SIGHT,
                                               .files = fixture->files,
                                               .games = fixture->games},
                                     .rulesets = &fixture->rulesets,
                                     .ruleset = ruleset_cache_load_for_user(&fixture->rulesets, trial.rules, &errors),
                                     .choices.remembers_nothing = remembers_nothing,
                                     .looks_ahead = trial.side != NULL};
    struct replay replay;
    if (options.ruleset)
        replay_file(&replay, write_file("game.hexlog", trial.log), &options, &errors);
    if (!options.ruleset || errors_count(&errors) > 0)
        FAIL("%s\n%s:%d: %s", trial.log, errors_at(&errors, 0)->at.file, errors_at(&errors, 0)->at.line,
             in_english(fixture, errors_at(&errors, 0)->message));
    struct buffer text = {0};
    *finding_count = 0;
    for (size_t i = 0; i < replay.outcome.judgement.finding_count; i++) {
        const struct finding *finding = &replay.outcome.judgement.findings[i];
        *finding_count += rule_is_house_rule(finding->rule);
        buffer_format(&text, "line %d, until turn %d: %s %s: %s\n", finding->at.line, finding->last_turn,
                      verdict_names[finding->verdict], finding->rule->id, in_english(fixture, finding->message));
    }
    return finish_text(fixture, &text);
}

/* Returns the number of findings, without those that every rule set has in a senseless game. */
static size_t compare(struct fixture *fixture, struct trial trial, const char *what)
{
    size_t count = 0;
    const char *plain = judge_trial(fixture, trial, true, &count);
    const char *noted = judge_trial(fixture, trial, false, &count);
    size_t line = 0;
    for (size_t i = 0; plain[i] && plain[i] == noted[i]; i++)
        line = plain[i] == '\n' ? i + 1 : line;
    if (strcmp(plain, noted) != 0)
        FAIL("%s\nin the game above, by %s\nplain:    %.*s\nnoted:    %.*s", trial.log, what,
             (int)strcspn(plain + line, "\n"), plain + line, (int)strcspn(noted + line, "\n"), noted + line);
    return count;
}

static bool has_house_rule(const struct ruleset *ruleset)
{
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        if (!ruleset->rules[i].is_note && !ruleset->rules[i].layer->blames_record)
            return true;
    }
    return false;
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
        if (strcmp(ruleset->vocabulary->game, "hex") != 0 || !has_house_rule(ruleset))
            continue;
        size_t count = 0;
        for (int i = 0; i < GAMES_OF_SET; i++, seed++) {
            const char *side = i % 3 == 2 ? "Red" : NULL;
            const char *crowded =
                random_game(fixture, seed, (struct telling){.blur = (enum blur)(i % (BLUR_ESTIMATE + 1))});
            count += compare(fixture, (struct trial){file->name, crowded, side}, file->name);
            count += compare(fixture, (struct trial){file->name, senseless_game(fixture, seed), side}, file->name);
        }
        if (count == 0)
            FAIL("no house rule of %s had a finding to compare", file->name);
    }
    assert_true(seed > 0);
}

static const struct vocabulary *hex_words(struct fixture *fixture)
{
    struct errors errors = {.arena = &fixture->arena};
    const struct ruleset *ruleset = ruleset_cache_load_for_user(&fixture->rulesets, "replay", &errors);
    assert_non_null(ruleset);
    return ruleset->vocabulary;
}

static bool is_type(struct fixture *fixture, int type, const char *name)
{
    return strcmp(type_name(hex_words(fixture), type), name) == 0;
}

static const char *trigger_names(struct fixture *fixture, uint64_t triggers)
{
    struct buffer names = {0};
    for (size_t i = 0; hex_words(fixture)->triggers[i]; i++) {
        if (!triggers || triggers >> i & 1)
            buffer_format(&names, " %s", hex_words(fixture)->triggers[i]);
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

static const char *things_of(struct fixture *fixture, const char *type)
{
    if (strcmp(type, "unit") == 0)
        return "[all_units, at_start(all_units)]";
    return strcmp(type, "hex") == 0 ? "hexes_within(hex_at(\"4,3\"), 2)" : format_text(fixture, "all_%ss", type);
}

/* The games have creeks, which are the second kind of hexside. */
static const char *some_value_of(struct fixture *fixture, const struct fact *fact, int type)
{
    if (type == TYPE_NUMBER || type == TYPE_TIME)
        return type == TYPE_NUMBER ? "1" : "time";
    if (type == TYPE_TEXT)
        return is_type(fixture, fact->type, "hex") ? "'4,3'" : "'fort'";
    if (type == TYPE_TEST && is_type(fixture, fact->test_parameters[0], "step"))
        return "uphill";
    if (type == TYPE_TEST)
        return fact->test_parameters[1] ? "obstructs_view" : "held";
    if (type_is_choice(hex_words(fixture), type))
        return type_of_game(hex_words(fixture), type)->choices[is_type(fixture, type, "hexside")];
    if (is_type(fixture, type, "hex"))
        return "hex_at('4,3')";
    return format_text(fixture, "first(all_%ss)", type_name(hex_words(fixture), type));
}

/* The fact of `it`, as far as that fits. A list is counted, since it cannot be remembered. */
static const char *call_of(struct fixture *fixture, const struct fact *fact, int subject, bool is_at_start)
{
    struct buffer call = {0};
    buffer_format(&call, "%s(%s%s", is_at_start ? "at_start" : "", fact->type & TYPE_LIST ? "count member in " : "",
                  fact->name);
    for (size_t i = 0; i < LIMIT_PARAMETERS && fact->parameters[i]; i++)
        buffer_format(&call, "%s%s", i == 0 ? "(" : ", ",
                      i == 0 && fact->parameters[i] == subject ? "it"
                                                               : some_value_of(fixture, fact, fact->parameters[i]));
    buffer_add(&call, fact->parameters[0] ? "))" : ")");
    return finish_text(fixture, &call);
}

/* Makes a finding at each moment at which the fact has changed. */
static size_t compare_changes(struct fixture *fixture, const struct fact *fact, bool is_at_start)
{
    int side = type_find(hex_words(fixture), &(struct suggestion){.typed = "side"});
    int subject = type_is_thing(hex_words(fixture), fact->parameters[0]) ? fact->parameters[0] : side;
    const char *thing = type_name(hex_words(fixture), subject);
    const char *type = type_name(hex_words(fixture), fact->type & TYPE_LIST ? TYPE_NUMBER : fact->type);
    const char *on = trigger_names(fixture, fact->triggers);
    const char *each = format_text(fixture, "it in %s", things_of(fixture, thing));
    const char *call = call_of(fixture, fact, subject, is_at_start);
    const char *rules = write_rules(
        fixture, NULL,
        format_text(fixture,
                    "<define name='held(hex)'>any unit in hex.units</define>"
                    "<define name='uphill(step)'>step.to.held or step.to.elevation is over step.from.elevation</define>"
                    "<remember name='older(%s)' type='%s'><update on='%s' each='%s'>it.newer</update></remember>"
                    "<remember name='newer(%s)' type='%s'><update on='%s' each='%s'>%s</update></remember>%s",
                    thing, type, on, each, thing, type, on, each, call,
                    rule(fixture, on, each, "surely(it.older is not it.newer)")));
    size_t count = 0;
    for (int seed = 0; seed < GAMES_OF_FACT; seed++)
        count += compare(fixture, (struct trial){rules, senseless_game(fixture, seed), seed == 2 ? "Red" : NULL}, call);
    return count;
}

static bool takes_steps(struct fixture *fixture, const struct fact *fact)
{
    return is_type(fixture, fact->parameters[0], "step") || is_type(fixture, fact->cost_parameters[0], "step");
}

/* Steps have a test of their own. */
static void no_change_of_a_fact_is_missed(void **state)
{
    size_t changing = 0;
    size_t all = 0;
    for (const struct fact *const *group = hex_words(*state)->fact_groups; *group; group++) {
        for (const struct fact *fact = *group; fact->name; fact++, all++) {
            if (!takes_steps(*state, fact))
                changing += compare_changes(*state, fact, false) + compare_changes(*state, fact, true) > 0;
        }
    }
    assert_true(changing > all / 2);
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

/* So many lists that the evaluator frees them on the way, though it has notes of one that all rounds use. */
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
        "way_cost(unit, unit.moved_from, unit.hex, crowding) is over 2",
        "not all step in unit.listed_steps satisfy step.to is in unit.way and step.from.row is under 4",
    };
    struct fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(conditions); i++) {
        const char *rules =
            write_rules(fixture, NULL,
                        format_text(fixture, "<define name='crowding(step)'>1 + step.to.units.size</define>%s",
                                    rule(fixture, "move charge retreat advance", "unit in movers", conditions[i])));
        size_t count = 0;
        for (int seed = 0; seed < GAMES_OF_SET; seed++)
            count += compare(fixture, (struct trial){rules, senseless_game(fixture, seed)}, conditions[i]);
        assert_true(count > 0);
    }
}

/* More members than a walk gives at once: in one hex, in several rows, and in a move. */
static void a_long_walk_misses_no_member(void **state)
{
    enum { CROWD = 2 * WALK_ROOM + 1, SCATTERED = 3 * WALK_ROOM, STEPS = WALK_ROOM + 1 };
    static const struct {
        const char *list;
        int length;
    } lists[] = {{"unit.hex.units", CROWD},
                 {"units_within(unit, 0)", CROWD},
                 {"units_within(unit, 9)", CROWD + SCATTERED},
                 {"unit.steps", STEPS}};
    struct fixture *fixture = *state;
    struct buffer log = {0};
    buffer_add(&log, "hexlog 1\nmap 9 9\nside Blue edge=west\nside Red edge=east\n");
    for (int i = 0; i < CROWD + SCATTERED; i++)
        buffer_format(&log, "unit u%d Blue infantry at=%d,%d\n", i, i < CROWD ? 4 : i % 3, i < CROWD ? 4 : i % 7);
    buffer_add(&log, "turn 1 1815-06-18 09:00\nphase Blue movement\nmove u0");
    for (int i = 0; i < STEPS; i++)
        buffer_add(&log, i == 0 ? " 4,5" : i == 1 ? " 5,5" : i % 2 ? " 4,5" : " 4,4");
    const char *text = finish_text(fixture, &log);
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const char *condition = format_text(fixture, "(count member in %s) is %d", lists[i].list, lists[i].length);
        const char *rules = write_rules(fixture, NULL, rule(fixture, "move", "unit in movers", condition));
        assert_int_equal(compare(fixture, (struct trial){rules, text}, condition), 1);
    }
}

/* The notes of its hexes lie in pages. A unit goes down one column, and each move leaves it in one hex of the map. */
static void a_large_map_finds_the_same(void **state)
{
    enum { MOVES = 9 };
    struct fixture *fixture = *state;
    struct buffer log = {0};
    buffer_add(&log, "hexlog 1\nmap 150 100\nside Blue edge=west\nside Red edge=east\nunit u Blue infantry at=149,0\n"
                     "turn 1 1815-06-18 09:00\nphase Blue movement\n");
    for (int i = 1; i <= MOVES; i++)
        buffer_format(&log, "move u 149,%d\n", 11 * i);
    const char *condition = "(count hex in all_hexes where hex.row is over 0 and any other in hex.units) is 1";
    const char *rules = write_rules(fixture, NULL, rule(fixture, "move", "unit in movers", condition));
    assert_int_equal(compare(fixture, (struct trial){rules, finish_text(fixture, &log)}, condition), MOVES);
}

struct secretive_fact {
    struct fact fact;
    fact_function *real;
};

static struct value hide_what_is_read(struct query *query, const struct value *arguments)
{
    column_bits before = query->store->read;
    struct value value = ((const struct secretive_fact *)query->fact)->real(query, arguments);
    query->store->read = before;
    return value;
}

/* The comparison is worth something only if notes are made and used. */
static void a_read_that_goes_unrecorded_is_caught(void **state)
{
    struct fixture *fixture = *state;
    const char *rules =
        write_rules(fixture, NULL, rule(fixture, "change", "hex in all_hexes", "any unit in units_within(hex, 0)"));
    struct trial trial = {rules, senseless_game(fixture, 0)};
    assert_true(compare(fixture, trial, rules) > 0);

    const struct ruleset *ruleset =
        ruleset_cache_load_for_user(&fixture->rulesets, rules, &(struct errors){.arena = &fixture->arena});
    const struct rule *watched = ruleset_find_rule(ruleset, &(struct suggestion){.typed = "R"});
    struct node *source = watched->checks[0].clauses[0].condition->operands[LOOP_SOURCE];
    const struct fact *honest = source->fact;
    struct secretive_fact secretive = {*honest, honest->function};
    secretive.fact.function = hide_what_is_read;
    secretive.fact.walk = NULL;
    source->fact = &secretive.fact;
    size_t count = 0;
    const char *afresh = judge_trial(fixture, trial, true, &count);
    const char *noted = judge_trial(fixture, trial, false, &count);
    source->fact = honest;
    assert_true(strcmp(afresh, noted) != 0);
}

static const struct CMUnitTest tests[] = {
    TEST(a_large_map_finds_the_same),     TEST(a_long_walk_misses_no_member),
    TEST(a_way_with_gaps_finds_the_same), TEST(every_shipped_rule_set_finds_the_same),
    TEST(no_change_of_a_fact_is_missed),  TEST(random_conditions_find_the_same),
    TEST(a_long_search_finds_the_same),   TEST(a_read_that_goes_unrecorded_is_caught),
};

const struct topic remembering_topic = {"remembering", tests, COUNT_OF(tests)};
