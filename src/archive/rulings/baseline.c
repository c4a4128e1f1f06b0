#include "archive/rulings/baseline.h"

#include "archive/rulings/fingerprint.h"
#include "archive/rulings/game_name.h"
#include "base/io/files.h"
#include "base/io/key_file.h"

#include <string.h>

struct known_finding {
    const char *game;
    enum verdict verdict;
    const struct known_finding *next; /* with the same fingerprint */
};

struct known_findings {
    struct table by_game; /* and fingerprint */
    struct table twins;   /* by fingerprint alone */
};

struct baseline {
    const char *folder;
    struct known_findings shown, hidden;
    struct table gaps; /* by game and cause */
    struct word_list unreadable;
};

static const char unreadable_key[] = "unreadable";
static const char incomplete_key[] = "incomplete";
static const char hidden_key[] = "hidden";

static const char *key_of(struct arena *arena, const char *game, const char *fingerprint)
{
    const char *key = path_key(arena, game);
    return key ? arena_format(arena, "%s %s", key, fingerprint) : NULL;
}

static void read_line(struct baseline *baseline, const char *game, const struct key_line *line, struct errors *errors)
{
    struct arena *arena = errors->arena;
    bool is_hidden = text_same(line->key, hidden_key);
    int verdict = is_hidden ? VERDICT_VIOLATION : text_index(verdict_names, line->key);
    const char *fingerprint = arena_text_part(arena, line->value, strcspn(line->value, " \t"));
    if (game && text_same(line->key, unreadable_key)) {
        word_list_add(&baseline->unreadable, arena, game);
        return;
    }
    if (game && text_same(line->key, incomplete_key)) {
        const char *key = key_of(arena, game, line->value);
        if (key)
            table_put(&baseline->gaps, arena, key, baseline);
        return;
    }
    if (!game || verdict < 0 || !fingerprint || !fingerprint_is_valid(fingerprint)) {
        errors_add(errors, line->at, MSG("this is no line of a baseline; --write-baseline makes a new one"));
        return;
    }
    struct known_finding *known = arena_alloc(arena, sizeof *known);
    const char *key = key_of(arena, game, fingerprint);
    if (!known || !key)
        return;
    struct known_findings *findings = is_hidden ? &baseline->hidden : &baseline->shown;
    *known = (struct known_finding){game, (enum verdict)verdict, table_find(&findings->twins, fingerprint)};
    table_put(&findings->by_game, arena, key, known);
    table_put(&findings->twins, arena, fingerprint, known);
}

const struct baseline *baseline_load(struct files *files, const char *path, struct errors *errors)
{
    size_t known_errors = errors_count(errors);
    struct baseline *baseline = arena_alloc(errors->arena, sizeof *baseline);
    struct key_file file;
    if (!baseline || !key_file_read(files, &file, path, (struct key_file_form){LIMIT_FILE_BYTES}, errors))
        return NULL;
    baseline->folder = game_name_shared_base(files, errors->arena, path);
    if (!file.has_version)
        errors_add(errors, (struct position){path, 1, 1},
                   MSG("a baseline starts with \"version = %d\"; --write-baseline makes one", KEY_FILE_VERSION));
    const char *game = NULL;
    for (size_t i = 0; file.has_version && i < file.count; i++) {
        if (file.lines[i].key)
            read_line(baseline, game, &file.lines[i], errors);
        else
            game = file.lines[i].value;
    }
    return baseline->folder && errors_count(errors) == known_errors ? baseline : NULL;
}

static bool is_known(const struct known_findings *findings, const char *fingerprint, enum verdict verdict,
                     struct game_name *name)
{
    const char *key = key_of(name->arena, name->text, fingerprint);
    const struct known_finding *known = key ? table_find(&findings->by_game, key) : NULL;
    if (!known) {
        known = table_find(&findings->twins, fingerprint);
        while (known && game_name_fit(name, known->game) == FITS_NOT)
            known = known->next;
    }
    return known && verdict <= known->verdict;
}

static void mark_gaps(const struct baseline *baseline, struct outcome *outcome, struct game_name *name)
{
    bool are_shown_known = true;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct standing *standing = &outcome->standings[i];
        are_shown_known = are_shown_known && (standing->is_in_baseline || standing_is_set_aside(standing));
    }
    bool are_hidden_known = true;
    for (size_t i = 0; i < outcome->hidden_count; i++) {
        const struct hidden_finding *hidden = &outcome->hidden[i];
        are_hidden_known =
            are_hidden_known && (is_known(&baseline->hidden, hidden->fingerprint, hidden->verdict, name) ||
                                 is_known(&baseline->shown, hidden->fingerprint, hidden->verdict, name));
    }
    for (size_t i = 0; i < outcome->gap_count; i++) {
        struct gap *gap = &outcome->gaps[i];
        const char *key = key_of(name->arena, name->text, gap_causes[gap->kind]);
        gap->is_in_baseline =
            gap->kind == GAP_HIDDEN_FINDINGS ? are_hidden_known : key && table_find(&baseline->gaps, key);
        /* Such lines make every finding a review, so a new breach would pass. */
        if (gap->kind == GAP_UNMATCHED_LINES && !are_shown_known)
            gap->is_in_baseline = false;
    }
}

/* A path that leads nowhere is a slip in the call, and no damaged game. */
static bool has_lasting_errors(const struct outcome *outcome)
{
    return errors_count(outcome->errors) > 0 && files_kind(outcome->files, outcome->path) != FILE_MISSING &&
           !outcome->errors->arena->failed;
}

/* Nothing is known of what such a file holds, so another format or part of it is new. */
static bool is_known_as_unreadable(const struct baseline *baseline, struct game_name *name)
{
    for (size_t i = 0; i < baseline->unreadable.count; i++) {
        enum name_fit fit = game_name_fit(name, baseline->unreadable.words[i]);
        if (fit == FITS_EXACTLY || fit == FITS_VAGUELY)
            return true;
    }
    return false;
}

static bool note_gone_twin(const struct baseline *baseline, struct outcome *outcome, size_t index)
{
    const struct known_finding *twin = table_find(&baseline->shown.twins, outcome->standings[index].fingerprint);
    while (twin && game_name_exists(outcome->files, baseline->folder, twin->game))
        twin = twin->next;
    if (twin)
        outcome_add_note(outcome, MSG("The baseline lists such findings for %s, which is gone. If that is this game, "
                                      "correct its path there, or write the baseline again.",
                                      twin->game));
    return twin != NULL;
}

void baseline_apply(const struct baseline *baseline, struct outcome *outcome)
{
    struct game_name name = game_name_of(baseline->folder, outcome);
    if (!name.text)
        return;
    outcome->are_errors_in_baseline = has_lasting_errors(outcome) && is_known_as_unreadable(baseline, &name);
    bool is_noted = false;
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        struct standing *standing = &outcome->standings[i];
        enum verdict verdict = outcome_ruled_verdict(outcome, i);
        standing->is_in_baseline =
            is_known(&baseline->shown, standing->fingerprint, verdict, &name) ||
            (standing->dated_fingerprint && is_known(&baseline->shown, standing->dated_fingerprint, verdict, &name));
        is_noted = is_noted || (!outcome->standings[i].is_in_baseline && note_gone_twin(baseline, outcome, i));
    }
    mark_gaps(baseline, outcome, &name);
}

void baseline_write_heading(struct buffer *out)
{
    buffer_format(out,
                  "# What \"hexlint check --baseline\" is not to fail on. Made by --write-baseline.\nversion = %d\n",
                  KEY_FILE_VERSION);
}

static void write_gaps(struct buffer *out, struct outcome *outcome)
{
    for (size_t i = 0; i < outcome->gap_count; i++) {
        struct gap *gap = &outcome->gaps[i];
        key_file_add(out, incomplete_key, gap->kind == GAP_HIDDEN_FINDINGS ? NULL : gap_causes[gap->kind]);
        gap->is_in_baseline = true;
    }
    for (size_t i = 0; i < outcome->hidden_count; i++) {
        const struct hidden_finding *hidden = &outcome->hidden[i];
        key_file_add(out, hidden_key,
                     arena_format(outcome->errors->arena, "%s %s %s", hidden->fingerprint, hidden->rule, hidden->name));
    }
}

void baseline_write_game(struct buffer *out, const char *folder, struct outcome *outcome)
{
    outcome->are_errors_in_baseline = has_lasting_errors(outcome);
    const char *name = game_name_of(folder, outcome).text;
    if (!name || (!outcome->are_errors_in_baseline && outcome->judgement.finding_count + outcome->gap_count == 0))
        return;
    buffer_format(out, "\n[%s]\n", name);
    key_file_add(out, unreadable_key, outcome->are_errors_in_baseline ? "yes" : NULL);
    write_gaps(out, outcome);
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct finding *finding = &outcome->judgement.findings[i];
        key_file_add(out, verdict_names[outcome_ruled_verdict(outcome, i)],
                     arena_format(outcome->errors->arena, "%s %s %s", outcome->standings[i].fingerprint,
                                  finding->rule->id, finding->rule->name));
        outcome->standings[i].is_in_baseline = true;
    }
}
