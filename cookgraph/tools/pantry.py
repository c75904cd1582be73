"""Cooking from what is at home."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.catalog import Catalog, Mask
from cookgraph.graph.postings import is_prepared, is_staple
from cookgraph.model.recipe import Ingredient, Recipe
from cookgraph.model.result import Match
from cookgraph.text.resources import vocabulary

_USED, _RELATED, _MISSED, _COMPLETE = 8.0, 5.0, 0.5, 2.0


def pantry_scores(pantry: Sequence[str], catalog: Catalog) -> NDArray[np.float32]:
    """Higher for more used up and less to buy; minus infinity for a dish that uses none of it."""
    postings, taxonomy = catalog.postings, catalog.taxonomy
    scores = np.zeros(len(catalog), np.float32)
    missed = catalog.needs.astype(np.float32)
    for kind in _at_hand(pantry, taxonomy):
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
        if is_prepared(food, taxonomy):
            gain *= using(food, catalog)
        scores += gain
    scores[scores == 0] = -np.inf
    ranked: NDArray[np.float32] = (
        scores - np.float32(_MISSED) * missed + np.float32(_COMPLETE) * (missed <= 0)
    )
    return ranked


def pantry_match(recipe: Recipe, pantry: Sequence[str], taxonomy: Taxonomy) -> Match:
    """五花肉 satisfies a need for 猪肉, but 猪肉 does not satisfy one for 排骨."""
    at_hand = _at_hand(pantry, taxonomy)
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


def using(food: str, catalog: Catalog) -> Mask:
    """The dishes that list it, a kind of it, or what it is a kind of."""
    taxonomy = catalog.taxonomy
    kinds = (kind for kind in taxonomy.relatives(food) if kind == food or not taxonomy.foods[kind].generic)
    return catalog.mask(*(f"uses:{kind}" for kind in kinds))


def _at_hand(pantry: Sequence[str], taxonomy: Taxonomy) -> set[str]:
    """Whoever has 葱 has whichever 葱 a recipe names, and whoever has 面粉 the usual one."""
    aromatics = [food for food in pantry if len(food) == 1 and taxonomy.is_aromatic(food)]
    usual = vocabulary("dish_words")["will_do_for"]
    return {
        *(kind for food in pantry for kind in taxonomy.ancestors(food)),
        *(child for food in aromatics for child in taxonomy.children(food)),
        *(kind for food in pantry for kind in usual.get(food, "").split()),
    }
