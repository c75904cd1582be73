"""Posting lists: for each key, the dishes that it applies to and how strongly.

Keys are `kind:name`. Besides the kinds of tag:
  food    a listed food, or a wider kind of one; weighted by its place in the dish
  uses    a listed food, exactly; weighted by role
  needs   a food that has to be bought; weighted by how much it is missed
  has     what the dish certainly holds, through is-a and made-from
  may     what a food that it needs may hold, as 饺子 may hold pork
  slight  what the cook can keep out: it is optional, or in some brands of a seasoning
  open    a food of which the cook may take any kind
  calls   an ingredient that may be a recipe, and `file`, the file by which a link names this one
  flag    `unrecognised`: an ingredient is not wholly in the taxonomy, or the foods or the steps are missing
"""

import io
from collections.abc import Iterable, Iterator, Mapping
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from cookgraph.food.screening import Contents, is_open_choice
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.tags import rule
from cookgraph.model.recipe import Recipe, Role
from cookgraph.text.normalize import normalize
from cookgraph.text.resources import vocabulary

ROLE_WEIGHT: dict[Role, int] = {"main": 3, "side": 2, "seasoning": 1}
IN_TITLE, WHOLE_TITLE = 5, 6
MAJOR_NEED, MINOR_NEED = 4, 1
UNRECOGNISED = "flag:unrecognised"


class Postings:
    def __init__(self, arrays: Mapping[str, NDArray[np.generic]]) -> None:
        self._arrays = dict(arrays)
        self._dishes: NDArray[np.int32] = arrays["dishes"].astype(np.int32, copy=False)
        self._weights: NDArray[np.uint8] = arrays["weights"].astype(np.uint8, copy=False)
        bounds = arrays["bounds"].tolist()
        keys = arrays["keys"].tobytes().decode().split("\0")
        self._spans = {key: slice(*span) for key, *span in zip(keys, bounds, bounds[1:], strict=False)}

    @classmethod
    def from_rows(cls, rows: Iterable[Mapping[str, int]]) -> "Postings":
        """From each dish's keys and weights, in the order of the dishes."""
        lists: dict[str, tuple[list[int], bytearray]] = {}
        for dish, row in enumerate(rows):
            for key, weight in row.items():
                if key not in lists:
                    lists[key] = [], bytearray()
                dishes, weights = lists[key]
                dishes.append(dish)
                weights.append(weight)
        return cls(
            {
                "keys": np.frombuffer("\0".join(lists).encode(), np.uint8),
                "bounds": np.cumsum([0, *(len(dishes) for dishes, _ in lists.values())]),
                "dishes": np.fromiter((dish for dishes, _ in lists.values() for dish in dishes), np.int32),
                "weights": np.frombuffer(b"".join(weights for _, weights in lists.values()), np.uint8),
            }
        )

    @classmethod
    def from_bytes(cls, data: bytes) -> "Postings":
        return cls(unpack_arrays(data))

    def spliced(self, added: "Postings", places: NDArray[np.intp], size: int) -> "Postings":
        """`places` has the new position of each dish, or -1: first this one's `size`, then the added."""
        keys = {key: at for at, key in enumerate({**self._spans, **added._spans})}
        codes = []
        for part, moved in ((self, places[:size]), (added, places[size:])):
            lengths = [span.stop - span.start for span in part._spans.values()]
            key_of = np.repeat(np.array([keys[key] for key in part._spans], np.int64), lengths)
            dishes = moved[part._dishes]
            codes.append((key_of << 40 | dishes << 8 | part._weights)[dishes >= 0])
        merged = np.sort(np.concatenate(codes), kind="stable")
        counts = np.bincount(merged >> 40, minlength=len(keys))
        return Postings(
            {
                "keys": np.frombuffer("\0".join(compress(keys, counts)).encode(), np.uint8),
                "bounds": np.cumsum([0, *counts[counts > 0]]),
                "dishes": (merged >> 8 & 0xFFFFFFFF).astype(np.int32),
                "weights": (merged & 0xFF).astype(np.uint8),
            }
        )

    def to_bytes(self) -> bytes:
        return pack_arrays(self._arrays)

    def dishes(self, key: str) -> NDArray[np.int32]:
        return self._dishes[self._spans.get(key, slice(0))]

    def holds(self, key: str, dish: int) -> bool:
        dishes = self.dishes(key)
        return bool(len(dishes) and dishes.take(dishes.searchsorted(np.int32(dish)), mode="clip") == dish)

    def weights(self, key: str) -> NDArray[np.uint8]:
        return self._weights[self._spans.get(key, slice(0))]

    def names(self, kind: str) -> list[str]:
        return [key[len(kind) + 1 :] for key in self._spans if key.startswith(f"{kind}:")]


def pack_arrays(arrays: Mapping[str, NDArray[np.generic]]) -> bytes:
    buffer = io.BytesIO()
    np.savez(buffer, **arrays)  # type: ignore[arg-type]
    return buffer.getvalue()


def unpack_arrays(data: bytes) -> dict[str, NDArray[np.generic]]:
    with np.load(io.BytesIO(data), allow_pickle=False) as arrays:
        return dict(arrays)


def is_prepared(food: str, taxonomy: Taxonomy) -> bool:
    """Whether a dish that is named after it may make it, and not use it."""
    return any(taxonomy.is_a(food, kind) for kind in rule("prepared").split())


def is_staple(food: str, taxonomy: Taxonomy) -> bool:
    rules = vocabulary("food_rules")
    return food in rules["staple_foods"] or any(taxonomy.is_a(food, kind) for kind in rules["staple_kinds"])


def is_doubtful(recipe: Recipe, contents: Contents) -> bool:
    """Whether it may hold any allergen."""
    return bool(contents.unrecognised) or not (recipe.ingredients and recipe.steps)


def food_keys(recipe: Recipe, contents: Contents, taxonomy: Taxonomy) -> dict[str, int]:
    keys: dict[str, int] = {}
    for key, weight in _weighted(recipe, taxonomy):
        keys[key] = max(weight, keys.get(key, 0))
    certain = {food for use in contents.uses if use.certain for food in taxonomy.contents(use.food)}
    possible = {food for use in contents.uses for food in taxonomy.possible_contents(use.food)}
    keys.update((f"has:{food}", 1) for food in sorted(certain))
    needed = [
        use.food for use in contents.uses if use.place == "listed" and not taxonomy.is_seasoning(use.food)
    ]
    likely = {food for name in needed for food in taxonomy.possible_contents(name)}
    keys.update((f"{'may' if food in likely else 'slight'}:{food}", 1) for food in sorted(possible - certain))
    keys.update((f"open:{use.food}", 1) for use in contents.uses if is_open_choice(use, taxonomy))
    if is_doubtful(recipe, contents):
        keys[UNRECOGNISED] = 1
    return keys


def _weighted(recipe: Recipe, taxonomy: Taxonomy) -> Iterator[tuple[str, int]]:
    title = normalize(recipe.name)
    named = [hit.value for hit in taxonomy.scan(title)]
    title_weight = WHOLE_TITLE if len(named) == 1 else IN_TITLE
    for food in named:
        # 蛋挞 is what the dish is, so it is in no list of ingredients.
        if is_prepared(food, taxonomy):
            yield f"food:{food}", title_weight
    for item in recipe.foods():
        for food in taxonomy.read(item.name).foods:
            yield f"uses:{food}", ROLE_WEIGHT[item.role]
            if item.optional:
                continue
            in_title = any(taxonomy.related(food, other) for other in named)
            minor = item.role == "seasoning" or (item.role == "side" and taxonomy.is_aromatic(food))
            weight = title_weight if in_title else 1 if minor else ROLE_WEIGHT[item.role]
            yield from ((f"food:{kind}", weight) for kind in taxonomy.ancestors(food))
            if not is_staple(food, taxonomy):
                yield f"needs:{food}", MINOR_NEED if minor and not in_title else MAJOR_NEED
