#include "report/describe.h"

const struct message *describe_moment(const struct finding *finding, struct arena *arena)
{
    const struct message *turn = finding->turn_name ? finding->turn_name
                                 : finding->last_turn != finding->turn
                                     ? MSG("turns %d-%d", finding->turn, finding->last_turn)
                                 : finding->turn > 0 || finding->when ? MSG("turn %d", finding->turn)
                                                                      : MSG("set-up");
    return message_keep(arena, finding->side ? MSG_LAYOUT("%s, %s", turn, MSG_WORD("side", finding->side)) : turn);
}

const struct message *describe_culprit(const struct finding *finding, struct arena *arena)
{
    const char *unit = finding->unit_count == 0 ? NULL
                       : finding->units[0].name ? finding->units[0].name
                                                : finding->units[0].id;
    return message_keep(arena, finding->place
                                   ? MSG("%s at %s", MSG_IF(", %s", unit),
                                         finding->place_wording ? finding->place_wording : MSG_TEXT(finding->place))
                                   : MSG_IF(", %s", unit));
}

const struct message *describe_heading(const struct finding *finding, struct arena *arena)
{
    return message_keep(arena, MSG_LAYOUT("%s %s: %s%s", finding->rule->id, finding->rule->name,
                                          describe_moment(finding, arena), describe_culprit(finding, arena)));
}

const struct message *describe_ruling(const struct ruling *ruling, struct arena *arena)
{
    static const char *const decisions[] = {N_("Upheld"), N_("Settled"), N_("Dismissed"), N_("Waived by the opponent")};
    return !ruling ? NULL
                   : message_keep(arena, MSG_LAYOUT(" %s (%s%s): %s", MSG_MARKED(decisions[ruling->decision]),
                                                    ruling->by, MSG_IF(", %s", ruling->date), ruling->why));
}

const struct message *describe_in_full(const struct outcome *outcome, size_t index, bool names_game)
{
    struct arena *arena = outcome->errors->arena;
    const struct finding *finding = &outcome->judgement.findings[index];
    const struct standing *standing = &outcome->standings[index];
    const struct message *known = standing->is_in_baseline ? MSG("It is in the baseline.") : NULL;
    const struct message *game =
        names_game && strcmp(finding->at.file, outcome->path) != 0 ? MSG("The game is %s.", outcome->path) : NULL;
    return message_keep(arena, MSG_LAYOUT("%s: %s: %s%s%s%s", MSG_WORD("verdict", verdict_names[finding->verdict]),
                                          describe_heading(finding, arena), finding->message, MSG_IF(" %s", known),
                                          describe_ruling(standing->ruling, arena), MSG_IF(" %s", game)));
}

const struct message *describe_at(struct position at, const struct message *message, struct arena *arena)
{
    return message_keep(arena, at.step > 0   ? MSG_LAYOUT("%s: %s: %s", at.file, MSG("step %d", at.step), message)
                               : at.line > 0 ? MSG_LAYOUT("%s:%d: %s", at.file, at.line, message)
                                             : MSG_LAYOUT("%s: %s", at.file, message));
}

const struct message *describe_origin(const struct outcome *outcome)
{
    static const struct message configured = {N_("as configured")};
    static const struct message origins[] = {
        [RULESET_FROM_RECORD] = {N_("as the record asks")}, [RULESET_BY_DEFAULT] = {N_("the default")}};
    return outcome->is_ruleset_configured                 ? &configured
           : outcome->ruleset_origin == RULESET_FROM_USER ? NULL
                                                          : &origins[outcome->ruleset_origin];
}
