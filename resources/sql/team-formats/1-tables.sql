-- A team's database has the format N once the first N files of this folder have run. The functions
-- in ../team are then replaced, all in one transaction. Members have no right to any table: they
-- can only run portal.call().
DO $$
BEGIN
    IF current_setting('server_version_num')::integer < 150000
        OR current_setting('server_encoding') <> 'UTF8' THEN
        RAISE EXCEPTION 'unsuitable_server';
    END IF;
END $$;

CREATE SCHEMA portal;

SET LOCAL search_path = portal;

-- One row. Every change locks this table first, so changes commit in the order of their revisions.
CREATE TABLE team (
    uid             uuid PRIMARY KEY DEFAULT gen_random_uuid(),
    format          integer NOT NULL,
    -- A new epoch begins each time that the database is found to have gone back in time.
    epoch           uuid NOT NULL DEFAULT gen_random_uuid(),
    earlier_epochs  uuid[] NOT NULL DEFAULT '{}',
    roster_revision bigint NOT NULL DEFAULT 1,
    secret          uuid NOT NULL DEFAULT gen_random_uuid()
);

-- A restored database uses its revision numbers again, but never with the same stamps.
CREATE TABLE revisions (
    revision bigint PRIMARY KEY,
    stamp    uuid NOT NULL
);

CREATE TABLE currencies (
    code   text PRIMARY KEY,
    digits integer NOT NULL
);

CREATE TYPE member_role AS ENUM ('support', 'clerk', 'manager', 'admin');

-- A limit is an object of hundredths by currency, in which "" stands for every other currency.
CREATE TABLE members (
    name        text PRIMARY KEY,
    role        member_role NOT NULL,
    order_limit jsonb CHECK (jsonb_typeof(order_limit) = 'object'),
    daily_limit jsonb CHECK (jsonb_typeof(daily_limit) = 'object'),
    is_removed  boolean NOT NULL DEFAULT false,
    -- The portal changes only the logins that it has made.
    owns_login  boolean NOT NULL DEFAULT false
);

CREATE UNIQUE INDEX one_member_per_name ON members (lower(name));

CREATE TABLE desks (
    id            integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    uid           text NOT NULL UNIQUE,
    member        text NOT NULL REFERENCES members,
    name          text NOT NULL UNIQUE,
    seen_at       timestamptz NOT NULL,
    unattended_at timestamptz NOT NULL DEFAULT '-infinity',
    paused_stores jsonb NOT NULL DEFAULT '[]'
);

-- `place` is what every desk must agree on: kind, address, account and settings.
CREATE TABLE stores (
    uid            text PRIMARY KEY,
    place          jsonb NOT NULL,
    defaults       jsonb NOT NULL,
    is_sender_only boolean NOT NULL DEFAULT false
);

CREATE UNIQUE INDEX one_store_per_place
    ON stores ((place ->> 'kind'), (place ->> 'address'), (place ->> 'account'));

-- `document` is the operation as its desk has it. The other columns are the database's own word.
CREATE TABLE operations (
    id             bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    store          text NOT NULL REFERENCES stores,
    key            text NOT NULL,
    order_id       text,
    document       jsonb NOT NULL,
    standing       text NOT NULL CHECK (standing IN ('open', 'paid', 'void')),
    is_ready       boolean NOT NULL, -- it can go on without a person
    batch          text,

    desk           integer NOT NULL REFERENCES desks,
    fence          integer NOT NULL, -- rises each time that it changes hands
    version        bigint NOT NULL,  -- as its desk counts, within one fence
    taken_at       timestamptz,
    epoch          uuid NOT NULL,
    revision       bigint NOT NULL,
    news_revision  bigint NOT NULL,  -- of the latest change that its own desk did not make

    claimed_until  timestamptz,      -- infinity once a request may have left
    claim_version  bigint,
    sent_by        text,

    asker          text NOT NULL,    -- the member whose limits apply
    amount         bigint,           -- in minor units; null where it is not known
    currency       text,
    approval       text NOT NULL CHECK (approval IN ('cleared', 'wanted', 'granted', 'declined')),
    decision       jsonb,            -- who approved or declined it, when, and why
    is_counted     boolean NOT NULL, -- against limits
    charged_to     text,
    charged_at     timestamptz,

    UNIQUE (key, store)
) WITH (fillfactor = 80);

-- The store comes last in both, so that a plan made for an empty table cannot take the wrong one.
CREATE INDEX operations_by_order ON operations (order_id, store);

CREATE INDEX operations_by_revision ON operations (revision, id);

CREATE INDEX open_operations ON operations (desk, is_ready, id)
    WHERE standing = 'open' OR is_ready;

CREATE INDEX open_batches ON operations (batch, approval)
    WHERE standing = 'open' AND batch IS NOT NULL;

CREATE INDEX charges ON operations (charged_to, currency, charged_at) INCLUDE (amount, id)
    WHERE is_counted AND charged_to IS NOT NULL;

-- A line is known by its content, so publishing it twice does no harm.
CREATE TABLE history (
    operation    bigint NOT NULL REFERENCES operations,
    digest       uuid NOT NULL,
    id           bigint GENERATED ALWAYS AS IDENTITY,
    line         jsonb NOT NULL,
    published_by text NOT NULL,
    published_at timestamptz NOT NULL,
    PRIMARY KEY (operation, digest)
);

-- Each change of a member, a store or the team itself.
CREATE TABLE log (
    id      bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at      timestamptz NOT NULL,
    actor   text NOT NULL,
    change  text NOT NULL,
    subject jsonb NOT NULL
);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is kept for good', TG_TABLE_NAME;
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON history
    EXECUTE FUNCTION refuse_change();

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON log
    EXECUTE FUNCTION refuse_change();

CREATE TRIGGER never_deleted BEFORE DELETE OR TRUNCATE ON operations
    EXECUTE FUNCTION refuse_change();
