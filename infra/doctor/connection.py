from typing import Any

import psycopg


def connect(db_url: str) -> psycopg.Connection[tuple[Any, ...]]:
    try:
        # No prepared statements: Supabase's pooler may not keep them.
        return psycopg.connect(db_url, autocommit=True, connect_timeout=10, prepare_threshold=None)
    except psycopg.ProgrammingError:
        # Its own message quotes the part that it could not read, which may be the password.
        raise psycopg.OperationalError("the connection string is malformed") from None
