/* Finds one of hexlint's own XML files, such as a profile, among those that are shipped or by its path. */
#ifndef HEXLINT_BASE_XML_XML_FILE_H
#define HEXLINT_BASE_XML_XML_FILE_H

#include "base/io/locate.h"
#include "base/io/shipped.h"
#include "base/xml/xml_tree.h"

struct xml_file_kind {
    const char *folder; /* of those that are shipped */
    const char *root;
    const char *what; /* marked with N_ */
};

/* Gives its root, as xml_tree_parse does. A path that a file names is sought in the `allowed` folders; without them,
 * it is the user's own. */
const struct xml_element *xml_file_load(struct xml_file_kind kind, struct files *files, const char *name,
                                        struct position named_at, const struct allowed_folders *allowed,
                                        struct errors *errors);

#endif
