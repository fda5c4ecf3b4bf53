-- Where a sync has got to is now the backend's own cursor. A sync that was under way starts again,
-- and reads every order, since older documents lack the fulfilment.
ALTER TABLE sync ADD cursor TEXT NOT NULL DEFAULT '';

ALTER TABLE sync DROP offset;

UPDATE sync SET since = NULL;
