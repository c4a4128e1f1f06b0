/* How the names of Tiller saves end. */
#ifndef HEXLINT_READ_TILLER_SAVE_ENDINGS_H
#define HEXLINT_READ_TILLER_SAVE_ENDINGS_H

/* NULL-terminated. */
extern const char *const save_endings[];

#endif
