-- An operation as a desk receives it.
CREATE OR REPLACE FUNCTION record_of(op operations, me desks) RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN jsonb_build_object(
        'id', op.id, 'store', op.store, 'revision', op.revision, 'fence', op.fence,
        'version', op.version, 'document', op.document, 'batch', op.batch,
        'desk', (SELECT name FROM desks WHERE id = op.desk), 'is_mine', op.desk = me.id,
        'is_outdated', op.epoch <> (SELECT epoch FROM team),
        'approval', op.approval, 'decision', op.decision,
        'lines', (SELECT jsonb_agg(line ORDER BY id) FROM history WHERE operation = op.id));
END $$;

-- Whether `doc` would lose what the team knows of a request that may have paid.
CREATE OR REPLACE FUNCTION forgets(was jsonb, doc jsonb) RETURNS boolean LANGUAGE sql IMMUTABLE RETURN
    attempts_of(doc) < attempts_of(was)
    OR (was ? 'doubted_at' AND NOT doc ? 'doubted_at')
    OR (evidence_of(was) >= 3 AND standing_of(was) = 'paid' AND evidence_of(doc) < 3
        -- A new doubt is the trace of a payout that failed before the team could hear of it.
        AND (NOT doc ? 'doubted_at' OR doc -> 'doubted_at' IS NOT DISTINCT FROM was -> 'doubted_at'));

-- Another desk's operation can be replaced only if it has come to nothing, or by better evidence.
-- A person's word alone is none, unless it was given where the team could not know of it.
CREATE OR REPLACE FUNCTION may_replace(was operations, me desks, entry jsonb) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    doc   jsonb := entry -> 'document';
    fence integer := entry -> 'fence';
BEGIN
    IF forgets(was.document, doc)
        OR (was.order_id, was.document ->> 'action', was.document -> 'sequence')
            IS DISTINCT FROM (doc ->> 'order_id', doc ->> 'action', doc -> 'sequence') THEN
        RETURN false;
    ELSIF was.desk = me.id AND was.fence = fence THEN
        RETURN true;
    END IF;
    RETURN fence > was.fence
        AND (was.standing = 'void' OR (evidence_of(doc) > evidence_of(was.document)
            AND (evidence_of(doc) <> 2 OR is_set(doc, 'before_team')
                 OR was.epoch <> (SELECT epoch FROM team))));
END $$;

-- Ends or extends the claim, by what the desk now says of the operation.
CREATE OR REPLACE FUNCTION with_claim_updated(op operations, is_first_report boolean) RETURNS operations
LANGUAGE plpgsql STABLE AS $$
DECLARE
    state text := op.document ->> 'state';
BEGIN
    IF op.standing <> 'open' OR (op.version > op.claim_version
        AND (state = 'queued' OR (state = 'unknown' AND op.claimed_until < 'infinity'))) THEN
        op.claimed_until := NULL;
    END IF;
    -- A doubt about a request that was never acknowledged gives way to one that was. What was
    -- sent before the team, or before the database lost it, needed no acknowledgement.
    IF op.standing = 'open' AND evidence_of(op.document) = 1 AND (is_first_report
        OR (state = 'unknown' AND NOT EXISTS (
            SELECT FROM operations WHERE store = op.store AND order_id = op.order_id
            AND id <> op.id AND claimed_until = 'infinity'))) THEN
        op.claimed_until := 'infinity';
        op.claim_version := op.version;
    END IF;
    RETURN op;
END $$;

-- `was` is the operation as it stood, and `op` the same with its new document and owner.
CREATE OR REPLACE FUNCTION with_limits_applied(was operations, op operations, is_new_asking boolean, rev bigint)
RETURNS operations LANGUAGE plpgsql AS $$
DECLARE
    -- Nobody gets their limit back by speaking for a request that another member has sent.
    is_trusted boolean := was.sent_by IS NULL OR was.sent_by = session_user OR has_role('manager');
BEGIN
    op.amount := amount_of(op.document);
    op.currency := coalesce(op.document ->> 'expected_currency', op.document ->> 'paid_currency');
    IF NOT is_trusted AND (op.standing <> 'open' OR op.amount < was.amount) THEN
        op.amount := was.amount;
        op.currency := was.currency;
    END IF;

    IF op.standing = 'paid' AND op.charged_to IS NULL AND NOT is_set(op.document, 'before_team') THEN
        op := charged(op, op.asker);
    ELSIF op.standing = 'paid' THEN
        op.is_counted := true;
    ELSIF op.standing = 'void' THEN
        op.is_counted := was.is_counted AND NOT is_trusted;
        op.sent_by := CASE WHEN NOT is_trusted THEN was.sent_by END;
    ELSIF is_new_asking THEN
        op.approval := 'cleared';
        op := judged_with_batch(op, rev);
    ELSIF was.approval = 'declined' THEN
        op.standing := CASE WHEN op.document ? 'doubted_at' THEN 'open' ELSE 'void' END;
    ELSIF (op.amount, op.currency) IS DISTINCT FROM (was.amount, was.currency)
        AND (was.approval = 'wanted' OR (was.amount IS NOT NULL
             AND NOT coalesce(op.amount <= was.amount AND op.currency = was.currency, false))) THEN
        op := judged(op);
    END IF;
    RETURN op;
END $$;

-- Takes a desk's document in place of the one that `was` has, which is empty for a new key.
CREATE OR REPLACE FUNCTION replaced(was operations, me desks, entry jsonb, rev bigint) RETURNS operations
LANGUAGE plpgsql AS $$
DECLARE
    doc            jsonb := entry -> 'document';
    is_before_team boolean := is_set(doc, 'before_team');
    is_new_asking  boolean := asking_of(doc) <> asking_of(was.document)
        OR (standing_of(doc) = 'open' AND standing_of(was.document) <> 'open');
    op             operations := was;
BEGIN
    IF is_new_asking THEN
        op.asker := session_user;
        op.batch := session_user || ' ' || (entry ->> 'batch');
        op.decision := NULL;
        op.approval := 'cleared';
    END IF;
    op.document := doc || jsonb_build_object(
        'asked_by', CASE WHEN asking_of(doc) = asking_of(was.document)
                              AND (NOT is_new_asking OR was.asker = session_user)
            THEN was.document ->> 'asked_by' ELSE signed(doc ->> 'asked_by', is_before_team) END,
        'attested_by', CASE WHEN coalesce(doc ->> 'attested_by', '')
                                 IN ('', was.document ->> 'attested_by')
            THEN doc ->> 'attested_by' ELSE signed(doc ->> 'attested_by', is_before_team) END);
    op.standing := standing_of(doc);
    op.desk := me.id;
    op.fence := entry -> 'fence';
    op.version := entry -> 'version';
    op.epoch := (SELECT epoch FROM team);
    IF op.fence <> was.fence THEN
        op.claim_version := 0;
    END IF;

    IF was.standing <> 'void' AND was.desk <> me.id THEN
        PERFORM note_event(op, 'taken_over', jsonb_build_array(
            'ReportedBy', me.name, (SELECT name FROM desks WHERE id = was.desk)));
    END IF;

    op := with_limits_applied(was, op, is_new_asking, rev);
    op := with_claim_updated(
        op, was.epoch <> op.epoch OR was.document = '{}' OR op.fence <> was.fence);
    op.revision := rev;
    IF was.desk <> me.id OR op.approval <> was.approval
        OR op.document -> 'asked_by' <> doc -> 'asked_by'
        OR (op.standing = 'open'
            AND (op.approval = 'wanted') <> (doc ->> 'review' IS NOT DISTINCT FROM 'needs_approval'))
        OR op.approval = 'declined' AND standing_of(doc) = 'open' THEN
        op.news_revision := rev;
    END IF;
    RETURN op;
END $$;

-- Takes one operation's document and new lines of history. The lines are kept whatever becomes of
-- the document. The answer has the team's record where that stands instead.
CREATE OR REPLACE FUNCTION publish(me desks, entry jsonb, rev bigint) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    doc        jsonb := entry -> 'document';
    op         operations := operation_named(entry);
    is_refused boolean := false;
    is_behind  boolean := false;
    is_changed boolean := false;
    line       jsonb;
BEGIN
    IF doc IS NOT NULL THEN
        PERFORM require_sound(doc, entry ->> 'key');
        -- Far from overflowing, for whoever counts on from here.
        IF (entry -> 'fence')::integer NOT BETWEEN 1 AND coalesce(op.fence, 0) + 1000
            OR attempts_of(doc) NOT BETWEEN 0 AND attempts_of(op.document) + 100000 THEN
            PERFORM refuse('malformed');
        END IF;
    END IF;

    IF op.id IS NULL AND doc IS NULL THEN
        RETURN '{}';
    ELSIF op.id IS NULL THEN
        INSERT INTO operations (store, key, order_id, document, standing, is_ready, desk, fence,
            version, epoch, revision, news_revision, asker, approval, is_counted)
        VALUES (entry ->> 'store', entry ->> 'key', doc ->> 'order_id', '{}', 'void', false, me.id,
            0, -1, (SELECT epoch FROM team), rev, 0, session_user, 'cleared', false)
        RETURNING * INTO op;
        is_changed := true;
    ELSIF doc IS NULL THEN
        NULL;
    ELSIF (op.desk, op.fence) = (me.id, (entry -> 'fence')::integer)
        AND (entry -> 'version')::bigint <= op.version THEN
        -- A repeat, or overtaken by a later one. The desk can tell whether that was its own.
        is_behind := (entry -> 'version')::bigint < op.version;
        is_refused := NOT is_behind AND forgets(op.document, doc);
    ELSE
        is_changed := may_replace(op, me, entry);
        is_refused := NOT is_changed;
    END IF;

    FOR line IN SELECT jsonb_array_elements(entry -> 'lines') LOOP
        -- Only the database itself writes these. A desk has them as copies.
        CONTINUE WHEN line ->> 'kind' IN ('approval_wanted', 'approved', 'declined', 'taken_over');
        PERFORM require_flat(line);
        IF line ->> 'kind' IN ('resolved', 'resumed') THEN
            op.taken_at := NULL;
        END IF;
        IF append_line(op.id, line || jsonb_build_object(
            'actor', signed(line ->> 'actor', is_set(line, 'before_team')))) AND NOT is_changed THEN
            op.revision := rev;
            op.news_revision := CASE WHEN op.desk = me.id THEN op.news_revision ELSE rev END;
        END IF;
    END LOOP;
    IF is_changed THEN
        op := replaced(op, me, entry, rev);
    END IF;
    IF op.revision = rev THEN
        PERFORM save(op);
    END IF;
    RETURN CASE WHEN is_refused OR is_behind
        THEN jsonb_build_object('record', record_of(op, me), 'is_refused', is_refused)
        ELSE jsonb_build_object('has_news', op.news_revision = rev) END;
END $$;

-- The changes after a place in the feed, apart from those that the desk has made itself. Revisions
-- commit in order, so none can turn up later behind that place.
CREATE OR REPLACE FUNCTION changes_after(me desks, place jsonb, head bigint) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    since    bigint := place -> 'revision';
    since_id bigint := place -> 'id';
BEGIN
    RETURN (
        SELECT coalesce(jsonb_agg(record_of(page, me) ORDER BY revision, id), '[]') FROM (
            SELECT * FROM operations
            WHERE (revision, id) > (since, since_id) AND revision <= head
              AND (desk <> me.id OR news_revision > (place -> 'news_revision')::bigint)
            ORDER BY revision, id LIMIT least((place -> 'limit')::integer, 1000)) AS page);
END $$;
