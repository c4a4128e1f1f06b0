/* Fields that the verb tables of several games have. */
#ifndef HEXLINT_GAMES_MODEL_FIELDS_H
#define HEXLINT_GAMES_MODEL_FIELDS_H

#include "games/model/event.h"

/* clang-format off */
#define NEW(name, type) {name, FIELD_WORD, FIELD_DECLARES, .names = (type)}
#define THING(name, type) {name, FIELD_WORD, .names = (type)}
#define THING_KEY(name, type) {name, FIELD_WORD, FIELD_KEY, .names = (type)}
#define SIDE THING("side", TYPE_SIDE)
#define UNIT {"unit", FIELD_UNIT, .names = TYPE_UNIT}
#define UNITS {"unit", FIELD_UNIT, FIELD_LIST, .names = TYPE_UNIT}
#define TARGET {"target", FIELD_UNIT, .names = TYPE_UNIT}
#define UNIT_KEY(name) {name, FIELD_UNIT, FIELD_KEY, .names = TYPE_UNIT}
#define NUMBER_KEY(name) {name, FIELD_NUMBER, FIELD_KEY}
#define TEXT_KEY(name) {name, FIELD_TEXT, FIELD_KEY}
#define FLAG(name) {name, FIELD_FLAG, FIELD_KEY}
#define CHOICE_KEY(name, words) {name, FIELD_CHOICE, FIELD_KEY, words}
/* clang-format on */

#endif
