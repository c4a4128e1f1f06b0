/* A small XML file held whole, such as a rule set, with the way back from any text to its source. */
#ifndef HEXLINT_BASE_XML_XML_TREE_H
#define HEXLINT_BASE_XML_XML_TREE_H

#include "base/xml/xml_parser.h"

struct xml_source {
    const char *file;
    const char *text;
};

/* A text as the parser gave it, and where its spelling starts in the source. */
struct xml_text {
    const char *text; /* NULL for an attribute that is absent */
    const struct xml_source *source;
    size_t offset;
};

struct xml_element {
    const char *name;
    struct xml_attribute *attributes;
    size_t attribute_count;
    struct xml_text tag;     /* its name again, placed at the start tag */
    struct xml_text content; /* all text directly inside */
    struct xml_element *parent;
    struct xml_element *first_child;
    struct xml_element *next;
};

/* The root, which must be `<root_name version="1">`; `what` names the kind of file in errors. NULL after
 * an error. The errors' arena owns the tree, and `file` and `text` outlive it. */
const struct xml_element *xml_tree_parse(const char *file, const char *text, const char *root_name, const char *what,
                                         struct errors *errors);

bool xml_is(const struct xml_element *element, const char *name);
const struct xml_element *xml_child(const struct xml_element *element, const char *name);
struct xml_text xml_attribute(const struct xml_element *element, const char *name);

/* As xml_attribute, with an error if it is absent or empty. */
struct xml_text xml_required(const struct xml_element *element, const char *name, struct errors *errors);

/* Reports attributes and children whose names are not in the NULL-terminated lists. */
void xml_allow_attributes(const struct xml_element *element, const char *const *names, struct errors *errors);
void xml_allow_children(const struct xml_element *element, const char *const *names, struct errors *errors);

/* The text from byte `start` on. */
struct xml_text xml_text_from(struct xml_text text, size_t start);
struct position xml_position(struct xml_text text);

/* Errors at the start of `text`, with the source line for a caret. They return false. */
bool xml_error(struct errors *errors, struct xml_text text, const char *format, ...) PRINTF_LIKE(3, 4);
bool xml_verror(struct errors *errors, struct xml_text text, const char *format, va_list arguments) PRINTF_LIKE(3, 0);
bool xml_error_unknown(struct errors *errors, struct xml_text text, const char *what, struct suggestion word);
bool xml_error_not_among(struct errors *errors, struct xml_text text, const char *what, const char *word,
                         const char *const *choices);

/* Gives the errors from `first` on the source line of `text`, if that is where they are. Returns false. */
bool xml_show_line(struct errors *errors, size_t first, struct xml_text text);

#endif
