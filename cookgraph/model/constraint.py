"""What a list of dishes must and must not be."""

from dataclasses import dataclass
from typing import Literal

from cookgraph.model.nutrition import Nutrient
from cookgraph.model.recipe import Tag

ConstraintKind = Literal["allergy", "avoid", "diet", "no_tool", "no_tag", "condition", "no_dish", "lack"]


@dataclass(frozen=True, slots=True)
class Constraint:
    """A restriction on what may be offered.

    The target is a food or food group (allergy, avoid, lack), a diet, a tool, `kind:name` of a tag,
    a word of a dish's name, or a condition: the name of its file in data/knowledge/conditions, and for
    a baby `baby:months`.
    """

    kind: ConstraintKind
    target: str
    member: str = ""  # whose it is; empty for the user


@dataclass(frozen=True, slots=True)
class Query:
    foods: tuple[str, ...] = ()
    any_food: bool = False  # one of the foods is enough
    tags: tuple[Tag, ...] = ()
    pantry: tuple[str, ...] = ()
    max_minutes: int | None = None
    max_difficulty: int | None = None
    min_difficulty: int | None = None
    max_calories: int | None = None
    constraints: tuple[Constraint, ...] = ()
    max_foods: int | None = None  # how many have to be bought
    month: int | None = None  # its main food is in season then
    rich_in: tuple[Nutrient, ...] = ()
    low_in: tuple[Nutrient, ...] = ()
    titled: tuple[str, ...] = ()  # dishes with one of these words in their name come first
    titled_as: str = ""  # what those words have in common
    wish: str = ""  # the user's own words, for ranking by meaning
    any_course: bool = False  # one of the courses is enough
    at_hand: bool = False  # the cook has the foods, so no recipe that makes one will do
