/* An XML file held whole, such as a rule set or a VASSAL module, with the way back from any text to its source. */
#ifndef HEXLINT_BASE_XML_XML_TREE_H
#define HEXLINT_BASE_XML_XML_TREE_H

#include "base/limits.h"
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
    struct xml_element *first_child, *last_child;
    struct xml_element *next;
};

/* The root, which must be `<root_name version="1">`; `what` names the kind of file in errors. NULL after
 * an error. The errors' arena owns the tree, and `file` and `text` outlive it. */
struct xml_element *xml_tree_parse(const char *file, const char *text, const char *root_name,
                                   const struct message *what, struct errors *errors);

/* A tree that is built from a text in pieces. Set at most the first three members. */
struct xml_tree {
    struct arena *arena; /* owns the elements, and shows when memory runs out */
    bool is_deep;        /* it may nest to LIMIT_COMPONENT_DEPTH, and not only to LIMIT_XML_DEPTH */
    const char *(*copy_value)(struct arena *arena, const char *text); /* of an attribute; may be NULL */
    struct xml_element *root;
    size_t part_count; /* elements and attributes so far */

    struct xml_source *source;
    struct xml_element *open;
    struct buffer text; /* of all open elements; each notes in `starts` where its own begins */
    size_t starts[LIMIT_COMPONENT_DEPTH];
};

/* The parser to feed, or NULL when memory runs out; xml_tree_end frees it. A source whose text is not kept has "" for
 * it, and every position is then its start. */
struct xml_parser *xml_tree_begin(struct xml_tree *tree, struct xml_source source, struct errors *errors);
void xml_tree_end(struct xml_tree *tree, struct xml_parser *parser);

/* Makes it the last child. */
void xml_adopt(struct xml_element *parent, struct xml_element *child);

/* The next element in the file, within `root`; NULL after the last. */
struct xml_element *xml_after(const struct xml_element *element, const struct xml_element *root);

bool xml_is(const struct xml_element *element, const char *name);
const struct xml_element *xml_child(const struct xml_element *element, const char *name);
struct xml_text xml_attribute(const struct xml_element *element, const char *name);

/* Its text alone, or NULL. */
const char *xml_value(const struct xml_element *element, const char *name);

/* As xml_attribute, with an error if it is absent or empty. */
struct xml_text xml_required(const struct xml_element *element, const char *name, struct errors *errors);

/* Reports attributes and children whose names are not in the NULL-terminated lists. */
void xml_allow_attributes(const struct xml_element *element, const char *const *names, struct errors *errors);
void xml_allow_children(const struct xml_element *element, const char *const *names, struct errors *errors);

/* Both at once, where NULL allows none. */
void xml_allow(const struct xml_element *element, const char *const *attributes, const char *const *children,
               struct errors *errors);

/* The text from byte `start` on. */
struct xml_text xml_text_from(struct xml_text text, size_t start);
struct position xml_position(struct xml_text text);

/* Errors at the start of `text`, with the source line for a caret. They return false. */
bool xml_error(struct errors *errors, struct xml_text text, const struct message *message);
bool xml_error_unknown(struct errors *errors, struct xml_text text, const struct message *what, struct suggestion word);
bool xml_error_not_among(struct errors *errors, struct xml_text text, const struct message *what, const char *word,
                         const char *const *choices);

/* Gives the errors from `first` on the source line of `text`, if that is where they are. Returns false. */
bool xml_show_line(struct errors *errors, size_t first, struct xml_text text);

#endif
