"""Lists of dishes: which match, in what order, and what stands in the way when none does."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from cookgraph.graph.catalog import Catalog, Mask
from cookgraph.graph.tags import definition, rule, tag_key, words_of
from cookgraph.model.constraint import Query
from cookgraph.model.plan import Search
from cookgraph.model.recipe import Tag
from cookgraph.model.result import Match, Matches, Relaxation
from cookgraph.tools.pantry import pantry_match, pantry_scores
from cookgraph.tools.ranking import ByMeaning, rank
from cookgraph.tools.restriction_filter import allowed

PAGE = 8
LIMITS = ("max_minutes", "max_difficulty", "min_difficulty", "max_calories")


def search(plan: Search, catalog: Catalog, by_meaning: ByMeaning) -> Matches:
    query = _workable(plan.query, catalog)
    wanted = matching(query, catalog)
    pantry = None
    if query.pantry:
        pantry = pantry_scores(query.pantry, catalog)
        wanted &= np.isfinite(pantry)
    permitted = allowed(catalog, query.constraints)
    found = _once_per_name(wanted & permitted, catalog)
    total = int(np.count_nonzero(found))
    if plan.shown:
        seen = [dish for id_ in plan.shown if (dish := catalog.position(id_)) is not None]
        found &= ~np.isin(catalog.name_ids, catalog.name_ids[seen])
    page = rank(np.flatnonzero(found), replace(plan, query=query), pantry, catalog, by_meaning, PAGE)
    matches = [_match(dish, query, catalog) for dish in page]
    hidden = wanted & ~permitted
    return Matches(
        query,
        tuple(sorted(matches, key=lambda match: bool(match.missing))),
        total,
        start=total - int(np.count_nonzero(found)),
        hidden=int(np.count_nonzero(hidden)),
        example=catalog.recipe(int(hidden.argmax())) if hidden.any() else None,
        relaxations=() if total else tuple(_relaxations(query, catalog)),
    )


def matching(query: Query, catalog: Catalog) -> Mask:
    """The dishes that have what is wanted, before restrictions."""
    keys = [f"food:{food}" for food in query.foods]
    groups = [keys] if query.any_food and keys else [[key] for key in keys]
    by_kind: dict[str, list[str]] = {}
    for tag in query.tags:
        if tag.kind != "scenario" or not _is_preference(tag):
            # 川菜和湘菜 means either; 早餐 and 粥 narrow each other.
            by_kind.setdefault(tag.name if tag.kind == "course" else tag.kind, []).append(tag_key(tag))
    mask = ~catalog.mask(*_unwanted(query))
    for group in (*groups, *by_kind.values()):
        mask &= catalog.mask(*group)
    for column, most in (
        (catalog.minutes, query.max_minutes),
        (catalog.difficulty, query.max_difficulty),
        (catalog.calories, query.max_calories),
    ):
        if most:
            mask &= (column > 0) & (column <= most)
    if query.min_difficulty:
        mask &= catalog.difficulty >= query.min_difficulty
    for limits in map(definition, query.tags):
        for column, name in ((catalog.minutes, "max_minutes"), (catalog.calories, "max_calories")):
            if name in limits:
                mask &= column <= limits[name]
    return mask


def _is_preference(tag: Tag) -> bool:
    return not definition(tag).keys().isdisjoint(("prefer", "max_minutes"))


def _unwanted(query: Query) -> list[str]:
    """What a scenario rules out, and sauces and drinks, unless the cook asks for just that."""
    asked = {tag_key(tag) for tag in query.tags}
    if f"taste:{rule('hot')}" in asked:
        asked.add(f"has:{rule('chili')}")
    keys = [key for tag in query.tags for key in words_of(tag, "without")]
    if not (query.foods or query.pantry or f"scenario:{rule('boozy')}" in asked):
        keys += [f"course:{name}" for name in rule("extras").split()]
        if not any(tag.kind != "scenario" for tag in query.tags):
            keys += [f"course:{name}" for name in rule("not_meals").split()]
    return [key for key in keys if key not in asked]


def _workable(query: Query, catalog: Catalog) -> Query:
    """Foods that no dish has together are a pantry; a kind that no dish has (黑虎虾) is its parent."""
    taxonomy = catalog.taxonomy

    def cooked(food: str) -> str:
        kinds = list(taxonomy.ancestors(food))
        usable = [kind for kind in kinds[:2] if kind == food or not taxonomy.foods[kind].generic]
        return next((kind for kind in usable if len(catalog.postings.dishes(f"food:{kind}"))), food)

    query = replace(query, foods=tuple(dict.fromkeys(map(cooked, query.foods))))
    if len(query.foods) > 1 and not matching(query, catalog).any():
        return replace(query, foods=(), pantry=query.pantry + query.foods)
    return query


def _once_per_name(mask: Mask, catalog: Catalog) -> Mask:
    later: NDArray[np.intp] = catalog.namesakes[mask[catalog.namesakes]]
    first_matches = mask[catalog.name_ids[later]]
    _, leading = np.unique(catalog.name_ids[later], return_index=True)
    mask[later] = False
    mask[later[leading]] = ~first_matches[leading]
    return mask


def _match(dish: int, query: Query, catalog: Catalog) -> Match:
    recipe, taxonomy = catalog.recipe(dish), catalog.taxonomy
    if query.pantry:
        return pantry_match(recipe, (*query.pantry, *query.foods), taxonomy)
    used = (
        item
        for item in (recipe.ingredients if query.foods else ())
        if any(
            taxonomy.is_a(food, wanted) for food in taxonomy.read(item.name).foods for wanted in query.foods
        )
    )
    return Match(recipe, tuple(used))


def _relaxations(query: Query, catalog: Catalog) -> Iterator[Relaxation]:
    def without(values: tuple[object, ...], dropped: object) -> tuple[object, ...]:
        return tuple(value for value in values if value != dropped)

    changes: list[tuple[str, object, object]] = [
        (name, getattr(query, name), None) for name in LIMITS if getattr(query, name)
    ]
    negotiable = [rule for rule in query.constraints if rule.kind != "allergy"]
    for name, values in (("tags", query.tags), ("constraints", negotiable), ("foods", query.foods)):
        changes += [(name, (value,), without(getattr(query, name), value)) for value in values]
    for name, dropped, kept in changes:
        relaxed = replace(query, **{name: kept})  # type: ignore[arg-type]
        if count := int(np.count_nonzero(matching(relaxed, catalog) & allowed(catalog, relaxed.constraints))):
            yield Relaxation(Query(**{name: dropped}), count)  # type: ignore[arg-type]
