#include "report/report.h"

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

void report_add_total(const struct report *report, struct page *page)
{
    const size_t *games = report->games;
    size_t skipped = report->run->skipped_files;
    if (report_game_count(report) == 0 || report_game_count(report) + skipped == 1)
        return;
    page_write(page, "%s: %s, %s, %s", MSG_COUNTED("%zu game", "%zu games", report_game_count(report)),
               MSG("%zu clean", games[GAME_CLEAN]), MSG("%zu with findings", games[GAME_WITH_FINDINGS]),
               MSG("%zu with errors", games[GAME_WITH_ERRORS]));
    if (games[GAME_INCOMPLETE] > 0)
        page_write(page, ", %s", MSG("%zu incomplete", games[GAME_INCOMPLETE]));
    if (skipped > 0)
        page_write(page, "; %s", MSG_COUNTED("%zu other file skipped", "%zu other files skipped", skipped));
    page_write(page, "\n");
}

const char *report_sentence(struct report *report, const struct message *message)
{
    return sentence_of(&report->arena, report->out->language, message);
}

struct position position_on_disk(struct files *files, struct arena *arena, struct position at, bool *is_exact)
{
    const char *zip = files_enclosing_zip(files, arena, at.file);
    *is_exact = !zip && at.step == 0 && !text_ends_with(at.file, ".zip") && !text_ends_with(at.file, ".gz");
    if (!*is_exact)
        at = (struct position){.file = zip ? zip : at.file};
    const char *real = files_real_path(files, arena, at.file);
    const char *current = real ? files_real_path(files, arena, ".") : NULL;
    const char *way = current ? path_between(arena, current, real) : NULL;
    if (way)
        at.file = text_starts_with(way, "../") ? real : way;
    return at;
}
