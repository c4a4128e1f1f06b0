#include "replay/gap.h"

const char *const gap_causes[GAP_KINDS] = {
    [GAP_NO_RULESET] = "no_rule",
    [GAP_EMPTY_RULESET] = "no_rule",
    [GAP_RULES_OFF] = "no_rule",
    [GAP_RULES_UNFED] = "no_rule",
    [GAP_NO_UNIT] = "no_unit",
    [GAP_NO_TURN] = "no_turn",
    [GAP_UNMATCHED_LINES] = "unmatched_lines",
    [GAP_EMPTY_SHEET] = "unused_sheet",
    [GAP_UNREAD_SHEET] = "unused_sheet",
    [GAP_QUOTED_RECORD] = "quoted_log",
    [GAP_UNOPENED_ARCHIVE] = "unopened_archive",
    [GAP_JUDGED_ALONE] = "judged_alone",
    [GAP_HIDDEN_FINDINGS] = "hidden_findings",
    [GAP_UNTESTED_TERMS] = "untested_terms",
    [GAP_ONE_READING] = "untested_terms",
};
