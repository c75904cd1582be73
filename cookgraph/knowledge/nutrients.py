"""What 100 g of a food holds."""

import csv
import re
from dataclasses import replace
from functools import cache, lru_cache

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.knowledge.nutrition_rules import FOLDER, by_food, nearest, pattern, rules, words
from cookgraph.model.nutrition import NUTRIENTS, FoodFigures, Nutrient
from cookgraph.text.normalize import normalize, without_brackets

KILOJOULES = 4.184  # in a kilocalorie
_DRY_KCAL = 230  # below this, a plant food is mostly water


def ranked_foods(
    nutrient: Nutrient, taxonomy: Taxonomy, *, kind: str = "", lowest: bool = False, limit: int = 8
) -> list[FoodFigures]:
    """Everyday foods by what 100 g holds."""
    kind = taxonomy.lookup(kind) or kind
    also = rules()["also_kinds"].get(kind, "").split()
    names = [n for n in rules()["everyday"].split() if not kind or n in also or kind in kinds_of(n, taxonomy)]
    found = [food for name in names if (food := food_figures(name, taxonomy)) and nutrient in food.per_100g]
    found.sort(key=lambda food: food.per_100g[nutrient], reverse=not lowest)
    handfuls = rules()["handfuls"]
    nuts = [food for food in found if set(handfuls["kinds"].split()) & set(kinds_of(food.name, taxonomy))]
    surplus = [] if kind else nuts[handfuls["most"] :]
    return [food for food in found if food not in surplus and (lowest or food.per_100g[nutrient])][:limit]


@lru_cache(maxsize=20_000)
def kinds_of(written: str, taxonomy: Taxonomy) -> tuple[str, ...]:
    """The names under which a table may list this food, nearest first."""
    name = _bare(written)
    row = food_figures(written, taxonomy)
    food = _food(name, taxonomy) or (row and taxonomy.lookup(row.name))
    own = [name, row.name] if row else [name]
    return tuple(dict.fromkeys([*own, *(taxonomy.ancestors(food) if food else ())]))


def in_state(written: str, state: str, taxonomy: Taxonomy) -> FoodFigures | None:
    """The food's row for a state of rules.yaml, if it has one."""
    prefix = rules()["states"][state]["prefix"]
    names = (prefix + kind for kind in kinds_of(written, taxonomy)[:3])
    return next(filter(None, map(_row, names)), None)


def state_of(name: str) -> str:
    return next((state for state, rule in rules()["states"].items() if re.search(rule["pattern"], name)), "")


@cache
def _table() -> dict[str, list[str]]:
    with (FOLDER / "foods.tsv").open(encoding="utf-8", newline="") as file:
        lines = csv.reader(file, delimiter="\t")
        next(lines)
        return {name: line for line in lines for name in line[0].lower().split()}


def _row(name: str) -> FoodFigures | None:
    if name not in _table():
        return None
    names, usda_id, estimated, refuse, *cells, description = _table()[name]
    values = {nutrient: float(cell) for nutrient, cell in zip(NUTRIENTS, cells, strict=True) if cell}
    return FoodFigures(names.split()[0], values, usda_id, description, estimated == "1", float(refuse))


def _bare(written: str) -> str:
    return without_brackets(normalize(written))


def _food(name: str, taxonomy: Taxonomy) -> str | None:
    return taxonomy.lookup(name) or taxonomy.lookup(pattern("cooking").sub("", name))


@lru_cache(maxsize=20_000)
def food_figures(written: str, taxonomy: Taxonomy) -> FoodFigures | None:
    """The figures for a name as written. A state that would change them and has no row gives None."""
    name = _bare(written)
    if own := _row(name):
        return own
    food = _food(name, taxonomy)
    row = _inherited(food, taxonomy) if food else None
    if not food or not row:
        return None
    if name not in taxonomy.names:
        row = _changed(row, name, food, taxonomy)
    elif (state := state_of(name)) and name != food:
        row = _row(rules()["states"][state]["prefix"] + food) or row
    return _as_bought(row, name) if row else None


def _inherited(food: str, taxonomy: Taxonomy) -> FoodFigures | None:
    for name in (food.lower(), *taxonomy.foods[food].aliases):
        if row := _row(name):
            return row
    for kind in taxonomy.ancestors(food):
        if kind in words("no_heirs"):
            break
        if row := _row(kind):
            return replace(row, name=food, estimated=True)
    return None


def _changed(row: FoodFigures, name: str, food: str, taxonomy: Taxonomy) -> FoodFigures | None:
    """The row for a name that has more in it than the food."""
    kinds = list(taxonomy.ancestors(food))
    state = state_of(name)
    if state and (own := _row(rules()["states"][state]["prefix"] + food)):
        return own
    dry = row.per_100g["kcal"] >= _DRY_KCAL
    if taxonomy.is_seasoning(food) or taxonomy.is_aromatic(food):
        return row
    if state in ("cooked", "soaked"):
        return _swollen(row, name, kinds)
    if state == "light":
        return None if max(row.per_100g.get("sugar", 99), row.per_100g["fat"]) > 5 else row
    if state in ("dry", "fried"):
        return row if dry and (state == "dry" or row.per_100g["fat"] > 40) else None
    other_part = pattern("other_part").search(name) and name[-1] != food[-1]
    return None if other_part and words("same_part").isdisjoint(kinds) else row


def _swollen(row: FoodFigures, name: str, kinds: list[str]) -> FoodFigures:
    weight = nearest(by_food(rules()["yields"]), kinds)
    if not weight or not words("no_yield").isdisjoint(kinds):
        return row
    values = {nutrient: round(value * 100 / weight, 2) for nutrient, value in row.per_100g.items()}
    return replace(row, name=name, per_100g=values, estimated=True)


def _as_bought(row: FoodFigures, name: str) -> FoodFigures:
    bones = rules()["on_the_bone"]
    if re.search(bones["pattern"], name):
        return replace(row, refuse=row.refuse or bones["refuse"])
    if row.refuse and pattern("trimmed").search(name) and name not in words("boned_already"):
        return replace(row, refuse=0.0)
    return row
