"""Adding, removing and restoring the user's recipes, with the build kept in step."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from cookgraph.graph.storage import build_lock, pending_file, publish
from cookgraph.model.errors import CookGraphError
from cookgraph.model.recipe import Recipe
from cookgraph.runtime.building import ensure_built, own_recipes, reindex, stored_build
from cookgraph.runtime.splicing import Changes, spliced_files
from cookgraph.settings import Settings
from cookgraph.sources.own_recipes import Former, OwnRecipes, as_own, own_id
from cookgraph.system.files import write_atomically


def add_recipes(settings: Settings, recipes: Iterable[Recipe], instead_of: str = "") -> tuple[Recipe, ...]:
    """Save recipes and index them. `instead_of` names a saved recipe that one of them renames."""
    recipes = list(recipes)
    renamed = (
        [instead_of]
        if instead_of and own_id(instead_of) not in {own_id(each.name) for each in recipes}
        else []
    )
    with _changing(settings, dict.fromkeys(renamed) | {each.name: as_own(each) for each in recipes}) as own:
        saved = own.save(recipes)
        for name in renamed:
            own.remove(name)
    return saved


def remove_recipe(settings: Settings, name: str) -> bool:
    if own_recipes(settings).find(name) is None:
        return False
    with _changing(settings, {name: None}) as own:
        return own.remove(name)


def restore_recipe(settings: Settings, former: Former) -> None:
    with _changing(settings, {former.recipe.name: former.recipe}) as own:
        own.restore(former)


def finish_change(settings: Settings) -> None:
    """Bring the build back in step with the saved recipes, after a change that was cut short."""
    with build_lock(settings.home):
        _index(settings, _pending(settings))
        pending_file(settings.home).unlink(missing_ok=True)


@contextmanager
def _changing(settings: Settings, wanted: Changes) -> Iterator[OwnRecipes]:
    """Indexes first, as that is what a full disk stops, and then lets the caller change the saved recipes.

    The names are noted before either, so that whoever comes next can put the two in step again.
    """
    ensure_built(settings)
    reindex(settings)
    own = own_recipes(settings)
    with build_lock(settings.home):
        for name in wanted:
            own.find(name)  # a damaged file stops the change before it begins
        changes = {**_pending(settings), **wanted}
        write_atomically(pending_file(settings.home), json.dumps(list(changes)).encode())
        _index(settings, changes)
        try:
            yield own
        except CookGraphError:
            _index(settings, _pending(settings))
            raise
        pending_file(settings.home).unlink()


def _pending(settings: Settings) -> Changes:
    """The noted names, with what is saved under each."""
    own = own_recipes(settings)
    saved: dict[str, Recipe | None] = {}
    with suppress(FileNotFoundError, ValueError, TypeError):
        for name in map(str, json.loads(pending_file(settings.home).read_bytes())):
            with suppress(CookGraphError):  # a damaged file is reported wherever it is listed
                saved[name] = own.find(name)
    return saved


def _index(settings: Settings, changes: Changes) -> None:
    stored = stored_build(settings)
    if changes and (files := spliced_files(stored, settings, own_recipes(settings), changes)):
        publish(settings.home, files, stored.manifest.rules)
