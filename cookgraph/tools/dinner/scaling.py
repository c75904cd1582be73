"""A recipe for more or fewer people. Times, temperatures, sizes and the weight of one piece stay."""

import re
from collections.abc import Iterable
from dataclasses import replace

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.dinner import Scaled, ScaleProblem
from cookgraph.model.frame import Portions
from cookgraph.model.recipe import Amount, Ingredient, Recipe
from cookgraph.text.amounts import AmountSpan, find_amounts, find_quantities, parse_amount, without_batches
from cookgraph.text.numerals import NUMBER_OR_RANGE
from cookgraph.tools.dinner.foods import ingredient_for
from cookgraph.tools.dinner.quantities import counts_whole_things, words, written

ASSUMED_SERVINGS = 2
SMALLEST_FACTOR, LARGEST_FACTOR = 0.05, 100


def scale_recipe(recipe: Recipe, portions: Portions, taxonomy: Taxonomy) -> Scaled:
    """By the food that the cook has, else by the factor, else for the people."""
    scaled = Scaled(recipe, 1, portions, recipe.servings)
    if portions.food:
        item = ingredient_for(recipe, portions.food, taxonomy)
        if item is None:
            return replace(scaled, problem="no_such_food")
        scaled = replace(scaled, food_written=without_batches(item.amount))
        factor, problem = _factor_from_food(item, parse_amount(portions.food_amount))
        if problem:
            return replace(scaled, problem=problem)
    elif portions.factor is not None:
        factor = portions.factor
    else:
        factor = factor_for(recipe, portions.people)
        assumed = portions.people is not None and not recipe.servings
        scaled = replace(scaled, servings=ASSUMED_SERVINGS if assumed else recipe.servings, assumed=assumed)
    if not SMALLEST_FACTOR <= factor <= LARGEST_FACTOR:
        return replace(scaled, problem="out_of_range")
    if not _has_amounts(recipe):
        return replace(scaled, problem="no_amounts")
    return replace(scaled, recipe=_multiplied(recipe, factor, scaled.servings), factor=factor)


def factor_for(recipe: Recipe, people: float | None) -> float:
    return 1 if people is None else people / (recipe.servings or ASSUMED_SERVINGS)


def scale_prose(text: str, factor: float) -> str:
    single = without_batches(text)
    return _rewritten(single, find_amounts(single), factor)


def scale_amount(text: str, factor: float) -> str:
    amount, single = parse_amount(text), without_batches(text)
    if amount.low is None:
        return text
    if factor == 1:
        return single
    spans = find_quantities(single)
    stated = [span for span in spans if (span.amount.low, span.amount.unit) == (amount.low, amount.unit)]
    if not amount.unit and (bare := re.search(NUMBER_OR_RANGE, single)):
        stated = [AmountSpan(*bare.span(), amount)]
    if not stated:  # a sum or a product
        return written(amount, factor)
    others = [
        span for span in find_amounts(single) if span.start >= stated[0].end or span.end <= stated[0].start
    ]
    return _rewritten(single, sorted([stated[0], *others], key=lambda span: span.start), factor)


def _has_amounts(recipe: Recipe) -> bool:
    listed = any(parse_amount(item.amount).low is not None for item in recipe.ingredients)
    return listed or any(find_amounts(step.text) for step in recipe.steps)


def _multiplied(recipe: Recipe, factor: float, servings: float | None) -> Recipe:
    ingredients = (
        replace(item, amount=scale_amount(item.amount, factor), note=scale_prose(item.note, factor))
        for item in recipe.ingredients
    )
    return replace(
        recipe,
        ingredients=tuple(ingredients),
        steps=tuple(replace(step, text=scale_prose(step.text, factor)) for step in recipe.steps),
        calories=recipe.calories and round(recipe.calories * factor),
        servings=servings and round(servings * factor, 1),
        servings_text=recipe.servings_text if factor == 1 else "",
    )


def _rewritten(text: str, spans: Iterable[AmountSpan], factor: float) -> str:
    if factor == 1:
        return text
    round_up = words()["round_up"] in text
    for span in reversed([span for span in spans if not _is_per_piece(text, span)]):
        text = text[: span.start] + written(span.amount, factor, round_up) + text[span.end :]
    return text


def _is_per_piece(text: str, span: AmountSpan) -> bool:
    """Whether it is a rate, or a side of one, as in 每个 50 克 and 一勺约 15 毫升."""
    start = max(text.rfind(mark, 0, span.start) for mark in words()["clause_ends"]) + 1
    return bool(
        re.search(words()["per_piece_before"], text[start : span.start])
        or re.match(words()["per_piece_after"], text[span.end :])
        or re.match(words()["defines_piece"], text[span.start :])
    )


def _factor_from_food(item: Ingredient, have: Amount) -> tuple[float, ScaleProblem]:
    remarks = (
        span
        for text in (item.amount, item.note)
        for span in find_amounts(text)
        if not _is_per_piece(text, span)
    )
    stated = [
        amount for amount in (parse_amount(item.amount), *(span.amount for span in remarks)) if amount.high
    ]
    if not stated:
        return 1, "no_food_amount"
    for amount in stated:
        alike = amount.unit == have.unit or (
            counts_whole_things(amount.unit) and counts_whole_things(have.unit)
        )
        if alike and have.low is not None:
            within = (amount.low or 0) <= _middle(have) <= (amount.high or 0)
            return 1 if within else _middle(have) / _middle(amount), ""
    return 1, "unlike_units"


def _middle(amount: Amount) -> float:
    return ((amount.low or 0) + (amount.high or 0)) / 2
