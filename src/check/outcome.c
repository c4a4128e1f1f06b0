#include "check/outcome.h"

const char *const decision_names[] = {"upheld", "settled", "dismissed", "waived", NULL};
