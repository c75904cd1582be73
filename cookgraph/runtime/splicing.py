"""Changing a few of a build's recipes without indexing the others again.

The changed recipes are indexed as a small build of their own, and its rows are spliced into the large one.
"""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np

from cookgraph.food.loader import load_taxonomy
from cookgraph.graph.catalog import RECIPES, Catalog, DishRows, Files, catalog_files, packed, rank
from cookgraph.graph.components import by_name, key, with_parts
from cookgraph.graph.postings import unpack_arrays
from cookgraph.graph.storage import StoredBuild
from cookgraph.model.codec import from_json
from cookgraph.model.recipe import ORIGIN_ORDER, Recipe
from cookgraph.retrieval.names import name_rows, name_texts, packed_names
from cookgraph.retrieval.ngrams import spliced_ngrams
from cookgraph.retrieval.vectors import theme_files
from cookgraph.runtime.edition import user_aliases
from cookgraph.settings import Settings
from cookgraph.sources.own_recipes import OwnRecipes, own_id
from cookgraph.system.collector import collector_paused

T = TypeVar("T")
Changes = Mapping[str, Recipe | None]  # by name; None removes

_USER = ORIGIN_ORDER.index("user")


@collector_paused()
def spliced_files(
    stored: StoredBuild, settings: Settings, own: OwnRecipes, changes: Changes
) -> dict[str, bytes]:
    """The files of the changed build, or none if nothing changes."""
    read = cache(stored.read)
    catalog = Catalog(read, load_taxonomy(settings.config_dir))
    added, dropped = _differences(catalog, own, changes)
    if not added and not dropped:
        return {}
    relinked = _relinked(catalog, added, dropped)
    dropped |= {dish for recipe in relinked if (dish := catalog.position(recipe.id)) is not None}
    small = catalog_files(relinked, (), catalog.taxonomy, lambda: None)
    small |= theme_files(from_json(Recipe, line) for line in small[RECIPES].splitlines())
    extra = Catalog(small.__getitem__, catalog.taxonomy)

    ranks = np.concatenate([catalog.ranks, extra.ranks])
    # A recipe that is only changed keeps its place among those of its rank.
    earlier = (catalog.position(id_) for id_ in extra.ids)
    turns = [*range(len(catalog)), *(len(catalog) if dish is None else dish for dish in earlier)]
    order = np.lexsort((np.array(turns), ranks))
    order = order[~np.isin(order, list(dropped))]
    places = np.full(len(ranks), -1, np.intp)
    places[order] = np.arange(len(order))
    positions: list[int] = order.tolist()

    def ordered(large: list[T], little: list[T]) -> list[T]:
        return list(map((large + little).__getitem__, positions))

    old, new = _rows(read), _rows(small.__getitem__)
    rows = DishRows(
        ordered(old.records, new.records),
        {name: ordered(labels, new.labels[name]) for name, labels in old.labels.items()},
        {name: np.concatenate([column, new.columns[name]])[order] for name, column in old.columns.items()},
        {name: np.concatenate([column, new.servings[name]])[order] for name, column in old.servings.items()},
    )
    unrecognised = Counter(catalog.unrecognised) + Counter(extra.unrecognised)
    unrecognised -= Counter(name for dish in dropped for name in catalog.contents(dish).unrecognised)
    themes = ordered(json.loads(read("themes.json")), json.loads(small["themes.json"]))
    new_names = name_rows(relinked, user_aliases(settings), catalog.taxonomy) if relinked else []
    ngrams = spliced_ngrams(read("names.npz"), name_texts(new_names), places)
    files = {
        **packed(rows, catalog.postings.spliced(extra.postings, places, len(catalog)), unrecognised),
        **packed_names(ordered(json.loads(read("name_rows.json")), new_names), ngrams),
        "themes.json": json.dumps(themes, ensure_ascii=False).encode(),
    }
    return files | {name: read(name) for name in stored.manifest.checksums if name not in files}


def _differences(catalog: Catalog, own: OwnRecipes, changes: Changes) -> tuple[list[Recipe], set[int]]:
    """The recipes to index, and the dishes to drop."""
    found = {own_id(name): recipe for name, recipe in changes.items()}
    users = {dish: own_id(catalog.names[dish]) for dish in np.flatnonzero(catalog.origins == _USER).tolist()}
    dropped = {dish for dish, id_ in users.items() if id_ in found}
    added = [recipe for recipe in found.values() if recipe]
    others = sum(catalog.ids[dish] == id_ and id_ not in found for dish, id_ in users.items())
    if others + sum(own.find(name) is not None for name in changes) != len(own):
        # A build from named sources left the saved recipes out.
        missing = (each for each in own.all().recipes if catalog.position(each.id) is None)
        added += [recipe for recipe in missing if recipe.id not in found]
    return added, dropped


def _relinked(catalog: Catalog, added: list[Recipe], dropped: set[int]) -> list[Recipe]:
    """The added recipes with their components, and the others whose components changed through them."""

    def kept(dishes: Iterable[int]) -> list[Recipe]:
        return [catalog.recipe(dish) for dish in dishes if dish not in dropped]

    @cache
    def named(name: str) -> list[Recipe]:
        dishes = {*titled.get(name, ()), *catalog.postings.dishes(f"file:{name}").tolist()}
        return sorted([*kept(sorted(dishes)), *new.get(name, ())], key=rank)

    titled: dict[str, list[int]] = {}
    for dish, title in enumerate(catalog.names):
        titled.setdefault(key(title), []).append(dish)
    new = by_name(added)
    changed = {*new, *by_name(map(catalog.recipe, dropped))}
    users: dict[str, Recipe] = {}
    while changed:
        found = kept(np.flatnonzero(catalog.mask(*(f"calls:{name}" for name in changed))).tolist())
        found = [recipe for recipe in found if recipe.id not in users]
        users.update((recipe.id, recipe) for recipe in found)
        changed = set(by_name(found))
    redone = ((recipe, with_parts(recipe, named, catalog.taxonomy)) for recipe in users.values())
    return [
        *(with_parts(recipe, named, catalog.taxonomy) for recipe in added),
        *(after for before, after in redone if after != before),
    ]


def _rows(read: Files) -> DishRows:
    columns: dict[str, Any] = unpack_arrays(read("columns.npz"))
    records, dishes = read(RECIPES), json.loads(read("dishes.json"))
    return DishRows(
        [records[start:stop] for start, stop in pairwise(columns.pop("offsets").tolist())],
        {"ids": dishes["ids"], "names": dishes["names"], **json.loads(read("leading.json"))},
        columns,
        unpack_arrays(read("servings.npz")),
    )
