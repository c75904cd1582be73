"""The commands that change the user's own recipes."""

import gc
import time
from itertools import islice
from typing import Annotated

import typer

from cookgraph.cli.common import HELP, ColumnOption, ensure_built, near_names
from cookgraph.model.errors import CookGraphError
from cookgraph.runtime.library import Library
from cookgraph.settings import Settings, load_settings
from cookgraph.text.normalize import printable
from cookgraph.text.phrases import plain

_LISTED = 30


def add(paths: Annotated[list[str], typer.Argument(help=HELP["paths"])], column: ColumnOption = None) -> None:
    gc.freeze()  # or the modules loaded so far are scanned for garbage again and again
    from cookgraph.runtime.adding import add_paths, parse_columns

    settings = load_settings()
    report = add_paths(settings, paths, parse_columns(column or ()))
    print(report)
    if not (report.added or report.replaced):
        raise CookGraphError(plain("cli.add.nothing"))
    _update_vectors(settings)


def remove(name: Annotated[str, typer.Argument(help=HELP["name"])]) -> None:
    gc.freeze()
    from cookgraph.runtime.building import own_recipes
    from cookgraph.runtime.changing import remove_recipe

    settings = load_settings()
    ensure_built(settings)
    if not remove_recipe(settings, name):
        names = [recipe.name for recipe in own_recipes(settings).all().recipes]
        raise CookGraphError(plain("cli.remove.missing", name=name, near=near_names(name, names)))
    _say("remove.done", name=name)
    _update_vectors(settings)


def restore(name: Annotated[str, typer.Argument(help=HELP["former"])] = "") -> None:
    from cookgraph.runtime.building import own_recipes
    from cookgraph.runtime.changing import restore_recipe

    settings = load_settings()
    history = list(islice(own_recipes(settings).history(name), _LISTED))
    if not name:
        rows = [
            (time.strftime("%Y-%m-%d %H:%M", time.localtime(each.seconds)), each.recipe) for each in history
        ]
        _say("restore.list", rows=rows)
    elif not history:
        raise CookGraphError(plain("cli.restore.missing", name=name))
    else:
        restore_recipe(settings, history[0])
        _say("restore.done", name=history[0].recipe.name)
        _update_vectors(settings)


def _update_vectors(settings: Settings) -> None:
    """Only where a build has made them."""
    if settings.embedding.enabled and any((settings.home / "vectors").glob("*.npz")):
        from rich.console import Console

        from cookgraph.runtime.building import embed

        if count := embed(Library(settings).current(), Console(), download=False):
            _say("add.embedded", count=count)


def _say(key: str, **values: object) -> None:
    print(printable(plain(f"cli.{key}", **values)))
