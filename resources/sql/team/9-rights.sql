-- `team.format` is what a desk must speak, and stays 1 while older desks can go on working.
DO $$
BEGIN
    IF EXISTS (SELECT FROM team) THEN
        PERFORM log_change('updated', '{}');
    ELSE
        INSERT INTO team (format) VALUES (1);
        INSERT INTO members (name, role) VALUES (session_user, 'admin');
        PERFORM log_change('member_added', member_json(members)) FROM members;
    END IF;
END $$;

-- A server can be set up to grant rights on whatever is new.
DO $$
DECLARE
    grantee text;
BEGIN
    FOR grantee IN SELECT 'PUBLIC' UNION SELECT (aclexplode(defaclacl)).grantee::regrole::text
                   FROM pg_default_acl EXCEPT VALUES ('-'), (quote_ident(current_user)) LOOP
        EXECUTE format('REVOKE ALL ON SCHEMA portal FROM %1$s;
                        REVOKE ALL ON ALL TABLES IN SCHEMA portal FROM %1$s;
                        REVOKE ALL ON ALL SEQUENCES IN SCHEMA portal FROM %1$s;
                        REVOKE ALL ON ALL FUNCTIONS IN SCHEMA portal FROM %1$s', grantee);
    END LOOP;
END $$;

GRANT USAGE ON SCHEMA portal TO PUBLIC;

GRANT EXECUTE ON FUNCTION call TO PUBLIC;
