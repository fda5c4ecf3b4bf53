-- A JSON array of the store's own reasons for paying back. Empty for the usual ones.
ALTER TABLE stores ADD reasons TEXT NOT NULL DEFAULT '[]';

CREATE TABLE notes (
    id        INTEGER PRIMARY KEY,
    uid       TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16)))),
    store_id  INTEGER NOT NULL REFERENCES stores,
    order_id  TEXT NOT NULL,
    at        INTEGER NOT NULL,
    author    TEXT NOT NULL,
    text      TEXT NOT NULL,
    is_shared INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX notes_by_order ON notes (store_id, order_id);

CREATE INDEX unshared_notes ON notes (store_id) WHERE NOT is_shared;

-- The latest of the team's notes that this desk has.
ALTER TABLE team ADD last_note INTEGER NOT NULL DEFAULT 0;

-- An older program has passed over the roster's erasures and reasons.
UPDATE team SET roster_revision = 0;

-- For a search by ticket number, and for the orders that are owed money.
CREATE INDEX operations_by_note ON operations (store_id, priority, note, order_id) WHERE note <> '';

CREATE INDEX failed_payouts ON operations (store_id) WHERE payout = 'failed';

-- `digest` is a hash of the email address. What was written up to `at` is erased.
CREATE TABLE erasures (
    uid         TEXT PRIMARY KEY,
    digest      TEXT NOT NULL,
    at          INTEGER NOT NULL,
    actor       TEXT NOT NULL,
    is_shared   INTEGER NOT NULL DEFAULT 0,
    is_finished INTEGER NOT NULL DEFAULT 0,
    -- Set within the transaction that takes the details out, which the triggers let through.
    is_erasing  INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE INDEX erasures_under_way ON erasures (is_erasing) WHERE NOT is_finished;

CREATE TABLE erased_orders (
    store_id INTEGER NOT NULL REFERENCES stores,
    order_id TEXT NOT NULL,
    erasure  TEXT NOT NULL REFERENCES erasures,
    PRIMARY KEY (store_id, order_id, erasure)
) STRICT, WITHOUT ROWID;

CREATE INDEX orders_by_erasure ON erased_orders (erasure);

CREATE VIEW erasing AS SELECT 1 FROM erasures WHERE NOT is_finished AND is_erasing;

DROP TRIGGER history_is_never_changed;

CREATE TRIGGER history_is_never_changed BEFORE UPDATE ON history
WHEN NOT EXISTS (SELECT 1 FROM erasing)
BEGIN
    SELECT RAISE(ABORT, 'the history is append-only');
END;

DROP VIEW merging;

-- A return's or a reorder's input names the customer, so erasing changes it too.
CREATE VIEW merging AS SELECT 1 FROM team WHERE is_merging UNION ALL SELECT 1 FROM erasing;
