/* Patterns for what a module's dice buttons write into the chat, made from their own report formats. */
#include "base/text/buffer.h"
#include "base/text/text.h"
#include "read/vassal/module/event_mapping.h"

#include <string.h>

/* These stand for the variables of a format while it is rendered as a line of the chat. */
#define ROLL_MARK "\xEE\x80\x80"
#define OTHER_MARK "\xEE\x80\x81"

static const char any_button[] = "any";
static const char roll_of_dice[] = "(?'value'-?\\w+(?:,-?\\d+)*)";
static const char roll_of_texts[] = "(?'value'[^*<]*[^*< ])";
static const char usual_format[] = "** $name$ = $result$ *** &lt;$PlayerName$&gt;";

/* A report with marks for what varies. */
struct blank_report {
    struct buffer text;
    const char *button;
    bool has_total, has_roll;
    struct arena *arena;
};

/* Single dice count only where the format has no total. */
static void add_variable(struct blank_report *report, const char *start, size_t length)
{
    const char *name = text_trim(arena_text_part(report->arena, start, length), " ");
    if (!name)
        return;
    bool is_total = text_has_word(name, "result", " +-*/()") || strcmp(name, "numericalTotal") == 0;
    bool is_roll = is_total ? !report->has_roll : !report->has_total && strstr(name, "result") != NULL;
    buffer_add(&report->text, strcmp(name, "name") == 0 ? report->button : is_roll ? ROLL_MARK : OTHER_MARK);
    report->has_roll |= is_roll;
    report->has_total |= is_roll && is_total;
}

static void fill_dollars(struct blank_report *report, const char *format)
{
    for (const char *start, *end; (start = strchr(format, '$')) && (end = strchr(start + 1, '$')); format = end + 1) {
        buffer_add_part(&report->text, format, (size_t)(start - format));
        add_variable(report, start + 1, (size_t)(end - start) - 1);
    }
    buffer_add(&report->text, format);
}

/* Returns what follows the closing quote. */
static const char *add_quoted(struct blank_report *report, const char *text)
{
    for (; *text && *text != '"'; text++) {
        text += *text == '\\' && text[1];
        buffer_add_char(&report->text, *text);
    }
    return text + (*text == '"');
}

/* Returns what follows the term, which may have brackets. */
static const char *add_expression(struct blank_report *report, const char *start)
{
    const char *end = start;
    for (int depth = 0; *end && (depth > 0 || !strchr("+}", *end)); end++)
        depth += (*end == '(') - (*end == ')');
    add_variable(report, start, (size_t)(end - start));
    return end;
}

/* script = term { "+" term } "}" */
static void fill_script(struct blank_report *report, const char *script)
{
    for (script += strspn(script, " "); *script && *script != '}'; script += strspn(script, " +"))
        script = *script == '"' ? add_quoted(report, script + 1) : add_expression(report, script);
}

/* As the chat shows it; NULL if it has no roll. */
static const char *render_format(const char *format, const char *button, struct arena *arena)
{
    struct blank_report report = {.button = button, .arena = arena};
    if (*format == '{')
        fill_script(&report, format + 1);
    else
        fill_dollars(&report, format);
    const char *text = buffer_finish(&report.text, arena);
    const char *line = text && report.has_roll ? arena_format(arena, *text == '*' ? "*%s" : "* %s", text) : NULL;
    line = line ? chat_line_read(line, arena).text : NULL;
    return line && strstr(line, ROLL_MARK) ? line : NULL;
}

/* It ends with the last roll, since what follows is mostly a player's name. */
static const char *pattern_of(const char *line, const char *roll, struct arena *arena)
{
    struct buffer pattern = {0};
    buffer_add(&pattern, "^[* ]+");
    for (line += strspn(line, "* "); strstr(line, ROLL_MARK); line++) {
        bool is_roll = text_starts_with(line, ROLL_MARK);
        if (is_roll || text_starts_with(line, OTHER_MARK)) {
            buffer_add(&pattern, is_roll ? roll : ".*?");
            line += strlen(ROLL_MARK) - 1;
        } else if (*line == ' ') {
            buffer_add(&pattern, " ?");
        } else {
            buffer_add(&pattern, strchr("\\^$.|?*+()[]{}", *line) ? "\\" : "");
            buffer_add_char(&pattern, *line);
        }
    }
    return buffer_finish(&pattern, arena);
}

static struct line_pattern *add_pattern(struct line_pattern *others, const char *format, const char *button,
                                        const char *roll, struct arena *arena)
{
    const char *line = render_format(format, button, arena);
    const char *text = line ? pattern_of(line, roll, arena) : NULL;
    struct regex_fault fault = {0};
    const struct regex *regex = text ? regex_compile(arena, text, REGEX_ANYWHERE, &fault) : NULL;
    struct line_pattern *pattern = regex ? arena_alloc(arena, sizeof *pattern) : NULL;
    if (pattern)
        *pattern = (struct line_pattern){regex, .is_roll = true, .next = others};
    return pattern ? pattern : others;
}

struct line_pattern *dice_patterns(const struct module *module, struct xml_text name, struct errors *errors)
{
    bool is_any = text_same(name.text, any_button);
    struct line_pattern *patterns =
        is_any ? add_pattern(NULL, usual_format, OTHER_MARK, roll_of_dice, errors->arena) : NULL;
    struct word_list buttons = {0};
    for (const struct xml_element *part = module->root; part; part = xml_after(part, module->root)) {
        bool has_dice = component_is(part, "DiceButton");
        if (!has_dice && !component_is(part, "RandomTextButton"))
            continue;
        const char *button = component_text(part, "name", component_text(part, "label", ""));
        const char *format = component_text(part, "reportFormat", component_text(part, "format", usual_format));
        word_list_add(&buttons, errors->arena, button);
        if (is_any ? has_dice : text_same(button, name.text))
            patterns = add_pattern(patterns, format, button, has_dice ? roll_of_dice : roll_of_texts, errors->arena);
    }
    word_list_add(&buttons, errors->arena, any_button);
    const char **names = patterns ? NULL : word_list_end(buttons, errors->arena);
    if (names && text_index(names, name.text) >= 0)
        xml_error(errors, name, MSG("the report of this button shows no roll that can be read; give \"chat\" instead"));
    else if (names)
        xml_error_not_among(errors, name, MSG("dice button"), name.text, names);
    return patterns;
}
