from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cookgraph.llm.client import LLMClient
from cookgraph.runtime.lane import Lane
from cookgraph.runtime.library import Library
from cookgraph.runtime.workers import Workers
from cookgraph.settings import Settings

if TYPE_CHECKING:
    from cookgraph.store.store import Store


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: "Store"
    library: Library
    llm: LLMClient
    lane: Lane = field(default_factory=Lane)
    workers: Workers = field(default_factory=Workers)

    @classmethod
    def open(cls, settings: Settings) -> "Services":
        from cookgraph.store.store import Store  # commands that only change the cookbook need no SQLAlchemy

        library = Library(settings)
        library.current()
        return cls(settings, Store.open(settings), library, LLMClient(settings.llm))

    def spent_budget(self, user_id: str, unrecorded: int = 0) -> str:
        """`user` or `day` if that budget of tokens is used up, and otherwise empty."""
        llm = self.settings.llm
        for name, budget, user in (("user", llm.user_daily_tokens, user_id), ("day", llm.daily_tokens, None)):
            if budget and self.store.tokens_today(user) + unrecorded >= budget:
                return name
        return ""

    def close(self) -> None:
        self.workers.close()
        self.llm.close()
        self.store.close()
