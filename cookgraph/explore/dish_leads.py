"""Sub-questions on dishes: the lists, which of them to practise, and what helps with each."""

from dataclasses import replace
from itertools import product

from cookgraph.explore import syllabus
from cookgraph.explore.dish_choice import fitting, own_cards, varied
from cookgraph.explore.knowledge_leads import card_lead, note_leads
from cookgraph.explore.topic import Topic, main_foods, narrowed
from cookgraph.knowledge.profiles import profiles
from cookgraph.model.constraint import Query
from cookgraph.model.exploration import Answer, Lead, Section
from cookgraph.model.recipe import Recipe
from cookgraph.skills.eating.skill import PROFILE_TOPICS
from cookgraph.text.phrases import entry, plain

_STAGES = ({"max_difficulty": 2}, {"min_difficulty": 3, "max_difficulty": 3}, {"min_difficulty": 4})
_PRACTISED = 3  # dishes of each list
_LONGEST_TIP = 110


def list_leads(topic: Topic) -> list[Lead]:
    """By the theme's own lists, or else from easy to hard. A need has no hard ones."""
    if (query := topic.query) is None:
        return []
    if topic.recipe:
        kindred = list_lead(entry("exploring.titles.kindred"), query, "practice", 0.85, topic)
        return [kindred] if fitting(query, topic).sum() > 1 else []
    narrow = (
        topic.foods
        or query.titled
        or any(tag.kind in ("cuisine", "taste", "technique", "tool") for tag in query.tags)
    )
    lists = {} if narrow else next((theme.lists for theme in topic.themes if theme.lists), {})
    queries = {title: narrowed(query, each) for title, each in lists.items()}
    stages = zip(entry("exploring.titles.stages"), _STAGES[: 2 if topic.is_light else None], strict=False)
    queries = queries or {title: replace(query, **limits) for title, limits in stages}  # type: ignore[arg-type]
    filled = {title: each for title, each in queries.items() if fitting(each, topic).any()}
    return [
        list_lead(title, each, "practice", 1 - at / 50, topic)
        for at, (title, each) in enumerate((filled or {entry("exploring.titles.any"): query}).items())
    ]


def list_lead(title: str, query: Query, section: Section, weight: float, topic: Topic) -> Lead:
    question = plain("exploring.questions.dishes", subject=topic.name, title=title)
    return Lead(question, "dishes", section=section, weight=weight, title=title, query=query)


def practised(lead: Lead, answer: Answer, topic: Topic) -> list[Recipe]:
    """Of a list, the first few that differ. Of the hardest stage, fewer."""
    catalog, own = topic.context.catalog, topic.recipe.name if topic.recipe else None
    dishes = [dish for dish in map(catalog.position, answer.dishes) if dish is not None]
    others = [dish for dish in dishes if catalog.names[dish] != own]
    count = _PRACTISED - (lead.title == entry("exploring.titles.stages")[-1])
    return list(map(catalog.recipe, varied(others, catalog, count)))


def is_worth_quoting(tip: str, recipe: Recipe) -> bool:
    useful = recipe.source.origin == "builtin" or syllabus.says("instructive", tip)
    fits = len(tip) <= _LONGEST_TIP and not syllabus.says("chatter", tip)
    return fits and (useful or syllabus.says("vital", tip))


def _has_tip(recipe: Recipe) -> bool:
    return any(is_worth_quoting(tip, recipe) for tip in recipe.tips)


def helping(recipe: Recipe, weight: float, topic: Topic) -> list[Lead]:
    """What its main food means for the condition, how the dish goes wrong, or else its own tips."""
    states = (PROFILE_TOPICS.get(target.partition(":")[0]) for target in topic.conditions)
    for state, food in product(filter(None, states), main_foods(recipe, topic.context.taxonomy)[:1]):
        if state in profiles().get(food, {}):
            return [
                replace(lead, dish=recipe.id) for lead in note_leads(food, state, "practice", weight, topic)
            ]
    weight *= 0.75 if topic.conditions or topic.recipe else 1
    terms = [card_lead(deck[0], weight * 0.7) for deck in syllabus.explaining(steps_of(recipe))[:2]]
    if own := own_cards(recipe.name):
        return [replace(card_lead(own[0], weight, terms), section="practice", dish=recipe.id)]
    question = plain("exploring.questions.tips", name=recipe.name)
    tips = Lead(
        question, "tips", recipe.id, "practice", round(weight * 0.9, 3), dish=recipe.id, then=tuple(terms)
    )
    return [tips] if _has_tip(recipe) else []


def steps_of(recipe: Recipe) -> str:
    return "\n".join(step.text for step in recipe.steps)
