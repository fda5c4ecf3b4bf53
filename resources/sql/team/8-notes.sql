-- A note is known by its uid, so sending it twice does no harm.
CREATE OR REPLACE FUNCTION add_notes(given jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO notes (uid, store, order_id, at, author, text)
    SELECT uid, store, order_id, at, signed(author, false),
           note_without(text, at <= erased_until(store, order_id), NULL)
    FROM jsonb_to_recordset(given)
        AS note (uid text, store text, order_id text, at bigint, author text, text text)
    ON CONFLICT DO NOTHING;
    PERFORM next_revision();
END $$;

-- A page is as long as shared::notesPerPage.
CREATE OR REPLACE FUNCTION notes_after(last bigint) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT jsonb_agg(to_jsonb(page) ORDER BY id)
            FROM (SELECT * FROM notes WHERE id > last ORDER BY id LIMIT 200) AS page);
END $$;
