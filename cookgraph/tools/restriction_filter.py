"""The one filter that every list of dishes passes through, and its verdict on a single dish."""

from collections.abc import Iterable
from dataclasses import dataclass

from cookgraph.food.restrictions import banned_foods
from cookgraph.food.screening import Finding, findings
from cookgraph.graph.catalog import Catalog, Mask
from cookgraph.graph.postings import UNRECOGNISED
from cookgraph.model.constraint import Constraint


@dataclass(frozen=True, slots=True)
class Conflict:
    """Why a restriction rules a dish out. With no finding, a food restriction's verdict is unknown."""

    constraint: Constraint
    findings: tuple[Finding, ...] = ()
    unrecognised: tuple[str, ...] = ()


def ruled_out(catalog: Catalog, constraint: Constraint) -> Mask:
    """Dishes that break a restriction or may break it."""
    if constraint.kind == "no_tool":
        return catalog.mask(f"tool:{constraint.target}")
    if constraint.kind == "no_tag":
        return catalog.mask(constraint.target)
    keys = [UNRECOGNISED] if constraint.kind == "allergy" else []
    banned = banned_foods(constraint, catalog.taxonomy)
    for food in banned:
        keys += [f"has:{food}", f"may:{food}", *(f"open:{kind}" for kind in catalog.taxonomy.ancestors(food))]
    mask = catalog.mask(*keys)
    for word in banned:
        if word not in catalog.taxonomy.foods:
            mask |= catalog.mentioning(word)
    return mask


def allowed(catalog: Catalog, constraints: Iterable[Constraint]) -> Mask:
    mask = ~catalog.mask()
    for constraint in constraints:
        mask &= ~ruled_out(catalog, constraint)
    return mask


def conflicts(catalog: Catalog, dish: int, constraints: Iterable[Constraint]) -> tuple[Conflict, ...]:
    found = []
    for constraint in constraints:
        if ruled_out(catalog, constraint)[dish]:
            contents = catalog.contents(dish)
            sources = findings(contents, banned_foods(constraint, catalog.taxonomy), catalog.taxonomy)
            unrecognised = contents.unrecognised if constraint.kind == "allergy" else ()
            found.append(Conflict(constraint, tuple(sources), unrecognised))
    return tuple(found)


def food_allowed(catalog: Catalog, food: str, constraints: Iterable[Constraint]) -> bool:
    """Whether one canonical food, a substitute for instance, keeps to the restrictions."""
    holds = catalog.taxonomy.possible_contents(food)
    return not any(name in holds for rule in constraints for name in banned_foods(rule, catalog.taxonomy))
