#include "games/hex/verbs.h"

const char *const event_words[] = {"move",   "charge", "retreat", "advance", "face",    "detach",  "split",
                                   "rejoin", "fire",   "melee",   "overrun", "loss",    "capture", "eliminate",
                                   "exit",   "set",    "hide",    "reveal",  "release", NULL};
const char *const terrain_words[] = {"clear", "field",   "rough",   "marsh", "water",   "blocked", "building",
                                     "farm",  "chateau", "village", "town",  "orchard", "forest",  NULL};
const char *const hexside_words[HEXSIDE_KINDS + 1] = {"stream", "creek", "hedge", "wall", "embankment", "gate", "fort"};
const char *const arm_words[] = {"infantry", "skirmisher", "cavalry", "artillery", "officer", "wagon", NULL};
const char *const class_words[] = {"line", "militia", "light", "guard", "pioneer", NULL};
const char *const order_words[] = {"good", "disordered", "routed", NULL};
const char *const stated_order_words[] = {"good", "disordered", "routed", "unknown", NULL};
const char *const formation_words[] = {"line", "column", "square", "limbered", "unlimbered", NULL};
const char *const phase_words[] = {"movement", "defensive", "offensive", "charge", "melee", "turn", NULL};
const char *const direction_words[] = {"n", "ne", "ene", "e", "ese", "se", "s", "sw", "wsw", "w", "wnw", "nw", NULL};
const char *const result_words[] = {"won", "lost", NULL};
const char *const rank_words[] = {"brigade", "division", "corps", "wing", "army", "monarch", NULL};
const char *const kind_words[] = {"light",  "heavy", "dragoon",  "lancer",     "cossack",
                                  "piquet", "horse", "emplaced", "regimental", NULL};
const char *const arc_words[] = {"front", "flank", "rear", NULL};
const char *const answer_words[] = {"no", "yes", NULL};
