"""Each dish as a weighted vector of its foods and tags, for likeness and for what goes with what."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from cookgraph.graph.catalog import Catalog, Mask
from cookgraph.graph.edges import flattened, is_everyday
from cookgraph.graph.subgraphs import food_node, tag_node
from cookgraph.graph.tags import rule, tag_of
from cookgraph.model.subgraph import Node
from cookgraph.text.resources import vocabulary

_KIND_WEIGHT = {"food": 1.0, "technique": 1.0, "taste": 1.0, "cuisine": 0.8, "course": 0.7}
_GENERIC_WEIGHT = 0.5
# A cola drink is no match for a dish that is braised in cola.
_OTHER_COURSE = 0.65


class Profiles:
    def __init__(self, catalog: Catalog) -> None:
        taxonomy, postings = catalog.taxonomy, catalog.postings
        rules = vocabulary("relations")
        left_out = {*rules["hubs"].split(), *rules["too_wide"].split()}
        foods = [food for food in postings.names("food") if not is_everyday(food, taxonomy)]
        foods = [food for food in foods if f"food:{food}" not in left_out]
        tags = [f"{kind}:{name}" for kind in _KIND_WEIGHT if kind != "food" for name in postings.names(kind)]
        tags = [key for key in tags if key not in left_out]
        self._nodes = [*(food_node(food, taxonomy) for food in foods), *map(tag_node, map(tag_of, tags))]
        self._size = len(catalog)
        self._courses = np.array([catalog.mask(f"course:{name}") for name in rule("not_dishes").split()])
        self._dishes, self._features, weights = flattened(postings, [node.id for node in self._nodes])
        scale = [_GENERIC_WEIGHT if taxonomy.foods[food].generic else _KIND_WEIGHT["food"] for food in foods]
        scale += [_KIND_WEIGHT[tag_of(key).kind] for key in tags]
        counts = np.bincount(self._features, minlength=len(self._nodes))
        # Square roots, so that one rare main ingredient does not decide alone.
        rarity = np.sqrt(np.log(1 + len(catalog) / counts)) * scale
        values = np.sqrt(weights) * rarity[self._features]
        lengths = np.sqrt(np.bincount(self._dishes, values**2, len(catalog)))
        self._values: NDArray[np.float32] = (values / lengths[self._dishes]).astype(np.float32)

    def of(self, dish: int) -> dict[Node, float]:
        """The dish's foods, with their wider kinds, and its tags; the most telling first."""
        rows = np.flatnonzero(self._dishes == dish)
        rows = rows[np.argsort(-self._values[rows], kind="stable")]
        return {self._nodes[self._features[row]]: float(self._values[row]) for row in rows}

    def likeness(self, dish: int) -> NDArray[np.float64]:
        """The cosine between this dish and each one, lowered for another course."""
        own, vector = self._dishes == dish, np.zeros(len(self._nodes), np.float32)
        vector[self._features[own]] = self._values[own]
        cosines = np.bincount(self._dishes, vector[self._features] * self._values, self._size)
        courses = self._courses[:, dish]
        alike = self._courses[courses].any(axis=0) if courses.any() else ~self._courses.any(axis=0)
        return np.where(alike, cosines, cosines * _OTHER_COURSE)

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
