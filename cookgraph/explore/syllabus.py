"""The broad subjects that cards teach, from data/vocabulary/syllabus.yaml."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from cookgraph.graph.tags import tag_of
from cookgraph.knowledge.cards import Card, cards
from cookgraph.model.constraint import Query
from cookgraph.text.resources import vocabulary


@dataclass(frozen=True, slots=True, eq=False)
class Theme:
    name: str
    words: str
    loosely: str
    stands_for: tuple[str, ...]
    gist: str
    branches: tuple[tuple[Card, ...], ...]
    dishes: Query | None
    lists: Mapping[str, Query]
    light: bool

    @property
    def cards(self) -> list[Card]:
        return [card for line in self.branches for card in line]

    def word_in(self, text: str, *, loosely: bool = False) -> str:
        pattern = self.loosely if loosely else self.words
        return found[0] if pattern and (found := re.search(pattern, text)) else ""


@cache
def themes() -> tuple[Theme, ...]:
    return tuple(_theme(name, entry) for name, entry in vocabulary("syllabus")["themes"].items())


def theme_of(key: str) -> Theme | None:
    return next((theme for theme in themes() if key in theme.stands_for), None)


def explaining(steps: str) -> list[tuple[Card, ...]]:
    """A branch of cards for each term that a recipe's steps use."""
    terms = vocabulary("syllabus")["terms"].items()
    return [titled(line.split()) for term, line in terms if re.search(term, steps)]


def suits_age(card: Card, months: int | None) -> bool:
    ages = vocabulary("syllabus")["ages"].items()
    spans = (span for start, span in ages if card.title.startswith(start))
    return months is None or all(first <= months <= last for first, last in spans)


def age_named(question: str) -> int | None:
    """In months, for one such as 小学生."""
    ages = vocabulary("syllabus")["ages"].items()
    return next((first for start, (first, _) in ages if start[:3] in question), None)


def says(sign: str, text: str) -> bool:
    return re.search(vocabulary("syllabus")[sign], text) is not None


def names_fault(card: Card) -> bool:
    return card.need == "technique" and says("trouble", card.title) and not says("how_to", card.title)


@cache
def listed(name: str) -> tuple[str, ...]:
    return tuple(vocabulary("syllabus")[name].split())


def wanted_in(question: str, refused: Iterable[str]) -> str:
    """Without the foods that it turns down, and what it only sets aside, as in 只会炖."""
    for word in refused:
        question = question.replace(word, " ")
    return re.sub(vocabulary("syllabus")["set_aside"], " ", question)


def without_examples(question: str) -> str:
    return "，".join(clause for clause in re.findall(r"\w+", question) if not says("examples", clause))


def is_aside(card: Card, *asked: str) -> bool:
    said = " ".join(asked)
    return any(word not in said for word in re.findall(vocabulary("syllabus")["aside"], card.title))


def titled(starts: Iterable[str]) -> tuple[Card, ...]:
    """For each, the card with the shortest title that starts so."""
    return tuple(filter(None, map(_starting, starts)))


@lru_cache(maxsize=2048)
def _starting(start: str) -> Card | None:
    alike = (card for card in cards() if card.title.startswith(start))
    return min(alike, key=lambda card: len(card.title), default=None)


def _theme(name: str, entry: Mapping[str, Any]) -> Theme:
    return Theme(
        name,
        entry.get("words", ""),
        entry.get("loosely", ""),
        tuple(entry.get("stands_for", "").split()),
        entry.get("gist", ""),
        tuple(titled(line.split()) for line in entry["cards"]),
        _query(entry["dishes"]) if "dishes" in entry else None,
        {title: _query(query) for title, query in entry.get("lists", {}).items()},
        entry.get("light", False),
    )


def _query(entry: Mapping[str, Any]) -> Query:
    foods, tags, names, low_in, rich_in = (
        tuple(entry.get(key, "").split()) for key in ("foods", "tags", "titled", "low_in", "rich_in")
    )
    return Query(
        foods=foods,
        tags=tuple(map(tag_of, tags)),
        titled=names,
        low_in=low_in,
        rich_in=rich_in,
        month=entry.get("month"),
    )
