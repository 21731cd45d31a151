#include "postgres.h"

#include "utils/builtins.h"
#include "utils/timestamp.h"

#include "formats/times.h"

/* In seconds, the year 5138; in milliseconds, 1973 */
#define MAX_EPOCH_SECONDS 1e11
#define MAX_TIME_LENGTH 64
#define DATE_LENGTH 10

/* From seconds since 1970, or from milli-, micro- or nanoseconds */
static TimestampTz
TimeOfEpoch(const Field *time, Numeric number)
{
	double seconds =
		DatumGetFloat8(DirectFunctionCall1(numeric_float8_no_overflow, NumericGetDatum(number)));

	for (int i = 0; i < 3 && seconds >= MAX_EPOCH_SECONDS; i++)
		seconds /= 1000;
	if (seconds < 0 || seconds >= MAX_EPOCH_SECONDS)
		FieldRefuse(time, "a time since 1970");
	return DatumGetTimestampTz(DirectFunctionCall1(float8_timestamptz, Float8GetDatum(seconds)));
}

/* Other ways to write a date depend on settings */
static bool
IsIsoTime(const char *text)
{
	size_t length = strlen(text);

	return length > DATE_LENGTH && length <= MAX_TIME_LENGTH && strspn(text, "0123456789") == 4 &&
		   text[4] == '-' && text[strspn(text, "0123456789-+:. TZ")] == '\0';
}

bool
LooksLikeTime(const Field *time)
{
	return FieldAsAmount(time) >= 0 || (FieldIsString(time) && IsIsoTime(FieldAsText(time)));
}

TimestampTz
ReadTime(const Field *time)
{
	char *text = FieldAsText(time);
	Numeric number = FieldAsNumeric(time);

	if (number != NULL && strlen(text) <= MAX_TIME_LENGTH)
		return TimeOfEpoch(time, number);
	if (!IsIsoTime(text))
		FieldRefuse(time, "a time such as \"2026-01-31T09:30:00Z\", or seconds since 1970");
	if (strpbrk(text + DATE_LENGTH, "Z+-") == NULL)
		text = psprintf("%s+00", text);
	return DatumGetTimestampTz(DirectFunctionCall3(
		timestamptz_in, CStringGetDatum(text), ObjectIdGetDatum(InvalidOid), Int32GetDatum(-1)));
}
