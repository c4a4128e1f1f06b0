/* What to tell an author whose name means nothing where it stands. */
#include "rules/compile/stages.h"
#include "rules/eval/types.h"
#include "rules/lint/lint.h"

#include <string.h>

struct search {
    const struct vocabulary *vocabulary;
    int first_type, stand_in_type;
    struct suggestion word; /* among the names that would fit here */
    struct arena scratch;
    const struct message *forms;  /* of this very name, though they do not fit */
    struct message_list kin;      /* names that would fit, and that have the word in them or in their description */
    struct message_list bindings; /* the names that the rule gives here */
};

static void offer_kin(struct search *search, const char *name, const char *about)
{
    static const char between_words[] = " _,.;:'()";
    /* A shorter word is in too many sentences. */
    enum { SHORTEST_TELLING = 4, MOST_KIN = 6 };
    const char *typed = search->word.typed;
    if (search->kin.count < MOST_KIN && strlen(typed) >= SHORTEST_TELLING &&
        (text_has_word(name, typed, between_words) || text_has_word(about, typed, between_words)))
        message_list_add(&search->kin, &search->scratch, MSG_TEXT(name));
}

/* As "moved" is of "has_moved". */
static bool is_rest_of(const char *typed, const char *name)
{
    const char *joint = strchr(typed, '_');
    return joint && text_same(joint + 1, name);
}

static void offer(struct search *search, const char *name, const int *parameters, const char *about)
{
    if (parameters[0] == search->first_type || (search->stand_in_type && parameters[0] == search->stand_in_type)) {
        suggestion_offer(&search->word, name);
        offer_kin(search, name, about);
        if (is_rest_of(search->word.typed, name) && (!search->word.best || search->word.distance > 1))
            search->word = (struct suggestion){search->word.typed, name, 2};
    }
    if (text_same(name, search->word.typed)) {
        struct buffer text = {0};
        signature_print(&text, search->vocabulary, name, parameters);
        const char *form = buffer_finish(&text, &search->scratch);
        search->forms =
            message_keep(&search->scratch, search->forms ? MSG("%s or %s", search->forms, form) : MSG_TEXT(form));
    }
}

static void offer_names(const struct ruleset *ruleset, struct search *search)
{
    for (const struct definition *definition = ruleset->definitions; definition; definition = definition->next) {
        if (!definition->is_overridden)
            offer(search, definition->name, definition->parameter_types, definition->about);
    }
    for (const struct fact *const *group = ruleset->vocabulary->fact_groups; *group; group++) {
        for (const struct fact *fact = *group; fact->name; fact++)
            offer(search, fact->name, fact->parameters, fact->about);
    }
}

static void offer_binding(struct search *search, const char *name)
{
    suggestion_offer(&search->word, name);
    message_list_add(&search->bindings, &search->scratch, MSG_TEXT(name));
}

/* A mistyped name must not make the right one seem unused as well. */
static void note_suggestion(struct scope *scope, const char *best)
{
    note_use_of_name(scope->compiler, best);
    for (size_t i = 0; i < scope->let_count; i++)
        scope->used_lets |= scope->lets[i].name == best ? UINT32_C(1) << i : 0;
}

static void add_hint(const struct scope *scope, const struct node *node, int wanted, const struct search *search)
{
    const struct message *bindings = search->bindings.count > 0 ? MSG_JOINED(search->bindings, ", ") : NULL;
    struct errors *errors = scope->compiler->errors;
    if (search->forms && node->count == 0)
        errors_hint(errors, MSG("say of what, as in x.%s; it is written %s", node->name, search->forms));
    else if (search->forms)
        errors_hint(errors, MSG("it is written %s; f(x, y) and x.f(y) are the same", search->forms));
    else if (search->first_type & TYPE_LIST)
        errors_hint(
            errors,
            MSG("this is a list; ask about its members with: count x in LIST, any x in LIST where ..., first(LIST)"));
    else if (node->count == 0 && (wanted == TYPE_TEXT || type_is_thing(search->vocabulary, wanted)) &&
             !search->word.best)
        errors_hint(errors, MSG("a name from the game is a text in quotes, as in: x.name is '%s'", node->name));
    else if (search->kin.count > 0 && !search->word.best)
        errors_hint(errors,
                    MSG("these speak of it: %s; see \"hexlint rules --reference\"", MSG_JOINED(search->kin, ", ")));
    else if (node->count > 0)
        errors_hint(errors, MSG("\"hexlint rules --reference\" lists every fact and term; a <define> adds one"));
    else if (scope->is_in_message)
        errors_hint(errors,
                    MSG("a message can name what <each> and each <let> above it give (here: %s), settings and facts",
                        bindings ? bindings : MSG("nothing")));
    else
        errors_hint(
            errors,
            MSG("names come from <each>, <let>, loops and parameters (here: %s), from <setting> and <define>, and "
                "from the game",
                bindings ? bindings : MSG_IN("names", "none")));
}

int report_unknown(struct scope *scope, const struct node *node, int hint)
{
    struct compiler *compiler = scope->compiler;
    const struct vocabulary *vocabulary = compiler->ruleset->vocabulary;
    if (node->count == 0 && type_is_choice(vocabulary, hint))
        return xml_error_not_among(compiler->errors, node_source(node), MSG_TEXT(type_name(vocabulary, hint)),
                                   node->name, type_of_game(vocabulary, hint)->choices);
    int first_type = node->count > 0 ? node->operands[0]->type : TYPE_INVALID;
    const struct fact *stand_in = lookup_stand_in(vocabulary, first_type);
    struct search search = {vocabulary, first_type, stand_in ? stand_in->type : TYPE_INVALID, {.typed = node->name}};
    if (node->count == 0 && scope->subject.name)
        offer_binding(&search, scope->subject.name);
    for (size_t i = 0; node->count == 0 && i < scope->let_count + scope->local_count; i++)
        offer_binding(&search, i < scope->let_count ? scope->lets[i].name : scope->locals[i - scope->let_count].name);
    offer_names(compiler->ruleset, &search);
    offer_functions(&search.word, node->count);
    /* A kindred name is a better guess than one that is only spelled a little alike. */
    if (search.word.distance * (search.kin.count > 0 ? 3 : 2) > strlen(node->name))
        search.word.best = NULL;
    const struct message *what = node->count == 0 ? MSG("name") : MSG("%s fact", type_name(vocabulary, first_type));
    if (search.word.best && search.word.distance == 0)
        xml_error(compiler->errors, node_source(node), MSG("\"%s\" takes another number of arguments", node->name));
    else
        xml_error_unknown(compiler->errors, node_source(node), what,
                          search.forms ? (struct suggestion){.typed = node->name} : search.word);
    add_hint(scope, node, hint, &search);
    if (search.word.best)
        note_suggestion(scope, search.word.best);
    arena_free_scratch(&search.scratch, compiler->arena);
    return TYPE_INVALID;
}

int report_unavailable(struct compiler *compiler, const struct node *node, uint64_t known_at, const char *trigger)
{
    struct message_list triggers =
        words_of_bits(compiler->arena, NULL, compiler->ruleset->vocabulary->triggers, known_at);
    xml_error(compiler->errors, node_source(node), MSG("\"%s\" has no value on \"%s\"", node->name, trigger));
    if (triggers.count > 0)
        errors_hint(compiler->errors, MSG("it has one on %s; judge the rule there, or keep the value with <remember>",
                                          MSG_ALL_OF(triggers)));
    else
        errors_hint(compiler->errors, MSG("it uses facts that no one trigger has together; keep some with <remember>"));
    return TYPE_INVALID;
}
