"""The recipes of a build with their posting lists. A dish is a position in the catalog."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from cookgraph.food.screening import Contents, contents_of
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.postings import Postings, food_keys, pack_arrays, unpack_arrays
from cookgraph.graph.tagging import tagged
from cookgraph.graph.tags import tag_key
from cookgraph.model.codec import from_json, to_json
from cookgraph.model.recipe import ORIGIN_ORDER, Passage, Recipe

Mask = NDArray[np.bool_]
Files = Callable[[str], bytes]

# The two files from which everything else in a build can be made again.
RECIPES, PASSAGES = "recipes.jsonl", "passages.jsonl"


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
            name: array.astype(np.int64) for name, array in unpack_arrays(files("columns.npz")).items()
        }
        self._offsets = columns["offsets"]
        # 0 where the source does not say.
        self.minutes, self.difficulty = columns["minutes"], columns["difficulty"]
        self.calories = columns["calories"]
        self.origins = columns["origins"]  # positions in ORIGIN_ORDER
        self.needs = columns["needs"]  # the summed weights of a dish's `needs` keys
        self.name_ids = columns["name_ids"]  # the first dish of the same name
        self.namesakes = np.flatnonzero(self.name_ids != np.arange(len(self.ids)))  # the later ones
        # Equal for dishes of one main food, and of one technique: lists are varied by them.
        self.kinships = columns["main_foods"], columns["techniques"]
        self._positions = {id_: dish for dish, id_ in enumerate(self.ids)}
        self.recipe = lru_cache(maxsize=512)(self._recipe)
        self.contents = lru_cache(maxsize=512)(self._contents)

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

    def weights(self, key: str) -> NDArray[np.float32]:
        weights = np.zeros(len(self), np.float32)
        weights[self.postings.dishes(key)] = self.postings.weights(key)
        return weights

    def mentioning(self, word: str) -> Mask:
        """The dishes whose record holds a word anywhere. Slow: for words that the taxonomy lacks."""
        wanted, bounds = word.encode(), self._offsets.tolist()
        spans = pairwise(bounds)
        return np.fromiter((self._records.find(wanted, *span) >= 0 for span in spans), np.bool_, len(self))

    def _recipe(self, dish: int) -> Recipe:
        return from_json(Recipe, self._records[self._offsets[dish] : self._offsets[dish + 1]])

    def _contents(self, dish: int) -> Contents:
        return contents_of(self.recipe(dish), self.taxonomy)


def in_catalog_order(recipes: Iterable[Recipe]) -> list[Recipe]:
    """Each id once, and by origin, so that the first dish of a name is the one that answers."""
    unique = {recipe.id: recipe for recipe in recipes}
    return sorted(unique.values(), key=lambda recipe: ORIGIN_ORDER.index(recipe.source.origin))


def catalog_files(
    recipes: Sequence[Recipe], passages: Iterable[Passage], taxonomy: Taxonomy, advance: Callable[[], None]
) -> dict[str, bytes]:
    """Index recipes that are in catalog order. `advance` is called once for each."""
    records: list[bytes] = []
    needs: list[int] = []
    leading: dict[str, list[str]] = {"uses:": [], "technique:": []}
    unrecognised: Counter[str] = Counter()

    def keys_of(source: Recipe) -> Mapping[str, int]:
        recipe, tag_weights = tagged(source, taxonomy)
        contents = contents_of(recipe, taxonomy)
        keys = food_keys(recipe, contents, taxonomy)
        records.append(to_json(recipe).encode() + b"\n")
        needs.append(sum(weight for key, weight in keys.items() if key.startswith("needs:")))
        unrecognised.update(contents.unrecognised)
        advance()
        keys |= {tag_key(tag): weight for tag, weight in tag_weights.items()}
        for kind, found in leading.items():
            found.append(max((key for key in keys if key.startswith(kind)), key=keys.__getitem__, default=""))
        return keys

    postings = Postings.from_rows(map(keys_of, recipes))
    columns = {
        "offsets": np.cumsum([0, *map(len, records)]),
        "minutes": np.array([recipe.minutes or 0 for recipe in recipes]),
        "difficulty": np.array([recipe.difficulty or 0 for recipe in recipes]),
        "calories": np.array([recipe.calories or 0 for recipe in recipes]),
        "origins": np.array([ORIGIN_ORDER.index(recipe.source.origin) for recipe in recipes]),
        "needs": np.array(needs),
        "name_ids": _first_alike(recipe.name for recipe in recipes),
        "main_foods": _first_alike(leading["uses:"]),
        "techniques": _first_alike(leading["technique:"]),
    }
    labels = {
        "ids": [recipe.id for recipe in recipes],
        "names": [recipe.name for recipe in recipes],
        "unrecognised": dict(unrecognised.most_common()),
        "ingredient_uses": sum(len(recipe.ingredients) for recipe in recipes),
    }
    return {
        RECIPES: b"".join(records),
        PASSAGES: "".join(to_json(passage) + "\n" for passage in passages).encode(),
        "postings.npz": postings.to_bytes(),
        "columns.npz": pack_arrays(columns),
        "dishes.json": json.dumps(labels, ensure_ascii=False).encode(),
    }


def _first_alike(values: Iterable[str]) -> NDArray[np.int64]:
    first: dict[str, int] = {}
    return np.array([first.setdefault(value, dish) for dish, value in enumerate(values)])
