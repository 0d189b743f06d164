"""Reading and setting what the Data API's roles are granted."""

from contextlib import contextmanager

_HELD = """
    with securable (object, part, acl) as (
      select format('%s %s.%I', case relkind when 'S' then 'sequence' else 'table' end,
        relnamespace::regnamespace, relname), '', relacl
      from pg_class where relnamespace::regnamespace::text in ('public', 'partyline')
      union all
      select format('table %s.%I', relnamespace::regnamespace, relname),
        format(' (%I)', attname), attacl
      from pg_attribute join pg_class on oid = attrelid
      where relnamespace::regnamespace::text in ('public', 'partyline')
      union all
      select format('routine %s.%I(%s)', pronamespace::regnamespace, proname,
        oidvectortypes(proargtypes)), '', coalesce(proacl, acldefault('f', proowner))
      from pg_proc where pronamespace::regnamespace::text in ('public', 'partyline')
    )
    select lower(privilege_type) || part as privilege, object, coalesce(rolname, 'public') as role
    from securable, aclexplode(acl) left join pg_roles on oid = grantee
    where grantee = 0 or rolname in ('anon', 'authenticated', 'service_role')"""


def grants_in(sql):
    """A set of (privilege, object, role), such as ("select", "table public.games", "anon")."""
    return {tuple(row.values()) for row in sql.rows(_HELD)}


def _statements(roles, action):
    return "".join(
        action.format(f"all on all {kind} in schema public, partyline", roles)
        for kind in ("tables", "sequences", "routines")
    )


GRANT_ALL = _statements("anon, authenticated", "grant {} to {};")
_REVOKE_ALL = _statements("public, anon, authenticated, service_role", "revoke {} from {};")


def _exactly(grants):
    return _REVOKE_ALL + "".join("grant {} on {} to {};".format(*grant) for grant in grants)


@contextmanager
def granting(sql, grants, then=""):
    """Leaves only these grants and those of the statement `then`, and puts the old ones back."""
    before = grants_in(sql)
    sql.run(_exactly(grants) + then)
    try:
        yield
    finally:
        sql.run(_exactly(before))
