\i test/prelude.sql

SELECT expect(want, error_template(message), want)
FROM (VALUES
    ('gift card 7012 has a balance of 12.50, which is not enough', 'gift card * has a balance of *, which is not enough'),
    ('no seats left on flight HAT123 for u1@example.com', 'no seats left on flight * for *'),
    ('reservation SDZQKO is closed.', 'reservation * is closed.'),
    ('No rows for 1, 2, 3 and 550e8400-e29b-41d4-a716-446655440000', 'No rows for * and *'),
    ('commit deadbeef is stale', 'commit * is stale'),
    ('GET https://ann:pw@example.com/a?b=c&d=e, from [::1]:80 or db.internal', 'GET *, from [::*]:* or *'),
    ('cannot open /home/ann/notes or C:\Users\ann or plan.docx', 'cannot open * or * or *'),
    ($$No files match ('Ann's plans'), and we can't find "x \" y" or `z`$$, $$No files match (*), and we can't find * or *$$),
    ('cut off in "the middle', 'cut off in *'),
    ('closed on Mon, 3 Jan 2022 10:00:00 GMT', 'closed on *'),
    ('{"error": {"message": "card 42 is locked", "holder": "Ann Lee"}}', '{error: {message: card * is locked, holder: *}}'),
    (E'Traceback (most recent call last):\n  File "a.py", line 1\n    f()\nshop.StockError: 3 left\n', 'shop.StockError: * left'),
    (E'  Refused:\n  out of stock\n    at buy (shop.js:1)', 'Refused: out of stock'),
    ('the token has expired', 'the token has expired'),
    ('Ann Lee has no open order with Best Buy', '* has no open order with *'),
    ('Card Declined: the retries stopped, and send_money isn''t retryable', 'Card Declined: the retries stopped, and send_money isn''t retryable'),
    ('ValueError: No events found. Try with a different query.', 'ValueError: No events found. Try with a different query.'),
    ('', '')) cases (message, want);

SELECT expect(want, error_template(message), want)
FROM (VALUES
    ('HTTP 429 Too Many Requests', 'HTTP 429 Too Many Requests'),
    ('HTTP Error 409: order 409 is held by Ann Lee', 'HTTP Error 409: order * is held by *'),
    ('HTTP/1.1 503 Service Unavailable', '* 503 Service Unavailable'),
    ('Request failed with status code 402.', 'Request failed with status code 402.'),
    ('failed, status_code=502, amount=502', 'failed, status_code=502, amount=*'),
    ('{"status": 410, "total": 410, "statusCode": "410"}', '{status: 410, total: *, statusCode: 410}'),
    ($$Error code: 529 - {'id': 529}$$, 'Error code: 529 - {id: *}'),
    ('404 Client Error: gone for url: https://example.com/404', '404 Client Error: gone for url: *'),
    ($$Client error '403 Forbidden' for url 'https://example.com/403'$$, 'Client error 403 Forbidden for url *'),
    ('HTTP 404 Not Found Ann', 'HTTP 404 Not Found *')) cases (message, want);
SELECT expect('no number is left in: ' || message, error_template(message) !~ '\d')
FROM unnest(ARRAY['Order 404 Not Found', '404 not found', 'KeyError: 404', 'error: 500 is over the limit', 'security code 429', '429',
                  'status 404,000', 'status: 500.25', 'status 404-17', 'status 404 555 0100', 'HTTP 4041', 'status 404a', 'status 123',
                  'status: 404@example.com', 'password: 404 Not Found', 'password: status 404', 'the key is "401 Unauthorized"',
                  'status "404 Main Street"', '404 Forbidden', '{"id": 404}', 'https://404 Not Found']) message;
SELECT expect('as keys of rollups, statuses add few templates', count(DISTINCT _failure_cause('HTTP ' || n)) BETWEEN 30 AND 60)
FROM generate_series(0, 9999) n;

SELECT expect('no secret is left in: ' || message, error_template(message) !~* 'hunter|swordfish')
FROM unnest(ARRAY['password=hunter', 'bad password: hunter', 'the password is hunter', 'PGPASSWORD = hunter',
                  'Authorization: Bearer hunter', 'authorization: hunter', 'used key hunter', 'refused sk-hunterabc',
                  'api_key: hunter', 'secret=a,hunter', '{"token": "hunter"}', '{"pin": hunter}', 'sent xHunTerAbQz',
                  'sent hunterswordfishhunter', 'postgres://ann:hunter@db/x', 'for hunter@example.com', $$got b'hunter'$$,
                  'S3_SECRET: hunter', 'API key provided: hunter', 'password: correct hunter swordfish', 'password -> hunter',
                  '{"message": "password=hunter"}']) message;

-- However a name is spelled, and wherever it stands
SELECT expect('no name is left in: ' || message, string_agg(spelled, ', ') FILTER (WHERE template <> format(message, '*')), NULL)
FROM unnest(ARRAY['%s is over the limit', 'customer %s has no seat', 'refused: %s', 'no account (%s)', 'sent to %s.']) message,
     unnest(ARRAY['Priya Raman', 'jsmith', 'acme', 'Globex', 'James', 'Zoë', 'José-María', 'ann_lee', 'McDonald', 'Иван', '山田太郎',
                  'Wei Li', 'Walker', 'Jo']) name,
     unnest(ARRAY[name, lower(name), upper(name)]) spelled, error_template(format(message, spelled)) template
GROUP BY message ORDER BY message;
SELECT expect('nor one with an apostrophe', error_template('no seat for O''Brien'), 'no seat for *');
SELECT expect('nor one that is a word too', error_template('Mark Price may not pay Bill, Best Buy or Will Banks'), '* may not pay * or *');
SELECT expect('a message with no common word is of no known cause', _failure_cause('Karte 42 abgelehnt'), 'other');

SELECT expect('a template is short', length(error_template(repeat('word ', 100000))) <= 160);
SELECT expect('a known message gives its mode', _failure_cause('Rate limit reached for key sk-123'), 'rate_limit');
SELECT expect('any other gives its template', _failure_cause('Card 42 declined'), 'Card * declined');
SELECT expect('a blank one has no cause', _failure_cause(E' \n'), NULL);
BEGIN;
INSERT INTO failure_patterns VALUES ('card .* declined', 'payment');
SELECT expect('the user''s patterns come first', _failure_cause('Card 42 declined'), 'payment');
ROLLBACK;

-- Digests agree where jsonb does
CREATE TABLE documents AS
SELECT unnest(ARRAY['4', '4.0', '-4', '40', '0', 'null', 'true', 'false', '[]', '{}', '[[]]', '[1, 2]', '[2, 1]', '[1, [2]]',
                    '"x"', '["x"]', '{"a": 1, "b": 2}', '{"b": 2.00, "a": 1e0}', '{"a": 2, "b": 1}', '{"a": "1", "b": 2}',
                    '{"a": null}', '{"a": {"b": {"c": {"d": 1}}}}', '{"a": {"b": {"c": {"d": 2}}}}', '{"a.b": 1}',
                    '{"a": {"b": 1}}']) AS body
UNION ALL
SELECT jsonb_object_agg(repeat('k', 200) || i, i = odd)::text FROM generate_series(1, 50) i, generate_series(49, 50) odd GROUP BY odd;
SELECT expect('equal digests for equal arguments, and no others',
              every((_digest_arguments(a.body) = _digest_arguments(b.body::jsonb)) = (a.body::jsonb = b.body::jsonb)))
FROM documents a, documents b;
SELECT expect('JSON in a string is that JSON', _digest_arguments(to_jsonb('{"a": 1}'::text)), _digest_arguments('{"a": 1}'::jsonb));
SELECT expect('odd text is one value', count(DISTINCT _digest_arguments(body)), 6::bigint)
FROM unnest(ARRAY['', 'ls -l', '{"a": ', '1e999999', '{"a": "\u0000"}', repeat('[', 100000)]) body;
SELECT expect('no value is kept', position('hunter' IN _digest_arguments('{"password": "hunter"}'::text)), 0);
