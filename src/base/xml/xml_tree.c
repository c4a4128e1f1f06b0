#include "base/xml/xml_tree.h"

#include "base/text/utf8.h"

#include <string.h>

static const char blanks[] = " \t\n";

/* The offset just past the start tag at `offset`. */
static size_t end_of_tag(const char *text, size_t offset)
{
    char quote = '\0';
    for (; text[offset] && (quote || text[offset] != '>'); offset++) {
        if (text[offset] == quote)
            quote = '\0';
        else if (!quote && (text[offset] == '"' || text[offset] == '\''))
            quote = text[offset];
    }
    return text[offset] ? offset + 1 : offset;
}

void xml_adopt(struct xml_element *parent, struct xml_element *child)
{
    child->parent = parent;
    child->next = NULL;
    *(parent->last_child ? &parent->last_child->next : &parent->first_child) = child;
    parent->last_child = child;
}

static void on_start(void *user, const struct xml_tag *tag)
{
    struct xml_tree *tree = user;
    struct xml_element *element = arena_alloc(tree->arena, sizeof *element);
    struct xml_attribute *attributes = arena_array(tree->arena, tag->attribute_count, sizeof *attributes);
    tree->part_count += 1 + tag->attribute_count;
    if (!element || !attributes || tree->arena->failed)
        return;
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const char *value = tag->attributes[i].value;
        attributes[i].name = arena_text(tree->arena, tag->attributes[i].name);
        attributes[i].value = tree->copy_value ? tree->copy_value(tree->arena, value) : arena_text(tree->arena, value);
    }
    const char *name = arena_text(tree->arena, tag->name);
    size_t offset = *tree->source->text ? tag->offset : 0;
    *element = (struct xml_element){
        .name = name,
        .attributes = attributes,
        .attribute_count = tag->attribute_count,
        .tag = {name, tree->source, offset},
        .content = {"", tree->source, end_of_tag(tree->source->text, offset)},
    };
    if (tree->open)
        xml_adopt(tree->open, element);
    else
        tree->root = element;
    tree->open = element;
    tree->starts[tag->depth] = tree->text.length;
}

static void on_end(void *user, int depth)
{
    struct xml_tree *tree = user;
    if (tree->arena->failed)
        return;
    if (tree->text.length > tree->starts[depth])
        tree->open->content.text = arena_text(tree->arena, buffer_text(&tree->text) + tree->starts[depth]);
    buffer_truncate(&tree->text, tree->starts[depth]);
    tree->open = tree->open->parent;
}

static void on_text(void *user, const char *text, size_t length)
{
    struct xml_tree *tree = user;
    buffer_add_part(&tree->text, text, length);
    tree->arena->failed = tree->arena->failed || tree->text.failed;
}

struct xml_parser *xml_tree_begin(struct xml_tree *tree, struct xml_source source, struct errors *errors)
{
    static const struct xml_handler usual = {on_start, on_end, on_text, .most_depth = LIMIT_XML_DEPTH};
    static const struct xml_handler deep = {on_start, on_end, on_text, .most_depth = LIMIT_COMPONENT_DEPTH};
    if (!(tree->source = arena_alloc(tree->arena, sizeof source)))
        return NULL;
    *tree->source = source;
    return xml_parser_create(tree->is_deep ? &deep : &usual, tree, source.file, errors);
}

void xml_tree_end(struct xml_tree *tree, struct xml_parser *parser)
{
    xml_parser_free(parser);
    buffer_free(&tree->text);
}

static bool check_root(const struct xml_element *root, const char *name, const struct message *what,
                       struct errors *errors)
{
    if (!xml_is(root, name))
        return xml_error(errors, root->tag,
                         MSG("this is no %s: it starts with <%s>, not <%s>", what, root->name, name));
    struct xml_text version = xml_required(root, "version", errors);
    if (version.text && strcmp(version.text, "1") != 0)
        return xml_error(errors, version,
                         MSG("unknown %s version \"%s\"; this hexlint reads version 1", what, version.text));
    return version.text != NULL;
}

struct xml_element *xml_tree_parse(const char *file, const char *text, const char *root_name,
                                   const struct message *what, struct errors *errors)
{
    if (text[strspn(text, blanks)] != '<') {
        errors_add(errors, (struct position){.file = file},
                   *text ? MSG("this is no %s: the file is not XML", what)
                         : MSG("this is no %s: the file is empty", what));
        return NULL;
    }
    size_t first_error = errors->count;
    struct xml_tree tree = {errors->arena};
    struct xml_parser *parser = xml_tree_begin(&tree, (struct xml_source){file, text}, errors);
    bool is_whole = parser && xml_parser_feed(parser, text, strlen(text)) && xml_parser_feed(parser, NULL, 0);
    xml_tree_end(&tree, parser);
    if (first_error < errors->count) {
        for (int line = 1; line < errors->items[first_error].at.line && strchr(text, '\n'); line++)
            text = strchr(text, '\n') + 1;
        errors_show_line(errors, first_error, errors->items[first_error].at, text, strcspn(text, "\n"));
        errors_hint(errors, MSG("close every element, put attributes in quotes, and write &lt; and &amp; for < and &"));
    }
    if (!is_whole || errors->arena->failed || !tree.root)
        return NULL;
    return check_root(tree.root, root_name, what, errors) ? tree.root : NULL;
}

bool xml_is(const struct xml_element *element, const char *name)
{
    return text_same(element->name, name);
}

const struct xml_element *xml_child(const struct xml_element *element, const char *name)
{
    const struct xml_element *child = element->first_child;
    while (child && !xml_is(child, name))
        child = child->next;
    return child;
}

struct xml_element *xml_after(const struct xml_element *element, const struct xml_element *root)
{
    if (element->first_child)
        return element->first_child;
    while (element != root && !element->next)
        element = element->parent;
    return element == root ? NULL : element->next;
}

/* Where the value of an attribute starts in a well-formed start tag. */
static size_t offset_of_value(const struct xml_element *element, const char *name)
{
    const char *text = element->tag.source->text;
    size_t offset = element->tag.offset + strcspn(text + element->tag.offset, " \t\n>");
    while (offset < element->content.offset) {
        offset += strspn(text + offset, blanks);
        size_t length = strcspn(text + offset, " \t\n=");
        bool is_wanted = length == strlen(name) && strncmp(text + offset, name, length) == 0;
        offset += strcspn(text + offset, "\"'");
        const char *end = text[offset] ? strchr(text + offset + 1, text[offset]) : NULL;
        if (!end)
            break;
        if (is_wanted)
            return offset + 1;
        offset = (size_t)(end - text) + 1;
    }
    return element->tag.offset;
}

struct xml_text xml_attribute(const struct xml_element *element, const char *name)
{
    for (size_t i = 0; i < element->attribute_count; i++) {
        const struct xml_attribute *attribute = &element->attributes[i];
        if (text_same(attribute->name, name))
            return (struct xml_text){attribute->value, element->tag.source, offset_of_value(element, attribute->name)};
    }
    return (struct xml_text){NULL, element->tag.source, element->tag.offset};
}

const char *xml_value(const struct xml_element *element, const char *name)
{
    return xml_attribute(element, name).text;
}

struct xml_text xml_required(const struct xml_element *element, const char *name, struct errors *errors)
{
    struct xml_text value = xml_attribute(element, name);
    if (!value.text || !*value.text) {
        xml_error(errors, element->tag, MSG("<%s> needs the attribute \"%s\"", element->name, name));
        errors_hint(errors, MSG("add %s=\"...\" to this tag", name));
        value.text = NULL;
    }
    return value;
}

static void hint_choices(struct errors *errors, const struct message *start, const char *const *words)
{
    struct arena scratch = {0};
    struct message_list list = message_list_of_texts(&scratch, words);
    errors_hint(errors, MSG_LAYOUT("%s: %s", start, list.count > 0 ? MSG_ALL_OF(list) : MSG_IN("allowed", "none")));
    arena_free_scratch(&scratch, errors->arena);
}

void xml_allow_attributes(const struct xml_element *element, const char *const *names, struct errors *errors)
{
    for (size_t i = 0; i < element->attribute_count && !errors_are_full(errors); i++) {
        const char *name = element->attributes[i].name;
        if (text_index(names, name) < 0) {
            xml_error_not_among(errors, xml_attribute(element, name), MSG("attribute"), name, names);
            hint_choices(errors, MSG("the attributes allowed here"), names);
        }
    }
}

void xml_allow_children(const struct xml_element *element, const char *const *names, struct errors *errors)
{
    for (const struct xml_element *child = element->first_child; child && !errors_are_full(errors);
         child = child->next) {
        if (text_index(names, child->name) < 0) {
            xml_error_not_among(errors, child->tag, MSG("element"), child->name, names);
            hint_choices(errors, MSG("the elements allowed here"), names);
        }
    }
}

void xml_allow(const struct xml_element *element, const char *const *attributes, const char *const *children,
               struct errors *errors)
{
    static const char *const none[] = {NULL};
    xml_allow_attributes(element, attributes ? attributes : none, errors);
    xml_allow_children(element, children ? children : none, errors);
}

/* Steps over markup that gives no text: comments, and the brackets of a CDATA section. */
static const char *skip_markup(const char *source, bool *is_literal)
{
    for (;;) {
        if (*is_literal && strncmp(source, "]]>", 3) == 0) {
            source += 3;
            *is_literal = false;
        } else if (!*is_literal && strncmp(source, "<![CDATA[", 9) == 0) {
            source += 9;
            *is_literal = true;
        } else if (!*is_literal && strncmp(source, "<!--", 4) == 0 && strstr(source, "-->")) {
            source = strstr(source, "-->") + 3;
        } else {
            return source;
        }
    }
}

struct xml_text xml_text_from(struct xml_text text, size_t start)
{
    bool is_literal = false;
    const char *source = skip_markup(text.source->text + text.offset, &is_literal);
    for (const char *cursor = text.text; cursor < text.text + start && *source;) {
        utf8_next(&cursor);
        if (*source == '&' && !is_literal && strchr(source, ';'))
            source = strchr(source, ';') + 1;
        else
            utf8_next(&source);
        source = skip_markup(source, &is_literal);
    }
    return (struct xml_text){text.text + start, text.source, (size_t)(source - text.source->text)};
}

static const char *start_of_line(struct xml_text text)
{
    const char *line = text.source->text + text.offset;
    while (line > text.source->text && line[-1] != '\n')
        line--;
    return line;
}

struct position xml_position(struct xml_text text)
{
    const char *line = start_of_line(text);
    size_t before = (size_t)(text.source->text + text.offset - line);
    struct position at = {text.source->file, 1, (int)utf8_count(line, before) + 1};
    for (const char *cursor = text.source->text; cursor < line; cursor++)
        at.line += *cursor == '\n';
    return at;
}

bool xml_show_line(struct errors *errors, size_t first, struct xml_text text)
{
    const char *line = start_of_line(text);
    if (first < errors->count)
        errors_show_line(errors, first, xml_position(text), line, strcspn(line, "\n"));
    return false;
}

bool xml_error(struct errors *errors, struct xml_text text, const struct message *message)
{
    if (errors_are_full(errors))
        return false;
    size_t first = errors->count;
    errors_add(errors, xml_position(text), message);
    return xml_show_line(errors, first, text);
}

bool xml_error_unknown(struct errors *errors, struct xml_text text, const struct message *what, struct suggestion word)
{
    if (errors_are_full(errors))
        return false;
    size_t first = errors->count;
    errors_add_unknown(errors, xml_position(text), what, word);
    return xml_show_line(errors, first, text);
}

bool xml_error_not_among(struct errors *errors, struct xml_text text, const struct message *what, const char *word,
                         const char *const *choices)
{
    if (errors_are_full(errors))
        return false;
    size_t first = errors->count;
    errors_add_not_among(errors, xml_position(text), what, word, choices);
    hint_choices(errors, MSG("the choices here"), choices);
    return xml_show_line(errors, first, text);
}
