#include "replay/terms.h"

#include "base/io/shipped.h"
#include "record/sheet_form.h"

#include <string.h>

static const char time_word[] = "time";
static const char unknown_word[] = "unknown";

static void take_out(struct terms_filter *filter, struct argument *mark, const char *word, struct position at)
{
    if (mark->count == 0)
        return;
    outcome_note_term(filter->outcome, word, at);
    mark->count = filter->policy.leaves_out ? 0 : mark->count;
}

static void filter_estimates(struct terms_filter *filter, struct statement *statement)
{
    const struct field *fields = statement->verb->fields;
    for (size_t i = 0; i < LIMIT_FIELDS && fields[i].name; i++) {
        struct argument *argument = &statement->arguments[i];
        if (argument->is_estimated) {
            outcome_note_term(filter->outcome, "~", statement->at);
            argument->is_estimated = !filter->policy.leaves_out;
        }
        if (argument->count > 0 && fields[i].type == FIELD_FLAG && strcmp(fields[i].name, unsure_key) == 0)
            take_out(filter, argument, unsure_key, statement->at);
        if (argument->count > 0 && fields[i].type == FIELD_CHOICE && (fields[i].style & FIELD_KEYED) &&
            strcmp(fields[i].choices[argument->items->number], unknown_word) == 0)
            take_out(filter, argument, unknown_word, statement->at);
    }
    take_out(filter, &statement->marks[MARK_ESTIMATED], mark_fields[MARK_ESTIMATED].name, statement->at);
    take_out(filter, &statement->marks[MARK_INFERRED], mark_fields[MARK_INFERRED].name, statement->at);
    /* It is no estimate, but spares an event, a turn or a phase some checks. */
    if (statement->verb->role == ROLE_EVENT || statement->verb->role == ROLE_CLOCK)
        take_out(filter, &statement->marks[MARK_OBSERVED], mark_fields[MARK_OBSERVED].name, statement->at);
}

/* Leaves "unknown time" of a longer list. False if the list has no such word. */
static bool keep_only_time(struct statement *statement)
{
    struct argument *facts = &statement->arguments[0];
    const char *const *words = statement->verb->fields[0].choices;
    for (size_t i = 0; words && i < facts->count; i++) {
        if (text_same(words[facts->items[i].number], time_word)) {
            *facts = (struct argument){&facts->items[i], 1};
            return true;
        }
    }
    return false;
}

static void note_clock(struct terms_filter *filter, const struct statement *statement)
{
    int place = verb_find_field(statement->verb, time_word);
    filter->has_begun = true;
    if (place >= 0)
        *(statement->arguments[place].count > 0 ? &filter->has_timed_turn : &filter->has_untimed_turn) = true;
}

bool terms_is_agreement(const struct statement *statement)
{
    return statement_is(statement, COMMON_AGREE) || statement_is(statement, COMMON_WAIVE) ||
           statement_is(statement, COMMON_ADOPT);
}

static bool keep_point(struct agreement *agreement, struct agreed_point point, struct errors *errors)
{
    if (agreement->count == LIMIT_RULES)
        return errors_add(errors, point.at, MSG("the agreement has more than the limit of %d points", LIMIT_RULES));
    return choices_add_point(agreement, point, errors->arena);
}

bool terms_take_agreement(struct agreement *agreement, enum point_kind kind, const struct statement *statement,
                          struct errors *errors)
{
    struct arena *arena = errors->arena;
    const struct argument *names = statement_argument(statement, kind == POINT_AGREE ? "setting" : "rules");
    struct agreed_point point = {
        kind, .value = kind == POINT_AGREE ? arena_text(arena, statement_item(statement, "value")->text) : NULL,
        .source_line = statement->source_line ? arena_text(arena, statement->source_line) : NULL};
    const char *file = arena_text(arena, statement->at.file);
    for (size_t i = 0; i < names->count; i++) {
        point.at = statement_position(statement, &names->items[i]);
        point.at.file = file;
        /* Commas may stand between rules, as they do on the command line. */
        char *rest = arena_text(arena, names->items[i].text);
        while (rest && (point.name = text_cut_word(&rest, ","))) {
            if (!keep_point(agreement, point, errors))
                return false;
        }
    }
    return !arena->failed;
}

/* Whether these count is known only when the rule set is chosen, and they are noted then. */
static bool changes_rules(const struct statement *statement)
{
    if (statement_is(statement, COMMON_RULESET))
        return shipped_name_is_path(statement_item(statement, "name")->text);
    return terms_is_agreement(statement);
}

static bool term_passes(const struct terms_filter *filter, struct statement *statement)
{
    return !filter->policy.leaves_out || (filter->policy.keeps_unknown_time && keep_only_time(statement));
}

static bool dialect_term_passes(struct terms_filter *filter, struct statement *statement)
{
    if (!filter->dialect_term.file)
        filter->dialect_term =
            (struct position){arena_text(filter->outcome->errors->arena, statement->at.file), statement->at.line};
    return !filter->policy.doubts_dialect || term_passes(filter, statement);
}

bool terms_filter_passes(struct terms_filter *filter, struct statement *statement, enum author author)
{
    const struct verb *verb = statement->verb;
    if (verb->role == ROLE_CLOCK)
        note_clock(filter, statement);
    if (author != AUTHOR_PERSON)
        return author == AUTHOR_READER || !verb->is_term || dialect_term_passes(filter, statement);
    if (verb->is_term) {
        outcome_note_term(filter->outcome, verb->name, statement->at);
        return term_passes(filter, statement);
    }
    filter->has_typed_play |= verb->role == ROLE_EVENT && filter->has_begun;
    filter_estimates(filter, statement);
    return !filter->policy.leaves_out || !changes_rules(statement);
}

static bool doubts_dialect(const struct terms_filter *filter)
{
    return filter->dialect_term.file && filter->has_typed_play;
}

void terms_filter_end(struct terms_filter *filter)
{
    if (doubts_dialect(filter))
        outcome_note_term(filter->outcome, common_verbs[COMMON_TRANSCRIPT].name, filter->dialect_term);
}

void terms_note_agreement(struct outcome *outcome, const struct ruleset *ruleset, const struct bound_choices *bound)
{
    for (const struct definition *setting = ruleset->definitions; setting; setting = setting->next) {
        const struct agreed_point *point =
            setting->kind == DEFINITION_SETTING ? bound->agreed_settings[setting->index] : NULL;
        if (point && !setting->is_left_to_players)
            outcome_note_term(outcome, common_verbs[COMMON_AGREE].name, point->at);
    }
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        if (bound->is_waived[i])
            outcome_note_term(outcome, common_verbs[COMMON_WAIVE].name, bound->agreed_rules[i]->at);
    }
}

struct terms_policy terms_leaving_out(const struct terms_filter *filter)
{
    return (struct terms_policy){true, filter->has_untimed_turn && !filter->has_timed_turn, doubts_dialect(filter)};
}
