"""The recipes of a build with their posting lists. A dish is a position in the catalog."""

import json
import re
from array import array
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from cookgraph.food.screening import Contents, contents_of
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.components import component_keys
from cookgraph.graph.postings import Postings, food_keys, pack_arrays, unpack_arrays
from cookgraph.graph.tagging import tagged
from cookgraph.graph.tags import tag_key
from cookgraph.knowledge.recipe_nutrition import recipe_figures
from cookgraph.model.codec import from_json, to_json
from cookgraph.model.nutrition import NUTRIENTS, Nutrient, RecipeFigures
from cookgraph.model.recipe import ORIGIN_ORDER, Passage, Recipe

Mask = NDArray[np.bool_]
Value = TypeVar("Value", bound=np.generic)
Files = Callable[[str], bytes]

# The two files from which everything else in a build can be made again.
RECIPES, PASSAGES = "recipes.jsonl", "passages.jsonl"


class DishRows(NamedTuple):
    """What a build holds for each dish, in catalog order."""

    records: list[bytes]
    labels: dict[str, list[str]]
    columns: Mapping[str, NDArray[np.generic]]
    servings: Mapping[str, NDArray[np.generic]]


class Catalog:
    def __init__(self, files: Files, taxonomy: Taxonomy) -> None:
        self.taxonomy = taxonomy
        self.postings = Postings.from_bytes(files("postings.npz"))
        self._records, self._passages = files(RECIPES), files(PASSAGES)
        labels = json.loads(files("dishes.json"))
        self.ids: list[str] = labels["ids"]
        self.names: list[str] = labels["names"]
        self.unrecognised: dict[str, int] = labels["unrecognised"]
        self.ingredient_uses: int = labels["ingredient_uses"]
        columns = {
            name: column.astype(np.int64) for name, column in unpack_arrays(files("columns.npz")).items()
        }
        self._offsets = columns["offsets"]
        # 0 where the source does not say.
        self.minutes, self.difficulty = columns["minutes"], columns["difficulty"]
        self.calories, self.food_counts = columns["calories"], columns["food_counts"]
        self._servings = unpack_arrays(files("servings.npz"))
        self.origins = columns["origins"]  # positions in ORIGIN_ORDER
        self.ranks = columns["ranks"]
        self.needs = columns["needs"]  # the summed weights of a dish's `needs` keys
        self.name_ids = columns["name_ids"]  # the first dish of the same name
        self.namesakes = np.flatnonzero(self.name_ids != np.arange(len(self.ids)))  # the later ones
        # Equal for dishes of one main food, and of one technique: lists are varied by them.
        self.kinships = columns["main_foods"], columns["techniques"]
        self._positions = {id_: dish for dish, id_ in enumerate(self.ids)}
        self.recipe = lru_cache(maxsize=2048)(self._recipe)
        self.titled = lru_cache(maxsize=64)(self._titled)
        self.mentioning = lru_cache(maxsize=2048)(self._mentioning)
        self.contents = lru_cache(maxsize=512)(self._contents)
        self._derived = lru_cache(maxsize=512)(self._derive)

    def __len__(self) -> int:
        return len(self.ids)

    def position(self, recipe_id: str) -> int | None:
        return self._positions.get(recipe_id)

    def by_id(self, recipe_id: str) -> Recipe:
        return self.recipe(self._positions[recipe_id])

    def recipes(self) -> Iterable[Recipe]:
        return map(self._recipe, range(len(self)))

    @cached_property
    def passages(self) -> tuple[Passage, ...]:
        return tuple(from_json(Passage, line) for line in self._passages.splitlines())

    def mask(self, *keys: str) -> Mask:
        """The dishes that any of the keys applies to."""
        mask = np.zeros(len(self), np.bool_)
        for key in keys:
            mask[self.postings.dishes(key)] = True
        return mask

    def derived(self, make: Callable[..., NDArray[Value]], *arguments: Hashable) -> NDArray[Value]:
        """`make(catalog, *arguments)`, kept with this catalog. It is shared, so it cannot be changed."""
        return self._derived(make, *arguments)

    def _derive(self, make: Callable[..., NDArray[Any]], *arguments: Hashable) -> NDArray[Any]:
        column = make(self, *arguments)
        column.flags.writeable = False
        return column

    def weights(self, key: str) -> NDArray[np.float32]:
        weights = np.zeros(len(self), np.float32)
        weights[self.postings.dishes(key)] = self.postings.weights(key)
        return weights

    def serving(self, nutrient: Nutrient) -> NDArray[np.float32]:
        """What a serving of each dish holds, as computed; NaN where too much is unknown."""
        return self._servings[nutrient].astype(np.float32, copy=False)

    def _titled(self, *words: str) -> Mask:
        """The dishes with one of the words in their name. It is shared, so never change it."""
        names, starts = self._all_names
        pattern, mask = "|".join(re.escape(word.lower()) for word in words), self.mask()
        found = [match.start() for match in re.finditer(pattern, names)] if words else []
        mask[np.searchsorted(starts, found, "right") - 1] = True
        return mask

    @cached_property
    def _all_names(self) -> tuple[str, NDArray[np.int64]]:
        """As one text, with where each starts."""
        names = [f"{name.lower()}\n" for name in self.names]
        return "".join(names), np.cumsum([0, *map(len, names)])[:-1]

    def _mentioning(self, word: str) -> Mask:
        """The dishes whose record holds a word anywhere. Slow: for words that the taxonomy lacks."""
        wanted, bounds = word.encode(), self._offsets.tolist()
        spans = pairwise(bounds)
        return np.fromiter((self._records.find(wanted, *span) >= 0 for span in spans), np.bool_, len(self))

    def _recipe(self, dish: int) -> Recipe:
        return from_json(Recipe, self._records[self._offsets[dish] : self._offsets[dish + 1]])

    def _contents(self, dish: int) -> Contents:
        return contents_of(self.recipe(dish), self.taxonomy)


def rank(recipe: Recipe) -> int:
    """The first dish of a name is the one that answers: by origin, but one without steps after all others."""
    return ORIGIN_ORDER.index(recipe.source.origin) + len(ORIGIN_ORDER) * (not recipe.steps)


def in_catalog_order(recipes: Iterable[Recipe]) -> list[Recipe]:
    """Each id once."""
    return sorted({recipe.id: recipe for recipe in recipes}.values(), key=rank)


def catalog_files(
    recipes: Sequence[Recipe], passages: Iterable[Passage], taxonomy: Taxonomy, advance: Callable[[], None]
) -> dict[str, bytes]:
    """Index recipes that are in catalog order. `advance` is called once for each."""
    records: list[bytes] = []
    needs: list[int] = []
    calories: list[int] = []
    food_counts: list[int] = []
    servings = array("f")
    leading: dict[str, list[str]] = {"uses:": [], "technique:": []}
    unrecognised: Counter[str] = Counter()

    def keys_of(source: Recipe) -> Mapping[str, int]:
        recipe, tag_weights = tagged(source, taxonomy)
        contents = contents_of(recipe, taxonomy)
        keys = food_keys(recipe, contents, taxonomy)
        records.append(to_json(recipe).encode() + b"\n")
        needs.append(sum(weight for key, weight in keys.items() if key.startswith("needs:")))
        food_counts.append(sum(key.startswith("needs:") for key in keys))
        figures = recipe_figures(recipe, taxonomy)
        calories.append(_calories(recipe, figures))
        servings.extend(figures.per_serving(name) if figures.reliable else np.nan for name in NUTRIENTS)
        unrecognised.update(contents.unrecognised)
        advance()
        keys |= {tag_key(tag): weight for tag, weight in tag_weights.items()}
        for kind, found in leading.items():
            found.append(max((key for key in keys if key.startswith(kind)), key=keys.__getitem__, default=""))
        return keys | dict.fromkeys(component_keys(recipe, taxonomy), 1)

    postings = Postings.from_rows(map(keys_of, recipes))
    columns = {
        "minutes": np.array([recipe.minutes or 0 for recipe in recipes], np.int64),
        "difficulty": np.array([recipe.difficulty or 0 for recipe in recipes], np.int64),
        "calories": np.array(calories, np.int64),
        "food_counts": np.array(food_counts, np.int64),
        "origins": np.array([ORIGIN_ORDER.index(recipe.source.origin) for recipe in recipes], np.int64),
        "ranks": np.array([rank(recipe) for recipe in recipes], np.int64),
        "ingredients": np.array([len(recipe.ingredients) for recipe in recipes], np.int64),
        "needs": np.array(needs, np.int64),
    }
    rows = DishRows(
        records,
        {"ids": [recipe.id for recipe in recipes], "names": [recipe.name for recipe in recipes], **leading},
        columns,
        dict(zip(NUTRIENTS, np.array(servings).reshape(-1, len(NUTRIENTS)).T, strict=True)),
    )
    passage_lines = "".join(to_json(passage) + "\n" for passage in passages).encode()
    return {**packed(rows, postings, unrecognised), PASSAGES: passage_lines}


def packed(rows: DishRows, postings: Postings, unrecognised: Counter[str]) -> dict[str, bytes]:
    labels = rows.labels
    derived = {
        "offsets": np.cumsum([0, *map(len, rows.records)]),
        "name_ids": _first_alike(labels["names"]),
        "main_foods": _first_alike(labels["uses:"]),
        "techniques": _first_alike(labels["technique:"]),
    }
    dishes = {
        "ids": labels["ids"],
        "names": labels["names"],
        "unrecognised": dict(unrecognised.most_common()),
        "ingredient_uses": sum(rows.columns["ingredients"].tolist()),
    }
    leading = {kind: labels[kind] for kind in ("uses:", "technique:")}
    return {
        RECIPES: b"".join(rows.records),
        "postings.npz": postings.to_bytes(),
        "columns.npz": pack_arrays({**rows.columns, **derived}),
        "servings.npz": pack_arrays(rows.servings),
        "dishes.json": json.dumps(dishes, ensure_ascii=False).encode(),
        "leading.json": json.dumps(leading, ensure_ascii=False).encode(),
    }


def _calories(recipe: Recipe, figures: RecipeFigures) -> int:
    """The computed figure, but the source's own where that is higher and still believable."""
    stated, computed = recipe.calories or 0, round(figures.total["kcal"]) if figures.reliable else 0
    return stated if not computed or computed < stated <= 2 * computed else computed


def _first_alike(values: Iterable[str]) -> NDArray[np.int64]:
    first: dict[str, int] = {}
    return np.array([first.setdefault(value, dish) for dish, value in enumerate(values)])
