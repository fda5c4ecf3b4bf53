-- A large batch is saved as a few of these, so that its one commit is short. Each page is deleted
-- by the transaction that turns it into `batch_rows` and operations.
CREATE TABLE packed_pages (
    batch_id    INTEGER NOT NULL REFERENCES batches,
    first_place INTEGER NOT NULL,
    store_id    INTEGER NOT NULL REFERENCES stores,
    ready_rows  INTEGER NOT NULL,
    -- CBOR: what the batch's operations have in common.
    terms       BLOB NOT NULL,
    -- For each ready row, the first four bytes of the SHA-1 of its order's id.
    orders      BLOB NOT NULL,
    -- CBOR, compressed.
    rows        BLOB NOT NULL,
    PRIMARY KEY (batch_id, first_place)
) STRICT;

CREATE TRIGGER archived_store_has_no_packed_page BEFORE UPDATE OF archived ON stores
WHEN NEW.archived
BEGIN
    SELECT RAISE(ABORT, 'the store has unsettled work') FROM packed_pages WHERE store_id = NEW.id;
END;

-- These two say what they said before. SQLite builds a temporary table for each IN list of three or
-- more, at every insert.
DROP TRIGGER next_operation_answers_an_alert;

CREATE TRIGGER next_operation_answers_an_alert AFTER INSERT ON operations
WHEN NEW.action IN ('refund', 'cancel') AND NOT EXISTS (SELECT 1 FROM merging) AND EXISTS (
    SELECT 1 FROM operations CROSS JOIN alerts ON operation_id = operations.id
    WHERE store_id = NEW.store_id AND order_id = NEW.order_id)
BEGIN
    DELETE FROM alerts WHERE operation_id IN (
        SELECT id FROM operations WHERE store_id = NEW.store_id AND order_id = NEW.order_id
        AND action IN ('refund', 'cancel', 'receive'));
END;

DROP VIEW paid_rivals;

CREATE VIEW paid_rivals AS
SELECT mine.id AS operation_id, rival.id AS rival_id
FROM operations AS mine
JOIN operations AS rival ON rival.store_id = mine.store_id AND rival.order_id = mine.order_id
WHERE rival.state = 'succeeded' AND rival.payout IS NOT 'failed'
    AND rival.action <> mine.action AND NOT mine.pays_only_remainder
    AND (mine.action IN ('refund', 'cancel') OR mine.action = 'receive')
    AND (rival.action IN ('refund', 'cancel') OR rival.action = 'receive');

-- Set while an operation is new from that batch, so that other work can go to the team first.
ALTER TABLE unpublished ADD new_in_batch INTEGER;

CREATE INDEX unpublished_by_batch ON unpublished (new_in_batch);

DROP TRIGGER own_step_is_published;

CREATE TRIGGER own_step_is_published AFTER INSERT ON history
WHEN NOT NEW.is_copy AND EXISTS (SELECT 1 FROM team)
BEGIN
    INSERT OR IGNORE INTO unpublished
    SELECT NEW.operation_id, NEW.id, iif(NEW.kind = 'saved', batch_id, NULL)
    FROM operations JOIN team_stores USING (store_id) WHERE id = NEW.operation_id;
END;

DROP TRIGGER own_change_of_state_is_published;

CREATE TRIGGER own_change_of_state_is_published AFTER UPDATE OF state ON operations
WHEN NEW.state <> OLD.state AND NEW.desk <> '' AND NOT NEW.is_copy
BEGIN
    INSERT OR IGNORE INTO unpublished
    SELECT NEW.id, max(id) + 1, iif(OLD.settled_at IS NOT NULL, NEW.batch_id, NULL) FROM history;
END;
