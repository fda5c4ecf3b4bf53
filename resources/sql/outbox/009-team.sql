-- At most one row, while this data folder is a desk of a team. It holds no password.
CREATE TABLE team (
    id              INTEGER PRIMARY KEY CHECK (id = 1),
    uid             TEXT NOT NULL,
    database        TEXT NOT NULL,
    login           TEXT NOT NULL,
    epoch           TEXT NOT NULL,
    desk_uid        TEXT NOT NULL,
    desk            TEXT NOT NULL DEFAULT '',
    -- The last line of history from before the team.
    joined_at_line  INTEGER NOT NULL,
    -- JSON: the latest revision that this desk has seen, its place in the feed, and the roster.
    seen            TEXT NOT NULL DEFAULT '{}',
    feed            TEXT NOT NULL DEFAULT '{}',
    roster          TEXT NOT NULL DEFAULT '{}',
    roster_revision INTEGER NOT NULL DEFAULT 0,
    -- Set within a transaction that takes up the team's record. The team's database has judged
    -- those changes, and they can pass over states, so the triggers below let them through.
    is_merging      INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE VIEW merging AS SELECT 1 FROM team WHERE is_merging;

-- `place` is the store's address and settings as last agreed with the team.
CREATE TABLE team_stores (
    store_id INTEGER PRIMARY KEY REFERENCES stores,
    uid      TEXT NOT NULL UNIQUE,
    place    TEXT NOT NULL
) STRICT;

-- The operations that the team must be told of, each with its first line that the team may lack.
CREATE TABLE unpublished (
    operation_id INTEGER PRIMARY KEY REFERENCES operations,
    first_line   INTEGER NOT NULL
) STRICT;

ALTER TABLE history ADD is_copy INTEGER NOT NULL DEFAULT 0;

CREATE TRIGGER own_step_is_published AFTER INSERT ON history
WHEN NOT NEW.is_copy AND EXISTS (SELECT 1 FROM team)
BEGIN
    INSERT OR IGNORE INTO unpublished SELECT NEW.operation_id, NEW.id
    FROM operations JOIN team_stores USING (store_id) WHERE id = NEW.operation_id;
END;

-- When it was last asked for. Older rows have 0.
ALTER TABLE operations ADD saved_at INTEGER NOT NULL DEFAULT 0;

ALTER TABLE operations ADD before_team INTEGER NOT NULL DEFAULT 0;

-- The desk that has it in hand; empty until the team may know of it.
ALTER TABLE operations ADD desk TEXT NOT NULL DEFAULT '';

ALTER TABLE operations ADD is_copy INTEGER NOT NULL DEFAULT 0;

ALTER TABLE operations ADD fence INTEGER NOT NULL DEFAULT 1;

ALTER TABLE operations ADD team_revision INTEGER NOT NULL DEFAULT 0;

ALTER TABLE operations ADD team_batch TEXT NOT NULL DEFAULT '';

ALTER TABLE operations ADD approved_by TEXT NOT NULL DEFAULT '';

CREATE TRIGGER own_change_of_state_is_published AFTER UPDATE OF state ON operations
WHEN NEW.state <> OLD.state AND NEW.desk <> '' AND NOT NEW.is_copy
BEGIN
    INSERT OR IGNORE INTO unpublished SELECT NEW.id, max(id) + 1 FROM history;
END;

-- Two desks can each save something for one order, so this is no longer a unique index. A desk
-- still adds nothing to an order that it knows to be busy.
DROP INDEX one_unsettled_per_order;

CREATE INDEX unsettled_operations ON operations (store_id, order_id) WHERE settled_at IS NULL;

CREATE VIEW unsettled_rivals AS
SELECT mine.id AS operation_id
FROM operations AS mine
JOIN operations AS rival ON rival.store_id = mine.store_id AND rival.order_id = mine.order_id
WHERE rival.settled_at IS NULL AND rival.id <> mine.id;

DROP INDEX operations_in_review;

CREATE INDEX operations_in_review ON operations (store_id, review, is_copy)
WHERE review IS NOT NULL;

DROP INDEX waiting_operations;

CREATE INDEX waiting_operations
ON operations (store_id, asked_at, id, doubted_at, paused, lease_until, is_copy)
WHERE settled_at IS NULL AND review IS NULL;

DROP INDEX sendable_operations;

CREATE INDEX sendable_operations
ON operations (store_id, priority DESC, id, next_try_at, held_until)
WHERE settled_at IS NULL AND review IS NULL AND lease_until IS NULL AND paused = 0 AND is_copy = 0;

DROP TRIGGER new_operation_is_allowed;

CREATE TRIGGER new_operation_is_allowed AFTER INSERT ON operations
WHEN NOT EXISTS (SELECT 1 FROM merging)
BEGIN
    SELECT RAISE(ABORT, 'an operation starts queued') WHERE NEW.state <> 'queued';
    SELECT RAISE(ABORT, 'the store takes no operations')
    FROM stores WHERE id = NEW.store_id AND (read_only OR archived);
    SELECT RAISE(ABORT, 'the order is busy') FROM unsettled_rivals WHERE operation_id = NEW.id;
    SELECT RAISE(ABORT, 'the order has been paid another way')
    FROM paid_rivals WHERE operation_id = NEW.id;
END;

DROP TRIGGER revived_or_claimed_operation_is_allowed;

CREATE TRIGGER revived_or_claimed_operation_is_allowed AFTER UPDATE OF state ON operations
WHEN ((OLD.settled_at IS NOT NULL AND NEW.settled_at IS NULL)
      OR (OLD.state <> 'sending' AND NEW.state = 'sending'))
    AND NOT EXISTS (SELECT 1 FROM merging)
BEGIN
    SELECT RAISE(ABORT, 'the store takes no operations')
    FROM stores WHERE id = NEW.store_id AND (read_only OR archived);
    SELECT RAISE(ABORT, 'the order is busy')
    FROM unsettled_rivals WHERE operation_id = NEW.id AND OLD.settled_at IS NOT NULL;
    SELECT RAISE(ABORT, 'the order has been paid another way')
    FROM paid_rivals WHERE operation_id = NEW.id;
    SELECT RAISE(ABORT, 'a team sends only what it has published, from the desk that has it')
    FROM team WHERE NEW.state = 'sending' AND (NEW.desk = '' OR NEW.is_copy);
END;

DROP TRIGGER state_change_is_allowed;

CREATE TRIGGER state_change_is_allowed BEFORE UPDATE ON operations
WHEN NEW.state <> OLD.state AND NOT EXISTS (SELECT 1 FROM merging)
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

DROP TRIGGER IF EXISTS operation_keeps_its_facts;

CREATE TRIGGER operation_keeps_its_facts BEFORE UPDATE ON operations
WHEN NOT EXISTS (SELECT 1 FROM merging)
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

DROP TRIGGER archived_store_has_no_work;

CREATE TRIGGER archived_store_has_no_work BEFORE UPDATE OF archived ON stores WHEN NEW.archived
BEGIN
    SELECT RAISE(ABORT, 'the store has unsettled work')
    FROM operations WHERE store_id = NEW.id AND settled_at IS NULL AND NOT is_copy;
END;

-- A person's change came too late, since another desk had the operation by then.
ALTER TABLE alerts ADD is_overruled INTEGER NOT NULL DEFAULT 0;

-- Trouble with a colleague's operation is for that colleague, or for whoever asked for it.
DROP TRIGGER trouble_raises_an_alert;

CREATE TRIGGER trouble_raises_an_alert AFTER UPDATE OF state, review, error_code ON operations
WHEN (NEW.state, NEW.review) IS NOT (OLD.state, OLD.review)
    OR (NEW.state = 'succeeded' AND NEW.error_code <> OLD.error_code)
BEGIN
    DELETE FROM alerts WHERE operation_id = NEW.id AND NOT is_overruled;
    INSERT OR REPLACE INTO alerts (operation_id) SELECT NEW.id
    WHERE (NEW.review <> 'needs_approval'
           OR (NEW.state IN ('rejected', 'succeeded')
               AND NEW.error_code NOT IN ('', 'marked_not_done', 'refunded_later')))
        AND (NOT NEW.is_copy OR NEW.asked_by IN (SELECT login FROM team));
END;

-- A colleague's operation can arrive while one of this desk's is in review, and answers nothing.
DROP TRIGGER next_operation_answers_an_alert;

CREATE TRIGGER next_operation_answers_an_alert AFTER INSERT ON operations
WHEN NEW.action IN ('refund', 'cancel') AND NOT EXISTS (SELECT 1 FROM merging)
BEGIN
    DELETE FROM alerts WHERE operation_id IN (
        SELECT id FROM operations WHERE store_id = NEW.store_id AND order_id = NEW.order_id
        AND action IN ('refund', 'cancel', 'receive'));
END;
