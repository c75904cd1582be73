"""One line of a recipe: which food it is, and how much of it goes in."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.knowledge.nutrients import food_figures, in_state, kinds_of, state_of
from cookgraph.knowledge.nutrition_rules import by_food, nearest, pattern, rules, words
from cookgraph.knowledge.weights import grams_of, unstated_grams
from cookgraph.model.nutrition import NUTRIENTS, FoodFigures, Nutrient
from cookgraph.model.recipe import Ingredient

_GROUPS = ("oils", "brine", "alcohol", "stock", "minor")
_DRY_CARBOHYDRATE, _SWELLING = 55, 2.2


@dataclass(frozen=True, slots=True)
class Line:
    item: Ingredient
    kinds: tuple[str, ...]
    groups: frozenset[str]  # the lists of rules.yaml that it is in
    food: FoodFigures | None
    per_gram: tuple[float, ...]  # in the order of NUTRIENTS
    unknown: tuple[Nutrient, ...]
    listed: float  # grams as bought
    grams: float  # edible, and not thrown away by the line's own account
    bulk: float  # what it adds to the plate: nothing for a seasoning, more than its weight for rice
    guessed: bool
    settled: bool  # the line itself says how much of it is eaten


@lru_cache(maxsize=50_000)
def read_line(item: Ingredient, taxonomy: Taxonomy) -> Line:
    name = _food_name(item.name, taxonomy)
    kinds = kinds_of(name, taxonomy)
    groups = _groups(kinds)
    stated = grams_of(name, item.amount, taxonomy)
    listed = unstated_grams(name, item.amount, item.role, taxonomy) if stated is None else stated
    food = _in_its_state(name, item.note, listed, taxonomy)
    eaten = _eaten_by_note(name, item.note, listed, taxonomy)
    grams = listed * (1 - _refuse(food, item, kinds, listed)) if eaten is None else eaten
    if _left_out(item.name, kinds):
        grams = 0
    per_gram, unknown = _vector(tuple(food.per_100g.items()) if food else ())
    swelling = _SWELLING if food and food.per_100g["carbohydrate"] > _DRY_CARBOHYDRATE else 1
    return Line(
        item=item,
        kinds=kinds,
        groups=groups,
        food=food,
        per_gram=per_gram,
        unknown=unknown,
        listed=listed,
        grams=grams,
        bulk=0 if "minor" in groups else grams * swelling,
        guessed=stated is None,
        settled=eaten is not None,
    )


def kinds_in(item: Ingredient, taxonomy: Taxonomy) -> tuple[str, ...]:
    """The `kinds` of its Line, without weighing it."""
    return kinds_of(_food_name(item.name, taxonomy), taxonomy)


def stated_grams(item: Ingredient, taxonomy: Taxonomy) -> float | None:
    """The `listed` of its Line, unless that is guessed."""
    return grams_of(_food_name(item.name, taxonomy), item.amount, taxonomy)


@lru_cache(maxsize=4096)
def _vector(per_100g: tuple[tuple[Nutrient, float], ...]) -> tuple[tuple[float, ...], tuple[Nutrient, ...]]:
    values = dict(per_100g)
    unknown = tuple(nutrient for nutrient in NUTRIENTS if nutrient not in values)
    return tuple(values.get(nutrient, 0) / 100 for nutrient in NUTRIENTS), unknown


@lru_cache(maxsize=20_000)
def _food_name(written: str, taxonomy: Taxonomy) -> str:
    """The name itself, or the food in it: 甘竹牌鲮鱼罐头, 生抽或老抽."""
    if food_figures(written, taxonomy) or taxonomy.lookup(written):
        return written
    reading = taxonomy.read(written)
    return reading.foods[-1] if reading.known else written


@lru_cache(maxsize=20_000)
def _groups(kinds: tuple[str, ...]) -> frozenset[str]:
    return frozenset(group for group in _GROUPS if not words(group).isdisjoint(kinds))


@cache
def _limits(key: str) -> dict[str, float]:
    return by_food(rules()[key])


def _in_its_state(name: str, note: str, grams: float, taxonomy: Taxonomy) -> FoodFigures | None:
    plain, state = food_figures(name, taxonomy), ""
    if note and pattern("cooked_note").search(note):
        return food_figures(rules()["states"]["cooked"]["prefix"] + name, taxonomy) or plain
    if note and pattern("soaked_note").search(note):
        state = "soaked"
    elif note and pattern("dried_note").search(note):
        state = "dry"
    elif (most := nearest(_limits("dried_up_to"), kinds_of(name, taxonomy))) and not state_of(name):
        state = "dry" if grams <= most else "soaked"
    return (in_state(name, state, taxonomy) if state else None) or plain


def _eaten_by_note(name: str, note: str, listed: float, taxonomy: Taxonomy) -> float | None:
    if not note:
        return None
    if found := pattern("absorbed").search(note) or pattern("net_weight").search(note):
        return grams_of(name, found[1], taxonomy)
    if "minor" not in _groups(kinds_of(name, taxonomy)) and not pattern("thrown_away").search(note):
        return None
    shares = (rule["share"] for rule in rules()["notes"] if re.search(rule["pattern"], note))
    return next((listed * share for share in shares), None)


def _refuse(food: FoodFigures | None, item: Ingredient, kinds: tuple[str, ...], listed: float) -> float:
    if not food:
        return 0
    bones = rules()["on_the_bone"]
    if re.search(bones["pattern"], item.name + item.note):
        return food.refuse or float(bones["refuse"])
    if pattern("trimmed_note").search(item.note + item.amount) or not words("shelled").isdisjoint(kinds):
        return 0
    return 0 if listed <= _limits("boneless_up_to").get(item.name, 0) else food.refuse


@lru_cache(maxsize=20_000)
def _left_out(name: str, kinds: tuple[str, ...]) -> bool:
    if pattern("ground").search(name) and not words("spices").isdisjoint(kinds):
        return False
    return bool(pattern("water").search(name)) or not words("not_eaten").isdisjoint(kinds)
