#include "rules/explain/citations.h"

#include "base/text/utf8.h"
#include "rules/explain/provenance.h"

#include <string.h>

/* In bytes, and in paragraphs. Of a longer range, only the ends count. */
enum { LONGEST_TOKEN = 63, LONGEST_RANGE = 20 };

enum word_role { WORD_OTHER, WORD_INTRODUCES, WORD_JOINS, WORD_SPANS, WORD_MEASURES, WORD_ROLES };

/* Each with blanks between. A translation lists the words that do the same in its language, however many. */
static const char *const word_lists[WORD_ROLES] = {
    [WORD_INTRODUCES] = N_IN("citation", "rule rules paragraph paragraphs note notes principle principles §"),
    [WORD_JOINS] = N_IN("citation", "and or ,"),
    [WORD_SPANS] = N_IN("citation", "to –"),
    [WORD_MEASURES] = N_IN("citation", "hex hexes times turns hours points km cm inches %"),
};

static void add_words(struct citations *citations, const char *words, enum word_role role)
{
    char *rest = arena_text(citations->arena, words);
    for (const char *word; rest && (word = text_cut_word(&rest, " "));) {
        enum word_role *entry = table_obtain(&citations->words, citations->arena, word, sizeof *entry);
        if (entry)
            *entry = role;
    }
}

/* A club may write in its own language without saying which that is, so the words of all count. */
struct citations citations_open(const struct ruleset *ruleset, const struct bound_choices *choices, struct arena *arena)
{
    struct citations citations = {ruleset, choices, arena};
    const struct rule *rule;
    for (size_t i = 0; (rule = ruleset_rule_at(ruleset, i)); i++) {
        const struct rule **entry = table_obtain(&citations.rules, arena, rule->id, sizeof(struct rule *));
        if (entry)
            *entry = rule;
    }
    for (enum word_role role = WORD_INTRODUCES; role < WORD_ROLES; role++) {
        add_words(&citations, word_lists[role], role);
        for (const struct language *language = languages; language->code; language++)
            add_words(&citations, language_word(language, "citation", word_lists[role]), role);
    }
    return citations;
}

/* A word, a number or one sign. */
struct token {
    const char *start, *end;
    char text[LONGEST_TOKEN + 1]; /* empty if it is too long */
};

static bool starts_word(const char *text)
{
    enum { FIRST_LETTER_OF_LATIN_1 = 0xC0, FIRST_PUNCTUATION = 0x2000 };
    if (text_is_letter(*text) || text_is_digit(*text) || *text == '_')
        return true;
    uint32_t character = *text ? utf8_next(&text) : 0;
    return character >= FIRST_LETTER_OF_LATIN_1 && character < FIRST_PUNCTUATION;
}

/* As in 4.9.1, 1,000, 12:00 and attack-once. */
static bool joins_word(const char *text)
{
    return *text && (strchr(".-", *text) ? starts_word(text + 1) : strchr(",:/", *text) && text_is_digit(text[1]));
}

static struct token token_at(const char *text)
{
    struct token token = {.start = utf8_skip_blanks(text)};
    token.end = token.start;
    bool is_word = starts_word(token.start);
    while (*token.end && (token.end == token.start || (is_word && (starts_word(token.end) || joins_word(token.end)))))
        utf8_next(&token.end);
    size_t length = (size_t)(token.end - token.start);
    memcpy(token.text, token.start, length < sizeof token.text ? length : 0);
    return token;
}

static enum word_role role_of(const struct citations *citations, const struct token *token)
{
    const enum word_role *role = table_find(&citations->words, token->text);
    return role ? *role : WORD_OTHER;
}

static bool is_quote(const struct token *token)
{
    return text_index(WORDS("\"", "“", "”", "„"), token->text) >= 0;
}

/* What stands before a token. */
struct context {
    bool is_introduced; /* "rule", or a list that it began */
    bool is_quoted;
    bool is_after_citation, is_in_range;
};

static bool is_citation(const struct citations *citations, const struct token *token, struct context context)
{
    struct token next = token_at(token->end);
    bool has_digit = strpbrk(token->text, "0123456789") != NULL;
    bool is_number = !token->text[strspn(token->text, "0123456789")];
    bool is_introduced = context.is_introduced && !context.is_after_citation;
    if (has_digit)
        return role_of(citations, &next) != WORD_MEASURES && (is_introduced || !is_number);
    bool is_numeral = !token->text[strspn(token->text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")];
    bool is_in_quotes = context.is_quoted && is_quote(&next);
    return is_introduced ? is_numeral || is_in_quotes : is_in_quotes && strchr(token->text, '-');
}

static struct context context_after(const struct citations *citations, const struct token *token, bool is_cited,
                                    struct context before)
{
    if (is_cited)
        return (struct context){before.is_introduced, .is_after_citation = true};
    if (is_quote(token)) {
        before.is_quoted = !before.is_after_citation;
        return before;
    }
    enum word_role role = role_of(citations, token);
    bool goes_on = before.is_after_citation && (role == WORD_JOINS || role == WORD_SPANS);
    return (struct context){role == WORD_INTRODUCES || (goes_on && before.is_introduced),
                            .is_in_range = goes_on && role == WORD_SPANS};
}

/* A name without an underscore is a word of the language too, and seldom means the setting. */
static const struct message *value_named(const struct citations *citations, const struct token *token)
{
    const struct definition *setting =
        strchr(token->text, '_') ? ruleset_setting(citations->ruleset, token->text) : NULL;
    if (!setting)
        return NULL;
    const char *value = setting_in_force(setting, citations->choices).value;
    return message_keep(citations->arena, value && *value ? MSG_TEXT(value) : MSG("to be agreed"));
}

static void add_plain(const struct citations *citations, struct passages *passages, const char *start, const char *end)
{
    if (end > start)
        ARENA_APPEND(citations->arena, passages->items, passages->count,
                     ((struct passage){start, (size_t)(end - start)}));
}

struct passages citations_split(const struct citations *citations, const char *text)
{
    struct passages passages = {0};
    struct context context = {0};
    struct token token = token_at(text);
    for (; *token.start; token = token_at(token.end)) {
        const struct rule *const *rule = table_find(&citations->rules, token.text);
        bool is_cited = rule && text_equal((*rule)->id, token.text) && is_citation(citations, &token, context);
        struct passage passage = {token.start, (size_t)(token.end - token.start), is_cited ? *rule : NULL,
                                  is_cited && context.is_in_range, is_cited ? NULL : value_named(citations, &token)};
        context = context_after(citations, &token, is_cited, context);
        if (!passage.rule && !passage.value)
            continue;
        add_plain(citations, &passages, text, token.start);
        ARENA_APPEND(citations->arena, passages.items, passages.count, passage);
        text = token.end;
    }
    add_plain(citations, &passages, text, token.start);
    return passages;
}

const struct message *citations_with_values(const struct citations *citations, const char *text)
{
    struct passages passages = citations_split(citations, text);
    struct message_list parts = {0};
    for (size_t i = 0; i < passages.count; i++) {
        const struct message *words = MSG_PART(passages.items[i].start, passages.items[i].length);
        const struct message *value = passages.items[i].value;
        message_list_add(&parts, citations->arena, value ? MSG_LAYOUT("%s (%s)", words, value) : words);
    }
    return message_keep(citations->arena, MSG_JOINED(parts, ""));
}

bool citations_is_binding(const struct citations *citations, const struct rule *rule)
{
    enum rule_status status = rule_status(citations->ruleset, rule, citations->choices);
    return status != RULE_OPTIONAL && status != RULE_WAIVED && status != RULE_DISABLED;
}

size_t rule_list_find(struct rule_list list, const struct rule *rule)
{
    size_t place = 0;
    while (place < list.count && list.rules[place] != rule)
        place++;
    return place;
}

size_t rule_list_add(struct rule_list *list, const struct rule *rule, struct arena *arena)
{
    size_t place = rule_list_find(*list, rule);
    return place < list->count || ARENA_APPEND(arena, list->rules, list->count, rule) ? place : 0;
}

/* The paragraphs that one rule has cited so far. */
struct gathering {
    const struct citations *citations;
    struct table seen; /* by address, the rule itself too */
    struct rule_list list;
};

static void gather_rule(struct gathering *gathering, const struct rule *rule)
{
    struct arena *arena = gathering->citations->arena;
    bool *is_seen = table_obtain_number(&gathering->seen, arena, (uintptr_t)rule, sizeof *is_seen);
    if (is_seen && !*is_seen)
        *is_seen = ARENA_APPEND(arena, gathering->list.rules, gathering->list.count, rule);
}

static void gather_text(struct gathering *gathering, const char *text)
{
    struct passages passages = citations_split(gathering->citations, text);
    const struct rule *last = NULL;
    for (size_t i = 0; i < passages.count; i++) {
        const struct rule *rule = passages.items[i].rule;
        if (!rule)
            continue;
        bool is_range = passages.items[i].ends_range && last && !last->is_disabled && !rule->is_disabled;
        for (const struct rule *between = last; is_range && between < rule && rule - last <= LONGEST_RANGE; between++)
            gather_rule(gathering, between);
        gather_rule(gathering, rule);
        last = rule;
    }
}

static void gather_template(struct gathering *gathering, struct message_template message)
{
    for (size_t i = 0; i < message.count; i++)
        gather_text(gathering, message.parts[i].text);
}

struct rule_list citations_of(const struct citations *citations, const struct rule *rule)
{
    struct gathering gathering = {citations};
    bool *is_seen = table_obtain_number(&gathering.seen, citations->arena, (uintptr_t)rule, sizeof *is_seen);
    if (!is_seen)
        return gathering.list;
    *is_seen = true;
    gather_text(&gathering, rule->explanation);
    for (size_t i = 0; i < rule->check_count; i++) {
        const struct check *check = &rule->checks[i];
        gather_template(&gathering, check->message);
        for (size_t j = 0; j < check->clause_count; j++)
            gather_template(&gathering, check->clauses[j].because);
        for (size_t j = 0; j < check->reasoned_mark_count; j++)
            gather_template(&gathering, check->reasoned_marks[j].because);
    }
    return gathering.list;
}
