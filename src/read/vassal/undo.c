#include "read/vassal/undo.h"

#include "base/text.h"

bool engine_marks_undo(const char *version)
{
    /* The first of which logs were seen with the mark; 3.6.6 has none. */
    static const int64_t first[] = {3, 7, 26};
    for (size_t i = 0; version && i < COUNT_OF(first); i++) {
        int64_t part = 0;
        if (!text_scan_digits(&version, &part) || part != first[i])
            return part > first[i];
        version += *version == '.';
    }
    return version != NULL;
}

static uint64_t mix(uint64_t hash, uint64_t number)
{
    const uint64_t odd = 0x9E3779B97F4A7C15;
    hash = (hash ^ number) * odd;
    return hash ^ hash >> 29;
}

/* An undo has the inverse of each command, in the opposite order. */
static uint64_t hash_deeds(const struct step *step, bool is_inverted)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < step->deed_count; i++) {
        struct deed deed = step->deeds[is_inverted ? step->deed_count - 1 - i : i];
        hash = mix(mix(mix(hash, deed.subject), is_inverted ? deed.after : deed.before),
                   is_inverted ? deed.before : deed.after);
    }
    return hash;
}

bool undo_take(struct undo_history *history, const struct step *step, struct arena *arena)
{
    struct step_record *records = arena_grow(arena, history->records, history->count, sizeof *records);
    if (!records)
        return false;
    history->records = records;
    history->marks_all |= step->has_undo_command;
    struct step_record *own = &records[history->count++];
    *own = (struct step_record){STEP_PLAYED, hash_deeds(step, true), 0, history->last};
    for (size_t i = 0; i < step->deed_count; i++)
        own->subjects |= UINT64_C(1) << (mix(0, step->deeds[i].subject) % 64);

    /* Talk may stand between a step and its undo. */
    int number = history->last;
    while (number > 0 && own->subjects && !records[number - 1].subjects)
        number = records[number - 1].earlier;
    struct step_record *undone = number > 0 ? &records[number - 1] : NULL;
    bool is_inverse = undone && own->subjects && undone->inverse == hash_deeds(step, false) && !history->marks_all;
    bool is_related = undone && (own->subjects & undone->subjects || own->subjects == undone->subjects);
    if (step->is_marked_as_undo ? is_related : is_inverse && step->deed_count > 1) {
        undone->fate = STEP_UNDONE;
        own->fate = STEP_UNDOES;
        history->last = undone->earlier;
    } else if (step->is_marked_as_undo) {
        own->fate = STEP_UNDOES_MORE;
    } else if (is_inverse) {
        undone->fate = own->fate = STEP_DOUBTFUL;
        history->last = undone->earlier;
    } else {
        history->last = step->number;
    }
    return true;
}
