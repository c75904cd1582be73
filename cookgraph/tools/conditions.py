"""Which dishes a state of health or an age rules out, and why."""

from collections.abc import Iterable, Iterator

import numpy as np

from cookgraph.graph.catalog import Catalog, Mask
from cookgraph.graph.tags import rule
from cookgraph.knowledge.conditions import BABY_MONTHS, WEANING_MONTHS, YOUNG_CHILD, baby_months, condition
from cookgraph.model.constraint import Constraint
from cookgraph.text.phrases import entry, plain


def unsuited(catalog: Catalog, target: str) -> Mask:
    """A baby gets only what is made for its age, which the other rules need not doubt."""
    if (months := baby_months(target)) is not None:
        return ~catalog.mask(*(rule("from_month").format(age) for age in range(months + 1)))
    rules = condition(target)
    mask = catalog.mask(*(f"food:{food}" for food in rules.foods), *rules.tags) | catalog.titled(
        *rules.titles
    )
    for nutrient, most in rules.limits.items():
        mask |= catalog.serving(nutrient) > most
    return mask


def outgrown(constraints: Iterable[Constraint]) -> list[str]:
    """Keys of the baby food that is not offered unasked. A young child gets only that from one year on."""
    targets = [each.target for each in constraints if each.kind == "condition"]
    if any(baby_months(target) is not None for target in targets):
        return []
    if YOUNG_CHILD in targets:
        return [rule("from_month").format(age) for age in range(WEANING_MONTHS, BABY_MONTHS)]
    return [rule("baby_food")]


def reasons(catalog: Catalog, dish: int, target: str) -> Iterator[str]:
    rules, name = condition(target), catalog.names[dish]
    if baby_months(target) is not None:
        yield entry("memory.reasons.age")
        return
    for item in catalog.recipe(dish).foods():
        kinds = {
            kind
            for food in catalog.taxonomy.read(item.name).foods
            for kind in catalog.taxonomy.ancestors(food)
        }
        if not kinds.isdisjoint(rules.foods) and not item.optional:
            yield plain("memory.reasons.food", name=item.name)
    words = [key.partition(":")[2] for key in rules.tags if dish in catalog.postings.dishes(key)]
    yield from (
        plain("memory.reasons.kind", name=word) for word in [*words, *filter(name.__contains__, rules.titles)]
    )
    for nutrient, most in rules.limits.items():
        if (value := catalog.serving(nutrient)[dish]) > most:
            label, unit = entry("labels.nutrients")[nutrient]
            yield plain("memory.reasons.nutrient", name=label, value=int(np.round(value)), unit=unit)


def preferred(constraints: Iterable[Constraint]) -> list[str]:
    """Keys of the posting lists."""
    return [key for each in constraints if each.kind == "condition" for key in condition(each.target).prefer]


def put_last(constraints: Iterable[Constraint]) -> list[str]:
    foods = (food for each in constraints if each.kind == "condition" for food in condition(each.target).last)
    return [f"has:{food}" for food in dict.fromkeys(foods)]
