"""The sub-questions of the root and of each answer, from the graph alone."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cookgraph.explore import card_ties, syllabus
from cookgraph.explore.dish_leads import helping, list_leads, practised, steps_of
from cookgraph.explore.findings import RELEVANT
from cookgraph.explore.knowledge_leads import branch, card_lead, note_leads, swap_leads
from cookgraph.explore.related_leads import related
from cookgraph.explore.topic import Topic, main_foods
from cookgraph.explore.typical import TYPICAL, typical
from cookgraph.graph.tags import tag_key
from cookgraph.knowledge.cards import Card
from cookgraph.knowledge.conditions import condition
from cookgraph.knowledge.profiles import Topic as ProfileTopic
from cookgraph.model.exploration import Answer, Lead, Section
from cookgraph.model.recipe import Recipe
from cookgraph.text.phrases import plain

_PER_BRANCH = 6
_STAPLE = 0.08  # a food that this share of all dishes has is in every kitchen
_NOTES: dict[ProfileTopic, tuple[Section, float]] = {
    "cook": ("overview", 0.985),
    "choose": ("foods", 0.9),
    "prepare": ("skills", 0.88),
    "keep": ("keeping", 0.82),
    "caution": ("keeping", 0.85),
    "about": ("foods", 0.62),
    "nutrition": ("eating", 0.55),
}


def first_leads(topic: Topic) -> list[Lead]:
    return [
        *_of_cards(topic),
        *_advice(topic),
        *_instead_of_allergens(topic),
        *_of_recipe(topic),
        *_of_foods(topic),
        *list_leads(topic),
        *typical(topic),
    ]


def next_leads(lead: Lead, answer: Answer, topic: Topic) -> list[Lead]:
    catalog, leads = topic.context.catalog, list(lead.then)
    if lead.kind == "dishes":
        first = [recipe.id for recipe in practised(lead, answer, topic)] if lead.section == "practice" else []
        for at, recipe_id in enumerate(list(dict.fromkeys((*first, *answer.dishes)))[:_PER_BRANCH]):
            weight = lead.weight * (0.9 if recipe_id in first else 0.75) * card_ties.STEP**at
            leads += helping(catalog.by_id(recipe_id), weight, topic)
    elif lead.kind == "card":
        leads += (each for card in syllabus.titled([lead.target]) for each in related(card, topic))
    return leads


def _of_cards(topic: Topic) -> Iterator[Lead]:
    """A branch for each line of a theme, and for the other cards of each section."""
    weighed = card_ties.weights(topic)
    opening = card_ties.opening(topic, weighed)
    left = {card: card_lead(card, weight) for card, weight in weighed.items() if weight >= RELEVANT}
    for at, card in enumerate(opening):
        left[card] = replace(card_lead(card, 1 - at / 100), section="overview")
    lines: list[Sequence[Card]] = [[card] for card in opening[1:]]
    lines += (line for theme in topic.themes for line in theme.branches)
    sections = dict.fromkeys(lead.section for lead in left.values())
    lines += ([card for card in left if left[card].section == section] for section in sections)
    for line in lines:
        leads = sorted((left.pop(card) for card in line if card in left), key=lambda lead: -lead.weight)
        yield from (replace(head, then=tuple(leads[1 : 2 * _PER_BRANCH])) for head in leads[:1])


def _advice(topic: Topic) -> Iterator[Lead]:
    for target in () if topic.of_kind("illness") else topic.conditions:
        label = condition(target).label
        question = plain("exploring.questions.advice", label=label)
        yield Lead(question, "advice", target, "overview", 0.98, label)


def _instead_of_allergens(topic: Topic) -> Iterator[Lead]:
    """Not for a baby, whose milk is no ingredient to be swapped."""
    for rule in (each.rule for each in topic.parse.statements.restrictions):
        if rule.kind == "allergy" and not topic.conditions:
            yield from swap_leads(rule.target, 0.95, topic)


def _of_recipe(topic: Topic) -> Iterator[Lead]:
    if not (recipe := topic.recipe):
        return
    catalog = topic.context.catalog
    terms = [lead for deck in syllabus.explaining(steps_of(recipe)) for lead in branch(deck, 0.9)]
    used = (food for item in recipe.ingredients for food in catalog.taxonomy.read(item.name).foods[:1])
    rare = sorted(used, key=lambda food: len(catalog.postings.dishes(f"has:{food}")))
    spared = (food for food in rare if not topic.named_in(food))
    swaps = [lead for food in spared for lead in swap_leads(food, _worth_of_swap(food, recipe, topic), topic)]
    question = plain("exploring.questions.recipe", name=recipe.name)
    yield Lead(question, "recipe", recipe.id, "recipe", title=recipe.name, then=(*terms, *swaps[:TYPICAL]))
    for food in main_foods(recipe, catalog.taxonomy)[:1]:
        yield from note_leads(food, "choose", "foods", 0.55, topic)
    ways = (tag for tag in recipe.tags if tag.kind == "technique" and tag.name in recipe.name)
    for theme in filter(None, map(syllabus.theme_of, map(tag_key, ways))):
        yield from branch(theme.branches[0], 0.8)


def _worth_of_swap(food: str, recipe: Recipe, topic: Topic) -> float:
    """Enough for the guide only if a cook may well lack the food, and is not asking what went wrong."""
    catalog = topic.context.catalog
    at_hand = len(catalog.postings.dishes(f"has:{food}")) > len(catalog) * _STAPLE
    needless = at_hand or catalog.taxonomy.is_seasoning(food) or food in main_foods(recipe, catalog.taxonomy)
    return 0.55 if needless or topic.is_complaint else 0.7


def _of_foods(topic: Topic) -> Iterator[Lead]:
    """A question on one trouble or one way of cooking needs little of a food's profile."""
    is_narrow = topic.is_complaint or any(
        facet.kind == "craft" and facet.share == 1 for facet in topic.facets
    )
    taxonomy = topic.context.taxonomy
    for facet in topic.of_kind("food"):
        if set(facet.words) & set(topic.frame.dishes) or taxonomy.is_a(
            facet.name, syllabus.listed("bought")[0]
        ):
            continue  # the profile of 饺子 is on those that are bought
        for name, (section, weight) in _NOTES.items():
            is_spare = is_narrow and name not in ("prepare", "caution")
            yield from note_leads(facet.name, name, section, weight * (0.66 if is_spare else 1), topic)
