"""What one message asks for, in the user's own names. Local understanding and the LLM both fill it."""

from dataclasses import dataclass
from typing import Literal

from cookgraph.model.constraint import Query
from cookgraph.model.memory import Fact

Intent = Literal[
    "dish", "exists", "compare", "search", "choose", "more", "guide", "substitute", "step",
    "menu", "swap", "another_menu", "shopping", "timeline",
    "common", "pairings", "similar", "path", "statistics", "explore",
    "note", "recall", "forget", "web", "chat", "rephrase", "unknown",
]  # fmt: skip

# A view shows one part of a recipe; a point asks for one fact in it.
View = Literal[
    "recipe", "ingredients", "seasonings", "prep", "stove", "heat", "tips", "tools",
    "difficulty", "total_time", "calories", "servings", "missing", "spicy", "suitable",
]  # fmt: skip
Point = Literal[
    "amount", "duration", "temperature", "size", "order", "water", "contains", "which", "why", "how", "check"
]
Aspect = View | Point
# The kind of a restriction whose object is unknown; empty when an allergy has no object at all.
Unclear = Literal["", "allergy", "avoid"]
Smalltalk = Literal["greeting", "thanks", "farewell", "identity", "help", "acknowledge", "off_topic"]


@dataclass(frozen=True, slots=True)
class Question:
    """The part of a message that says what to tell about a dish."""

    aspects: tuple[Aspect, ...] = ()
    foods: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    words: str = ""  # its content words, without the dish's name
    pointed: bool = False  # wants a detail, even if the recipe has none
    dish: str = ""  # empty for whichever dish is meant


@dataclass(frozen=True, slots=True)
class Portions:
    people: float | None = None
    factor: float | None = None
    food: str = ""  # scale to the amount of this food that the cook has
    food_amount: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    """The size of a menu."""

    days: int | None = None
    dishes: int | None = None
    meat: int | None = None
    vegetable: int | None = None
    soups: int | None = None
    lunches: bool = False
    serve_at: int | None = None  # minutes after midnight


@dataclass(frozen=True, slots=True)
class Frame:
    intent: Intent
    text: str = ""
    dishes: tuple[str, ...] = ()
    positions: tuple[int, ...] = ()  # in the list last shown, from 1; -1 is the last
    refers_back: bool = False  # to a dish before the current one
    to_first: bool = False  # to the first dish of the conversation
    picks: bool = False  # one of the dishes last shown, by a food or a word of its name
    narrows: bool = False  # adds to the previous search
    corrects: bool = False  # replaces something in the previous message
    questions: tuple[Question, ...] = ()
    words: str = ""  # the content words of the whole message
    general: bool = False  # about technique or safety, whatever dish is being discussed
    query: Query = Query()
    lasting: tuple[Fact, ...] = ()  # what should be remembered beyond this conversation
    retracted: tuple[Fact, ...] = ()  # what no longer holds
    waived: tuple[str, ...] = ()  # what is fine this time
    assumed: tuple[str, ...] = ()  # foods that were named for no clear reason, and ruled out to be safe
    echoed: tuple[str, ...] = ()  # foods that the restriction just stated may cover too
    unclear: str = ""  # a restriction, or the object of one, that was not understood
    unclear_kind: Unclear = ""
    wants_list: bool = False
    culinary: bool = False  # has some word of the kitchen
    asks: bool = False  # has the form of a question
    proposed: bool = False  # a model suggested the dish; the user did not name it
    others: bool = False  # besides the current dish
    offset: int = 0  # from the current dish in the list last shown
    swaps: bool = False
    agrees: bool = False
    doubted: str = ""  # the name that a clarification asked about
    portions: Portions = Portions()
    table: Table = Table()
    day: int = 1  # of a menu for several days
    step: int = 0  # the step to go to, or with `narrows` how many to move by
    smalltalk: Smalltalk = "off_topic"
    unexplained: int = 0  # characters that meant nothing
    sure: bool = True

    @property
    def aspects(self) -> set[str]:
        return {aspect for question in self.questions for aspect in question.aspects}
