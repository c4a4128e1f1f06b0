#include "rules/syntax/parser.h"

#include "base/text/utf8.h"
#include "rules/syntax/lexer.h"

#include <string.h>

struct parser {
    const struct xml_text *text;
    struct token token;
    struct compiler *compiler;
    struct arena *arena;
    int depth;
    struct token previous;
};

typedef struct node *production(struct parser *parser);
static production expression, sum, negation, unary;

static void advance(struct parser *parser)
{
    const char *end = parser->token.start + parser->token.length;
    parser->previous = parser->token;
    /* Once the set is too large, every text seems to end. */
    bool may_go_on = compiler_spend(parser->compiler, *parser->text, 0);
    parser->token = may_go_on ? lexer_token(end) : (struct token){TOKEN_END, end};
}

static bool accept(struct parser *parser, const char *spelling)
{
    bool is_there = token_is(parser->token, spelling);
    if (is_there)
        advance(parser);
    return is_there;
}

static size_t offset(const struct parser *parser)
{
    return (size_t)(parser->token.start - parser->text->text);
}

static bool is_among(struct token token, const char *const *spellings)
{
    while (*spellings && !token_is(token, *spellings))
        spellings++;
    return *spellings != NULL;
}

/* What those who know other languages, or only English, are likely to have meant: a marked id. */
static const char *hint_for(const struct parser *parser)
{
    static const char *const comparisons[] = {"over", "under", "at", "in", "one", "not", "equals", "has", "are", NULL};
    static const char *const near_misses[] = {"than",  "more",  "less",    "greater", "equal",
                                              "above", "below", "between", NULL};
    static const struct {
        const char *words[6];
        bool is_before; /* the word itself was taken for something else, and the fault shows after it */
        const char *hint;
    } habits[] = {
        {{"every", "some", "exists", "forall"},
         true,
         N_("loops read: any x in LIST where ..., no x in LIST where ..., all x in LIST satisfy ...")},
        {{"count", "any", "all", "no", "each"}, true, N_("a loop names its members, with no bracket: count x in LIST")},
        {{"contains", "includes", "like", "starts", "ends"},
         false,
         N_("write: TEXT matches 'part', or for a list: x is in LIST")},
        {{"mod", "modulo"}, false, N_("the remainder of x by 3 is: x - 3 * floor(x / 3)")},
    };
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        if (is_among(habits[i].is_before ? parser->previous : parser->token, habits[i].words))
            return habits[i].hint;
    }
    if (token_is(parser->token, ",") && parser->previous.kind == TOKEN_NUMBER)
        return N_("a number has no comma: 1200, 2.5; several values are written: x is one of (1, 2); for a place, see "
                  "\"hexlint rules --reference\"");
    if (token_is(parser->token, ","))
        return N_("several values are written: x is one of (a, b), least(a, b), greatest(a, b)");
    if (is_among(parser->token, comparisons))
        return N_("a comparison starts with \"is\": is not, is over, is at least, is in, is one of (a, b)");
    if (is_among(parser->token, near_misses) || is_among(parser->previous, near_misses))
        return N_("sizes are compared with: is over, is under, is at least, is at most; a range takes two, joined by "
                  "\"and\"");
    if (token_is_keyword(parser->token))
        return N_(
            "this word is reserved. Loops read: any x in LIST where ..., count x in LIST, sum NUMBER for x in LIST");
    if (parser->token.kind == TOKEN_END)
        return N_("the text ends too early; every bracket closes, and every \"if\" has a \"then\" and an \"else\"");
    return N_("conditions read like: turn is at least 2 and time is over 20:00");
}

static struct node *fail_with_hint(struct parser *parser, const struct message *expected, const char *hint)
{
    struct token token = parser->token;
    struct compiler *compiler = parser->compiler;
    if (compiler_has_stopped(compiler))
        return NULL;
    struct xml_text here = xml_text_from(*parser->text, offset(parser));
    if (token.kind == TOKEN_INVALID)
        compiler_error(compiler, here, MSG_MARKED(hint), MSG_MARKED(token.problem));
    else if (token.kind == TOKEN_END)
        compiler_error(compiler, here, MSG_MARKED(hint), MSG("expected %s, but nothing follows", expected));
    else
        compiler_error(compiler, here, MSG_MARKED(hint),
                       MSG("expected %s, not \"%s\"", expected, MSG_PART(token.start, token.length)));
    return NULL;
}

static struct node *fail(struct parser *parser, const struct message *expected)
{
    return fail_with_hint(parser, expected, hint_for(parser));
}

/* Notes that the node was written from `start` to here, unless brackets have already closed around it. */
static struct node *spanning(const struct parser *parser, size_t start, struct node *node)
{
    if (node && node->end == 0 && parser->previous.start) {
        node->start = start;
        node->end = (size_t)(parser->previous.start - parser->text->text) + parser->previous.length;
    }
    return node;
}

static bool expect(struct parser *parser, const char *spelling)
{
    if (accept(parser, spelling))
        return true;
    const char *hint = hint_for(parser);
    if (strcmp(spelling, "satisfy") == 0)
        hint = N_("write: all x in LIST satisfy CONDITION; a \"where\" before that only narrows the list");
    else if (strcmp(spelling, "for") == 0)
        hint = N_("write: sum x.losses for x in LIST, and likewise with min and max");
    return fail_with_hint(parser, MSG("\"%s\"", spelling), hint);
}

static struct node *create(struct parser *parser, enum node_kind kind)
{
    return node_create(parser->arena, kind, parser->text, offset(parser));
}

static struct node *spanned(struct parser *parser, production *inner)
{
    size_t start = offset(parser);
    return spanning(parser, start, inner(parser));
}

/* Runs a production one level deeper, so that no text can exhaust the stack. */
static struct node *nested(struct parser *parser, production *inner)
{
    if (parser->depth == LIMIT_NESTING) {
        compiler_error(parser->compiler, xml_text_from(*parser->text, offset(parser)),
                       MSG("write it with fewer brackets and loops inside each other"),
                       MSG("a condition of %s is nested more than %d deep", parser->compiler->owner, LIMIT_NESTING));
        return NULL;
    }
    parser->depth++;
    struct node *node = spanned(parser, inner);
    parser->depth--;
    return node;
}

static bool add(struct parser *parser, struct node *node, production *inner)
{
    return node && node_add(parser->arena, node, nested(parser, inner));
}

static struct node *binary(struct parser *parser, enum node_kind kind, struct node *left, struct node *right)
{
    return right ? node_around(parser->arena, kind, left, right) : NULL;
}

static struct node *name(struct parser *parser, bool may_be_keyword)
{
    if (parser->token.kind != TOKEN_WORD || (token_is_keyword(parser->token) && !may_be_keyword))
        return fail(parser, MSG("a name"));
    struct node *node = create(parser, NODE_NAME);
    if (!node || !(node->name = arena_text_part(parser->arena, parser->token.start, parser->token.length)))
        return NULL;
    advance(parser);
    return node;
}

/* items = expression { "," expression } closer */
static struct node *items(struct parser *parser, struct node *node, const char *closer)
{
    do {
        if (!add(parser, node, expression))
            return NULL;
    } while (accept(parser, ","));
    return expect(parser, closer) ? node : NULL;
}

static struct node *constant(struct parser *parser, int type, struct value value)
{
    struct node *node = create(parser, NODE_CONSTANT);
    if (node) {
        node->type = type;
        node->constant = value;
    }
    advance(parser);
    return node;
}

static struct node *text_constant(struct parser *parser)
{
    const char *start = parser->token.start;
    const char *end = start + parser->token.length - 1;
    utf8_next(&start);
    while (((unsigned char)*end & 0xC0) == 0x80)
        end--;
    const char *text = arena_text_part(parser->arena, start, (size_t)(end - start));
    return text ? constant(parser, TYPE_TEXT, value_text(text)) : NULL;
}

/* range = name "in" sum [ "to" sum ] [ "where" expression ]        "to" is for nearest alone */
static struct node *range(struct parser *parser, struct node *loop)
{
    struct node *variable = loop ? name(parser, false) : NULL;
    struct node **parts = arena_array(parser->arena, LOOP_PARTS, sizeof(struct node *));
    if (!variable || !parts || !expect(parser, "in") || !(parts[LOOP_SOURCE] = nested(parser, sum)))
        return NULL;
    loop->name = variable->name;
    loop->operands = parts;
    loop->count = LOOP_PARTS;
    if (loop->kind == NODE_NEAREST) {
        parts[LOOP_BODY] = expect(parser, "to") ? binary(parser, NODE_NAME, variable, nested(parser, sum)) : NULL;
        if (!parts[LOOP_BODY])
            return NULL;
        parts[LOOP_BODY]->name = "distance";
    }
    if (accept(parser, "where") && !(parts[LOOP_FILTER] = nested(parser, expression)))
        return NULL;
    return loop;
}

/* loop = ( "any" | "no" | "count" | "each" | "nearest" ) range
 *      | "all" range "satisfy" expression
 *      | ( "sum" | "min" | "max" ) sum "for" range */
static struct node *loop(struct parser *parser, enum node_kind kind)
{
    struct node *node = create(parser, kind);
    struct node *body = NULL;
    advance(parser);
    if ((kind == NODE_SUM || kind == NODE_MIN || kind == NODE_MAX) &&
        (!(body = nested(parser, sum)) || !expect(parser, "for")))
        return NULL;
    if (!range(parser, node))
        return NULL;
    if (kind == NODE_ALL && (!expect(parser, "satisfy") || !(body = nested(parser, expression))))
        return NULL;
    if (body)
        node->operands[LOOP_BODY] = body;
    return node;
}

/* choice = "if" expression "then" expression "else" ( choice | expression ) */
static struct node *choice(struct parser *parser)
{
    struct node *node = create(parser, NODE_IF);
    while (accept(parser, "if")) {
        if (!add(parser, node, expression) || !expect(parser, "then") || !add(parser, node, expression) ||
            !expect(parser, "else"))
            return NULL;
    }
    return add(parser, node, expression) ? node : NULL;
}

static struct node *word(struct parser *parser)
{
    static const struct {
        const char *word;
        enum node_kind kind;
    } loops[] = {{"any", NODE_ANY}, {"all", NODE_ALL}, {"count", NODE_COUNT}, {"each", NODE_EACH},
                 {"sum", NODE_SUM}, {"min", NODE_MIN}, {"max", NODE_MAX},     {"nearest", NODE_NEAREST}};
    struct token token = parser->token;
    for (size_t i = 0; i < COUNT_OF(loops); i++) {
        if (token_is(token, loops[i].word))
            return loop(parser, loops[i].kind);
    }
    if (token_is(token, "no"))
        return node_around(parser->arena, NODE_NOT, loop(parser, NODE_ANY), NULL);
    if (token_is(token, "if"))
        return choice(parser);
    if (token_is(token, "true") || token_is(token, "false"))
        return constant(parser, TYPE_TRUTH, value_truth(token_is(token, "true")));
    if (token_is(token, "none"))
        return constant(parser, TYPE_NONE, value_none());
    if (token_is_keyword(token))
        return fail(parser, MSG("a value"));
    struct node *node = name(parser, false);
    return node && accept(parser, "(") ? items(parser, node, ")") : node;
}

/* primary = number | time | text | "true" | "false" | "none" | name [ "(" items ] | loop | choice
 *         | "(" expression ")" | "[" items */
static struct node *primary(struct parser *parser)
{
    struct token token = parser->token;
    if (token.kind == TOKEN_NUMBER || token.kind == TOKEN_TIME)
        return constant(parser, token.kind == TOKEN_TIME ? TYPE_TIME : TYPE_NUMBER, token.value);
    if (token.kind == TOKEN_TEXT)
        return text_constant(parser);
    if (token.kind == TOKEN_WORD)
        return word(parser);
    if (token_is(token, "[")) {
        struct node *list = create(parser, NODE_LIST);
        advance(parser);
        return items(parser, list, "]");
    }
    if (!accept(parser, "("))
        return fail(parser, MSG("a value"));
    struct node *node = nested(parser, expression);
    return node && expect(parser, ")") ? node : NULL;
}

/* unary = "-" unary | primary { "." name [ "(" items ] } */
static struct node *unary(struct parser *parser)
{
    if (accept(parser, "-"))
        return node_around(parser->arena, NODE_NEGATE, nested(parser, unary), NULL);
    size_t start = offset(parser);
    struct node *node = spanned(parser, primary);
    while (node && accept(parser, ".")) {
        struct node *call = name(parser, true);
        if (!node_add(parser->arena, call, node))
            return NULL;
        node = spanning(parser, start, accept(parser, "(") ? items(parser, call, ")") : call);
    }
    return node;
}

/* product = unary { ( "*" | "/" ) unary } */
static struct node *product(struct parser *parser)
{
    size_t start = offset(parser);
    struct node *node = spanned(parser, unary);
    while (node && (token_is(parser->token, "*") || token_is(parser->token, "/"))) {
        enum node_kind kind = token_is(parser->token, "*") ? NODE_MULTIPLY : NODE_DIVIDE;
        advance(parser);
        node = spanning(parser, start, binary(parser, kind, node, spanned(parser, unary)));
    }
    return node;
}

/* sum = product { ( "+" | "-" ) product } */
static struct node *sum(struct parser *parser)
{
    size_t start = offset(parser);
    struct node *node = product(parser);
    while (node && (token_is(parser->token, "+") || token_is(parser->token, "-"))) {
        bool is_minus = token_is(parser->token, "-");
        advance(parser);
        struct node *term = product(parser);
        node = binary(parser, NODE_ADD, node, is_minus ? node_around(parser->arena, NODE_NEGATE, term, NULL) : term);
        spanning(parser, start, node);
    }
    return node;
}

static struct node *ordered(struct parser *parser, enum node_kind kind, struct node *left, bool is_reversed)
{
    struct node *right = sum(parser);
    return right && is_reversed ? binary(parser, kind, right, left) : binary(parser, kind, left, right);
}

/* relation = ( "over" | "under" | "at" "least" | "at" "most" | "in" ) sum | "one" "of" "(" items | sum */
static struct node *relation(struct parser *parser, struct node *left)
{
    if (accept(parser, "over"))
        return ordered(parser, NODE_UNDER, left, true);
    if (accept(parser, "under"))
        return ordered(parser, NODE_UNDER, left, false);
    if (accept(parser, "in"))
        return ordered(parser, NODE_IN, left, false);
    if (accept(parser, "at")) {
        bool is_least = accept(parser, "least");
        if (!is_least && !accept(parser, "most"))
            return fail(parser, MSG("\"least\" or \"most\""));
        return ordered(parser, NODE_AT_MOST, left, is_least);
    }
    if (!accept(parser, "one"))
        return ordered(parser, NODE_EQUALS, left, false);
    if (!expect(parser, "of") || !expect(parser, "("))
        return NULL;
    return items(parser, node_around(parser->arena, NODE_EQUALS, left, NULL), ")");
}

/* negation = "not" negation | sum [ "is" [ "not" ] relation | "matches" primary ] */
static struct node *negation(struct parser *parser)
{
    if (accept(parser, "not"))
        return node_around(parser->arena, NODE_NOT, nested(parser, negation), NULL);
    struct node *left = sum(parser);
    if (left && accept(parser, "matches"))
        return binary(parser, NODE_MATCHES, left, primary(parser));
    if (!left || !accept(parser, "is"))
        return left;
    if (accept(parser, "not"))
        return node_around(parser->arena, NODE_NOT, relation(parser, left), NULL);
    return relation(parser, left);
}

static struct node *chain(struct parser *parser, enum node_kind kind, const char *joint, production *link)
{
    struct node *node = spanned(parser, link);
    if (!node || !token_is(parser->token, joint))
        return node;
    node = node_around(parser->arena, kind, node, NULL);
    while (accept(parser, joint)) {
        if (!node_add(parser->arena, node, spanned(parser, link)))
            return NULL;
    }
    return node;
}

/* conjunction = negation { "and" negation } */
static struct node *conjunction(struct parser *parser)
{
    return chain(parser, NODE_AND, "and", negation);
}

/* expression = conjunction { "or" conjunction } */
static struct node *expression(struct parser *parser)
{
    return chain(parser, NODE_OR, "or", conjunction);
}

static bool start(struct parser *parser, struct xml_text text, size_t from, struct compiler *compiler)
{
    struct xml_text *kept = arena_alloc(compiler->arena, sizeof *kept);
    /* A message is counted as a whole, before its values are parsed. */
    if (!kept || !compiler_spend(compiler, text, from > 0 ? 0 : strlen(text.text)))
        return false;
    *kept = text;
    *parser = (struct parser){kept, lexer_token(text.text + from), compiler, compiler->arena};
    return true;
}

static struct node *finish(struct parser *parser, struct node *node)
{
    if (compiler_has_stopped(parser->compiler))
        return NULL;
    return !node || parser->token.kind == TOKEN_END ? node : fail(parser, MSG("\"and\", \"or\" or the end"));
}

struct node *parse_expression(struct xml_text text, struct compiler *compiler)
{
    struct parser parser;
    return start(&parser, text, 0, compiler) ? finish(&parser, spanned(&parser, expression)) : NULL;
}

struct node *parse_embedded(struct xml_text text, size_t *from, struct compiler *compiler)
{
    struct parser parser;
    struct node *node = start(&parser, text, *from, compiler) ? spanned(&parser, expression) : NULL;
    if (!node)
        return NULL;
    *from = offset(&parser);
    return token_is(parser.token, "}") || token_is(parser.token, "|") ? node : fail(&parser, MSG("\"%s\"", "}"));
}

struct node *parse_each(struct xml_text text, struct compiler *compiler)
{
    struct parser parser;
    return start(&parser, text, 0, compiler) ? finish(&parser, range(&parser, create(&parser, NODE_EACH))) : NULL;
}

static struct node *key_test(struct parser *parser, enum node_kind kind, const char *parameter, struct node *key,
                             bool is_reversed)
{
    struct node *variable = key ? node_create(parser->arena, NODE_NAME, key->text, key->offset) : NULL;
    if (!variable)
        return NULL;
    variable->name = parameter;
    return is_reversed ? binary(parser, kind, key, variable) : binary(parser, kind, variable, key);
}

/* keys = key { "," key }        key = sum [ "to" sum ] */
static struct node *keys(struct parser *parser, const char *parameter)
{
    struct node *node = create(parser, NODE_OR);
    while (node && (node->count == 0 || accept(parser, ","))) {
        struct node *key = sum(parser);
        if (key && accept(parser, "to")) {
            struct node *lower = key_test(parser, NODE_AT_MOST, parameter, key, true);
            key = binary(parser, NODE_AND, lower, key_test(parser, NODE_AT_MOST, parameter, sum(parser), false));
        } else {
            key = key_test(parser, NODE_EQUALS, parameter, key, false);
        }
        if (!node_add(parser->arena, node, key))
            return NULL;
    }
    return node;
}

struct node *parse_keys(struct xml_text text, const char *parameter, struct compiler *compiler)
{
    struct parser parser;
    return start(&parser, text, 0, compiler) ? finish(&parser, keys(&parser, parameter)) : NULL;
}

/* cells = expression { "|" expression }        heads = keys { "|" keys } */
struct node *parse_cells(struct xml_text text, const char *parameter, struct compiler *compiler)
{
    struct parser parser;
    struct node *node = start(&parser, text, 0, compiler) ? create(&parser, NODE_LIST) : NULL;
    while (node && (node->count == 0 || accept(&parser, "|"))) {
        if (!node_add(parser.arena, node, parameter ? keys(&parser, parameter) : spanned(&parser, expression)))
            return NULL;
    }
    return node ? finish(&parser, node) : NULL;
}

/* signature = name [ "(" parameter { "," parameter } ")" ]        parameter = name [ ":" name ] */
struct node *parse_signature(struct xml_text text, struct compiler *compiler)
{
    struct parser parser;
    struct node *node = start(&parser, text, 0, compiler) ? name(&parser, false) : NULL;
    if (node && accept(&parser, "(")) {
        do {
            struct node *parameter = name(&parser, false);
            if (!node_add(parser.arena, node, parameter) ||
                (accept(&parser, ":") && !node_add(parser.arena, parameter, name(&parser, false))))
                return NULL;
        } while (accept(&parser, ","));
        if (!expect(&parser, ")"))
            return NULL;
    }
    return !node || parser.token.kind == TOKEN_END ? node
                                                   : fail(&parser, MSG("only letters, digits and \"_\" in a name"));
}
