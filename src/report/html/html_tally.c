/* Who the findings count against. */
#include "report/html/html.h"
#include "report/sentences.h"
#include "rules/ruleset.h"

static const struct {
    int column;
    const char *head;
} columns[] = {
    {VERDICT_VIOLATION, "<th scope=\"col\" class=\"count\">{Violations}</th>"},
    {VERDICT_REVIEW, "<th scope=\"col\" class=\"count\">{For review}</th>"},
    {VERDICT_UNKNOWN, "<th scope=\"col\" class=\"count\">{Unknown}</th>"},
    {COLUMN_UPHELD, "<th scope=\"col\" class=\"count\">{Upheld}</th>"},
    {COLUMN_SET_ASIDE, "<th scope=\"col\" class=\"count\">{Set aside}</th>"},
};

const char *html_blamed_side(const struct finding *finding)
{
    return finding->rule->layer->blames_record ? NULL : finding->side;
}

const struct ruling *html_ruling(const struct outcome *outcome, size_t finding)
{
    return outcome->standings ? outcome->standings[finding].ruling : NULL;
}

int html_column(const struct outcome *outcome, size_t finding)
{
    const struct ruling *ruling = html_ruling(outcome, finding);
    if (ruling)
        return ruling->decision == DECISION_UPHELD ? COLUMN_UPHELD : COLUMN_SET_ASIDE;
    return (int)outcome->judgement.findings[finding].verdict;
}

bool html_has_rulings(const struct html_tally *tally)
{
    return tally->counts[COLUMN_UPHELD] + tally->counts[COLUMN_SET_ASIDE] > 0;
}

void html_add_tally_heads(const struct html *html, bool has_rulings)
{
    for (size_t i = 0; i < (has_rulings ? TALLY_COLUMNS : VERDICT_COUNT); i++)
        html_add_markup(html, columns[i].head);
}

void html_add_tally_cells(const struct html *html, const struct html_tally *tally, bool has_rulings)
{
    for (size_t i = 0; i < (has_rulings ? TALLY_COLUMNS : VERDICT_COUNT); i++) {
        size_t count = tally->counts[columns[i].column];
        buffer_format(html->out, "<td class=\"count%s\">%zu</td>", count == 0 ? " none" : "", count);
    }
}

static struct html_party *find_party(struct html_parties *parties, struct participant who, struct arena *scratch)
{
    for (size_t i = 0; i < parties->count; i++) {
        const char *side = parties->members[i].who.side;
        if (side && who.side ? text_same(side, who.side) : side == who.side)
            return &parties->members[i];
    }
    struct html_party *members = arena_grow(scratch, parties->members, parties->count, sizeof *members);
    if (!members)
        return NULL;
    members[parties->count] = (struct html_party){who};
    parties->members = members;
    return &members[parties->count++];
}

struct html_parties html_parties(const struct outcome *outcome, struct arena *scratch)
{
    struct html_parties parties = {0};
    for (size_t i = 0; i < outcome->participant_count; i++)
        find_party(&parties, outcome->participants[i], scratch);
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct finding *finding = &outcome->judgement.findings[i];
        const char *side = html_blamed_side(finding);
        struct html_party *party =
            find_party(&parties, (struct participant){side, side ? finding->player : NULL}, scratch);
        if (party)
            party->tally.counts[html_column(outcome, i)]++;
        parties.total.counts[html_column(outcome, i)]++;
    }
    return parties;
}

const char *html_status(const struct language *language, const struct outcome *outcome, struct arena *arena)
{
    enum game_status status = outcome_status(outcome);
    if (status == GAME_INCOMPLETE)
        return language_text(language, "Incomplete");
    if (status == GAME_WITH_ERRORS)
        return language_text(language, outcome->ruleset ? "Not read in full" : "Not judged");
    if (status == GAME_WITH_FINDINGS)
        return language_text(language, "Findings");
    if (outcome->judgement.unchecked_count == 0)
        return language_text(language, outcome->scope ? "Clean as far as checked" : "Clean");
    struct buffer text = {0};
    sentences_add_no_breach(&text, language, outcome);
    char *status_text = buffer_finish(&text, arena);
    if (status_text && *status_text >= 'a' && *status_text <= 'z')
        *status_text = (char)(*status_text - 'a' + 'A');
    return status_text;
}
