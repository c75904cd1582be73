"""Which foods a restriction rules out."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.constraint import Constraint
from cookgraph.text.matcher import Hit
from cookgraph.text.normalize import normalize
from cookgraph.text.resources import vocabulary


@lru_cache(maxsize=1024)
def banned_foods(constraint: Constraint, taxonomy: Taxonomy) -> tuple[str, ...]:
    """Canonical foods. A target that the taxonomy lacks is returned as it is, to be matched as text."""
    rules = vocabulary("restrictions")
    if constraint.kind not in ("allergy", "avoid", "diet"):
        return ()
    table = rules["diets"] if constraint.kind == "diet" else rules["groups"]
    if constraint.target in table:
        names = table[constraint.target]["foods"].split()
        return tuple(dict.fromkeys(taxonomy.names[name] for name in names if name in taxonomy.names))
    food = taxonomy.lookup(constraint.target)
    if food is None:
        # A stored target may be whatever was typed, such as 鸡蛋、花生 or egg.
        meant = [name for word in listed(constraint.target) if (name := target_named(word, taxonomy))]
        inner = (
            name for target in meant for name in banned_foods(replace(constraint, target=target), taxonomy)
        )
        unknown = [constraint.target] * (len(meant) < len(listed(constraint.target)))
        return tuple(dict.fromkeys([*inner, *_of_namesakes(constraint, "", taxonomy), *unknown]))
    allergic = constraint.kind == "allergy"
    wider = rules["always_widened"] | (rules["widened_for_allergy"] if allergic else {})
    # An allergy to one kind of shrimp is an allergy to shrimp.
    kinds = set(taxonomy.ancestors(food)) if allergic else {food}
    # Nor can whoever reacts to 虾饺 or 鱼汤 eat the allergen that it is named after.
    sources = [name for name in wider if allergic and name.removesuffix(rules["class_word"]) in food]
    kinds |= {taxonomy.names.get(name, "") for name in sources} & set(taxonomy.contents(food))
    family = [taxonomy.names[kind] for name, kind in wider.items() if taxonomy.names.get(name) in kinds]
    species = [kind for kind in taxonomy.ancestors(food) if kind in rules["species"].split()] * allergic
    made_from = taxonomy.foods[food].made_from if allergic else ()
    only_source = [name for name in made_from if not (made_from[1:] or taxonomy.foods[name].generic)]
    namesakes = _of_namesakes(constraint, food, taxonomy)
    return tuple(dict.fromkeys([*family, *species, *only_source, *namesakes, food]))


def named_after(name: str, food: str, taxonomy: Taxonomy, *, is_dish: bool = False) -> list[Hit[str]]:
    """The foods in the name of 芒果干 or 鸡蛋羹, which whoever reacts to that is kept from.

    `food` is what the taxonomy knows the name as, if anything.
    """
    if food:
        sources = (source for source in taxonomy.foods[food].made_from if source[1:] and source in name)
        return [Hit(at := name.index(source), at + len(source), source) for source in sources]
    is_dish = is_dish or name.endswith(tuple(vocabulary("dish_words")["endings"].split()))
    return list(taxonomy.scan(name)) if is_dish else []


def _of_namesakes(constraint: Constraint, food: str, taxonomy: Taxonomy) -> list[str]:
    found = named_after(constraint.target, food, taxonomy) if constraint.kind == "allergy" else []
    rules = (replace(constraint, target=each.value) for each in found if each.value != constraint.target)
    return [name for rule in rules for name in banned_foods(rule, taxonomy)]


def unknown_targets(constraints: Iterable[Constraint], taxonomy: Taxonomy) -> list[str]:
    banned = (name for rule in constraints for name in banned_foods(rule, taxonomy))
    return [name for name in dict.fromkeys(banned) if name not in taxonomy.foods]


def listed(typed: str) -> list[str]:
    """The names in a field that was filled in by hand: 对鸡蛋、花生过敏 holds two."""
    rules = vocabulary("restrictions")["typed"]
    words = (
        re.sub(rules["around"], "", word.strip()) for word in re.split(rules["between"], normalize(typed))
    )
    return list(filter(None, words)) or [typed]


def target_named(word: str, taxonomy: Taxonomy) -> str | None:
    """The group or the food that a name means, in Chinese or English."""
    groups = vocabulary("restrictions")["groups"]
    group = next((name for name, entry in groups.items() if word in (name, *entry["words"].split())), None)
    english = (
        food.name for food in taxonomy.foods.values() if {word, word.removesuffix("s")} & set(food.english)
    )
    return group or taxonomy.lookup(word) or (next(english, None) if word.isascii() else None)
