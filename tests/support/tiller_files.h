/* A small made-up battle in the files of a Tiller game. Tests vary it with replaced(). */
#ifndef HEXLINT_TESTS_SUPPORT_TILLER_FILES_H
#define HEXLINT_TESTS_SUPPORT_TILLER_FILES_H

extern const char tiller_scenario[];        /* Ford.scn */
extern const char tiller_order_of_battle[]; /* Ford.oob */
extern const char tiller_map[];             /* Ford.map */
extern const char tiller_parameters[];      /* Ford.pdt */

/* Writes all four into the current folder. */
void write_tiller_files(void);

/* Writes them as an installed game keeps them, in the folder "game". */
void write_tiller_game(void);

#endif
