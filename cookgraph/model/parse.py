"""One message, understood by itself: its clauses and spans, what it asks, and what it tells."""

from dataclasses import dataclass
from typing import Literal

from cookgraph.model.constraint import Constraint
from cookgraph.model.frame import Frame, Unclear
from cookgraph.model.labels import HazardKind, Need, Role
from cookgraph.model.memory import Fact

Odds = dict[Need, float]


@dataclass(frozen=True, slots=True)
class Clause:
    text: str
    need: Need
    confidence: float


@dataclass(frozen=True, slots=True)
class Entity:
    text: str
    role: Role
    confidence: float
    name: str = ""  # what the lexicon knows it as


@dataclass(frozen=True, slots=True)
class Request:
    frame: Frame  # its intent is the likeliest need
    odds: Odds


@dataclass(frozen=True, slots=True)
class Alarm:
    kind: HazardKind
    confidence: float
    sure: bool


@dataclass(frozen=True, slots=True)
class Restriction:
    """`doubtful` is applied now, and the user is asked whether to remember it."""

    rule: Constraint
    term: Literal["lasting", "passing", "doubtful"]
    by_model: bool = False  # only an LLM read it


@dataclass(frozen=True, slots=True)
class Statements:
    """What a message tells of the household."""

    restrictions: tuple[Restriction, ...] = ()
    facts: tuple[Fact, ...] = ()  # likings, stock, equipment and ages
    offered: tuple[Fact, ...] = ()  # the same, read only by an LLM, and so to be confirmed
    ended: tuple[Fact, ...] = ()  # said to hold no longer, whatever their relation
    plainly_ended: bool = False  # the message says that and nothing else
    commanded: bool = False  # it is an order to forget
    exact: bool = False  # they are the very facts, from a click
    used_up: tuple[str, ...] = ()
    waived: tuple[str, ...] = ()  # fine this time
    away: tuple[str, ...] = ()
    present: tuple[str, ...] = ()  # the members who are named, and not as away
    baby_apart: bool = False  # it tells a baby's age, and asks for a grown-up's dishes
    foods: tuple[str, ...] = ()  # every food that is named and not said to be fine
    mentioned: tuple[str, ...] = ()  # foods of which something is told that is no known stance
    echoes: bool = False  # says no more than that these foods go with the last restriction
    opens_with_foods: bool = False  # its first clause is a bare list of them
    answers: bool = False  # it only answers CookGraph's question, or adds to the last restriction
    unclear: str = ""  # the object of a restriction that was not understood
    unclear_kind: Unclear = ""
    unclear_member: str = ""
    illnesses: tuple[str, ...] = ()  # for which there is no rule


@dataclass(frozen=True, slots=True)
class Parse:
    clauses: tuple[Clause, ...]
    entities: tuple[Entity, ...]
    requests: tuple[Request, ...]  # the main one first; never empty
    statements: Statements
    alarms: tuple[Alarm, ...]
