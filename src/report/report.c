#include "report/report.h"

#include "rules/ruleset.h"

#include <string.h>

enum game_status outcome_status(const struct outcome *outcome)
{
    if (errors_count(outcome->errors) > 0)
        return GAME_WITH_ERRORS;
    if (outcome_is_incomplete(outcome))
        return GAME_INCOMPLETE;
    return outcome->judgement.finding_count > 0 ? GAME_WITH_FINDINGS : GAME_CLEAN;
}

bool gap_fails(const struct outcome *outcome, const struct gap *gap)
{
    return !gap->is_in_baseline && outcome_is_incomplete(outcome);
}

const char *report_folder_name(struct report *report)
{
    if (!report->path)
        return NULL;
    const char *name = path_name(report->path);
    const char *dot = strrchr(name, '.');
    return arena_format(&report->arena, "%.*s-games", (int)(dot ? (size_t)(dot - name) : strlen(name)), name);
}

void report_begin(struct report *report, const struct run_summary *run)
{
    *report = (struct report){report->format, report->out, report->messages, report->path, report->further_files, run};
    report->format->begin(report);
}

void report_add(struct report *report, const struct outcome *outcome)
{
    report->format->add(report, outcome);
    report->games[outcome_status(outcome)]++;
}

void report_end(struct report *report)
{
    report->format->end(report);
    report->out->text.failed = report->out->text.failed || report->arena.failed;
    arena_free(&report->arena);
}

size_t report_game_count(const struct report *report)
{
    return report->games[GAME_CLEAN] + report->games[GAME_WITH_FINDINGS] + report->games[GAME_WITH_ERRORS] +
           report->games[GAME_INCOMPLETE];
}

void report_add_total(const struct report *report, struct buffer *out)
{
    const size_t *games = report->games;
    size_t skipped = report->run->skipped_files;
    if (report_game_count(report) == 0 || report_game_count(report) + skipped == 1)
        return;
    const struct language *language = report->out->language;
    language_add_count(out, language, report_game_count(report), "game", "games");
    buffer_add(out, ": ");
    sentence_add(out, language,
                 MSG("%zu clean, %zu with findings, %zu with errors", games[GAME_CLEAN], games[GAME_WITH_FINDINGS],
                     games[GAME_WITH_ERRORS]));
    if (games[GAME_INCOMPLETE] > 0) {
        buffer_add(out, ", ");
        language_add_count(out, language, games[GAME_INCOMPLETE], "incomplete", "incomplete");
    }
    if (skipped > 0) {
        buffer_add(out, "; ");
        language_add_count(out, language, skipped, "other file skipped", "other files skipped");
    }
    buffer_add_char(out, '\n');
}

static const char *blamed_side(const struct finding *finding)
{
    return finding->rule->layer->blames_record ? NULL : finding->side;
}

static bool is_blamed_on(const struct finding *finding, const char *side)
{
    const char *blamed = blamed_side(finding);
    return blamed && side ? text_same(blamed, side) : blamed == side;
}

bool outcome_next_tally(const struct outcome *outcome, size_t *cursor, struct tally *tally)
{
    const struct judgement *judgement = &outcome->judgement;
    while (*cursor < judgement->finding_count) {
        const struct finding *finding = &judgement->findings[(*cursor)++];
        const char *side = blamed_side(finding);
        const struct finding *first = judgement->findings;
        while (!is_blamed_on(first, side))
            first++;
        if (first != finding)
            continue;
        *tally = (struct tally){side, side ? finding->player : NULL};
        for (size_t i = 0; i < judgement->finding_count; i++)
            tally->verdicts[judgement->findings[i].verdict] += is_blamed_on(&judgement->findings[i], side);
        return true;
    }
    return false;
}

const char *report_sentence(struct report *report, const struct message *message)
{
    return sentence_of(&report->arena, report->out->language, message);
}
