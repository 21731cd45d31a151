/*
 * What the alert rules need to know of some runs. Every figure is a whole sum, so vitals merge
 * exactly, and none depends on when they were taken but through the runs' endings.
 */
#ifndef AGENTREL_MATH_VITALS_H
#define AGENTREL_MATH_VITALS_H

#include <stdint.h>

#define HOUR_SECONDS 3600
#define DAY_SECONDS 86400

typedef enum Answer
{
	NO_ANSWER,
	ANSWER_YES,
	ANSWER_NO,
	ANSWERS
} Answer;

/* How the steps of a run went, of those whose outcome is known */
typedef enum Course
{
	COURSE_NONE,
	COURSE_CLEAN,
	COURSE_FLAWED,
	COURSE_BROKEN, /* most of them failed */
	COURSES
} Course;

/* A run can be late by any of these, in seconds. Each workflow is held to the one that suits it. */
#define DEADLINES 4
#define DEADLINE(i) ((int64_t[]){600, HOUR_SECONDS, 14400, DAY_SECONDS}[i])

/* A logarithm is stored as a whole number of these parts of 1 */
#define LOG_PARTS 64

typedef struct Logarithms
{
	int64_t count;
	int64_t sum;
	int64_t squares;
} Logarithms;

/* Stored by position, so a new figure goes last */
typedef struct Vitals
{
	int64_t ended[ANSWERS][ANSWERS][COURSES]; /* by verdict, claim and course */
	int64_t endedLate[DEADLINES];
	Logarithms cost;
	Logarithms seconds;
	int64_t hung;
	int64_t settling;
	int64_t running[60]; /* by the minute of their start */
	int64_t coarse;      /* above 0 where no claim, duration or broken run is known */
	Logarithms tokens;   /* of the runs without a cost */
	int64_t setAside;    /* cancelled or waiting, and in no other figure */
} Vitals;

#define VITAL_FIGURES ((int) (sizeof(Vitals) / sizeof(int64_t)))

#endif
