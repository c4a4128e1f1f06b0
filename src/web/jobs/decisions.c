/* The job "decisions": what a board can decide, in the letter's words, and what each does to a report. */
#include "web/call.h"

static void run(struct web_call *call)
{
    struct json *json = &call->json;
    json_open(json, "decisions", '[', false);
    for (int i = 0; i < DECISION_COUNT; i++) {
        const struct ruling ruling = {.decision = (enum decision)i};
        json_open(json, NULL, '{', true);
        json_text(json, "name", decision_names[i]);
        json_message(json, "word", MSG_WORD("decision", decision_names[i]));
        json_message(json, "meaning", MSG_MARKED(letter_decisions[i]));
        json_message(json, "effect",
                     standing_is_set_aside(&(struct standing){.ruling = &ruling})
                         ? MSG("It is set aside, and does not count.")
                         : MSG("It counts as a violation."));
        json_close(json, '}');
    }
    json_close(json, ']');
}

const struct web_job decisions_job = {"decisions", run};
