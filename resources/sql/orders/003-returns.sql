-- A document may now end with its ids and returns, which an older program would read as an item.
-- Those without them stay as they are, so only the version changes.
PRAGMA user_version = 3;
