"""The order of a list: the most relevant first, and varied."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from cookgraph.graph.catalog import Catalog
from cookgraph.graph.tags import TAG_KINDS, rule, tag_key, words_of
from cookgraph.model.constraint import Constraint
from cookgraph.model.plan import Search
from cookgraph.retrieval.ngrams import best
from cookgraph.text.resources import vocabulary
from cookgraph.tools.conditions import preferred, put_last
from cookgraph.tools.leanings import acquired_tastes, leaning_scores

ByMeaning = Callable[[str, int], list[int]]
Scores = NDArray[np.float32]

# Weights of the posting lists run from 1 (a garnish) to 6 (the whole title); these are on that scale.
_PREFERRED, _LIKED, _MEANING, _OWN_RECIPE, _SIDELINE, _CHANCE, _REPEAT = 1.5, 1.0, 1.5, 0.6, 4.0, 0.9, 0.5
_NAMED_SO, _SLOW, _WELL_KNOWN = 8.0, 1.5, 0.45
_LAST = 20.0
_EVERYDAY_MINUTES = 90
_BY_MEANING, _SHORTLIST = 40, 32


def rank(
    dishes: NDArray[np.intp],
    plan: Search,
    pantry: Scores | None,
    catalog: Catalog,
    by_meaning: ByMeaning,
    limit: int,
) -> list[int]:
    if not len(dishes):
        return []
    scores = (
        _relevance(plan, catalog, by_meaning)
        if pantry is None
        else pantry + _relevance(plan, catalog, by_meaning)
    )
    # A fixed shuffle among equals, so that the same few dishes do not lead every list.
    shuffle = ((dishes + plan.seed) * 2_654_435_761 >> 7) & 1023
    own = catalog.origins[dishes] == 0
    scores[dishes] += shuffle * (_CHANCE / 1024 / (1 if pantry is None else 10)) + own * _OWN_RECIPE
    page = _varied(best(scores, dishes, _SHORTLIST), scores, catalog, limit)
    return _using_each(plan.query.pantry[: limit // 2], page, dishes, scores, catalog)


def _using_each(
    foods: Sequence[str], page: list[int], dishes: NDArray[np.intp], scores: Scores, catalog: Catalog
) -> list[int]:
    """Egg dishes must not crowd out the one for the bananas: each food gets its best dish onto the page."""
    added: list[int] = []
    for food in foods:
        using = catalog.mask(f"food:{food}")
        if not using[[*page, *added]].any():
            added += best(scores, dishes[using[dishes]], 1)
    return [*page[: len(page) - len(added)], *added]


def _relevance(plan: Search, catalog: Catalog, by_meaning: ByMeaning) -> Scores:
    query, postings = plan.query, catalog.postings
    scores = catalog.derived(_appeal).copy()
    for food in query.foods:
        scores[postings.dishes(f"food:{food}")] += 2 * postings.weights(f"food:{food}")
    for tag in query.tags:
        scores[postings.dishes(tag_key(tag))] += postings.weights(tag_key(tag))
        scores[postings.dishes(f"food:{tag.name}")] += postings.weights(f"food:{tag.name}") / 2
        for key in words_of(tag, "prefer"):
            scores[postings.dishes(key)] += _PREFERRED
    for liked in plan.likes:
        for key in (f"{kind}:{liked}" for kind in ("food", *TAG_KINDS)):
            scores[postings.dishes(key)] += _LIKED * (postings.weights(key) > 1)
    scores += leaning_scores(plan.leanings, catalog)
    scores[catalog.titled(*query.titled).nonzero()] += _NAMED_SO
    if not query.rich_in:  # liver and blood are the answer to some of those
        scores[acquired_tastes(query, catalog).nonzero()] -= _SIDELINE
    if query.constraints:
        _lean_to_restrictions(scores, query.constraints, catalog)
    for nutrient in query.rich_in:
        scores += np.nan_to_num(catalog.serving(nutrient) / rule("low_and_rich")[nutrient][1]).clip(0, 3)
    if not any(tag.kind == "course" for tag in query.tags):
        sidelined = rule("extras").split() + (
            [] if query.foods or query.pantry else rule("not_meals").split()
        )
        for name in sidelined:
            scores[postings.dishes(f"course:{name}")] -= _SIDELINE
    if query.wish and not query.foods and not query.pantry:
        nearest = by_meaning(query.wish, _BY_MEANING)
        scores[nearest] += np.linspace(_MEANING, 0, len(nearest), dtype=np.float32)
    return scores


def _lean_to_restrictions(scores: Scores, constraints: Sequence[Constraint], catalog: Catalog) -> None:
    for key in preferred(constraints):
        scores[catalog.postings.dishes(key)] += _PREFERRED / 2
    scores[catalog.mask(*put_last(constraints))] -= _LAST
    # 芝麻菜 holds no sesame, but a family with that allergy should not have to wonder.
    scores[catalog.titled(*(each.target for each in constraints if each.kind == "allergy"))] -= _LAST


def _appeal(catalog: Catalog) -> Scores:
    """Whatever is asked for. Each doubling of the time past an evening's cooking costs the same."""
    slowness = np.log2(np.maximum(catalog.minutes, _EVERYDAY_MINUTES) / _EVERYDAY_MINUTES).clip(0, 4)
    known = catalog.titled(*vocabulary("dish_words")["classics"].split())
    return np.asarray(_WELL_KNOWN * known - _SLOW * slowness, np.float32)


def _varied(shortlist: list[int], scores: Scores, catalog: Catalog, limit: int) -> list[int]:
    """Each main food and technique that is already on the page costs the next dish with it a little."""
    columns = (column[shortlist].tolist() for column in (scores, *catalog.kinships))
    left = list(zip(shortlist, *columns, strict=True))  # the best first
    foods: dict[int, int] = {}
    techniques: dict[int, int] = {}
    page: list[int] = []
    while left and len(page) < limit:
        chosen, most = 0, -math.inf
        for at, (_, value, food, technique) in enumerate(left):
            if value <= most:
                break
            if (worth := value - _REPEAT * (foods.get(food, 0) + techniques.get(technique, 0) / 2)) > most:
                chosen, most = at, worth
        dish, _, food, technique = left.pop(chosen)
        page.append(dish)
        foods[food], techniques[technique] = foods.get(food, 0) + 1, techniques.get(technique, 0) + 1
    return page
