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

bool boxes_make_room(struct evaluator *evaluator)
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
