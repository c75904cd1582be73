"""The sub-questions that follow from a card: the cards that are like it, each weighed against the root."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from cookgraph.explore import syllabus
from cookgraph.explore.card_ties import is_cued, section_of
from cookgraph.explore.facets import SETTING
from cookgraph.explore.knowledge_leads import card_lead
from cookgraph.explore.topic import Topic
from cookgraph.knowledge.cards import Card, cards
from cookgraph.model.exploration import Lead
from cookgraph.retrieval.cards import NEAR
from cookgraph.text.normalize import is_han
from cookgraph.text.resources import vocabulary

_MOST, _LEAST_ALIKE, _MUCH_ALIKE = 6, 0.05, 0.08
_UNTOLD, _TOLD = 0.65, 0.72  # too little for the guide, and enough
_TITLE = 3  # how many times a title counts


def related(card: Card, topic: Topic) -> list[Lead]:
    """One that is merely alike stays in the tree, and out of the guide."""
    to_root = _likeness(" ".join((topic.frame.text, *_names(topic) * _TITLE)))
    alike = _likeness(_wording(card))
    order = sorted((alike >= _LEAST_ALIKE).nonzero()[0], key=lambda at: -alike[at] - to_root[at])
    suited = (at for at in order if cards()[at] != card and _suits(cards()[at], topic))
    leads = [card_lead(each, _TOLD) for each in _on_its_nutrients(card, topic)]
    for at in islice(suited, _MOST):
        other = cards()[at]
        is_told = alike[at] >= _MUCH_ALIKE and _goes_on_from(card, other, topic)
        leads.append(
            card_lead(
                other, _TOLD + alike[at] / 4 if is_told else _weight(other, alike[at] + to_root[at], topic)
            )
        )
    return leads


def _goes_on_from(card: Card, other: Card, topic: Topic) -> bool:
    """It is on the same trouble as the card that was asked for, or there is nothing but cards to go by."""
    if topic.asked.get(card, 0) < NEAR or other.deck in syllabus.listed("trivia"):
        return False
    if topic.is_complaint and not (topic.themes or topic.recipe or topic.foods) and is_cued(other, topic):
        return other.need == card.need
    is_on_word = any(facet.name in card.subjects[0] for facet in topic.of_kind("word"))
    is_mentioned = any(word[1:] and word in card.answer for word in other.subjects[0][:3])
    return is_on_word and is_mentioned and other.need in (card.need, "habit", "rich")


def _on_its_nutrients(card: Card, topic: Topic) -> Iterator[Card]:
    """Which foods have much and little of what the advice on an illness speaks of."""
    if any(facet.name in card.subjects[0] for facet in topic.of_kind("illness")):
        lists = (each for each in cards() if each.need == "rich" and syllabus.says("neutral", each.title))
        yield from (each for each in lists if each.subjects[0][0] in card.answer)


def _names(topic: Topic) -> list[str]:
    return [word for facet in topic.facets if facet.share > SETTING for word in facet.words]


def _suits(card: Card, topic: Topic) -> bool:
    """Advice for somebody else, or for everybody when somebody is ill, can be harmful here."""
    names = [word for facet in topic.of_kind("illness") for word in facet.words] or _names(topic)
    if syllabus.is_aside(card, topic.frame.text, *names) or not syllabus.suits_age(card, topic.months):
        return False
    if any(card in theme.cards for theme in topic.themes):
        return False
    if card.need in ("suitable", "cure"):
        return any(name in card.title or name in card.subjects[0] for name in names)
    needs_naming = card.need == "about" or topic.is_ill
    return not needs_naming or any(name in _wording(card) for name in names)


def _weight(card: Card, likeness: float, topic: Topic) -> float:
    naming = sum(any(name in text for name in _names(topic)) for text in (card.title, _wording(card)))
    beside_the_point = section_of(card) == "eating" and not topic.is_light
    return min(float(0.36 + 0.6 * likeness + 0.1 * naming) * (0.75 if beside_the_point else 1), _UNTOLD)


def _wording(card: Card) -> str:
    subjects = (word for group in card.subjects for word in group)
    return " ".join((*[card.title] * _TITLE, *subjects, card.answer))


@lru_cache(maxsize=32)
def _likeness(text: str) -> NDArray[np.float64]:
    """Of each card, by its place in the deck: the cosine of their character pairs, weighted by TF-IDF."""
    postings, scores = _postings(), np.zeros(len(cards()))
    terms = Counter(term for term in _terms(text) if term in postings)
    weights = {term: _tf_idf(count, len(postings[term])) for term, count in terms.items()}
    for term, weight in weights.items():
        scores[list(postings[term])] += weight * np.fromiter(postings[term].values(), float)
    return scores / (math.hypot(*weights.values()) or 1)


@cache
def _postings() -> dict[str, dict[int, float]]:
    counts = [Counter(_terms(_wording(card))) for card in cards()]
    spread = Counter(term for terms in counts for term in terms)
    postings: defaultdict[str, dict[int, float]] = defaultdict(dict)
    for at, terms in enumerate(counts):
        weights = {term: _tf_idf(count, spread[term]) for term, count in terms.items() if spread[term] > 1}
        length = math.hypot(*weights.values())
        for term, weight in weights.items():
            postings[term][at] = weight / length
    return dict(postings)


def _tf_idf(count: int, spread: int) -> float:
    return (1 + math.log(count)) * math.log(len(cards()) / spread)


def _terms(text: str) -> list[str]:
    asking = re.compile(vocabulary("syllabus")["asking"])
    letters = "".join(letter if is_han(letter) else " " for letter in asking.sub(" ", text))
    return [word[at : at + 2] for word in letters.split() for at in range(len(word) - 1)]
