"""Which dishes to learn a subject on: well-known, everyday ones that are plainly of it, and varied."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from cookgraph.explore import syllabus
from cookgraph.explore.topic import Topic
from cookgraph.graph.catalog import Catalog, Mask
from cookgraph.graph.postings import IN_TITLE, ROLE_WEIGHT
from cookgraph.graph.tags import defined_tags, rule, tag_key, words_of
from cookgraph.knowledge.cards import Card, cards
from cookgraph.model.constraint import Query
from cookgraph.model.plan import Search
from cookgraph.model.recipe import Tag
from cookgraph.skills.ideas.ranking import rank
from cookgraph.skills.ideas.search import FEW, PAGE, matching
from cookgraph.text.resources import vocabulary
from cookgraph.tools.restriction_filter import allowed

Scores = NDArray[np.float32]

# On the scale of the chat's own ranking, to which they are added.
_CLASSIC, _HAS_CARD, _TYPICAL, _OWN, _EVERYDAY, _SLOW, _UNFIT = 3, 2, 4, 12, 0.7, 7, 12
_FIRST_MINUTES, _EASY, _SHORT_NAME = 45, 2, 5
_WEANED = 24  # months
_USUAL = 0.3  # of a subject's dishes are of a kind that belongs to it


def fitting(query: Query, topic: Topic) -> Mask:
    """The permitted dishes that are plainly what was asked for."""
    catalog = topic.context.catalog
    rules = topic.context.rules
    found = matching(replace(query, constraints=rules), catalog) & allowed(catalog, rules)
    if (topic.months or 0) >= _WEANED:  # purées keep to the rules for a young child, who has outgrown them
        found &= ~catalog.mask(rule("baby_food"))
    for food in query.foods[: len(query.foods) == 1]:
        own = catalog.weights(f"food:{food}")
        found &= own >= (IN_TITLE if (own >= IN_TITLE).sum() >= 2 * FEW else ROLE_WEIGHT["main"])
    # The first dish of a name is the one that the chat gives, so its difficulty is the one that counts.
    later, permitted = catalog.namesakes, topic.dishes & allowed(catalog, rules)
    found[later[permitted[catalog.name_ids[later]]]] = False
    if query.titled and not (query.foods or query.tags):
        return _made(found, query.titled, catalog)
    whole = topic.dishes if topic.dishes.sum() < len(catalog) / 2 else catalog.mask()
    asked = {tag_key(tag) for tag in query.tags}
    for keys in (syllabus.listed("foreign"), *([key] for key in syllabus.listed("sidelines"))):
        kind = catalog.mask(*keys)
        if asked.isdisjoint(keys) and (kind & whole).sum() <= _USUAL * whole.sum():
            found &= ~kind
    return found & ~_special(topic)


def _special(topic: Topic) -> Mask:
    words = (word for word in syllabus.listed("special") if not any(word in own for own in topic.words))
    return topic.context.catalog.titled(*words)


def _made(found: Mask, words: Sequence[str], catalog: Catalog) -> Mask:
    """To learn 面包 on, neither a dish that is made of it, nor one of 面包蟹, nor a dip."""
    taxonomy, own = catalog.taxonomy, found & ~catalog.mask(syllabus.listed("sidelines")[0])
    for word in words:
        food = taxonomy.names.get(word)
        if food and taxonomy.is_a(food, syllabus.listed("bought")[0]):
            longer = (
                name
                for name, other in taxonomy.names.items()
                if name.startswith(word) and not taxonomy.related(food, other)
            )
            made_of = (f"uses:{kind}" for kind in taxonomy.relatives(food) if taxonomy.is_a(kind, food))
            own &= ~(catalog.mask(*made_of) | catalog.titled(*longer))
    return own


def best_dishes(among: Mask, query: Query, topic: Topic) -> list[int]:
    """A page of them, the best first, and each name once."""
    context = topic.context
    catalog, dishes = context.catalog, np.flatnonzero(among)
    firsts = dishes[np.unique(catalog.name_ids[dishes], return_index=True)[1]]
    wish = Query(query.foods, tags=query.tags, constraints=context.rules, rich_in=query.rich_in)
    plan = Search(wish, likes=context.diners.targets("likes"))
    return rank(firsts, plan, _worth(query, topic), catalog, context.indexes.by_meaning, PAGE)


def _worth(query: Query, topic: Topic) -> Scores:
    catalog = topic.context.catalog
    occasions = [tag for tag in query.tags if tag.kind == "scenario"]
    scores = catalog.derived(_plainness) + _OWN * (catalog.origins == 0)
    scores += _CLASSIC * catalog.derived(_classics) / (2 if topic.is_light or occasions else 1)
    scores += _HAS_CARD * catalog.derived(_with_cards) * (not topic.is_light and not occasions)
    for tag in occasions:
        scores += _TYPICAL * catalog.mask(tag_key(tag)) + _HAS_CARD * catalog.mask(*words_of(tag, "prefer"))
    # A dish that is named after what somebody avoids is no first choice, whatever is in it.
    scores -= _UNFIT * catalog.titled(*(each.target for each in topic.context.rules if each.kind == "avoid"))
    if topic.of_kind("style"):
        scores += _TYPICAL * _held_typical(topic)
    examples = (
        each.written for each in topic.frame.subjects if each.written[1:] and each.written not in query.foods
    )
    scores += _TYPICAL * catalog.titled(*_ways(query, topic), *examples)
    if not query.foods:  # of a theme's dishes, the first that it lists, and 酸辣土豆丝 before 土豆丝饼
        for at, word in enumerate(query.titled):
            for dish in np.flatnonzero(catalog.titled(word)):
                scores[dish] += (
                    _TYPICAL * catalog.names[dish].endswith(word) * (1 - at / len(query.titled) / 2)
                )
    scores -= _UNFIT * _special(topic)
    if topic.is_light:
        scores += _HAS_CARD * catalog.mask(*syllabus.listed("plain")) - _UNFIT * catalog.mask(
            *syllabus.listed("heavy")
        )
    if Tag("course", rule("courses")["meat"]) in query.tags:  # 鱼香茄子 has a little meat
        scores += _CLASSIC * (catalog.weights(f"food:{rule('flesh').split()[0]}") >= ROLE_WEIGHT["main"])
    if query.max_difficulty == _EASY or topic.is_light:
        scores -= _SLOW * (catalog.minutes > _FIRST_MINUTES)
    if (query.foods or not query.titled) and not any(tag.kind == "course" for tag in query.tags):
        scores -= _CLASSIC * catalog.mask(*(f"course:{name}" for name in rule("not_dishes").split()))
    return np.asarray(scores, np.float32)


def _ways(query: Query, topic: Topic) -> list[str]:
    """A dish is plainly of a technique or a tool if its name says so."""
    ways = [tag.name for tag in query.tags if tag.kind in ("technique", "tool")]
    return [*ways, *(theme.name for theme in topic.themes if ways)]


def _held_typical(topic: Topic) -> Mask:
    """The dishes that the card on a cuisine names."""
    told = " ".join(card.answer for card in on_cuisine(topic)[:1])
    catalog, terms = topic.context.catalog, re.findall(vocabulary("syllabus")["enumerated"], told)
    flavours = {word for tag in defined_tags() for word in words_of(tag)}
    return catalog.titled(*(term for term in terms if term not in flavours)) | _named(
        catalog, [name for name in catalog.names if name[2:] and name in told]
    )


def on_cuisine(topic: Topic) -> list[Card]:
    """The cards that tell what a cuisine is, those with its very name first."""
    words = [word for facet in topic.of_kind("style") for word in facet.words if facet.tag and word[1:]]
    regional = (card for card in cards() if card.deck in syllabus.listed("regional"))
    telling = [card for card in regional if not set(words).isdisjoint(card.subjects[0])]
    said = [word for word in words if word in topic.frame.text]
    return sorted(telling, key=lambda card: not any(word in card.title for word in said))


def _plainness(catalog: Catalog) -> Scores:
    """Of a main food that many dishes have, with no rare food, and with a short name."""
    kin = np.bincount(catalog.kinships[0], minlength=len(catalog))[catalog.kinships[0]]
    scores = _EVERYDAY * np.log2(kin.clip(1, 16))
    scores -= _EVERYDAY * (np.fromiter(map(len, catalog.names), int) - _SHORT_NAME).clip(0)
    rare = catalog.mask()
    for key in (f"food:{food}" for food in catalog.taxonomy.foods):
        if len(dishes := catalog.postings.dishes(key)) < FEW - 1:
            rare[dishes[catalog.postings.weights(key) >= IN_TITLE]] = True
    return np.asarray(scores - _CLASSIC * rare, np.float32)


def _classics(catalog: Catalog) -> Mask:
    return _named(catalog, vocabulary("dish_words")["classics"].split())


def _with_cards(catalog: Catalog) -> Mask:
    return _named(catalog, list(_cards_by_dish()))


def _named(catalog: Catalog, names: Sequence[str]) -> Mask:
    wanted = set(names)
    return np.fromiter((name in wanted for name in catalog.names), np.bool_, len(catalog))


def own_cards(name: str) -> list[Card]:
    return _cards_by_dish().get(name, [])


@cache
def _cards_by_dish() -> dict[str, list[Card]]:
    found: dict[str, list[Card]] = {}
    for card in (card for card in cards() if card.need == "technique"):
        for name in (name for name in card.subjects[0] if name in card.title):
            found.setdefault(name, []).append(card)
    return found


def varied(dishes: Sequence[int], catalog: Catalog, count: int) -> list[int]:
    """In their order, but one with the main food and technique of an earlier one gives way."""
    chosen: list[int] = []
    left = list(dishes)
    while left and len(chosen) < count:
        chosen.append(
            min(
                left,
                key=lambda dish: (
                    sum(kin[dish] in kin[chosen] for kin in catalog.kinships) * 3 + left.index(dish)
                ),
            )
        )
        left = [dish for dish in left if not is_variant(catalog.names[dish], catalog.names[chosen[-1]])]
    return chosen


def is_variant(name: str, other: str) -> bool:
    """老式锅包肉 after 锅包肉 is nothing new to practise."""
    return name in other or other in name or len(set(name) ^ set(other)) < len(set(name) & set(other)) - 1
