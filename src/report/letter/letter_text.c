/* A letter as plain text, for the body of a mail. */
#include "base/text/runner_commands.h"
#include "report/letter/letter.h"
#include "report/text/text_picture.h"

enum { INDENT = 2, LABEL_WIDTH = 16 };

static void add_map(struct page *page, const struct picture *picture)
{
    struct buffer map = {0};
    text_picture_write(&map, page->language, picture, true);
    page_add_block(page, INDENT, buffer_text(&map));
    buffer_add_char(&page->text, '\n');
    page_add_paragraphs(page, INDENT, MSG("What is in a hex stands below its name."));
    if (picture->cause->faulty_count > 0)
        page_add_paragraphs(page, INDENT, MSG("A unit between exclamation marks is at issue."));
    page->text.failed = page->text.failed || map.failed;
    buffer_free(&map);
}

static void add_heading(struct page *page, const struct message *text, char line)
{
    enum { LINE_LENGTH = 72 };
    page_add_paragraphs(page, 0, text);
    for (int i = 0; i < LINE_LENGTH; i++)
        buffer_add_char(&page->text, line);
    buffer_add_char(&page->text, '\n');
}

static void add_block(struct page *page, const struct letter_block *block)
{
    switch (block->kind) {
    case LETTER_TITLE:
    case LETTER_HEADING:
        add_heading(page, block->text, block->kind == LETTER_TITLE ? '=' : '-');
        break;
    case LETTER_MAP:
        add_map(page, block->picture);
        break;
    case LETTER_RULING:
        page_add_paragraphs(page, 0, MSG_WITH_STOP(block->label));
        page_add_paragraphs(page, INDENT, block->text);
        page_add_paragraphs(page, INDENT, MSG_IF("(%s)", block->remark));
        break;
    case LETTER_ROW:
    case LETTER_PART:
    case LETTER_REASON:
    case LETTER_UNIT:
        page_add_entry(page, MSG_LAYOUT("%s:", block->label), LABEL_WIDTH, block->text);
        page_add_paragraphs(page, LABEL_WIDTH, block->remark);
        break;
    default:
        page_add_paragraphs(page, 0, block->text);
    }
}

void letter_write_text(struct page *page, const struct letter *letter)
{
    for (size_t i = 0; i < letter->block_count; i++) {
        const struct letter_block *block = &letter->blocks[i];
        /* Lines and outlines cannot be typed, and without hexes a map has little else. */
        if (block->kind == LETTER_MAP && block->picture->ground->place_count == 0)
            continue;
        if (i > 0 && !(block->kind >= LETTER_ROW && block[-1].kind == block->kind))
            buffer_add(&page->text, block->kind == LETTER_HEADING ? "\n\n" : "\n");
        add_block(page, block);
    }
    runner_commands_disarm(&page->text, false);
}
