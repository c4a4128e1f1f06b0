/* Takes the place of the library's arena when linked before it. */
#define ARENA_SEPARATE_BLOCKS
#include "base/memory/arena.c" // NOLINT(bugprone-suspicious-include)
