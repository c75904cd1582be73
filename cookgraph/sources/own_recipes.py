"""The recipes that the user added: one JSON file each, apart from any build."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from cookgraph.model.codec import from_json, to_json
from cookgraph.model.errors import CookGraphError
from cookgraph.model.recipe import Recipe, Source
from cookgraph.sources.harvest import Harvest, Skip, gather, recipe_id
from cookgraph.text.normalize import normalize
from cookgraph.text.phrases import plain


@dataclass(frozen=True, slots=True)
class _Stored:
    version: Literal[1]
    recipe: Recipe


class OwnRecipes:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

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
        stored = {self._path(recipe.name): _as_own(recipe) for recipe in recipes}
        for path in stored:
            _load(path)
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            for path, recipe in stored.items():
                _write(path, to_json(_Stored(1, recipe)).encode())
            _sync_folder(self._folder)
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
            path.unlink(missing_ok=True)
            _sync_folder(self._folder)
        except OSError as error:
            raise _unwritable(path, error) from None
        return True

    def _path(self, name: str) -> Path:
        key = _key(name)
        readable = "".join(filter(str.isalnum, key))[:30]
        return self._folder / f"{readable}-{hashlib.sha256(key.encode()).hexdigest()[:12]}.json"


def _key(name: str) -> str:
    return "".join(normalize(name).split())


def _as_own(recipe: Recipe) -> Recipe:
    source = Source("user", recipe.source.location)
    return replace(recipe, id=recipe_id(Source("user", ""), _key(recipe.name)), source=source)


def _load(path: Path) -> Recipe | None:
    try:
        return from_json(_Stored, path.read_bytes().removeprefix(b"\xef\xbb\xbf")).recipe
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError):
        raise CookGraphError(plain("sources.own_damaged", path=path)) from None


def _write(path: Path, data: bytes) -> None:
    handle, name = tempfile.mkstemp(dir=path.parent, suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def _unwritable(path: Path, error: OSError) -> CookGraphError:
    return CookGraphError(plain("sources.own_unwritable", path=path, cause=error.strerror or error))
