#include "rules/judge/verdict.h"

#include "rules/judge/phrasing.h"

/* Whether any clause of a kind holds; `decisive` becomes the first that does. */
static struct value any_clause(struct evaluator *evaluator, const struct check *check, enum clause_kind kind,
                               const struct clause **decisive)
{
    struct value any = value_truth(false);
    for (size_t i = 0; i < check->clause_count && !(value_is_true(any) && !any.estimate); i++) {
        if (check->clauses[i].kind != kind)
            continue;
        struct value holds = evaluate(evaluator, check->clauses[i].condition);
        if (decisive && value_is_true(holds) && !value_is_true(any))
            *decisive = &check->clauses[i];
        any = value_or(any, holds);
    }
    return any;
}

bool verdict_weigh(struct evaluator *evaluator, const struct check *check, struct value is_subject,
                   const struct message *cap, struct weighing *weighing)
{
    struct value applies = is_subject;
    for (size_t i = 0; i < check->clause_count && !value_is_false(applies); i++) {
        if (check->clauses[i].kind == CLAUSE_WHEN)
            applies = value_and(applies, evaluate(evaluator, check->clauses[i].condition));
    }
    if (value_is_false(applies))
        return false;
    *weighing = (struct weighing){VERDICT_REVIEW};
    struct value violation = value_and(applies, any_clause(evaluator, check, CLAUSE_VIOLATION, NULL));
    if (value_is_true(violation)) {
        struct value excused = any_clause(evaluator, check, CLAUSE_EXCUSE, &weighing->reason);
        struct value stands = value_and(violation, value_not(excused));
        weighing->missing = stands.missing;
        weighing->estimate = either_doubt(violation.estimate, stands.estimate);
        weighing->cap = cap;
        if (value_is_true(stands) && !stands.estimate && !cap)
            weighing->verdict = VERDICT_VIOLATION;
        return true;
    }
    /* What is a review in any case is reported as one, even if a missing fact might make it graver. */
    struct value review = value_and(applies, any_clause(evaluator, check, CLAUSE_REVIEW, &weighing->reason));
    weighing->missing = either_doubt(violation.missing, review.missing);
    if (value_is_true(review))
        weighing->estimate = review.estimate;
    else
        weighing->verdict = VERDICT_UNKNOWN;
    return value_is_true(review) || weighing->missing;
}

void verdict_add_reason(struct evaluator *evaluator, const struct weighing *weighing, struct message_list *sentences)
{
    struct arena *scratch = evaluator->query.scratch;
    struct message_list reasons = {0};
    if (weighing->cap)
        message_list_add(&reasons, scratch, weighing->cap);
    else if (weighing->reason)
        message_list_add(&reasons, scratch, phrase_message(evaluator, weighing->reason->because));
    if (weighing->estimate && !weighing->cap)
        message_list_add(&reasons, scratch,
                         MSG("this rests on an estimate of %s", phrase_doubt(evaluator, weighing->estimate)));
    if (weighing->missing)
        message_list_add(&reasons, scratch, MSG("the record lacks %s", phrase_doubt(evaluator, weighing->missing)));
    if (reasons.count > 0)
        message_list_add(sentences, scratch, MSG_WITH_STOP(MSG("For review: %s", MSG_JOINED(reasons, "; "))));
}

void verdict_explain(struct evaluator *evaluator, const struct check *check, const struct weighing *weighing,
                     struct message_list *sentences)
{
    struct arena *scratch = evaluator->query.scratch;
    if (weighing->verdict == VERDICT_UNKNOWN)
        message_list_add(sentences, scratch,
                         MSG("The record lacks %s, so it does not show whether this is a breach:",
                             phrase_doubt(evaluator, weighing->missing)));
    const struct message *message = phrase_message(evaluator, check->message);
    message_list_add(sentences, scratch, MSG_WITH_STOP(message ? message : MSG_TEXT("")));
    if (weighing->verdict == VERDICT_REVIEW)
        verdict_add_reason(evaluator, weighing, sentences);
}
