/* A <table>, as a chain of "if": its own rows, then those of the table that it overrides, then a gap. */
#include "rules/compile/stages.h"
#include "rules/syntax/parser.h"

struct table_parser {
    struct compiler *compiler;
    const struct definition *table;
    struct node *chain;
    const struct xml_element *columns; /* the last so far; NULL while rows have one cell */
    const char *across;                /* the parameter that they test */
};

/* The condition of one cell. `head` may be NULL. */
static struct node *parse_condition(const struct table_parser *parser, const struct xml_element *row, struct node *head)
{
    struct compiler *compiler = parser->compiler;
    struct node *condition = node_create(compiler->arena, NODE_AND, &row->tag, 0);
    for (size_t i = 0; i < parser->table->parameter_count; i++) {
        const char *parameter = parser->table->parameter_names[i];
        struct xml_text key = xml_attribute(row, parameter);
        if (key.text && !node_add(compiler->arena, condition, parse_keys(key, parameter, compiler)))
            return NULL;
    }
    return !head || node_add(compiler->arena, condition, head) ? condition : NULL;
}

static bool add_row(const struct table_parser *parser, const struct xml_element *row)
{
    struct compiler *compiler = parser->compiler;
    const char *keys[LIMIT_PARAMETERS + 1] = {0};
    for (size_t i = 0; i < parser->table->parameter_count; i++)
        keys[i] = parser->table->parameter_names[i];
    xml_allow_attributes(row, keys, compiler->errors);
    const struct node *heads = parser->columns ? parse_cells(parser->columns->content, parser->across, compiler) : NULL;
    const struct node *cells = heads || !parser->columns ? parse_cells(row->content, NULL, compiler) : NULL;
    if (!cells)
        return false;
    size_t wanted = heads ? heads->count : 1;
    if (cells->count != wanted)
        return compiler_error(
            compiler, row->tag,
            MSG("<columns of=\"PARAMETER\"> heads the rows after it; \"|\" parts its cells and theirs"),
            MSG("the cells of this row number %zu, and the columns %zu", cells->count, wanted));
    for (size_t i = 0; i < wanted; i++) {
        if (!node_add(compiler->arena, parser->chain,
                      parse_condition(parser, row, heads ? heads->operands[i] : NULL)) ||
            !node_add(compiler->arena, parser->chain, cells->operands[i]))
            return false;
    }
    return true;
}

static bool take_columns(struct table_parser *parser, const struct xml_element *columns)
{
    struct errors *errors = parser->compiler->errors;
    xml_allow_attributes(columns, WORDS("of"), errors);
    struct xml_text name = xml_required(columns, "of", errors);
    struct suggestion word = {.typed = name.text};
    parser->columns = columns;
    for (size_t i = 0; name.text && i < parser->table->parameter_count; i++) {
        parser->across = parser->table->parameter_names[i];
        if (text_same(parser->across, name.text))
            return true;
        suggestion_offer(&word, parser->across);
    }
    return name.text && xml_error_unknown(errors, name, MSG("parameter"), word);
}

struct node *table_parse(struct compiler *compiler, const struct definition *table)
{
    xml_allow_children(table->element, WORDS("row", "columns"), compiler->errors);
    struct node *chain = node_create(compiler->arena, NODE_IF, &table->element->tag, 0);
    for (const struct definition *part = table; part && part->kind == DEFINITION_TABLE; part = part->overridden) {
        struct table_parser parser = {compiler, table, chain};
        for (const struct xml_element *child = part->element->first_child; child; child = child->next) {
            if (!(xml_is(child, "columns") ? take_columns(&parser, child) : add_row(&parser, child)))
                return NULL;
        }
    }
    if (chain && chain->count == 0)
        compiler_error(compiler, table->element->tag,
                       MSG("write a <row> for each case, with an attribute for each parameter that it tests"),
                       MSG("a table needs a <row>"));
    struct node *gap = chain && chain->count > 0 ? node_create(compiler->arena, NODE_CONSTANT, chain->text, 0) : NULL;
    if (!gap || !node_add(compiler->arena, chain, gap))
        return NULL;
    gap->type = TYPE_NONE;
    return chain;
}

int table_inherited_type(struct scope scope, const struct definition *table)
{
    const struct definition *base = table;
    while (base->overridden && base->overridden->kind == DEFINITION_TABLE)
        base = base->overridden;
    const struct xml_element *row = base == table ? NULL : xml_child(base->element, "row");
    const struct node *cells = row ? parse_cells(row->content, NULL, scope.compiler) : NULL;
    int type = cells ? check_node(&scope, cells->operands[0], TYPE_INVALID) : TYPE_INVALID;
    return type == TYPE_NONE ? TYPE_INVALID : type;
}
