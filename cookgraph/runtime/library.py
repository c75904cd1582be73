"""The build that a running CookGraph answers from. It follows rebuilds, also by other processes."""

import logging
import threading
from importlib import import_module

from cookgraph.graph.profiles import profiles_of
from cookgraph.graph.storage import DamagedBuildError, current_build, current_name, pending_file
from cookgraph.model.errors import CookGraphError
from cookgraph.runtime.edition import Edition, Searching, rules_hash
from cookgraph.settings import Settings
from cookgraph.text.phrases import plain

_log = logging.getLogger(__name__)


class Library:
    def __init__(self, settings: Settings, searching: Searching | None = None) -> None:
        self._settings, self._searching = settings, searching
        self._edition: Edition | None = None
        self._lock = threading.Lock()
        self._keeps_warm = False
        self._warming = threading.Lock()

    def current(self) -> Edition:
        edition = self._edition
        if edition is not None and current_name(self._settings.home) in (edition.name, None):
            return edition
        with self._lock:
            if self._edition is edition:
                self._edition = self._load(edition)
                if self._keeps_warm:
                    self._warm(self._edition)
            return self._edition or self._load(None)

    def warm_up(self) -> None:
        """From now on, get the embedding model and update the vectors in the background."""
        edition = self.current()
        self._keeps_warm = True
        self._warm(edition)

    def _load(self, earlier: Edition | None) -> Edition:
        settings = self._settings
        stored = current_build(settings.home)
        if stored is None or stored.manifest.rules != rules_hash(settings):
            from cookgraph.runtime import building  # the readers are slow to import, and rarely needed

            building.ensure_built(settings)
            building.reindex(settings)
            stored = current_build(settings.home)
        if stored is not None and pending_file(settings.home).exists():
            from cookgraph.runtime import changing

            try:
                changing.finish_change(settings)
            except CookGraphError as error:
                _log.warning("The last change to the saved recipes was not finished: %s", error)
            stored = current_build(settings.home)
        if stored is None:
            raise CookGraphError(plain("build.nothing_built"))
        try:
            return Edition(stored, settings, earlier, searching=self._searching)
        except DamagedBuildError:
            if current_name(settings.home) == stored.folder.name:
                raise
            return self._load(earlier)  # later builds replaced it while it was being read

    def _warm(self, edition: Edition) -> None:
        def work() -> None:
            try:
                # In turn, so that an earlier build's vectors never land on those of a later one.
                with self._warming:
                    if edition is self._edition:
                        edition.names.rankings(edition.catalog.names[0])
                        profiles_of(edition.catalog)
                        import_module("scipy.optimize")  # or the first menu waits for it
                        edition.vectors.update(lambda _name, _size: lambda _done: None)
            except CookGraphError as error:
                _log.warning("The vector indexes were not updated: %s", error)

        threading.Thread(target=work, name="cookgraph-warm-up", daemon=True).start()
