-- Whether the desk has seen something that this database no longer has.
CREATE OR REPLACE FUNCTION is_behind(here team, request jsonb) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF request ->> 'epoch' <> here.epoch::text THEN
        RETURN NOT (request ->> 'epoch')::uuid = ANY (here.earlier_epochs)
            AND (request ->> 'epoch')::uuid = sealed((request ->> 'epoch')::uuid, 'epoch');
    END IF;
    RETURN EXISTS (
        SELECT FROM jsonb_to_recordset(request -> 'seen') AS seen (revision bigint, stamp uuid)
        WHERE CASE WHEN (SELECT stamp FROM revisions WHERE revision = seen.revision) = seen.stamp
                   THEN false ELSE seen.stamp = sealed(seen.stamp, seen.revision::text) END);
END $$;

-- Each desk that hears of the new epoch publishes everything again.
CREATE OR REPLACE FUNCTION begin_epoch(request jsonb) RETURNS team LANGUAGE plpgsql AS $$
DECLARE
    here team;
BEGIN
    LOCK TABLE team IN EXCLUSIVE MODE;
    SELECT * INTO STRICT here FROM team;
    IF is_behind(here, request) THEN
        UPDATE team SET epoch = sealed(gen_random_uuid(), 'epoch'),
            earlier_epochs = earlier_epochs || epoch || (request ->> 'epoch')::uuid
        RETURNING * INTO here;
        PERFORM log_change('went_back', '{}');
    END IF;
    RETURN here;
END $$;

-- Publishes, claims and acknowledges in one transaction, so that they share one wait for the disk.
CREATE OR REPLACE FUNCTION work(me desks, request jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    -- A claim alone is no news, and losing one does no harm.
    rev       bigint := CASE WHEN request ?| '{publish, acknowledge}' THEN next_revision() END;
    published jsonb[] := '{}';
    claimed   jsonb[] := '{}';
    sending   jsonb[] := '{}';
    entry     jsonb;
BEGIN
    FOR entry IN SELECT jsonb_array_elements(request -> 'publish') LOOP
        published := published || publish(me, entry_without_erased(entry), rev);
    END LOOP;
    FOR entry IN SELECT jsonb_array_elements(request -> 'claim') LOOP
        claimed := claimed || claim(me, entry);
    END LOOP;
    FOR entry IN SELECT jsonb_array_elements(request -> 'acknowledge') LOOP
        sending := sending || acknowledge(me, entry, rev);
    END LOOP;
    RETURN jsonb_build_object('publish', published, 'claim', claimed, 'acknowledge', sending);
END $$;

CREATE OR REPLACE FUNCTION follow(me desks, request jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    -- Read first, so that the roster has the store of every operation up to it.
    head bigint := (SELECT max(revision) FROM revisions);
    new_notes jsonb := notes_after((request -> 'after_note')::bigint);
    now_revision bigint := (SELECT roster_revision FROM team);
    paused jsonb := to_jsonb(ARRAY(SELECT jsonb_array_elements_text(request -> 'paused')));
BEGIN
    IF me.paused_stores <> paused THEN
        UPDATE desks SET paused_stores = paused WHERE id = me.id;
    END IF;
    RETURN jsonb_strip_nulls(jsonb_build_object(
        'desk', me.name, 'head', head, 'roster_revision', now_revision,
        'roster', CASE WHEN now_revision <> (request -> 'roster_revision')::bigint THEN roster() END,
        'notes', new_notes, 'records', changes_after(me, request -> 'after', head)));
END $$;

CREATE OR REPLACE FUNCTION carry_out(verb text, me desks, request jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    CASE verb
        WHEN 'follow' THEN RETURN follow(me, request);
        WHEN 'work' THEN RETURN work(me, request);
        WHEN 'take_over' THEN PERFORM take_over(me, request -> 'operations');
        WHEN 'take_waiting_work' THEN
            RETURN jsonb_build_object('taken', take_waiting_work(me, request -> 'stores'));
        WHEN 'approve', 'decline' THEN
            PERFORM decide(request -> 'operations', verb = 'approve', request ->> 'note');
        WHEN 'add_member' THEN RETURN add_member(request -> 'member');
        WHEN 'edit_member' THEN PERFORM edit_member(request -> 'member');
        WHEN 'put_store' THEN
            RETURN jsonb_build_object('is_changed', put_store(request -> 'store'));
        WHEN 'add_notes' THEN PERFORM add_notes(request -> 'notes');
        WHEN 'erase' THEN PERFORM erase(request -> 'erasure');
        WHEN 'leave' THEN PERFORM leave(me);
        ELSE PERFORM refuse('malformed');
    END CASE;
    RETURN '{}';
END $$;

-- The one door. Who is calling is always session_user, whatever the request says. Plans are kept
-- while the tables grow, so none may scan a table for being small at the time.
CREATE OR REPLACE FUNCTION call(request jsonb) RETURNS jsonb
LANGUAGE plpgsql SECURITY DEFINER SET search_path = portal, pg_temp SET jit = off
SET enable_seqscan = off SET plan_cache_mode = force_generic_plan SET lock_timeout = '5s' AS $$
DECLARE
    verb   text := request ->> 'verb';
    here   team;
    answer jsonb;
BEGIN
    -- With an older snapshot, holding the lock would prove nothing.
    IF current_setting('transaction_isolation') <> 'read committed' THEN
        PERFORM refuse('malformed');
    ELSIF verb NOT IN ('hello', 'follow') AND has_role('support') THEN
        LOCK TABLE team IN EXCLUSIVE MODE;
    END IF;
    SELECT * INTO STRICT here FROM team;
    IF (request -> 'format')::integer IS DISTINCT FROM here.format THEN
        PERFORM refuse('other_format', here.format::text);
    ELSIF NOT has_role('support') THEN
        PERFORM refuse(CASE WHEN EXISTS (SELECT FROM members WHERE name = session_user)
                            THEN 'removed' ELSE 'not_a_member' END, session_user::text);
    ELSIF verb = 'hello' THEN
        RETURN jsonb_build_object('team', here.uid, 'epoch', here.epoch, 'login', session_user,
                                  'roster', roster());
    ELSIF request ->> 'team' IS DISTINCT FROM here.uid::text THEN
        PERFORM refuse('other_team');
    END IF;

    IF is_behind(here, request) THEN
        here := begin_epoch(request);
    END IF;
    IF request ->> 'epoch' IS DISTINCT FROM here.epoch::text THEN
        RETURN jsonb_build_object('new_epoch', here.epoch);
    END IF;
    answer := carry_out(verb, calling_desk(request), request);
    RETURN answer || jsonb_build_object(
        'seen', (SELECT to_jsonb(revisions) FROM revisions ORDER BY revision DESC LIMIT 1));
END $$;
