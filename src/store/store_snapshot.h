#ifndef HEXLINT_STORE_STORE_SNAPSHOT_H
#define HEXLINT_STORE_STORE_SNAPSHOT_H

#include "base/io/snapshot.h"
#include "store/store.h"

/* All columns, but no block. A store that reads has the same columns, and takes the rows like any other writes. */
void store_snapshot(struct snapshot *snapshot, struct store *store);

#endif
