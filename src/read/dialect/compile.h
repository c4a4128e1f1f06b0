/* Turns the elements of a dialect's layers into its terms and rules. */
#ifndef HEXLINT_READ_DIALECT_COMPILE_H
#define HEXLINT_READ_DIALECT_COMPILE_H

#include "read/dialect/dialect.h"

/* The dialect has its layers, and is otherwise zero. False after an error. */
bool dialect_compile(struct dialect *dialect, grammar_source *grammars, struct errors *errors);

#endif
