#include "report/rulebook/rulebook_print.h"

#include "base/text/sentence.h"
#include "draw/frames.h"
#include "report/html/html_text.h"
#include "report/svg/svg.h"
#include "report/text/text_picture.h"
#include "rules/explain/provenance.h"
#include "rules/explain/usage.h"

struct book {
    struct markup markup;
    const struct ruleset *ruleset;
    const struct bound_choices *choices;
    struct printer printer;
    struct arena arena;

    struct table slugs;   /* that are taken */
    const char **anchors; /* by a rule's place */
};

static const char *word(const struct book *book, const char *english)
{
    return language_text(book->ruleset->words, english);
}

static void add_message(const struct book *book, const struct message *message)
{
    struct buffer text = {0};
    sentence_add(&text, book->ruleset->words, message);
    markup_paragraphs(book->markup, buffer_text(&text));
    book->markup.out->failed |= text.failed;
    buffer_free(&text);
}

/* Fit for an address and a file name, and the same in the next edition as long as the id is. */
static const char *make_slug(struct book *book, const char *id)
{
    struct buffer slug = {0};
    buffer_add(&slug, "rule-");
    for (; *id; id++)
        buffer_format(&slug, "%c", text_is_digit(*id) || text_is_letter(*id) ? *id : '-');
    if (table_find(&book->slugs, buffer_text(&slug)))
        buffer_format(&slug, "_%zu", book->slugs.count);
    char *text = buffer_finish(&slug, &book->arena);
    return text && table_put(&book->slugs, &book->arena, text, text) ? text : "rule";
}

static bool is_printed(const struct book *book, const struct rule *rule, const struct layer *layer)
{
    return rule->layer == layer && rule_status(book->ruleset, rule, book->choices) != RULE_LEFT_OUT;
}

static bool has_rules(const struct book *book, const struct layer *layer)
{
    for (size_t i = 0; i < book->ruleset->rule_count; i++) {
        if (is_printed(book, &book->ruleset->rules[i], layer))
            return true;
    }
    return false;
}

static const char *title_of(const struct layer *layer)
{
    return *layer->title ? layer->title : layer->name;
}

static void add_rule_title(const struct book *book, const struct rule *rule)
{
    markup_raw(book->markup, "<span class=\"id\">", "");
    markup_text(book->markup, rule->id);
    markup_raw(book->markup, "</span> ", " ");
    markup_text(book->markup, rule_title_or_name(rule));
}

/* Where nothing fired, all pieces are pointed out, with every move and attack that led there. */
static bool picture_course(const struct animation *animation, struct arena *arena, struct picture *picture)
{
    struct drawing *cause = arena_alloc(arena, sizeof *cause);
    if (!cause || !animation_picture(animation, animation->frame_count - 1, cause, arena, picture))
        return false;
    cause->arena = arena;
    for (size_t i = 0; i < picture->position->piece_count; i++)
        drawing_add_piece(cause, &picture->position->pieces[i]);
    for (size_t i = 0; i < animation->frame_count; i++) {
        for (size_t j = 0; j < animation->frames[i].shape_count; j++) {
            if (animation->frames[i].shapes[j].form == DRAWN_ARROW)
                drawing_add_shape(cause, animation->frames[i].shapes[j]);
        }
    }
    return true;
}

static bool find_picture(const struct animation *animation, const struct finding *finding, struct arena *arena,
                         struct picture *picture)
{
    if (!animation || animation->frame_count == 0)
        return false;
    const struct exhibit *exhibit = finding ? finding->exhibit : NULL;
    if (exhibit && (exhibit->cause.piece_count > 0 || exhibit->cause.shape_count > 0))
        return animation_picture(animation, exhibit->frame, &exhibit->cause, arena, picture);
    return picture_course(animation, arena, picture);
}

static void add_picture(struct book *book, const struct picture *picture, const char *name, const char *title)
{
    struct markup markup = book->markup;
    struct svg_options options = {.language = book->ruleset->words, .is_file = !markup.is_html, .has_key = true};
    struct buffer drawn = {0};
    if (markup.is_html) {
        svg_write_picture(markup.out, picture, options);
    } else if (book->printer.store) {
        svg_write_picture(&drawn, picture, options);
        const char *address = name && !drawn.failed ? book->printer.store(book->printer.user, name, &drawn) : NULL;
        buffer_add(markup.out, "![");
        markup_text(markup, title);
        buffer_format(markup.out, "](%s)\n\n", address ? address : "");
    } else {
        text_picture_write(&drawn, book->ruleset->words, picture);
        markup_block(markup, buffer_text(&drawn));
    }
    markup.out->failed = markup.out->failed || drawn.failed;
    buffer_free(&drawn);
}

static const struct finding *find_gravest(const struct judgement *judgement, const struct rule *rule)
{
    const struct finding *gravest = NULL;
    for (size_t i = 0; i < judgement->finding_count; i++) {
        const struct finding *finding = &judgement->findings[i];
        if (finding->rule == rule && (!gravest || finding->verdict > gravest->verdict))
            gravest = finding;
    }
    return gravest;
}

static void add_log(const struct book *book, const struct xml_element *example)
{
    struct markup markup = book->markup;
    markup_raw(markup, "<details><summary>", "");
    markup_text(markup, word(book, "The example as a log"));
    markup_raw(markup, "</summary>", ":\n\n");
    markup_block(markup, example->content.text);
    markup_raw(markup, "</details>\n", "");
}

static void add_example(struct book *book, const struct rule *rule, const struct xml_element *example, const char *name)
{
    static const char *const verdicts[] = {"Unknown", "For review", "Violation"};
    struct markup markup = book->markup;
    struct arena arena = {0};
    struct played_example played = {0};
    bool is_played = book->printer.play(book->printer.user, rule, example, &arena, &played);
    const struct finding *finding = is_played ? find_gravest(&played.judgement, rule) : NULL;
    const char *label = word(book, !is_played ? "Example"
                                   : finding  ? verdicts[finding->verdict]
                                              : "No breach of this rule");
    /* A title that was written for another outcome would mislead. */
    const char *title =
        is_played && !played.is_as_expected ? "" : ruleset_prose(book->ruleset, example, "title", &arena);
    const char *setting = xml_attribute(example, "set").text;
    if (markup.is_html)
        buffer_format(markup.out, "<figure class=\"%s\"><figcaption>",
                      finding ? verdict_names[finding->verdict] : "silent");
    markup_strong(markup, label);
    markup_text(markup, *title ? ": " : "");
    markup_text(markup, title);
    if (setting) {
        markup_text(markup, ". ");
        markup_text(markup, word(book, "With"));
        markup_text(markup, " ");
        markup_code(markup, setting, false);
    }
    markup_raw(markup, "</figcaption>\n", "\n\n");
    struct picture picture;
    if (is_played && find_picture(played.judgement.animation, finding, &arena, &picture))
        add_picture(book, &picture, name, *title ? title : label);
    add_message(book, finding ? finding->message : NULL);
    markup_paragraphs(
        markup,
        is_played && !played.is_as_expected
            ? word(book, "This example was written for other settings, and is judged here by those of this book.")
            : "");
    add_log(book, example);
    markup_raw(markup, "</figure>\n", "");
    markup.out->failed = markup.out->failed || arena.failed;
    arena_free(&arena);
}

static void add_setting_value(const struct book *book, const struct definition *setting)
{
    const char *value = setting_in_force(setting, book->choices).value;
    markup_strong(book->markup, value && *value ? value : word(book, "to be agreed"));
}

static void add_used_settings(struct book *book, const struct rule *rule)
{
    struct markup markup = book->markup;
    struct arena arena = {0};
    const bool *is_used = usage_of_rule(book->ruleset, rule, &arena);
    size_t count = 0;
    for (const struct definition *setting = book->ruleset->definitions; is_used && setting; setting = setting->next) {
        if (!is_used[setting->number] || !definition_is_setting(setting))
            continue;
        markup_raw(markup, count == 0 ? "<p class=\"settings\">" : "", "");
        markup_text(markup, count == 0 ? word(book, "Settings") : "");
        markup_text(markup, count++ == 0 ? ": " : ", ");
        markup_code(markup, setting->name, false);
        markup_text(markup, " ");
        add_setting_value(book, setting);
    }
    if (count > 0)
        markup_raw(markup, "</p>\n", "\n\n");
    markup.out->failed = markup.out->failed || !is_used;
    arena_free(&arena);
}

static void add_status(const struct book *book, const char *english)
{
    markup_raw(book->markup, "<p class=\"status\">", "*");
    markup_text(book->markup, word(book, english));
    markup_raw(book->markup, "</p>\n", "*\n\n");
}

static void add_rule(struct book *book, const struct rule *rule, const char *anchor)
{
    static const char *const remarks[RULE_LEFT_OUT + 1] = {[RULE_ADOPTED] = "In force by the players’ agreement.",
                                                           [RULE_NOTE] = "This paragraph has no check of its own.",
                                                           [RULE_OPTIONAL] =
                                                               "In force only if the players agree on it.",
                                                           [RULE_WAIVED] = "Waived by the players’ agreement."};
    struct markup markup = book->markup;
    enum rule_status status = rule_status(book->ruleset, rule, book->choices);
    markup_open_heading(markup, 3, anchor);
    add_rule_title(book, rule);
    markup_close_heading(markup, 3);
    if (remarks[status])
        add_status(book, remarks[status]);
    if (rule->locked_by && !rule->is_note && !rule->layer->blames_record)
        add_status(book, "The players cannot change whether it is in force.");
    markup_paragraphs(markup, rule->explanation);
    add_used_settings(book, rule);
    markup_raw(markup, "<div class=\"examples\">\n", "");
    size_t count = 0;
    for (const struct xml_element *example = rule->element->first_child; example; example = example->next) {
        if (xml_is(example, "example"))
            add_example(book, rule, example, arena_format(&book->arena, "%s.%zu.svg", anchor, ++count));
    }
    markup_raw(markup, "</div>\n", "");
}

static void add_chapter(struct book *book, const struct layer *layer)
{
    const struct ruleset *ruleset = book->ruleset;
    markup_heading(book->markup, 2, title_of(layer));
    markup_paragraphs(book->markup, layer == ruleset->top ? "" : layer->description);
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        if (is_printed(book, &ruleset->rules[i], layer))
            add_rule(book, &ruleset->rules[i], book->anchors[i]);
    }
}

/* Markdown gets no links, since each site makes its own anchors. */
static void add_contents(const struct book *book, const struct layer *layer)
{
    struct markup markup = book->markup;
    markup_raw(markup, "<p>", "");
    markup_strong(markup, title_of(layer));
    markup_raw(markup, "</p>\n<ul class=\"contents\">\n", "\n\n");
    for (size_t i = 0; i < book->ruleset->rule_count; i++) {
        if (!is_printed(book, &book->ruleset->rules[i], layer))
            continue;
        if (markup.is_html)
            buffer_format(markup.out, "<li><a href=\"#%s\">", book->anchors[i]);
        markup_raw(markup, "", "- ");
        add_rule_title(book, &book->ruleset->rules[i]);
        markup_raw(markup, "</a></li>\n", "\n");
    }
    markup_raw(markup, "</ul>\n", "\n");
}

static void add_disabled(const struct book *book)
{
    struct markup markup = book->markup;
    markup_heading(markup, 2, word(book, "Not in force"));
    markup_raw(markup, "<ul>\n", "");
    for (size_t i = 0; i < book->ruleset->disabled_count; i++) {
        markup_raw(markup, "<li>", "- ");
        add_rule_title(book, &book->ruleset->disabled_rules[i]);
        markup_raw(markup, "</li>\n", "\n");
    }
    markup_raw(markup, "</ul>\n", "\n");
}

static void add_settings(const struct book *book)
{
    struct markup markup = book->markup;
    markup_heading(markup, 2, word(book, "Settings"));
    markup_open_table(markup, (const char *const[]){word(book, "Setting"), word(book, "Value"), word(book, "Set by"),
                                                    word(book, "Meaning"), NULL});
    for (const struct definition *setting = book->ruleset->definitions; setting; setting = setting->next) {
        if (!definition_is_setting(setting))
            continue;
        enum setting_origin origin = setting_in_force(setting, book->choices).origin;
        markup_cell(markup, true);
        markup_code(markup, setting->name, true);
        markup_cell(markup, false);
        add_setting_value(book, setting);
        markup_cell(markup, false);
        markup_text(markup, origin == ORIGIN_RULE_SET ? setting->layer->name
                                                      : word(book, origin == ORIGIN_AGREEMENT ? "the players’ agreement"
                                                                                              : "the command line"));
        markup_text(markup, setting->locked_by || setting->is_left_to_players ? "; " : "");
        markup_text(markup, setting->locked_by ? word(book, "cannot be changed by agreement") : "");
        markup_text(markup, setting->is_left_to_players ? word(book, "left to the players") : "");
        markup_cell(markup, false);
        markup_text(markup, setting->description);
        markup_close_row(markup);
    }
    markup_close_table(markup);
}

static void open_page(const struct book *book)
{
    struct buffer *out = book->markup.out;
    buffer_add(out, "<!DOCTYPE html>\n<html lang=\"");
    html_add_text(out, book->ruleset->language ? book->ruleset->language : language_code(NULL));
    buffer_add(out, "\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, "
                    "initial-scale=1\">\n<title>");
    html_add_text(out, title_of(book->ruleset->top));
    buffer_add(out, "</title>\n<style>\n");
    html_add_asset(out, "rulebook");
    buffer_add(out, "</style>\n</head>\n<body>\n");
    svg_write_definitions(out);
}

static void add_body(struct book *book)
{
    const struct ruleset *ruleset = book->ruleset;
    struct markup markup = book->markup;
    markup_heading(markup, 1, title_of(ruleset->top));
    markup_paragraphs(markup, ruleset->top->description);
    for (size_t i = 0; i < book->choices->notes.count; i++)
        add_message(book, book->choices->notes.items[i].message);
    markup_heading(markup, 2, word(book, "Contents"));
    for (size_t i = ruleset->layer_count; i-- > 0;) {
        if (has_rules(book, ruleset->layers[i]))
            add_contents(book, ruleset->layers[i]);
    }
    if (ruleset->disabled_count > 0)
        add_disabled(book);
    for (size_t i = ruleset->layer_count; i-- > 0;) {
        if (has_rules(book, ruleset->layers[i]))
            add_chapter(book, ruleset->layers[i]);
    }
    if (ruleset->setting_count > 0)
        add_settings(book);
    markup_raw(markup, "<footer>", "---\n\n");
    markup_text(markup, word(book, "Made with hexlint. The examples are made up."));
    markup_raw(markup, "</footer>\n</body>\n</html>\n", "\n");
}

void rulebook_print(struct markup markup, const struct ruleset *ruleset, const struct bound_choices *choices,
                    struct printer printer)
{
    struct book book = {markup, ruleset, choices, printer};

    book.anchors = arena_array(&book.arena, ruleset->rule_count, sizeof *book.anchors);
    for (size_t i = 0; book.anchors && i < ruleset->rule_count; i++)
        book.anchors[i] = make_slug(&book, ruleset->rules[i].id);
    if (markup.is_html)
        open_page(&book);
    if (book.anchors)
        add_body(&book);
    markup.out->failed = markup.out->failed || book.arena.failed;
    arena_free(&book.arena);
}
