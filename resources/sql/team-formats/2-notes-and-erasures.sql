-- Each is added under the team's lock, so the ids commit in order.
CREATE TABLE notes (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    uid      text NOT NULL UNIQUE,
    store    text NOT NULL REFERENCES stores,
    order_id text NOT NULL,
    at       bigint NOT NULL,
    author   text NOT NULL,
    text     text NOT NULL CHECK (length(text) <= 8000)
);

-- `digest` is a hash of the email address. What was written up to `at` is erased.
CREATE TABLE erasures (
    uid    text PRIMARY KEY,
    digest text NOT NULL,
    at     bigint NOT NULL,
    actor  text NOT NULL
);

CREATE TABLE erased_orders (
    order_id text NOT NULL,
    store    text NOT NULL REFERENCES stores,
    erasure  text NOT NULL REFERENCES erasures,
    PRIMARY KEY (order_id, store, erasure)
);

CREATE INDEX orders_by_erasure ON erased_orders (erasure);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON erasures
    EXECUTE FUNCTION refuse_change();

-- Only erase() sets this, and no member has a right to the table.
CREATE OR REPLACE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON history
    WHEN (current_setting('portal.erasing', true) IS DISTINCT FROM 'on')
    EXECUTE FUNCTION refuse_change();
