/* Tells an HTTP status in an error message from an id or an amount of three digits */
#ifndef AGENTREL_EXPLAIN_HTTP_STATUS_H
#define AGENTREL_EXPLAIN_HTTP_STATUS_H

/* The length of the status at this place in a text, with its phrase if it has that; 0 if none */
extern int HttpStatusLength(const char *start, const char *at, const char *end);

#endif
