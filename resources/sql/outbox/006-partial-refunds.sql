-- What the order's refunds came to, where the store lists them, in the currency beside it.
ALTER TABLE operations ADD expected_refunded INTEGER;

ALTER TABLE operations ADD observed_refunded INTEGER;
