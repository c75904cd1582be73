"""A stretch of a message with everything that it can mean."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cookgraph.model.constraint import Constraint
from cookgraph.model.recipe import Tag
from cookgraph.text.normalize import is_han


@dataclass(frozen=True, slots=True)
class Sense:
    cues: frozenset[str] = frozenset()
    food: str = ""
    group: str = ""  # of foods, as 辣 or 麸质
    tags: tuple[Tag, ...] = ()
    dish: str = ""
    restriction: Constraint | None = None  # stated by the word itself, as by 素食
    numbers: tuple[float, ...] = ()
    family: int = 0  # of a food: its place in `families` of dish_words.yaml, from 1

    @property
    def is_thing(self) -> bool:
        """Whether somebody can want it or go without it."""
        return bool(self.food or self.group or self.tags or self.restriction)

    def __or__(self, other: "Sense") -> "Sense":
        return Sense(
            self.cues | other.cues,
            self.food or other.food,
            self.group or other.group,
            tuple(dict.fromkeys(self.tags + other.tags)),
            self.dish or other.dish,
            self.restriction or other.restriction,
            self.numbers or other.numbers,
            self.family or other.family,
        )


UNKNOWN = Sense()


def cue(*names: str) -> Sense:
    return Sense(cues=frozenset(names))


@dataclass(frozen=True, slots=True)
class Token:
    start: int
    text: str
    sense: Sense

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def unknown(self) -> bool:
        return self.sense is UNKNOWN

    @property
    def unknown_han(self) -> bool:
        return self.unknown and is_han(self.text[0])

    def has(self, *cues: str) -> bool:
        return not self.sense.cues.isdisjoint(cues)

    def tag(self, *kinds: str) -> Tag | None:
        return next((tag for tag in self.sense.tags if tag.kind in kinds), None)

    def meaning(self, sense: Sense) -> "Token":
        return replace(self, sense=sense)


def cues_of(tokens: Iterable[Token]) -> frozenset[str]:
    return frozenset().union(*[token.sense.cues for token in tokens])
