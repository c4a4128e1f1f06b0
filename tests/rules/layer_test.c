/* Club, tournament and the players' agreement; translations. */
#include "support/json_path.h"
#include "support/pace_rules.h"
#include "support/program.h"

static const char *game_with(struct fixture *fixture, const char *rules, const char *agreement)
{
    return write_file("game.hexlog", replaced(fixture, PACE_GAME, "map ",
                                              format_text(fixture, "ruleset %s\n%s\nmap ", rules, agreement)));
}

static const char *findings_with(struct fixture *fixture, const char *rules, const char *agreement)
{
    return findings_of_file(fixture, game_with(fixture, rules, agreement));
}

static const char *tournament(struct fixture *fixture, const char *elements)
{
    return write_rules(fixture, write_rules(fixture, NULL, PACE_RULES), elements);
}

static void each_layer_outranks_the_one_before(void **state)
{
    const char *rules = tournament(*state, "<set name='pace' value='0'/>");
    assert_string_equal(findings_with(*state, rules, ""), "violation P foot; violation P slow");
    assert_string_equal(json_at(*state, output_of(*state, 0, "rules --format json game.hexlog"), "settings.5.set_by"),
                        "'rules2'");
    assert_contains(output_of(*state, 0, "rules game.hexlog"), "pace = 0 (set by rules2)");
    assert_string_equal(findings_with(*state, rules, "agree pace 3"), "clean");
    assert_contains(output_of(*state, 0, "check game.hexlog"), "By the players' agreement: pace is 3 in place of 0.");
    assert_contains(output_of(*state, 0, "rules game.hexlog"), "pace = 3 (set by the players' agreement)");
    assert_contains(output_of(*state, 1, "check --set pace=2 game.hexlog"), "but this run sets it to 2");
    assert_contains(output_of(*state, 0, "rules --set pace=2 game.hexlog"), "pace = 2 (set by --set)");
}

static void a_waived_rule_is_unchecked_and_not_passed(void **state)
{
    static const char *const ways[] = {"waive P", "waive too-fast", "waive rules1", "waive *", "waive P,too-fast"};
    const char *rules = write_rules(*state, NULL, PACE_RULES);
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        const char *json =
            output_of(*state, 3, "check --format json --ignore replay %s", game_with(*state, rules, ways[i]));
        assert_string_equal(json_at(*state, json, "games.0.unchecked.0.rule"), "'P'");
        assert_string_equal(json_at(*state, json, "games.0.unchecked.1"), "absent");
        assert_contains(json_at(*state, json, "games.0.notes.0"), "waived P.");
    }
    assert_contains(output_of(*state, 3, "check game.hexlog"),
                    "Unchecked (waived by the players' agreement):\n    Foot keeps its pace (P).");
    assert_string_equal(
        json_at(*state, output_of(*state, 0, "rules --format json game.hexlog"), "not_in_force.0.status"), "'waived'");
}

static void a_lock_holds_against_players_and_later_sets(void **state)
{
    static const char *const locks[] = {"<lock rule='P'/><lock setting='pace'/>", "<lock rule='*' setting='*'/>"};
    static const char *const changes[] = {"<disable rule='P'/>", "<set name='pace' value='9'/>",
                                          "<setting name='pace' value='9'/>", "<define name='pace'>9</define>",
                                          "<note id='P' name='n'/>"};
    for (size_t i = 0; i < COUNT_OF(locks); i++) {
        const char *rules = tournament(*state, locks[i]);
        assert_string_equal(findings_with(*state, rules, "waive P\nagree pace 9"), "violation P foot");
        const char *report = output_of(*state, 1, "check game.hexlog");
        assert_contains(report, "to waive P (line 3) does not count");
        assert_contains(report, "to change pace (line 4) does not count");
        for (size_t j = 0; j < COUNT_OF(changes); j++)
            assert_contains(findings_with(*state, write_rules(*state, rules, changes[j]), ""), "\" locks \"");
    }
    assert_string_equal(
        findings_with(*state, tournament(*state, "<lock setting='pace'/><set name='pace' value='3'/>"), ""), "clean");
}

static void the_consistency_of_the_record_cannot_be_waived(void **state)
{
    const char *path = game_with(*state, "beginner", "waive gone\nwaive *\nwaive replay");
    write_file(path, format_text(*state, "%sexit slow\nface slow e\n", read_file(*state, path)));
    assert_string_equal(findings_of_file(*state, path), "violation gone slow");
    assert_contains(output_of(*state, 1, "check %s", path), "to waive gone (line 3) does not count");
}

static void an_optional_rule_needs_to_be_asked_for(void **state)
{
    const char *rules =
        write_rules(*state, NULL, replaced(*state, PACE_RULES, "on='move'", "on='move' optional='yes'"));
    output_of(*state, 0, "verify --strict %s", rules);
    assert_string_equal(findings_with(*state, rules, ""), "clean");
    assert_contains(output_of(*state, 0, "rules game.hexlog"), "(only if the players adopt it)");
    output_of(*state, 3, "check --select rules1 game.hexlog");
    output_of(*state, 1, "check --select P game.hexlog");
    assert_string_equal(findings_with(*state, rules, "adopt P"), "violation P foot");
    assert_string_equal(findings_with(*state, write_rules(*state, rules, "<enable rule='P'/>"), ""),
                        "violation P foot");
    assert_string_equal(findings_with(*state, write_rules(*state, rules, "<lock rule='P'/>"), "adopt P"), "clean");
}

static void a_disabled_rule_returns_only_through_a_set(void **state)
{
    const char *rules = tournament(*state, "<disable rule='P'/>");
    assert_string_equal(findings_with(*state, rules, "waive P"), "clean");
    assert_contains(output_of(*state, 0, "rules game.hexlog"), "(disabled by rules2)");
    assert_contains(findings_with(*state, rules, "adopt P"), "cannot be adopted");
    assert_string_equal(findings_with(*state, write_rules(*state, rules, "<enable rule='P'/>"), ""),
                        "violation P foot");
}

static void a_slip_in_the_agreement_accuses_nobody(void **state)
{
    const char *rules = write_rules(*state, NULL, PACE_RULES);
    assert_contains(findings_with(*state, rules, "agree pase 3"),
                    "review P foot; error 3:7 unknown setting \"pase\"; did you mean \"pace\"?");
    assert_caret_under(refusal_of(*state, "check game.hexlog"), "pase 3");
    assert_contains(findings_with(*state, rules, "agree pace far"),
                    "review P foot; error 3:7 the setting \"pace\" takes a number");
    assert_contains(findings_with(*state, rules, "waive too-fats"), "did you mean \"too-fast\"?");
    assert_contains(findings_by(*state, rules, PACE_GAME "waive P\n"),
                    "violation P foot; error 17:1 \"waive\" belongs before the first turn");
}

static void an_agreement_survives_conversion_and_the_fog(void **state)
{
    game_with(*state, write_rules(*state, NULL, PACE_RULES), "agree pace 3\nwaive P");
    converted(*state, "game.hexlog", "game.xml");
    assert_contains(output_of(*state, 3, "check --side Blue game.xml"), "pace is 3 in place of 2; waived P.");
}

static const struct outcome *judged_in(struct fixture *fixture, const char *language, const char *rules)
{
    fixture->rulesets.language = language;
    return judge_file(fixture, write_file("game.hexlog", PACE_GAME), write_rules(fixture, NULL, rules));
}

static void a_run_takes_its_language_and_falls_back_to_english(void **state)
{
    const char *rules = replaced(
        *state, PACE_RULES, "<message>",
        "<excuse because='it is early'>turn is 1</excuse><because lang='de'>es ist Zug {turn}</because>"
        "<message lang='de'>{unit.id} zog {gap|Feld|Felder}</message><title lang='de'>Schritt halten</title><message>");
    rules = replaced(*state, rules, "</setting>", "<description lang='de'>Felder je Zug.</description></setting>");
    static const char *const cases[][4] = {
        {"de", "foot zog 3 Felder. Zu prüfen, denn es ist Zug 1.", "Schritt halten", "Felder je Zug."},
        {"de-AT", "zog 3 Felder", "Schritt halten", "Felder je Zug."},
        {"fr", "went 3 hexes. For review: it is early.", "Foot keeps its pace", "Hexes in a move."},
        {NULL, "went 3 hexes. For review: it is early.", "Foot keeps its pace", "Hexes in a move."}};
    struct fixture *fixture = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct outcome *outcome = judged_in(fixture, cases[i][0], rules);
        assert_string_equal(spell_outcome(fixture, outcome), "review P foot");
        const struct finding *finding = outcome->judgement.findings;
        assert_contains(sentence_of(&fixture->arena, language_find(cases[i][0]), finding->message), cases[i][1]);
        assert_string_equal(finding->rule->title, cases[i][2]);
        assert_string_equal(finding->rule->explanation, "Nobody outruns the pace.");
        struct errors errors = {.arena = &fixture->arena};
        const struct ruleset *ruleset =
            ruleset_cache_load_for_user(&fixture->rulesets, write_rules(fixture, NULL, rules), &errors);
        assert_string_equal(ruleset_find_setting(ruleset, &(struct suggestion){.typed = "pace"})->description,
                            cases[i][3]);
    }
}

static void a_rule_s_own_message_replaces_the_translation_of_its_pattern(void **state)
{
    const char *rules =
        format_text(*state, "<pattern name='p'><message>old</message><message lang='de'>alt</message></pattern>%s",
                    replaced(*state, PACE_RULES, "<message>", "<use pattern='p'/><message>"));
    assert_contains(spell_in_full(*state, judged_in(*state, "de", rules)), "went 3 hexes");
}

static const struct CMUnitTest tests[] = {
    TEST(each_layer_outranks_the_one_before),
    TEST(a_waived_rule_is_unchecked_and_not_passed),
    TEST(a_lock_holds_against_players_and_later_sets),
    TEST(the_consistency_of_the_record_cannot_be_waived),
    TEST(an_optional_rule_needs_to_be_asked_for),
    TEST(a_disabled_rule_returns_only_through_a_set),
    TEST(a_slip_in_the_agreement_accuses_nobody),
    TEST(an_agreement_survives_conversion_and_the_fog),
    TEST(a_run_takes_its_language_and_falls_back_to_english),
    TEST(a_rule_s_own_message_replaces_the_translation_of_its_pattern),
};

const struct topic layer_topic = {"layer", tests, COUNT_OF(tests)};
