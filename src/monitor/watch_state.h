/*
 * The state of a watch in a bytea. Dumps carry it, since retention may have taken the hours that a
 * firing alert's baseline was learnt from. Numbers are big-endian, and times are seconds from 2000.
 *
 *   byte       the version
 *   int64      idleFrom, then quietFrom of each tested topic
 *   then for each test:
 *   byte       0 if it is calm, 1 if it has suspect hours, 2 if it fires, 3 if it has seen nothing
 *   5 float8   unless it has seen nothing, usual: hours, started, runs, sum, squares
 *   and if it is suspect or fires:
 *   10 float8  suspect and observed, likewise
 *   4 float8   recorded, the evidence of each contrast, recovery
 *   int64      onset
 *   and its Habits: a byte that says which places are taken, and the fields of those
 *
 * Then come Tools and, for a whole workflow, WholeState, each field in its order. A free
 * place takes one byte, and of a Bloom filter only the words that are not 0 are stored.
 */
#ifndef AGENTREL_MONITOR_WATCH_STATE_H
#define AGENTREL_MONITOR_WATCH_STATE_H

#include "math/watch.h"

#define YEAR_SECONDS (INT64CONST(366) * DAY_SECONDS)

extern bytea *EncodeWatchState(const WatchState *state, const WholeState *whole);

/* Raises an error if the bytes are no state. Fills a zeroed whole, whose labels point into them. */
extern WatchState *DecodeWatchState(const bytea *bytes, WholeState *whole);

#endif
