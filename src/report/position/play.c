/* The lines of the play and of the game's circumstances, each with its form. */
#include "report/position/parts.h"

static const struct message *describe_line(const struct position_report *report, size_t line)
{
    const struct animation *animation = report->game->replay->outcome.judgement.animation;
    const struct statement *statement = draft_at(report->game->draft, line);
    for (size_t i = 0; i < animation->frame_count; i++) {
        if (animation->frames[i].line == (int)line + 1 && animation->frames[i].caption)
            return animation->frames[i].caption;
    }
    if (statement_has_code(statement, VERB_TURN))
        return message_keep(report->scratch, MSG("Turn %d", item_at(statement, TURN_FIELD_NUMBER)->number));
    if (statement_has_code(statement, VERB_PHASE))
        return message_keep(
            report->scratch,
            MSG_IN(
                "side and phase", "%s %s", MSG_WORD("side", item_at(statement, PHASE_FIELD_SIDE)->text),
                MSG_WORD("phase",
                         draft_battle(report->game)->form->phase_words[item_at(statement, PHASE_FIELD_KIND)->number])));
    const char *text = report->game->draft->lines[line]->text;
    return message_keep(report->scratch, MSG_PART(text, strlen(text) - 1));
}

static void add_steps(const struct position_report *report)
{
    struct json *json = report->json;
    const struct draft *draft = report->game->draft;
    size_t first_turn = play_find_turn(draft);
    json_open(json, "steps", '[', true);
    for (size_t line = draft_setup_end(draft), end = draft_play_end(draft); line < end; line++) {
        const struct statement *statement = draft_at(draft, line);
        if (statement_is(statement, COMMON_COMMENT) || statement_is(statement, COMMON_BLANK) || line == first_turn)
            continue;
        json_open(json, NULL, '{', true);
        json_message(json, "text", describe_line(report, line));
        json_truth(json, "isEvent", form_event(draft_battle(report->game)->form, statement->verb) != NULL);
        if (line == report->view.line)
            form_add_line(report, statement->verb, line, UNSTATED);
        else
            json_number(json, "line", (int64_t)line);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_form(const struct position_report *report, const struct verb *verb, size_t line)
{
    json_open(report->json, NULL, '{', true);
    form_add_line(report, verb, line, UNSTATED);
    json_close(report->json, '}');
}

/* What can be added to the play without pointing at a unit. */
static void add_further_lines(const struct position_report *report)
{
    struct json *json = report->json;
    const struct hex_form *form = draft_battle(report->game)->form;
    struct draft scratch = *report->game->draft;
    struct draft_game reader = *report->game;
    struct statement turn;
    scratch.errors = &(struct errors){report->scratch};
    reader.draft = &scratch;
    json_open(json, "furtherLines", '[', true);
    add_form(report, draft_verb(&scratch, VERB_PHASE), NO_LINE);
    if (act_next_turn(&reader, &turn)) {
        json_open(json, NULL, '{', true);
        json_text(json, "verb", turn.verb->name);
        json_text(json, "title", form_word(report, "form", turn.verb->name));
        form_add_statement(report, &turn, UNSTATED);
        json_close(json, '}');
    }
    for (int i = 0; i < form->event_count; i++) {
        if (form->events[i].units == UNSTATED)
            add_form(report, form->events[i].verb, NO_LINE);
    }
    json_close(json, ']');
}

/* A form for each line with this verb, and for a new one if there is none or `is_repeatable`. */
static void add_forms(const struct position_report *report, const struct verb *verb, bool is_repeatable)
{
    const struct draft *draft = report->game->draft;
    size_t count = 0;
    for (size_t line = 0, end = draft_setup_end(draft); line < end; line++) {
        if (draft_at(draft, line)->verb == verb && ++count > 0)
            add_form(report, verb, line);
    }
    if (count == 0 || is_repeatable)
        add_form(report, verb, NO_LINE);
}

static void add_circumstances(const struct position_report *report)
{
    struct json *json = report->json;
    const struct draft *draft = report->game->draft;
    const struct hex_form *form = draft_battle(report->game)->form;
    json_open(json, "clock", '[', true);
    if (play_find_turn(draft) != NO_LINE)
        add_form(report, draft_verb(draft, VERB_TURN), play_find_turn(draft));
    if (form->has_clock)
        add_forms(report, draft_verb(draft, VERB_NIGHT), false);
    json_close(json, ']');
    json_open(json, "circumstances", '[', true);
    add_forms(report, &common_verbs[COMMON_TITLE], false);
    if (draft_find_last(draft, draft_verb(draft, VERB_MAP), draft->count) != NO_LINE)
        add_forms(report, draft_verb(draft, VERB_MAP), false);
    add_forms(report, draft_verb(draft, VERB_SIDE), !form->notation.sides);
    for (int place = BOARD_ATTRIBUTES; place < form->attribute_count; place++) {
        if (form->attributes[place].owner == 0)
            add_forms(report, draft_verb(draft, VERB_OF_ATTRIBUTE + place), false);
    }
    for (int verb = COMMON_AGREE; verb <= COMMON_ADOPT; verb++)
        add_forms(report, &common_verbs[verb], true);
    json_close(json, ']');
}

static void add_line_or_null(struct json *json, const char *name, size_t line)
{
    if (line == NO_LINE)
        json_text(json, name, NULL);
    else
        json_number(json, name, (int64_t)line);
}

/* It changes whenever the ground may have. */
static uint64_t hash_ground(const struct draft *draft)
{
    uint64_t hash = 0;
    for (size_t line = 0; line < draft->count; line++) {
        const struct statement *statement = draft_at(draft, line);
        if (statement->verb->role == ROLE_COMMON ||
            (statement->verb->role == ROLE_SETUP && !verb_names_units(statement->verb)))
            hash = hash * 31 + html_hash(draft->lines[line]->text);
    }
    return hash;
}

void position_add_play(const struct position_report *report)
{
    struct json *json = report->json;
    const struct draft *draft = report->game->draft;
    const struct outcome *outcome = &report->game->replay->outcome;
    json_text(json, "title", outcome->title);
    json_text(json, "game", draft->game.grammar->game);
    json_text(json, "ruleset", outcome->rules->top->declared_name);
    add_line_or_null(json, "rulesetLine", draft_find_last(draft, &common_verbs[COMMON_RULESET], draft->count));
    add_line_or_null(json, "unfinishedLine", draft_play_end(draft) < draft->count ? draft_play_end(draft) : NO_LINE);
    json_number(json, "setupLine", (int64_t)draft_setup_end(draft));
    json_number(json, "groundKey", (int64_t)(hash_ground(draft) >> 12));
    add_steps(report);
    add_further_lines(report);
    add_circumstances(report);
}
