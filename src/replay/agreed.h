/* The statements "agree", "waive" and "adopt", by which a record states the players' agreement. */
#ifndef HEXLINT_REPLAY_AGREED_H
#define HEXLINT_REPLAY_AGREED_H

#include "record/statement.h"
#include "rules/judge/choices.h"

bool agreed_is_stated_by(const struct statement *statement);

/* Adds the statement's points, which the errors' arena then owns. False after an error. */
bool agreed_take(struct agreement *agreement, enum point_kind kind, const struct statement *statement,
                 struct errors *errors);

#endif
