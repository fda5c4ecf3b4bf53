-- The date of the latest order export that was read into this file.
ALTER TABLE sync ADD exported_at INTEGER;
