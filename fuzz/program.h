/* hexlint itself, as a function. The linker's --wrap diverts its main, so the product needs no hook. */
#ifndef HEXLINT_FUZZ_PROGRAM_H
#define HEXLINT_FUZZ_PROGRAM_H

/* For a struct runner. */
int program_run(void *unused, const char *line);

#endif
