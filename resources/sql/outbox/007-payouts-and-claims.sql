-- A JSON object: what people have said that the store's unknown status words mean.
ALTER TABLE stores ADD status_meanings TEXT NOT NULL DEFAULT '{}';

ALTER TABLE operations ADD payout TEXT CHECK (
    payout IS NULL OR (state = 'succeeded' AND payout IN ('pending', 'paid', 'failed')));

ALTER TABLE operations ADD paid_at INTEGER;

-- Codes, with a space between them.
ALTER TABLE operations ADD accepted_risks TEXT NOT NULL DEFAULT '';

ALTER TABLE operations ADD stopped INTEGER NOT NULL DEFAULT 0;

ALTER TABLE operations ADD claim TEXT NOT NULL DEFAULT '';

ALTER TABLE operations ADD abandoned_claim TEXT NOT NULL DEFAULT '';

-- Until now, accepted meant paid. The next read of each order checks that.
UPDATE operations SET payout = 'paid'
WHERE outcome <> 'attested' AND action IN ('refund', 'cancel', 'receive') AND paid_minor IS NOT 0;

-- An approval stands, since a person may have given it after the stop.
UPDATE operations SET stopped = 1, paused = 0
WHERE settled_at IS NULL AND NOT approved
    AND batch_id IN (SELECT id FROM batches WHERE stopped_at IS NOT NULL);

DROP INDEX operations_by_batch;

CREATE INDEX operations_by_batch ON operations (batch_id, state, review, paused, payout, settled_at)
WHERE batch_id IS NOT NULL;

-- What a reading of its order can settle, or whose payout it can decide.
CREATE INDEX watched_operations ON operations (store_id)
WHERE payout = 'pending'
    OR (state = 'unknown' AND coalesce(review, '') IN ('', 'effect_not_found', 'stopped'));

-- A claim is let go in the commit that ends the need for it, so that no crash leaves it behind.
CREATE TABLE claim_releases (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    store_id      INTEGER NOT NULL REFERENCES stores,
    order_id      TEXT NOT NULL,
    token         TEXT NOT NULL,
    done_key      TEXT NOT NULL,
    is_done       INTEGER NOT NULL,
    missing_since INTEGER
) STRICT;

-- A payout that has failed bars no other payment.
DROP VIEW paid_rivals;

CREATE VIEW paid_rivals AS
SELECT mine.id AS operation_id, rival.id AS rival_id
FROM operations AS mine
JOIN operations AS rival ON rival.store_id = mine.store_id AND rival.order_id = mine.order_id
WHERE rival.state = 'succeeded' AND rival.payout IS NOT 'failed'
    AND rival.action <> mine.action AND NOT mine.pays_only_remainder
    AND mine.action IN ('refund', 'cancel', 'receive')
    AND rival.action IN ('refund', 'cancel', 'receive');

DROP TRIGGER state_change_is_allowed;

CREATE TRIGGER state_change_is_allowed BEFORE UPDATE ON operations WHEN NEW.state <> OLD.state
BEGIN
    SELECT RAISE(ABORT, 'a change of state raises the version') WHERE NEW.version <= OLD.version;
    SELECT RAISE(ABORT, 'no such change of state') WHERE NOT (
        NEW.state = 'succeeded'
        OR (OLD.state = 'queued' AND NEW.state IN ('sending', 'withdrawn', 'rejected'))
        OR (OLD.state = 'queued' AND NEW.state = 'unknown' AND NEW.review IS 'restored')
        OR (OLD.state = 'sending' AND NEW.state IN ('queued', 'unknown', 'rejected'))
        OR (OLD.state = 'unknown' AND NEW.state IN ('sending', 'rejected'))
        OR (OLD.state = 'rejected' AND NEW.state IN ('queued', 'unknown'))
        OR (OLD.state = 'withdrawn' AND NEW.state = 'queued')
        OR (OLD.outcome IS 'attested' AND NEW.state IN ('queued', 'unknown', 'rejected'))
        OR (OLD.payout IS 'failed' AND NEW.state = 'unknown'));
    SELECT RAISE(ABORT, 'a send counts an attempt, and never passes a review, a pause or a stop')
    WHERE NEW.state = 'sending' AND (
        NEW.attempts <> OLD.attempts + 1 OR OLD.review IS NOT NULL OR OLD.paused OR OLD.stopped);
END;

DROP TRIGGER operation_keeps_its_facts;

CREATE TRIGGER operation_keeps_its_facts BEFORE UPDATE ON operations
BEGIN
    SELECT RAISE(ABORT, 'the identity of an operation never changes')
    WHERE (NEW.store_id, NEW.key, NEW.action, NEW.order_id)
        IS NOT (OLD.store_id, OLD.key, OLD.action, OLD.order_id);
    SELECT RAISE(ABORT, 'doubt is never forgotten')
    WHERE OLD.doubted_at IS NOT NULL AND NEW.doubted_at IS NULL;
    SELECT RAISE(ABORT, 'an outcome that the store gave stands until its payout fails')
    WHERE OLD.outcome <> 'attested' AND NEW.outcome IS NOT OLD.outcome
        AND OLD.payout IS NOT 'failed';
    SELECT RAISE(ABORT, 'the input may have reached the store')
    WHERE (NEW.fingerprint, NEW.input) IS NOT (OLD.fingerprint, OLD.input)
        AND (OLD.state NOT IN ('rejected', 'withdrawn') OR OLD.doubted_at IS NOT NULL);
END;

DROP TRIGGER refusal_or_review_raises_an_alert;

CREATE TRIGGER trouble_raises_an_alert AFTER UPDATE OF state, review, error_code ON operations
WHEN (NEW.state, NEW.review) IS NOT (OLD.state, OLD.review)
    OR (NEW.state = 'succeeded' AND NEW.error_code <> OLD.error_code)
BEGIN
    DELETE FROM alerts WHERE operation_id = NEW.id;
    INSERT INTO alerts (operation_id) SELECT NEW.id
    WHERE NEW.review IS NOT NULL
        OR (NEW.state IN ('rejected', 'succeeded')
            AND NEW.error_code NOT IN ('', 'marked_not_done', 'refunded_later'));
END;

-- What people have said about the columns of a batch's file. Both texts are JSON arrays.
CREATE TABLE column_answers (
    store_id INTEGER NOT NULL REFERENCES stores,
    action   TEXT NOT NULL,
    headings TEXT NOT NULL,
    answers  TEXT NOT NULL,
    PRIMARY KEY (store_id, action, headings)
) STRICT;

-- Of the rows of its file, so that the same file is known under any name.
ALTER TABLE batches ADD digest TEXT NOT NULL DEFAULT '';
