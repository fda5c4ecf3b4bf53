-- What is asked at every tick, and for the Outbox page, must not cost more as the outbox grows.
-- Each index holds only the rows that its questions are about, and the columns that they test.
DROP INDEX operations_by_settling;

DROP INDEX operations_in_sending_order;

CREATE INDEX settled_operations ON operations (store_id, settled_at) WHERE settled_at IS NOT NULL;

CREATE INDEX operations_in_review ON operations (store_id) WHERE review IS NOT NULL;

CREATE INDEX leased_operations ON operations (store_id, lease_until) WHERE lease_until IS NOT NULL;

CREATE INDEX waiting_operations ON operations (store_id, asked_at, id, doubted_at, paused, lease_until)
WHERE settled_at IS NULL AND review IS NULL;

CREATE INDEX sendable_operations ON operations (store_id, priority DESC, id, next_try_at, held_until)
WHERE settled_at IS NULL AND review IS NULL AND lease_until IS NULL AND paused = 0;

-- What a backup holds as queued may have been sent since, so a restore puts it in doubt.
DROP TRIGGER state_change_is_allowed;

CREATE TRIGGER state_change_is_allowed BEFORE UPDATE ON operations
WHEN NEW.state <> OLD.state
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
        OR (OLD.outcome IS 'attested' AND NEW.state IN ('queued', 'unknown', 'rejected')));
    SELECT RAISE(ABORT, 'a claim counts an attempt, and never passes a review or a pause')
    WHERE NEW.state = 'sending'
        AND (NEW.attempts <> OLD.attempts + 1 OR OLD.review IS NOT NULL OR OLD.paused);
END;
