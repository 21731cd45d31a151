/* The figures of an hour that a watch can test */
#ifndef AGENTREL_MATH_MEASURES_H
#define AGENTREL_MATH_MEASURES_H

#include "math/watch.h"

typedef enum Measure
{
	MEASURE_JOBS,     /* failed by their verdict or, without one, by their own claim */
	MEASURE_VERDICTS, /* failed by their verdict, which a claim would dilute where few have one */
	MEASURE_FLAWED,
	MEASURE_BROKEN,
	MEASURE_STEPLESS,
	MEASURE_COST,
	MEASURE_TOKENS,
	MEASURE_SECONDS,
	MEASURE_LATE /* and one more for each deadline after the first */
} Measure;

/* Stands for any verdict, claim or course */
#define ANY (-1)

/* The runs that ended in this way */
extern int64_t Ended(const Vitals *vitals, int verdict, int claim, int course);

/* Which deadline makes a run overdue. Findings and alerts share this rule. */
extern int DeadlineFor(double typicalSeconds);

/* The open runs of an hour that are older than a deadline, at an age counted from that hour */
extern int64_t Overdue(const Vitals *vitals, int deadline, int64_t age);

/* The open runs, of any age */
extern int64_t OpenRuns(const Vitals *vitals);

/* Every run, ended or not */
extern int64_t StartedRuns(const Vitals *vitals);

/* The log likelihood ratio of the share high to the share low, both strictly between 0 and 1 */
extern double ShareEvidence(double bad, double runs, double low, double high);

extern Sums MeasureHour(Measure measure, const Hour *hour, int64_t asOf);

#endif
