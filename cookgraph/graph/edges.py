"""The whole graph as arrays, made from the posting lists. Dishes are the first nodes, in catalog order."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from cookgraph.food.taxonomy import FoodRelation, Taxonomy
from cookgraph.graph.catalog import Catalog
from cookgraph.graph.postings import Postings, is_staple
from cookgraph.graph.subgraphs import food_node, tag_node
from cookgraph.graph.tags import TAG_KINDS, tag_of
from cookgraph.text.resources import vocabulary

Indices = NDArray[np.intp]

# How little an edge tells, by its weight in the posting list.
_USE_COST = np.array([0, 2.0, 1.5, 1.0])
_TAG_COST = np.array([0, 2.4, 1.8, 1.4, 1.2])
_VAGUE_TAG_COST = {"course": 0.8, "scenario": 0.8, "tool": 0.8}
_TAXONOMY_COST: dict[FoodRelation, float] = {"is_a": 0.5, "made_from": 0.8, "may_contain": 2.5}
# Passing through a node costs more than any two edges differ, so a direct edge always wins.
_STOP_COST, _DEGREE_COST = 2.5, 0.25
_HUB_SHARE, _HUB_MIN_DISHES = 0.2, 20


def is_everyday(food: str, taxonomy: Taxonomy) -> bool:
    kinds = vocabulary("relations")["everyday_foods"].split()
    return is_staple(food, taxonomy) or any(taxonomy.is_a(food, kind) for kind in kinds)


def flattened(postings: Postings, keys: Sequence[str]) -> tuple[Indices, Indices, Indices]:
    """The dish, the place in `keys` and the weight of each posting."""
    lists = [postings.dishes(key) for key in keys]
    nothing = np.empty(0, np.intp)
    return (
        np.concatenate([nothing, *lists]),
        np.repeat(np.arange(len(keys)), [len(dishes) for dishes in lists]),
        np.concatenate([nothing, *map(postings.weights, keys)]),
    )


class Edges:
    def __init__(self, catalog: Catalog) -> None:
        taxonomy, postings = catalog.taxonomy, catalog.postings
        foods = list(taxonomy.foods)
        tags = [f"{kind}:{name}" for kind in TAG_KINDS for name in postings.names(kind)]
        first_food, first_tag = len(catalog), len(catalog) + len(foods)
        self.concepts = [*(food_node(food, taxonomy) for food in foods), *map(tag_node, map(tag_of, tags))]
        self.index = {node.id: first_food + place for place, node in enumerate(self.concepts)}
        self.size = first_tag + len(tags)
        self.types = np.array(["dish"] * len(catalog) + [node.type for node in self.concepts])

        users, used, roles = flattened(postings, [f"uses:{food}" for food in foods])
        tagged, tag, strengths = flattened(postings, tags)
        vagueness = np.array([_VAGUE_TAG_COST.get(key.split(":")[0], 0.0) for key in tags])
        self.food_relations: dict[tuple[int, int], FoodRelation] = {}
        for source, relation, target in (edge for food in taxonomy.foods.values() for edge in food.edges()):
            pair = self.index[f"food:{source}"], self.index[f"food:{target}"]
            self.food_relations.setdefault(pair, relation)
        pairs = np.array(list(self.food_relations), np.intp).reshape(-1, 2)
        self.sources: Indices = np.concatenate([users, tagged, pairs[:, 0]])
        self.targets: Indices = np.concatenate([first_food + used, first_tag + tag, pairs[:, 1]])
        self.costs: NDArray[np.float32] = np.concatenate(
            [
                _USE_COST[roles],
                _TAG_COST.take(strengths, mode="clip") + vagueness[tag],
                [_TAXONOMY_COST[relation] for relation in self.food_relations.values()],
            ]
        ).astype(np.float32)

        self.degrees = np.bincount(np.concatenate([self.sources, self.targets]), minlength=self.size)
        self.stop_costs = _STOP_COST + _DEGREE_COST * np.log2(1 + self.degrees)
        self.dish_counts = np.bincount(self.targets[self.sources < first_food], minlength=self.size)
        self.hubs = self.dish_counts > max(_HUB_MIN_DISHES, _HUB_SHARE * len(catalog))
        self.hubs[first_food:first_tag] |= [is_everyday(food, taxonomy) for food in foods]
        named = vocabulary("relations")["hubs"].split()
        self.hubs[[self.index[key] for key in named if key in self.index]] = True

    def leaving(self, nodes: NDArray[np.bool_]) -> tuple[Indices, Indices, NDArray[np.float32]]:
        """The near end, the far end and the cost of each edge at these nodes, whichever way it points."""
        out, back = np.flatnonzero(nodes[self.sources]), np.flatnonzero(nodes[self.targets])
        return (
            np.concatenate([self.sources[out], self.targets[back]]),
            np.concatenate([self.targets[out], self.sources[back]]),
            np.concatenate([self.costs[out], self.costs[back]]),
        )


_made: WeakKeyDictionary[Catalog, Edges] = WeakKeyDictionary()


def edges_of(catalog: Catalog) -> Edges:
    if catalog not in _made:
        _made[catalog] = Edges(catalog)
    return _made[catalog]
