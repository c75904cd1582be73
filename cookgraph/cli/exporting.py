"""The command that writes recipes to a file."""

import json
import pickle
import sys
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from cookgraph.cli.common import HELP, ensure_built, near_names
from cookgraph.food.loader import load_taxonomy
from cookgraph.graph.components import linked
from cookgraph.model.errors import CookGraphError
from cookgraph.model.recipe import Recipe
from cookgraph.runtime.library import Library
from cookgraph.settings import Settings, load_settings
from cookgraph.sources.exchange import graphml, neo4j
from cookgraph.system.files import write_atomically
from cookgraph.text.phrases import plain


class Format(StrEnum):
    PICKLE = "pickle"
    MARKDOWN = "markdown"
    JSON = "json"
    GRAPHML = "graphml"
    NEO4J = "neo4j"


_SUFFIXES = {
    Format.PICKLE: (".pkl", ".pickle", ".gpickle"),
    Format.MARKDOWN: (".md", ".markdown"),
    Format.JSON: (".json", ".jsonld"),
    Format.GRAPHML: (graphml.SUFFIX,),
}
_GRAPHS = (Format.GRAPHML, Format.NEO4J)


def export(
    names: Annotated[list[str] | None, typer.Argument(help=HELP["names"])] = None,
    own: Annotated[bool, typer.Option("--own", help=HELP["own"])] = False,
    form: Annotated[Format | None, typer.Option("--format", help=HELP["format"])] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help=HELP["output"])] = None,
    force: Annotated[bool, typer.Option("--force", help=HELP["force"])] = False,
) -> None:
    path = (output or _default_path(form or Format.PICKLE)).expanduser()
    _check_free(path, form, force)
    form, settings = form or _format_of(path), load_settings()
    recipes = _own(settings, names or (), form) if own else _built(settings, names or ())
    files = _files(path, recipes, form, settings)
    try:
        if form is Format.NEO4J:
            path.mkdir(exist_ok=True)
        for file, data in files.items():
            write_atomically(file, data)
    except OSError as error:
        raise CookGraphError(plain("cli.export.unwritable", path=path, cause=error.strerror)) from None
    script = path / neo4j.SCRIPT if form is Format.NEO4J else None
    print(plain("cli.export.done", count=len(recipes), path=path, lossy=form is Format.PICKLE, script=script))


def _default_path(form: Format) -> Path:
    return Path("cookgraph-neo4j" if form is Format.NEO4J else f"cookgraph{_SUFFIXES[form][0]}")


def _check_free(path: Path, form: Format | None, force: bool) -> None:
    if form is Format.NEO4J and path.is_file():
        raise CookGraphError(plain("cli.export.not_folder", path=path))
    for file in [path / name for name in neo4j.FILES] if form is Format.NEO4J else [path]:
        if file.is_dir():
            raise CookGraphError(plain("cli.export.folder", path=file))
        if file.exists() and not force:
            raise CookGraphError(plain("cli.export.exists", path=file))


def _format_of(path: Path) -> Format:
    for form, suffixes in _SUFFIXES.items():
        if path.suffix.lower() in suffixes:
            return form
    raise CookGraphError(plain("cli.export.suffix", path=path))


def _own(settings: Settings, names: Sequence[str], form: Format) -> list[Recipe]:
    from cookgraph.runtime.building import own_recipes

    harvest = own_recipes(settings).all()
    for damaged in harvest.skipped:
        print(damaged.reason, file=sys.stderr)
    saved = (
        linked(harvest.recipes, load_taxonomy(settings.config_dir)) if form in _GRAPHS else harvest.recipes
    )
    recipes = {recipe.name: recipe for recipe in saved}
    if not recipes:
        raise CookGraphError(plain("cli.export.no_own"))
    for name in names:
        if name not in recipes:
            raise _missing(name, list(recipes))
    return [recipes[name] for name in dict.fromkeys(names or recipes)]


def _built(settings: Settings, names: Sequence[str]) -> list[Recipe]:
    """For a name, the recipe that would answer to it."""
    ensure_built(settings)
    edition = Library(settings).current()
    if not names:
        return list(edition.catalog.recipes())
    dishes = []
    for name in names:
        found = edition.names.resolve(name)
        if found.verdict not in ("exact", "renamed"):
            raise _missing(name, edition.catalog.names)
        dishes.append(found.dishes[0])
    return [edition.catalog.recipe(dish) for dish in dict.fromkeys(dishes)]


def _missing(name: str, known: list[str]) -> CookGraphError:
    return CookGraphError(plain("cli.export.missing", name=name, near=near_names(name, known)))


def _files(path: Path, recipes: Sequence[Recipe], form: Format, settings: Settings) -> dict[Path, bytes]:
    from cookgraph.graph.exchange import to_property_graph
    from cookgraph.sources.export import labelled

    recipes = list(map(labelled, recipes))
    if form not in _GRAPHS:
        return {path: _encoded(recipes, form)}
    graph = to_property_graph(recipes, load_taxonomy(settings.config_dir))
    if form is Format.GRAPHML:
        return {path: graphml.to_graphml(graph)}
    return {path / name: data for name, data in neo4j.to_neo4j(graph).items()}


def _encoded(recipes: Sequence[Recipe], form: Format) -> bytes:
    from cookgraph.sources.export import to_markdown, to_pickle_graph, to_schema_org

    if form is Format.PICKLE:
        return pickle.dumps(to_pickle_graph(recipes), protocol=4)
    if form is Format.MARKDOWN:
        return "\n".join(map(to_markdown, recipes)).encode()
    records = [to_schema_org(recipe) for recipe in recipes]
    return f"{json.dumps(records if records[1:] else records[0], ensure_ascii=False, indent=2)}\n".encode()
