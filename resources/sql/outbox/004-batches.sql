CREATE TABLE batches (
    id           INTEGER PRIMARY KEY,
    store_id     INTEGER NOT NULL REFERENCES stores,
    action       TEXT NOT NULL,
    source       TEXT NOT NULL,
    asked_by     TEXT NOT NULL,
    reason       TEXT NOT NULL,
    saved_at     INTEGER NOT NULL,
    orders       INTEGER NOT NULL,
    problem_rows INTEGER NOT NULL,
    stopped_at   INTEGER
) STRICT;

-- The preview as it was approved. `place` counts its rows, since a line may hold several orders.
CREATE TABLE batch_rows (
    batch_id     INTEGER NOT NULL REFERENCES batches,
    place        INTEGER NOT NULL,
    number       INTEGER NOT NULL,
    text         TEXT NOT NULL,
    verdict      TEXT NOT NULL,
    message      TEXT NOT NULL,
    order_id     TEXT NOT NULL,
    order_number TEXT NOT NULL,
    PRIMARY KEY (batch_id, place)
) STRICT, WITHOUT ROWID;

-- The batch that asked for it last, if a batch did.
ALTER TABLE operations ADD batch_id INTEGER REFERENCES batches;

ALTER TABLE operations ADD is_test INTEGER NOT NULL DEFAULT 0;

CREATE INDEX operations_by_batch ON operations (batch_id, state, review, paused, settled_at)
WHERE batch_id IS NOT NULL;
