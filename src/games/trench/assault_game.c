/* Hands each statement to the part of the game that applies it. */
#include "games/model/apply.h"
#include "games/trench/assault.h"

static bool set_up(struct assault *assault, int verb)
{
    bool is_applied = trench_set_up(assault, verb);
    if (is_applied)
        effects_take(&assault->journal);
    if (assault->journal.is_started)
        trench_note_set_up(assault);
    return is_applied;
}

static bool apply(struct journal *journal, const struct statement *statement)
{
    struct assault *assault = (struct assault *)journal;
    int verb = statement->verb->code;
    if (statement->verb->role == ROLE_SETUP)
        return set_up(assault, verb);
    if (!journal->is_rehearsal) {
        trench_play(assault, verb);
        return true;
    }
    int due = trench_period(assault) + 1;
    if (verb == VERB_PERIOD && journal->now.turn < due) {
        journal->now.turn = trench_period(assault);
        return journal_fail(journal, "number", MSG("period %d is due here", due));
    }
    if (trench_period(assault) == 0 && verb != VERB_PERIOD)
        return errors_add(journal->errors, statement->at,
                          MSG("\"%s\" needs a \"period\" before it", statement->verb->name));
    if (!trench_validate(assault, verb) || !trench_keep(assault, statement))
        return false;
    trench_play(assault, verb);
    /* The game goes on from a period that comes too soon, so that this is its only error. */
    return verb != VERB_PERIOD || trench_period(assault) == due ||
           journal_fail(journal, "number", MSG("period %d is due here; the defence acts in every one", due));
}

static bool start(struct journal *journal, struct position at)
{
    trench_note_set_up((struct assault *)journal);
    return get_thing(journal, GAME_DEFENDER) ||
           errors_add(journal->errors, at, MSG("the record declares no \"front\""));
}

static void finish(struct journal *journal)
{
    struct assault *assault = (struct assault *)journal;
    trench_play_again(assault);
    trench_list(assault);
    if (!get_truth(assault, GAME_IS_OVER) && trench_period(assault) > 0)
        journal->scope = message_keep(
            journal->arena, MSG("the record has no \"end\", so what its last period leaves out is not judged"));
}

static const struct message *name_turn(const struct journal *journal, int turn, struct arena *arena)
{
    (void)journal;
    return message_keep(arena, MSG("period %d", turn));
}

static const struct used_attribute attributes[] = {TRENCH_ATTRIBUTES(OWN_ATTRIBUTE, SHARED_ATTRIBUTE){0}};

static const struct journal_board board = {
    .size = sizeof(struct assault),
    .thing_sizes = {[TYPE_UNIT] = sizeof(struct unit), [TYPE_SECTOR] = sizeof(struct sector)},
    .attributes = attributes,
    .unjudged_verbs = WORDS("side", "front", "unit"),
    .facts = trench_facts,
    .asked_names = trench_asked_names,
    .place_type = TYPE_SECTOR,
    .name_turn = name_turn,
    .apply = apply,
    .start = start,
    .finish = finish,
};

static bool complete(struct game_kind *kind, struct errors *errors)
{
    return journal_complete(kind, &board, errors);
}

static void *create(const struct game_kind *kind, const struct game_options *options)
{
    struct assault *assault = journal_create(kind, options);
    if (assault) {
        assault->journal.is_rehearsal = true;
        assault->is_for_umpire = options->is_for_umpire;
    }
    return assault;
}

const struct game_board trench_board = {
    .name = "trench",
    .base = "trench",
    .complete = complete,
    .drawing = &trench_game_drawing,
    .create = create,
    .apply = journal_apply,
    .stops_before = journal_stops_before,
    JOURNAL_BOARD,
};
