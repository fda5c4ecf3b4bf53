ALTER TABLE stores ADD confirm_above TEXT NOT NULL DEFAULT '';

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- Refusals and reviews that nobody has acknowledged. Triggers keep it, so that it is as durable as
-- the change itself, whichever process made that. An id is never used twice.
CREATE TABLE alerts (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    operation_id INTEGER NOT NULL UNIQUE REFERENCES operations
) STRICT;

CREATE TRIGGER refusal_or_review_raises_an_alert AFTER UPDATE OF state, review ON operations
WHEN (NEW.state, NEW.review) IS NOT (OLD.state, OLD.review)
BEGIN
    DELETE FROM alerts WHERE operation_id = NEW.id;
    INSERT INTO alerts (operation_id) SELECT NEW.id
    WHERE NEW.review IS NOT NULL OR (NEW.state = 'rejected' AND NEW.error_code <> 'marked_not_done');
END;

CREATE TRIGGER next_operation_answers_an_alert AFTER INSERT ON operations
BEGIN
    DELETE FROM alerts WHERE operation_id IN (
        SELECT id FROM operations WHERE store_id = NEW.store_id AND order_id = NEW.order_id);
END;
