#include "read/vassal/file/chat.h"

#include "base/text/buffer.h"
#include "base/text/text.h"
#include "base/text/utf8.h"
#include "base/xml/html_entity.h"

#include <string.h>

enum { RIGHT_ARROW = 0x2192 };

static const char blanks[] = " \t\r\n";

/* `tag` begins after its "<". */
static bool parts_words(const char *tag)
{
    static const char *const breaks[] = {"br", "p",  "div", "hr", "center", "table", "tr", "td", "th", "ul",
                                         "ol", "li", "pre", "h1", "h2",     "h3",    "h4", "h5", "h6", NULL};
    tag += *tag == '/';
    for (size_t i = 0; breaks[i]; i++) {
        if (text_starts_with(tag, breaks[i]) && strchr(" \t\r\n/>", tag[strlen(breaks[i])]))
            return true;
    }
    return false;
}

static void add_character(struct buffer *text, uint32_t character)
{
    if (!utf8_is_blank(character) && character != ' ' && character != '\n' && character != '\r')
        buffer_add_code_point(text, character);
    else if (text->length > 0 && text->bytes[text->length - 1] != ' ')
        buffer_add_char(text, ' ');
}

/* The engine shows the tags in a player's line as they were typed. `skipped` is a character to leave out, or NULL. */
static const char *render(const char *html, const char *skipped, struct arena *arena)
{
    struct buffer text = {0};
    const char *last_close = *html == '*' || *html == '-' ? strrchr(html, '>') : NULL;
    while (*html) {
        uint32_t entity = *html == '&' ? html_entity_scan(&html) : 0;
        if (entity == RIGHT_ARROW) {
            buffer_add(&text, "->"); /* as the reports of older engines have it */
        } else if (entity) {
            add_character(&text, entity);
        } else if (skipped && html == skipped) {
            html++;
        } else if (*html == '<' && last_close && html < last_close &&
                   (text_is_letter(html[1]) || strchr("/!", html[1]))) {
            if (parts_words(html + 1))
                add_character(&text, ' ');
            html = strchr(html, '>') + 1;
        } else {
            add_character(&text, utf8_next(&html));
        }
    }
    buffer_trim_blanks(&text);
    return buffer_finish(&text, arena);
}

struct chat_line chat_line_read(const char *written, struct arena *arena)
{
    static const char undo[] = "* UNDO:";
    written += strspn(written, blanks);
    const char *code = *written == '*' ? written + 1 + (written[1] == ' ') : NULL;
    code = code && *code && strchr("|!?~`", *code) ? code : NULL;
    const char *original = written;
    while (text_starts_with(original, undo))
        original += strlen(undo) + strspn(original + strlen(undo), blanks);
    return (struct chat_line){render(written, code, arena), code ? render(written, NULL, arena) : NULL,
                              original != written, *original == '*'};
}

enum regex_result chat_line_find(const struct chat_line *line, const struct regex *pattern, struct arena *arena,
                                 struct regex_match *match)
{
    enum regex_result result = regex_find(pattern, line->text, 0, arena, match);
    return result == REGEX_DIFFERS && line->with_colour_code
               ? regex_find(pattern, line->with_colour_code, 0, arena, match)
               : result;
}
