-- What the index holds whole: an order's groups, its SKUs and its ids. The program fills it in, and
-- indexes every order anew.
ALTER TABLE orders ADD labels TEXT NOT NULL DEFAULT '';

-- The erased customers, also known here, so that a sync that is under way cannot bring one back.
CREATE TABLE erased_digests (
    digest TEXT PRIMARY KEY,
    at     INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE erased_orders (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- Older documents lack addresses and parcels, so the next sync reads every order.
UPDATE sync SET since = NULL, cursor = '';
