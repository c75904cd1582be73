"""Search by meaning over dish names, node names, themes and cards.

Without it, everything else still works.
"""

import json
import threading
from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path

from cookgraph.graph.catalog import Catalog, Files
from cookgraph.knowledge.cards import cards
from cookgraph.model.errors import CookGraphError
from cookgraph.model.recipe import Recipe
from cookgraph.model.results import Embeddings
from cookgraph.retrieval.encoder import Encoder, is_installed, model_names, obtain_encoder
from cookgraph.retrieval.nodes import named_nodes
from cookgraph.retrieval.vector_index import VectorIndex
from cookgraph.settings import Settings
from cookgraph.text.phrases import plain

INDEXES = ("dishes", "nodes", "themes")
CARDS = "cards"  # it follows the package and not the build, so the others work without it
Progress = Callable[[str, int], Callable[[int], None]]  # given an index and its size, returns `advance`


def theme_files(recipes: Iterable[Recipe]) -> dict[str, bytes]:
    return {"themes.json": json.dumps(list(map(_theme, recipes)), ensure_ascii=False).encode()}


def _theme(recipe: Recipe) -> str:
    """What kind of dish it is, for recommendations."""
    tags = [tag.name for tag in recipe.tags if tag.kind != "tool"]
    return " ".join([recipe.name, *tags, recipe.description[:40]])


def _card_texts() -> list[str]:
    return [card.title for card in cards()]


class Vectors:
    def __init__(self, files: Files, catalog: Catalog, settings: Settings, earlier: "Vectors | None") -> None:
        self._catalog, self._settings = catalog, settings
        self._themes = files("themes.json") if settings.embedding.enabled else b"[]"
        self._encoder: Encoder | None = earlier._encoder if earlier else None
        self._indexes: dict[str, VectorIndex] = {}
        self._busy = threading.Lock()
        self._state = "off" if not settings.embedding.enabled else "unchecked" if is_installed() else "absent"

    @property
    def status(self) -> str:
        if self._busy.locked():
            return plain("vectors.preparing")
        self._check()
        model = next((index.model for index in self._indexes.values()), "")
        return plain(f"vectors.{self._state}", model=model, fallback=model != self._settings.embedding.model)

    @property
    def ready(self) -> bool:
        self._check()
        return self._state == "ready"

    def embeddings(self) -> Embeddings:
        """Takes every index into memory, so that a later update by another model does not reach this one."""
        if not self.ready:
            return Embeddings(None, self.status, {}, {})
        texts = self._texts | ({CARDS: _card_texts()} if self._has_cards else {})
        with_files = texts if self._settings.embedding.backend == "faiss" else ()
        return Embeddings(
            self._indexes[INDEXES[0]].model,
            self.status,
            {name: tuple(rows) for name, rows in texts.items()},
            {name: self._indexes[name].faiss_file for name in with_files},
        )

    def dishes(self, name: str, limit: int) -> list[int]:
        return self.nearest("dishes", name, limit)

    def nodes(self, name: str, limit: int) -> list[int]:
        return self.nearest("nodes", name, limit)

    def themes(self, wish: str, limit: int) -> list[int]:
        return self.nearest("themes", wish, limit)

    def cards(self, question: str, limit: int) -> list[int]:
        return self.nearest(CARDS, question, limit)

    def update(self, progress: Progress, *, download: bool = True) -> int:
        """Get the model, and embed the texts that changed. Returns how many those were."""
        if self._state in ("off", "absent"):
            return 0
        with self._busy:
            settings = self._settings if download else self._settings.model_copy(update={"offline": True})
            encoder = self._encoder = self._encoder or obtain_encoder(settings)
            if encoder is None:
                self._state = "no_model"
                return 0
            backend = settings.embedding.backend
            try:
                return sum(
                    VectorIndex.update(self._path(name), texts, encoder, backend, progress(name, len(texts)))
                    for name, texts in (self._texts | {CARDS: _card_texts()}).items()
                )
            except OSError as error:
                message = plain("errors.cannot_write", path=settings.home / "vectors", cause=error.strerror)
                raise CookGraphError(message) from error
            finally:
                self._state = "unchecked"
                self.__dict__.pop("_has_cards", None)

    @cached_property
    def _has_cards(self) -> bool:
        index = VectorIndex.load(self._path(CARDS))
        if index and index.model == self._indexes[INDEXES[0]].model and index.matches(_card_texts()):
            self._indexes[CARDS] = index
        return CARDS in self._indexes

    @cached_property
    def _texts(self) -> dict[str, list[str]]:
        nodes = [node.label for node in named_nodes(self._catalog)]
        return dict(zip(INDEXES, (self._catalog.names, nodes, json.loads(self._themes)), strict=True))

    def _path(self, name: str) -> Path:
        return self._settings.home / "vectors" / f"{name}.npz"

    def _check(self) -> None:
        """Take the stored indexes only if they are of this graph and of one configured model."""
        if self._state != "unchecked":
            return
        stored = {name: index for name in INDEXES if (index := VectorIndex.load(self._path(name)))}
        models = {index.model for index in stored.values()}
        if len(stored) < len(INDEXES):
            self._state = "missing"
        elif len(models) > 1 or not models <= set(model_names(self._settings)):
            self._state = "other_model"
        elif not all(index.matches(self._texts[name]) for name, index in stored.items()):
            self._state = "stale"
        else:
            self._indexes, self._state = stored, "ready"

    def nearest(self, name: str, text: str, limit: int) -> list[int]:
        if self._busy.locked() or not self.ready or (name == CARDS and not self._has_cards):
            return []
        index = self._indexes[name]
        if self._encoder is None or self._encoder.name != index.model:
            with self._busy:
                self._encoder = Encoder.from_cache(index.model)
        if self._encoder is None:
            self._state = "no_model"
            return []
        if not index.is_by(self._encoder):
            self._state = "other_model"
            return []
        return index.nearest(self._encoder.query(text), limit, self._settings.embedding.backend)


class BorrowedVectors(Vectors):
    """Another process holds the model and the indexes, and `search` asks it."""

    def __init__(
        self, catalog: Catalog, settings: Settings, search: Callable[[str, str, int], list[int]]
    ) -> None:
        super().__init__(lambda _name: b"[]", catalog, settings, None)
        self._search = search

    def update(self, progress: Progress, *, download: bool = True) -> int:
        return 0

    def nearest(self, name: str, text: str, limit: int) -> list[int]:
        return [] if self._state in ("off", "absent") else self._search(name, text, limit)
