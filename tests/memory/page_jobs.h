/* The page's engine as a program, so that its allocations can be refused too. */
#ifndef HEXLINT_TESTS_MEMORY_PAGE_JOBS_H
#define HEXLINT_TESTS_MEMORY_PAGE_JOBS_H

/* Each job is its name, its arguments and a "+". A "=" stands for the text of the last position. It
 * prints the results, and stops with 2 at the first that has errors. */
int page_jobs_run(char **words);

#endif
