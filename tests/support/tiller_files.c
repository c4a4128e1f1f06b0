#include "support/tiller_files.h"

#include "support/fixture.h"

/* A counter is: 1 id facing slot strength fatigue movement flags x y. The first is on line 14. */
const char tiller_scenario[] = "11\n"
                               "The ford at Ellmau\n"
                               "1809 4 12 9 30 0 0 1 20\n"
                               "1 1 1 1\n"
                               "1 1 1 1\n"
                               "-10 10 20 30\n"
                               "Ford.map\n"
                               "Ford.oob\n"
                               "Ford.pdt\n"
                               "0 0 0 0 0 0 0 0\n"
                               "90 90\n"
                               "0 0 0 0 0 0 0 0\n"
                               "1 1 1 1\n"
                               "1 1.1 2 1 3 0 0 262144 0 0\n"
                               "1 1.2.1 2 1 240 0 0 138412032 1 0\n" /* half of a line, with skirmishers out */
                               "1 1.2.1 2 1 230 0 0 138412032 1 3\n" /* the other half */
                               "1 1.2.1 2 1 70 0 0 8388608 1 4\n"    /* skirmishers */
                               "1 1.2.1 2 1 60 0 0 8388608 2 0\n"
                               "1 1.2.2 1 1 410 0 0 266240 0 2\n" /* in column, and perhaps disordered */
                               "1 1.3 4 1 6 0 0 262656 0 4\n"     /* limbered and fixed */
                               "1 2 2 1 150 0 0 262144 0 5\n"
                               "1 3.1 16 1 380 0 0 0 6 1\n"
                               "1 3.2 32 1 210 0 0 262144 7 1\n"
                               "2 1809 4 12 11 0 100 0 7 5 1\n"
                               "  3.3 8 1 520 0 0 262144\n"
                               "  1\n"
                               "  7 4 50\n"
                               "7 6 1 100 0\n"
                               "11 4 2 2 200\n"
                               "0\n"
                               "0 0\n"
                               "Nobody\n"
                               "1 made-up description that starts like a counter\n";

/* In Windows-1252, as the games write it. */
const char tiller_order_of_battle[] = "2\n"
                                      "French D Advance Guard\n"
                                      "Begin\n"
                                      "  L 3 3 1 G\xE9n\xE9ral d\x92Orval\n"
                                      "  B First Brigade\n"
                                      "  Begin\n"
                                      "    U 600 4 I M 1 1 201 Ligne\n"
                                      "    U 410 -2 V M 1 1 Chasseurs du Gave\n"
                                      "  End\n"
                                      "  U 6 4 B C 1 1 Foot Battery\n"
                                      "End\n"
                                      "French S 150 1 Train\n"
                                      "Tyrolean B Valley Levy\n"
                                      "Begin\n"
                                      "  U 380 2 M M 1 1 Ellmau Militia\n"
                                      "  U 210 4 D S 1 1 Valley Dragoons\n"
                                      "  U 520 6 G M 1 1 Castle Guard\n"
                                      "End\n";

/* A river runs down column 4. Of the twelve hexside layers, only the creeks' is there. */
const char tiller_map[] = "2\n"
                          "8 6\n"
                          "0 10 0 0 1\n"
                          "    w   \n"
                          "    w fv\n"
                          "    w   \n"
                          "  c w   \n"
                          "    w   \n"
                          "    w   \n"
                          "00000000\n"
                          "00000000\n"
                          "00000002\n"
                          "00000000\n"
                          "00000000\n"
                          "000000b0\n"
                          "0\n0\n0\n0\n0\n"
                          "1\n"
                          "        \n"
                          "        \n"
                          "        \n"
                          "      ( \n"
                          "      ! \n"
                          "        \n"
                          "0\n0\n0\n0\n0\n0\n"
                          "7.0 1.0 1 0 0 Ellmau\n";

const char tiller_parameters[] = "5\n"
                                 "Spring in the hills\n"
                                 "0\n"
                                 "5 30 18 45 1 3\n"
                                 "15 60\n";

void write_tiller_files(void)
{
    write_file("Ford.scn", tiller_scenario);
    write_file("Ford.oob", tiller_order_of_battle);
    write_file("Ford.map", tiller_map);
    write_file("Ford.pdt", tiller_parameters);
}

void write_tiller_game(void)
{
    write_file("game/Scenarios/Ford.scn", tiller_scenario);
    write_file("game/OOBs/Ford.oob", tiller_order_of_battle);
    write_file("game/Maps/Ford.map", tiller_map);
    write_file("game/Data/Ford.pdt", tiller_parameters);
}
