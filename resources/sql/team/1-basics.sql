-- Leases and limits go by this clock, and never by a desk's.
CREATE OR REPLACE FUNCTION clock() RETURNS timestamptz LANGUAGE sql STABLE RETURN statement_timestamp();

CREATE OR REPLACE FUNCTION clock_ms() RETURNS bigint LANGUAGE sql STABLE
    RETURN floor(extract(epoch FROM clock()) * 1000);

-- Ends the call and undoes it. core/team/TeamErrors.cpp has the words for each code.
CREATE OR REPLACE FUNCTION refuse(code text, subject text DEFAULT '') RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION USING MESSAGE = code, DETAIL = coalesce(subject, '');
END $$;

CREATE OR REPLACE FUNCTION has_role(least_role member_role) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN EXISTS (
        SELECT FROM members WHERE name = session_user AND NOT is_removed AND role >= least_role);
END $$;

CREATE OR REPLACE FUNCTION require_role(least_role member_role) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF NOT has_role(least_role) THEN
        PERFORM refuse('needs_' || least_role);
    END IF;
END $$;

-- Half of a stamp is random, and half proves that this team made it. So no member can make one up,
-- and with it claim that the database has gone back in time.
CREATE OR REPLACE FUNCTION sealed(stamp uuid, subject text) RETURNS uuid LANGUAGE plpgsql STABLE AS $$
DECLARE
    nonce text := left(replace(stamp::text, '-', ''), 16);
BEGIN
    RETURN nonce || left(encode(sha256(
        convert_to(nonce || subject || ' ' || (SELECT secret FROM team), 'UTF8')), 'hex'), 16);
END $$;

-- The caller holds the team's lock.
CREATE OR REPLACE FUNCTION next_revision() RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    made bigint := coalesce((SELECT max(revision) FROM revisions), 0) + 1;
BEGIN
    INSERT INTO revisions VALUES (made, sealed(gen_random_uuid(), made::text));
    NOTIFY portal;
    RETURN made;
END $$;

CREATE OR REPLACE FUNCTION log_change(change text, subject jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO log (at, actor, change, subject) VALUES (clock(), session_user, change, subject);
    UPDATE team SET roster_revision = next_revision();
END $$;

-- A name that a desk gives, as the team records it. Only what was typed before the team stays as
-- it is, and not even that if it is another member's.
CREATE OR REPLACE FUNCTION signed(given text, is_before_team boolean)
RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF lower(given) = lower(session_user) THEN
        RETURN given;
    ELSIF is_before_team AND NOT EXISTS (SELECT FROM members WHERE lower(name) = lower(given)) THEN
        RETURN coalesce(given, '');
    END IF;
    RETURN format('%s (via %s)', given, session_user);
END $$;

CREATE OR REPLACE FUNCTION digest_of(line jsonb) RETURNS uuid LANGUAGE sql IMMUTABLE
    RETURN md5((line - 'actor' - 'before_team')::text)::uuid;

CREATE OR REPLACE FUNCTION append_line(operation_id bigint, entry jsonb) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO history (operation, digest, line, published_by, published_at)
    VALUES (operation_id, digest_of(entry), entry, session_user, clock())
    ON CONFLICT DO NOTHING;
    RETURN FOUND;
END $$;

-- `message` is an id of core/domain/message/MessageId.h, with its arguments.
CREATE OR REPLACE FUNCTION note_event(op operations, kind text, message jsonb) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
    PERFORM append_line(op.id, jsonb_build_object(
        'at', clock_ms(), 'actor', session_user, 'kind', kind, 'message', message::text,
        'state', CASE op.standing WHEN 'void' THEN 'rejected' ELSE op.document ->> 'state' END));
END $$;

CREATE OR REPLACE FUNCTION operation_named(subject jsonb) RETURNS operations LANGUAGE plpgsql AS $$
DECLARE
    op operations;
BEGIN
    SELECT * INTO op FROM operations WHERE store = subject ->> 'store' AND key = subject ->> 'key';
    RETURN op;
END $$;

-- What follows reads a document. Its fields are the columns of the outbox's table of operations.

CREATE OR REPLACE FUNCTION standing_of(doc jsonb) RETURNS text LANGUAGE sql IMMUTABLE RETURN
    CASE WHEN doc ->> 'state' IN ('queued', 'sending', 'unknown') THEN 'open'
         WHEN doc ->> 'state' = 'succeeded' AND doc ->> 'payout' IS DISTINCT FROM 'failed'
             THEN 'paid'
         ELSE 'void' END;

CREATE OR REPLACE FUNCTION pays_back(doc jsonb) RETURNS boolean LANGUAGE sql IMMUTABLE
    RETURN doc ->> 'action' IN ('refund', 'cancel', 'receive');

CREATE OR REPLACE FUNCTION attempts_of(doc jsonb) RETURNS integer LANGUAGE sql IMMUTABLE
    RETURN coalesce((doc ->> 'attempts')::integer, 0);

CREATE OR REPLACE FUNCTION is_set(doc jsonb, flag text) RETURNS boolean LANGUAGE sql IMMUTABLE
    RETURN coalesce(doc ->> flag IN ('true', '1'), false);

-- As evidenceOf() in core/domain/rules/TeamRules.cpp.
CREATE OR REPLACE FUNCTION evidence_of(doc jsonb) RETURNS integer LANGUAGE sql IMMUTABLE RETURN
    CASE WHEN doc ->> 'outcome' = 'placed' THEN 4
         WHEN doc ->> 'outcome' IN ('replayed', 'confirmed') THEN 3
         WHEN doc ->> 'outcome' = 'attested' THEN 2
         WHEN attempts_of(doc) > 0 AND (doc ? 'doubted_at' OR doc ->> 'state' = 'sending') THEN 1
         ELSE 0 END;

-- Tells one person's asking from another's under the same key.
CREATE OR REPLACE FUNCTION asking_of(doc jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE RETURN
    jsonb_build_array(doc -> 'created_at', doc -> 'saved_at', doc -> 'fingerprint', doc -> 'input');

-- Names the asking in a line of history, as askingIdOf() in core/domain/rules/TeamRules.cpp.
CREATE OR REPLACE FUNCTION asking_id_of(doc jsonb) RETURNS bigint LANGUAGE sql IMMUTABLE
    RETURN greatest((doc ->> 'created_at')::bigint, (doc ->> 'saved_at')::bigint);

-- The most that it can pay back, or null. The store sets a return's refund, so only a ceiling says
-- anything about that.
CREATE OR REPLACE FUNCTION amount_of(doc jsonb) RETURNS bigint LANGUAGE sql IMMUTABLE RETURN
    CASE WHEN NOT pays_back(doc) THEN 0
         WHEN standing_of(doc) = 'paid' AND doc ? 'paid_minor'
             THEN greatest((doc ->> 'paid_minor')::bigint, 0)
         WHEN doc ->> 'action' = 'receive' AND NOT is_set(doc, 'expected_is_ceiling') THEN NULL
         WHEN (doc ->> 'expected_minor')::bigint >= 0 THEN (doc ->> 'expected_minor')::bigint END;

-- For when its desk will not report on a request that may have left.
CREATE OR REPLACE FUNCTION interrupted(doc jsonb) RETURNS jsonb LANGUAGE sql STABLE RETURN
    CASE WHEN doc ->> 'state' = 'sending' THEN doc - 'lease_until' || jsonb_build_object(
        'state', 'unknown', 'doubted_at', clock_ms(), 'error_code', 'interrupted',
        'error_message', '["Interrupted"]') ELSE doc END;

-- Every desk must be able to read what one of them writes.
CREATE OR REPLACE FUNCTION require_flat(object jsonb) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF jsonb_typeof(object) <> 'object' OR pg_column_size(object) > 1000000
        OR object @? 'strict $.* ? (@.type() != "string" && @.type() != "boolean"
                                    && !(@.type() == "number" && @.abs() < 1e19))' THEN
        PERFORM refuse('malformed');
    END IF;
END $$;

-- A cast that fails does so here, for the desk that wrote it, and not later for another. A partial
-- refund must state the amount that its request has, since that is what limits and managers see.
CREATE OR REPLACE FUNCTION require_sound(doc jsonb, key text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    sequence integer := coalesce((doc ->> 'sequence')::integer, 0);
    request  jsonb;
BEGIN
    PERFORM require_flat(doc), attempts_of(doc), asking_id_of(doc), (doc ->> 'paid_minor')::bigint,
        (doc ->> 'expected_minor')::bigint, (doc ->> 'expected_refunded')::bigint;
    IF doc ->> 'action' = 'refund' AND sequence <> 0 AND standing_of(doc) = 'open' THEN
        request := (doc ->> 'input')::jsonb;
        IF NOT coalesce(request -> 'amount' = doc -> 'expected_minor' AND amount_of(doc) > 0
                        AND request -> 'currency' = doc -> 'expected_currency', false) THEN
            PERFORM refuse('malformed');
        END IF;
    END IF;
    IF doc ->> 'key' IS DISTINCT FROM key OR NOT doc ?& '{action, state}'
        OR (key ~ '^merchant-(refund|cancel):' OR doc ->> 'action' IN ('refund', 'cancel'))
            AND key IS DISTINCT FROM format('merchant-%s:%s%s', doc ->> 'action', doc ->> 'order_id',
                CASE WHEN doc ->> 'action' = 'cancel' THEN ':refund'
                     WHEN sequence <> 0 THEN ':' || sequence END) THEN
        PERFORM refuse('malformed');
    END IF;
END $$;

-- Whether a program could take it further. A person's part, or a manager's, is never that.
CREATE OR REPLACE FUNCTION is_ready(op operations) RETURNS boolean LANGUAGE sql IMMUTABLE RETURN
    coalesce(op.document ->> 'payout' = 'pending', false)
    OR (op.standing = 'open' AND op.approval IN ('cleared', 'granted')
        AND NOT is_set(op.document, 'paused')
        AND coalesce(op.document ->> 'review', 'needs_approval') = 'needs_approval');

CREATE OR REPLACE FUNCTION save(op operations) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    UPDATE operations SET
        document = op.document, standing = op.standing, is_ready = is_ready(op), batch = op.batch,
        desk = op.desk, fence = op.fence, version = op.version, taken_at = op.taken_at,
        epoch = op.epoch, revision = op.revision, news_revision = op.news_revision,
        claimed_until = op.claimed_until, claim_version = op.claim_version, sent_by = op.sent_by,
        asker = op.asker, amount = op.amount, currency = op.currency, approval = op.approval,
        decision = op.decision, is_counted = op.is_counted, charged_to = op.charged_to,
        charged_at = op.charged_at
    WHERE id = op.id;
END $$;

-- For a change that the operation's own desk must be told of.
CREATE OR REPLACE FUNCTION save_as_news(op operations, rev bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    op.revision := rev;
    op.news_revision := rev;
    PERFORM save(op);
END $$;
