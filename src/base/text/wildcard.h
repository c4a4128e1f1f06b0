/* Patterns for paths, in any letter case: "*" is any text without a slash, "**" any text, "?" one character,
 * and "[1-3x]" or "[!1-3x]" one character of a set. */
#ifndef HEXLINT_BASE_TEXT_WILDCARD_H
#define HEXLINT_BASE_TEXT_WILDCARD_H

#include <stdbool.h>

/* Whether the pattern fits the path's last parts, as "old/t?.bte" fits "games/old/t1.bte". One that starts
 * with "/" or "./" must fit the whole path. */
bool wildcard_fits(const char *pattern, const char *path);

/* The same for the path or any folder in it. */
bool wildcard_covers(const char *pattern, const char *path);

#endif
