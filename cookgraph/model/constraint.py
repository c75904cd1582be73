"""What a list of dishes must and must not be."""

from dataclasses import dataclass
from typing import Literal

from cookgraph.model.recipe import Tag

ConstraintKind = Literal["allergy", "avoid", "diet", "no_tool", "no_tag"]


@dataclass(frozen=True, slots=True)
class Constraint:
    """A restriction on what may be offered.

    The target is a food or food group (allergy, avoid), a diet, a tool, or `kind:name` of a tag.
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
    wish: str = ""  # the user's own words, for ranking by meaning
