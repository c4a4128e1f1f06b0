#include "check/baseline.h"

#include "base/files.h"
#include "base/key_file.h"
#include "check/fingerprint.h"
#include "check/game_name.h"

#include <string.h>

struct known_finding {
    const char *game;
    enum verdict verdict;
    const struct known_finding *next; /* with the same fingerprint */
};

struct baseline {
    const char *folder;
    struct table findings;   /* by game and fingerprint */
    struct table twins;      /* by fingerprint alone */
    struct table unreadable; /* by game */
};

static const char unreadable_key[] = "unreadable";

static const char *key_of(struct arena *arena, const char *game, const char *fingerprint)
{
    const char *key = path_key(arena, game);
    return key ? arena_format(arena, "%s %s", key, fingerprint) : NULL;
}

static void read_line(struct baseline *baseline, const char *game, const struct key_line *line, struct errors *errors)
{
    struct arena *arena = errors->arena;
    int verdict = text_index(verdict_names, line->key);
    const char *fingerprint = arena_text_part(arena, line->value, strcspn(line->value, " \t"));
    if (game && text_same(line->key, unreadable_key)) {
        const char *key = path_key(arena, game);
        if (key)
            table_put(&baseline->unreadable, arena, key, baseline);
        return;
    }
    if (!game || verdict < 0 || !fingerprint || !fingerprint_is_valid(fingerprint)) {
        errors_add(errors, line->at, "this is no line of a baseline; --write-baseline makes a new one");
        return;
    }
    struct known_finding *known = arena_alloc(arena, sizeof *known);
    const char *key = key_of(arena, game, fingerprint);
    if (!known || !key)
        return;
    *known = (struct known_finding){game, (enum verdict)verdict, table_find(&baseline->twins, fingerprint)};
    table_put(&baseline->findings, arena, key, known);
    table_put(&baseline->twins, arena, fingerprint, known);
}

const struct baseline *baseline_load(const char *path, struct errors *errors)
{
    size_t known_errors = errors_count(errors);
    struct baseline *baseline = arena_alloc(errors->arena, sizeof *baseline);
    struct key_file file;
    if (!baseline || !key_file_read(&file, path, (struct key_file_form){LIMIT_FILE_BYTES}, errors))
        return NULL;
    baseline->folder = game_name_base(errors->arena, path);
    if (!file.has_version)
        errors_add(errors, (struct position){path, 1, 1},
                   "a baseline starts with \"version = %d\"; --write-baseline makes one", KEY_FILE_VERSION);
    const char *game = NULL;
    for (size_t i = 0; file.has_version && i < file.count; i++) {
        if (file.lines[i].key)
            read_line(baseline, game, &file.lines[i], errors);
        else
            game = file.lines[i].value;
    }
    return baseline->folder && errors_count(errors) == known_errors ? baseline : NULL;
}

static bool is_known(const struct baseline *baseline, const struct outcome *outcome, size_t index, const char *name,
                     bool is_archive)
{
    const char *fingerprint = outcome->standings[index].fingerprint;
    const char *key = key_of(outcome->errors->arena, name, fingerprint);
    const struct known_finding *known = key ? table_find(&baseline->findings, key) : NULL;
    if (!known) {
        known = table_find(&baseline->twins, fingerprint);
        while (known && !game_name_may_mean(baseline->folder, known->game, name, is_archive))
            known = known->next;
    }
    return known && outcome_ruled_verdict(outcome, index) <= known->verdict;
}

/* A path that leads nowhere is a slip in the call, and no damaged game. */
static bool has_lasting_errors(const struct outcome *outcome)
{
    return errors_count(outcome->errors) > 0 && files_kind(outcome->path) != FILE_MISSING &&
           !outcome->errors->arena->failed;
}

void baseline_apply(const struct baseline *baseline, struct outcome *outcome, bool is_archive)
{
    const char *name = game_name(outcome->errors->arena, baseline->folder, outcome->path);
    const char *key = name ? path_key(outcome->errors->arena, name) : NULL;
    if (!key)
        return;
    outcome->are_errors_in_baseline = has_lasting_errors(outcome) && table_find(&baseline->unreadable, key);
    for (size_t i = 0; i < outcome->judgement.finding_count; i++)
        outcome->standings[i].is_in_baseline = is_known(baseline, outcome, i, name, is_archive);
}

void baseline_write_heading(struct buffer *out)
{
    buffer_format(out,
                  "# What \"hexlint check --baseline\" is not to fail on. Made by --write-baseline.\nversion = %d\n",
                  KEY_FILE_VERSION);
}

void baseline_write_game(struct buffer *out, const char *folder, struct outcome *outcome)
{
    outcome->are_errors_in_baseline = has_lasting_errors(outcome);
    const char *name = game_name(outcome->errors->arena, folder, outcome->path);
    if (!name || (!outcome->are_errors_in_baseline && outcome->judgement.finding_count == 0))
        return;
    buffer_format(out, "\n[%s]\n", name);
    key_file_add(out, unreadable_key, outcome->are_errors_in_baseline ? "yes" : NULL);
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct finding *finding = &outcome->judgement.findings[i];
        key_file_add(out, verdict_names[outcome_ruled_verdict(outcome, i)],
                     arena_format(outcome->errors->arena, "%s %s %s", outcome->standings[i].fingerprint,
                                  finding->rule->id, finding->rule->name));
        outcome->standings[i].is_in_baseline = true;
    }
}
