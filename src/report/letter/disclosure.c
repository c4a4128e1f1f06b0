/* Tells the board what each side would learn from a letter. */
#include "report/letter/letter.h"

enum { INDENT = 2, ITEM_INDENT = 7 };

static void add_item(struct page *page, const struct message *text)
{
    page_add_entry(page, MSG_TEXT("    -"), ITEM_INDENT, text);
}

/* As a bit of `unseen_by`. */
static uint32_t bit_of_side(const struct outcome *outcome, const char *side)
{
    const struct animation *animation = outcome->judgement.animation;
    for (unsigned i = 0; animation && i < LIMIT_SIDES; i++) {
        if (animation->ground.sides[i] && text_same(animation->ground.sides[i], side))
            return UINT32_C(1) << i;
    }
    return 0;
}

static void add_side(struct page *page, const struct disclosure *disclosure, const char *side, uint32_t bit)
{
    size_t count = 0;
    for (size_t i = 0; i < disclosure->unit_count; i++) {
        const struct shown_unit *unit = &disclosure->units[i];
        if (unit->side && text_same(unit->side, side))
            continue;
        if (count++ == 0)
            page_add_paragraphs(page, INDENT, MSG("%s will see:", MSG_WORD("side", side)));
        const struct message *caution = unit->unseen_by & bit ? MSG("probably out of this side's sight then")
                                        : unit->is_hidden     ? MSG("marked as hidden then")
                                                              : NULL;
        add_item(page, MSG_LAYOUT("%s%s%s", MSG_IF("%s: ", unit->side ? MSG_WORD("side", unit->side) : NULL),
                                  unit->description, MSG_IF(" (%s)", caution)));
    }
    if (count == 0)
        page_add_paragraphs(page, INDENT, MSG("%s will see no unit of another side.", MSG_WORD("side", side)));
}

static void add_list(struct page *page, const struct message *heading, struct message_list list)
{
    if (list.count > 0)
        page_add_paragraphs(page, INDENT, heading);
    for (size_t i = 0; i < list.count; i++)
        add_item(page, list.items[i].message);
}

void letter_write_disclosure(struct page *page, const struct letter *letter)
{
    const struct outcome *outcome = letter->outcome;
    for (size_t place = 0; place < letter->disclosure_count; place++) {
        const struct disclosure *disclosure = &letter->disclosures[place];
        page_ink(page, INK_BOLD);
        page_add_paragraphs(page, 0, MSG("What the letter discloses on %s", disclosure->heading));
        page_ink(page, INK_PLAIN);
        for (size_t i = 0; i < outcome->participant_count; i++)
            add_side(page, disclosure, outcome->participants[i].side,
                     bit_of_side(outcome, outcome->participants[i].side));
        add_list(page, MSG("All will read:"), disclosure->statements);
        add_list(page, MSG("For you alone:"), disclosure->cautions);
        buffer_add_char(&page->text, '\n');
    }
}
