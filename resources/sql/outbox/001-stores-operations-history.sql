-- Times are milliseconds since 1970, UTC. A blank line after a semicolon ends a statement.

CREATE TABLE stores (
    id           INTEGER PRIMARY KEY,
    uid          TEXT NOT NULL UNIQUE DEFAULT (lower(hex(randomblob(16)))),
    name         TEXT NOT NULL COLLATE NOCASE CHECK (name <> ''),
    kind         TEXT NOT NULL,
    address      TEXT NOT NULL,
    tenant       TEXT NOT NULL,
    read_only    INTEGER NOT NULL,
    reads_orders INTEGER NOT NULL DEFAULT 1,
    auth_header  TEXT NOT NULL DEFAULT '',
    revision     INTEGER NOT NULL DEFAULT 1,
    archived     INTEGER NOT NULL DEFAULT 0,
    paused       INTEGER NOT NULL DEFAULT 0,
    wait_from    INTEGER NOT NULL DEFAULT 0,
    wait_until   INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE UNIQUE INDEX one_store_per_name ON stores (name) WHERE NOT archived;

-- Two writable profiles would be two outboxes that know nothing of each other's payments.
CREATE UNIQUE INDEX one_writable_profile ON stores (kind, address, tenant) WHERE NOT read_only;

CREATE TRIGGER store_identity_is_fixed BEFORE UPDATE OF uid, kind, tenant ON stores
BEGIN
    SELECT RAISE(ABORT, 'the kind and tenant of a store never change');
END;

-- Actions and review reasons are left open, so that a new one needs no rebuild of this table.
CREATE TABLE operations (
    id                  INTEGER PRIMARY KEY,
    store_id            INTEGER NOT NULL REFERENCES stores,
    key                 TEXT NOT NULL CHECK (key <> ''),
    action              TEXT NOT NULL,
    retry_class         TEXT NOT NULL CHECK (
        retry_class IN ('server_keyed', 'caller_keyed', 'convergent', 'send_once')),
    pays_only_remainder INTEGER NOT NULL,
    order_id            TEXT,
    order_number        TEXT NOT NULL,
    input               TEXT NOT NULL,
    fingerprint         TEXT NOT NULL,
    expected_status     TEXT NOT NULL,
    expected_minor      INTEGER,
    expected_currency   TEXT,
    expected_is_ceiling INTEGER NOT NULL,
    seen_done           INTEGER NOT NULL,
    seen_bar            TEXT NOT NULL,
    reason              TEXT NOT NULL,
    note                TEXT NOT NULL,
    asked_by            TEXT NOT NULL,
    priority            INTEGER NOT NULL,
    version             INTEGER NOT NULL,
    state               TEXT NOT NULL CHECK (
        state IN ('queued', 'sending', 'unknown', 'succeeded', 'rejected', 'withdrawn')),
    outcome             TEXT CHECK (outcome IN ('placed', 'replayed', 'confirmed', 'attested')),
    review              TEXT,
    error_code          TEXT NOT NULL,
    error_message       TEXT NOT NULL,
    paid_minor          INTEGER,
    paid_currency       TEXT,
    observed_status     TEXT,
    observed_minor      INTEGER,
    observed_currency   TEXT,
    observed_is_ceiling INTEGER,
    attested_by         TEXT NOT NULL,
    attempts            INTEGER NOT NULL,
    setbacks            INTEGER NOT NULL,
    unreadable_reads    INTEGER NOT NULL,
    approved            INTEGER NOT NULL,
    paused              INTEGER NOT NULL,
    created_at          INTEGER NOT NULL,
    asked_at            INTEGER NOT NULL,
    next_try_at         INTEGER NOT NULL,
    held_until          INTEGER NOT NULL,
    lease_until         INTEGER,
    doubted_at          INTEGER,
    settled_at          INTEGER,
    UNIQUE (store_id, key),
    CONSTRAINT success_has_an_outcome CHECK ((state = 'succeeded') = (outcome IS NOT NULL)),
    CONSTRAINT sending_has_a_lease CHECK ((state = 'sending') = (lease_until IS NOT NULL)),
    CONSTRAINT settled_has_a_time CHECK (
        (state IN ('succeeded', 'rejected', 'withdrawn')) = (settled_at IS NOT NULL)),
    CONSTRAINT review_needs_a_waiting_state CHECK (review IS NULL OR state IN ('queued', 'unknown')),
    CONSTRAINT unknown_is_in_doubt CHECK (state <> 'unknown' OR doubted_at IS NOT NULL),
    CONSTRAINT queued_was_never_in_doubt CHECK (
        state NOT IN ('queued', 'withdrawn') OR doubted_at IS NULL)
) STRICT;

CREATE UNIQUE INDEX one_unsettled_per_order ON operations (store_id, order_id)
WHERE settled_at IS NULL;

CREATE INDEX operations_by_order ON operations (store_id, order_id);

CREATE INDEX operations_by_settling ON operations (store_id, settled_at);

CREATE INDEX operations_in_sending_order ON operations (store_id, priority DESC, id)
WHERE settled_at IS NULL;

-- One order, one way to pay: for each operation, those of another kind that have paid its order.
CREATE VIEW paid_rivals AS
SELECT mine.id AS operation_id, rival.id AS rival_id
FROM operations AS mine
JOIN operations AS rival ON rival.store_id = mine.store_id AND rival.order_id = mine.order_id
WHERE rival.state = 'succeeded' AND rival.action <> mine.action AND NOT mine.pays_only_remainder;

CREATE TRIGGER new_operation_is_allowed AFTER INSERT ON operations
BEGIN
    SELECT RAISE(ABORT, 'an operation starts queued') WHERE NEW.state <> 'queued';
    SELECT RAISE(ABORT, 'the store takes no operations')
    FROM stores WHERE id = NEW.store_id AND (read_only OR archived);
    SELECT RAISE(ABORT, 'the order has been paid another way')
    FROM paid_rivals WHERE operation_id = NEW.id;
END;

CREATE TRIGGER revived_or_claimed_operation_is_allowed AFTER UPDATE OF state ON operations
WHEN (OLD.settled_at IS NOT NULL AND NEW.settled_at IS NULL)
    OR (OLD.state <> 'sending' AND NEW.state = 'sending')
BEGIN
    SELECT RAISE(ABORT, 'the store takes no operations')
    FROM stores WHERE id = NEW.store_id AND (read_only OR archived);
    SELECT RAISE(ABORT, 'the order has been paid another way')
    FROM paid_rivals WHERE operation_id = NEW.id;
END;

CREATE TRIGGER state_change_is_allowed BEFORE UPDATE ON operations
WHEN NEW.state <> OLD.state
BEGIN
    SELECT RAISE(ABORT, 'a change of state raises the version') WHERE NEW.version <= OLD.version;
    SELECT RAISE(ABORT, 'no such change of state') WHERE NOT (
        NEW.state = 'succeeded'
        OR (OLD.state = 'queued' AND NEW.state IN ('sending', 'withdrawn', 'rejected'))
        OR (OLD.state = 'sending' AND NEW.state IN ('queued', 'unknown', 'rejected'))
        OR (OLD.state = 'unknown' AND NEW.state IN ('sending', 'rejected'))
        OR (OLD.state = 'rejected' AND NEW.state IN ('queued', 'unknown'))
        OR (OLD.state = 'withdrawn' AND NEW.state = 'queued')
        OR (OLD.outcome IS 'attested' AND NEW.state IN ('queued', 'unknown', 'rejected')));
    SELECT RAISE(ABORT, 'a claim counts an attempt, and never passes a review or a pause')
    WHERE NEW.state = 'sending'
        AND (NEW.attempts <> OLD.attempts + 1 OR OLD.review IS NOT NULL OR OLD.paused);
END;

CREATE TRIGGER operation_keeps_its_facts BEFORE UPDATE ON operations
BEGIN
    SELECT RAISE(ABORT, 'the identity of an operation never changes')
    WHERE (NEW.store_id, NEW.key, NEW.action, NEW.order_id)
        IS NOT (OLD.store_id, OLD.key, OLD.action, OLD.order_id);
    SELECT RAISE(ABORT, 'doubt is never forgotten')
    WHERE OLD.doubted_at IS NOT NULL AND NEW.doubted_at IS NULL;
    SELECT RAISE(ABORT, 'an outcome that the store gave is final')
    WHERE OLD.outcome <> 'attested' AND NEW.outcome IS NOT OLD.outcome;
    SELECT RAISE(ABORT, 'the input may have reached the store')
    WHERE (NEW.fingerprint, NEW.input) IS NOT (OLD.fingerprint, OLD.input)
        AND (OLD.state NOT IN ('rejected', 'withdrawn') OR OLD.doubted_at IS NOT NULL);
END;

CREATE TRIGGER operations_never_expire BEFORE DELETE ON operations
BEGIN
    SELECT RAISE(ABORT, 'operations are kept for good');
END;

CREATE TRIGGER archived_store_has_no_work BEFORE UPDATE OF archived ON stores
WHEN NEW.archived
BEGIN
    SELECT RAISE(ABORT, 'the store has unsettled work')
    FROM operations WHERE store_id = NEW.id AND settled_at IS NULL;
END;

-- A profile that moves keeps the record of what it paid at its old address, and so its claim to it.
CREATE TABLE former_addresses (
    store_id INTEGER NOT NULL REFERENCES stores,
    address  TEXT NOT NULL
) STRICT;

CREATE TRIGGER moving_store_keeps_its_claim AFTER UPDATE OF address ON stores
WHEN NEW.address <> OLD.address
BEGIN
    INSERT INTO former_addresses
    SELECT OLD.id, OLD.address FROM operations
    WHERE store_id = OLD.id AND (state IN ('succeeded', 'sending') OR doubted_at IS NOT NULL)
    LIMIT 1;
END;

CREATE VIEW claimed_addresses AS
SELECT id AS store_id, kind, address, tenant FROM stores WHERE NOT read_only
UNION ALL
SELECT id, kind, former.address, tenant FROM former_addresses AS former JOIN stores ON id = store_id;

CREATE TRIGGER new_store_takes_no_claimed_address AFTER INSERT ON stores
WHEN NOT NEW.read_only
BEGIN
    SELECT RAISE(ABORT, 'another profile has paid at this address') FROM claimed_addresses
    WHERE (kind, address, tenant) = (NEW.kind, NEW.address, NEW.tenant) AND store_id <> NEW.id;
END;

CREATE TRIGGER moving_store_takes_no_claimed_address AFTER UPDATE OF address ON stores
WHEN NOT NEW.read_only
BEGIN
    SELECT RAISE(ABORT, 'another profile has paid at this address') FROM claimed_addresses
    WHERE (kind, address, tenant) = (NEW.kind, NEW.address, NEW.tenant) AND store_id <> NEW.id;
END;

CREATE TABLE history (
    id           INTEGER PRIMARY KEY,
    operation_id INTEGER NOT NULL REFERENCES operations,
    at           INTEGER NOT NULL,
    actor        TEXT NOT NULL,
    kind         TEXT NOT NULL,
    state        TEXT NOT NULL,
    message      TEXT NOT NULL,
    attempt      INTEGER,
    http_status  INTEGER,
    request_id   TEXT NOT NULL,
    reply        TEXT NOT NULL
) STRICT;

CREATE INDEX history_by_operation ON history (operation_id);

CREATE TRIGGER history_is_never_changed BEFORE UPDATE ON history
BEGIN
    SELECT RAISE(ABORT, 'the history is append-only');
END;

CREATE TRIGGER history_is_never_deleted BEFORE DELETE ON history
BEGIN
    SELECT RAISE(ABORT, 'the history is append-only');
END;
