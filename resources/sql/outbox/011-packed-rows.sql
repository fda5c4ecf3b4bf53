-- A large batch is saved as a few of these, so that its one commit is short. Each page is deleted
-- by the transaction that turns it into `batch_rows` and operations.
CREATE TABLE packed_pages (
    batch_id    INTEGER NOT NULL REFERENCES batches,
    first_place INTEGER NOT NULL,
    store_id    INTEGER NOT NULL REFERENCES stores,
    ready_rows  INTEGER NOT NULL,
    -- CBOR: what the batch's operations have in common.
    terms       BLOB NOT NULL,
    -- The ids of the ready rows' orders, each between two line breaks.
    orders      TEXT NOT NULL,
    -- CBOR, compressed.
    rows        BLOB NOT NULL,
    PRIMARY KEY (batch_id, first_place)
) STRICT;

CREATE TRIGGER archived_store_has_no_packed_page BEFORE UPDATE OF archived ON stores
WHEN NEW.archived
BEGIN
    SELECT RAISE(ABORT, 'the store has unsettled work') FROM packed_pages WHERE store_id = NEW.id;
END;
