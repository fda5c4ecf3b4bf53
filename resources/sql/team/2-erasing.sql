-- The same rules as core/outbox/Scrubbing.cpp. On a customer's own orders, replies and notes go
-- whole. Elsewhere, only what `mentions` matches: its "email" and "terms" are patterns, or null.

-- Up to when the order's notes are erased; null for an order whose customer has not been.
CREATE OR REPLACE FUNCTION erased_until(in_store text, id text) RETURNS bigint
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN (SELECT max(at) FROM erased_orders JOIN erasures ON uid = erasure
            WHERE order_id = id AND store = in_store);
END $$;

-- A term is found however it is spaced or punctuated.
CREATE OR REPLACE FUNCTION pattern_of(email text, terms text[]) RETURNS text
LANGUAGE sql IMMUTABLE RETURN (
    SELECT '(?<!\w)(?:' || string_agg(part, '|') || ')(?!\w)'
    FROM (SELECT regexp_replace(email, '([!-/:-@[-`{-~])', '\\\1', 'g')
          UNION ALL
          SELECT array_to_string(regexp_split_to_array(
              regexp_replace(term, '[\s!-/:-@[-`{-~]', '', 'g'), ''), '[\s!-/:-@[-`{-~]{0,3}')
          FROM unnest(terms) AS term) AS parts (part)
    WHERE part <> '');

CREATE OR REPLACE FUNCTION note_without(note text, is_theirs boolean, pattern text) RETURNS text
LANGUAGE sql IMMUTABLE RETURN
    CASE WHEN is_theirs AND note <> '' THEN '[erased]'
         ELSE coalesce(regexp_replace(note, pattern, '[erased]', 'gi'), note) END;

CREATE OR REPLACE FUNCTION message_without(message jsonb, is_theirs boolean, mentions jsonb)
RETURNS jsonb LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    id         text := message ->> 0;
    note_place integer := CASE WHEN id = 'Note' THEN 1
        WHEN id IN ('MarkedDoneBy', 'MarkedNotDoneBy', 'ChoseToSend', 'DeclinedBy') THEN 2 ELSE 0 END;
BEGIN
    FOR place IN 1 .. jsonb_array_length(message) - 1 LOOP
        message[place] := CASE jsonb_typeof(message -> place)
            WHEN 'array' THEN message_without(message -> place, is_theirs, mentions)
            WHEN 'string' THEN to_jsonb(note_without(message ->> place,
                is_theirs AND place = note_place, mentions ->> CASE
                    WHEN place = note_place OR id = 'ReasonName' THEN 'terms' ELSE 'email' END))
            ELSE message -> place END;
    END LOOP;
    RETURN message;
END $$;

-- `is_persons`: if it was stored as a sentence, that sentence may quote a note.
CREATE OR REPLACE FUNCTION stored_without(stored text, is_theirs boolean, is_persons boolean,
                                          mentions jsonb)
RETURNS text LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    was   jsonb;
    kept  jsonb;
BEGIN
    IF coalesce(stored, '') = '' THEN
        RETURN stored;
    END IF;
    was := stored::jsonb;
    kept := CASE WHEN is_persons AND was ->> 0 = 'Value' AND jsonb_typeof(was -> 1) = 'string'
        THEN jsonb_build_array('Value', note_without(was ->> 1, is_theirs, mentions ->> 'terms'))
        ELSE message_without(was, is_theirs, mentions) END;
    -- A line is known by its text, so one that has lost something is always spelled alike.
    RETURN CASE WHEN kept::text LIKE '%[erased]%' THEN kept::text ELSE stored END;
EXCEPTION WHEN data_exception THEN
    RETURN note_without(stored, is_theirs, mentions ->> 'terms');
END $$;

CREATE OR REPLACE FUNCTION line_without(line jsonb, until bigint, mentions jsonb) RETURNS jsonb
LANGUAGE sql IMMUTABLE RETURN line || jsonb_strip_nulls(jsonb_build_object(
    'message', stored_without(line ->> 'message', coalesce(line -> 'at' <= to_jsonb(until), false),
                              line ->> 'kind' IN ('saved', 'resolved', 'declined'), mentions),
    'reply', CASE WHEN line ? 'reply'
        AND (until IS NOT NULL OR line ->> 'reply' ~* (mentions ->> 'email')) THEN '' END));

-- An unsettled return or reorder still needs its input.
CREATE OR REPLACE FUNCTION document_without(doc jsonb, until bigint, mentions jsonb) RETURNS jsonb
LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    is_theirs boolean := coalesce(asking_id_of(doc) <= until, false);
BEGIN
    RETURN doc || jsonb_strip_nulls(jsonb_build_object(
        'note', note_without(doc ->> 'note', is_theirs, mentions ->> 'terms'),
        'reason', note_without(doc ->> 'reason', false, mentions ->> 'terms'),
        'error_message', stored_without(doc ->> 'error_message', is_theirs,
                                        doc ->> 'error_code' = 'marked_not_done', mentions),
        'input', CASE WHEN is_theirs AND standing_of(doc) <> 'open' THEN regexp_replace(
            doc ->> 'input', '"(person|customer)":"(?:[^"\\]|\\.)*"', '"\1":""', 'g') END));
END $$;

-- A desk that has not heard of an erasure yet must not bring the details back.
CREATE OR REPLACE FUNCTION entry_without_erased(entry jsonb) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    until bigint;
BEGIN
    IF EXISTS (SELECT FROM erasures) THEN
        until := erased_until(entry ->> 'store',
            coalesce(entry -> 'document' ->> 'order_id', (operation_named(entry)).order_id));
    END IF;
    RETURN CASE WHEN until IS NULL THEN entry ELSE entry || jsonb_strip_nulls(jsonb_build_object(
        'document', document_without(entry -> 'document', until, '{}'),
        'lines', (SELECT jsonb_agg(line_without(line, until, '{}'))
                  FROM jsonb_array_elements(entry -> 'lines') AS line))) END;
END $$;

-- The address and the terms are used here, and not kept. Each desk erases its own files when it
-- finds the erasure in the roster.
CREATE OR REPLACE FUNCTION erase(request jsonb) RETURNS void LANGUAGE plpgsql
SET enable_seqscan = on AS $$
DECLARE
    terms    text[] := ARRAY(SELECT jsonb_array_elements_text(request -> 'terms'));
    mentions jsonb := jsonb_build_object('email', pattern_of(request ->> 'email', '{}'),
                                         'terms', pattern_of(request ->> 'email', terms));
BEGIN
    PERFORM require_role('manager');
    INSERT INTO erasures VALUES (request ->> 'uid', request ->> 'digest',
        least((request -> 'at')::bigint, clock_ms() + 86400000), session_user)
    ON CONFLICT DO NOTHING;
    INSERT INTO erased_orders SELECT order_id, store, request ->> 'uid'
    FROM jsonb_to_recordset(request -> 'orders') AS theirs (store text, order_id text)
    WHERE store IN (SELECT uid FROM stores) ON CONFLICT DO NOTHING;

    PERFORM set_config('portal.erasing', 'on', true);
    WITH changed AS MATERIALIZED (
        SELECT history.operation, history.digest,
               line_without(line, erased_until(store, order_id), mentions) AS kept
        FROM history JOIN operations ON operations.id = operation
        WHERE (store, order_id) IN (SELECT store, order_id FROM erased_orders)
           OR line::text ~* (mentions ->> 'terms'))
    UPDATE history SET line = kept, digest = digest_of(kept) FROM changed
    WHERE (history.operation, history.digest) = (changed.operation, changed.digest) AND kept <> line;
    PERFORM set_config('portal.erasing', 'off', true);

    UPDATE operations SET
        document = document_without(document, erased_until(store, order_id), mentions),
        decision = decision || jsonb_build_object('note', note_without(decision ->> 'note',
            erased_until(store, order_id) IS NOT NULL, mentions ->> 'terms'))
    WHERE (store, order_id) IN (SELECT store, order_id FROM erased_orders)
       OR concat(document, decision) ~* (mentions ->> 'terms');
    UPDATE notes SET text = note_without(text, at <= erased_until(store, order_id), mentions ->> 'terms')
    WHERE (store, order_id) IN (SELECT store, order_id FROM erased_orders)
       OR text ~* (mentions ->> 'terms');
    UPDATE team SET roster_revision = next_revision();
END $$;

CREATE OR REPLACE FUNCTION erasures_json() RETURNS jsonb LANGUAGE sql STABLE RETURN (
    SELECT coalesce(jsonb_agg(to_jsonb(erasures) || jsonb_build_object('orders', ARRAY(
        SELECT to_jsonb(erased_orders) - 'erasure' FROM erased_orders WHERE erasure = uid))
        ORDER BY at), '[]')
    FROM erasures);
