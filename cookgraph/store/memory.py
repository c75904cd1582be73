"""The facts remembered about each user's household."""

import time
from collections.abc import Iterable

from sqlalchemy import Connection, bindparam, delete, select

from cookgraph.model.memory import Fact
from cookgraph.store.database import Database, Prepared
from cookgraph.store.tables import facts
from cookgraph.store.values import checked_key

_FACTS = select(facts.c.relation, facts.c.target, facts.c.member, facts.c.noted_at).filter_by(
    user_key=bindparam("user")
)
_FORGET = delete(facts).where(*(column == bindparam(column.name) for column in facts.primary_key))
_FORGET_ALL = delete(facts).filter_by(user_key=bindparam("user"))


def _key(user: str, fact: Fact) -> dict[str, str]:
    return {
        "user_key": user,
        "member": checked_key(fact.member, "fact"),
        "relation": fact.relation,
        "target": checked_key(fact.target, "fact"),
    }


class Memory:
    def __init__(self, database: Database) -> None:
        self._facts = Prepared(_FACTS, database)
        new = database.insert(facts)
        remember = new.on_conflict_do_update(
            index_elements=facts.primary_key,
            set_={"noted_at": new.excluded.noted_at},
            # Merging an old export must not make a fresh fact fade.
            where=new.excluded.noted_at > facts.c.noted_at,
        )
        self._remember = Prepared(remember, database)

    def facts(self, connection: Connection, user: str) -> tuple[Fact, ...]:
        found = [Fact(*row) for row in self._facts.run(connection, user=user)]
        # Sorted here because PostgreSQL orders text by the server's locale.
        return tuple(sorted(found, key=lambda fact: (fact.noted_at, fact.member, fact.relation, fact.target)))

    def change(
        self, connection: Connection, user: str, remember: Iterable[Fact], forget: Iterable[Fact]
    ) -> None:
        if keys := [_key(user, fact) for fact in forget]:
            connection.execute(_FORGET, keys)
        now = time.time()
        for fact in remember:
            self._remember.run(connection, **_key(user, fact), noted_at=fact.noted_at or now)

    def clear(self, connection: Connection, user: str) -> None:
        connection.execute(_FORGET_ALL, {"user": user})
