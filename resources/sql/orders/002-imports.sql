-- The date of the latest order export that was read into this file.
ALTER TABLE sync ADD exported_at INTEGER;

-- An export may cover only some orders, so each has the date of the latest one that had it.
CREATE TABLE exported_orders (
    id TEXT PRIMARY KEY,
    exported_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
