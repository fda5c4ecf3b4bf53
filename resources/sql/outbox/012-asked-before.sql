-- How many of a batch's orders were in the outbox already, and so got no operation from it.
ALTER TABLE batches ADD asked_before INTEGER NOT NULL DEFAULT 0;

UPDATE batches SET asked_before = (
    SELECT count(*) FROM (
        SELECT order_id FROM batch_rows WHERE batch_id = batches.id AND verdict = 'duplicate'
        EXCEPT
        SELECT order_id FROM batch_rows WHERE batch_id = batches.id AND verdict = 'ready'));
