"""Lists of dishes: which match, in what order, and what stands in the way when none does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

import numpy as np
from numpy.typing import NDArray

from cookgraph.graph.catalog import Catalog, Mask
from cookgraph.graph.postings import is_prepared
from cookgraph.graph.tags import definition, rule, tag_key, words_of
from cookgraph.model.constraint import Query
from cookgraph.model.plan import Search
from cookgraph.model.recipe import Tag
from cookgraph.model.result import Match, Matches, Relaxation
from cookgraph.skills.ideas.ranking import ByMeaning, rank
from cookgraph.text.resources import vocabulary
from cookgraph.tools.conditions import outgrown
from cookgraph.tools.limits import LIMIT_NAMES, within_limits
from cookgraph.tools.pantry import pantry_match, pantry_scores, using
from cookgraph.tools.restriction_filter import allowed, allowed_with_warning

PAGE = 8
FEW = 4
# The kinds of tag that give way when nothing fits, in this order.
_LESSER, _LESS_THAN_FOODS = ("tool", "scenario"), ("taste", "cuisine", "technique")
_WISHES = ("tags", "rich_in", "low_in", "foods")


def search(plan: Search, catalog: Catalog, by_meaning: ByMeaning) -> Matches:
    query = _workable(plan.query, catalog)
    wanted = matching(query, catalog)
    if plan.otherwise and not (wanted & allowed(catalog, query.constraints)).any():
        return search(replace(plan, query=plan.otherwise, otherwise=None), catalog, by_meaning)
    pantry = None
    if query.pantry:
        pantry = pantry_scores(query.pantry, catalog)
        wanted &= np.isfinite(pantry)
    clear = wanted & allowed(catalog, query.constraints)
    possible = wanted & allowed_with_warning(catalog, query.constraints)
    found, doubtful = _once_per_name(clear, catalog), possible & ~clear
    if doubtful.any():
        doubtful = _once_per_name(doubtful & ~_named_as(np.flatnonzero(clear), catalog), catalog)
    counts = int(np.count_nonzero(found)), int(np.count_nonzero(doubtful))
    if plan.shown:
        unseen = ~_named_as(
            [dish for id_ in plan.shown if (dish := catalog.position(id_)) is not None], catalog
        )
        found, doubtful = found & unseen, doubtful & unseen
    ranked = plan if query is plan.query else replace(plan, query=query)
    page = rank(np.flatnonzero(found), ranked, pantry, catalog, by_meaning, PAGE)
    matches = sorted((_match(dish, query, catalog) for dish in page), key=lambda match: bool(match.missing))
    # Under an allergy or a diet, a doubtful dish is shown only to a cook who has paged past all others.
    strict = any(rule.kind in ("allergy", "diet") for rule in query.constraints)
    if len(page) < PAGE and not (strict and (page or not plan.asks_more)):
        more = rank(np.flatnonzero(doubtful), ranked, pantry, catalog, by_meaning, PAGE - len(page))
        matches += [replace(_match(dish, query, catalog), doubtful=True) for dish in more]
    hidden = wanted & ~possible
    return Matches(
        query,
        tuple(matches),
        total=sum(counts),
        doubtful=counts[1],
        start=sum(counts) - int(np.count_nonzero(found | doubtful)),
        hidden=int(np.count_nonzero(hidden)),
        example=catalog.recipe(int(hidden.argmax())) if hidden.any() else None,
        relaxations=() if counts[0] else tuple(_relaxations(query, catalog)),
    )


def loosened(plan: Search, catalog: Catalog) -> tuple[Search, Query]:
    """When foods or a course are asked for and nothing fits, without the lesser wishes.

    Also returns those.
    """
    if not plan.query.tags:
        return plan, Query()
    query, permitted = plan.query, allowed(catalog, plan.query.constraints)
    if query.foods and not (matching(query, catalog) & permitted).any():
        query = _with_kindred_techniques(query)
    kinds = _LESSER + _LESS_THAN_FOODS if query.foods or query.pantry else _LESSER
    lesser = [tag for kind in kinds for tag in query.tags if tag.kind == kind]
    if not (query.foods or query.pantry or len(lesser) < len(query.tags)) or plan.otherwise:
        return plan, Query()
    for dropped in ([], *([tag] for tag in lesser), *(lesser[:end] for end in range(2, len(lesser) + 1))):
        trial = replace(query, tags=tuple(tag for tag in query.tags if tag not in dropped))
        fitting = matching(_workable(trial, catalog), catalog) & permitted
        if (
            fitting & catalog.mask(*(f"food:{food}" for food in query.pantry)) if query.pantry else fitting
        ).any():
            return replace(plan, query=trial), Query(tags=tuple(dropped))
    return plan, Query()


def _with_kindred_techniques(query: Query) -> Query:
    """At home 炖, 烧 and 焖 stand in for each other. The list's heading names them all."""
    asked = {tag.name for tag in query.tags if tag.kind == "technique"}
    kin = next((group for group in vocabulary("names")["kindred_techniques"] if asked & set(group)), ())
    return replace(query, tags=tuple(dict.fromkeys((*query.tags, *(Tag("technique", name) for name in kin)))))


def _named_as(dishes: Sequence[int] | NDArray[np.intp], catalog: Catalog) -> Mask:
    """The dishes and their namesakes."""
    mask = catalog.mask()
    mask[dishes] = True
    later = catalog.namesakes
    mask[catalog.name_ids[later[mask[later]]]] = True
    mask[later] = mask[catalog.name_ids[later]]
    return mask


def matching(query: Query, catalog: Catalog) -> Mask:
    """The dishes that have what is wanted, before restrictions."""
    foods = [_with_food(food, query, catalog) for food in query.foods]
    by_kind: dict[str, list[Mask]] = {}
    for tag in query.tags:
        if tag.kind != "scenario" or not _is_preference(tag):
            by_kind.setdefault(tag.kind, []).append(catalog.mask(tag_key(tag)))
    # 川菜和湘菜 means either. 早餐 and 粥 narrow each other, but 面条 and 米饭 cannot.
    courses = by_kind.pop("course", [])
    alternatives = [*by_kind.values(), *([foods] if query.any_food and foods else [[each] for each in foods])]
    narrow = not courses[1:] or (not query.any_course and np.logical_and.reduce(courses).any())
    mask = ~catalog.mask(*_unwanted(query))
    for group in (*alternatives, *([[each] for each in courses] if narrow else [courses])):
        mask &= reduce(or_, group)
    return mask & within_limits(query, catalog) & _by_title(query, catalog)


def _by_title(query: Query, catalog: Catalog) -> Mask:
    """Words of a name only rank the dishes, unless nothing else is asked for."""
    alone = query.titled and not (query.foods or query.pantry or query.tags)
    return catalog.titled(*query.titled) if alone else ~catalog.mask()


def _with_food(food: str, query: Query, catalog: Catalog) -> Mask:
    """With few dishes of its own, 肋排 also gets those that ask for any 排骨.

    What is of two kinds stands for neither. A dish that is named after the food counts as having it.
    """
    keys, taxonomy = [f"food:{food}"], catalog.taxonomy
    if query.at_hand and is_prepared(food, taxonomy):
        return using(food, catalog)
    if len(catalog.postings.dishes(keys[0])) < FEW and len(taxonomy.foods[food].parents) == 1:
        keys += [f"uses:{kind}" for kind in taxonomy.foods[food].parents if not taxonomy.foods[kind].generic]
    names = [word for word in query.titled if taxonomy.lookup(word) == food]
    return catalog.mask(*keys) | catalog.titled(*names) if names else catalog.mask(*keys)


def _is_preference(tag: Tag) -> bool:
    return not definition(tag).keys().isdisjoint(("prefer", "max_minutes", "serving"))


def _unwanted(query: Query) -> list[str]:
    """What a scenario rules out, and sauces and drinks, unless the cook asks for just that."""
    asked = {tag_key(tag) for tag in query.tags}
    if f"taste:{rule('hot')}" in asked:
        asked.add(f"has:{rule('chili')}")
    keys = [key for tag in query.tags for key in words_of(tag, "without")]
    if not (query.foods or query.pantry) and any(
        tag.kind == "scenario" and _is_preference(tag) for tag in query.tags
    ):
        keys += [f"course:{name}" for name in rule("extras").split()]
    if rule("baby_food") not in asked:
        keys += outgrown(query.constraints)
    return [key for key in keys if key not in asked]


def _workable(query: Query, catalog: Catalog) -> Query:
    """Foods that never meet are a pantry, and kinds of dish, as 饺子 and 包子, a choice."""
    if len(query.foods) > 1 and not matching(query, catalog).any():
        if all(is_prepared(food, catalog.taxonomy) for food in query.foods):
            return replace(query, any_food=True)
        return replace(query, foods=(), pantry=query.pantry + query.foods)
    return query


def _once_per_name(mask: Mask, catalog: Catalog) -> Mask:
    later: NDArray[np.intp] = catalog.namesakes[mask[catalog.namesakes]]
    if not len(later):
        return mask
    mask = mask.copy()
    first_matches = mask[catalog.name_ids[later]]
    _, leading = np.unique(catalog.name_ids[later], return_index=True)
    mask[later] = False
    mask[later[leading]] = ~first_matches[leading]
    return mask


def _match(dish: int, query: Query, catalog: Catalog) -> Match:
    recipe, taxonomy = catalog.recipe(dish), catalog.taxonomy
    if query.pantry:
        return pantry_match(recipe, (*query.pantry, *query.foods), taxonomy)
    kin = frozenset().union(*map(taxonomy.relatives, query.foods))
    used = [item for item in recipe.ingredients if kin and not kin.isdisjoint(taxonomy.read(item.name).foods)]
    return Match(recipe, tuple(used))


def _relaxations(query: Query, catalog: Catalog) -> Iterator[Relaxation]:
    def without(values: tuple[object, ...], dropped: object) -> tuple[object, ...]:
        return tuple(value for value in values if value != dropped)

    changes: list[tuple[str, object, object]] = [
        (name, getattr(query, name), None) for name in LIMIT_NAMES if getattr(query, name)
    ]
    negotiable = [rule for rule in query.constraints if rule.kind not in ("allergy", "condition")]
    for name, values in {
        **{name: getattr(query, name) for name in _WISHES},
        "constraints": negotiable,
    }.items():
        changes += [(name, (value,), without(getattr(query, name), value)) for value in values]
    for name, dropped, kept in changes:
        relaxed = replace(query, **{name: kept})  # type: ignore[arg-type]
        if relaxed != Query(constraints=relaxed.constraints, at_hand=query.at_hand) or name == "constraints":
            count = int(np.count_nonzero(matching(relaxed, catalog) & allowed(catalog, relaxed.constraints)))
            if count:
                yield Relaxation(Query(**{name: dropped}), count)  # type: ignore[arg-type]
