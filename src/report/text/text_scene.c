#include "report/text/text_scene.h"

#include "base/text/utf8.h"

#include <string.h>

/* A cell is drawn as bracket, ground, side, kind, "+" for a stack, bracket. */
enum { CELL_WIDTH = 6, CELL_PITCH = 7, LABEL_WIDTH = 4 };

static const struct scene_cell *cell_at(const struct scene *scene, int x, int y)
{
    return &scene->cells[y * scene->width + x];
}

static void add_symbol(struct buffer *out, const struct language *language, const char *word, char symbol)
{
    const char *letter = language_word(language, "letter", word);
    if (letter == word)
        buffer_add_char(out, symbol);
    else
        buffer_add(out, letter);
}

/* A side is known by its initial, unless another in the scene has the same; then by its number. */
static void add_piece_symbol(struct buffer *out, const struct language *language, const struct scene *scene,
                             const struct scene_cell *cell)
{
    const char *name = language_word(language, "side", cell->side);
    uint32_t initial = utf8_next(&name);
    bool is_shared = false;
    for (int i = 0; i < scene->width * scene->height; i++) {
        const struct scene_cell *other = &scene->cells[i];
        name = language_word(language, "side", other->side);
        is_shared = is_shared || (name && other->side_number != cell->side_number &&
                                  utf8_fold(utf8_next(&name)) == utf8_fold(initial));
    }
    buffer_add_code_point(out, is_shared ? (uint32_t) "123456789abcdefg"[cell->side_number % 16] : initial);
    add_symbol(out, language, cell->kind, cell->kind_symbol);
}

static const char *brackets_of(const struct scene_cell *cell)
{
    if (cell->role == SCENE_AT_FAULT)
        return "[]";
    return cell->role == SCENE_NAMED || cell->is_marked ? "()" : "  ";
}

static void add_cell(struct page *page, const struct scene *scene, const struct scene_cell *cell)
{
    const char *brackets = brackets_of(cell);
    bool is_plain = *brackets == ' ' && cell->piece_count == 0;
    size_t width = cell->piece_count == 0 ? 3 : cell->piece_count == 1 ? 5 : CELL_WIDTH;
    size_t lead = (CELL_WIDTH - width) / 2;
    buffer_add_blanks(&page->text, lead);
    page_ink(page, cell->role == SCENE_AT_FAULT ? INK_RED
                   : is_plain                   ? INK_FAINT
                   : cell->piece_count == 0     ? INK_BOLD
                   : cell->side_number % 2 == 0 ? INK_BLUE
                                                : INK_MAGENTA);
    buffer_add_char(&page->text, brackets[0]);
    add_symbol(&page->text, page->language, cell->ground, cell->ground_symbol);
    if (cell->piece_count > 0)
        add_piece_symbol(&page->text, page->language, scene, cell);
    buffer_format(&page->text, "%s%c", cell->piece_count > 1 ? "+" : "", brackets[1]);
    page_ink(page, INK_PLAIN);
    buffer_add_blanks(&page->text, CELL_PITCH - lead - width);
}

static void end_line(struct page *page)
{
    buffer_trim_blanks(&page->text);
    buffer_add_char(&page->text, '\n');
}

static void add_names(struct page *page, size_t indent, const struct scene *scene, int y, int half)
{
    bool is_shifted = scene->has_staggered_rows && cell_at(scene, 0, y)->is_shifted;
    buffer_add_blanks(&page->text, indent + LABEL_WIDTH + (is_shifted ? CELL_PITCH / 2 : 0));
    for (int x = 0; x < scene->width; x++) {
        const struct scene_cell *cell = cell_at(scene, x, y);
        size_t width = utf8_width(cell->name, strlen(cell->name));
        bool is_shown = width <= CELL_WIDTH && (scene->has_staggered_rows || cell->is_shifted == (half == 1));
        size_t lead = is_shown ? (CELL_WIDTH - width) / 2 : 0;
        buffer_add_blanks(&page->text, lead);
        if (is_shown)
            page_add(page, INK_FAINT, cell->name);
        buffer_add_blanks(&page->text, CELL_PITCH - lead - (is_shown ? width : 0));
    }
    end_line(page);
}

/* Where columns are staggered a row takes two lines, and its shifted cells are on the second. */
static void add_row(struct page *page, size_t indent, const struct scene *scene, int y)
{
    for (int half = 0; half < (scene->has_staggered_rows ? 1 : 2); half++) {
        if (scene->cells->name)
            add_names(page, indent, scene, y, half);
        buffer_add_blanks(&page->text, indent);
        page_ink(page, INK_FAINT);
        if (half == 0 && !scene->cells->name)
            buffer_format(&page->text, "%*d ", LABEL_WIDTH - 1, cell_at(scene, 0, y)->row);
        else
            buffer_add_blanks(&page->text, LABEL_WIDTH);
        page_ink(page, INK_PLAIN);
        if (scene->has_staggered_rows && cell_at(scene, 0, y)->is_shifted)
            buffer_add_blanks(&page->text, CELL_PITCH / 2);
        for (int x = 0; x < scene->width; x++) {
            const struct scene_cell *cell = cell_at(scene, x, y);
            if (scene->has_staggered_rows || cell->is_shifted == (half == 1))
                add_cell(page, scene, cell);
            else
                buffer_add_blanks(&page->text, CELL_PITCH);
        }
        end_line(page);
    }
}

enum key_part { KEY_BRACKETS, KEY_PIECES, KEY_GROUND, KEY_PARTS };

/* The arena owns it. NULL if the cell has no such part. */
static const struct message *key_entry(const struct language *language, const struct scene *scene,
                                       const struct scene_cell *cell, enum key_part part, struct arena *arena)
{
    const char *brackets = brackets_of(cell);
    const struct message *meaning =
        cell->role == SCENE_AT_FAULT ? MSG_WORD("drawn", "at issue") : MSG_WORD("drawn", "concerned");
    if (part == KEY_BRACKETS)
        return *brackets == ' ' ? NULL : message_keep(arena, MSG_LAYOUT("%c %c %s", brackets[0], brackets[1], meaning));
    if (part == KEY_PIECES && cell->piece_count == 0)
        return NULL;
    struct buffer symbol = {0};
    if (part == KEY_PIECES)
        add_piece_symbol(&symbol, language, scene, cell);
    else
        add_symbol(&symbol, language, cell->ground, cell->ground_symbol);
    meaning = part == KEY_PIECES
                  ? MSG_IN("side and arm", "%s %s", MSG_WORD("side", cell->side), MSG_WORD("drawn", cell->kind))
                  : MSG_WORD("drawn", cell->ground);
    return message_keep(arena, MSG_LAYOUT("%s %s", buffer_finish(&symbol, arena), meaning));
}

static void add_key(struct page *page, size_t indent, const struct scene *scene)
{
    struct arena arena = {0};
    struct message_list key = {0};
    bool has_stack = false;
    for (enum key_part part = 0; part < KEY_PARTS; part++) {
        for (int i = 0; i < scene->width * scene->height; i++) {
            const struct message *entry = key_entry(page->language, scene, &scene->cells[i], part, &arena);
            message_list_add(&key, &arena, message_list_has(key, entry) ? NULL : entry);
            has_stack = has_stack || scene->cells[i].piece_count > 1;
        }
    }
    message_list_add(&key, &arena, has_stack ? MSG("+ more units") : NULL);
    page_ink(page, INK_FAINT);
    page_add_items(page, indent, MSG_JOINED(key, "; "));
    page_ink(page, INK_PLAIN);
    page->text.failed = page->text.failed || arena.failed;
    arena_free(&arena);
}

static void add_column_numbers(struct page *page, size_t indent, const struct scene *scene)
{
    buffer_add_blanks(&page->text, indent + LABEL_WIDTH);
    page_ink(page, INK_FAINT);
    for (int x = 0; x < scene->width; x++)
        buffer_format(&page->text, "%*d", x == 0 ? CELL_WIDTH / 2 : CELL_PITCH, cell_at(scene, x, 0)->column);
    page_ink(page, INK_PLAIN);
    end_line(page);
}

void page_add_scene(struct page *page, size_t indent, const struct scene *scene)
{
    if (!scene->cells)
        return;
    if (!scene->cells->name)
        add_column_numbers(page, indent, scene);
    for (int y = 0; y < scene->height; y++)
        add_row(page, indent, scene, y);
    add_key(page, indent, scene);
}
