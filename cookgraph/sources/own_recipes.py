"""The recipes that the user added: one JSON file each, apart from any build."""

import hashlib
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Literal

from cookgraph.model.codec import from_json, to_json
from cookgraph.model.errors import CookGraphError
from cookgraph.model.recipe import Recipe, Source
from cookgraph.sources.harvest import Harvest, Notice, Skip, gather, ignoring, recipe_id
from cookgraph.system.files import sync_folder, write_atomically
from cookgraph.text.normalize import normalize
from cookgraph.text.phrases import plain


@dataclass(frozen=True, slots=True)
class _Stored:
    version: Literal[1]
    recipe: Recipe


@dataclass(frozen=True, slots=True)
class Former:
    """A recipe that was replaced or removed."""

    key: str
    recipe: Recipe
    seconds: float  # since the epoch


class OwnRecipes:
    def __init__(self, folder: Path) -> None:
        self._folder, self._history = folder, folder / "history"

    def __len__(self) -> int:
        return sum(1 for _ in self._folder.glob("*.json"))

    def all(self) -> Harvest:
        """Every recipe, and each damaged file as a Skip."""
        found: list[Recipe | Skip] = []
        for path in sorted(self._folder.glob("*.json")):
            try:
                found += filter(None, [_load(path)])
            except CookGraphError as error:
                found.append(Skip(path.name, str(error)))
        return gather(plain("sources.labels.own"), found)

    def save(self, recipes: Iterable[Recipe]) -> tuple[Recipe, ...]:
        """Returns them as stored. One name has one id and one file, so saving it again replaces it.

        Nothing is written when any of the files to replace is damaged.
        """
        stored = {self._path(recipe.name): as_own(recipe) for recipe in recipes}
        earlier = {path: _load(path) for path in stored}
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            for path, recipe in stored.items():
                if (old := earlier[path]) and _content(old) != _content(recipe):
                    write_atomically(self._in_history(path), path.read_bytes())
                write_atomically(path, to_json(_Stored(1, recipe)).encode())
            sync_folder(self._folder)
        except OSError as error:
            raise _unwritable(self._folder, error) from None
        return tuple(stored.values())

    def find(self, name: str) -> Recipe | None:
        return _load(self._path(name))

    def remove(self, name: str) -> bool:
        path = self._path(name)
        if _load(path) is None:
            return False
        try:
            path.replace(self._in_history(path))
            sync_folder(self._folder)
        except OSError as error:
            raise _unwritable(path, error) from None
        return True

    def history(self, name: str = "") -> Iterator[Former]:
        """The latest first."""
        pattern = f"*-{self._path(name).name}" if name else "*-*.json"
        for path in sorted(self._history.glob(pattern), reverse=True):
            with suppress(CookGraphError, ValueError):
                if recipe := _load(path):
                    yield Former(path.stem, recipe, int(path.name.partition("-")[0]) / 1e9)

    def restore(self, former: Former) -> None:
        """What it replaces can be restored in turn."""
        self.save([former.recipe])
        (self._history / f"{former.key}.json").unlink(missing_ok=True)

    def _in_history(self, path: Path) -> Path:
        self._history.mkdir(exist_ok=True)
        return self._history / f"{time.time_ns()}-{path.name}"

    def _path(self, name: str) -> Path:
        key = _key(name)
        readable = "".join(filter(str.isalnum, key))[:30]
        return self._folder / f"{readable}-{hashlib.sha256(key.encode()).hexdigest()[:12]}.json"


def _key(name: str) -> str:
    return "".join(normalize(name).split())


def own_id(name: str) -> str:
    """Names that differ only in spaces, width or script are one recipe."""
    return recipe_id(Source("user", ""), _key(name))


def named_apart(recipes: Sequence[Recipe]) -> Iterator[Harvest]:
    """What becomes of each, to be saved together: a copy goes, and a second dish of a name gets a number."""
    taken = {own_id(recipe.name) for recipe in recipes}
    seen: dict[str, set[Recipe]] = {}
    for recipe in recipes:
        namesakes = seen.setdefault(own_id(recipe.name), set())
        if _content(recipe) in namesakes:
            yield ignoring("copies")
            continue
        namesakes.add(_content(recipe))
        if len(namesakes) == 1:
            yield Harvest(recipes=(recipe,))
            continue
        names = (plain("sources.numbered", name=recipe.name, number=n) for n in count(len(namesakes)))
        name = next(name for name in names if own_id(name) not in taken)
        taken.add(own_id(name))
        notice = Notice(recipe.source.location, plain("sources.renamed", name=name))
        yield Harvest(recipes=(replace(recipe, name=name),), notices=(notice,))


def _content(recipe: Recipe) -> Recipe:
    return replace(recipe, id="", source=Source("user", ""))


def as_own(recipe: Recipe) -> Recipe:
    return replace(recipe, id=own_id(recipe.name), source=Source("user", recipe.source.location))


def _load(path: Path) -> Recipe | None:
    try:
        return from_json(_Stored, path.read_bytes().removeprefix(b"\xef\xbb\xbf")).recipe
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError):
        raise CookGraphError(plain("sources.own_damaged", path=path)) from None


def _unwritable(path: Path, error: OSError) -> CookGraphError:
    return CookGraphError(plain("sources.own_unwritable", path=path, cause=error.strerror or error))
