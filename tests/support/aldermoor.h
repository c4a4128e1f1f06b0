/* A made-up battle for the game napoleon-at-waterloo, from which samples/vassal-board is made. */
#ifndef HEXLINT_TESTS_SUPPORT_ALDERMOOR_H
#define HEXLINT_TESTS_SUPPORT_ALDERMOOR_H

extern const char aldermoor_setup[];

/* Play for write_board_logs. The first four follow each other, and each ends with the tracker at the next phase. */
#define FRENCH_MOVES "move f3 0204\nmove f1 0505\nmove f2 0405\nmove f4 0506\nphase French combat\n"
#define FRENCH_ATTACKS "attack f1+f2+f4 a1 die=3 result=Dr\nretreat a1 0503\nadvance f1 0504\nphase Allied movement\n"
#define ALLIED_TURN                                                                                                    \
    "move a2 0604\nphase Allied combat\nattack a1+a2+a3 f1 die=2 result=Ar\nretreat a1 0403\nretreat a2 0603\nturn "   \
    "2\n"
#define SECOND_TURN                                                                                                    \
    "move f3 0201\nexit f3\nmove f2 0306\nphase French combat\nphase Allied movement\n"                                \
    "enter a4 1003\nmove a4 0804\nphase Allied combat\nturn 3\n"
#define CLEAN_BATTLE FRENCH_MOVES FRENCH_ATTACKS ALLIED_TURN SECOND_TURN

#endif
