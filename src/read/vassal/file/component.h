/* The XML files in the ZIP archives that VASSAL writes. In a build file an element is a component of the module, and is
 * named after a Java class. */
#ifndef HEXLINT_READ_VASSAL_FILE_COMPONENT_H
#define HEXLINT_READ_VASSAL_FILE_COMPONENT_H

#include "base/io/files.h"
#include "base/memory/arena.h"
#include "base/xml/xml_tree.h"

/* The root of one file in the archive, owned by `arena`. NULL after an error. */
struct xml_element *component_read(struct files *files, const char *path, const char *entry, struct arena *arena,
                                   struct errors *errors);

/* Whether the class's name ends so, as those of a module's own subclasses do. */
bool component_is(const struct xml_element *component, const char *ending);

/* The first such child, or NULL. `component` may be NULL. */
struct xml_element *component_child(const struct xml_element *component, const char *ending);

/* The same for the component itself and all below it. */
const struct xml_element *component_find(const struct xml_element *component, const char *ending);

/* An attribute's value, or `fallback`. */
const char *component_text(const struct xml_element *component, const char *name, const char *fallback);
double component_real(const struct xml_element *component, const char *name, double fallback);
int component_int(const struct xml_element *component, const char *name, int fallback);
bool component_flag(const struct xml_element *component, const char *name);

/* metadata.c: what a save or log says of itself, beside the game. */

/* Old files say nothing, and then the texts are NULL. */
struct save_metadata {
    const char *module_name, *module_version, *engine_version;
    int64_t saved; /* in milliseconds, or 0 */
};

/* The arena owns the texts. The game does not depend on them, so damage to them is no error. */
struct save_metadata save_metadata_read(struct files *files, const char *path, struct arena *arena);

#endif
