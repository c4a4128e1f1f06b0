#include "rules/eval/types.h"

#include "base/text/calendar.h"
#include "rules/eval/number.h"

const char *const verdict_names[] = {"unknown", "review", "violation", NULL};

static const char *const language_types[TYPE_FIRST_GAME] = {"?",    "truth", "number",    "time",
                                                            "text", "none",  "definition"};

const struct game_type *type_of_game(const struct vocabulary *vocabulary, int type)
{
    return type >= TYPE_FIRST_GAME && type < TYPE_LIST ? &vocabulary->types[type - TYPE_FIRST_GAME] : NULL;
}

bool type_is_thing(const struct vocabulary *vocabulary, int type)
{
    return type_of_game(vocabulary, type) && !type_is_choice(vocabulary, type);
}

bool type_is_choice(const struct vocabulary *vocabulary, int type)
{
    const struct game_type *own = type_of_game(vocabulary, type);
    return own && own->choices;
}

const char *type_name(const struct vocabulary *vocabulary, int type)
{
    const struct game_type *own = type_of_game(vocabulary, type & ~TYPE_LIST);
    if (own)
        return type & TYPE_LIST ? own->plural : own->name;
    return language_types[(type & ~TYPE_LIST) % TYPE_FIRST_GAME];
}

void signature_print(struct buffer *out, const struct vocabulary *vocabulary, const char *name, const int *parameters)
{
    buffer_add(out, name);
    for (size_t i = 0; i < LIMIT_PARAMETERS && parameters[i]; i++)
        buffer_format(out, "%s%s", i == 0 ? "(" : ", ", type_name(vocabulary, parameters[i]));
    buffer_add(out, parameters[0] ? ")" : "");
}

void triggers_print(struct buffer *out, const struct vocabulary *vocabulary, uint32_t triggers)
{
    size_t count = 0;
    for (size_t i = 0; vocabulary->triggers[i]; i++)
        count += triggers >> i & 1;
    for (size_t i = 0, printed = 0; vocabulary->triggers[i]; i++) {
        if (triggers >> i & 1) {
            buffer_add_separator(out, printed++, count, "and");
            buffer_add(out, vocabulary->triggers[i]);
        }
    }
}

int type_find(const struct vocabulary *vocabulary, struct suggestion *word)
{
    for (int type = TYPE_TRUTH; type <= TYPE_TEXT; type++) {
        if (text_same(language_types[type], word->typed))
            return type;
        suggestion_offer(word, language_types[type]);
    }
    for (int i = 0; vocabulary->types[i].name; i++) {
        const struct game_type *own = &vocabulary->types[i];
        if (text_same(own->name, word->typed))
            return TYPE_FIRST_GAME + i;
        if (own->plural && text_same(own->plural, word->typed))
            return TYPE_LIST + TYPE_FIRST_GAME + i;
        suggestion_offer(word, own->name);
    }
    return TYPE_INVALID;
}

struct value value_absent(int type)
{
    if (type == TYPE_TRUTH)
        return value_truth(false);
    return type & TYPE_LIST ? (struct value){0} : value_none();
}

struct value value_unknown(const struct vocabulary *vocabulary, int type, doubt missing)
{
    if (type == TYPE_TRUTH)
        return value_maybe(missing);
    struct value value = {.missing = missing};
    if (type == TYPE_NUMBER || type == TYPE_TIME)
        value = number_unknown(missing);
    else if (type_is_choice(vocabulary, type))
        value.choices = UINT64_MAX;
    value.presence = type & TYPE_LIST ? VALUE_PRESENT : VALUE_MAYBE_NONE;
    return value;
}

static bool is_ranged(int type)
{
    return type == TYPE_TRUTH || type == TYPE_NUMBER || type == TYPE_TIME;
}

/* For two values that are not none. */
static struct value present_values_equal(const struct vocabulary *vocabulary, int type, struct value left,
                                         struct value right)
{
    doubt missing = either_doubt(left.missing, right.missing);
    if (is_ranged(type))
        return value_and(number_is_at_most(left, right), number_is_at_most(right, left));
    if (type_is_choice(vocabulary, type) && !(missing && (left.choices & right.choices)))
        return value_truth(left.choices & right.choices);
    if (missing)
        return value_maybe(missing);
    return value_truth(type == TYPE_TEXT ? text_same(left.text, right.text) : left.thing == right.thing);
}

struct value value_equals(const struct vocabulary *vocabulary, int type, struct value left, struct value right)
{
    struct value truth = value_truth(left.presence == right.presence);
    if (left.presence != VALUE_PRESENT && right.presence != VALUE_PRESENT &&
        (left.presence == VALUE_MAYBE_NONE || right.presence == VALUE_MAYBE_NONE))
        truth = value_maybe(either_doubt(left.missing, right.missing));
    else if (left.presence != VALUE_NONE && right.presence != VALUE_NONE)
        truth = present_values_equal(vocabulary, type, left, right);
    return value_resting_on(truth, either_doubt(left.estimate, right.estimate));
}

struct value list_holds(struct value list, uint32_t thing)
{
    struct value truth = value_resting_on(list.missing ? value_maybe(list.missing) : value_truth(false), list.estimate);
    for (size_t i = 0; i < list.count; i++) {
        if (list.members[i].thing == thing)
            truth = value_or(member_truth(list.members[i]), truth);
    }
    return truth;
}

static struct value either_list(struct query *query, struct value left, struct value right, doubt missing)
{
    struct value list = {.missing = either_doubt(left.missing, right.missing)};
    for (size_t i = 0; i < left.count; i++) {
        struct list_member member = left.members[i];
        struct value also = list_holds(right, member.thing);
        member.missing = either_doubt(member.missing, value_is_true(also) ? 0 : missing);
        member.estimate = either_doubt(member.estimate, also.estimate);
        query_add(query, &list, member);
    }
    left.missing = 0;
    for (size_t i = 0; i < right.count; i++) {
        if (value_is_false(list_holds(left, right.members[i].thing)))
            query_add(query, &list, (struct list_member){right.members[i].thing, missing});
    }
    return list;
}

struct value value_either(struct query *query, const struct vocabulary *vocabulary, int type, struct value left,
                          struct value right, doubt missing)
{
    struct value value = left.presence == VALUE_NONE ? right : left;
    if (type & TYPE_LIST) {
        value = either_list(query, left, right, missing);
    } else if (left.presence == VALUE_NONE || right.presence == VALUE_NONE) {
        if (left.presence != right.presence) {
            value.presence = VALUE_MAYBE_NONE;
            value.missing = missing;
        }
    } else if (is_ranged(type)) {
        value = number_hull(left, right, missing);
    } else if (!value_is_true(present_values_equal(vocabulary, type, left, right))) {
        value.missing = missing;
        value.presence = left.presence == VALUE_PRESENT ? right.presence : VALUE_MAYBE_NONE;
        if (type_is_choice(vocabulary, type))
            value.choices |= right.choices;
    }
    return value_resting_on(value, either_doubt(left.estimate, right.estimate));
}

static void print_choices(struct buffer *out, const struct language *language, const struct game_type *type,
                          uint64_t choices)
{
    const char *const *words = type->choices;
    size_t count = 0;
    for (size_t i = 0; words[i]; i++)
        count += choices >> i & 1;
    for (size_t i = 0, printed = 0; words[i]; i++) {
        if (choices >> i & 1) {
            buffer_add_separator(out, printed++, count, language_text(language, "or"));
            buffer_add(out, language_word(language, type->name, words[i]));
        }
    }
}

/* Frees the text. */
static void move_retold(struct buffer *out, const struct language *language, const char *kind, struct buffer *english)
{
    language_retell(out, language, kind, buffer_text(english));
    out->failed = out->failed || english->failed;
    buffer_free(english);
}

static void print_thing(struct buffer *out, struct value_printer printer, const struct game_type *type, uint32_t thing)
{
    struct buffer english = {0};
    type->print(printer.world, thing, &english);
    move_retold(out, printer.language, type->name, &english);
}

static void print_number(struct buffer *out, const struct language *language, struct value number)
{
    struct buffer english = {0};
    number_print(&english, number);
    move_retold(out, language, "number", &english);
}

/* The members that surely belong, or failing those the ones that may. */
static void print_list(struct buffer *out, struct value_printer printer, const struct game_type *type,
                       struct value list)
{
    enum { MOST_PRINTED = 8 };
    size_t sure = 0;
    for (size_t i = 0; i < list.count; i++)
        sure += !list.members[i].missing;
    size_t count = sure > 0 ? sure : list.count;
    for (size_t i = 0, printed = 0; i < list.count; i++) {
        if (sure > 0 && list.members[i].missing)
            continue;
        if (printed == MOST_PRINTED) {
            buffer_add_char(out, ' ');
            sentence_add(out, printer.language, MSG("and %zu more", count - printed));
            break;
        }
        buffer_add_separator(out, printed++, count, language_text(printer.language, sure > 0 ? "and" : "or"));
        print_thing(out, printer, type, list.members[i].thing);
    }
    if (count == 0)
        sentence_add(out, printer.language,
                     list.missing ? MSG("unknown %s", type->plural) : MSG("no %s", type->plural));
}

void value_say(struct buffer *out, struct value_printer printer, int type, struct value value)
{
    const struct game_type *own = type_of_game(printer.vocabulary, type & ~TYPE_LIST);
    if (value.presence == VALUE_NONE)
        sentence_add(out, printer.language, MSG("none"));
    else if (own && (type & TYPE_LIST))
        print_list(out, printer, own, value);
    else if (own && own->choices)
        print_choices(out, printer.language, own, value.choices);
    else if (type == TYPE_NUMBER)
        print_number(out, printer.language, value);
    else if (value.missing)
        sentence_add(out, printer.language, MSG("an unknown %s", type_name(printer.vocabulary, type)));
    else if (own)
        print_thing(out, printer, own, value.thing);
    else if (type == TYPE_TIME)
        calendar_print_time(out, value.least.numerator);
    else if (type == TYPE_TEXT)
        language_retell(out, printer.language, "value", value.text);
    else
        sentence_add(out, printer.language, value_is_true(value) ? MSG("yes") : MSG("no"));
}

void value_print(struct buffer *out, const struct vocabulary *vocabulary, const void *world, int type,
                 struct value value)
{
    value_say(out, (struct value_printer){vocabulary, world}, type, value);
}
