"""The one filter that every list of dishes passes through, and its verdict on a single dish."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from cookgraph.food.restrictions import banned_foods
from cookgraph.food.screening import Contents, Finding, Use, findings
from cookgraph.graph.catalog import Catalog, Mask
from cookgraph.graph.postings import UNRECOGNISED
from cookgraph.knowledge.conditions import condition
from cookgraph.model.constraint import Constraint
from cookgraph.tools.conditions import reasons, unsuited

_RULED_OUT, _ALLOWED, _WITH_WARNING = range(3)  # the rows of `_verdicts`


@dataclass(frozen=True, slots=True)
class Conflict:
    """Why a restriction rules a dish out. With no finding, a food restriction's verdict is unknown."""

    constraint: Constraint
    findings: tuple[Finding, ...] = ()
    unrecognised: tuple[str, ...] = ()
    reasons: tuple[str, ...] = ()  # for a condition


def ruled_out(catalog: Catalog, constraint: Constraint) -> Mask:
    """Dishes that break a restriction or may break it."""
    mask: Mask = catalog.derived(_verdicts, constraint)[_RULED_OUT]
    return mask


def allowed(catalog: Catalog, constraints: Iterable[Constraint]) -> Mask:
    return _by_all(_ALLOWED, catalog, constraints)


def allowed_with_warning(catalog: Catalog, constraints: Iterable[Constraint]) -> Mask:
    """`allowed`, and the dishes that a cook can make fit: a list may show those last, with the reason."""
    return _by_all(_WITH_WARNING, catalog, constraints)


def _by_all(verdict: int, catalog: Catalog, constraints: Iterable[Constraint]) -> Mask:
    mask = ~catalog.mask()
    for constraint in constraints:
        mask &= catalog.derived(_verdicts, constraint)[verdict]
    return mask


def _verdicts(catalog: Catalog, constraint: Constraint) -> Mask:
    broken = _broken(catalog, constraint)
    unsure = broken | _doubted(catalog, constraint)
    return np.stack([unsure, *(~_with_namesakes(mask, catalog, constraint) for mask in (unsure, broken))])


def _with_namesakes(mask: Mask, catalog: Catalog, constraint: Constraint) -> Mask:
    """A cook who types an offered name gets the first dish of that name, so that one must be safe too."""
    if constraint.kind in ("allergy", "diet", "avoid", "condition"):
        mask = mask.copy()
        mask[catalog.namesakes] |= mask[catalog.name_ids[catalog.namesakes]]
    return mask


def _doubted(catalog: Catalog, constraint: Constraint) -> Mask:
    keys = [f"slight:{food}" for food in banned_foods(constraint, catalog.taxonomy)]
    return catalog.mask(*keys, *([UNRECOGNISED] if constraint.kind == "allergy" else []))


def _broken(catalog: Catalog, constraint: Constraint) -> Mask:
    if constraint.kind == "no_tool":
        return catalog.mask(f"tool:{constraint.target}")
    if constraint.kind == "no_tag":
        return catalog.mask(constraint.target)
    if constraint.kind == "condition":
        return unsuited(catalog, constraint.target)
    if constraint.kind == "no_dish":
        return catalog.titled(constraint.target)
    if constraint.kind == "lack":
        return catalog.mask(f"food:{constraint.target}")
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


def conflicts(catalog: Catalog, dish: int, constraints: Iterable[Constraint]) -> tuple[Conflict, ...]:
    found = []
    for constraint in constraints:
        if ruled_out(catalog, constraint)[dish]:
            contents = catalog.contents(dish)
            sources = findings(contents, banned_foods(constraint, catalog.taxonomy), catalog.taxonomy)
            unrecognised = contents.unrecognised if constraint.kind == "allergy" else ()
            why = reasons(catalog, dish, constraint.target) if constraint.kind == "condition" else ()
            found.append(Conflict(constraint, tuple(sources), unrecognised, tuple(why)))
    return tuple(found)


def food_allowed(catalog: Catalog, food: str, constraints: Iterable[Constraint]) -> bool:
    """Whether one canonical food, a substitute for instance, keeps to the restrictions."""
    banned = (name for rule in constraints for name in banned_foods(rule, catalog.taxonomy))
    left_out = (
        name for rule in constraints if rule.kind == "condition" for name in condition(rule.target).foods
    )
    if not set(left_out).isdisjoint(catalog.taxonomy.ancestors(food)):
        return False
    return not findings(Contents((Use(food, food, "listed"),), ()), banned, catalog.taxonomy)
