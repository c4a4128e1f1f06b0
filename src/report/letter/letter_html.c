/* A letter as one page with no script, so that a mail program's preview shows all of it. */
#include "report/html/html.h"
#include "report/letter/letter.h"
#include "report/svg/svg.h"

static void add_lines(const struct html *html, const char *before, const struct message *text)
{
    const char *sentence = sentence_of(html->scratch, html->language, text);
    char *rest = sentence ? arena_text(html->scratch, sentence) : NULL;
    for (const char *line = NULL; rest && (line = text_cut_word(&rest, "\n"));)
        html_add_between(html, before, line, "</p>\n");
}

/* The key stands outside the picture, so that it keeps its size on a phone. */
static void add_map(const struct html *html, const struct picture *picture)
{
    struct svg svg = {html->out, picture->ground, html->language, html->scratch};
    struct svg_key key = {0};
    for (size_t i = 0; i < picture->cause->piece_count; i++)
        svg_key_note_piece(&svg, &key, &picture->cause->pieces[i]);
    svg_key_note_cause(&svg, &key, picture->cause);
    svg_key_note_shapes(&svg, &key, picture->ground->shapes, picture->ground->shape_count, NULL);
    buffer_add(html->out, "<figure>\n");
    svg_write_picture(html->out, picture, (struct svg_options){.language = html->language});
    html_add_key_list(html, &svg, &key);
    buffer_add(html->out, "</figure>\n");
}

static void add_block(const struct html *html, const struct letter_block *block)
{
    static const char *const states[] = {
        [PART_MET] = "met", [PART_NOT_MET] = "not-met", [PART_UNKNOWN] = "unknown", [PART_NOT_REACHED] = "not-reached"};
    switch (block->kind) {
    case LETTER_TITLE:
    case LETTER_HEADING:
    case LETTER_SUBHEADING: {
        int level = 1 + (int)block->kind - LETTER_TITLE;
        html_write(html, "<h%d>%s</h%d>\n", level, block->text, level);
        break;
    }
    case LETTER_TEXT:
    case LETTER_ASIDE:
        add_lines(html, block->kind == LETTER_ASIDE ? "<p class=\"quiet\">" : "<p>", block->text);
        break;
    case LETTER_RULING:
        html_write(html, "<div class=\"ruling\">\n<p><b>%s</b></p>\n", block->label);
        add_lines(html, "<p>", block->text);
        add_lines(html, "<p class=\"quiet\">", block->remark);
        buffer_add(html->out, "</div>\n");
        break;
    case LETTER_ROW:
    case LETTER_PART:
    case LETTER_REASON:
    case LETTER_UNIT:
        html_write(html, "<dt class=\"%s\">%s</dt><dd>%s",
                   block->kind == LETTER_PART     ? states[block->state]
                   : block->kind == LETTER_REASON ? "reason"
                                                  : "row",
                   block->label, block->text);
        add_lines(html, "<p class=\"quiet\">", block->remark);
        buffer_add(html->out, "</dd>\n");
        break;
    case LETTER_MAP:
        add_map(html, block->picture);
    }
}

static void add_blocks(const struct html *html, const struct letter *letter)
{
    for (size_t i = 0; i < letter->block_count; i++) {
        const struct letter_block *block = &letter->blocks[i];
        bool is_listed = block->kind >= LETTER_ROW;
        buffer_add(html->out, is_listed && (i == 0 || block[-1].kind != block->kind) ? "<dl>\n" : "");
        add_block(html, block);
        buffer_add(html->out,
                   is_listed && (i + 1 == letter->block_count || block[1].kind != block->kind) ? "</dl>\n" : "");
    }
}

void letter_write_html(struct page *page, const struct letter *letter)
{
    struct arena scratch = {0};
    struct html html = {&page->text, page->language, &scratch};
    html_add_head(&html, (struct html_head){letter->blocks[0].text, "letter-style"});
    svg_write_definitions(html.out);
    add_blocks(&html, letter);
    buffer_add(html.out, "</body>\n</html>\n");
    page->text.failed = page->text.failed || scratch.failed;
    arena_free(&scratch);
}
