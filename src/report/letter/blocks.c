#include "report/letter/composing.h"

void letter_add(struct letter *letter, struct letter_block block)
{
    block.label = message_keep(letter->arena, block.label);
    block.text = message_keep(letter->arena, block.text);
    block.remark = message_keep(letter->arena, block.remark);
    if (block.text || block.picture)
        ARENA_APPEND(letter->arena, letter->blocks, letter->block_count, block);
}

void letter_add_text(struct letter *letter, enum letter_block_kind kind, const struct message *text)
{
    letter_add(letter, (struct letter_block){kind, .text = text});
}

void letter_note_statement(struct letter *letter, const struct message *label, const struct message *text)
{
    struct message_list *statements = &letter->disclosures[letter->disclosure_count - 1].statements;
    const struct message *statement = text ? MSG_LAYOUT("%s: %s", label, text) : NULL;
    if (statement && !message_list_has(*statements, statement))
        message_list_add(statements, letter->arena, statement);
}

void letter_note_caution(struct letter *letter, const struct message *caution)
{
    struct message_list *cautions = &letter->disclosures[letter->disclosure_count - 1].cautions;
    if (caution && !message_list_has(*cautions, caution))
        message_list_add(cautions, letter->arena, caution);
}

void letter_tell(struct letter *letter, const struct message *label, const struct message *text)
{
    letter_note_statement(letter, label, text);
    letter_add(letter, (struct letter_block){LETTER_ROW, label, text});
}
