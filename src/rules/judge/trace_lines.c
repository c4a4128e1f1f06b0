/* Takes the conditions of a check apart, and gives each part its value. */
#include "rules/eval/types.h"
#include "rules/judge/phrasing.h"
#include "rules/judge/trace_collector.h"
#include "rules/syntax/lexer.h"

#include <string.h>

enum {
    MOST_LINES = 60,           /* of one condition */
    MOST_MEMBERS = 3,          /* of one loop */
    MOST_OPEN_DEFINITIONS = 2, /* one inside the other */
};

struct tracer {
    struct evaluator *evaluator;
    struct traced_case *traced;
    struct arena *arena;
    size_t first_line; /* of this condition */
    int open_definitions;
    bool is_cut_short;
};

static void add_line(struct tracer *tracer, struct trace_line line)
{
    if (line.text)
        ARENA_APPEND(tracer->arena, tracer->traced->lines, tracer->traced->line_count, line);
}

const struct message *trace_quote(const struct node *node, struct arena *arena)
{
    struct buffer text = {0};
    const char *start = node->text->text + node->start;
    lexer_add_on_one_line(&text, start, node->end > 0 ? node->end - node->start : strlen(start));
    return message_keep(arena, MSG_TEXT(buffer_finish(&text, arena)));
}

static void add_value(struct tracer *tracer, struct trace_line line, int type, struct value value)
{
    const struct evaluator *evaluator = tracer->evaluator;
    bool is_unbounded =
        type == TYPE_NUMBER && value.missing && value.most.denominator == 0 && value.least.numerator <= 0;
    bool is_unknown = (type == TYPE_TRUTH && value.missing) || is_unbounded;
    line.value = message_keep(tracer->arena, evaluator->effort.failure ? MSG("not worked out")
                                             : is_unknown              ? MSG("unknown")
                                                                       : phrase_value(evaluator, type, value));
    if (value.missing)
        line.doubt = message_keep(tracer->arena, MSG("the record lacks %s", phrase_doubt(evaluator, value.missing)));
    else if (value.estimate)
        line.doubt = message_keep(tracer->arena, MSG("an estimate of %s", phrase_doubt(evaluator, value.estimate)));
    add_line(tracer, line);
}

static bool has_room(struct tracer *tracer, int depth)
{
    if (!tracer->is_cut_short && tracer->traced->line_count - tracer->first_line >= MOST_LINES) {
        tracer->is_cut_short = true;
        add_line(tracer, (struct trace_line){
                             depth, .text = message_keep(tracer->arena, MSG("(the further parts are left out)"))});
    }
    return !tracer->is_cut_short && !tracer->evaluator->effort.failure && !tracer->arena->failed;
}

static bool drop_if_repeated(struct traced_case *traced)
{
    for (size_t i = 0; i + 1 < traced->line_count; i++) {
        const struct trace_line *line = &traced->lines[i];
        const struct trace_line *last = &traced->lines[traced->line_count - 1];
        if (line->value && message_same(line->text, last->text) && message_same(line->value, last->value)) {
            traced->line_count--;
            return true;
        }
    }
    return false;
}

static void show_parts(struct tracer *tracer, const struct node *node, struct frame *frame, int depth);

/* What a reader already knows gets no line: a constant, and a thing or choice that a line above has given. */
static void show(struct tracer *tracer, const struct node *node, struct frame *frame, int depth)
{
    if (node->kind == NODE_CONSTANT || node->kind == NODE_SUBJECT ||
        (node->kind == NODE_LOCAL && type_is_thing(tracer->evaluator->ruleset->vocabulary, node->type)) ||
        !has_room(tracer, depth))
        return;
    if (node->end > 0) {
        add_value(tracer, (struct trace_line){depth++, .text = trace_quote(node, tracer->arena)}, node->type,
                  evaluate_in(tracer->evaluator, node, frame));
        if (node->type != TYPE_TRUTH && node->type != TYPE_NUMBER && drop_if_repeated(tracer->traced))
            return;
    }
    show_parts(tracer, node, frame, depth);
}

/* How much a member has to tell: most if it decides, and else by how much of an "and" it satisfies. */
static size_t weigh_member(struct evaluator *evaluator, const struct node *loop, struct frame *frame)
{
    const struct node *filter = loop->operands[LOOP_FILTER];
    if (!filter || !value_is_false(evaluate_in(evaluator, filter, frame))) {
        if (loop->kind == NODE_ALL && value_is_true(evaluate_in(evaluator, loop->operands[LOOP_BODY], frame)))
            return SIZE_MAX - 2;
        return !filter || value_is_true(evaluate_in(evaluator, filter, frame)) ? SIZE_MAX : SIZE_MAX - 1;
    }
    size_t weight = 1;
    while (filter->kind == NODE_AND && weight < filter->count &&
           !value_is_false(evaluate_in(evaluator, filter->operands[weight - 1], frame)))
        weight++;
    return weight;
}

static void show_members(struct tracer *tracer, const struct node *loop, struct frame *frame, int depth)
{
    struct evaluator *evaluator = tracer->evaluator;
    struct value source = evaluate_in(evaluator, loop->operands[LOOP_SOURCE], frame);
    size_t *weights = arena_array(evaluator->query.scratch, source.count, sizeof *weights);
    for (size_t i = 0; weights && i < source.count; i++) {
        frame->slots[loop->slot] = (value_word)source.members[i].thing;
        weights[i] = weigh_member(evaluator, loop, frame);
    }
    size_t shown = 0;
    for (size_t heaviest = 0; weights && shown < source.count && shown < MOST_MEMBERS && has_room(tracer, depth);
         shown++) {
        size_t best = 0;
        for (size_t i = 1; i < source.count; i++)
            best = weights[i] > weights[best] ? i : best;
        /* Once some pass the filter, those that do not are of no interest. */
        if (heaviest > SIZE_MAX / 2 && weights[best] < SIZE_MAX / 2)
            break;
        heaviest = shown == 0 ? weights[best] : heaviest;
        weights[best] = 0;
        struct list_member member = source.members[best];
        frame->slots[loop->slot] = (value_word)member.thing;
        add_value(tracer, (struct trace_line){depth, .text = message_keep(tracer->arena, MSG_TEXT(loop->name))},
                  loop->operands[LOOP_SOURCE]->type & ~TYPE_LIST,
                  value_resting_on(value_thing(member.thing), member.estimate));
        for (size_t part = LOOP_FILTER; part < LOOP_PARTS; part++) {
            if (loop->operands[part])
                show(tracer, loop->operands[part], frame, depth + 1);
        }
    }
    if (shown < source.count && has_room(tracer, depth)) {
        const struct message *rest = MSG("(and %zu more)", source.count - shown);
        add_line(tracer, (struct trace_line){depth, .text = message_keep(tracer->arena, rest)});
    }
}

/* The words of a base set are taken as known, like facts. */
static void show_body(struct tracer *tracer, const struct node *call, struct frame *frame, int depth)
{
    const struct definition *definition = call->definition;
    if (definition->kind != DEFINITION_VALUE || definition->layer->is_base ||
        tracer->open_definitions == MOST_OPEN_DEFINITIONS)
        return;
    struct frame inner = {0};
    for (size_t i = 0; i < call->count; i++)
        frame_bind(tracer->evaluator, &inner, i, call->operands[i]->type,
                   evaluate_in(tracer->evaluator, call->operands[i], frame));
    tracer->open_definitions++;
    if (definition->body->kind == NODE_AND)
        show_parts(tracer, definition->body, &inner, depth);
    else
        show(tracer, definition->body, &inner, depth);
    tracer->open_definitions--;
}

/* The conditions up to the first that holds, and the values that can come of them. */
static void show_branches(struct tracer *tracer, const struct node *node, struct frame *frame, int depth)
{
    for (size_t i = 0; i + 1 < node->count; i += 2) {
        struct value condition = evaluate_in(tracer->evaluator, node->operands[i], frame);
        show(tracer, node->operands[i], frame, depth);
        if (!value_is_false(condition))
            show(tracer, node->operands[i + 1], frame, depth);
        if (value_is_true(condition))
            return;
    }
    show(tracer, node->operands[node->count - 1], frame, depth);
}

static void show_parts(struct tracer *tracer, const struct node *node, struct frame *frame, int depth)
{
    struct query *query = &tracer->evaluator->query;
    bool was_at_start = query->is_at_start;
    if (node->kind >= NODE_ANY && node->kind <= NODE_NEAREST) {
        show(tracer, node->operands[LOOP_SOURCE], frame, depth);
        if (node->operands[LOOP_FILTER] || node->operands[LOOP_BODY])
            show_members(tracer, node, frame, depth);
        return;
    }
    if (node->kind == NODE_NOT) {
        show_parts(tracer, node->operands[0], frame, depth);
        return;
    }
    if (node->kind == NODE_IF) {
        show_branches(tracer, node, frame, depth);
        return;
    }
    query->is_at_start = was_at_start || node->kind == NODE_AT_START;
    /* "a is over b" is kept as "b is under a". */
    bool is_reversed = node->count == 2 && node->operands[0]->text == node->operands[1]->text &&
                       node->operands[0]->offset > node->operands[1]->offset;
    for (size_t i = 0; i < node->count; i++)
        show(tracer, node->operands[is_reversed ? 1 - i : i], frame, depth);
    query->is_at_start = was_at_start;
    if (node->kind == NODE_DEFINITION)
        show_body(tracer, node, frame, depth);
}

static void show_condition(struct tracer *tracer, const char *role, const struct node *node, struct frame *frame)
{
    tracer->first_line = tracer->traced->line_count;
    tracer->is_cut_short = false;
    add_value(tracer, (struct trace_line){0, role, trace_quote(node, tracer->arena)}, node->type,
              evaluate_in(tracer->evaluator, node, frame));
    show_parts(tracer, node, frame, 1);
}

void trace_lines_add(struct evaluator *evaluator, const struct check *check, struct traced_case *traced,
                     struct arena *arena)
{
    static const char *const roles[] = {"when", "violation", "review", "excuse"};
    struct tracer tracer = {evaluator, traced, arena};
    struct frame frame = {0};
    if (check->subjects && check->subjects->operands[LOOP_FILTER]) {
        frame.slots[check->subjects->slot] = (value_word)evaluator->effort.subject;
        show_condition(&tracer, "each ... where", check->subjects->operands[LOOP_FILTER], &frame);
    }
    if (traced->kind == CASE_PASSED_OVER)
        return;
    for (size_t i = 0; i < check->let_count; i++)
        show_condition(&tracer, arena_format(arena, "let %s", check->let_names[i]), check->lets[i], &frame);
    for (size_t i = 0; i < check->clause_count; i++) {
        const struct clause *clause = &check->clauses[i];
        if (clause->kind == CLAUSE_LATER_EXCUSE)
            add_line(&tracer, (struct trace_line){0, "later excuse", trace_quote(clause->condition, arena)});
        else
            show_condition(&tracer, roles[clause->kind], clause->condition, &frame);
    }
}
