/* The ways into the compiled form. */
#include "rules/eval/operation.h"

#include <stdlib.h>

enum { STEPS_OF_TEST = 12, MOST_BYTES_OF_BODIES = 4 << 20 };

/* A value that was never set, or was forgotten, is false, 0 or none. */
static bool add_remembered(struct evaluator *evaluator, const struct definition *memory)
{
    struct column_form form = {.owner = memory->parameter_types[0],
                               .kind = packing_of(evaluator->ruleset->vocabulary, memory->type),
                               .blank = memory->type == TYPE_NUMBER ? 0 : word_absent(memory->type)};
    for (size_t part = 0; part < (memory->own_duty ? DUTY_PARTS : 1); part++) {
        if (!(evaluator->remembered[memory->index + part] = store_add_column(evaluator->query.store, form)))
            return false;
    }
    return true;
}

bool evaluator_open(struct evaluator *evaluator, const struct ruleset *ruleset, const struct value *settings,
                    void *world, struct arena *arena)
{
    evaluator->query = (struct query){ruleset->vocabulary->store_of(world), world, .scratch = &evaluator->scratch};
    evaluator->ruleset = ruleset;
    evaluator->settings = settings;
    evaluator->arena = arena;
    evaluator->remembered = arena_array(arena, ruleset->memory_count, sizeof(struct column *));
    evaluator->bodies = arena_array(arena, 2 * ruleset->definition_count, sizeof(struct operation *));
    notes_open(&evaluator->notes, evaluator->query.store);
    bool is_open = evaluator->remembered && evaluator->bodies;
    for (const struct definition *name = ruleset->definitions; is_open && name; name = name->next)
        is_open = name->kind != DEFINITION_MEMORY || add_remembered(evaluator, name);
    return is_open;
}

void evaluator_close(struct evaluator *evaluator)
{
    notes_close(&evaluator->notes);
    free(evaluator->boxes);
    evaluator->boxes = NULL;
    evaluator->box_count = evaluator->box_capacity = 0;
    arena_free_scratch(&evaluator->scratch, evaluator->arena);
}

void evaluator_give_up(struct evaluator *evaluator, const struct message *reason)
{
    evaluator->effort.failure = evaluator->effort.failure ? evaluator->effort.failure : reason;
    evaluator->effort.steps_left = -1;
}

static ALWAYS_INLINE value_word enter(struct evaluator *evaluator, struct operation *operation, int type)
{
    static const struct message not_compiled = {N_("it could not be compiled")};
    if (!operation) {
        evaluator_give_up(evaluator, &not_compiled);
        return word_absent(type);
    }
    evaluator->query.store->is_watched = true;
    if (evaluator->query.store->changed)
        notes_expire(&evaluator->notes);
    return run(evaluator, operation);
}

/* With these words in the first variables. */
static struct value run_with(struct evaluator *evaluator, struct operation *operation, int type,
                             const value_word *words, size_t count)
{
    value_word outer[FIRST_FRAME_VARIABLE + LIMIT_LOCALS];
    for (size_t i = 0; i < count; i++) {
        outer[i] = evaluator->variables[i];
        evaluator->variables[i] = words[i];
    }
    value_word word = enter(evaluator, operation, type);
    for (size_t i = 0; i < count; i++)
        evaluator->variables[i] = outer[i];
    return operation && pay(evaluator, 1) ? unpack(evaluator, operation, word) : value_absent(type);
}

/* The locals that are in scope at a node are those below the first that a loop within it binds. */
static uint32_t count_outer_locals(const struct node *node)
{
    uint32_t count = node->kind == NODE_LOCAL ? (uint32_t)node->slot + 1 : 0;
    for (size_t i = 0; i < node->count; i++) {
        uint32_t inner = node->operands[i] ? count_outer_locals(node->operands[i]) : 0;
        count = inner > count ? inner : count;
    }
    return node->kind >= NODE_ANY && node->kind <= NODE_NEAREST && count > node->slot ? (uint32_t)node->slot : count;
}

static struct operation *compiled(struct evaluator *evaluator, const struct node *node)
{
    bool is_at_start = evaluator->query.is_at_start;
    uint64_t key = (uintptr_t)node + is_at_start;
    struct operation *operation = table_find_number(&evaluator->conditions, key);
    if (operation)
        return operation;
    operation = translate(&(struct translation){evaluator, .first_variable = FIRST_FRAME_VARIABLE,
                                                .next_variable = FIRST_FRAME_VARIABLE + count_outer_locals(node),
                                                .is_at_start = is_at_start},
                          node);
    return operation && table_put_number(&evaluator->conditions, evaluator->arena, key, operation) ? operation : NULL;
}

struct value evaluate(struct evaluator *evaluator, const struct node *node)
{
    return run_with(evaluator, compiled(evaluator, node), node->type,
                    &(value_word){(value_word)evaluator->effort.subject}, 1);
}

static value_word pack_argument(struct evaluator *evaluator, int type, const struct value *value)
{
    return pack_as(evaluator, type, packing_of(evaluator->ruleset->vocabulary, type), value);
}

void frame_bind(struct evaluator *evaluator, struct frame *frame, size_t slot, int type, struct value value)
{
    frame->slots[slot] = pack_argument(evaluator, type, &value);
}

struct value evaluate_in(struct evaluator *evaluator, const struct node *node, const struct frame *frame)
{
    value_word words[FIRST_FRAME_VARIABLE + LIMIT_LOCALS] = {(value_word)evaluator->effort.subject};
    memcpy(words + FIRST_FRAME_VARIABLE, frame->slots, sizeof frame->slots);
    return run_with(evaluator, compiled(evaluator, node), node->type, words, COUNT_OF(words));
}

static struct operation *body_of(struct evaluator *evaluator, const struct definition *definition)
{
    struct operation **body = &evaluator->bodies[2 * definition->number + evaluator->query.is_at_start];
    *body = *body ? *body : translate_body(evaluator, definition, evaluator->query.is_at_start);
    return *body;
}

/* A fact's own lists lie between those of the definitions that it asks, so these can only be released one at a time. */
static struct value run_body(struct evaluator *evaluator, const struct definition *definition, const value_word *words)
{
    struct scratch_mark mark = evaluator_mark(evaluator);
    struct value value =
        run_with(evaluator, body_of(evaluator, definition), definition->type, words, definition->parameter_count);
    bool is_kept = definition->type & TYPE_LIST || definition->type == TYPE_TEXT;
    if (!is_kept && evaluator_scratch_bytes(evaluator) > MOST_BYTES_OF_BODIES && evaluator->box_count > mark.box_count)
        evaluator_rewind(evaluator, &mark);
    return value;
}

struct value query_test(struct query *query, const struct definition *test, const uint32_t *things)
{
    struct evaluator *evaluator = (struct evaluator *)query;
    value_word words[LIMIT_PARAMETERS];
    for (size_t i = 0; i < test->parameter_count; i++)
        words[i] = (value_word)things[i];
    return pay(evaluator, STEPS_OF_TEST) ? run_body(evaluator, test, words) : value_absent(test->type);
}

static struct value recall(const struct evaluator *evaluator, const struct definition *memory,
                           const struct value *thing)
{
    const struct column *column = evaluator->remembered[memory->index];
    if (memory->parameter_count == 0)
        return column_value(column, 0);
    struct value value = value_absent(memory->type);
    if (thing->presence != VALUE_NONE)
        value = thing->missing ? value_unknown(evaluator->ruleset->vocabulary, memory->type, thing->missing)
                               : column_value(column, thing->thing);
    return value_resting_on(value, thing->estimate);
}

struct value evaluate_call(struct evaluator *evaluator, const struct definition *definition,
                           const struct value *arguments)
{
    if (definition->kind == DEFINITION_SETTING)
        return evaluator->settings[definition->index];
    if (definition->kind == DEFINITION_MEMORY)
        return recall(evaluator, definition, arguments);
    value_word words[LIMIT_PARAMETERS];
    for (size_t i = 0; i < definition->parameter_count; i++)
        words[i] = pack_argument(evaluator, definition->parameter_types[i], &arguments[i]);
    return run_body(evaluator, definition, words);
}

/* Whether there was a breach earlier is known only subject by subject. */
bool evaluator_finds_nothing(struct evaluator *evaluator, struct operation *joined)
{
    struct store *store = evaluator->query.store;
    store->read = 0;
    value_word word = enter(evaluator, joined, TYPE_TRUTH);
    if (evaluator->effort.steps_left < 0 || evaluator->scratch.failed || (store->read & COLUMNS_UNREPEATABLE))
        return false;
    return word == false || (word_is_boxed(word) && value_is_false(*box_of(evaluator, word)));
}

size_t evaluator_run_update(struct evaluator *evaluator, struct operation *update)
{
    value_word count = enter(evaluator, update, TYPE_NUMBER);
    return pay(evaluator, 0) && word_is_plain(count) ? (size_t)count : 0;
}
