"""The one filter that every list of dishes passes through, and its verdict on a single dish."""

from collections.abc import Iterable
from dataclasses import dataclass

from cookgraph.food.restrictions import banned_foods
from cookgraph.food.screening import Contents, Finding, Use, findings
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
    return _broken(catalog, constraint) | _doubted(catalog, constraint)


def allowed_with_warning(catalog: Catalog, constraints: Iterable[Constraint]) -> Mask:
    """`allowed`, and the dishes that a cook can make fit: a list may show those last, with the reason."""
    mask = ~catalog.mask()
    for constraint in constraints:
        mask &= ~_broken(catalog, constraint)
    return mask


def _doubted(catalog: Catalog, constraint: Constraint) -> Mask:
    keys = [f"slight:{food}" for food in banned_foods(constraint, catalog.taxonomy)]
    return catalog.mask(*keys, *([UNRECOGNISED] if constraint.kind == "allergy" else []))


def _broken(catalog: Catalog, constraint: Constraint) -> Mask:
    if constraint.kind == "no_tool":
        return catalog.mask(f"tool:{constraint.target}")
    if constraint.kind == "no_tag":
        return catalog.mask(constraint.target)
    keys = []
    banned = banned_foods(constraint, catalog.taxonomy)
    for food in banned:
        wider = list(catalog.taxonomy.ancestors(food))[1:]
        keys += [f"has:{food}", f"may:{food}", *(f"open:{kind}" for kind in wider)]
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
    banned = (name for rule in constraints for name in banned_foods(rule, catalog.taxonomy))
    return not findings(Contents((Use(food, food, "listed"),), ()), banned, catalog.taxonomy)
