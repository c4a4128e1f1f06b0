#include "read/vassal/file/undo.h"

enum record_kind { RECORD_OF_START, RECORD_OF_PLAY, RECORD_OF_UNDO, RECORD_OF_STRAY_UNDO };

struct undo_record {
    enum record_kind kind;
    enum step_content content;
    uint64_t inverse, subjects;
    size_t before, after; /* the last record that stood then. Only an undo is not its own `after` */

    /* If it is no undo; both pass over talk and doubtful pairs. */
    size_t last_effects; /* the last record with effects that stands with it, or a start */
    uint64_t play;       /* a hash of all effects that stand with it */

    bool is_doubtful, was_undone, stands;
    enum step_fate fate;
};

static struct undo_record *add_record(struct undo_history *history, struct arena *arena)
{
    size_t place = history->count;
    struct undo_record record = {.before = place > 0 ? history->records[place - 1].after : 0, .after = place};
    history->has_fates = false;
    return ARENA_APPEND(arena, history->records, history->count, record) ? &history->records[place] : NULL;
}

bool undo_take_start(struct undo_history *history, struct arena *arena)
{
    struct undo_record *own = add_record(history, arena);
    if (own) {
        own->last_effects = history->next = own->after;
        own->play = hash_mix(0, own->after);
    }
    return own != NULL;
}

static bool reverse(struct undo_history *history, struct undo_record *own, size_t place, struct arena *arena)
{
    struct undo_record *undone = &history->records[place];
    own->kind = RECORD_OF_UNDO;
    own->after = undone->before;
    bool is_branch = undone->kind != RECORD_OF_UNDO && undone->content == CONTENT_EFFECTS && !undone->was_undone;
    undone->was_undone = true;
    if (!is_branch)
        return true;
    size_t *branch = table_obtain_number(&history->branches, arena, undone->play, sizeof *branch);
    if (branch)
        *branch = place;
    return branch != NULL;
}

/* The engine walks back through its list of steps, in which the undos are too. It may pass over those that hold
 * less. NULL if what it comes to does not fit. */
static const struct undo_record *find_in_list(const struct undo_history *history, const struct step_stamp *step)
{
    const struct undo_record *record = &history->records[history->next];
    while (record->kind != RECORD_OF_START && record->content < step->content)
        record--;
    bool fits = record->kind != RECORD_OF_START && record->subjects == step->subjects &&
                (step->content != CONTENT_NONE || record->content == CONTENT_NONE);
    return fits ? record : NULL;
}

/* A log that repeats another has that one's undos as plain steps, so the list cannot always be followed. And an
 * inverse is not always exact, so a likeness will do in the end. */
static bool take_marked(struct undo_history *history, struct undo_record *own, const struct step_stamp *step,
                        struct undo_terms terms, struct arena *arena)
{
    const struct undo_record *records = history->records;
    const struct undo_record *listed = find_in_list(history, step);
    const struct undo_record *parent = &records[own->before];
    const struct undo_record *last = &records[parent->last_effects];
    bool has_effects = step->content == CONTENT_EFFECTS;
    bool reverses_last = has_effects && last->inverse == step->effects;
    const size_t *branch = has_effects ? table_find_number(&history->branches, own->play) : NULL;
    if (listed && (listed->inverse == step->effects ||
                   (!reverses_last && !branch && (size_t)(listed - records) >= terms.first_guess))) {
        history->next = (size_t)(listed - records) - 1;
        return reverse(history, own, history->next + 1, arena);
    }
    history->next = step->content == CONTENT_NONE ? history->next : own->after;
    if (reverses_last || (!branch && (last->subjects & step->subjects) && parent->last_effects >= terms.first_guess))
        return reverse(history, own, parent->last_effects, arena);
    if (!has_effects && step->content != CONTENT_NONE && parent->kind == RECORD_OF_PLAY && !parent->subjects)
        return reverse(history, own, own->before, arena);
    own->kind = branch ? RECORD_OF_UNDO : RECORD_OF_STRAY_UNDO;
    own->after = branch ? *branch : own->after;
    return true;
}

/* Without the mark, a step that is made again is simply play. */
static bool take_unmarked(struct undo_history *history, struct undo_record *own, const struct step_stamp *step,
                          struct undo_terms terms, struct arena *arena)
{
    size_t place = history->records[own->before].last_effects;
    struct undo_record *last = &history->records[place];
    history->next = own->after;
    if (terms.is_marked || step->content != CONTENT_EFFECTS || last->inverse != step->effects ||
        place < terms.first_guess)
        return true;
    if (step->has_several_effects)
        return reverse(history, own, place, arena);
    last->is_doubtful = own->is_doubtful = true;
    own->last_effects = history->records[last->before].last_effects;
    own->play = history->records[last->before].play;
    return true;
}

bool undo_take(struct undo_history *history, const struct step_stamp *step, struct undo_terms terms,
               struct arena *arena)
{
    struct undo_record *own = add_record(history, arena);
    if (!own)
        return false;
    const struct undo_record *parent = &history->records[own->before];
    bool has_effects = step->content == CONTENT_EFFECTS;
    own->kind = RECORD_OF_PLAY;
    own->content = step->content;
    own->inverse = step->inverse;
    own->subjects = step->subjects;
    own->last_effects = has_effects ? own->after : parent->last_effects;
    own->play = has_effects ? hash_mix(parent->play, step->effects) : parent->play;
    bool is_marked = step->has_undo_command || (step->has_undo_report && !terms.is_marked);
    return (is_marked ? take_marked : take_unmarked)(history, own, step, terms, arena);
}

static void assign_fates(struct undo_history *history)
{
    struct undo_record *records = history->records;
    size_t standing = records[history->count - 1].after;
    for (size_t i = history->count; i-- > 0;) {
        records[i].stands = i == standing;
        standing = records[i].stands ? records[i].before : standing;
    }
    for (size_t i = 0; i < history->count; i++) {
        struct undo_record *record = &records[i];
        standing = record->stands ? i : standing;
        if (record->after != standing)
            record->fate = record->kind == RECORD_OF_PLAY && record->was_undone ? STEP_UNDONE : STEP_PASSED;
        else if (record->kind != RECORD_OF_PLAY)
            record->fate = STEP_UNJUDGED;
        else
            record->fate = record->is_doubtful ? STEP_DOUBTFUL : STEP_PLAYED;
    }
    history->has_fates = true;
}

enum step_fate undo_fate(struct undo_history *history, size_t record)
{
    if (!history->has_fates)
        assign_fates(history);
    return history->records[record].fate;
}
