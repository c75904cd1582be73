"""Each dish as a weighted vector of its foods and tags, for likeness and for what goes with what."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from cookgraph.graph.catalog import Catalog, Mask
from cookgraph.graph.edges import flattened, is_everyday, is_umbrella
from cookgraph.graph.subgraphs import food_node, tag_node
from cookgraph.graph.tags import tag_of
from cookgraph.model.subgraph import Node
from cookgraph.text.resources import vocabulary

_KIND_WEIGHT = {"food": 1.0, "technique": 0.9, "taste": 1.0, "cuisine": 0.7, "course": 0.7}
_GENERIC_WEIGHT = 0.5
# A food in the title counts for more than a main ingredient, but one food must not decide alone.
_MAX_WEIGHT = 4


class Profiles:
    def __init__(self, catalog: Catalog) -> None:
        taxonomy, postings = catalog.taxonomy, catalog.postings
        foods = [
            food
            for food in postings.names("food")
            if not is_everyday(food, taxonomy) and not is_umbrella(food)
        ]
        hubs = vocabulary("relations")["hub_tags"].split()
        tags = [f"{kind}:{name}" for kind in _KIND_WEIGHT if kind != "food" for name in postings.names(kind)]
        tags = [key for key in tags if key not in hubs]
        self._nodes = [*(food_node(food, taxonomy) for food in foods), *map(tag_node, map(tag_of, tags))]
        self._size = len(catalog)
        self._dishes, self._features, weights = flattened(postings, [node.id for node in self._nodes])
        scale = [_GENERIC_WEIGHT if taxonomy.foods[food].generic else _KIND_WEIGHT["food"] for food in foods]
        scale += [_KIND_WEIGHT[tag_of(key).kind] for key in tags]
        counts = np.bincount(self._features, minlength=len(self._nodes))
        rarity = np.log(1 + len(catalog) / counts) * scale
        values = np.minimum(weights, _MAX_WEIGHT) * rarity[self._features]
        lengths = np.sqrt(np.bincount(self._dishes, values**2, len(catalog)))
        self._values: NDArray[np.float32] = (values / lengths[self._dishes]).astype(np.float32)

    def of(self, dish: int) -> dict[Node, float]:
        """The dish's foods, with their wider kinds, and its tags; the most telling first."""
        rows = np.flatnonzero(self._dishes == dish)
        rows = rows[np.argsort(-self._values[rows], kind="stable")]
        return {self._nodes[self._features[row]]: float(self._values[row]) for row in rows}

    def likeness(self, dish: int) -> NDArray[np.float64]:
        """The cosine between this dish and each one."""
        own, vector = self._dishes == dish, np.zeros(len(self._nodes), np.float32)
        vector[self._features[own]] = self._values[own]
        return np.bincount(self._dishes, vector[self._features] * self._values, self._size).astype(np.float64)

    def commonest(self, dishes: Mask) -> Iterator[tuple[Node, int]]:
        """Foods and tags by how many of these dishes have them, then by how much they matter there."""
        rows = np.flatnonzero(dishes[self._dishes])
        counts = np.bincount(self._features[rows], minlength=len(self._nodes))
        weights = np.bincount(self._features[rows], self._values[rows], len(self._nodes))
        order = np.lexsort((-weights, -counts))[: np.count_nonzero(counts)]
        return ((self._nodes[feature], int(counts[feature])) for feature in order)


_made: WeakKeyDictionary[Catalog, Profiles] = WeakKeyDictionary()


def profiles_of(catalog: Catalog) -> Profiles:
    if catalog not in _made:
        _made[catalog] = Profiles(catalog)
    return _made[catalog]
