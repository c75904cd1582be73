"""What a recipe holds, from what is eaten of each ingredient."""

from collections import Counter
from operator import mul

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.knowledge.ingredient_figures import Line, kinds_in, read_line, stated_grams
from cookgraph.knowledge.nutrition_rules import pattern, rules, words
from cookgraph.model.nutrition import NUTRIENTS, Nutrient, RecipeFigures, Share
from cookgraph.model.recipe import Ingredient, Recipe

_SMALL_DISH = 300
_USUAL_DISH = 500  # grams of food that the guesses for 适量 suit
_BATH, _DEEP_BATH = 80, 250  # grams of oil: fried in if the steps say so, and whatever they say
_ABSORBED, _LEAST_ABSORBED = 0.08, 15  # of the food's weight, and in grams
_SALTY, _TOO_SALTY = 7, 18  # mg of sodium per gram of food
_BRINE_EATEN = 0.2
_ALCOHOL_LEFT = 0.4
_CONDIMENT_GRAMS, _LEAST_KCAL = 20, 10
_MOST_GRAMS, _MOST_KCAL = 900, 1500  # beyond these, the stated servings are not believed
_LIQUIDS = frozenset({"stock", "alcohol"})
_SODIUM = NUTRIENTS.index("sodium")


def recipe_figures(recipe: Recipe, taxonomy: Taxonomy) -> RecipeFigures:
    every = [read_line(item, taxonomy) for item in recipe.foods() if not item.optional]
    every += _unlisted_oil(recipe, every, taxonomy)
    lines = [line for line in every if line.grams and line.food]
    missing = [line for line in every if line.grams and not line.food]
    bulk = sum(line.bulk for line in every)
    grams = _eaten(recipe, lines, bulk)
    columns = zip(*(line.per_gram for line in lines), strict=True)
    sums = [round(sum(map(mul, column, grams)), 2) for column in columns] or [0.0] * len(NUTRIENTS)
    total = dict(zip(NUTRIENTS, sums, strict=True))
    servings = _servings(recipe, bulk, sum(grams), total["kcal"])
    return RecipeFigures(
        total=total,
        servings=servings,
        servings_assumed=servings != recipe.servings,
        grams=round(sum(grams), 1),
        shares=_shares(lines, grams),
        uncounted=tuple(dict.fromkeys(line.item.name for line in missing)),
        guessed=tuple(dict.fromkeys(line.item.name for line in lines if line.guessed)),
        reliable=_reliable(lines, grams, missing, total["kcal"]),
        partial=_partial(lines, bulk),
    )


def doubtful_amounts(recipe: Recipe, taxonomy: Taxonomy) -> dict[str, str]:
    """The seasonings of which the recipe lists far more than its food can take."""
    if not any(_is_plenty(item, taxonomy) for item in recipe.ingredients):
        return {}
    lines = [read_line(item, taxonomy) for item in recipe.ingredients]
    food = sum(max(line.listed, line.bulk) for line in lines if line.bulk or line.groups & _LIQUIDS)
    lenient = bool(
        pattern("condiment_title").search(recipe.name) or pattern("brine_title").search(recipe.name)
    )
    unweighed = any(line.guessed and line.item.role == "main" for line in lines)
    limits, doubtful = rules()["most"], {}
    for line in lines:
        kind = next((kind for kind in line.kinds if kind in limits), None)
        if not kind or line.guessed or pattern("not_all_eaten").search(line.item.note):
            continue
        anyway, per_100g = limits[kind]
        most = max(anyway, per_100g * food / 100) * (10 if lenient else 3 if unweighed else 1)
        if line.listed > most and not _is_rinsed(line, recipe):
            doubtful[line.item.name] = "too_much"
    return doubtful


def _unlisted_oil(recipe: Recipe, lines: list[Line], taxonomy: Taxonomy) -> list[Line]:
    """Many recipes take the oil for granted, and it may be half of the energy."""
    poured = any(pattern("oil_poured").search(step.text) for step in recipe.steps)
    if not poured or any("oils" in line.groups for line in lines):
        return []
    return [read_line(Ingredient(rules()["usual_oil"], role="seasoning"), taxonomy)]


def _is_plenty(item: Ingredient, taxonomy: Taxonomy) -> bool:
    """Whether it is more of a seasoning than any dish may have unquestioned."""
    limits = rules()["most"]
    kind = next((kind for kind in kinds_in(item, taxonomy) if kind in limits), None)
    return kind is not None and (stated_grams(item, taxonomy) or 0) > limits[kind][0]


def _is_rinsed(line: Line, recipe: Recipe) -> bool:
    """Salt and soda are also for scrubbing, soaking and the cooking water."""
    if words("rinsed").isdisjoint(line.kinds):
        return False
    return any(
        line.item.name[-1] in step.text and pattern("rinsing").search(step.text) for step in recipe.steps
    )


def _eaten(recipe: Recipe, lines: list[Line], bulk: float) -> list[float]:
    scale = min(max(bulk / _USUAL_DISH, 0.4), 2)
    grams = [line.grams * (scale if line.guessed and not line.bulk else 1) for line in lines]
    if pattern("condiment_title").search(recipe.name):
        return grams
    brined = _is_brined(recipe, lines, bulk)
    cooked = words("drink_tags").isdisjoint(tag.name for tag in recipe.tags)
    to_absorb = max(_ABSORBED * sum(line.grams for line in lines if line.bulk), _LEAST_ABSORBED)
    for index, line in enumerate(lines):
        if "oils" in line.groups and not line.settled and _is_bath(line, recipe):
            grams[index] = to_absorb if line.guessed else min(to_absorb, line.grams)
            to_absorb = _LEAST_ABSORBED
        elif brined and _may_be_brine(line):
            grams[index] *= _BRINE_EATEN
        elif cooked and "alcohol" in line.groups:
            grams[index] *= _ALCOHOL_LEFT
    return grams


def _is_brined(recipe: Recipe, lines: list[Line], bulk: float) -> bool:
    """Far saltier than anyone eats, and meant for steeping."""
    sodium = sum(line.grams * line.per_gram[_SODIUM] for line in lines if _may_be_brine(line))
    per_gram = sodium / max(bulk, _SMALL_DISH)
    if pattern("brine_title").search(recipe.name):
        return per_gram > _SALTY
    return per_gram > _TOO_SALTY and any(pattern("brining").search(step.text) for step in recipe.steps)


def _may_be_brine(line: Line) -> bool:
    return "brine" in line.groups and not line.settled


def _is_bath(oil: Line, recipe: Recipe) -> bool:
    if oil.guessed:
        return bool(pattern("deep_frying").search(" ".join([recipe.name, *(s.text for s in recipe.steps)])))
    if oil.grams < _BATH:
        return False
    texts = (oil.item.note, *(step.text for step in recipe.steps))
    return oil.grams >= _DEEP_BATH or any(map(pattern("frying").search, texts))


def _servings(recipe: Recipe, bulk: float, grams: float, kcal: float) -> float:
    stated = recipe.servings
    if stated and stated > 0 and bulk <= stated * _MOST_GRAMS and kcal <= stated * _MOST_KCAL:
        return stated
    if bulk < grams / 2 and pattern("condiment_title").search(recipe.name):
        return float(max(round(grams / _CONDIMENT_GRAMS), 1))
    sizes = rules()["serving"]
    most_grams, most_kcal = next((sizes[tag.name] for tag in recipe.tags if tag.name in sizes), sizes["any"])
    return float(max(round(max(bulk / most_grams, kcal / most_kcal)), 1))


def _shares(lines: list[Line], grams: list[float]) -> tuple[Share, ...]:
    sums: dict[str, tuple[float, float]] = {}
    for line, eaten in zip(lines, grams, strict=True):
        weight, kcal = sums.get(line.item.name, (0, 0))
        sums[line.item.name] = weight + eaten, kcal + eaten * line.per_gram[0]
    ranked = sorted(sums.items(), key=lambda entry: -entry[1][1])
    return tuple(Share(name, round(weight, 1), round(kcal, 1)) for name, (weight, kcal) in ranked)


def _reliable(lines: list[Line], grams: list[float], missing: list[Line], kcal: float) -> bool:
    guessed = [(g * line.per_gram[0], line) for g, line in zip(grams, lines, strict=True) if line.guessed]
    food = sum(energy for energy, line in guessed if line.bulk)
    if kcal < _LEAST_KCAL or food > 0.3 * kcal or sum(energy for energy, _ in guessed) > 0.65 * kcal:
        return False
    return sum(line.grams for line in missing) <= 0.2 * sum(grams)


def _partial(lines: list[Line], bulk: float) -> tuple[Nutrient, ...]:
    unknown: Counter[Nutrient] = Counter()
    for line in lines:
        if line.bulk and line.unknown:
            unknown.update(dict.fromkeys(line.unknown, round(line.bulk)))
    return tuple(nutrient for nutrient, grams in unknown.items() if grams > 0.2 * bulk)
