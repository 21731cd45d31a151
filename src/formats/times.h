#ifndef AGENTREL_FORMATS_TIMES_H
#define AGENTREL_FORMATS_TIMES_H

#include "datatype/timestamp.h"

#include "formats/field.h"

/* ISO 8601, in UTC if it has no offset; or seconds, milli-, micro- or nanoseconds since 1970 */
extern TimestampTz ReadTime(const Field *time);
extern bool LooksLikeTime(const Field *time);

#endif
