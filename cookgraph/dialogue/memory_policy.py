"""Whose needs hold for a turn, and what the turn changes in the memory.

A restriction is added on a doubt. An allergy, a diet or a condition ends only by a plain retraction
or a click.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import get_args

from cookgraph.dialogue.children import ages_applied, is_of_age
from cookgraph.food.restrictions import banned_foods
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.action import Action
from cookgraph.model.constraint import Constraint, ConstraintKind
from cookgraph.model.dialogue import Dialogue
from cookgraph.model.frame import Frame
from cookgraph.model.labels import KNOWLEDGE
from cookgraph.model.memory import Fact, MemoryChange, fact_of
from cookgraph.model.parse import Restriction, Statements
from cookgraph.text.resources import vocabulary

_KINDS: tuple[ConstraintKind, ...] = get_args(ConstraintKind)
_GUARDED = ("allergy", "diet", "condition", "suspected")
_OPPOSITES = {
    "likes": ("avoid", "allergy"),
    "avoid": ("likes",),
    "suspected": ("allergy",),
    "no_tool": ("has_tool",),
    "has_tool": ("no_tool",),
}
_MEAL_SECONDS, _MOST_MENTIONED = 6 * 3600, 8


@dataclass(frozen=True, slots=True)
class Diners:
    """The household as it is after this message."""

    facts: tuple[Fact, ...]
    constraints: tuple[Constraint, ...]
    change: MemoryChange
    away: tuple[str, ...] = ()

    def targets(self, relation: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(fact.target for fact in self.facts if fact.relation == relation))


def constraint_of(fact: Fact) -> Constraint | None:
    relation = "allergy" if fact.relation == "suspected" else fact.relation
    return next((Constraint(kind, fact.target, fact.member) for kind in _KINDS if kind == relation), None)


def clicked(action: Action, remembered: tuple[Fact, ...]) -> Statements:
    """What a click tells of the household."""
    if action.kind == "forget":
        return Statements(
            ended=remembered if action.target == "all" else action.facts, plainly_ended=True, exact=True
        )
    if action.kind not in ("remember", "restrict"):
        return Statements(waived=(action.target,) if action.kind == "waive" else ())
    others = tuple(fact for fact in action.facts if fact.relation not in _KINDS)
    rules = [rule for fact in action.facts if fact not in others and (rule := constraint_of(fact))]
    return Statements(tuple(Restriction(rule, "lasting") for rule in rules), others)


def in_context(said: Statements, dialogue: Dialogue, need: str) -> Statements:
    """虾, in answer to 对什么过敏, and 芝麻也是 after a restriction."""
    asked, last = dialogue.pending, dialogue.just_stated
    if asked and asked.unclear_kind and said.foods and (said.opens_with_foods or need == "tell"):
        rules = (Constraint(asked.unclear_kind, food, asked.unclear_member) for food in said.foods)
        return Statements(tuple(Restriction(rule, "lasting") for rule in rules), answers=True)
    if asked and asked.unclear_kind and not said.restrictions:
        if asked.unclear:
            # The question goes unanswered, so the word holds as it was written, and each list says so.
            rule = Constraint(asked.unclear_kind, asked.unclear, asked.unclear_member)
            return replace(said, restrictions=(Restriction(rule, "passing"),))
        if asked.intent == "tell" and need in ("ideas", "menu"):  # it is asked once more
            return replace(said, unclear_kind=asked.unclear_kind, unclear_member=asked.unclear_member)
    if dialogue.ledger and said.echoes and not last:
        return replace(said, restrictions=())  # 香油也是 goes on with the list or the pantry
    if last and said.echoes:
        rules = (replace(last, target=food) for food in said.foods)
        echoed = (Restriction(rule, "lasting" if dialogue.stated_to_last else "passing") for rule in rules)
        return Statements(tuple(echoed), answers=True)
    return said


def take_in(
    said: Statements,
    frame: Frame,
    dialogue: Dialogue,
    remembered: Iterable[Fact],
    taxonomy: Taxonomy,
    now: float,
) -> tuple[Diners, Dialogue]:
    known = [fact for fact in remembered if fact.holds(now)]
    stated = [found.rule for found in said.restrictions]
    new = (*(fact_of(found.rule) for found in said.restrictions if found.term == "lasting"), *said.facts)
    new += _suspected(said, frame, (*known, *new))
    forget, unconfirmed = _ended(said, known, taxonomy)
    forget += [fact for fact in known if _is_replaced(fact, new, said)]
    facts = {(f.relation, f.target, f.member): f for f in (*known, *new) if f not in forget}
    lasting = [rule for fact in facts.values() if (rule := constraint_of(fact))]
    added = [r for r in stated if (r.kind, r.target, r.member) not in facts and not is_of_age(r)]
    lifted = [
        rule for rule in dialogue.passing if rule not in stated and _is_lifted(rule, said, frame, taxonomy)
    ]
    passing = tuple(rule for rule in dict.fromkeys((*dialogue.passing, *added)) if rule not in lifted)
    waived = tuple(
        t for t in dict.fromkeys(dialogue.waived + said.waived) if all(t != r.target for r in stated)
    )
    # Whoever is spoken of again counts again, also when the reader passed over the name.
    earlier_away = [name for name in dialogue.away if now < dialogue.away_until and name not in frame.text]
    away = tuple(name for name in dict.fromkeys((*earlier_away, *said.away)) if name not in said.present)
    set_aside = [rule for rule in lasting if rule.kind not in _GUARDED and _bare(rule.target) in waived]
    lifted += [rule for rule in set_aside if _bare(rule.target) in said.waived]
    ages = ages_applied(said, frame, dialogue, facts.values(), now)
    applied = (
        rule for rule in (*lasting, *passing, *ages) if rule not in set_aside and rule.member not in away
    )
    change = MemoryChange(
        tuple(dict.fromkeys(new)),
        tuple(dict.fromkeys(forget)),
        tuple(rule for rule in added if rule not in dialogue.passing),
        tuple(found.rule for found in said.restrictions if found.term == "doubtful" and found.rule in added),
        tuple(lifted),
        tuple(unconfirmed),
        said.offered,
        said.away,
        said.baby_apart,
    )
    after = replace(
        _noting_last(dialogue, said, frame),
        passing=passing,
        mentioned=_still_mentioned((*dialogue.mentioned, *said.mentioned), frame, taxonomy),
        waived=waived,
        away=away,
        away_until=now + _MEAL_SECONDS if said.away else dialogue.away_until,
        children=tuple(ages),
    )
    return Diners(tuple(facts.values()), tuple(dict.fromkeys(applied)), change, away), after


def _suspected(said: Statements, frame: Frame, facts: Sequence[Fact]) -> tuple[Fact, ...]:
    """A doubted allergy outlasts its conversation for a while, unless it was only asked about in general."""
    allergies = {constraint_of(fact) for fact in facts if fact.relation == "allergy"}
    rules = (found.rule for found in said.restrictions if found.term == "doubtful" and not found.by_model)
    return tuple(
        Fact("suspected", rule.target, rule.member)
        for rule in rules
        if rule.kind == "allergy" and rule not in allergies and (rule.member or frame.intent not in KNOWLEDGE)
    )


def _still_mentioned(foods: Sequence[str], frame: Frame, taxonomy: Taxonomy) -> tuple[str, ...]:
    """Asking for the very food settles it."""
    wanted = (*frame.query.foods, *frame.query.pantry) if frame.intent != "tell" else ()
    settled = {food for each in wanted if each in taxonomy.foods for food in taxonomy.contents(each)}
    return tuple(food for food in dict.fromkeys(foods) if food not in settled)[-_MOST_MENTIONED:]


def _noting_last(dialogue: Dialogue, said: Statements, frame: Frame) -> Dialogue:
    found = [each for each in said.restrictions if each.rule.kind in ("allergy", "avoid")]
    last = found[-1] if found and not (frame.query.foods or frame.query.pantry or frame.dishes) else None
    if not (last or dialogue.just_stated or dialogue.stated_to_last):
        return dialogue
    return replace(
        dialogue,
        just_stated=last.rule if last else None,
        stated_to_last=bool(last and last.term == "lasting"),
    )


def _bare(target: str) -> str:
    return target.rpartition(":")[2]


@lru_cache(maxsize=4096)
def _same(target: str, other: str, taxonomy: Taxonomy) -> bool:
    """Whether two targets are one thing under two names, as 辣 and 辣椒 or 鸡蛋 and 蛋类."""
    if {target, other} <= set(vocabulary("restrictions")["vegetarian"]):
        return True
    first, second = (banned_foods(Constraint("avoid", _bare(name)), taxonomy) for name in (target, other))
    return first[:1] == second[:1] and (len(first) == len(second) or first[0] in (target, other))


def _ended(said: Statements, known: Sequence[Fact], taxonomy: Taxonomy) -> tuple[list[Fact], list[Fact]]:
    """What is forgotten now, and what only if the user confirms it."""
    if said.exact:
        return [
            fact for fact in known if any(replace(old, noted_at=fact.noted_at) == fact for old in said.ended)
        ], []
    forget: list[Fact] = []
    unconfirmed: list[Fact] = []
    for old in said.ended:
        alike = [fact for fact in known if _same(fact.target, old.target, taxonomy)]
        alike = [fact for fact in alike if said.commanded or fact.relation not in ("likes", "pantry")]
        # 忘掉花生 names nobody, and so means whoever alone has it.
        anybodys = said.commanded and not said.present and len({fact.member for fact in alike}) == 1
        own = [fact for fact in alike if anybodys or fact.member == old.member]
        forget += [fact for fact in own if said.plainly_ended or fact.relation not in _GUARDED]
        # 他不过敏了 may mean anybody, but what is said of one member is not offered for another.
        meant = [f for f in alike if old.member in _vague() or f.member in _vague()]
        unconfirmed += [fact for fact in own or meant if fact not in forget]
    return forget, unconfirmed


def _vague() -> tuple[str, str]:
    return "", vocabulary("members")["any_child"]


def _is_replaced(fact: Fact, new: Sequence[Fact], said: Statements) -> bool:
    """A new statement replaces its opposite, but liking a food never undoes an allergy to it."""
    if fact.relation == "pantry":
        return fact.target in said.used_up
    own = [other for other in new if other.member == fact.member]
    if fact.relation == "age":
        return any(other.relation == "age" for other in own)
    return any(
        other.relation in _OPPOSITES.get(fact.relation, ()) and other.target == fact.target for other in own
    )


def _is_lifted(rule: Constraint, said: Statements, frame: Frame, taxonomy: Taxonomy) -> bool:
    guests = vocabulary("members")["guests"].split()
    if rule.member in said.away or (rule.member in guests and not set(said.away).isdisjoint(guests)):
        return True
    ended = any(
        _same(rule.target, old.target, taxonomy) and old.member in ("", rule.member) for old in said.ended
    )
    if rule.kind in _GUARDED:
        return ended and said.plainly_ended
    # Asking for the very thing ends a passing wish to go without it.
    query = frame.query
    asked = (
        [*query.foods, *query.pantry, *(tag.name for tag in query.tags)]
        if frame.intent in ("ideas", "refine") and not frame.by_model
        else []
    )
    stocked = [fact.target for fact in said.facts if fact.relation in ("pantry", "has_tool")]
    return ended or any(_same(rule.target, target, taxonomy) for target in (*said.waived, *asked, *stocked))
