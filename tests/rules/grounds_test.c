/* What a rule says besides its verdict: the measured value, the limit, its clauses in plain words, and why it
 * marks a hex. */
#include "base/io/shipped.h"
#include "replay/uses/example.h"
#include "support/judging.h"
#include "support/program.h"

#include <string.h>

#define MARCH LAWFUL_GAME "move b1 3,2 4,2 5,2\n"

static const char *rule_with(struct fixture *fixture, const char *pattern, const char *parts)
{
    return write_rules(fixture, NULL,
                       format_text(fixture,
                                   "<pattern name='shared'>%s</pattern><rule id='P' name='pace' on='move'>"
                                   "<each that='it  moves'>unit in movers</each><that lang='de'>sie zieht</that>"
                                   "<let name='gap'>unit.path.size</let><violation>gap is over 2</violation>"
                                   "<message>{unit} went {gap} in turn 7</message><use pattern='shared'/>%s</rule>",
                                   pattern, parts));
}

static const struct ruleset *load(struct fixture *fixture, const char *path, const char *language)
{
    struct errors errors = {&fixture->arena};
    fixture->rulesets.language = language;
    const struct ruleset *ruleset = ruleset_cache_load_for_user(&fixture->rulesets, path, &errors);
    assert_non_null(ruleset);
    return ruleset;
}

static const struct finding *drawn_finding(struct fixture *fixture, const struct ruleset *ruleset, const char *log)
{
    struct errors errors = {&fixture->arena};
    struct replay_options options = {
        .input = {.files = fixture->files, .games = fixture->games}, &fixture->rulesets, ruleset, .wants_frames = true};
    struct replay replay;
    replay_file(&replay, write_file("game.hexlog", log), &options, &errors);
    assert_int_equal(errors_count(&errors), 0);
    assert_int_equal(replay.outcome.judgement.finding_count, 1);
    return replay.outcome.judgement.findings;
}

/* "measured / limit", with a dash for one that is not shown. */
static const char *figures_of(struct fixture *fixture, const struct ruleset *ruleset, const char *log)
{
    const struct illustration *shown = drawn_finding(fixture, ruleset, log)->illustration;
    return format_text(fixture, "%s / %s",
                       shown->measured ? sentence_of(&fixture->arena, ruleset->words, shown->measured) : "-",
                       shown->limit ? sentence_of(&fixture->arena, ruleset->words, shown->limit) : "-");
}

static const char *figures(struct fixture *fixture, const char *pattern, const char *parts, const char *language)
{
    return figures_of(fixture, load(fixture, rule_with(fixture, pattern, parts), language), MARCH);
}

static void only_what_a_rule_declares_is_shown(void **state)
{
    assert_string_equal(figures(*state, "", "", NULL), "- / -");
    assert_string_equal(figures(*state, "", "<measured>{gap|hex|hexes}</measured>", NULL), "3 hexes / -");
    assert_string_equal(figures(*state, "", "<limit>at most {1 + 1}</limit>", NULL), "- / at most 2");
}

static void a_later_one_replaces_that_of_a_pattern_in_every_language(void **state)
{
    const char *pattern = "<measured>{gap} hexes</measured><measured lang='de'>{gap} Felder</measured><limit>2</limit>";
    assert_string_equal(figures(*state, pattern, "", "de"), "3 Felder / 2");
    assert_string_equal(figures(*state, pattern, "<measured>{gap} steps</measured><limit/>", "de"), "3 steps / -");
}

static void one_without_words_takes_the_language_of_the_message(void **state)
{
    assert_string_equal(figures(*state, "", "<measured>{unit.arm}</measured>", "de"), "infantry / -");
    assert_string_equal(
        figures(*state, "",
                "<message lang=\"de\">zu weit</message><measured>{unit.arm}</measured><limit>no {unit.arm}</limit>",
                "de"),
        "Infanterie / no infantry");
}

static void one_that_is_empty_none_or_unknown_is_not_shown(void **state)
{
    assert_string_equal(figures(*state, "",
                                "<measured>{if gap is 3 then '' else 'far'}</measured>"
                                "<limit>at most {if gap is 3 then none else 2|hex|hexes}</limit>",
                                NULL),
                        "- / -");
    assert_string_equal(figures(*state, "", "<measured>{unit.fatigue}</measured><limit>{unit.nation}</limit>", NULL),
                        "- / -");
}

static void what_the_record_lacks_hides_the_figure_and_not_the_finding(void **state)
{
    const struct ruleset *ruleset =
        load(*state, rule_with(*state, "", "<measured>{night}</measured><limit>{gap}</limit>"), NULL);
    assert_string_equal(figures_of(*state, ruleset, MARCH), "no / 3");
    assert_string_equal(figures_of(*state, ruleset, replaced(*state, MARCH, "night 20:00 05:00\n", "")), "- / 3");
}

static void a_clause_has_its_plain_words_in_the_language_of_the_set(void **state)
{
    const char *parts = "<review that='it is slow' because='so'>gap is 1</review>"
                        "<that lang='de'>sie ist langsam</that><because lang='de'>darum</because>"
                        "<when that='it is day'>not night</when>";
    const char *const expected[][3] = {{NULL, "it moves", "it is slow"}, {"de", "sie zieht", "sie ist langsam"}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        const struct ruleset *ruleset = load(*state, rule_with(*state, "", parts), expected[i][0]);
        const struct check *check = ruleset_find_rule(ruleset, &(struct suggestion){.typed = "P"})->checks;
        assert_string_equal(check->subjects_wording, expected[i][1]);
        assert_null(check->clauses[0].wording);
        assert_string_equal(check->clauses[1].wording, expected[i][2]);
        assert_string_equal(check->clauses[2].wording, "it is day");
    }
}

static void plain_words_stand_only_at_a_clause(void **state)
{
    assert_contains(findings_by(*state, rule_with(*state, "", "<that lang='de'>x</that>"), MARCH),
                    "<that> belongs right after");
    assert_contains(findings_by(*state, rule_with(*state, "", "<excuse that='x'>night</excuse>"), MARCH), "\"that\"");
}

static void they_are_wording_and_no_difference_of_checks(void **state)
{
    const char *plain = rule_with(*state, "", "<when>not night</when>");
    const char *worded = rule_with(*state, "", "<when that='it is day'>not night</when><limit>2</limit>");
    const char *differences = output_of(*state, 0, "rules --diff %s %s", plain, worded);
    assert_contains(differences, "that: it is day");
    assert_contains(differences, "limit: 2");
    assert_lacks(differences, "not night");
}

/* A line for each reason, and then the ids of the cause's pieces. */
static const char *spell_reasons(struct fixture *fixture, const struct ruleset *ruleset, const struct finding *finding)
{
    const struct illustration *shown = finding->illustration;
    struct buffer text = {0};
    for (size_t i = 0; i < shown->reason_count; i++) {
        const struct reason *reason = &shown->reasons[i];
        sentence_add(&text, ruleset->words, MSG_LAYOUT("%s %s %s\n", reason->tag, reason->place, reason->text));
    }
    for (size_t i = 0; i < shown->cause.piece_count; i++)
        buffer_format(&text, "%s%s", i > 0 ? " " : "", shown->cause.pieces[i].id);
    return finish_text(fixture, &text);
}

static const char *reasons_of(struct fixture *fixture, const char *rules, const char *language, const char *log)
{
    const struct ruleset *ruleset = load(fixture, rules, language);
    return spell_reasons(fixture, ruleset, drawn_finding(fixture, ruleset, log));
}

/* The wagon stands in the only way out. Of the two that close 6,4, the one that does not attack comes first. */
#define TRAP                                                                                                           \
    LOG_START "terrain water 6,6\nhexside creek 6,5 5,6\n"                                                             \
              "unit r1 Red infantry at=6,5 men=450 facing=w\nunit b0 Blue infantry at=7,4 men=700 facing=w\n"          \
              "unit b1 Blue infantry at=5,5 men=700 facing=e\nunit b2 Blue infantry at=8,6 men=700 facing=w\n"         \
              "unit train Blue wagon at=7,5\nturn 1 10:00\nphase Blue melee\nmelee b1 6,5\n"

static void each_way_out_of_a_trap_has_its_reason_and_the_fewest_units(void **state)
{
    assert_string_equal(reasons_of(*state, "historical", NULL, TRAP), "A 6,4 closed: in the zone of control of b1\n"
                                                                      "B 5,5 closed: held by b1\n"
                                                                      "C 7,5 would be open but for train\n"
                                                                      "D 5,6 closed: across a creek with no bridge\n"
                                                                      "E 6,6 closed: no unit can enter it (water)\n"
                                                                      "F 7,6 closed: in the zone of control of b2\n"
                                                                      "train r1 b1 b2");
    assert_int_equal(drawn_finding(*state, load(*state, "historical", NULL), TRAP)->unit_count, 3);
}

static void a_hex_is_held_by_its_battalion_and_not_by_the_officer_with_it(void **state)
{
    const char *log = replaced(*state, TRAP, "unit b2 Blue infantry at=8,6",
                               "unit chief Blue officer at=7,6\nunit b2 Blue infantry at=7,6");
    assert_contains(reasons_of(*state, "historical", NULL, log), "F 7,6 closed: held by b2\ntrain r1 b1 b2");
}

static void reasons_are_translated(void **state)
{
    assert_contains(reasons_of(*state, "historical", "de", TRAP), "F 7,6 gesperrt: in der Kontrollzone von b2\n");
}

static void what_the_record_leaves_in_doubt_is_neither_open_nor_closed(void **state)
{
    const char *log = replaced(*state, TRAP, "7,4 men=700 facing=w", "7,4 men=700");
    assert_contains(reasons_of(*state, "historical", NULL, log), "C 7,5 not certain: would be open but for train\n");
    log = replaced(*state, TRAP, "8,6 men=700 facing=w", "8,6 men=700");
    assert_contains(reasons_of(*state, "historical", NULL, log),
                    "F 7,6 not certain: the defenders can retreat there\ntrain r1 b1");
}

static void a_rule_book_says_what_the_letters_of_its_pictures_mean(void **state)
{
    assert_contains(output_of(*state, 0, "rules --format html --ruleset advanced"),
                    "<strong>A</strong> 10,0 closed: held by b1");
    assert_contains(output_of(*state, 0, "rules --format markdown --ruleset advanced"),
                    "- **A** 10,0 closed: held by b1\n");
}

static void the_edge_of_the_map_is_named(void **state)
{
    const char *log =
        LOG_START "unit r1 Red infantry at=11,0 men=450\nunit b1 Blue infantry at=10,0 men=700 facing=ne\n"
                  "unit train Blue wagon at=11,1\nturn 1 10:00\nphase Blue melee\nmelee b1 11,0\n";
    assert_contains(reasons_of(*state, "historical", NULL, log), "11,0 is attacked; on 4 of its 6 sides the map ends");
}

static void a_mark_that_the_record_cannot_tell_hides_all_reasons_and_no_finding(void **state)
{
    const char *rules = rule_with(*state, "",
                                  "<mark as='closed' because='dark'>hex in unit.path where night</mark>"
                                  "<mark as='open' because='light'>hex in [unit.hex]</mark>");
    assert_string_equal(reasons_of(*state, rules, NULL, MARCH), "A 5,2 open: light\nb1");
    assert_string_equal(reasons_of(*state, rules, NULL, replaced(*state, MARCH, "night 20:00 05:00\n", "")), "b1");
}

static void there_are_no_more_reasons_than_letters(void **state)
{
    const char *rules = rule_with(*state, "", "<mark because='here'>hex in all_hexes</mark>");
    assert_contains(reasons_of(*state, rules, NULL, MARCH), "\nZ 1,2 here\nb1");
}

static void a_side_is_not_told_that_a_hex_out_of_its_sight_is_open(void **state)
{
    const char *rules = rule_with(*state, "",
                                  "<mark as='open' because='empty'>"
                                  "hex in [hex_at('6,2'), hex_at('10,4')] where no other in hex.units</mark>");
    const char *log = write_file("game.hexlog", replaced(*state, MARCH, "turn 1",
                                                         "terrain forest 10,4 9,5 10,3\nunit seen Red infantry at=7,2 "
                                                         "men=400\nunit lurker Red infantry at=10,4 men=400\nturn 1"));
    const char *page = output_of(*state, 1, "check --format html --side Blue --ruleset %s %s", rules, log);
    assert_contains(page, "<b>6,2</b> open: empty");
    assert_contains(page, "<b>10,4</b> not certain: empty");
    assert_lacks(page, "lurker");
}

static void a_slip_in_a_mark_is_named(void **state)
{
    const char *const slips[][2] = {
        {"<mark as='way' because='x'>hex in unit.path</mark>", "is drawn as \"closed\""},
        {"<mark because='x'>other in movers</mark><because lang='de'>{other}</because>", "expected hexes"},
        {"<mark because='{spot}'>hex in unit.path</mark>", "unknown name \"spot\""},
        {"<mark>unit.path</mark><because lang='de'>x</because>", "belongs right after"}};
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        assert_contains(findings_by(*state, rule_with(*state, "", slips[i][0]), MARCH), slips[i][1]);
}

static void the_pictures_of_other_rules_name_what_they_rest_on(void **state)
{
    const char *log =
        LOG_START "unit b1 Blue infantry at=2,2 men=600 order=disordered\nunit c1 Red cavalry at=2,7 men=300\n"
                  "turn 1 10:00\nphase Blue movement\nmove b1 2,3 2,4 2,5\n";
    assert_string_equal(reasons_of(*state, "historical", NULL, log), "A 2,2 it began here, 5 hexes from c1\nb1 c1");
    log = replaced(*state, replaced(*state, log, "=disordered", "=routed"), "move b1", "set b1 behind=yes\nmove b1");
    assert_string_equal(reasons_of(*state, "historical", NULL, log),
                        "A 2,2 it began here, 5 hexes from c1\nB 2,7 the nearest enemy, c1\nb1 c1");
}

static void of_the_two_limits_of_a_stack_the_broken_one_is_shown(void **state)
{
    const char *log = LOG_START "unit b1 Blue infantry at=2,2 men=600\nturn 1 10:00\nphase Blue movement\n"
                                "detach b1 s1 men=90\ndetach b1 s2 men=90\n";
    const struct ruleset *ruleset = load(*state, "historical", NULL);
    assert_string_equal(figures_of(*state, ruleset, log), "180 men / at most 175 men");
    assert_string_equal(figures_of(*state, ruleset, format_text(*state, "%sdetach b1 s3 men=9\n", log)),
                        "3 units / at most 2 units");
}

/* Whether there is one. */
static bool check_shown(struct fixture *fixture, const struct rule *rule, const struct message *message)
{
    const char *text = message ? in_english(fixture, message) : "";
    if (strstr(text, "unknown") || strstr(text, "none") || strchr(text, '?') || (message && !*text))
        FAIL("rule %s of %s shows \"%s\"", rule->id, rule->layer->name, text);
    return message != NULL;
}

/* One that chooses may be meant for a case that no example has. */
static bool is_always_shown(struct message_template figure)
{
    for (size_t i = 0; i < figure.count; i++) {
        if (figure.parts[i].value && figure.parts[i].value->kind == NODE_IF)
            return false;
    }
    return figure.count > 0;
}

static void check_examples(struct fixture *fixture, const struct ruleset *ruleset, const struct rule *rule)
{
    struct replay_options options = {
        .input = {.files = fixture->files, .games = fixture->games}, &fixture->rulesets, ruleset, .wants_frames = true};
    /* Of several checks, not each has an example. */
    bool lacks_measured = rule->check_count == 1 && is_always_shown(rule->checks->measured);
    bool lacks_limit = rule->check_count == 1 && is_always_shown(rule->checks->limit);
    for (const struct xml_element *example = rule->element->first_child; example; example = example->next) {
        if (!xml_is(example, "example") || text_same(xml_attribute(example, "expect").text, example_silent))
            continue;
        struct arena arena = {0};
        const struct judge *judge = NULL;
        struct judgement judgement = example_play(options, rule, example, &judge, &(struct errors){&arena}).judgement;
        for (size_t i = 0; i < judgement.finding_count; i++) {
            const struct illustration *shown = judgement.findings[i].illustration;
            if (judgement.findings[i].rule != rule || !shown)
                continue;
            lacks_measured &= !check_shown(fixture, rule, shown->measured);
            lacks_limit &= !check_shown(fixture, rule, shown->limit);
            for (size_t j = 0; j < shown->reason_count; j++)
                check_shown(fixture, rule, shown->reasons[j].text);
        }
        arena_free(&arena);
    }
    if (lacks_measured || lacks_limit)
        FAIL("no example of rule %s of %s shows its <%s>", rule->id, rule->layer->name,
             lacks_limit ? "limit" : "measured");
}

static void check_shipped_sets(struct fixture *fixture, const char *language)
{
    size_t count = 0;
    for (const struct shipped_file *file = shipped_files; file->name; file++) {
        const struct ruleset *ruleset =
            text_same(file->folder, "rulesets") ? load(fixture, file->name, language) : NULL;
        for (size_t i = 0; ruleset && i < ruleset->rule_count; i++) {
            if (ruleset->rules[i].layer == ruleset->top) {
                check_examples(fixture, ruleset, &ruleset->rules[i]);
                count++;
            }
        }
    }
    assert_true(count > 200);
}

static void the_examples_of_every_shipped_rule_show_what_it_declares(void **state)
{
    check_shipped_sets(*state, NULL);
}

static void they_do_so_in_german_too(void **state)
{
    check_shipped_sets(*state, "de");
}

static const struct CMUnitTest tests[] = {
    TEST(only_what_a_rule_declares_is_shown),
    TEST(a_later_one_replaces_that_of_a_pattern_in_every_language),
    TEST(one_without_words_takes_the_language_of_the_message),
    TEST(one_that_is_empty_none_or_unknown_is_not_shown),
    TEST(what_the_record_lacks_hides_the_figure_and_not_the_finding),
    TEST(a_clause_has_its_plain_words_in_the_language_of_the_set),
    TEST(plain_words_stand_only_at_a_clause),
    TEST(they_are_wording_and_no_difference_of_checks),
    TEST(each_way_out_of_a_trap_has_its_reason_and_the_fewest_units),
    TEST(a_hex_is_held_by_its_battalion_and_not_by_the_officer_with_it),
    TEST(reasons_are_translated),
    TEST(what_the_record_leaves_in_doubt_is_neither_open_nor_closed),
    TEST(a_rule_book_says_what_the_letters_of_its_pictures_mean),
    TEST(the_edge_of_the_map_is_named),
    TEST(a_mark_that_the_record_cannot_tell_hides_all_reasons_and_no_finding),
    TEST(there_are_no_more_reasons_than_letters),
    TEST(a_side_is_not_told_that_a_hex_out_of_its_sight_is_open),
    TEST(a_slip_in_a_mark_is_named),
    TEST(the_pictures_of_other_rules_name_what_they_rest_on),
    TEST(of_the_two_limits_of_a_stack_the_broken_one_is_shown),
    TEST(the_examples_of_every_shipped_rule_show_what_it_declares),
    TEST(they_do_so_in_german_too),
};

const struct topic grounds_topic = {"grounds", tests, COUNT_OF(tests)};
