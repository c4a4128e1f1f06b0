#include "read/vassal/file/chat.h"

#include "base/text/buffer.h"
#include "base/text/text.h"
#include "base/text/utf8.h"

#include <stdlib.h>
#include <string.h>

enum { NO_BREAK_SPACE = 0xA0, RIGHT_ARROW = 0x2192, LAST_CODE_POINT = 0x10FFFF, LONGEST_NAME = 10 };

static const char blanks[] = " \t\r\n";

/* The place of a name among those that blanks set apart, or -1. Letter case counts. */
static int find_name(const char *names, const char *name, size_t length)
{
    for (int place = 0; *names; place++) {
        size_t own = strcspn(names, " ");
        if (own == length && strncmp(names, name, length) == 0)
            return place;
        names += own + (names[own] != '\0');
    }
    return -1;
}

/* 0 for a name that is not known. */
static uint32_t find_entity(const char *name, size_t length)
{
    /* Each row names successive characters. */
    static const struct {
        uint32_t first;
        const char *names;
    } rows[] = {{'"', "quot"},
                {'&', "amp apos"},
                {'<', "lt"},
                {'>', "gt"},
                {NO_BREAK_SPACE,
                 "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 "
                 "sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc "
                 "Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve "
                 "Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute "
                 "acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde "
                 "ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc uuml yacute thorn yuml"},
                {0x152, "OElig oelig"},
                {0x160, "Scaron scaron"},
                {0x2002, "ensp emsp"},
                {0x2009, "thinsp"},
                {0x2013, "ndash mdash"},
                {0x2018, "lsquo rsquo sbquo"},
                {0x201C, "ldquo rdquo bdquo"},
                {0x2020, "dagger Dagger bull"},
                {0x2026, "hellip"},
                {0x2190, "larr uarr rarr darr harr"},
                {0x21D0, "lArr uArr rArr dArr hArr"},
                {0x2212, "minus"},
                {0x2260, "ne equiv"},
                {0x2264, "le ge"}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        int place = find_name(rows[i].names, name, length);
        if (place >= 0)
            return rows[i].first + (uint32_t)place;
    }
    return 0;
}

/* Of "#233" or "#xE9". 0 if it is no character. */
static uint32_t read_number(const char *name, size_t length)
{
    bool is_hex = name[1] == 'x' || name[1] == 'X';
    const char *digits = name + 1 + is_hex;
    if (digits + strspn(digits, is_hex ? "0123456789abcdefABCDEF" : "0123456789") != name + length)
        return 0;
    unsigned long number = strtoul(digits, NULL, is_hex ? 16 : 10);
    return number <= LAST_CODE_POINT && (number < 0xD800 || number > 0xDFFF) ? (uint32_t)number : 0;
}

/* Steps past the entity at the cursor. 0 if there is none. */
static uint32_t scan_entity(const char **cursor)
{
    const char *name = *cursor + 1;
    size_t length = 0;
    while (length < LONGEST_NAME && name[length] && name[length] != ';')
        length++;
    uint32_t character = name[length] != ';' ? 0 : *name == '#' ? read_number(name, length) : find_entity(name, length);
    if (character)
        *cursor = name + length + 1;
    return character;
}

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
        uint32_t entity = *html == '&' ? scan_entity(&html) : 0;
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
