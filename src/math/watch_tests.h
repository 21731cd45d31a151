/* Gives each hour and each day to the sequential tests, and reports the topics that fire or clear
 */
#ifndef AGENTREL_MATH_WATCH_TESTS_H
#define AGENTREL_MATH_WATCH_TESTS_H

#include "math/watch.h"

/* Has a topic test a measure. Returns false if there is no such test, or no room in it. */
extern bool AddContrast(Tests *tests, Topic topic, const char *measure, bool daily,
						Contrast contrast);

/* Takes an hour, as each topic sees it */
extern void TestHour(Watch *watch, const Hour *const *byTopic);

/* Tests the day in hand if it is over, and empties it */
extern void TestDay(Watch *watch, bool isOver);

/* Ends every alarm of a topic */
extern void CalmTests(Watch *watch, Topic topic, EventKind kind, int64_t hour);

/* Forgets the past of a topic */
extern void ForgetTests(Watch *watch, Topic topic);

/* How many runs of the hour in hand have hung, or are overdue while that is an alarm */
extern int64_t HungRuns(const Watch *watch, const Hour *hour);

/* After how many seconds the workflow's runs are overdue */
extern int64_t DeadlineOf(const Watch *watch);

/* Whether enough runs have taken steps for a failure to be unusual */
extern bool KnowsItsSteps(const Watch *watch);

#endif
