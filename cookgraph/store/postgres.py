"""PostgreSQL through psycopg 3, for replicas that share their users."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import URL, Connection, Table, create_engine, event, exc, make_url, text
from sqlalchemy.dialects.postgresql import Insert, insert

from cookgraph.store.database import Database, Fault
from cookgraph.store.errors import StoreError
from cookgraph.text.phrases import plain

WAIT_SECONDS = 10.0

_SCHEMES = ("postgres", "postgresql", "postgresql+psycopg")

# The URL can override these. Without them a server that has gone silent holds a turn for minutes.
_DEFAULT_OPTIONS = {
    "connect_timeout": "10",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "2",
    "tcp_user_timeout": "20000",
    "client_encoding": "utf8",
}

# By SQLSTATE, or by its class (the first two characters).
_FAULTS: dict[str, Fault] = {
    "08": "unreachable",
    "25006": "forbidden",
    "42501": "forbidden",
    "40P01": "locked",
    "53100": "full",
    "55P03": "locked",
    "57": "unreachable",
    "58": "io",
    "XX001": "corrupt",
    "XX002": "corrupt",
}

_LOCK_SCOPE = text("SELECT pg_advisory_xact_lock(:scope)")


def _parse(address: str) -> URL:
    try:
        url = make_url(address.strip())
        (url.host or "").encode("idna")  # the driver would crash on a name such as a..b
    except (exc.ArgumentError, ValueError):
        raise StoreError(plain("store.bad_url")) from None
    # A stray @ would move part of the password into the host or database name, which messages show.
    stray_at = address.count("@") > 1 or "@" in (url.database or "")
    if url.drivername not in _SCHEMES or stray_at:
        raise StoreError(plain("store.bad_url"))
    return url.set(drivername="postgresql+psycopg", query={**_DEFAULT_OPTIONS, **url.query})


def _configure(connection: Any, _record: object) -> None:
    connection.execute(f"SET lock_timeout = {round(WAIT_SECONDS * 1000)}")
    connection.commit()


class PostgreSQL(Database):
    def __init__(self, address: str) -> None:
        url = _parse(address)
        try:
            engine = create_engine(
                url,
                # Poolers in front of hosted databases do not all keep prepared statements.
                connect_args={"prepare_threshold": None},
                pool_size=8,
                max_overflow=0,
                pool_pre_ping=True,
                hide_parameters=True,
            )
        except ImportError:
            raise StoreError(plain("store.no_driver")) from None
        except exc.ArgumentError:
            raise StoreError(plain("store.bad_url")) from None
        event.listen(engine, "connect", _configure)
        shown = URL.create("postgresql", host=url.host, port=url.port, database=url.database)
        super().__init__(engine, str(shown))

    @contextmanager
    def write(self, scope: str) -> Iterator[Connection]:
        with self.connect() as connection:
            connection.execute(_LOCK_SCOPE, {"scope": zlib.crc32(scope.encode())})
            yield connection
            connection.commit()

    def insert(self, table: Table) -> Insert:
        return insert(table)

    def prepare(self) -> None:
        """The server's options are its owner's to set."""

    def verify(self) -> None:
        """The server reports damage when it reads it."""

    def purge(self) -> None:
        """The server's files, logs and backups are beyond a client's reach."""

    def _fault(self, error: BaseException) -> Fault:
        state: str | None = getattr(error, "sqlstate", None)
        if state is None:  # no server answered
            return "unreachable"
        return _FAULTS.get(state) or _FAULTS.get(state[:2], "failed")
