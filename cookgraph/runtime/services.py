from dataclasses import dataclass

from cookgraph.llm.client import LLMClient
from cookgraph.runtime.library import Library
from cookgraph.settings import Settings
from cookgraph.store.store import Store


@dataclass(frozen=True)
class Services:
    settings: Settings
    store: Store
    library: Library
    llm: LLMClient

    @classmethod
    def open(cls, settings: Settings) -> "Services":
        library = Library(settings)
        library.current()
        return cls(settings, Store.open(settings), library, LLMClient(settings.llm))

    def close(self) -> None:
        self.llm.close()
        self.store.close()
