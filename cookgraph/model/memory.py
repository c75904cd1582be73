"""What is remembered about a household: edges from a member to a food, a diet or a tool."""

from dataclasses import dataclass
from typing import Literal

from cookgraph.model.constraint import Constraint

Relation = Literal[
    "allergy", "avoid", "diet", "no_tool", "no_tag", "likes", "has_tool", "pantry", "condition", "age",
    "suspected",  # an allergy that is not confirmed yet
]  # fmt: skip

DAY_SECONDS = 86_400
# Stated restrictions and equipment are absent here: they never fade.
HALF_LIFE_DAYS: dict[Relation, float] = {"likes": 180, "pantry": 7, "suspected": 7}
FADED_BELOW = 0.25


@dataclass(frozen=True, slots=True)
class Fact:
    relation: Relation
    target: str  # for an age, the months at `noted_at`
    member: str = ""  # empty for the user
    noted_at: float = 0.0  # Unix time

    def strength(self, now: float) -> float:
        half_life = HALF_LIFE_DAYS.get(self.relation)
        if half_life is None:
            return 1.0
        return float(0.5 ** (max(now - self.noted_at, 0) / DAY_SECONDS / half_life))

    def holds(self, now: float) -> bool:
        return self.strength(now) >= FADED_BELOW


def fact_of(rule: Constraint) -> Fact:
    assert rule.kind != "lack" and rule.kind != "no_dish", "these last for one conversation"
    return Fact(rule.kind, rule.target, rule.member)


@dataclass(frozen=True, slots=True)
class MemoryChange:
    remember: tuple[Fact, ...] = ()
    forget: tuple[Fact, ...] = ()
    passing: tuple[Constraint, ...] = ()  # newly added for this conversation
    doubtful: tuple[Constraint, ...] = ()  # applied, and to be remembered if the user says so
    lifted: tuple[Constraint, ...] = ()  # no longer applied in this conversation
    unconfirmed: tuple[Fact, ...] = ()  # said to be over, and kept until the user confirms it
    offered: tuple[Fact, ...] = ()  # to be remembered if the user says so
    away: tuple[str, ...] = ()
    baby_apart: bool = False  # a baby's age was told, and is not applied to the grown-up's dishes
