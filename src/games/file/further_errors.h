/* A game file is read in stages, and each needs those before it to be sound. This finds the errors of the later ones too,
 * so that an author need not mend a file in several rounds. */
#ifndef HEXLINT_GAMES_FILE_FURTHER_ERRORS_H
#define HEXLINT_GAMES_FILE_FURTHER_ERRORS_H

#include "base/xml/xml_tree.h"

/* Reads a game file's tree. */
typedef void tree_reader(const struct xml_element *root, struct errors *errors);

/* `errors` are what reading the tree gave. It is read again without the declarations that have one, and without those that
 * name such a declaration, until that shows nothing new. The tree is left without them. */
void further_errors_find(struct xml_element *root, tree_reader *read, struct errors *errors);

#endif
