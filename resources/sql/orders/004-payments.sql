-- A document may now end with its payments, which an older program would drop when it rewrites it.
-- Those without them stay as they are, so only the version changes.
PRAGMA user_version = 4;
