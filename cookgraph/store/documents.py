"""Small named texts that belong to a user, such as the meal plan."""

from sqlalchemy import Connection, bindparam, select

from cookgraph.store.database import Database, Prepared
from cookgraph.store.records import Body
from cookgraph.store.tables import documents
from cookgraph.store.values import checked_key, storable

_BODIES = select(documents.c.name, documents.c.body).filter_by(user_key=bindparam("user"))
_BODY = select(documents.c.body).filter_by(user_key=bindparam("user"), name=bindparam("name"))


class Documents:
    def __init__(self, database: Database) -> None:
        self._body, self._bodies = Prepared(_BODY, database), Prepared(_BODIES, database)
        new = database.insert(documents)
        save = new.on_conflict_do_update(
            index_elements=documents.primary_key, set_={"body": new.excluded.body}
        )
        self._save = Prepared(save, database)

    def body(self, connection: Connection, user: str, name: str) -> str | None:
        rows = self._body.run(connection, user=user, name=checked_key(name, "document"))
        return rows[0][0] if rows else None

    def bodies(self, connection: Connection, user: str) -> dict[str, str]:
        return dict(self._bodies.run(connection, user=user))

    def save(self, connection: Connection, user: str, name: str, body: Body) -> None:
        if callable(body):
            body = body(self.body(connection, user, name))
        self._save.run(connection, user_key=user, name=checked_key(name, "document"), body=storable(body))
