/* The job "complaints": the rules, units and turns that a complaint about a game can name. */
#include "report/describe.h"
#include "web/check_request.h"

static void add_rules(struct json *json, const struct complaint_choices *choices)
{
    json_open(json, "rules", '[', false);
    for (size_t i = 0; i < choices->rule_count; i++) {
        json_open(json, NULL, '{', true);
        json_text(json, "value", choices->rules[i]->id);
        json_message(json, "label", MSG_LAYOUT("%s %s", choices->rules[i]->id, rule_title_or_name(choices->rules[i])));
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_units(struct json *json, const struct complaint_choices *choices)
{
    json_open(json, "units", '[', false);
    for (size_t i = 0; i < choices->unit_count; i++) {
        const struct complaint_unit *unit = &choices->units[i];
        json_open(json, NULL, '{', true);
        json_text(json, "value", unit->id);
        json_message(json, "label", unit->name ? MSG_LAYOUT("%s (%s)", unit->name, unit->id) : MSG_TEXT(unit->id));
        json_message(json, "group", unit->side ? MSG_WORD("side", unit->side) : NULL);
        json_close(json, '}');
    }
    json_close(json, ']');
}

/* The set-up is offered only if no turn follows it. */
static void add_turns(struct web_call *call, const struct complaint_choices *choices)
{
    struct json *json = &call->json;
    json_open(json, "turns", '[', false);
    for (size_t i = 0; i < choices->turn_count; i++) {
        struct drawn_clock clock = choices->turns[i];
        struct finding moment = {.turn = clock.turn, .last_turn = clock.turn, .turn_name = clock.turn_name};
        if (clock.turn == 0 && choices->turn_count > 1)
            continue;
        json_open(json, NULL, '{', true);
        json_number(json, "value", clock.turn);
        json_message(json, "label", describe_moment(&moment, &call->arena));
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void run(struct web_call *call)
{
    struct check_request games;
    struct complaint_choices choices;
    if (!web_check_request(call, &games) || !hexlint_list_complaint_choices(&call->run, &games, &choices))
        return;
    add_rules(&call->json, &choices);
    add_units(&call->json, &choices);
    add_turns(call, &choices);
}

const struct web_job complaints_job = {"complaints", run};
