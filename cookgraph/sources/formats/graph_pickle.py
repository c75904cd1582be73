"""Recipes from the 12K graph pickle."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.recipe import Ingredient, Recipe, Role, Source, Tag, TagKind
from cookgraph.sources.draft import TAG_KINDS, meal_times, split_heat, split_names, total_time
from cookgraph.sources.formats.cells import column_of
from cookgraph.sources.formats.records import split_tips
from cookgraph.sources.harvest import Harvest, Skip, gather, recipe_id
from cookgraph.sources.parsing import facts
from cookgraph.sources.parsing.entries import WORDING, foods_named
from cookgraph.sources.parsing.ingredients import from_steps
from cookgraph.sources.parsing.steps import split_method, staged_steps
from cookgraph.sources.parsing.words import is_empty
from cookgraph.sources.safe_pickle import load_graph
from cookgraph.system.collector import collector_paused
from cookgraph.text.normalize import printable
from cookgraph.text.phrases import plain

ROLES: dict[str, Role] = {
    "USES_MAIN_INGREDIENT": "main",
    "USES_AUXILIARY": "side",
    "USES_AUXILIARY_INGREDIENT": "side",
    "HAS_INGREDIENT": "side",
    "USES_SEASONING": "seasoning",
}
TAG_LABELS: dict[str, TagKind] = {
    "Technique": "technique",
    "Taste": "taste",
    "Cuisine": "cuisine",
    "MealTime": "course",
}
_LABELS = {"Dish", "Ingredient", "Seasoning", "CookingMethod", *TAG_LABELS}
_ATTRIBUTES = {
    "name": "name",
    "steps": "cooking_method_desc",
    "prep": "prep_process",
    "stove": "cooking_process",
    "tips": "cooking_tips",
    "heat": "fire_control_process",
    "time": "total_time",
    "measures": "amount",
    **{
        column: column
        for column in ("description", "aliases", "servings", "difficulty", "calories", "unplaced")
    },
}
_KNOWN = {*_ATTRIBUTES.values(), "label", "cook_id", "created_at", "id"}
_QUALIFIED = re.compile(r"(.+?)\s*[(（]([^()（）]+)[)）]")
_BRACKET = re.compile(r"[(（]([^()（）]*)[)）]")


def read_pickle(path: Path, source: Source, taxonomy: Taxonomy, renamed: Mapping[str, str]) -> Harvest:
    with collector_paused():
        reader = _GraphReader(*load_graph(path), source, taxonomy, renamed)
        found = list(reader.dishes()) or [Skip(source.location, plain("sources.pickle_no_dishes"))]
    ignored = {plain(f"sources.ignored.{cause}"): count for cause, count in reader.ignored.items()}
    return replace(gather(source.location, found), ignored=ignored, columns=tuple(reader.unknown))


def _text(value: object) -> str:
    if isinstance(value, str):
        return "" if is_empty(value) else (value if value.isprintable() else printable(value)).strip()
    return f"{value:.12g}" if isinstance(value, int | float) and abs(value) < 1e12 else ""


def _items(value: object) -> list[object]:
    if isinstance(value, dict):
        return [*value, *value.values()]
    return list(value) if isinstance(value, list | tuple) else [value]


class _GraphReader:
    def __init__(
        self,
        nodes: Mapping[Any, Any],
        edges: Mapping[Any, Any],
        multi: bool,
        source: Source,
        taxonomy: Taxonomy,
        renamed: Mapping[str, str],
    ) -> None:
        self.renamed, self.unknown = renamed, dict[str, None]()
        if renamed:
            nodes = {key: self._renamed(node) for key, node in nodes.items() if isinstance(node, dict)}
        self.edges, self.multi, self.source, self.taxonomy = edges, multi, source, taxonomy
        self.nodes = {
            key: node
            for key, node in nodes.items()
            if isinstance(node, dict) and _text(node.get("label")) in _LABELS
        }
        self.others = nodes
        if not self.nodes:
            first = (node for node in nodes.values() if isinstance(node, dict))
            self.unknown = dict.fromkeys(map(str, next(first, ())))
        self.ignored = +Counter(other_nodes=len(nodes) - len(self.nodes))
        self.ingredient, self.tags = cache(self._ingredient), cache(_tags)

    def _renamed(self, attributes: dict[Any, Any]) -> dict[Any, Any]:
        """With the user's mapping applied to the keys, and to the values that are labels or relations."""
        found = {}
        for key, value in attributes.items():
            meant = self.renamed.get(key, key)
            key = _ATTRIBUTES.get(column_of(meant), meant) if key in self.renamed else key
            found[key] = (
                self.renamed.get(_text(value), value) if key in ("label", "relation", "type") else value
            )
        return found

    def _unplaced(self, key: object, dish: dict[Any, Any]) -> tuple[str, ...]:
        """Attributes that the format does not have, and foods under labels that it does not have."""
        kept = _text(dish.get("unplaced")).splitlines()
        for name in sorted(dish.keys() - _KNOWN, key=str):
            if not str(name).startswith("_") and (text := " ".join(map(_text, _items(dish[name]))).strip()):
                self.unknown[str(name)] = None
                kept.append(f"{name}：{' '.join(text.split())}")
        successors = self.edges.get(key)
        for target in successors if isinstance(successors, dict) else ():
            node = None if target in self.nodes else self.others.get(target)
            if isinstance(node, dict) and foods_named(text := _text(node.get("name")), self.taxonomy):
                self.unknown[_text(node.get("label"))] = None
                kept.append(f"{_text(node.get('label'))}：{text}")
        return tuple(kept)

    def dishes(self) -> Iterator[Recipe | Skip]:
        dishes = ((key, node) for key, node in self.nodes.items() if _text(node["label"]) == "Dish")
        for number, (key, node) in enumerate(dishes, 1):
            source = Source(self.source.origin, f"{self.source.location}#{_text(key) or number}")
            yield self._dish(key, node, source)

    def _links(self, key: object) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
        successors = self.edges.get(key)
        for target, data in successors.items() if isinstance(successors, dict) else ():
            for edge in data.values() if self.multi and isinstance(data, dict) else (data,):
                # An inferred tag is inferred again, and must not come back as one that the source states.
                if target in self.nodes and isinstance(edge, dict) and edge.get("inferred") is not True:
                    yield self.nodes[target], self._renamed(edge) if self.renamed else edge

    def _dish(self, key: object, dish: dict[str, Any], source: Source) -> Recipe | Skip:
        if not (name := " ".join(_text(dish.get("name")).split())):
            return Skip(source.location, plain("sources.no_name"))
        ingredients: list[Ingredient] = []
        tags: list[Tag] = []
        methods: list[str] = []
        for node, edge in self._links(key):
            label, text = _text(node["label"]), _text(node.get("name"))
            if text and label in ("Ingredient", "Seasoning"):
                relation = _text(edge.get("relation")) or _text(edge.get("type"))
                role = ROLES.get(relation, "seasoning" if label == "Seasoning" else "side")
                ingredients += self.ingredient(text, _text(edge.get("amount")), role)
            elif text and label in TAG_LABELS:
                tags += (found := self.tags(label, text, _text(node.get("kind"))))
                if not found:
                    self.ignored["stray_meal_times"] += 1
            elif text and label == "CookingMethod":
                methods.append(text)
            else:
                self.ignored["other_edges"] += 1
        method, prep, stove = (
            _text(dish.get(k)) for k in ("cooking_method_desc", "prep_process", "cooking_process")
        )
        steps = staged_steps(method or ("" if prep or stove else "".join(methods[:1])), prep, stove)
        if not steps and not ingredients:
            return Skip(source.location, plain("sources.pickle_empty_dish", name=name))
        texts = [step.text for step in steps]
        others = [
            other
            for other in methods
            if other != method
            and (split_method(other) != texts if len(methods) > 1 else self._adds_food(other, "".join(texts)))
        ]
        # The two halves repeat the method, but now and then name a food that it leaves out.
        halves = [half for half in (prep, stove) if method and self._adds_food(half, method)]
        heat = split_heat(_text(dish.get("fire_control_process")))
        time, servings = _text(dish.get("total_time")) or total_time(heat), _text(dish.get("servings"))
        difficulty, calories = _text(dish.get("difficulty")), _text(dish.get("calories"))
        return Recipe(
            id=recipe_id(source, name),
            name=name,
            source=source,
            ingredients=tuple(ingredients) or from_steps(steps, name, self.taxonomy),
            steps=tuple(steps),
            heat=tuple(heat),
            tips=(
                *split_tips(_text(dish.get("cooking_tips"))),
                *(plain("sources.other_method", text=" ".join(other.split())) for other in others),
            ),
            tags=tuple(dict.fromkeys(tags)),
            description=_text(dish.get("description")),
            aliases=split_names(aliases) if (aliases := _text(dish.get("aliases"))) else (),
            minutes=facts.minutes_in(time) if time else None,
            time_text=time,
            difficulty=facts.difficulty_in(difficulty) if difficulty else None,
            calories=facts.calories_in(calories) if calories else None,
            servings=facts.servings_in(servings) if servings else None,
            servings_text=servings,
            unplaced=(*self._unplaced(key, dish), *halves),
        )

    def _adds_food(self, half: str, method: str) -> bool:
        return any(half[hit.start : hit.end] not in method for hit in self.taxonomy.scan(half))

    def _ingredient(self, name: str, amount: str, role: Role) -> tuple[Ingredient, ...]:
        """A bracket after the name is a note, and another food inside it is an ingredient too."""
        qualified = _QUALIFIED.fullmatch(name)
        name, note = qualified.groups() if qualified else (name, "")
        optional = bool(WORDING["optional"].search(amount))
        amount = _BRACKET.sub(lambda found: "" if WORDING["optional"].search(found[1]) else found[0], amount)
        own = self.taxonomy.read(name).foods
        inside = [
            food
            for food in (foods_named(note, self.taxonomy) if note else ())
            if not any((self.taxonomy.lookup(food) or food) in self.taxonomy.contents(one) for one in own)
        ]
        return (
            Ingredient(name, amount.strip(), role, optional, note),
            *(Ingredient(food, role=role, optional=optional, note=name) for food in inside),
        )


def _tags(label: str, text: str, kind: str) -> tuple[Tag, ...]:
    """`kind` is written by `cookgraph export`, for tags that the format has no label for."""
    names = meal_times(text) if label == "MealTime" else split_names(text)
    return tuple(
        Tag(next((one for one in TAG_KINDS if one == kind), TAG_LABELS[label]), name) for name in names
    )
