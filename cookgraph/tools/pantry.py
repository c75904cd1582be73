"""Cooking from what is at home."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.catalog import Catalog
from cookgraph.graph.postings import is_staple
from cookgraph.model.recipe import Ingredient, Recipe
from cookgraph.model.result import Match

_USED, _RELATED, _MISSED, _COMPLETE = 8.0, 5.0, 0.5, 2.0


def pantry_scores(pantry: Sequence[str], catalog: Catalog) -> NDArray[np.float32]:
    """Higher for more used up and less to buy; minus infinity for a dish that uses none of it."""
    postings, taxonomy = catalog.postings, catalog.taxonomy
    scores = np.zeros(len(catalog), np.float32)
    missed = catalog.needs.astype(np.float32)
    for kind in {kind for food in pantry for kind in taxonomy.ancestors(food)}:
        missed[postings.dishes(f"needs:{kind}")] -= postings.weights(f"needs:{kind}")
    bulky = [food for food in pantry if not is_staple(food, taxonomy)] or list(pantry)
    for food in bulky:
        gain = np.zeros(len(catalog), np.float32)
        # A dish for another cut of the same meat, or another kind of noodle, is still worth naming.
        for parent in taxonomy.foods[food].parents:
            if not taxonomy.foods[parent].generic:
                gain[postings.dishes(f"food:{parent}")] = (
                    _RELATED * np.minimum(postings.weights(f"food:{parent}"), 3) / 6
                )
                gain[postings.dishes(f"uses:{parent}")] = _RELATED
        weights = postings.weights(f"food:{food}")
        gain[postings.dishes(f"food:{food}")] = _USED * np.minimum(weights, 3) / 3 + weights / 2
        scores += gain
    scores[scores == 0] = -np.inf
    ranked: NDArray[np.float32] = (
        scores - np.float32(_MISSED) * missed + np.float32(_COMPLETE) * (missed <= 0)
    )
    return ranked


def pantry_match(recipe: Recipe, pantry: Sequence[str], taxonomy: Taxonomy) -> Match:
    """五花肉 satisfies a need for 猪肉, but 猪肉 does not satisfy one for 排骨."""
    at_hand = {kind for food in pantry for kind in taxonomy.ancestors(food)} | _same_thing(pantry, taxonomy)
    used: list[Ingredient] = []
    missing: list[Ingredient] = []
    for item in recipe.ingredients:
        foods = taxonomy.read(item.name).foods
        others = (food for name in item.alternatives for food in taxonomy.read(name).foods)
        if (foods and at_hand.issuperset(foods)) or not at_hand.isdisjoint(others):
            used.append(item)
        elif not item.optional and not (foods and all(is_staple(food, taxonomy) for food in foods)):
            missing.append(item)
    return Match(recipe, tuple(used), tuple(missing))


def _same_thing(pantry: Sequence[str], taxonomy: Taxonomy) -> set[str]:
    """Whoever has 葱 has whichever 葱 a recipe names."""
    kinds = [food for food in pantry if len(food) == 1 and taxonomy.is_aromatic(food)]
    return {child for kind in kinds for child in taxonomy.children(kind)}
