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

struct message_list words_of_bits(struct arena *arena, const char *kind, const char *const *words, uint64_t bits)
{
    struct message_list list = {0};
    for (size_t i = 0; words[i]; i++) {
        if (bits >> i & 1)
            message_list_add(&list, arena, kind ? MSG_WORD(kind, words[i]) : MSG_TEXT(words[i]));
    }
    return list;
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

/* The members that surely belong, or failing those the ones that may. */
static const struct message *list_message(struct arena *arena, const void *world, const struct game_type *type,
                                          int number, struct value list)
{
    enum { MOST_NAMED = 8 };
    size_t sure = 0;
    for (size_t i = 0; i < list.count; i++)
        sure += !list.members[i].missing;
    size_t count = sure > 0 ? sure : list.count;
    if (count == 0) {
        const struct message *plural = MSG_WORD("plural", type->plural);
        return message_keep(arena, list.missing ? MSG("unknown %s", plural) : MSG("no %s", plural));
    }
    struct message_list names = {0};
    for (size_t i = 0; i < list.count && names.count < MOST_NAMED; i++) {
        if (sure == 0 || !list.members[i].missing)
            message_list_add(&names, arena, type->name_thing(world, number, list.members[i].thing, arena));
    }
    if (count > MOST_NAMED)
        return message_keep(arena, MSG("%s and %zu more", MSG_JOINED(names, ", "), count - MOST_NAMED));
    return message_keep(arena, sure > 0 ? MSG_ALL_OF(names) : MSG_ONE_OF(names));
}

const struct message *value_message(struct arena *arena, const struct vocabulary *vocabulary, const void *world,
                                    int type, struct value value)
{
    const struct game_type *own = type_of_game(vocabulary, type & ~TYPE_LIST);
    if (value.presence == VALUE_NONE)
        return message_keep(arena, MSG("none"));
    if (own && (type & TYPE_LIST))
        return list_message(arena, world, own, type & ~TYPE_LIST, value);
    if (own && own->choices) {
        struct message_list words =
            words_of_bits(arena, own->word_kind ? own->word_kind : own->name, own->choices, value.choices);
        return message_keep(arena, MSG_ONE_OF(words));
    }
    if (type == TYPE_NUMBER)
        return number_message(arena, value);
    if (value.missing)
        return message_keep(arena, MSG("an unknown %s", MSG_WORD("type", type_name(vocabulary, type))));
    if (own)
        return own->name_thing(world, type, value.thing, arena);
    if (type == TYPE_TIME)
        return message_keep(arena, MSG_IN_ENGLISH(calendar_message(arena, NULL, value.least.numerator)));
    if (type == TYPE_TEXT)
        return message_keep(arena, value.wording ? value.wording : MSG_TEXT(value.text));
    return message_keep(arena, value_is_true(value) ? MSG("yes") : MSG("no"));
}
