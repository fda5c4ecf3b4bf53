-- The number that staff see, where customers know the order by another.
ALTER TABLE orders ADD other_number TEXT NOT NULL DEFAULT '';

CREATE INDEX orders_by_other_number ON orders (other_number) WHERE other_number <> '';

-- Lets a report pass over the orders that have no refund. An older row may have one.
ALTER TABLE orders ADD may_have_refund INTEGER NOT NULL DEFAULT 1;

CREATE INDEX refunded_orders ON orders (position) WHERE may_have_refund;

-- Older documents lack fields that only the store has, so the next sync reads every order.
UPDATE sync SET since = NULL, offset = 0;
