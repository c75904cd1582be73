"""Wording for lists of dishes."""

from collections.abc import Iterator
from typing import NamedTuple

from cookgraph.answer.draft import Draft, Evidence, paragraphs
from cookgraph.answer.figures import figure_text, rounded
from cookgraph.answer.recipes import difficulty_text, item_text, minutes_text
from cookgraph.answer.restrictions import (
    applied_note,
    conflict_subgraph,
    constraint_label,
    dish_conflicts,
    doubt_note,
)
from cookgraph.graph.catalog import Catalog
from cookgraph.graph.subgraphs import dish_subgraph, union
from cookgraph.graph.tags import definition, tag_key, with_wider, words_of
from cookgraph.knowledge.conditions import WEANING_MONTHS, baby_months
from cookgraph.model.action import Action
from cookgraph.model.constraint import Query
from cookgraph.model.recipe import Recipe, Tag
from cookgraph.model.result import Match, Matches
from cookgraph.text.phrases import entry, markdown, plain
from cookgraph.text.resources import vocabulary
from cookgraph.tools.limits import LIMIT_NAMES

_NAMED, _REASONS = 3, 4


class _Row(NamedTuple):
    number: int
    name: str
    reasons: list[str]
    missing: list[str]
    mark: str
    doubt: str


def word_matches(result: Matches, catalog: Catalog, evidence: Evidence) -> Draft:
    query = result.query
    if not result.page:
        return _nothing(result)
    rows, graphs = [], []
    for number, match in enumerate(result.page, 1):
        recipe, tags = match.recipe, _telling_tags(match.recipe, query)
        items = (match.used or [item for item in recipe.ingredients if item.role == "main"])[:_NAMED]
        reasons = _reasons(match, [item.name for item in items], tags, query)
        reasons += figure_reasons(recipe, query, catalog)
        mark = evidence.cite_recipe(
            recipe, "summary", "; ".join([*map(item_text, items), *reasons[1:]]) or recipe.name
        )
        missing = [item.name for item in match.missing]
        doubt = doubt_note(dish_conflicts(recipe, query.constraints, catalog)) if match.doubtful else ""
        rows.append(_Row(number, recipe.name, reasons, missing, mark, doubt))
        graphs.append(dish_subgraph(recipe, catalog.taxonomy, items, tags[:1]))
    if result.example:
        found = dish_conflicts(result.example, query.constraints, catalog)[:1]
        graphs.append(conflict_subgraph(result.example, found, catalog))
    end = result.start + len(rows)
    body = markdown(
        "lists.pantry" if query.pantry else "lists.dishes",
        wishes=list(wishes_of(query)),
        pantry=query.pantry,
        staples=vocabulary("food_rules")["staples"],
        rows=rows,
        total=result.total,
        start=result.start,
        end=end,
    )
    inferred = [
        tag.name
        for tag in query.tags
        if tag.kind in ("cuisine", "taste", "technique")
        and any(Tag(tag.kind, tag.name, inferred=True) in match.recipe.tags for match in result.page)
    ]
    body = paragraphs(body, markdown("lists.guessed", names=inferred) if inferred else None)
    waiting = result.doubtful and end == result.total - result.doubtful
    body = paragraphs(body, markdown("lists.doubtful", count=result.doubtful) if waiting else None)
    recipes = tuple(match.recipe for match in result.page)
    builtin = any(recipe.source.origin == "builtin" for recipe in recipes)
    options = [Action(recipe.name, "dish", recipe.id) for recipe in recipes]
    options += [Action(plain("options.more"), "need", "more")] if end < result.total else []
    text = paragraphs(
        body, applied_note(query.constraints, result.hidden), markdown("lists.builtin") if builtin else None
    )
    return Draft(text, dishes=recipes, total=result.total, actions=tuple(options), graph=union(graphs))


def wishes_of(query: Query) -> Iterator[str]:
    if query.foods:
        yield plain("lists.wishes.foods", foods=query.foods, either=query.any_food)
    if query.titled and not (query.foods or query.pantry or query.tags):
        yield plain("lists.wishes.titled", words=[query.titled_as] if query.titled_as else query.titled)
    labels = entry("labels.nutrients")
    yield from (plain("lists.wishes.rich", name=labels[nutrient][0]) for nutrient in query.rich_in)
    yield from (plain("lists.wishes.low", name=labels[nutrient][0]) for nutrient in query.low_in)
    yield from (plain(f"lists.wishes.{tag.kind}", name=tag.name) for tag in query.tags)
    yield from (
        plain(f"lists.wishes.{name}", limit=getattr(query, name))
        for name in LIMIT_NAMES
        if getattr(query, name)
    )


def _telling_tags(recipe: Recipe, query: Query) -> list[Tag]:
    """The tags that answer the search, then those that say what kind of dish it is."""
    asked = {key for tag in query.tags for key in (tag_key(tag), *words_of(tag, "prefer"))}
    asked -= {tag_key(tag) for tag in query.tags if tag.kind != "scenario"}  # the heading says those
    asked = {key for key in asked if not key.startswith("course:")}
    answering = [
        tag for tag in recipe.tags if asked and any(tag_key(wider) in asked for wider in with_wider(tag))
    ]
    return answering or [tag for tag in recipe.tags if tag.kind in ("technique", "taste")][:2]


def _reasons(match: Match, foods: list[str], tags: list[Tag], query: Query) -> list[str]:
    recipe = match.recipe
    inferred = entry("lists.inferred") if any(tag.inferred for tag in tags[:2]) else ""
    reasons = [
        entry("lists.separator").join(foods),
        entry("lists.separator").join(tag.name for tag in tags[:2]) + inferred,
        difficulty_text(recipe) if query.max_difficulty or query.min_difficulty else "",
        minutes_text(recipe),
    ]
    return [reason for reason in reasons if reason][: _REASONS + 1]


def figure_reasons(recipe: Recipe, query: Query, catalog: Catalog) -> Iterator[str]:
    """The computed figures that the list was filtered by."""
    dish = catalog.position(recipe.id) or 0
    if query.max_calories:
        yield plain("dish.facts.calories", calories=rounded(catalog.calories[dish]))
    limited = [nutrient for tag in query.tags for nutrient in definition(tag).get("serving", {})][:1]
    for nutrient in dict.fromkeys([*query.rich_in, *query.low_in, *limited]):
        yield plain("lists.serving", figure=figure_text(nutrient, float(catalog.serving(nutrient)[dish])))


def _nothing(result: Matches) -> Draft:
    query = result.query
    if result.start:
        return Draft(markdown("lists.exhausted", total=result.total), "not_found", total=result.total)
    ways, options = [], []
    for relaxation in result.relaxations:
        rules = relaxation.without.constraints
        ways.append(
            (next(wishes_of(relaxation.without), None) or constraint_label(rules[0]), relaxation.count)
        )
        options += [
            Action(plain("options.waive", name=name), "waive", name)
            for r in rules
            for name in [r.target.rpartition(":")[2]]
            if r.kind != "diet"
        ]
    unweaned = any(
        r.kind == "condition" and baby_months(r.target) in range(WEANING_MONTHS) for r in query.constraints
    )
    if unweaned:
        return Draft(markdown("lists.only_milk"), status="general_knowledge")
    allergic = result.hidden > 0 and any(rule.kind == "allergy" for rule in query.constraints)
    wishes = [*wishes_of(query), *query.pantry]
    text = markdown("lists.nothing", wishes=wishes, ways=ways, allergic=allergic)
    if result.doubtful:
        text = paragraphs(text, markdown("lists.doubtful", count=result.doubtful))
        options.append(Action(plain("options.more"), "need", "more"))
    return Draft(
        paragraphs(text, applied_note(query.constraints, result.hidden)), "not_found", actions=tuple(options)
    )
