-- `position` follows time, newest first, so that neither the table nor the index ever sorts.
-- `document` is the order; the columns before it confirm a match that the index has suggested.
CREATE TABLE orders (
    position    INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    number      TEXT NOT NULL,
    phone       TEXT NOT NULL,
    search_text TEXT NOT NULL,
    document    BLOB NOT NULL
) STRICT;

CREATE INDEX orders_by_number ON orders (number);

-- The tokens come ready-made from SearchText.cpp. Only "which orders have it" is kept.
CREATE VIRTUAL TABLE order_tokens USING fts5(
    tokens, content = '', columnsize = 0, detail = none, tokenize = "ascii tokenchars '_^'"
);

-- One row. `file_id` tells a sync that the file which it began on has been replaced.
CREATE TABLE sync (
    file_id        INTEGER NOT NULL DEFAULT (random()),
    order_count    INTEGER NOT NULL DEFAULT 0,
    synced_at      INTEGER,
    pass_began_at  INTEGER,
    since          INTEGER,
    next_since     INTEGER,
    latest_seen    INTEGER,
    offset         INTEGER NOT NULL DEFAULT 0,
    skipped        INTEGER NOT NULL DEFAULT 0,
    pages_repeated INTEGER NOT NULL DEFAULT 0,
    reads_offered  INTEGER NOT NULL DEFAULT 1
) STRICT;

INSERT INTO sync DEFAULT VALUES;
