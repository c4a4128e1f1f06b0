/* Between values and words, for what does not fit into a word. */
#include "rules/eval/operation.h"

#include <stdlib.h>

enum { FIRST_BOXES = 256 };

enum column_kind packing_of(const struct vocabulary *vocabulary, int type)
{
    if (type & TYPE_LIST || type == TYPE_TEXT || type == TYPE_TEST)
        return COLUMN_TEXT;
    if (type < TYPE_FIRST_GAME)
        return COLUMN_NUMBER;
    return type_is_choice(vocabulary, type) ? COLUMN_CHOICE : COLUMN_THING;
}

static bool make_room(struct evaluator *evaluator)
{
    static const struct message too_large = {N_("its lists take more than the limit of memory")};
    bool is_too_large = evaluator_scratch_bytes(evaluator) > LIMIT_RULE_BYTES;
    size_t capacity = 2 * evaluator->box_capacity + FIRST_BOXES;
    struct value *boxes = is_too_large ? NULL : realloc(evaluator->boxes, capacity * sizeof *boxes);
    if (!boxes) {
        evaluator->scratch.failed = evaluator->scratch.failed || !is_too_large;
        evaluator_give_up(evaluator, &too_large);
        return false;
    }
    evaluator->boxes = boxes;
    evaluator->box_capacity = capacity;
    return true;
}

static inline value_word make_box(struct evaluator *evaluator, int type, const struct value *value)
{
    if ((evaluator->box_count == evaluator->box_capacity || evaluator->scratch.held > LIMIT_RULE_BYTES) &&
        !make_room(evaluator))
        return word_absent(type);
    evaluator->boxes[evaluator->box_count++] = *value;
    return WORD_NONE + (value_word)evaluator->box_count;
}

value_word pack_list(struct evaluator *evaluator, const struct value *list)
{
    return list->count > 0 || list->missing || list->estimate ? make_box(evaluator, TYPE_LIST, list) : WORD_NONE;
}

value_word pack_as(struct evaluator *evaluator, int type, enum column_kind packing, const struct value *value)
{
    if (type & TYPE_LIST)
        return pack_list(evaluator, value);
    value_word word = WORD_NONE;
    bool fits = word_of_value(packing, value, &word) && !(type == TYPE_TRUTH && word == WORD_NONE);
    return fits ? word : make_box(evaluator, type, value);
}

void evaluator_rewind(struct evaluator *evaluator, const struct scratch_mark *mark)
{
    arena_rewind(&evaluator->scratch, mark->arena);
    evaluator->box_count = mark->box_count;
    evaluator->query.store->changed |= COLUMNS_SCRATCH;
    notes_expire(&evaluator->notes);
}
