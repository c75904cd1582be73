"""Sub-questions that a card, a profile or the table of substitutes answers."""

import re
from collections.abc import Sequence

from cookgraph.explore.card_ties import STEP, section_of
from cookgraph.explore.topic import Topic
from cookgraph.knowledge.cards import Card
from cookgraph.knowledge.profiles import Topic as ProfileTopic
from cookgraph.knowledge.profiles import note_on
from cookgraph.model.dinner import FindSubstitute
from cookgraph.model.exploration import Lead, Section
from cookgraph.skills.adapt.substitutes import find_substitutes
from cookgraph.text.phrases import entry, plain


def card_lead(card: Card, weight: float, then: Sequence[Lead] = ()) -> Lead:
    section = section_of(card)
    asks = re.search(entry("exploring.questions.asks"), card.title)
    form = "trouble" if section == "trouble" else "other"
    question = plain(f"exploring.questions.card.{form}", title=card.title, asks=asks)
    return Lead(question, "card", card.title, section, round(weight, 3), card.title, then=tuple(then))


def branch(deck: Sequence[Card], weight: float) -> list[Lead]:
    rest = [card_lead(card, weight * STEP**at) for at, card in enumerate(deck[1:], 1)]
    return [card_lead(card, weight, rest) for card in deck[:1]]


def note_leads(food: str, name: ProfileTopic, section: Section, weight: float, topic: Topic) -> list[Lead]:
    if note_on(food, name, topic.context.taxonomy) is None:
        return []
    title = plain("exploring.titles.note", food=food, label=entry("kitchen.topics")[name])
    question = plain(f"exploring.questions.note.{name}", food=food)
    return [Lead(question, "note", f"{name}/{food}", section, weight, title)]


def swap_leads(food: str, weight: float, topic: Topic) -> list[Lead]:
    if not find_substitutes(FindSubstitute(food, "", topic.context.rules), topic.context.catalog).options:
        return []
    question, title = (plain(f"exploring.{key}.swap", food=food) for key in ("questions", "titles"))
    return [Lead(question, "swap", food, "foods", weight, title)]
