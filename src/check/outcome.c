#include "check/outcome.h"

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
