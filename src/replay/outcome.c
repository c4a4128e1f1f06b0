#include "replay/outcome.h"

#include <string.h>

const char *const decision_names[] = {"upheld", "settled", "dismissed", "waived", NULL};

enum verdict outcome_ruled_verdict(const struct outcome *outcome, size_t finding)
{
    const struct ruling *ruling = outcome->standings[finding].ruling;
    return ruling && ruling->decision == DECISION_UPHELD ? VERDICT_VIOLATION
                                                         : outcome->judgement.findings[finding].verdict;
}

bool standing_is_set_aside(const struct standing *standing)
{
    return standing->ruling && standing->ruling->decision != DECISION_UPHELD;
}

bool standing_is_of_complaint(const struct standing *standing)
{
    return standing->ruling && standing->ruling->complaint.rule &&
           text_same(standing->ruling->fingerprint, standing->fingerprint);
}

bool outcome_is_inherited(const struct outcome *outcome, size_t finding)
{
    return outcome->judgement.findings[finding].inherited &&
           outcome_ruled_verdict(outcome, finding) != VERDICT_VIOLATION;
}

bool outcome_would_fail(const struct outcome *outcome, size_t finding, int failing_verdict)
{
    return !standing_is_set_aside(&outcome->standings[finding]) && !outcome_is_inherited(outcome, finding) &&
           (int)outcome_ruled_verdict(outcome, finding) >= failing_verdict;
}

void outcome_add_note(struct outcome *outcome, const struct message *note)
{
    message_list_add(&outcome->notes, outcome->errors->arena, note);
}

void outcome_add_notes(struct outcome *outcome, struct message_list notes)
{
    for (size_t i = 0; i < notes.count; i++)
        outcome_add_note(outcome, notes.items[i].message);
}

void outcome_add_gap(struct outcome *outcome, struct gap gap)
{
    struct arena *arena = outcome->errors->arena;
    gap.at.file = gap.at.file ? arena_text(arena, gap.at.file) : NULL;
    if (!arena->failed)
        ARENA_APPEND(arena, outcome->gaps, outcome->gap_count, gap);
}

bool outcome_is_incomplete(const struct outcome *outcome)
{
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        if (outcome->standings[i].fails)
            return false;
    }
    return outcome->gap_count > 0 && errors_count(outcome->errors) == 0;
}

bool outcome_has_new_gap(const struct outcome *outcome)
{
    for (size_t i = 0; i < outcome->gap_count; i++) {
        if (!outcome->gaps[i].is_in_baseline)
            return true;
    }
    return false;
}

void outcome_note_term(struct outcome *outcome, const char *word, struct position at)
{
    for (size_t i = 0; i < outcome->term_count; i++) {
        if (strcmp(outcome->terms[i].word, word) == 0)
            return;
    }
    if ((at.file = arena_text(outcome->errors->arena, at.file)))
        ARENA_APPEND(outcome->errors->arena, outcome->terms, outcome->term_count, (struct term_of_game){word, at});
}

struct participant *outcome_find_side(const struct outcome *outcome, const char *side)
{
    for (size_t i = 0; i < outcome->participant_count; i++) {
        if (text_same(outcome->participants[i].side, side))
            return &outcome->participants[i];
    }
    return NULL;
}

void outcome_add_side(struct outcome *outcome, const char *side, const char *player)
{
    struct arena *arena = outcome->errors->arena;
    if (!side || outcome_find_side(outcome, side) || outcome->participant_count == LIMIT_SIDES ||
        !(side = arena_text(arena, side)))
        return;
    ARENA_APPEND(arena, outcome->participants, outcome->participant_count,
                 (struct participant){side, player ? arena_text(arena, player) : NULL});
}

bool outcome_name_player(struct outcome *outcome, struct participant named)
{
    struct participant *participant = outcome_find_side(outcome, named.side);
    if (participant)
        participant->player = named.player;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        struct finding *finding = &outcome->judgement.findings[i];
        if (finding->side && text_same(finding->side, named.side))
            finding->player = named.player;
    }
    return participant != NULL;
}

const char *finding_blamed_side(const struct finding *finding)
{
    return finding->rule->layer->blames_record ? NULL : finding->side;
}

bool finding_lasts_into(const struct finding *finding, int turn)
{
    return finding->turn <= turn && turn <= finding->last_turn;
}

bool finding_names_unit(const struct finding *finding, const char *id)
{
    for (size_t i = 0; i < finding->unit_count; i++) {
        if (text_same(finding->units[i].id, id))
            return true;
    }
    return false;
}
