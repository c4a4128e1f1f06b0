#include "rules/node.h"

struct node *node_create(struct arena *arena, enum node_kind kind, const struct xml_text *text, size_t offset)
{
    struct node *node = arena_alloc(arena, sizeof *node);
    if (node)
        *node = (struct node){.kind = kind, .text = text, .offset = offset};
    return node;
}

bool node_add(struct arena *arena, struct node *node, struct node *operand)
{
    return node && operand && ARENA_APPEND(arena, node->operands, node->count, operand);
}

struct node *node_around(struct arena *arena, enum node_kind kind, struct node *first, struct node *second)
{
    struct node *node = first ? node_create(arena, kind, first->text, first->offset) : NULL;
    return node_add(arena, node, first) && (!second || node_add(arena, node, second)) ? node : NULL;
}

struct xml_text node_source(const struct node *node)
{
    return xml_text_from(*node->text, node->offset);
}

bool node_is_arithmetic(enum node_kind kind)
{
    return (kind >= NODE_ADD && kind <= NODE_DIVIDE) || (kind >= NODE_FLOOR && kind <= NODE_GREATEST);
}
