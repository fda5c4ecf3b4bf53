-- Problems, summaries and events are now stored as an id with arguments, in a JSON array, and are
-- worded when shown. What was stored as a sentence keeps its words, under the id Value.
UPDATE operations SET
    error_message = iif(error_message = '', '', json_array('Value', error_message)),
    seen_bar = iif(seen_bar = '', '', json_array('Value', seen_bar)),
    summary = iif(summary = '', '', json_array('Value', summary))
WHERE error_message <> '' OR seen_bar <> '' OR summary <> '';

-- The history is never rewritten, so its earlier lines keep their words in a column of their own.
ALTER TABLE history RENAME message TO sentence;

ALTER TABLE history ADD message TEXT NOT NULL DEFAULT '';
