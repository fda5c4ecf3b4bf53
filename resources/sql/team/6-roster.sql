CREATE OR REPLACE FUNCTION is_silent(desk desks) RETURNS boolean LANGUAGE sql STABLE
    RETURN desk.seen_at < clock() - interval '15 seconds';

CREATE OR REPLACE FUNCTION is_unattended(desk desks) RETURNS boolean LANGUAGE sql STABLE
    RETURN desk.unattended_at >= clock() - interval '15 seconds';

-- Each connection holds its desk's lock, so a desk whose programs have ended is away at once.
CREATE OR REPLACE FUNCTION is_at_work(desk desks) RETURNS boolean LANGUAGE sql
    RETURN NOT is_silent(desk) AND NOT pg_try_advisory_xact_lock(hashtext('portal'), desk.id);

-- Finds or adds the caller's desk, and notes that it has been heard from.
CREATE OR REPLACE FUNCTION calling_desk(request jsonb) RETURNS desks LANGUAGE plpgsql AS $$
DECLARE
    me         desks;
    stem       text := session_user || '@' || left(request ->> 'computer', 63);
    unattended boolean := is_set(request, 'unattended') AND has_role('manager');
BEGIN
    SELECT * INTO me FROM desks WHERE uid = request ->> 'desk';
    IF NOT FOUND THEN
        LOCK TABLE team IN EXCLUSIVE MODE;
        INSERT INTO desks (uid, member, name, seen_at)
        SELECT request ->> 'desk', session_user, candidate, clock()
        FROM generate_series(1, 1000) AS number,
             concat(stem, ' (' || nullif(number, 1) || ')') AS candidate
        WHERE NOT EXISTS (SELECT FROM desks WHERE name = candidate) ORDER BY number LIMIT 1
        ON CONFLICT (uid) DO NOTHING;
        SELECT * INTO STRICT me FROM desks WHERE uid = request ->> 'desk';
        PERFORM log_change('desk_joined', jsonb_build_object('name', me.name));
    END IF;
    IF me.member <> session_user THEN
        PERFORM refuse('not_your_desk', me.member);
    END IF;
    IF me.seen_at < clock() - interval '2 seconds'
        OR (unattended AND me.unattended_at < me.seen_at) THEN
        UPDATE desks SET seen_at = clock(),
            unattended_at = CASE WHEN unattended THEN clock() ELSE unattended_at END
        WHERE id = me.id RETURNING * INTO me;
    END IF;
    PERFORM pg_try_advisory_lock_shared(hashtext('portal'), me.id);
    RETURN me;
END $$;

CREATE OR REPLACE FUNCTION member_json(who members) RETURNS jsonb LANGUAGE sql STABLE
    RETURN to_jsonb(who) - 'owns_login';

CREATE OR REPLACE FUNCTION roster() RETURNS jsonb LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN jsonb_build_object(
        'members', (SELECT jsonb_agg(member_json(members) ORDER BY lower(name)) FROM members
                    WHERE NOT is_removed),
        'stores', (SELECT jsonb_agg(to_jsonb(stores) ORDER BY uid) FROM stores),
        'erasures', erasures_json(),
'log', (SELECT jsonb_agg(jsonb_build_object(
                    'at', floor(extract(epoch FROM at) * 1000), 'actor', actor, 'change', change,
                    'subject', subject) ORDER BY id) FROM log));
END $$;

-- `verifier` is what libpq makes of a password, so that the password itself is in no log.
CREATE OR REPLACE FUNCTION set_login(who members, verifier text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF NOT who.owns_login THEN
        PERFORM refuse('foreign_login', who.name);
    ELSIF verifier NOT LIKE 'SCRAM-SHA-256$%' THEN
        PERFORM refuse('malformed');
    END IF;
    EXECUTE format('ALTER ROLE %I LOGIN PASSWORD %L', who.name, verifier);
END $$;

CREATE OR REPLACE FUNCTION keep_an_admin() RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM members WHERE role = 'admin' AND NOT is_removed) THEN
        PERFORM refuse('last_admin');
    END IF;
END $$;

-- A login that the server has already is taken as it is, with its own password.
CREATE OR REPLACE FUNCTION add_member(request jsonb) RETURNS jsonb LANGUAGE plpgsql AS $$
DECLARE
    login  text := request ->> 'name';
    is_new boolean := NOT EXISTS (SELECT FROM pg_roles WHERE rolname = login);
    who    members;
BEGIN
    PERFORM require_role('admin');
    IF EXISTS (SELECT FROM members
               WHERE lower(name) = lower(login) AND (name <> login OR NOT is_removed)) THEN
        PERFORM refuse('member_exists', login);
    ELSIF is_new THEN
        EXECUTE format('CREATE ROLE %I', login);
        EXECUTE format('GRANT CONNECT ON DATABASE %I TO %I', current_database(), login);
    END IF;
    INSERT INTO members AS earlier (name, role, order_limit, daily_limit, owns_login)
    VALUES (login, (request ->> 'role')::member_role, nullif(request -> 'order_limit', 'null'),
            nullif(request -> 'daily_limit', 'null'), is_new)
    ON CONFLICT (name) DO UPDATE SET role = excluded.role, order_limit = excluded.order_limit,
        daily_limit = excluded.daily_limit, is_removed = false,
        owns_login = earlier.owns_login OR is_new
    RETURNING * INTO who;
    IF who.owns_login AND NOT request ? 'verifier' THEN
        PERFORM refuse('needs_password');
    ELSIF who.owns_login THEN
        PERFORM set_login(who, request ->> 'verifier');
    END IF;
    PERFORM log_change('member_added', member_json(who));
    RETURN jsonb_build_object('has_own_password', NOT who.owns_login);
END $$;

-- Changes the fields that the request has. A limit that is null in it is lifted.
CREATE OR REPLACE FUNCTION edit_member(request jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    was members;
    who members;
BEGIN
    PERFORM require_role('admin');
    SELECT * INTO was FROM members WHERE lower(name) = lower(request ->> 'name') AND NOT is_removed;
    IF NOT FOUND THEN
        PERFORM refuse('no_such_member', request ->> 'name');
    END IF;
    who := jsonb_populate_record(was, request - 'name' - 'owns_login');
    UPDATE members SET role = who.role, order_limit = who.order_limit,
        daily_limit = who.daily_limit, is_removed = who.is_removed
    WHERE name = who.name;
    PERFORM keep_an_admin();

    IF request ? 'verifier' THEN
        PERFORM set_login(who, request ->> 'verifier');
        PERFORM log_change('password_changed', jsonb_build_object('name', who.name));
    END IF;
    IF who.is_removed AND who.owns_login THEN
        EXECUTE format('ALTER ROLE %I NOLOGIN', who.name);
    END IF;
    IF who IS DISTINCT FROM was THEN
        PERFORM log_change(CASE WHEN who.is_removed THEN 'member_removed' ELSE 'member_changed' END,
                           member_json(who));
        PERFORM judge_again(who.name, next_revision());
    END IF;
END $$;

-- A new address may lead to another store, so whoever has or takes its open work must decide again.
CREATE OR REPLACE FUNCTION review_after_move(store_uid text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    rev bigint := next_revision();
    op  operations;
BEGIN
    FOR op IN SELECT * FROM operations WHERE standing = 'open' AND store = store_uid LOOP
        op.document := interrupted(op.document) || '{"review": "address_changed", "approved": false,
            "error_code": "address_changed", "error_message": "[\"AddressChanged\"]"}';
        PERFORM save_as_news(op, rev);
    END LOOP;
END $$;

CREATE OR REPLACE FUNCTION put_store(request jsonb) RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
    store stores;
BEGIN
    PERFORM require_role('admin');
    PERFORM review_after_move(uid) FROM stores
    WHERE uid = request ->> 'uid' AND place -> 'address' <> request -> 'place' -> 'address';
    INSERT INTO stores AS earlier (uid, place, defaults, is_sender_only)
    VALUES (request ->> 'uid', request -> 'place', request -> 'defaults',
            is_set(request, 'is_sender_only'))
    ON CONFLICT (uid) DO UPDATE SET place = excluded.place, defaults = excluded.defaults,
        is_sender_only = excluded.is_sender_only
    WHERE (earlier.place, earlier.is_sender_only)
        IS DISTINCT FROM (excluded.place, excluded.is_sender_only)
    RETURNING * INTO store;
    IF FOUND THEN
        PERFORM log_change('store_saved', to_jsonb(store));
    END IF;
    RETURN store.uid IS NOT NULL;
EXCEPTION WHEN unique_violation THEN
    PERFORM refuse('store_exists', request -> 'place' ->> 'address');
END $$;

CREATE OR REPLACE FUNCTION leave(me desks) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM operations WHERE desk = me.id AND standing = 'open') THEN
        PERFORM refuse('has_work');
    END IF;
    UPDATE desks SET seen_at = '-infinity' WHERE id = me.id;
    PERFORM log_change('desk_left', jsonb_build_object('name', me.name));
END $$;
