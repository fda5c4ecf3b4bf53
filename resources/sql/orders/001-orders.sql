-- `document` is the order as JSON. The columns beside it exist to find and sort.
CREATE TABLE orders (
    id          TEXT NOT NULL UNIQUE,
    number      TEXT NOT NULL,
    stage       TEXT NOT NULL,
    created_at  INTEGER NOT NULL,
    serial      INTEGER NOT NULL,
    search_text TEXT NOT NULL,
    document    TEXT NOT NULL
) STRICT;

CREATE INDEX orders_by_number ON orders (number);

CREATE INDEX orders_by_age ON orders (created_at, serial, id);

CREATE TABLE sync (
    synced_at     INTEGER,
    updated_since INTEGER
) STRICT;

INSERT INTO sync DEFAULT VALUES;
