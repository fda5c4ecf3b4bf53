-- In minor units. Null where the limit says nothing of that currency, which then covers nothing.
CREATE OR REPLACE FUNCTION allowance(limits jsonb, currency text) RETURNS numeric LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN coalesce(limits ->> currency, limits ->> '')::numeric / 100
        * (SELECT 10::numeric ^ digits FROM currencies WHERE code = currency);
END $$;

-- The order's other refunds count too, whoever asked for them, so splitting one gains nothing.
CREATE OR REPLACE FUNCTION covers_order(who members, op operations) RETURNS boolean
LANGUAGE plpgsql STABLE AS $$
DECLARE
    others record;
BEGIN
    IF who.order_limit IS NULL OR op.amount = 0 THEN
        RETURN true;
    END IF;
    SELECT coalesce(sum(amount) FILTER (WHERE standing <> 'open'), 0) AS paid,
           coalesce(sum(amount) FILTER (WHERE standing = 'open'), 0) AS waiting,
           coalesce(bool_or(amount IS NULL), false) AS has_unknown
    INTO others FROM operations
    WHERE store = op.store AND order_id = op.order_id AND id <> op.id AND is_counted
      -- Of two ways to pay that exclude each other, only one will be paid.
      AND (document ->> 'action' = op.document ->> 'action'
           OR is_set(op.document, 'pays_only_remainder'));
    RETURN coalesce(NOT others.has_unknown
        AND op.amount + others.waiting
            + greatest(others.paid, (op.document ->> 'expected_refunded')::bigint)
            <= allowance(who.order_limit, op.currency), false);
END $$;

-- Whether `more` fits beside what the member has been charged, apart from one operation. A day is
-- the last 24 hours, so that no time zone comes into it. Each currency counts by itself.
CREATE OR REPLACE FUNCTION covers_day(who members, more bigint, in_currency text, except_id bigint)
RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    IF who.daily_limit IS NULL THEN
        RETURN true;
    END IF;
    RETURN coalesce(more + (
        SELECT coalesce(sum(amount), 0) FROM operations
        WHERE is_counted AND charged_to = who.name AND currency = in_currency
          AND charged_at > clock() - interval '24 hours' AND id <> except_id
    ) <= allowance(who.daily_limit, in_currency), false);
END $$;

-- Why the member may not do it alone, as the id of a message; null if they may.
CREATE OR REPLACE FUNCTION objection_to(member_name text, op operations) RETURNS text
LANGUAGE plpgsql STABLE AS $$
DECLARE
    who members;
BEGIN
    SELECT * INTO STRICT who FROM members WHERE name = member_name;
    IF who.is_removed THEN
        RETURN 'AskerWasRemoved';
    ELSIF who.role < 'clerk' THEN
        RETURN 'RoleNeedsApproval';
    ELSIF NOT covers_order(who, op) THEN
        RETURN 'BeyondOrderLimit';
    ELSIF op.amount IS DISTINCT FROM 0 AND NOT covers_day(who, op.amount, op.currency, op.id) THEN
        RETURN 'BeyondDailyLimit';
    END IF;
    RETURN NULL;
END $$;

CREATE OR REPLACE FUNCTION wanting_approval(op operations, cause text) RETURNS operations
LANGUAGE plpgsql AS $$
BEGIN
    IF op.approval <> 'wanted' THEN
        PERFORM note_event(op, 'approval_wanted', jsonb_build_array('ApprovalWanted', ARRAY[cause]));
    END IF;
    op.approval := 'wanted';
    op.decision := NULL;
    op.is_counted := op.is_counted AND op.sent_by IS NOT NULL;
    RETURN op;
END $$;

CREATE OR REPLACE FUNCTION charged(op operations, member_name text) RETURNS operations LANGUAGE plpgsql AS $$
BEGIN
    op.is_counted := true;
    op.charged_to := member_name;
    op.charged_at := clock();
    RETURN op;
END $$;

-- Decides whether an open operation needs approval. The caller's limits count beside the asker's,
-- since the caller may be the one who has raised its amount.
CREATE OR REPLACE FUNCTION judged(op operations) RETURNS operations LANGUAGE plpgsql AS $$
DECLARE
    cause text := objection_to(op.asker, op);
BEGIN
    IF cause IS NULL AND op.asker <> session_user THEN
        cause := objection_to(session_user, op);
    END IF;
    IF cause IS NOT NULL THEN
        RETURN wanting_approval(op, cause);
    END IF;
    op.approval := 'cleared';
    op.decision := NULL;
    RETURN charged(op, op.asker);
END $$;

-- A batch is approved as one: if any of it must wait, so does all that has not begun.
CREATE OR REPLACE FUNCTION judged_with_batch(op operations, rev bigint) RETURNS operations
LANGUAGE plpgsql AS $$
DECLARE
    other operations;
BEGIN
    IF op.batch IS NULL THEN
        RETURN judged(op);
    ELSIF EXISTS (SELECT FROM operations WHERE batch = op.batch AND approval = 'wanted'
                  AND standing = 'open' AND id <> op.id) THEN
        RETURN wanting_approval(op, 'BatchNeedsApproval');
    END IF;
    op := judged(op);
    IF op.approval = 'wanted' THEN
        FOR other IN SELECT * FROM operations WHERE batch = op.batch AND approval = 'cleared'
                     AND standing = 'open' AND id <> op.id AND evidence_of(document) = 0 LOOP
            PERFORM save_as_news(wanting_approval(other, 'BatchNeedsApproval'), rev);
        END LOOP;
    END IF;
    RETURN op;
END $$;

-- For when a member's role or limits have changed. What no longer fits then waits for approval.
CREATE OR REPLACE FUNCTION judge_again(member_name text, rev bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    op operations;
BEGIN
    FOR op IN SELECT * FROM operations WHERE standing = 'open' AND asker = member_name
              AND approval = 'cleared' AND evidence_of(document) = 0 ORDER BY id DESC LOOP
        IF objection_to(member_name, op) IS NOT NULL THEN
            PERFORM save_as_news(wanting_approval(op, objection_to(member_name, op)), rev);
        END IF;
    END LOOP;
END $$;

-- Approves or declines all of `shown`, or none. Each has the fingerprint and the amount that the
-- manager saw, and the decision is for exactly those.
CREATE OR REPLACE FUNCTION decide(shown jsonb, approves boolean, note text) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    rev     bigint := next_revision();
    me      members;
    subject jsonb;
    op      operations;
BEGIN
    PERFORM require_role('manager');
    SELECT * INTO STRICT me FROM members WHERE name = session_user;
    FOR subject IN SELECT jsonb_array_elements(shown) LOOP
        op := operation_named(subject);
        IF op.approval IS DISTINCT FROM 'wanted' OR op.standing <> 'open' THEN
            PERFORM refuse('not_waiting', subject ->> 'key');
        ELSIF (op.document -> 'fingerprint', op.document -> 'expected_minor',
               op.document -> 'expected_currency')
            IS DISTINCT FROM (subject -> 'fingerprint', subject -> 'amount', subject -> 'currency')
        THEN
            PERFORM refuse('changed', op.key);
        ELSIF approves AND op.asker = me.name THEN
            PERFORM refuse('own_request');
        ELSIF approves AND NOT (covers_order(me, op)
                                AND (op.amount IS NOT NULL OR me.daily_limit IS NULL)) THEN
            PERFORM refuse('above_limit');
        END IF;

        op.decision := jsonb_build_object('by', me.name, 'at', clock_ms(), 'note', note);
        IF approves THEN
            op.approval := 'granted';
            op := charged(op, me.name);
            PERFORM note_event(op, 'approved', jsonb_build_array('ApprovedBy', me.name));
        ELSE
            op.approval := 'declined';
            op.standing := CASE WHEN op.document ? 'doubted_at' THEN 'open' ELSE 'void' END;
            PERFORM note_event(op, 'declined',
                jsonb_build_array('DeclinedBy', me.name, note, asking_id_of(op.document)));
        END IF;
        PERFORM save_as_news(op, rev);
    END LOOP;

    -- Once for each currency, since a batch can be large. They are all charged by now.
    IF approves AND EXISTS (
        SELECT FROM operations WHERE revision = rev AND amount > 0
        GROUP BY currency HAVING NOT covers_day(me, 0, max(currency), 0)) THEN
        PERFORM refuse('above_daily_limit');
    END IF;
END $$;
