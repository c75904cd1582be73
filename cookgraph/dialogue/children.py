"""A child's age applies to the dishes that are asked for that child, and not to everybody's dinner."""

import re
from collections.abc import Iterable, Sequence

from cookgraph.knowledge.conditions import STATES, condition_at, months_now
from cookgraph.model.constraint import Constraint
from cookgraph.model.dialogue import Dialogue
from cookgraph.model.frame import Frame
from cookgraph.model.memory import Fact
from cookgraph.model.parse import Statements
from cookgraph.text.resources import vocabulary


def is_of_age(rule: Constraint) -> bool:
    return rule.kind == "condition" and rule.target not in STATES


def ages_applied(
    said: Statements, frame: Frame, dialogue: Dialogue, facts: Iterable[Fact], now: float
) -> list[Constraint]:
    if said.baby_apart:
        return []
    if stated := [found.rule for found in said.restrictions if is_of_age(found.rule)]:
        return stated
    meant = _meant([fact for fact in facts if fact.relation == "age"], said.present, frame.text)
    rules = [Constraint("condition", condition_at(months_now(age, now)), age.member) for age in meant]
    # Only a new request for somebody else ends it.
    goes_on = not said.present or frame.intent not in ("ideas", "menu")
    return [rule for rule in rules if rule.target] or list(dialogue.children if goes_on else ())


def _meant(children: Sequence[Fact], present: Sequence[str], text: str) -> Sequence[Fact]:
    if not children:
        return ()
    words = vocabulary("members")
    several = bool(re.search(words["several"], text))
    if named := [child for name in filter(None, present) for child in _called(name, children, several)]:
        return named
    # The reader may pass over a name. The longest is taken, so that 小儿子 does not name 儿子 too.
    names = sorted(filter(None, (child.member for child in children)), key=len, reverse=True)
    written = re.findall("|".join(map(re.escape, names)), text)
    if named := [child for name in written if name for child in _called(name, children, several)]:
        return named
    if words["any_child"] in present or any(word in text for word in words["babies"].split()):
        return children
    # A name that is no grown-up's may be that of a child whose age was told without one.
    nicknamed = not set(present) <= {"", *words["adults"].split()}
    return [child for child in children if nicknamed and child.member == words["any_child"]]


def _called(name: str, children: Sequence[Fact], several: bool) -> list[Fact]:
    """The child of that very name. Without one, or for `several`, 儿子 is both 大儿子 and 小儿子."""
    own = [child for child in children if child.member == name and not several]
    return own or [child for child in children if name in child.member or child.member in name]
