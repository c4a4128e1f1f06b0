/* What a letter says, and in which order. It gives no path and no line, which would tell of other events. */
#include "base/io/files.h"
#include "report/describe.h"
#include "report/letter/composing.h"
#include "rules/explain/citations.h"

static void add_opening(struct letter *letter)
{
    const struct outcome *outcome = letter->outcome;
    struct message_list sides = {0};
    for (size_t i = 0; i < outcome->participant_count; i++) {
        const struct participant *who = &outcome->participants[i];
        message_list_add(&sides, letter->arena,
                         MSG_LAYOUT("%s%s", MSG_WORD("side", who->side), MSG_IF(" (%s)", who->player)));
    }
    letter_add_text(letter, LETTER_TITLE,
                    MSG("From the board: %s", outcome->title ? outcome->title : path_name(outcome->path)));
    letter_add(letter, (struct letter_block){LETTER_ROW, MSG("To"), sides.count > 0 ? MSG_ALL_OF(sides) : NULL});
    letter_add(letter, (struct letter_block){LETTER_ROW, MSG("Rule set"), MSG_TEXT(outcome->ruleset)});
}

const char *const letter_decisions[DECISION_COUNT] = {
    N_("Upheld: it was a breach"), N_("Settled: it has been made good"), N_("Dismissed: it was no breach"),
    N_("Waived: the opponent let it pass")};

static void add_ruling(struct letter *letter, const struct ruling *ruling)
{
    if (ruling)
        letter_add(letter, (struct letter_block){LETTER_RULING, MSG_MARKED(letter_decisions[ruling->decision]),
                                                 MSG_TEXT(ruling->why),
                                                 MSG_LAYOUT("%s%s", ruling->by, MSG_IF(", %s", ruling->date))});
    else
        letter_add(letter,
                   (struct letter_block){LETTER_RULING, MSG("No ruling yet"),
                                         MSG("What follows is the result of a check, and no decision of the board.")});
}

static void add_finding(struct letter *letter, const struct letter_point *point)
{
    static const char *const verdicts[VERDICT_COUNT] = {
        N_("The record does not show whether this is a breach."),
        N_("The record alone proves no breach. That is for the board to judge."),
        N_("By the record, this is a breach.")};
    const struct finding *finding = &point->finding;
    letter_add(letter, (struct letter_block){LETTER_ROW, MSG("When"), finding->when});
    letter_add_event(letter, finding->illustration);
    letter_tell(letter, MSG("Finding"), finding->message);
    const struct message *verdict = finding->inherited ? MSG("The scenario itself already starts with this.")
                                    : finding->rule->layer->blames_record
                                        ? MSG("This concerns the record itself, and counts against no player.")
                                        : MSG_MARKED(verdicts[finding->verdict]);
    letter_add(letter, (struct letter_block){LETTER_ROW, MSG("The check"), verdict});
    letter_add_figures(letter, finding->illustration);
    letter_add_map(letter, point->outcome->judgement.animation, finding->illustration);
}

static void note_cautions(struct letter *letter, const struct letter_point *point)
{
    const struct outcome *outcome = point->outcome;
    struct message_list cautions =
        point->is_complaint ? describe_complaint_cautions(outcome, &point->finding, judge_trace(point->judge))
                            : (struct message_list){0};
    for (size_t i = 0; i < cautions.count; i++)
        letter_note_caution(letter, cautions.items[i].message);
    for (size_t i = 0; i < outcome->notes.count && letter->disclosure_count == 1; i++)
        letter_note_caution(letter, outcome->notes.items[i].message);
    if (!point->standing.ruling) {
        letter_note_caution(letter, MSG("It has no ruling, and the letter says so."));
        letter->lacks_ruling = true;
    }
}

static void add_point(struct letter *letter, const struct letter_point *point)
{
    const struct finding *finding = &point->finding;
    const struct rule *rule = finding->rule;
    struct disclosure disclosure = {describe_heading(finding, letter->arena)};
    if (!ARENA_APPEND(letter->arena, letter->disclosures, letter->disclosure_count, disclosure))
        return;
    letter_add_text(letter, LETTER_HEADING,
                    point->is_complaint ? MSG("Complaint under rule %s: %s", rule->id, rule_title_or_name(rule))
                                        : MSG("Rule %s: %s", rule->id, rule_title_or_name(rule)));
    letter_add_text(letter, LETTER_ASIDE,
                    MSG("It concerns %s%s. Fingerprint %s.", describe_moment(finding, letter->arena),
                        describe_culprit(finding, letter->arena), point->standing.fingerprint));
    add_ruling(letter, point->standing.ruling);
    (point->is_complaint ? letter_add_answer : add_finding)(letter, point);
    letter_note_named(letter, finding);
    note_cautions(letter, point);
}

/* Those of the points, and those that these cite. */
static void add_paragraphs(struct letter *letter, const struct letter_point *points, size_t count)
{
    struct citations citations = citations_open(letter->outcome->rules, judge_choices(points[0].judge), letter->arena);
    struct rule_list list = {0};
    for (size_t i = 0; i < count; i++)
        rule_list_add(&list, points[i].finding.rule, letter->arena);
    for (size_t i = 0; i < count; i++) {
        struct rule_list cited = citations_of(&citations, points[i].finding.rule);
        for (size_t j = 0; j < cited.count; j++)
            rule_list_add(&list, cited.rules[j], letter->arena);
    }
    letter_add_text(letter, LETTER_HEADING, MSG("The paragraphs cited"));
    for (size_t i = 0; i < citations.choices->notes.count; i++)
        letter_add_text(letter, LETTER_TEXT, citations.choices->notes.items[i].message);
    for (size_t i = 0; i < list.count; i++) {
        const struct rule *rule = list.rules[i];
        letter_add_text(letter, LETTER_SUBHEADING, MSG("Rule %s: %s", rule->id, rule_title_or_name(rule)));
        if (!citations_is_binding(&citations, rule))
            letter_add_text(letter, LETTER_ASIDE, MSG("This paragraph is not in force in this game."));
        if (rule->explanation)
            letter_add_text(letter, LETTER_TEXT, citations_with_values(&citations, rule->explanation));
    }
}

void letter_compose(struct letter *letter, const struct letter_point *points, size_t count, struct arena *arena)
{
    enum { PLACES_OF_LETTER = 600, LEAST_SHARES = 3 };
    *letter =
        (struct letter){arena, points[0].outcome, PLACES_OF_LETTER / (count > LEAST_SHARES ? count : LEAST_SHARES)};
    add_opening(letter);
    for (size_t i = 0; i < count; i++)
        add_point(letter, &points[i]);
    add_paragraphs(letter, points, count);
    letter_add_text(
        letter, LETTER_ASIDE,
        MSG("Both players may read this letter. It leaves out all units that its points neither name nor rest "
            "on, also from the events and maps. A hex that looks empty need not be."));
}
