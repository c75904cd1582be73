"""A build in a temporary home, so that an evaluation neither reads nor changes the user's data."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from cookgraph import CookGraph
from cookgraph.graph.storage import current_build
from cookgraph.llm.client import LLMClient
from cookgraph.runtime.building import build
from cookgraph.runtime.edition import Edition
from cookgraph.runtime.library import Library
from cookgraph.runtime.services import Services
from cookgraph.settings import DatabaseSettings, LLMSettings, Settings, WebSettings, load_settings
from cookgraph.store.store import Store
from cookgraph.text.resources import DATA

COOKBOOK = DATA / "cookbook"


class _OneEdition(Library):
    def __init__(self, settings: Settings, edition: Edition) -> None:
        super().__init__(settings)
        self._only = edition

    def current(self) -> Edition:
        return self._only


@dataclass(frozen=True, slots=True)
class Scratch:
    settings: Settings
    edition: Edition

    def open(self, signals: Sequence[str] | None = None) -> CookGraph:
        """A CookGraph on this build that finds names with every signal, or with these only."""
        settings, edition = self.settings, self.edition
        if signals is not None:
            stored = current_build(settings.home)
            assert stored is not None
            edition = Edition(stored, settings, edition, signals)
        library = _OneEdition(settings, edition)
        return CookGraph(Services(settings, Store.open(settings), library, LLMClient(settings.llm)))


@contextmanager
def scratch_build(sources: Sequence[Path] = (COOKBOOK,)) -> Iterator[Scratch]:
    """The user's choice of embedding model applies. Their aliases, database, LLM and web search do not."""
    with tempfile.TemporaryDirectory(prefix="cookgraph-eval-", ignore_cleanup_errors=True) as home:
        apart = {
            "config_dir": Path(home) / "config",
            "database": DatabaseSettings(),
            "llm": LLMSettings(),
            "web": WebSettings(mode="off"),
        }
        settings = load_settings(home).model_copy(update=apart)
        yield Scratch(settings, build(settings, sources).edition)
