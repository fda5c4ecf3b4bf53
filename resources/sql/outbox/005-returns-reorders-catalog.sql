ALTER TABLE operations ADD summary TEXT NOT NULL DEFAULT '';

-- A JSON object of the ids that the store has named for it, or empty.
ALTER TABLE operations ADD store_ids TEXT NOT NULL DEFAULT '';

-- The key of an operation that must settle first, or empty.
ALTER TABLE operations ADD waits_for TEXT NOT NULL DEFAULT '';

-- Only those that pay back are rivals. Two received returns are one kind, and so are not.
DROP VIEW paid_rivals;

CREATE VIEW paid_rivals AS
SELECT mine.id AS operation_id, rival.id AS rival_id
FROM operations AS mine
JOIN operations AS rival ON rival.store_id = mine.store_id AND rival.order_id = mine.order_id
WHERE rival.state = 'succeeded' AND rival.action <> mine.action AND NOT mine.pays_only_remainder
    AND mine.action IN ('refund', 'cancel', 'receive')
    AND rival.action IN ('refund', 'cancel', 'receive');

-- A refused refund is answered by a cancellation, but not by a reorder or by another return.
DROP TRIGGER next_operation_answers_an_alert;

CREATE TRIGGER next_operation_answers_an_alert AFTER INSERT ON operations
WHEN NEW.action IN ('refund', 'cancel')
BEGIN
    DELETE FROM alerts WHERE operation_id IN (
        SELECT id FROM operations WHERE store_id = NEW.store_id AND order_id = NEW.order_id
            AND action IN ('refund', 'cancel', 'receive'));
END;

-- A store that was added without its tenant can be given it. The alternative is a second profile,
-- which would not know what the first has paid. It can be corrected until it has worked.
ALTER TABLE stores ADD began_without_tenant INTEGER NOT NULL DEFAULT 0;

DROP TRIGGER store_identity_is_fixed;

CREATE TRIGGER store_identity_is_fixed BEFORE UPDATE OF uid, kind ON stores
BEGIN
    SELECT RAISE(ABORT, 'the kind of a store never changes');
END;

CREATE TRIGGER tenant_is_only_filled_in BEFORE UPDATE OF tenant ON stores
WHEN NEW.tenant <> OLD.tenant
BEGIN
    SELECT RAISE(ABORT, 'a store keeps the tenant that it was added with')
    WHERE NOT (NEW.began_without_tenant AND (OLD.tenant = '' OR OLD.began_without_tenant));
    SELECT RAISE(ABORT, 'the store has accepted this tenant') FROM operations
    WHERE store_id = OLD.id AND action IN ('return', 'receive', 'reorder')
        AND (state = 'sending' OR outcome <> 'attested');
END;

DROP VIEW claimed_addresses;

CREATE VIEW claimed_addresses AS
WITH places AS (
    SELECT id AS store_id, address FROM stores WHERE NOT read_only
    UNION ALL
    SELECT store_id, address FROM former_addresses)
SELECT store_id, kind, places.address, tenant FROM places JOIN stores ON id = store_id
UNION ALL
SELECT store_id, kind, places.address, '' FROM places JOIN stores ON id = store_id
WHERE began_without_tenant;

DROP TRIGGER moving_store_takes_no_claimed_address;

CREATE TRIGGER moving_store_takes_no_claimed_address AFTER UPDATE OF address, tenant ON stores
WHEN NOT NEW.read_only
BEGIN
    SELECT RAISE(ABORT, 'another profile has paid at this address') FROM claimed_addresses
    WHERE (kind, address, tenant) = (NEW.kind, NEW.address, NEW.tenant) AND store_id <> NEW.id;
END;
