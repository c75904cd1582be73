"""What to do for a message, with every name resolved. Dishes are recipe ids."""

from dataclasses import dataclass
from typing import Literal

from cookgraph.model.constraint import Constraint, Query
from cookgraph.model.dinner import DinnerPlan
from cookgraph.model.frame import Aspect, Portions, Question, Smalltalk
from cookgraph.model.memory import Fact
from cookgraph.model.option import Option
from cookgraph.model.recipe import Passage
from cookgraph.model.relations import RelationPlan


@dataclass(frozen=True, slots=True)
class AskDish:
    recipe_id: str
    questions: tuple[Question, ...] = ()
    portions: Portions = Portions()
    pantry: tuple[str, ...] = ()
    asked_as: str = ""  # when the cook used another name
    namesakes: tuple[str, ...] = ()
    confirm: bool = False  # the question was whether the dish is included


@dataclass(frozen=True, slots=True)
class Consult:
    dishes: tuple[AskDish, ...]
    constraints: tuple[Constraint, ...] = ()


@dataclass(frozen=True, slots=True)
class Compare:
    recipe_ids: tuple[str, ...]
    aspects: tuple[Aspect, ...] = ()
    constraints: tuple[Constraint, ...] = ()


@dataclass(frozen=True, slots=True)
class ShowStep:
    recipe_id: str
    number: int
    portions: Portions = Portions()
    constraints: tuple[Constraint, ...] = ()


@dataclass(frozen=True, slots=True)
class Search:
    query: Query
    shown: tuple[str, ...] = ()
    likes: tuple[str, ...] = ()
    seed: int = 0
    asks_more: bool = False
    otherwise: Query | None = None  # the message by itself, for when narrowing leaves nothing


# The plans below need no tool: each is its own result.


@dataclass(frozen=True, slots=True)
class Explain:
    """A technique question. With no passage, the guides do not cover it."""

    question: str
    passages: tuple[Passage, ...] = ()


Doubt = Literal[
    "several", "unsure", "proposed", "which_dish", "which_kind", "twofold", "restriction",
    "position", "no_list", "no_menu", "forget", "rephrase",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Clarify:
    doubt: Doubt
    subject: str = ""
    options: tuple[Option, ...] = ()


@dataclass(frozen=True, slots=True)
class Miss:
    name: str
    near: tuple[Option, ...] = ()
    again: bool = False  # a follow-up about the dish that was not found


@dataclass(frozen=True, slots=True)
class SearchWeb:
    name: str


@dataclass(frozen=True, slots=True)
class Explore:
    """A question for the model to look up with the graph tools."""

    question: str


@dataclass(frozen=True, slots=True)
class Recall:
    facts: tuple[Fact, ...]
    passing: tuple[Constraint, ...] = ()


@dataclass(frozen=True, slots=True)
class Acknowledge:
    """The message only changed what is remembered."""


@dataclass(frozen=True, slots=True)
class Chat:
    kind: Smalltalk


Said = Explain | Clarify | Miss | SearchWeb | Explore | Recall | Acknowledge | Chat
Plan = Consult | Compare | ShowStep | Search | DinnerPlan | RelationPlan | Said


@dataclass(frozen=True, slots=True)
class MemoryChange:
    remember: tuple[Fact, ...] = ()
    forget: tuple[Fact, ...] = ()
    passing: tuple[Constraint, ...] = ()  # newly added for this conversation
    assumed: tuple[str, ...] = ()  # of those, the foods that were only guessed to be unwanted
    lifted: tuple[Constraint, ...] = ()  # no longer applied in this conversation
