-- Problems, summaries and events are now stored as an id with arguments, in a JSON array, and are
-- worded when shown. What was stored as a sentence keeps its words, under the id Value.
UPDATE operations SET
    error_message = iif(error_message = '', '', json_array('Value', error_message)),
    seen_bar = iif(seen_bar = '', '', json_array('Value', seen_bar)),
    summary = iif(summary = '', '', json_array('Value', summary))
WHERE error_message <> '' OR seen_bar <> '' OR summary <> '';

-- The history is never rewritten, so its earlier lines keep their words in a column of their own.
ALTER TABLE history RENAME message TO sentence;

ALTER TABLE history ADD message TEXT NOT NULL DEFAULT '';

-- From 1 for a partial refund, a return or a reorder. Until now, only the end of the key had it.
ALTER TABLE operations ADD sequence INTEGER NOT NULL DEFAULT 0;

UPDATE operations
SET sequence = CAST(substr(key, length('merchant-' || action || ':' || order_id || ':') + 1) AS INTEGER)
WHERE action IN ('refund', 'return', 'reorder') AND key <> 'merchant-refund:' || order_id;

-- A partial refund that lost its number would be sent as a whole one.
CREATE TRIGGER sequence_agrees_with_key AFTER INSERT ON operations
WHEN NEW.action = 'refund'
BEGIN
    SELECT RAISE(ABORT, 'the key of a refund ends with its sequence number')
    WHERE NEW.key <> 'merchant-refund:' || NEW.order_id || iif(NEW.sequence, ':' || NEW.sequence, '');
END;

CREATE TRIGGER sequence_never_changes BEFORE UPDATE OF sequence ON operations
BEGIN
    SELECT RAISE(ABORT, 'the identity of an operation never changes');
END;

-- How long the store remembers the key, counted from the first attempt. Null is for good.
ALTER TABLE operations ADD key_lifetime INTEGER;

ALTER TABLE operations ADD first_sent_at INTEGER;

-- A JSON object of the settings that the store's kind has. The one that says which store at the
-- address is meant stays in `tenant`, where the rules on a store's identity can see it.
ALTER TABLE stores ADD settings TEXT NOT NULL DEFAULT '{}';

UPDATE stores SET settings = json_object('auth_header', auth_header) WHERE auth_header <> '';

ALTER TABLE stores DROP auth_header;
