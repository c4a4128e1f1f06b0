#include "report/rulebook/book.h"

#include "draw/frames.h"
#include "replay/uses/example.h"
#include "report/html/html_text.h"
#include "report/rulebook/markup.h"
#include "report/svg/svg.h"
#include "report/text/text_picture.h"
#include "rules/explain/citations.h"
#include "rules/explain/provenance.h"

struct book {
    struct markup markup;
    const struct ruleset *ruleset;
    const struct bound_choices *choices;
    struct picture_store pictures;
    struct replay_options options; /* for the examples */
    bool has_given_up;             /* on a rule that is too slow, so that more examples would only take long */
    struct errors *errors;
    struct arena arena;
    struct table slugs;   /* that are taken */
    const char **anchors; /* by a rule's place */
    struct citations citations;
};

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

/* NULL if the book cannot link to it. */
static const char *anchor_of(const struct book *book, const struct rule *rule)
{
    bool is_linked = rule && !rule->is_disabled && is_printed(book, rule, rule->layer);
    return is_linked ? book->anchors[rule - book->ruleset->rules] : NULL;
}

/* With links to the paragraphs that it cites, and the values of the settings that it names. */
static void add_line(const struct book *book, const char *line)
{
    if (!book->markup.is_html) {
        markup_text(book->markup, sentence_of(book->citations.arena, book->markup.language,
                                              citations_with_values(&book->citations, line)));
        return;
    }
    struct passages passages = citations_split(&book->citations, line);
    for (const struct passage *passage = passages.items; passages.count > 0; passage++, passages.count--) {
        const struct message *text = MSG_PART(passage->start, passage->length);
        if (passage->value)
            html_write(&book->markup, "<code>%s</code> (%s)", text, passage->value);
        else if (anchor_of(book, passage->rule))
            html_write(&book->markup, "<a href=\"#%s\">%s</a>", anchor_of(book, passage->rule), text);
        else
            html_write(&book->markup, "%s", text);
    }
}

static void add_prose(const struct book *book, const char *text)
{
    char *rest = arena_text(book->citations.arena, text);
    for (const char *line; rest && (line = text_cut_word(&rest, "\n"));) {
        markup_raw(book->markup, "<p>", "");
        add_line(book, line);
        markup_raw(book->markup, "</p>\n", "\n\n");
    }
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
    const struct illustration *illustration = finding ? finding->illustration : NULL;
    if (illustration && (illustration->cause.piece_count > 0 || illustration->cause.shape_count > 0))
        return animation_picture(animation, illustration->frame, &illustration->cause, arena, picture);
    return picture_course(animation, arena, picture);
}

static void add_picture(struct book *book, const struct picture *picture, const char *name, const struct message *title)
{
    struct markup markup = book->markup;
    struct svg_options options = {.language = book->ruleset->words, .is_file = !markup.is_html, .has_key = true};
    struct buffer drawn = {0};
    if (markup.is_html) {
        svg_write_picture(markup.out, picture, options);
    } else if (book->pictures.store) {
        svg_write_picture(&drawn, picture, options);
        markup_fill(markup, MSG_LAYOUT("![%s](", title));
        buffer_add_percent_encoded(
            markup.out, name && !drawn.failed ? book->pictures.store(book->pictures.user, name, &drawn) : NULL, "-_./");
        buffer_add(markup.out, ")\n\n");
    } else {
        text_picture_write(&drawn, book->ruleset->words, picture, false);
        markup_block(markup, buffer_text(&drawn));
    }
    markup.out->failed = markup.out->failed || drawn.failed;
    buffer_free(&drawn);
}

/* `illustration` may be NULL. */
static void add_reasons(struct markup markup, const struct illustration *illustration)
{
    if (!illustration || illustration->reason_count == 0)
        return;
    markup_raw(markup, "<ul class=\"reasons\">\n", "");
    for (size_t i = 0; i < illustration->reason_count; i++) {
        const struct reason *reason = &illustration->reasons[i];
        markup_write(markup, "<li><strong>%s</strong> %s %s</li>\n", "- **%s** %s %s\n", reason->tag, reason->place,
                     reason->text);
    }
    markup_raw(markup, "</ul>\n", "\n");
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

/* The arena owns the judgement. False if the example cannot be played. */
static bool play(struct book *book, const struct rule *rule, const struct xml_element *example, struct arena *arena,
                 struct judgement *judgement)
{
    if (book->has_given_up)
        return false;
    struct errors errors = {.arena = arena};
    const struct judge *judge = NULL;
    *judgement = example_play(book->options, rule, example, &judge, &errors).judgement;
    book->has_given_up = judge && judge_has_given_up(judge);
    errors_copy(book->errors, &errors);
    return errors_count(&errors) == 0;
}

static void add_example(struct book *book, const struct rule *rule, const struct xml_element *example, const char *name)
{
    static const char *const verdicts[] = {N_("Unknown"), N_("For review"), N_("Violation")};
    struct markup markup = book->markup;
    struct arena arena = {0};
    struct judgement judgement = {0};
    bool is_played = play(book, rule, example, &arena, &judgement);
    const char *expected = xml_attribute(example, "expect").text;
    const char *given = example_spell_verdicts(&judgement, rule, &arena);
    bool is_unexpected = is_played && !(expected && given && text_same(expected, given));
    const struct finding *finding = is_played ? find_gravest(&judgement, rule) : NULL;
    const struct message *label = !is_played ? MSG("Example")
                                  : finding  ? MSG_MARKED(verdicts[finding->verdict])
                                             : MSG("No breach of this rule");
    /* A title that was written for another outcome would mislead. */
    const char *title = is_unexpected ? "" : ruleset_prose(book->ruleset, example, "title", &arena);
    const char *setting = xml_attribute(example, "set").text;
    if (markup.is_html)
        buffer_format(markup.out, "<figure class=\"%s\"><figcaption>",
                      finding ? verdict_names[finding->verdict] : "silent");
    markup_write(markup, "<strong>%s</strong>%s%s", "**%s**%s%s", label, *title ? ": " : "", title);
    if (setting) {
        markup_fill(markup, MSG_LAYOUT(". %s ", MSG("With")));
        markup_code(markup, setting, false);
    }
    markup_raw(markup, "</figcaption>\n", "\n\n");
    struct picture picture;
    if (is_played && find_picture(judgement.animation, finding, &arena, &picture))
        add_picture(book, &picture, name, *title ? MSG_TEXT(title) : label);
    markup_paragraphs(markup, finding ? finding->message : NULL);
    add_reasons(markup, finding ? finding->illustration : NULL);
    if (is_unexpected)
        markup_paragraphs(
            markup, MSG("This example was written for other settings, and is judged here by those of this book."));
    markup_write(markup, "<details><summary>%s</summary>", "%s:\n\n", MSG("The example as a log"));
    markup_block(markup, example->content.text);
    markup_raw(markup, "</details>\n</figure>\n", "");
    arena_free_scratch(&arena, &book->arena);
}

static void add_setting_value(const struct book *book, const struct definition *setting)
{
    const char *value = setting_in_force(setting, book->choices).value;
    markup_write(book->markup, "<strong>%s</strong>", "**%s**",
                 value && *value ? MSG_TEXT(value) : MSG("to be agreed"));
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
        if (count++ == 0)
            markup_write(markup, "<p class=\"settings\">%s: ", "%s: ", MSG("Settings"));
        else
            buffer_add(markup.out, ", ");
        markup_code(markup, setting->name, false);
        buffer_add_char(markup.out, ' ');
        add_setting_value(book, setting);
    }
    if (count > 0)
        markup_raw(markup, "</p>\n", "\n\n");
    arena_free_scratch(&arena, &book->arena);
}

static void add_status(struct markup markup, const char *marked)
{
    if (marked)
        markup_write(markup, "<p class=\"status\">%s</p>\n", "*%s*\n\n", MSG_MARKED(marked));
}

static void add_rule(struct book *book, const struct rule *rule, const char *anchor)
{
    static const char *const remarks[RULE_LEFT_OUT + 1] = {
        [RULE_ADOPTED] = N_("In force by the players’ agreement."),
        [RULE_NOTE] = N_("This paragraph has no check of its own."),
        [RULE_OPTIONAL] = N_("In force only if the players agree on it."),
        [RULE_WAIVED] = N_("Waived by the players’ agreement."),
    };
    struct markup markup = book->markup;
    if (markup.is_html)
        buffer_format(markup.out, "<h3 id=\"%s\">", anchor);
    markup_write(markup, "<span class=\"id\">%s</span> %s</h3>\n", "### %s %s\n\n", rule->id, rule_title_or_name(rule));
    add_status(markup, remarks[rule_status(book->ruleset, rule, book->choices)]);
    if (rule->locked_by && !rule->is_note && !rule->layer->blames_record)
        add_status(markup, N_("The players cannot change whether it is in force."));
    add_prose(book, rule->explanation);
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
    markup_heading(book->markup, MSG_TEXT(title_of(layer)));
    add_prose(book, layer == ruleset->top ? "" : layer->description);
    for (size_t i = 0; i < ruleset->rule_count; i++) {
        if (is_printed(book, &ruleset->rules[i], layer))
            add_rule(book, &ruleset->rules[i], book->anchors[i]);
    }
}

/* Markdown gets no links, since each site makes its own anchors. */
static void add_contents(const struct book *book, const struct layer *layer)
{
    struct markup markup = book->markup;
    markup_write(markup, "<p><strong>%s</strong></p>\n<ul class=\"contents\">\n", "**%s**\n\n", title_of(layer));
    for (size_t i = 0; i < book->ruleset->rule_count; i++) {
        const struct rule *rule = &book->ruleset->rules[i];
        if (!is_printed(book, rule, layer))
            continue;
        if (markup.is_html)
            buffer_format(markup.out, "<li><a href=\"#%s\">", book->anchors[i]);
        markup_write(markup, "<span class=\"id\">%s</span> %s</a></li>\n", "- %s %s\n", rule->id,
                     rule_title_or_name(rule));
    }
    markup_raw(markup, "</ul>\n", "\n");
}

static void add_disabled(const struct book *book)
{
    markup_write(book->markup, "<h2>%s</h2>\n<ul>\n", "## %s\n\n", MSG("Not in force"));
    for (size_t i = 0; i < book->ruleset->disabled_count; i++) {
        const struct rule *rule = &book->ruleset->disabled_rules[i];
        markup_write(book->markup, "<li><span class=\"id\">%s</span> %s</li>\n", "- %s %s\n", rule->id,
                     rule_title_or_name(rule));
    }
    markup_raw(book->markup, "</ul>\n", "\n");
}

static void add_settings(const struct book *book)
{
    struct markup markup = book->markup;
    markup_heading(markup, MSG("Settings"));
    markup_open_table(markup, (const char *const[]){N_("Setting"), N_("Value"), N_("Set by"), N_("Meaning"), NULL});
    for (const struct definition *setting = book->ruleset->definitions; setting; setting = setting->next) {
        if (!definition_is_setting(setting))
            continue;
        enum setting_origin origin = setting_in_force(setting, book->choices).origin;
        const struct message *setter = origin == ORIGIN_RULE_SET    ? MSG_TEXT(setting->layer->name)
                                       : origin == ORIGIN_AGREEMENT ? MSG("the players’ agreement")
                                                                    : MSG("the command line");
        markup_cell(markup, true);
        markup_code(markup, setting->name, true);
        markup_cell(markup, false);
        add_setting_value(book, setting);
        markup_write(markup, "</td><td>%s%s%s%s</td><td>", " | %s%s%s%s | ", setter,
                     setting->locked_by || setting->is_left_to_players ? "; " : "",
                     setting->locked_by ? MSG("cannot be changed by agreement") : NULL,
                     setting->is_left_to_players ? MSG("left to the players") : NULL);
        add_line(book, setting->description);
        markup_close_row(markup);
    }
    markup_close_table(markup);
}

static void open_page(const struct book *book)
{
    struct buffer *out = book->markup.out;
    html_write(&book->markup,
               "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
               "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>%s</title>\n<style>\n",
               book->ruleset->language ? book->ruleset->language : language_code(NULL), title_of(book->ruleset->top));
    html_add_asset(out, "rulebook");
    buffer_add(out, "</style>\n</head>\n<body>\n");
    svg_write_definitions(out);
}

static void add_body(struct book *book)
{
    const struct ruleset *ruleset = book->ruleset;
    struct markup markup = book->markup;
    markup_write(markup, "<h1>%s</h1>\n", "# %s\n\n", title_of(ruleset->top));
    add_prose(book, ruleset->top->description);
    for (size_t i = 0; i < book->choices->notes.count; i++)
        markup_paragraphs(markup, book->choices->notes.items[i].message);
    markup_heading(markup, MSG("Contents"));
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
    markup_write(markup, "<footer>%s</footer>\n</body>\n</html>\n", "---\n\n%s\n",
                 MSG("Made with hexlint. The examples are made up."));
}

/* The examples are played by the settings of the book. */
static void pass_on_settings(struct book *book)
{
    for (const struct definition *setting = book->ruleset->definitions; setting; setting = setting->next) {
        if (definition_is_setting(setting) && setting_in_force(setting, book->choices).origin != ORIGIN_RULE_SET)
            word_list_add(
                &book->options.choices.settings, &book->arena,
                arena_format(&book->arena, "%s=%s", setting->name, setting_in_force(setting, book->choices).value));
    }
}

void book_print(struct buffer *out, const struct book_request *request, struct errors *errors)
{
    const struct ruleset *ruleset = request->ruleset;
    struct input_options input = {
        .profile = request->input.profile, .files = request->input.files, .games = request->input.games};
    struct book book = {{out, request->is_html, ruleset->words},
                        ruleset,
                        request->choices,
                        request->pictures,
                        {input, request->rulesets, ruleset, .wants_frames = true},
                        .errors = errors};
    pass_on_settings(&book);
    book.citations = citations_open(ruleset, request->choices, &book.arena);
    book.anchors = arena_array(&book.arena, ruleset->rule_count, sizeof *book.anchors);
    for (size_t i = 0; book.anchors && i < ruleset->rule_count; i++)
        book.anchors[i] = make_slug(&book, ruleset->rules[i].id);
    if (request->is_html)
        open_page(&book);
    if (book.anchors && !book.arena.failed)
        add_body(&book);
    out->failed = out->failed || book.arena.failed;
    arena_free(&book.arena);
}
