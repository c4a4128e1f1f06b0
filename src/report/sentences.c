#include "report/sentences.h"

#include "base/io/files.h"

#include <string.h>

void sentences_add_moment(struct buffer *out, const struct language *language, const struct finding *finding)
{
    if (finding->turn_name)
        sentence_add(out, language, finding->turn_name);
    else if (finding->last_turn != finding->turn)
        sentence_add(out, language, MSG("turns %d-%d", finding->turn, finding->last_turn));
    else if (finding->turn > 0 || finding->when)
        sentence_add(out, language, MSG("turn %d", finding->turn));
    else
        sentence_add(out, language, MSG("set-up"));
    if (finding->side)
        buffer_format(out, ", %s", language_word(language, "side", finding->side));
}

void sentences_add_culprit(struct buffer *out, const struct language *language, const struct finding *finding)
{
    if (finding->unit_count > 0)
        buffer_format(out, ", %s", finding->units[0].name ? finding->units[0].name : finding->units[0].id);
    if (finding->place) {
        buffer_add_char(out, ' ');
        sentence_add(out, language, MSG("at %s", finding->place));
    }
}

void sentences_add_heading(struct buffer *out, const struct language *language, const struct finding *finding)
{
    buffer_format(out, "%s %s: ", finding->rule->id, finding->rule->name);
    sentences_add_moment(out, language, finding);
    sentences_add_culprit(out, language, finding);
}

void sentences_add_ruling(struct buffer *out, const struct language *language, const struct ruling *ruling)
{
    static const char *const decisions[] = {"Upheld", "Settled", "Dismissed", "Waived by the opponent"};
    const char *decision = language_text(language, decisions[ruling->decision]);
    if (ruling->date)
        buffer_format(out, "%s (%s, %s): %s", decision, ruling->by, ruling->date, ruling->why);
    else
        buffer_format(out, "%s (%s): %s", decision, ruling->by, ruling->why);
}

void sentences_add_finding(struct buffer *out, const struct language *language, const struct outcome *outcome,
                           size_t finding)
{
    const struct finding *found = &outcome->judgement.findings[finding];
    const struct standing *standing = &outcome->standings[finding];
    buffer_format(out, "%s: ", language_word(language, "verdict", verdict_names[found->verdict]));
    sentences_add_heading(out, language, found);
    sentence_add(out, language, MSG_LAYOUT(": %s", found->message));
    if (standing->is_in_baseline)
        buffer_format(out, " %s", language_text(language, "It is in the baseline."));
    if (standing->ruling) {
        buffer_add_char(out, ' ');
        sentences_add_ruling(out, language, standing->ruling);
    }
}

void sentences_add_game(struct buffer *out, const struct language *language, const struct outcome *outcome,
                        size_t finding)
{
    if (strcmp(outcome->judgement.findings[finding].at.file, outcome->path) == 0)
        return;
    buffer_add_char(out, ' ');
    sentence_add(out, language, MSG("The game is %s.", outcome->path));
}

void sentences_add_reservations(struct buffer *out, const struct language *language, const struct outcome *outcome)
{
    if (outcome->scope)
        sentence_add(out, language, MSG_LAYOUT("%s%s", out->length > 0 ? " " : "", outcome->scope));
    if (outcome->notes.count > 0)
        sentence_add(out, language, MSG_LAYOUT("%s%s", out->length > 0 ? " " : "", MSG_JOINED(outcome->notes, " ")));
    sentences_add_checked(out, language, outcome);
    for (size_t i = 0; i < outcome->judgement.unchecked_count; i++) {
        if (unchecked_group_size(&outcome->judgement, i) == 0)
            continue;
        buffer_add(out, out->length > 0 ? " " : "");
        sentences_add_unchecked_reason(out, language, &outcome->judgement.unchecked[i]);
        buffer_add_char(out, ' ');
        sentences_add_unchecked_titles(out, language, &outcome->judgement, i);
    }
}

void sentences_add_position(struct buffer *out, struct position at)
{
    if (at.step > 0)
        buffer_format(out, "%s: step %d: ", at.file, at.step);
    else if (at.line > 0)
        buffer_format(out, "%s:%d: ", at.file, at.line);
    else
        buffer_format(out, "%s: ", at.file);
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
