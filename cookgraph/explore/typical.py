"""What a cuisine's or a food's dishes have far more often than other dishes do."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from cookgraph.explore import syllabus
from cookgraph.explore.card_ties import CLOSE, STEP, section_of, tie_of
from cookgraph.explore.dish_choice import best_dishes, fitting, own_cards
from cookgraph.explore.dish_leads import list_lead, steps_of
from cookgraph.explore.knowledge_leads import branch, card_lead, note_leads, swap_leads
from cookgraph.explore.topic import Topic, narrowed
from cookgraph.graph.tags import defined_tags, tag_key, words_of
from cookgraph.knowledge.cards import Card
from cookgraph.model.constraint import Query
from cookgraph.model.exploration import Lead
from cookgraph.model.recipe import Recipe, Tag, TagKind
from cookgraph.text.phrases import plain

TYPICAL = 3
_SAMPLE, _LEAST_SHARE, _LEAST_LIFT = 120, 0.04, 3.5
_COMMON = 0.2  # of a cuisine's dishes have a technique that is worth learning for it


def typical(topic: Topic) -> Iterator[Lead]:
    query = topic.query
    if query is None or topic.recipe or not (query.foods or query.tags):
        return
    kinds = {tag.kind for tag in query.tags}
    if "cuisine" in kinds:
        yield from _lists("taste", query, 0.85, topic)
    if query.foods and "technique" not in kinds and not topic.is_light:
        yield from _lists("technique", query, 0.6 if topic.is_complaint else 0.8, topic)
    if topic.of_kind("style"):
        yield from (lead for food in _typical_seasonings(topic) for lead in _of_seasoning(food, topic))
    if topic.facets and not topic.facets[0].theme:
        yield from _skills(query, 0.6 if topic.foods or topic.is_complaint else 0.85, topic)


def _lists(kind: TagKind, query: Query, weight: float, topic: Topic) -> Iterator[Lead]:
    for tag in _typical_tags(kind, topic):
        if fitting(each := narrowed(query, Query(tags=(tag,))), topic).sum() > 1:
            yield list_lead(plain(f"exploring.titles.{kind}", name=tag.name), each, "kinds", weight, topic)


def _of_seasoning(food: str, topic: Topic) -> list[Lead]:
    """A basic card on how to use it, or else what it is."""
    deck = [
        card
        for card in topic.context.indexes.cards.about(food)
        if tie_of(card, [food]) > CLOSE
        and card.deck in syllabus.listed("basic")
        and section_of(card) in ("skills", "foods")
        and card.need != "substitute"
    ]
    deck.sort(key=lambda card: section_of(card) != "skills")
    used = [replace(card_lead(card, 0.9 * CLOSE**at), section="foods") for at, card in enumerate(deck[:2])]
    leads = [*used, *note_leads(food, "about", "foods", 0.6 if used else 0.7, topic)]
    return [replace(lead, then=(*leads[1:], *swap_leads(food, 0.55, topic))) for lead in leads[:1]]


def _skills(query: Query, weight: float, topic: Topic) -> Iterator[Lead]:
    """The terms in the steps of its best dishes, and a technique that many of them have."""
    catalog = topic.context.catalog
    recipes = list(map(catalog.recipe, best_dishes(fitting(query, topic), query, topic)))
    terms = Counter(deck for recipe in recipes for deck in syllabus.explaining(steps_of(recipe)))
    for deck, count in terms.most_common(TYPICAL):
        yield from branch(deck[:1], weight if count > 1 else weight * 0.7)
    for tag in _typical_tags("technique", topic)[:2]:
        theme, count = syllabus.theme_of(tag_key(tag)), (catalog.mask(tag_key(tag)) & topic.dishes).sum()
        if theme and count >= max(_COMMON * topic.dishes.sum(), TYPICAL):
            yield from branch(theme.branches[0][:2], weight * 0.88)
    for card in dict.fromkeys(
        card for recipe in recipes[: TYPICAL + 1] for card in _on_its_method(recipe, topic)
    ):
        yield card_lead(card, weight * STEP)


def _on_its_method(recipe: Recipe, topic: Topic) -> list[Card]:
    """A basic card on its technique and its food, as 蒸鱼要几分钟 is for 清蒸鲈鱼."""
    ways = [name for name in recipe.tag_names("technique") if name[-1] in recipe.name]
    near = (
        each.card
        for each in topic.context.indexes.cards.matches(recipe.name, "technique", by_meaning=False)[:5]
    )
    basic = (
        card
        for card in near
        if card.deck in syllabus.listed("basic") and card.deck not in syllabus.listed("on_dishes")
    )
    return [
        card for card in basic if any(way[-1] in card.title for way in ways) and not own_cards(recipe.name)
    ][:1]


def _typical_tags(kind: TagKind, topic: Topic) -> list[Tag]:
    catalog = topic.context.catalog
    tags = {tag_key(tag): tag for tag in defined_tags() if tag.kind == kind}
    wider = {f"{kind}:{name}" for tag in tags.values() for name in words_of(tag, "is") if kind == "taste"}
    counts = {key: int((catalog.mask(key) & topic.dishes).sum()) for key in tags if key not in wider}
    return [tags[key] for key in _outstanding(counts, int(topic.dishes.sum()), 1.1, topic)[:TYPICAL]]


def _typical_seasonings(topic: Topic) -> list[str]:
    catalog, taxonomy = topic.context.catalog, topic.context.taxonomy
    sample = topic.dishes.nonzero()[0][:_SAMPLE].tolist()
    counts = Counter(
        f"has:{food}"
        for dish in sample
        for food in sorted(
            {f for item in catalog.recipe(dish).foods() for f in taxonomy.read(item.name).foods}
        )
        if taxonomy.is_seasoning(food)
    )
    held = {key: int((catalog.mask(key) & topic.dishes).sum()) for key, count in counts.items() if count > 1}
    foods = [key.partition(":")[2] for key in _outstanding(held, int(topic.dishes.sum()), _LEAST_LIFT, topic)]
    distinct = (
        food for at, food in enumerate(foods) if not any(taxonomy.related(food, f) for f in foods[:at])
    )
    return list(distinct)[:TYPICAL]


def _outstanding(counts: dict[str, int], among: int, least_lift: float, topic: Topic) -> list[str]:
    catalog, scores = topic.context.catalog, {}
    for key, count in counts.items():
        share = count / max(among, 1)
        lift = share * len(catalog) / max(len(catalog.postings.dishes(key)), 1)
        if count > 1 and share >= _LEAST_SHARE and lift >= least_lift:
            scores[key] = share * math.log(lift)
    return sorted(scores, key=lambda key: -scores[key])
