"""Everything that CookGraph keeps about its users. One Store serves all threads."""

from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import Self

from sqlalchemy import delete, select, update

from cookgraph.model.memory import Fact
from cookgraph.model.reply import Reply
from cookgraph.model.usage import ModelCall, Purpose, Usage
from cookgraph.settings import Settings
from cookgraph.store import schema
from cookgraph.store.database import Database
from cookgraph.store.documents import Documents
from cookgraph.store.errors import StoreError
from cookgraph.store.explorations import Explorations
from cookgraph.store.history import History
from cookgraph.store.ledger import Ledger
from cookgraph.store.memory import Memory
from cookgraph.store.records import Body, Context, Conversation, Turn
from cookgraph.store.sqlite import SQLite
from cookgraph.store.tables import CONVERSATION_TABLES, USER_TABLES, daily_tokens
from cookgraph.store.values import checked_key, user_key
from cookgraph.text.phrases import plain

__all__ = ["Context", "Conversation", "Store", "StoreError", "Turn"]

_NO_LAST_ID = 2**63 - 1
_RETIRED = "retired"  # the one document that an id keeps when its user has moved to another


def _database(settings: Settings) -> Database:
    if url := settings.database.url.get_secret_value():
        from cookgraph.store.postgres import PostgreSQL

        return PostgreSQL(url)
    return SQLite(settings.home / "user" / "cookgraph.db")


def _conversation_key(user_id: str, session_id: str) -> tuple[str, str]:
    return user_key(user_id), checked_key(session_id, "session")


class Store:
    """Each change is one transaction, committed before its method returns. Failures raise StoreError."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._history = History(database)
        self._memory = Memory(database)
        self._documents = Documents(database)
        self._ledger = Ledger(database)
        self.explorations = Explorations(database, self._ledger)

    @classmethod
    def open(cls, settings: Settings) -> Self:
        database = _database(settings)
        try:
            schema.ensure_current(database)
        except BaseException:
            database.close()
            raise
        return cls(database)

    def close(self) -> None:
        self._database.close()

    @property
    def location(self) -> str:
        """The file, or the server's address without user and password."""
        return self._database.location

    def check(self) -> None:
        """Raise StoreError unless the database is intact and writable. It reads a SQLite file whole."""
        self._database.verify()
        schema.check(self._database)

    def context(self, user_id: str, session_id: str) -> Context:
        user, session = _conversation_key(user_id, session_id)
        with self._database.connect() as connection:
            state = self._history.state(connection, user, session)
            facts, documents = self._memory.facts(connection, user), self._documents.bodies(connection, user)
        return Context(state, facts, documents)

    def save_turn(
        self,
        user_id: str,
        session_id: str,
        *,
        said: str,
        reply: Reply,
        state: str | Callable[[str | None], str],
        remember: Iterable[Fact] = (),
        forget: Iterable[Fact] = (),
        calls: Iterable[ModelCall] = (),
        documents: Mapping[str, Body] = MappingProxyType({}),
    ) -> None:
        """`remember` and `forget` work as in `change_facts`.

        A callable `state` or document is given what is stored by now, which another turn may have changed.
        """
        user, session = _conversation_key(user_id, session_id)
        with self._database.write(user) as connection:
            if callable(state):
                state = state(self._history.state(connection, user, session))
            self._history.add(connection, user, session, Turn(said, reply), state)
            self._memory.change(connection, user, remember, forget)
            self._ledger.record(connection, user, session, tuple(calls))
            for name, body in documents.items():
                self._documents.save(connection, user, name, body)

    def conversations(self, user_id: str, limit: int | None = None) -> list[Conversation]:
        """The one continued last comes first."""
        with self._database.connect() as connection:
            return self._history.conversations(connection, user_key(user_id), limit)

    def turns(self, user_id: str, session_id: str) -> list[Turn]:
        with self._database.connect() as connection:
            return self._history.turns(connection, *_conversation_key(user_id, session_id))

    def latest_turns(
        self, user_id: str, session_id: str, limit: int, *, after: int = 0, before: int | None = None
    ) -> dict[int, Turn]:
        """The last `limit` turns between two ids, by id, oldest first. A later turn has a larger id."""
        ids = range(after + 1, before or _NO_LAST_ID)
        with self._database.connect() as connection:
            return self._history.latest(connection, *_conversation_key(user_id, session_id), ids, limit)

    def delete_conversation(self, user_id: str, session_id: str) -> None:
        user, session = _conversation_key(user_id, session_id)
        with self._database.write(user) as connection:
            for table in CONVERSATION_TABLES:
                connection.execute(delete(table).filter_by(user_key=user, session_id=session))

    def facts(self, user_id: str) -> tuple[Fact, ...]:
        """Oldest first, faded ones included."""
        with self._database.connect() as connection:
            return self._memory.facts(connection, user_key(user_id))

    def change_facts(
        self,
        user_id: str,
        *,
        remember: Iterable[Fact] = (),
        forget: Iterable[Fact] = (),
        replace_all: bool = False,
        documents: Mapping[str, Body] = MappingProxyType({}),
    ) -> None:
        """Forget, then remember. A fact with no `noted_at` is noted now; a known one keeps the later time."""
        user = user_key(user_id)
        with self._database.write(user) as connection:
            if replace_all:
                self._memory.clear(connection, user)
            self._memory.change(connection, user, remember, forget)
            for name, body in documents.items():
                self._documents.save(connection, user, name, body)

    def document(self, user_id: str, name: str) -> str | None:
        with self._database.connect() as connection:
            return self._documents.body(connection, user_key(user_id), name)

    def documents(self, user_id: str) -> dict[str, str]:
        with self._database.connect() as connection:
            return self._documents.bodies(connection, user_key(user_id))

    def save_document(self, user_id: str, name: str, body: Body) -> None:
        self.change_facts(user_id, documents={name: body})

    def usage(self, user_id: str, session_id: str) -> dict[Purpose, Usage]:
        with self._database.connect() as connection:
            return self._ledger.usage(connection, *_conversation_key(user_id, session_id))

    def tokens_today(self, user_id: str | None) -> int:
        """Tokens spent in this UTC day by one user, or by everybody for None. No deletion lowers it."""
        with self._database.connect() as connection:
            return self._ledger.tokens_today(connection, None if user_id is None else user_key(user_id))

    def move_user(self, user_id: str, new_id: str) -> None:
        """Put all that is the user's under an id that has never been used, and retire the old one."""
        old, new, tables = user_key(user_id), user_key(new_id), (*USER_TABLES, daily_tokens)
        with self._database.write(old) as connection:
            used = (select(table.c.user_key).filter_by(user_key=new).limit(1) for table in tables)
            moved = self._documents.body(connection, old, _RETIRED) is not None
            if moved or old == new or any(map(connection.scalar, used)):
                raise StoreError(plain("store.not_moved"))
            for table in tables:
                connection.execute(update(table).filter_by(user_key=old).values(user_key=new))
            self._documents.save(connection, old, _RETIRED, "")

    def is_retired(self, user_id: str) -> bool:
        return self.document(user_id, _RETIRED) is not None

    def erase_user(self, user_id: str) -> None:
        """Delete all but the user's daily token counts. It rewrites a SQLite file whole."""
        user = user_key(user_id)
        with self._database.write(user) as connection:
            for table in USER_TABLES:
                connection.execute(delete(table).filter_by(user_key=user))
        try:
            self._database.purge()
        except StoreError as error:
            raise StoreError(plain("store.not_purged", cause=error)) from None
