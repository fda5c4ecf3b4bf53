-- Why the desk may not send the operation now, or null if it may.
CREATE OR REPLACE FUNCTION obstacle_to(op operations, me desks, subject jsonb) RETURNS jsonb
LANGUAGE plpgsql STABLE AS $$
DECLARE
    other operations;
BEGIN
    IF (op.desk, op.fence) IS DISTINCT FROM (me.id, (subject -> 'fence')::integer) THEN
        RETURN '{"refusal": "outdated"}';
    ELSIF op.standing <> 'open' OR op.approval NOT IN ('cleared', 'granted')
        OR op.version > (subject -> 'version')::bigint OR op.epoch <> (SELECT epoch FROM team)
        OR (NOT is_unattended(me) AND (SELECT is_sender_only FROM stores WHERE uid = op.store)) THEN
        RETURN '{"refusal": "outdated"}';
    END IF;

    -- One order, one way to pay; and one request at a time.
    SELECT * INTO other FROM operations
    WHERE store = op.store AND order_id = op.order_id AND id <> op.id
      AND (claimed_until > clock()
           OR (standing = 'paid' AND pays_back(document) AND pays_back(op.document)
               AND document ->> 'action' <> op.document ->> 'action'
               AND NOT is_set(op.document, 'pays_only_remainder')))
    ORDER BY standing = 'paid' DESC, id LIMIT 1;
    RETURN CASE WHEN FOUND THEN jsonb_build_object(
        'refusal', CASE WHEN other.standing = 'paid' THEN 'paid'
                        -- Each would wait for the other for ever.
                        WHEN least(op.claimed_until, other.claimed_until) = 'infinity'
                             AND op.claimed_until IS NOT NULL THEN 'both_in_doubt'
                        ELSE 'busy' END,
        'action', other.document -> 'action', 'asked_by', other.document -> 'asked_by') END;
END $$;

-- Before the pre-check. If "sending" does not follow, the claim ends by itself.
CREATE OR REPLACE FUNCTION claim(me desks, subject jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    op       operations := operation_named(subject);
    obstacle jsonb := obstacle_to(op, me, subject);
BEGIN
    IF obstacle IS NOT NULL THEN
        RETURN obstacle;
    END IF;
    -- The others' claims have run out. Ending them keeps a slow desk from going on under one.
    UPDATE operations SET claimed_until = NULL
    WHERE store = op.store AND order_id = op.order_id AND id <> op.id AND claimed_until IS NOT NULL;
    -- With the token of its claim in the store, so that whoever takes it over can end that one.
    UPDATE operations SET claimed_until = greatest(claimed_until, clock() + interval '15 seconds'),
        claim_version = (subject -> 'version')::bigint,
        document = document || jsonb_build_object('claim', left(coalesce(subject ->> 'claim', ''), 200))
    WHERE id = op.id;
    RETURN '{}';
END $$;

-- Acknowledges "sending". From here on the claim lasts until the result is known.
CREATE OR REPLACE FUNCTION acknowledge(me desks, subject jsonb, rev bigint) RETURNS jsonb
LANGUAGE plpgsql AS $$
DECLARE
    op       operations := operation_named(subject);
    obstacle jsonb := obstacle_to(op, me, subject);
BEGIN
    IF obstacle IS NOT NULL THEN
        RETURN obstacle;
    ELSIF op.claimed_until IS NULL OR NOT coalesce((subject -> 'attempts')::integer
        - attempts_of(op.document) BETWEEN 0 AND 1000, false) THEN
        RETURN '{"refusal": "outdated"}';
    END IF;
    UPDATE operations SET claimed_until = 'infinity', sent_by = session_user, revision = rev,
        version = (subject -> 'version')::bigint, claim_version = (subject -> 'version')::bigint,
        document = document - 'review' || jsonb_build_object(
            'state', 'sending', 'attempts', (subject -> 'attempts')::integer,
            'lease_until', clock_ms(),
            'approved', false)
    WHERE id = op.id;
    RETURN '{}';
END $$;

CREATE OR REPLACE FUNCTION hand_to(me desks, op operations, rev bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    former text := (SELECT name FROM desks WHERE id = op.desk);
BEGIN
    op.document := interrupted(op.document);
    op.desk := me.id;
    op.fence := op.fence + 1;
    op.version := 0;
    op.claim_version := 0;
    PERFORM note_event(op, 'taken_over',
        jsonb_build_array('TakenOverBy', me.name, former, asking_id_of(op.document)));
    PERFORM save_as_news(op, rev);
END $$;

-- For a manager, or for the member who asked for it. A desk that is at work keeps what is ready to
-- go, unless nobody sits at it.
CREATE OR REPLACE FUNCTION take_over(me desks, subjects jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    rev     bigint := next_revision();
    subject jsonb;
    op      operations;
    owner   desks;
BEGIN
    FOR subject IN SELECT jsonb_array_elements(subjects) LOOP
        op := operation_named(subject);
        SELECT * INTO owner FROM desks WHERE id = op.desk;
        IF op.asker IS DISTINCT FROM session_user THEN
            PERFORM require_role('manager');
        END IF;
        IF op.id IS NULL OR (op.standing = 'void' AND NOT op.document ? 'outcome') THEN
            PERFORM refuse('changed', subject ->> 'key');
        ELSIF op.desk = me.id THEN
            CONTINUE;
        ELSIF op.is_ready AND is_at_work(owner)
            AND (NOT is_unattended(owner) OR op.document ->> 'state' = 'sending') THEN
            PERFORM refuse('desk_at_work', owner.name);
        END IF;
        op.taken_at := clock();
        PERFORM hand_to(me, op, rev);
    END LOOP;
END $$;

-- What an unattended sender should take in those stores: the work of desks that have gone silent,
-- and where only it may send, that of every desk with a person at it. A desk's pause holds.
CREATE OR REPLACE FUNCTION waiting_work(me desks, store_uids jsonb) RETURNS SETOF operations
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY
    SELECT op.* FROM desks AS owner, stores, LATERAL (
        SELECT * FROM operations
        WHERE desk = owner.id AND is_ready AND store = stores.uid
          -- Whoever has just taken it over is about to decide on it.
          AND (taken_at IS NULL OR taken_at < clock() - interval '1 minute' OR is_silent(owner))
          AND (standing = 'open' OR is_silent(owner))
        ORDER BY id LIMIT 100) AS op
    WHERE owner.id <> me.id AND store_uids ? stores.uid AND NOT owner.paused_stores ? stores.uid
      AND (is_silent(owner) OR (stores.is_sender_only AND NOT is_unattended(owner)))
    ORDER BY op.batch IS NOT NULL, op.id LIMIT 100;
END $$;

CREATE OR REPLACE FUNCTION take_waiting_work(me desks, store_uids jsonb) RETURNS integer LANGUAGE plpgsql AS $$
DECLARE
    rev   bigint;
    taken integer := 0;
    op    operations;
BEGIN
    PERFORM require_role('manager');
    FOR op IN SELECT * FROM waiting_work(me, store_uids) LOOP
        rev := coalesce(rev, next_revision());
        taken := taken + 1;
        PERFORM hand_to(me, op, rev);
    END LOOP;
    RETURN taken;
END $$;
