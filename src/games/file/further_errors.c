#include "games/file/further_errors.h"

#include "base/memory/word_list.h"

enum { MOST_READINGS = 8 };

static bool lies_before(struct position one, struct position other)
{
    return one.line < other.line || (one.line == other.line && one.column < other.column);
}

static bool holds_error(const struct xml_element *declaration, const struct errors *errors)
{
    struct position start = xml_position(declaration->tag);
    struct position end =
        declaration->next ? xml_position(declaration->next->tag) : (struct position){.line = INT32_MAX};
    for (size_t i = 0; i < errors->count; i++) {
        struct position at = errors->items[i].at;
        if (text_equal(at.file, start.file) && !lies_before(at, start) && lies_before(at, end))
            return true;
    }
    return false;
}

static bool mentions(const struct xml_element *declaration, const char *name)
{
    for (const struct xml_element *element = declaration; element; element = xml_after(element, declaration)) {
        for (size_t i = 0; i < element->attribute_count; i++) {
            const char *attribute = element->attributes[i].name;
            if (text_same(attribute, name) || text_has_word(xml_value(element, attribute), name, " \t\n,:;"))
                return true;
        }
        /* These mean the strength of a unit's arm without naming either. */
        if ((xml_is(element, "add") || xml_is(element, "subtract")) && text_index(WORDS("strength", "arm"), name) >= 0)
            return true;
    }
    return false;
}

static bool mentions_any(const struct xml_element *declaration, struct word_list names)
{
    for (size_t i = 0; i < names.count; i++) {
        if (mentions(declaration, names.words[i]))
            return true;
    }
    return false;
}

/* Takes out those with an error, or with NULL those that mention one of the names, which gain theirs. False if none is. */
static bool take_out(struct xml_element *root, const struct errors *errors, struct word_list *names,
                     struct arena *arena)
{
    bool has_taken = false;
    for (struct xml_element **link = &root->first_child; *link;) {
        struct xml_element *declaration = *link;
        const char *name = xml_is(declaration, "phases") ? "phase" : xml_value(declaration, "name");
        if (errors ? !holds_error(declaration, errors) : !mentions_any(declaration, *names)) {
            link = &declaration->next;
            continue;
        }
        if (name)
            word_list_add(names, arena, name);
        *link = declaration->next;
        has_taken = true;
    }
    return has_taken;
}

/* False if there is nothing to take out. */
static bool take_out_faulty(struct xml_element *root, const struct errors *errors, size_t first)
{
    const struct errors latest = {.items = errors->items + first, .count = errors->count - first};
    struct word_list names = {0};
    bool has_taken = take_out(root, &latest, &names, errors->arena);
    for (bool has_more = has_taken; has_more;)
        has_more = take_out(root, NULL, &names, errors->arena);
    return has_taken;
}

void further_errors_find(struct xml_element *root, tree_reader *read, struct errors *errors)
{
    size_t first = 0;
    for (int i = 0; i < MOST_READINGS && !errors_are_full(errors) && take_out_faulty(root, errors, first); i++) {
        struct arena scratch = {0};
        struct errors further = {.arena = &scratch};
        read(root, &further);
        first = errors->count;
        errors_copy(errors, &further);
        arena_free(&scratch);
    }
}
