"""What a built-in recipe must satisfy. Each check yields one line per fault."""

import re
from collections import defaultdict

from cookgraph.food.screening import contents_of
from cookgraph.text.amounts import find_quantities, parse_amount
from cookgraph.text.durations import find_durations
from cookgraph.text.normalize import normalize

ALLERGENS = ("酒", "蛋类", "奶制品", "花生", "坚果", "芝麻", "大豆", "麸质谷物", "鱼", "甲壳类", "软体动物")
ANIMALS = ("猪肉", "牛肉", "羊肉", "鸡肉", "鸭肉", "鱼", "虾", "蟹", "蛋类")
PART = re.compile(r" \d")
REMAINDER = re.compile("其余|余下|剩下")


def missing_fields(recipe, taxonomy):
    fields = ("description", "english_names", "servings", "minutes", "difficulty", "tips")
    yield from (field for field in fields if not getattr(recipe, field))
    stated = {tag.kind for tag in recipe.tags if not tag.inferred}
    yield from (kind for kind in ("course", "cuisine", "technique", "taste") if kind not in stated)
    if not any(item.role == "main" for item in recipe.ingredients):
        yield "main ingredient"
    if len(recipe.steps) < 4:
        yield "steps"


def unknown_foods(recipe, taxonomy):
    return (item.name for item in recipe.ingredients if not taxonomy.lookup(item.name))


def foods_listed_twice(recipe, taxonomy):
    foods = [taxonomy.lookup(item.name) or item.name for item in recipe.ingredients]
    return {food for food in foods if foods.count(food) > 1}


def unused_ingredients(recipe, taxonomy):
    named = {name for name, _ in _listed_names_in_steps(recipe, taxonomy)}
    return (item.name for item in recipe.ingredients if item.from_steps or item.name not in named)


def unlisted_foods(recipe, taxonomy):
    """Foods that the restriction filter finds in steps and notes, and that nothing listed accounts for."""
    listed = {taxonomy.lookup(item.name) for item in recipe.ingredients if not item.from_steps} - {None}
    at_hand = listed | {hit.value for hit in taxonomy.scan(normalize(recipe.name))} | {"水"}
    # 干辣椒 is nothing but 辣椒, so a step may call it that; 生抽 does not put 大豆 at hand.
    at_hand |= {sole for food in listed if len(sources := _sources(food, taxonomy)) == 1 for sole in sources}
    uses = contents_of(recipe, taxonomy).uses
    return [use.written for use in uses if not _comes_from(use.food, at_hand, taxonomy)]


def disagreeing_amounts(recipe, taxonomy):
    """The parts that the steps state add up to the list's amount, or leave a rest that a step uses."""
    parts = defaultdict(list)
    for name, after in _listed_names_in_steps(recipe, taxonomy):
        if PART.match(after):
            parts[name] += [span.amount for span in find_quantities(after[:16]) if span.start == 1]
    for item in recipe.ingredients:
        listed = parse_amount(item.amount)
        if listed.low is None:
            yield f"{item.name}: no exact amount"
        elif stated := parts[item.name]:
            total = round(sum(part.low for part in stated), 3)
            leaves_rest = total < listed.low and REMAINDER.search(_steps(recipe))
            if {part.unit for part in stated} != {listed.unit} or (total != listed.low and not leaves_rest):
                yield f"{item.name}: {item.amount} listed, {' + '.join(part.text for part in stated)} used"


def steps_longer_than_the_total(recipe, taxonomy):
    for step in recipe.steps:
        for span in find_durations(step.text):
            if span.low_seconds > (recipe.minutes or 0) * 60:
                yield step.text[span.start : span.end]


def shared_names(recipes):
    owners = defaultdict(list)
    for recipe in recipes:
        for name in (recipe.name, *recipe.aliases, *recipe.english_names):
            owners[normalize(name)].append(recipe.name)
    return {name: dishes for name, dishes in owners.items() if len(dishes) > 1}


def shared_sentences(recipes):
    """Sentences of descriptions and tips; steps may fairly repeat a plain action."""
    owners = defaultdict(list)
    for recipe in recipes:
        for sentence in re.findall("[^。；]{10,}", "。".join((recipe.description, *recipe.tips))):
            owners[sentence].append(recipe.name)
    return {sentence: dishes for sentence, dishes in owners.items() if len(dishes) > 1}


def unknown_substitute_foods(substitutes, taxonomy):
    used = {food for options in substitutes.values() for option in options for food in option["use"]}
    return (used | set(substitutes)) - set(taxonomy.foods)


def allergens_without_a_way_out(substitutes, taxonomy):
    """Foods that hold alcohol or an allergen, where every substitute may hold it too."""
    return [
        (food, allergen)
        for food, options in substitutes.items()
        for allergen in ALLERGENS
        if allergen in taxonomy.contents(food)
        and all(
            any(allergen in taxonomy.possible_contents(other) for other in option["use"])
            for option in options
        )
    ]


def _steps(recipe):
    return normalize("\n".join(step.text for step in recipe.steps))


def _listed_names_in_steps(recipe, taxonomy):
    """Each listed name with the text after it, unless it is part of a longer one, as 盐 is of 粗盐."""
    names = {normalize(item.name): item.name for item in recipe.ingredients}
    text = _steps(recipe)
    for match in re.finditer("|".join(map(re.escape, sorted(names, key=len, reverse=True))), text):
        yield names[match[0]], text[match.end() :]


def _comes_from(food, at_hand, taxonomy):
    """Whether it is another word for a food at hand, or is made from nothing else, as 葱姜水 is."""
    if any(taxonomy.related(food, other) or _same_animal(food, other, taxonomy) for other in at_hand):
        return True
    sources = _sources(food, taxonomy)
    return bool(sources) and all(_comes_from(source, at_hand, taxonomy) for source in sources)


def _sources(food, taxonomy):
    return {source for kind in taxonomy.ancestors(food) for source in taxonomy.foods[kind].made_from}


def _same_animal(part, whole, taxonomy):
    return any(taxonomy.is_a(part, animal) and taxonomy.is_a(whole, animal) for animal in ANIMALS)
