/* Hands each statement to the part of the game that applies it. */
#include "games/model/apply.h"
#include "games/trench/assault.h"

static bool apply(struct journal *journal, const struct statement *statement)
{
    struct assault *assault = (struct assault *)journal;
    int verb = statement->verb->code;
    if (statement->verb->role == ROLE_SETUP)
        return trench_set_up(assault, verb);
    if (assault->is_judging) {
        trench_play(assault, verb);
        return true;
    }
    int due = assault->play.period + 1;
    if (verb == VERB_PERIOD && journal->now.turn < due) {
        journal->now.turn = assault->play.period;
        return journal_fail(journal, "number", MSG("period %d is due here", due));
    }
    if (assault->play.period == 0 && verb != VERB_PERIOD)
        return errors_add(journal->errors, statement->at,
                          MSG("\"%s\" needs a \"period\" before it", statement->verb->name));
    if (!trench_validate(assault, verb) || !trench_keep(assault, statement))
        return false;
    trench_play(assault, verb);
    /* The game goes on from a period that comes too soon, so that this is its only error. */
    return verb != VERB_PERIOD || assault->play.period == due ||
           journal_fail(journal, "number", MSG("period %d is due here; the defence acts in every one", due));
}

/* What is left out of a record can be told only of units whose posts are known. The others would each give an
 * "unknown" in every period; the rule is reported as partly checked instead. */
static bool admit(const struct journal *journal, struct moment *moment)
{
    const struct assault *assault = (const struct assault *)journal;
    moment->needs_all_facts =
        trench_is_sealed(assault) || moment->trigger == TRIGGER_RESUME || moment->trigger == TRIGGER_PERIOD_END;
    return assault->is_judging;
}

static bool start(struct journal *journal, struct position at)
{
    return ((struct assault *)journal)->defender ||
           errors_add(journal->errors, at, MSG("the record declares no \"front\""));
}

static void finish(struct journal *journal)
{
    struct assault *assault = (struct assault *)journal;
    trench_end_second_pass(assault);
    trench_list(assault);
    if (!assault->play.is_over && assault->play.period > 0)
        journal->scope = message_keep(
            journal->arena, MSG("the record has no \"end\", so what its last period leaves out is not judged"));
}

static const struct message *name_turn(const struct journal *journal, int turn, struct arena *arena)
{
    (void)journal;
    return message_keep(arena, MSG("period %d", turn));
}

static const struct journal_form form = {
    .size = sizeof(struct assault),
    .thing_sizes = {[TYPE_UNIT] = sizeof(struct unit), [TYPE_SECTOR] = sizeof(struct sector)},
    .name_turn = name_turn,
    .apply = apply,
    .admit = admit,
    .start = start,
    .finish = finish,
};

static void *create(const struct game_kind *kind, struct errors *errors, bool is_secret)
{
    (void)is_secret;
    return journal_create(kind, &form, errors);
}

static void open_to_umpire(void *game)
{
    ((struct assault *)game)->is_for_umpire = true;
}

static const char *const verb_names[] = {[VERB_SIDE] = "side",
                                         [VERB_FRONT] = "front",
                                         [VERB_UNIT] = "unit",
                                         [VERB_DEAL] = "deal",
                                         [VERB_PERIOD] = "period",
                                         [VERB_ATTACK] = "attack",
                                         [VERB_REACH] = "reach",
                                         [VERB_CROSS] = "cross",
                                         [VERB_WITHDRAW] = "withdraw",
                                         [VERB_SHELL] = "shell",
                                         [VERB_HIT] = "hit",
                                         [VERB_SOLO] = "solo",
                                         [VERB_FIRE] = "fire",
                                         [VERB_SILENCE] = "silence",
                                         [VERB_PLACE] = "place",
                                         [VERB_RETIRE] = "retire",
                                         [VERB_ELIMINATE] = "eliminate",
                                         [VERB_MODE] = "mode",
                                         [VERB_BOMBARD] = "bombard",
                                         [VERB_ENTER] = "enter",
                                         [VERB_END] = "end"};

static bool complete_kind(struct game_kind *kind, struct errors *errors)
{
    journal_complete(kind, &trench_vocabulary);
    return game_number_verbs(kind, verb_names, COUNT_OF(verb_names), errors);
}

const struct game_board trench_board = {
    .name = "trench",
    .complete = complete_kind,
    .drawing = &trench_game_drawing,
    .create = create,
    .open_to_umpire = open_to_umpire,
    .apply = journal_apply,
    .rewind = trench_begin_second_pass,
    .turn_of = journal_turn_of,
    JOURNAL_FUNCTIONS,
};
