"""Brings a database to this release's revision. Alembic is slow to import, so it loads only for that."""

import threading
from pathlib import Path

from sqlalchemy import Connection, column, inspect, select, table, update

from cookgraph.store.database import Database
from cookgraph.store.tables import REVISION, metadata

MIGRATIONS = Path(__file__).with_name("migrations")

_VERSION = table("cookgraph_version", column("version_num"))
_SCOPE = "schema"
# Alembic keeps the running migration in module globals.
_ALEMBIC_IN_USE = threading.Lock()


def ensure_current(database: Database) -> None:
    with database.connect() as connection:
        revision = _stored_revision(database, connection)
    database.prepare()
    if revision != REVISION:
        _upgrade(database)


def check(database: Database) -> None:
    """Raise StoreError unless every table can be read and the database can be written."""
    with database.write(_SCOPE) as connection:
        _stored_revision(database, connection)
        for stored in metadata.tables.values():
            connection.execute(select(stored).limit(1)).all()
        connection.execute(update(_VERSION).values(version_num=_VERSION.c.version_num))


def _stored_revision(database: Database, connection: Connection) -> str | None:
    if not inspect(connection).has_table(_VERSION.name):
        return None
    revision: str | None = connection.scalar(select(_VERSION.c.version_num))
    # Revisions are zero-padded numbers, so they compare as text.
    if revision is not None and revision > REVISION:
        raise database.error("newer")
    return revision


def _upgrade(database: Database) -> None:
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _ALEMBIC_IN_USE, database.write(_SCOPE) as connection:
        # Another process may have upgraded it while this one waited.
        if _stored_revision(database, connection) == REVISION:
            return
        config.attributes.update(connection=connection, version_table=_VERSION.name)
        try:
            command.upgrade(config, REVISION)
        except CommandError as error:
            raise database.error("failed", detail=str(error)) from None
