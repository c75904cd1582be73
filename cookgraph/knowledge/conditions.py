"""States of health and ages that change what is cooked: what each leaves out, limits and prefers."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from cookgraph.knowledge.sources import KNOWLEDGE, source_names
from cookgraph.model.memory import DAY_SECONDS, Fact
from cookgraph.model.nutrition import Nutrient
from cookgraph.text.resources import read_yaml

BABY, YOUNG_CHILD = "baby", "young_child"
STATES = ("pregnant", "nursing", "diabetes", "gout", "pressure", "lipids", "teeth", "slimming")
CONDITIONS = (BABY, YOUNG_CHILD, *STATES)
WEANING_MONTHS, BABY_MONTHS, _CHILD_MONTHS = 6, 12, 72
_MONTH_DAYS = 30.44


@dataclass(frozen=True, slots=True)
class Condition:
    label: str
    reason: str
    advice: str
    foods: tuple[str, ...]
    tags: tuple[str, ...]  # keys of posting lists, as in `prefer`
    titles: tuple[str, ...]
    limits: Mapping[Nutrient, float]  # for a serving of one dish
    prefer: tuple[str, ...]
    last: tuple[str, ...]  # dishes that hold one of these foods, even as a seasoning, come last
    sources: tuple[tuple[str, str], ...]


def condition_at(months: int | None) -> str:
    """The target of a constraint for somebody of that age, if there is one."""
    if months is None or months >= _CHILD_MONTHS:
        return ""
    return f"{BABY}:{months}" if months < BABY_MONTHS else YOUNG_CHILD


def months_now(age: Fact, now: float) -> int:
    return int(age.target) + int(max(now - (age.noted_at or now), 0) // (_MONTH_DAYS * DAY_SECONDS))


def baby_months(target: str) -> int | None:
    name, _, months = target.partition(":")
    return int(months) if name == BABY else None


def is_condition(target: str) -> bool:
    name, _, months = target.partition(":")
    return months.isdecimal() and len(months) <= 2 if name == BABY else target in CONDITIONS


@cache
def condition(target: str) -> Condition:
    entry = read_yaml(KNOWLEDGE / "conditions" / f"{target.partition(':')[0]}.yaml")
    foods, tags, titles = (
        str(entry["leave_out"].get(key) or "").split() for key in ("foods", "tags", "titles")
    )
    return Condition(
        entry["label"], entry["reason"], entry["advice"], tuple(foods), tuple(tags), tuple(titles),
        entry.get("limit") or {}, tuple(str(entry.get("prefer") or "").split()),
        tuple(str(entry.get("last") or "").split()), source_names(entry.get("sources")),
    )  # fmt: skip
