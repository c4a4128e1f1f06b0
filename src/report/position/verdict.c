/* What the rules say of the play: in one line, finding by finding, and what they still need to know. */
#include "report/position/parts.h"

enum { MOST_FINDINGS = 40, MOST_LISTED = 6, MOST_QUESTIONS = 8 };

static const struct judgement *judgement_of(const struct position_report *report)
{
    return &report->game->replay->outcome.judgement;
}

const char *position_finding_key(const struct position_report *report, const struct finding *finding)
{
    const struct finding *first = judgement_of(report)->findings;
    size_t earlier = 0;
    for (const struct finding *other = first; other < finding; other++)
        earlier += other->rule == finding->rule;
    return arena_format(report->scratch, "%s %zu", finding->rule->id, earlier);
}

static bool has_play(const struct position_report *report)
{
    return play_triggers(report->game) != 0 || draft_play_end(report->game->draft) == report->game->draft->count;
}

struct finding_list {
    const struct finding **items;
    size_t count;
    size_t new_count; /* they come before those that stood already */
};

/* Those after the game so far, the gravest first. While units are only being put down, what they lack is no news. */
static struct finding_list list_findings(const struct position_report *report)
{
    const struct judgement *judgement = judgement_of(report);
    int mildest = has_play(report) ? VERDICT_UNKNOWN : VERDICT_REVIEW;
    struct finding_list list = {0};
    for (int stood = 0; stood <= 1; stood++) {
        list.new_count = list.count;
        for (int verdict = VERDICT_VIOLATION; verdict >= mildest; verdict--) {
            for (size_t i = 0; i < judgement->finding_count; i++) {
                const struct finding *finding = &judgement->findings[i];
                if (finding->illustration && (int)finding->verdict == verdict &&
                    play_leaves_alone(report->game, finding) == stood)
                    ARENA_APPEND(report->scratch, list.items, list.count, finding);
            }
        }
    }
    return list;
}

const struct finding *position_find_chosen(const struct position_report *report)
{
    struct finding_list list = report->view.finding ? list_findings(report) : (struct finding_list){0};
    for (size_t i = 0; i < list.count && i < MOST_FINDINGS; i++) {
        if ((!*report->view.finding && i < list.new_count) ||
            text_equal(report->view.finding, position_finding_key(report, list.items[i])))
            return list.items[i];
    }
    return NULL;
}

static void add_findings(const struct position_report *report, struct finding_list list)
{
    struct json *json = report->json;
    const struct outcome *outcome = &report->game->replay->outcome;
    struct citations citations = citations_open(outcome->rules, outcome->judgement.choices, report->scratch);
    struct buffer markup = {0};
    struct html html = {&markup, json->language, report->scratch};
    json_open(json, "findings", '[', true);
    for (size_t i = 0; i < list.count && i < MOST_FINDINGS; i++) {
        const struct finding *finding = list.items[i];
        json_open(json, NULL, '{', true);
        json_text(json, "key", position_finding_key(report, finding));
        json_text(json, "verdict", verdict_names[finding->verdict]);
        html_add_finding_heading(&html, finding, (int)finding->verdict, NULL);
        json_move_markup(json, "heading", &markup);
        json_message(json, "message", finding->message);
        html_add_grounds(&html, finding->illustration);
        json_move_markup(json, "grounds", &markup);
        html_add_explanation(&html, &citations, (struct rule_list){0}, finding->rule);
        json_move_markup(json, "paragraph", &markup);
        json_close(json, '}');
    }
    json_close(json, ']');
}

/* "rule 2 and rule 6"; NULL if no house rule has a finding with one of these verdicts, which have a bit each. */
static const struct message *list_rules(const struct position_report *report, struct finding_list list, size_t start,
                                        unsigned verdicts)
{
    struct message_list rules = {0};
    for (size_t i = start; i < list.count; i++) {
        const struct message *rule = MSG("rule %s", list.items[i]->rule->id);
        if (verdicts >> list.items[i]->verdict & 1 && !list.items[i]->rule->layer->blames_record &&
            !message_list_has(rules, rule))
            message_list_add(&rules, report->scratch, rule);
    }
    size_t count = rules.count;
    if (count > MOST_LISTED) {
        rules.count = MOST_LISTED - 1;
        message_list_add(&rules, report->scratch, MSG("%zu others", count - rules.count));
    }
    return count > 0 ? message_keep(report->scratch, MSG_ALL_OF(rules)) : NULL;
}

static bool is_judged_on(const struct rule *rule, uint64_t triggers)
{
    for (size_t i = 0; i < rule->check_count; i++) {
        if (rule->checks[i].triggers & triggers)
            return rule_is_house_rule(rule);
    }
    return false;
}

static const char *answer_without_findings(const struct position_report *report, bool has_questions, const char **state)
{
    const struct outcome *outcome = &report->game->replay->outcome;
    uint64_t triggers = play_triggers(report->game);
    bool is_whole = !has_questions && outcome->gap_count == 0 && !outcome->scope && !outcome->is_ruleset_partial;
    for (size_t i = 0; i < outcome->judgement.unchecked_count; i++)
        is_whole = is_whole && !is_judged_on(outcome->judgement.unchecked[i].rule, triggers);
    *state = triggers == 0 ? "waiting" : is_whole ? "clear" : "partly";
    if (triggers == 0)
        return N_("Set up the position, and then make the move or attack in question.");
    return is_whole ? N_("This breaks no rule.") : N_("No breach was found, but not every rule could be checked.");
}

static void add_answer(const struct position_report *report, struct finding_list list, bool has_questions)
{
    const struct message *standing = list_rules(report, list, list.new_count, ~0U);
    list.count = list.new_count;
    const struct message *violated = list_rules(report, list, 0, 1U << VERDICT_VIOLATION);
    const struct message *doubted = list_rules(report, list, 0, 1U << VERDICT_REVIEW);
    const struct message *open = list_rules(report, list, 0, 1U << VERDICT_UNKNOWN);
    const char *state = list.count > 0 ? verdict_names[list.items[0]->verdict] : NULL;
    struct message_list parts = {0};
    bool is_impossible = false;
    for (size_t i = 0; i < list.count; i++)
        is_impossible = is_impossible || list.items[i]->rule->layer->blames_record;
    message_list_add(&parts, report->scratch, is_impossible ? MSG("The game would not allow this play.") : NULL);
    message_list_add(&parts, report->scratch, violated ? MSG("This breaks %s.", violated) : NULL);
    message_list_add(&parts, report->scratch, doubted ? MSG("A person must decide on %s.", doubted) : NULL);
    message_list_add(&parts, report->scratch, open ? MSG("Something is not set that matters for %s.", open) : NULL);
    if (list.count == 0 || !has_play(report))
        message_list_add(&parts, report->scratch, MSG_MARKED(answer_without_findings(report, has_questions, &state)));
    message_list_add(&parts, report->scratch,
                     standing ? MSG("Other units had a finding under %s before.", standing) : NULL);
    json_message(report->json, "answer", MSG_JOINED(parts, " "));
    json_text(report->json, "state", state);
}

/* What a log would take for granted, if one click can give that to several units. Else NULL. */
static const char *find_usual_value(const struct draft_game *game, const struct unset_fact *unset)
{
    const struct hex_form *form = draft_battle(game)->form;
    int place = form_find_attribute(form, TYPE_UNIT, unset->verb->fields[unset->field].name);
    const struct hex_attribute *attribute = place == UNSTATED ? NULL : &form->attributes[place];
    size_t own = edit_find_declaration(game->draft, draft_battle(game)->roster.units[unset->unit].id);
    size_t count = 0;
    if (!attribute || attribute->default_count > 0 || !word_is_plain(attribute->blank) || own == NO_LINE ||
        own < draft_setup_start(game->draft) || !edit_leaves_unknown(game->draft, own, unset->field))
        return NULL;
    for (size_t line = draft_setup_start(game->draft); line < game->draft->count; line++)
        count += edit_leaves_unknown(game->draft, line, unset->field);
    return count > 1 ? attribute->options[attribute->blank] : NULL;
}

static void add_question(const struct position_report *report, const struct unset_fact *unset)
{
    struct json *json = report->json;
    const struct battle *battle = draft_battle(report->game);
    json_open(json, NULL, '{', true);
    json_message(json, "text", MSG("Rule %s needs %s.", unset->rule->id, unset->fact));
    if (unset->unit != NOBODY || unset->cell != NOWHERE) {
        json_text(json, "verb", unset->verb->name);
        json_text(json, "usual", unset->unit != NOBODY ? find_usual_value(report->game, unset) : NULL);
        json_text(json, unset->unit != NOBODY ? "unit" : "hex",
                  unset->unit != NOBODY ? battle->roster.units[unset->unit].id
                                        : board_spell_cell(battle->board, unset->cell, report->scratch));
        json_open(json, "fields", '[', true);
        form_add_field(report, (struct form_field){unset->verb, unset->field, .near = unset->unit});
        json_close(json, ']');
    } else if (unset->verb) {
        form_add_line(report, unset->verb, unset->line, unset->field);
    }
    json_close(json, '}');
}

static bool has_finding(struct finding_list list, const struct rule *rule)
{
    for (size_t i = 0; i < list.count; i++) {
        if (list.items[i]->rule == rule)
            return true;
    }
    return false;
}

static void add_silent_rules(const struct position_report *report, struct finding_list list)
{
    struct json *json = report->json;
    const struct judgement *judgement = judgement_of(report);
    uint64_t triggers = play_triggers(report->game);
    json_open(json, "silentRules", '[', true);
    for (size_t i = 0; i < judgement->checked_count; i++) {
        const struct rule *rule = judgement->checked[i];
        if (!is_judged_on(rule, triggers) || has_finding(list, rule))
            continue;
        json_open(json, NULL, '[', true);
        json_text(json, NULL, rule->id);
        json_text(json, NULL, rule_title_or_name(rule));
        json_close(json, ']');
    }
    json_close(json, ']');
}

static void add_reservations(const struct position_report *report, struct finding_list list)
{
    const struct outcome *outcome = &report->game->replay->outcome;
    struct buffer markup = {0};
    struct html html = {&markup, report->json->language, report->scratch};
    size_t earlier = 0;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++)
        earlier += !outcome->judgement.findings[i].illustration;
    size_t further = list.count > MOST_FINDINGS ? list.count - MOST_FINDINGS : 0;
    if (earlier + further > 0)
        html_write(&html, "<p class=\"notice\">%s</p>\n",
                   MSG_COUNTED("The report of this game has %zu more finding.",
                               "The report of this game has %zu more findings.", earlier + further));
    if (play_triggers(report->game) != 0) {
        html_add_notes(&html, outcome);
        html_add_unchecked(&html, outcome);
    }
    json_move_markup(report->json, "reservations", &markup);
}

void position_add_verdict(const struct position_report *report)
{
    struct finding_list list = list_findings(report);
    struct unset_facts facts =
        has_play(report) ? unset_facts_find(report->game, report->scratch) : (struct unset_facts){0};
    add_answer(report, list, facts.count > 0);
    add_findings(report, list);
    json_open(report->json, "questions", '[', true);
    for (size_t i = 0; i < facts.count && i < MOST_QUESTIONS; i++)
        add_question(report, &facts.items[i]);
    json_close(report->json, ']');
    add_silent_rules(report, list);
    add_reservations(report, list);
}
