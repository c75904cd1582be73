"""The cards: each is one question, with a direct answer."""

from dataclasses import dataclass
from functools import cache

from cookgraph.knowledge.sources import KNOWLEDGE
from cookgraph.model.labels import Need
from cookgraph.text.resources import read_yaml

Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Card:
    title: str
    need: Need
    subjects: tuple[Words, ...]  # a question must name one of each group
    cues: Words  # words for the point that is asked; none when the subject says it all
    asks: Words
    answer: str
    deck: str = ""  # the name of its file


@cache
def cards() -> tuple[Card, ...]:
    return tuple(
        Card(
            entry["title"],
            entry["need"],
            tuple(tuple(str(group).lower().split()) for group in entry["subjects"]),
            tuple(str(entry["cues"]).lower().split()),
            tuple(str(ask).lower() for ask in entry["asks"]),
            entry["answer"],
            path.stem,
        )
        for path in sorted((KNOWLEDGE / "cards").glob("*.yaml"))
        for entry in read_yaml(path)
    )
