#include "support/judging.h"

#include "read/tiller/profile.h"
#include "replay/uses/convert.h"

#include <string.h>

static struct errors *new_errors(struct fixture *fixture)
{
    struct errors *errors = arena_alloc(&fixture->arena, sizeof *errors);
    if (!errors)
        FAIL("out of memory");
    errors->arena = &fixture->arena;
    return errors;
}

const struct outcome *judge_file(struct fixture *fixture, const char *path, const char *ruleset)
{
    struct errors *errors = new_errors(fixture);
    struct outcome *outcome = arena_alloc(&fixture->arena, sizeof *outcome);
    if (!outcome)
        FAIL("out of memory");
    *outcome = (struct outcome){.path = path, .errors = errors};
    struct replay_options options = {.input = {.profile = profile_load(fixture->files, NULL, errors),
                                               .files = fixture->files,
                                               .games = fixture->games},
                                     .rulesets = &fixture->rulesets};
    if (!ruleset || (options.ruleset = ruleset_cache_load_for_user(&fixture->rulesets, ruleset, errors))) {
        struct replay replay;
        replay_file(&replay, path, &options, errors);
        *outcome = replay.outcome;
    }
    return outcome;
}

const struct outcome *judge_log(struct fixture *fixture, const char *log)
{
    return judge_file(fixture, write_file("game.hexlog", log), NULL);
}

static void add_details(struct buffer *out, const struct finding *finding)
{
    for (size_t i = 1; i < finding->unit_count; i++)
        buffer_format(out, "+%s", finding->units[i].id);
    sentence_add(out, NULL,
                 MSG_LAYOUT(" at %s in turns %d-%d (%s): %s", finding->place ? finding->place : "-", finding->turn,
                            finding->last_turn, finding->when ? finding->when : MSG_TEXT("-"), finding->message));
}

static const char *spell(struct fixture *fixture, const struct outcome *outcome, bool is_in_full)
{
    const char *separator = is_in_full ? "\n" : "; ";
    struct buffer out = {0};
    for (size_t i = 0; i < outcome->judgement.finding_count; i++) {
        const struct finding *finding = &outcome->judgement.findings[i];
        buffer_format(&out, "%s%s %s", i > 0 ? separator : "", verdict_names[finding->verdict], finding->rule->id);
        if (finding->unit_count > 0)
            buffer_format(&out, " %s", finding->units[0].id);
        if (is_in_full)
            add_details(&out, finding);
    }
    for (size_t i = 0; i < errors_count(outcome->errors); i++) {
        const struct error *error = errors_at(outcome->errors, i);
        buffer_format(&out, "%serror %d:%d %s", out.length > 0 ? separator : "", error->at.line, error->at.column,
                      in_english(fixture, error->message));
    }
    buffer_add(&out, out.length > 0 ? "" : "clean");
    return finish_text(fixture, &out);
}

const char *spell_outcome(struct fixture *fixture, const struct outcome *outcome)
{
    return spell(fixture, outcome, false);
}

const char *spell_in_full(struct fixture *fixture, const struct outcome *outcome)
{
    return spell(fixture, outcome, true);
}

const char *findings_of(struct fixture *fixture, const char *log)
{
    return spell_outcome(fixture, judge_log(fixture, log));
}

const char *findings_of_file(struct fixture *fixture, const char *path)
{
    return spell_outcome(fixture, judge_file(fixture, path, NULL));
}

const char *converted(struct fixture *fixture, const char *from, const char *to)
{
    struct errors *errors = new_errors(fixture);
    /* A run of its own, which may replace what an earlier one has read. */
    struct files *files = files_create(disk_file_system(&fixture->disk));
    assert_non_null(files);
    struct conversion conversion = {
        {&from, 1},
        .output = to,
        .options = {.profile = profile_load(files, NULL, errors), .files = files, .games = fixture->games}};
    bool is_converted = convert_game(&conversion, errors);
    files_free(files);
    if (!is_converted)
        FAIL("cannot convert %s: %s", from, spell_outcome(fixture, &(struct outcome){.errors = errors}));
    return read_file(fixture, to);
}

const char *write_rules(struct fixture *fixture, const char *extends, const char *elements)
{
    /* A new name each time, for the cache reads a file only once. */
    const char *name = format_text(fixture, "rules%d", ++fixture->rule_files);
    return write_file(format_text(fixture, "%s.xml", name),
                      format_text(fixture, "<ruleset version=\"1\" name=\"%s\"%s>\n%s\n</ruleset>\n", name,
                                  extends ? format_text(fixture, " extends=\"%s\"", extends) : "", elements));
}

const char *findings_by(struct fixture *fixture, const char *rules_path, const char *log)
{
    return spell_outcome(fixture, judge_file(fixture, write_file("game.hexlog", log), rules_path));
}

const char *rule_errors(struct fixture *fixture, const char *elements)
{
    return findings_by(fixture, write_rules(fixture, NULL, elements), LOG_START);
}

/* NULL if the condition is false. */
static const struct finding *try_rule(struct fixture *fixture, const char *elements, const char *condition,
                                      const char *expression)
{
    static const char *const units[] = {"exact", "vague", "guessed", "unstated"};
    static const char log[] = LOG_START "unit exact Blue infantry at=2,2 men=250 facing=e name=\"1st Foot\"\n"
                                        "unit vague Blue infantry at=2,3 men=2??\n"
                                        "unit guessed Blue infantry at=2,6 men=~250\n"
                                        "unit unstated Blue infantry at=8,8\n"
                                        "turn 1 10:00\n";
    struct buffer rules = {0};
    for (size_t i = 0; i < COUNT_OF(units); i++)
        buffer_format(&rules, "<define name=\"%s\">first(each unit in all_units where unit.id is '%s')</define>\n",
                      units[i], units[i]);
    buffer_format(&rules,
                  "%s<rule id=\"t\" name=\"trial\" on=\"turn\"><violation>%s</violation><message>{%s}</message></rule>",
                  elements, condition, expression);
    const char *path = write_rules(fixture, NULL, finish_text(fixture, &rules));
    const struct outcome *outcome = judge_file(fixture, write_file("game.hexlog", log), path);
    if (errors_count(outcome->errors) > 0 || outcome->judgement.finding_count > 1)
        FAIL("cannot try \"%s\" and \"%s\": %s", condition, expression, spell_outcome(fixture, outcome));
    return outcome->judgement.finding_count > 0 ? outcome->judgement.findings : NULL;
}

const char *truth_of(struct fixture *fixture, const char *elements, const char *condition)
{
    static const char *const truths[] = {
        [VERDICT_UNKNOWN] = "unknown", [VERDICT_REVIEW] = "estimated", [VERDICT_VIOLATION] = "true"};
    const struct finding *finding = try_rule(fixture, elements, condition, "0");
    return finding ? truths[finding->verdict] : "false";
}

const char *value_of(struct fixture *fixture, const char *elements, const char *expression)
{
    const struct finding *finding = try_rule(fixture, elements, "true", expression);
    if (!finding)
        FAIL("a rule whose condition is \"true\" did not fire");
    /* Without the full stop that ends every message. */
    const char *message = in_english(fixture, finding->message);
    return format_text(fixture, "%.*s", (int)strlen(message) - 1, message);
}

const struct outcome *replay_with(struct fixture *fixture, const char *path, struct replay_options options)
{
    struct run {
        struct errors errors;
        struct replay_options options;
        struct replay replay;
    } *run = arena_alloc(&fixture->arena, sizeof *run);
    assert_non_null(run);
    *run = (struct run){{.arena = &fixture->arena}, options};
    run->options.input.files = fixture->files;
    run->options.input.games = fixture->games;
    run->options.rulesets = &fixture->rulesets;
    replay_file(&run->replay, path, &run->options, &run->errors);
    assert_int_equal(errors_count(&run->errors), 0);
    return &run->replay.outcome;
}
