/* A small De la Guerre skirmish for tests to add events to. */
#ifndef HEXLINT_TESTS_SUPPORT_SKIRMISH_H
#define HEXLINT_TESTS_SUPPORT_SKIRMISH_H

#include "support/judging.h"

/* Twelve lines, so that what a test adds begins on line 13. */
#define SKIRMISH_START                                                                                                 \
    "hexlog 1\n"                                                                                                       \
    "game delaguerre\n"                                                                                                \
    "side French\n"                                                                                                    \
    "side Red\n"                                                                                                       \
    "unit fp French platoon men=20\n"                                                                                  \
    "unit fs French squad men=10\n"                                                                                    \
    "unit fg French gun men=9\n"                                                                                       \
    "unit fc French cavalry men=8\n"                                                                                   \
    "unit rp Red platoon men=20\n"                                                                                     \
    "unit rs Red squad men=12\n"                                                                                       \
    "unit rg Red gun men=9\n"                                                                                          \
    "unit rc Red cavalry men=8\n"

#endif
