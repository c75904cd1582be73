"""The commands that change the user's own recipes."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cookgraph.cli.common import HELP, ensure_built, near_names
from cookgraph.food.loader import USER_FILE, load_taxonomy
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.errors import CookGraphError
from cookgraph.model.recipe import Recipe
from cookgraph.runtime.library import Library
from cookgraph.settings import Settings, load_settings
from cookgraph.text.normalize import printable
from cookgraph.text.phrases import plain

if TYPE_CHECKING:
    from cookgraph.sources.harvest import Harvest

_NAMED = 30  # dishes, foods or skipped rows that one line or file lists


def add(paths: Annotated[list[Path], typer.Argument(help=HELP["paths"])]) -> None:
    from cookgraph.runtime.building import add_recipes, own_recipes

    settings = load_settings()
    taxonomy = load_taxonomy(settings.config_dir)
    named = [path.expanduser() for path in paths]
    harvests = {file: _read(file, taxonomy) for file in dict.fromkeys(_files(named))}
    recipes = [recipe for harvest in harvests.values() for recipe in harvest.recipes]
    if not recipes:
        _report(harvests, named, (), set())
        raise CookGraphError(plain("cli.add.nothing"))
    had_vectors = _has_vectors(settings)
    known = {recipe.id for recipe in own_recipes(settings).all().recipes}
    saved = add_recipes(settings, recipes)
    _report(harvests, named, saved, known)
    foods = dict.fromkeys(food.name for recipe in saved for food in recipe.ingredients)
    if unknown := [food for food in foods if not taxonomy.read(food).foods]:
        _say("add.unknown_foods", foods=unknown, path=settings.config_dir / USER_FILE)
    _say("add.done", count=len(saved))
    if had_vectors:
        _update_vectors(settings)


def remove(name: Annotated[str, typer.Argument(help=HELP["name"])]) -> None:
    from cookgraph.runtime.building import own_recipes, remove_recipe

    settings = load_settings()
    had_vectors = _has_vectors(settings)
    if not remove_recipe(settings, name):
        names = [recipe.name for recipe in own_recipes(settings).all().recipes]
        raise CookGraphError(plain("cli.remove.missing", name=name, near=near_names(name, names)))
    _say("remove.done", name=name)
    if had_vectors:
        _update_vectors(settings)


def _files(paths: Iterable[Path]) -> Iterator[Path]:
    """A folder is opened here, so that each file is reported, and no pickle in it is loaded."""
    for path in paths:
        inside = [
            file
            for file in sorted(path.rglob("*") if path.is_dir() else ())
            if file.is_file()
            and not any(part.startswith((".", "~$", "__MACOSX")) for part in file.relative_to(path).parts)
        ]
        yield from inside or [path]


def _read(file: Path, taxonomy: Taxonomy) -> "Harvest":
    from cookgraph.sources.harvest import Harvest, Skip
    from cookgraph.sources.read import PICKLE_SUFFIXES, read_path

    if file.suffix.lower() in PICKLE_SUFFIXES:
        reason = plain("cli.add.pickle")
    else:
        try:
            return read_path(file, taxonomy, "user")
        except CookGraphError as error:
            reason = str(error)
        except OSError as error:
            reason = plain("sources.unreadable", cause=error.strerror or error)
    return Harvest(file.name, skipped=(Skip(file.name, reason),))


def _report(
    harvests: Mapping[Path, "Harvest"], named: list[Path], saved: Iterable[Recipe], known: set[str]
) -> None:
    ids = {replace(recipe, id=""): recipe.id for recipe in saved}
    others = 0
    for file, harvest in harvests.items():
        if harvest.ignored and not harvest.recipes:
            if file in named:
                _say("add.unsupported", path=file, cause=plain("sources.unsupported", suffix=file.suffix))
            else:
                others += 1
            continue
        names: dict[str, list[str]] = {"added": [], "replaced": [], "repeated": []}
        for recipe in harvest.recipes:
            id_ = ids.get(replace(recipe, id=""))
            names["repeated" if id_ is None else "replaced" if id_ in known else "added"].append(recipe.name)
        _say("add.file", path=file, skipped=harvest.skipped, **names)
    if others:
        _say("add.other_files", count=others)


def _has_vectors(settings: Settings) -> bool:
    ensure_built(settings)
    return Library(settings).current().vectors.ready


def _update_vectors(settings: Settings) -> None:
    from rich.console import Console

    from cookgraph.runtime.building import embed

    if count := embed(Library(settings).current(), Console(), download=False):
        _say("add.embedded", count=count)


def _say(key: str, **values: object) -> None:
    print(printable(plain(f"cli.{key}", named=_NAMED, **values)))
