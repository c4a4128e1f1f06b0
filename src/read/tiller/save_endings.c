#include "read/tiller/save_endings.h"

#include <stddef.h>

const char *const save_endings[] = {".btl", ".bte", ".btc", ".btt", NULL};
