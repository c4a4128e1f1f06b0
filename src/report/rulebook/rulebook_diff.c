#include "report/rulebook/rulebook_diff.h"

#include "report/json.h"

#include <string.h>

static const char *const kind_names[] = {"rule", "setting", "definition"};

static bool is_same_line(const char *left, const char *right)
{
    size_t length = strcspn(left, "\n");
    return length == strcspn(right, "\n") && strncmp(left, right, length) == 0;
}

static size_t common_start(const char *left, const char *right)
{
    const char *line = left;
    for (; *line && *right && is_same_line(line, right); right = text_next_line(right))
        line = text_next_line(line);
    return (size_t)(line - left);
}

static bool has_line(const char *text, const char *line)
{
    while (*text && !is_same_line(text, line))
        text = text_next_line(text);
    return *text != '\0';
}

static bool has_all_lines(const char *text, const char *lines)
{
    while (*lines && has_line(text, lines))
        lines = text_next_line(lines);
    return *lines == '\0';
}

/* The lines that the other side lacks; or all from the first that differs, if only their order does. */
static void add_side(struct page *page, int side, const char *const sides[2])
{
    enum { LONGEST_SEARCHED = 20000 };
    const char *text = sides[side] ? sides[side] : "absent";
    const char *other = sides[1 - side] ? sides[1 - side] : "";
    size_t common = common_start(text, other);
    bool is_sifted =
        strlen(text) + strlen(other) < LONGEST_SEARCHED && !(has_all_lines(text, other) && has_all_lines(other, text));
    for (const char *line = text + common; *line; line = text_next_line(line)) {
        if (is_sifted && has_line(other, line))
            continue;
        const char *said = language_word(page->language, "difference", line);
        page_format(page, side == 0 ? INK_RED : INK_GREEN,
                    MSG_LAYOUT("  %c %s", "-+"[side], MSG_PART(said, strcspn(said, "\n"))));
        page_write(page, "\n");
    }
}

static void add_difference(struct page *page, const struct difference *difference)
{
    page_write(page, "\n%s ", MSG_WORD("difference", kind_names[difference->kind]));
    page_add(page, INK_BOLD, difference->name);
    page_write(page, "%s%s\n", *difference->title ? MSG_LAYOUT(" (%s)", difference->title) : NULL,
               difference->kind != DIFFERENCE_DEFINITION
                   ? MSG_LAYOUT(": %s", MSG_WORD("difference", difference->aspect))
                   : NULL);
    add_side(page, 0, difference->sides);
    add_side(page, 1, difference->sides);
    struct arena arena = {0};
    struct message_list affected = {0};
    for (size_t i = 0; i < difference->affected.count; i++)
        message_list_add(&affected, &arena, MSG_TEXT(difference->affected.words[i]));
    page_add_paragraphs(page, 2, affected.count > 0 ? MSG("It bears on %s", MSG_JOINED(affected, ", ")) : NULL);
    page->text.failed = page->text.failed || arena.failed;
    arena_free(&arena);
}

void diff_write_text(struct page *page, struct comparison comparison, const char *const names[2])
{
    for (int side = 0; side < 2; side++) {
        page_add(page, side == 0 ? INK_RED : INK_GREEN, side == 0 ? "- " : "+ ");
        page_add(page, INK_BOLD, names[side]);
        buffer_add_char(&page->text, '\n');
    }
    for (size_t i = 0; i < comparison.count; i++)
        add_difference(page, &comparison.differences[i]);
    page_write(page, "\n%s.\n",
               comparison.count == 0 ? MSG("The two sets agree")
                                     : MSG_COUNTED("%zu difference", "%zu differences", comparison.count));
}

void diff_write_json(struct buffer *out, struct comparison comparison, const char *const names[2])
{
    struct json json = {out};
    json_open(&json, NULL, '{', false);
    json_number(&json, "version", 1);
    json_text(&json, "a", names[0]);
    json_text(&json, "b", names[1]);
    json_open(&json, "differences", '[', false);
    for (size_t i = 0; i < comparison.count; i++) {
        const struct difference *difference = &comparison.differences[i];
        json_open(&json, NULL, '{', false);
        json_text(&json, "kind", kind_names[difference->kind]);
        json_text(&json, "name", difference->name);
        json_text(&json, "aspect", difference->aspect);
        json_text(&json, "a", difference->sides[0]);
        json_text(&json, "b", difference->sides[1]);
        json_words(&json, "affects", difference->affected, true);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_close(&json, '}');
}
