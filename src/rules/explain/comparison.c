#include "rules/explain/comparison.h"

#include "rules/eval/types.h"
#include "rules/explain/provenance.h"
#include "rules/syntax/lexer.h"

#include <string.h>

struct comparer {
    const struct ruleset *sets[2];
    struct arena *arena;
    struct table rules[2];      /* by id */
    struct word_list *users[2]; /* by a definition's number: the rules in force in both sets that rely on it */
    struct comparison result;
};

static void add(struct comparer *comparer, struct difference difference)
{
    ARENA_APPEND(comparer->arena, comparer->result.differences, comparer->result.count, difference);
}

/* With one spelling for every layout. */
static void add_tokens(struct buffer *out, const char *text)
{
    bool is_glued = true;
    for (struct token token; (token = lexer_token(text)).kind != TOKEN_END; text = token.start + token.length) {
        bool is_sign = token.kind == TOKEN_SIGN;
        buffer_add(out, is_glued || (is_sign && strchr(".,)]", *token.start)) ? "" : " ");
        buffer_add_part(out, token.start, token.length);
        is_glued = (is_sign && strchr(".([", *token.start)) || (token.kind == TOKEN_WORD && !token_is_keyword(token) &&
                                                                token_is(lexer_token(token.start + token.length), "("));
    }
}

/* One line for the element, and one for each child; without what is only for people to read. */
static void spell_element(struct buffer *out, const struct xml_element *element)
{
    static const char *const wording[] = {"because", "that", "about", "later", NULL};
    buffer_add(out, element->name);
    for (size_t i = 0; i < element->attribute_count; i++) {
        const struct xml_attribute *attribute = &element->attributes[i];
        if (text_same(attribute->name, "name"))
            buffer_format(out, " %s", attribute->value);
        else if (text_index(wording, attribute->name) < 0)
            buffer_format(out, " %s=\"%s\"", attribute->name, attribute->value);
    }
    buffer_add(out, lexer_token(element->content.text).kind == TOKEN_END ? "" : ": ");
    add_tokens(out, element->content.text);
    buffer_add_char(out, '\n');
    for (const struct xml_element *child = element->first_child; child; child = child->next)
        spell_element(out, child);
}

static const char *spell_checks(const struct ruleset *ruleset, const struct rule *rule, struct arena *arena)
{
    static const char *const only_shown[] = {"message", "because", "that", "measured", "limit", "with", "mark", NULL};
    struct buffer text = {0};
    for (size_t i = 0; i < rule->check_count; i++) {
        const struct check *check = &rule->checks[i];
        buffer_add(&text, rule->is_standing ? "standing, on " : "on ");
        struct message_list triggers = words_of_bits(arena, NULL, ruleset->vocabulary->triggers, check->triggers);
        sentence_add(&text, NULL, MSG_ALL_OF(triggers));
        buffer_add_char(&text, '\n');
        for (size_t j = 0; j < check->source_count; j++) {
            if (text_index(only_shown, check->sources[j]->name) < 0)
                spell_element(&text, check->sources[j]);
        }
    }
    for (size_t i = 0; i < rule->yields_to.count; i++)
        buffer_format(&text, "yields to %s\n", rule->yields_to.words[i]);
    return buffer_finish(&text, arena);
}

static void spell_template(struct buffer *out, const char *name, struct message_template message)
{
    if (message.count == 0)
        return;
    buffer_format(out, "%s: ", name);
    for (size_t i = 0; i < message.count; i++) {
        const struct node *value = message.parts[i].value;
        buffer_add(out, message.parts[i].text);
        if (value)
            buffer_format(out, "{%.*s}", (int)(value->end - value->start), value->text->text + value->start);
    }
    buffer_add_char(out, '\n');
}

static void spell_plain_words(struct buffer *out, const char *wording)
{
    if (wording)
        buffer_format(out, "that: %s\n", wording);
}

static const char *spell_wording(const struct rule *rule, struct arena *arena)
{
    struct buffer text = {0};
    buffer_format(&text, "name: %s\ntitle: %s\nexplanation: %s\n", rule->name, rule->title, rule->explanation);
    for (size_t i = 0; i < rule->check_count; i++) {
        const struct check *check = &rule->checks[i];
        spell_plain_words(&text, check->subjects_wording);
        for (size_t j = 0; j < check->clause_count; j++)
            spell_plain_words(&text, check->clauses[j].wording);
        spell_template(&text, "message", check->message);
        spell_template(&text, "measured", check->measured);
        spell_template(&text, "limit", check->limit);
        for (size_t j = 0; j < check->reasoned_mark_count; j++)
            spell_template(&text, "mark", check->reasoned_marks[j].because);
    }
    return buffer_finish(&text, arena);
}

static const char *spell_lock(const struct layer *locked_by)
{
    return locked_by ? "locked" : "open to agreement";
}

static const char *spell_freedom(const struct definition *setting)
{
    return setting->is_left_to_players ? "left to the players" : spell_lock(setting->locked_by);
}

static void note_users(struct comparer *comparer, int side, const struct rule *rule)
{
    const struct ruleset *ruleset = comparer->sets[side];
    struct arena scratch = {0};
    const bool *is_used = usage_of_rule(ruleset, rule, &scratch);
    for (size_t i = 0; is_used && i < ruleset->definition_count; i++) {
        if (is_used[i])
            word_list_add(&comparer->users[side][i], comparer->arena, rule->id);
    }
    arena_free_scratch(&scratch, comparer->arena);
}

static void compare_rule(struct comparer *comparer, const struct rule *const rules[2])
{
    static const char *const aspects[] = {"status", "lock", "check", "wording"};
    const struct rule *either = rules[0] ? rules[0] : rules[1];
    const char *texts[COUNT_OF(aspects)][2] = {{0}};
    bool is_in_both = rules[0] && rules[1] && !rules[0]->is_disabled && !rules[1]->is_disabled;
    for (int side = 0; side < 2; side++) {
        const struct rule *rule = rules[side];
        if (rule)
            texts[0][side] = rule_status_names[rule_status(comparer->sets[side], rule, NULL)];
        if (!rule || !is_in_both)
            continue;
        texts[1][side] = spell_lock(rule->is_note || rule->layer->blames_record ? NULL : rule->locked_by);
        texts[2][side] = spell_checks(comparer->sets[side], rule, comparer->arena);
        texts[3][side] = spell_wording(rule, comparer->arena);
        note_users(comparer, side, rule);
    }
    if ((!rules[0] || !rules[1]) && either->is_disabled)
        return;
    for (size_t i = 0; i < COUNT_OF(aspects); i++) {
        if (!text_equal(texts[i][0], texts[i][1]))
            add(comparer,
                (struct difference){
                    DIFFERENCE_RULE, either->id, rule_title_or_name(either), aspects[i], {texts[i][0], texts[i][1]}});
    }
}

static bool index_rules(struct comparer *comparer, int side)
{
    const struct rule *rule;
    for (size_t i = 0; (rule = ruleset_rule_at(comparer->sets[side], i)); i++) {
        const struct rule **entry =
            table_obtain(&comparer->rules[side], comparer->arena, rule->id, sizeof(struct rule *));
        if (!entry)
            return false;
        *entry = rule;
    }
    comparer->users[side] =
        arena_array(comparer->arena, comparer->sets[side]->definition_count, sizeof(struct word_list));
    return comparer->users[side] != NULL;
}

static void compare_rules(struct comparer *comparer, int side)
{
    const struct rule *rule;
    for (size_t i = 0; (rule = ruleset_rule_at(comparer->sets[side], i)); i++) {
        const struct rule *const *other = table_find(&comparer->rules[1 - side], rule->id);
        if (side == 0)
            compare_rule(comparer, (const struct rule *const[]){rule, other ? *other : NULL});
        else if (!other)
            compare_rule(comparer, (const struct rule *const[]){NULL, rule});
    }
}

/* A table with the rows that it inherits. */
static const char *spell_definition(const struct definition *definition, struct arena *arena)
{
    struct buffer text = {0};
    if (definition->kind == DEFINITION_SETTING)
        return definition->value_text ? definition->value_text : "not set";
    for (const struct definition *part = definition; part; part = part->overridden) {
        if (part != definition && (part->kind != DEFINITION_TABLE || definition->kind != DEFINITION_TABLE))
            break;
        spell_element(&text, part->element);
    }
    return buffer_finish(&text, arena);
}

static const struct definition *find_counterpart(const struct ruleset *ruleset, const struct definition *definition)
{
    const struct definition *other = table_find(&ruleset->names, definition->name);
    while (other && (other->parameter_count != definition->parameter_count ||
                     other->parameter_types[0] != definition->parameter_types[0]))
        other = other->namesake;
    return other;
}

/* "0.5" and "50%" are one value. */
static bool have_same_value(const struct ruleset *ruleset, const struct definition *left,
                            const struct definition *right)
{
    return left->kind == DEFINITION_SETTING && right->kind == DEFINITION_SETTING && left->type == right->type &&
           value_is_true(value_equals(ruleset->vocabulary, left->type, left->value, right->value));
}

/* What only one set has is no disagreement of its own: it comes with a rule or definition that is one. */
static void compare_definition(struct comparer *comparer, const struct definition *left)
{
    const struct definition *right = find_counterpart(comparer->sets[1], left);
    if (!right || find_counterpart(comparer->sets[0], left) != left)
        return;
    bool is_setting = left->kind == DEFINITION_SETTING;
    struct word_list users = comparer->users[0][left->number];
    struct difference difference = {is_setting ? DIFFERENCE_SETTING : DIFFERENCE_DEFINITION,
                                    left->name,
                                    "",
                                    is_setting ? "value" : "definition",
                                    {spell_definition(left, comparer->arena), spell_definition(right, comparer->arena)},
                                    users.count > 0 ? users : comparer->users[1][right->number]};
    if (!text_equal(difference.sides[0], difference.sides[1]) && !have_same_value(comparer->sets[0], left, right))
        add(comparer, difference);
    if (strcmp(spell_freedom(left), spell_freedom(right)) != 0)
        add(comparer, (struct difference){
                          DIFFERENCE_SETTING, left->name, "", "lock", {spell_freedom(left), spell_freedom(right)}});
}

struct comparison compare_rulesets(const struct ruleset *left, const struct ruleset *right, struct arena *arena)
{
    struct comparer comparer = {{left, right}, arena};
    if (!index_rules(&comparer, 0) || !index_rules(&comparer, 1))
        return comparer.result;
    compare_rules(&comparer, 0);
    compare_rules(&comparer, 1);
    for (const struct definition *definition = left->definitions; definition; definition = definition->next)
        compare_definition(&comparer, definition);
    return comparer.result;
}
