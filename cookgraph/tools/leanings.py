"""What common taste, and a household's favourites, log and pantry, say about the dishes to offer."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cookgraph.food.restrictions import banned_foods
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.catalog import Catalog, Mask
from cookgraph.graph.postings import ROLE_WEIGHT
from cookgraph.knowledge.profiles import note_on
from cookgraph.model.constraint import Constraint, Query
from cookgraph.model.dinner import Leanings
from cookgraph.model.kitchen import Kitchen, Stock
from cookgraph.text.resources import vocabulary
from cookgraph.tools.by_id import positions

RECENT_DAYS, SOON_DAYS = 7, 2
_FAVOURITE, _RECENT, _SPOILING, _MENTIONED = 1.5, 9.0, 3.0, 16.0


def use_by(stock: Stock, taxonomy: Taxonomy) -> date | None:
    """As the cook gave it, or else estimated from the middle of the storage time of a fresh food."""
    if stock.use_by or stock.lasts:
        return stock.use_by
    keeps = _keeps_for(stock.name, taxonomy)
    return None if keeps is None else stock.since + keeps


@lru_cache(maxsize=1024)
def _keeps_for(food: str, taxonomy: Taxonomy) -> timedelta | None:
    words = vocabulary("dinner")["shopping"]
    if food not in taxonomy.foods or taxonomy.section(food) in words["dried"].split():
        return None
    note = note_on(food, "keep", taxonomy)
    time = re.search(words["keeps_for"], note.value) if note else None
    return time and timedelta((int(time[1]) + int(time[2] or time[1])) * words["days_in"][time[3]] // 2)


def leanings_of(kitchen: Kitchen, today: date, taxonomy: Taxonomy) -> Leanings:
    """A food that is past its date is not pressed on anybody. A meal that has passed was probably eaten."""
    dates = {stock.name: day for stock in kitchen.stock if (day := use_by(stock, taxonomy))}
    logged = (entry.recipe_id for entry in kitchen.log if (today - entry.date).days < RECENT_DAYS)
    return Leanings(
        tuple(entry.recipe_id for entry in kitchen.favourites),
        (*logged, *(id_ for meal in kitchen.overdue(today) for id_ in meal.recipe_ids)),
        tuple(food for food, day in dates.items() if 0 <= (day - today).days <= SOON_DAYS),
    )


def of_ids(recipe_ids: Iterable[str], catalog: Catalog) -> Mask:
    """With their namesakes."""
    return np.isin(catalog.name_ids, catalog.name_ids[positions(recipe_ids, catalog)])


def leaning_scores(leanings: Leanings, catalog: Catalog) -> NDArray[np.float32]:
    scores = np.zeros(len(catalog), np.float32)
    if leanings != Leanings():
        for food in leanings.spoiling:
            scores[catalog.weights(f"food:{food}") >= ROLE_WEIGHT["main"]] = _SPOILING
        scores[of_ids(leanings.favourites, catalog)] += _FAVOURITE
        scores[of_ids(leanings.recent, catalog)] -= _RECENT
        rules = (Constraint("allergy", food) for food in leanings.mentioned)
        foods = {food for rule in rules for food in banned_foods(rule, catalog.taxonomy)}
        scores[catalog.mask(*(f"{key}:{food}" for food in foods for key in ("has", "may")))] -= _MENTIONED
    return scores


def acquired_tastes(query: Query, catalog: Catalog) -> Mask:
    """Their dishes, unless the kind was asked for: who asks for chicken does not mean gizzards."""
    asked = {kind for food in (*query.foods, *query.pantry) for kind in catalog.taxonomy.ancestors(food)}
    kinds = vocabulary("dish_words")["acquired"].split()
    return catalog.derived(Catalog.mask, *(f"food:{kind}" for kind in kinds if kind not in asked))
