/* A number is a status if HTTP defines it, and a word before it or its own phrase says so */
#include "postgres.h"

#include "explain/http_status.h"

#define DIGITS 3

/* Those of RFC 9110 and 6585 that errors quote, and a few that proxies and model providers add */
static const char *const statuses[] = {"200 OK",
									   "201 Created",
									   "202 Accepted",
									   "204 No Content",
									   "301 Moved Permanently",
									   "302 Found",
									   "303 See Other",
									   "304 Not Modified",
									   "307 Temporary Redirect",
									   "308 Permanent Redirect",
									   "400 Bad Request",
									   "401 Unauthorized",
									   "402 Payment Required",
									   "403 Forbidden",
									   "404 Not Found",
									   "405 Method Not Allowed",
									   "406 Not Acceptable",
									   "407 Proxy Authentication Required",
									   "408 Request Timeout",
									   "409 Conflict",
									   "410 Gone",
									   "411 Length Required",
									   "412 Precondition Failed",
									   "413 Content Too Large",
									   "413 Payload Too Large",
									   "413 Request Entity Too Large",
									   "414 URI Too Long",
									   "415 Unsupported Media Type",
									   "416 Range Not Satisfiable",
									   "417 Expectation Failed",
									   "421 Misdirected Request",
									   "422 Unprocessable Content",
									   "422 Unprocessable Entity",
									   "423 Locked",
									   "424 Failed Dependency",
									   "425 Too Early",
									   "426 Upgrade Required",
									   "428 Precondition Required",
									   "429 Too Many Requests",
									   "431 Request Header Fields Too Large",
									   "451 Unavailable For Legal Reasons",
									   "499 Client Closed Request",
									   "500 Internal Server Error",
									   "501 Not Implemented",
									   "502 Bad Gateway",
									   "503 Service Unavailable",
									   "504 Gateway Timeout",
									   "505 HTTP Version Not Supported",
									   "507 Insufficient Storage",
									   "520 Unknown Error",
									   "522 Connection Timed Out",
									   "524 A Timeout Occurred",
									   "529 Overloaded"};

/* What Python's requests puts after any status */
static const char *const classes[] = {" Client Error", " Server Error"};

/* A bare "code" may be a card's, and "error:" may lead to an amount */
static const char *const leads[] = {"http",       "http/1.0",     "http/1.1",    "http/2",
									"http error", "httperror",    "http code",   "http_code",
									"status",     "status code",  "status_code", "statuscode",
									"error code", "response code"};

/* The length of these words if they stand here and end where a word does; or 0 */
static int
LengthOfWords(const char *at, const char *end, const char *words)
{
	int length = strlen(words);

	return end - at >= length && memcmp(at, words, length) == 0 &&
				   (at + length == end || !isalnum((unsigned char) at[length]))
			   ? length
			   : 0;
}

/* Whether the digits go on, as in 404,000 or 404-17 */
static bool
RunsOn(const char *after, const char *end)
{
	return after < end &&
		   (isalnum((unsigned char) *after) || *after == '_' || *after == '@' ||
			(after + 1 < end && strchr(" .,:/-", *after) && isdigit((unsigned char) after[1])));
}

static bool
FollowsLead(const char *start, const char *at)
{
	while (at > start && strchr(" :=\"'(", at[-1]))
		at--;
	for (size_t i = 0; i < lengthof(leads); i++)
	{
		int length = strlen(leads[i]);

		if (at - start >= length && pg_strncasecmp(at - length, leads[i], length) == 0)
			return true;
	}
	return false;
}

/* After a word it may be that word's id, as in "Order 404 Not Found" */
static bool
OpensClause(const char *start, const char *at)
{
	while (at > start && at[-1] == ' ')
		at--;
	return at == start || strchr(":\"'([", at[-1]);
}

int
HttpStatusLength(const char *start, const char *at, const char *end)
{
	bool isDefined = false;
	int length = 0;

	if (end - at < DIGITS || !isdigit((unsigned char) *at) || RunsOn(at + DIGITS, end))
		return 0;
	for (size_t i = 0; i < lengthof(statuses); i++)
	{
		isDefined |= memcmp(at, statuses[i], DIGITS) == 0;
		length = Max(length, LengthOfWords(at, end, statuses[i]));
	}
	if (!isDefined)
		return 0;
	for (size_t i = 0; i < lengthof(classes); i++)
		if (LengthOfWords(at + DIGITS, end, classes[i]) > 0)
			length = DIGITS + strlen(classes[i]);
	if (FollowsLead(start, at))
		return Max(length, DIGITS);
	return OpensClause(start, at) ? length : 0;
}
