"""Each person's stance on each food, and how long it holds. A doubt counts for a restriction."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.tags import rule, tag_key
from cookgraph.knowledge.conditions import CONDITIONS, condition_at
from cookgraph.model.constraint import Constraint
from cookgraph.model.labels import DIETS, Need, Role
from cookgraph.model.memory import Fact
from cookgraph.model.parse import Restriction
from cookgraph.nlu.explicit import (
    count_negations,
    is_plain_retraction,
)
from cookgraph.nlu.lexing.tokens import Sense
from cookgraph.nlu.message import Message
from cookgraph.nlu.people import People, Person, months_of
from cookgraph.nlu.spans import Span
from cookgraph.nlu.things import OVERRULES, RESTRICTING, Thing
from cookgraph.text.numerals import NUMBER
from cookgraph.text.resources import vocabulary

Term = Literal["lasting", "passing", "doubtful"]

# The needs in which a food that is turned down is turned down for the dishes to come.
CHOOSING: frozenset[Need] = frozenset(
    ("tell", "ideas", "refine", "more", "menu", "swap", "another_menu", "edit_plan", "similar", "pairings")
)
_OF_A_DISH: frozenset[Need] = frozenset(("recipe", "versions", "scale", "shopping", "timeline", "hazard"))
BELIEVED, _REACTED, LIKELY, _POSSIBLE = 0.5, 0.3, 0.25, 0.18
_ONESELF = (Person(""),)


def name_of(thing: Thing) -> str:
    sense = thing.sense
    if sense.restriction:
        return sense.restriction.target
    return thing.target or (sense.tags[0].name if sense.tags else thing.span.text)


@dataclass(frozen=True)
class StanceReader:
    message: Message
    taxonomy: Taxonomy
    asks: bool

    @cached_property
    def retracts(self) -> bool:
        """The wording is on the short list, and the network too reads no restriction in it."""
        doubted = any(
            thing.span.share("allergy", "maybe", "wish") > OVERRULES for thing in self.message.things
        )
        return self._is_worded_as_retraction and not doubted

    def owners(self, position: int) -> Sequence[Person]:
        return (self._people.owners(position) if self.message.spans else ()) or _ONESELF

    def is_a_strangers(self, span: Span) -> bool:
        return all(owner.stranger for owner in self.owners(span.start))

    def stance(self, thing: Thing) -> Role | None:
        span, need, role = thing.span, self.message.need_at(thing.span.start), thing.role
        if self._is_worded_as_retraction:
            return "cured"  # if the network doubts it, it waits for a confirmation
        if role == "cured" and thing.sense.restriction and not count_negations(self.message.masked):
            return None if need != "forget" else role  # 吃素 is not over without a word that says so
        if need == "off_topic" and thing.stated not in ("allergy", "avoid") and span.share("avoid") < 1:
            return None
        if role == "allergy":
            return role if need in CHOOSING or span.share("allergy") > BELIEVED else "maybe"
        if role == "wish" and need == "tell" and thing.target:
            # Whoever wishes that they could eat it cannot.
            return "maybe" if span.share("wish") > BELIEVED and thing.target not in self._wishes else None
        if role not in ("omit", "avoid"):
            return role
        picky = re.search(vocabulary("explicit")["picky"], self.message.text)
        if self._is_only_the_class(thing) or (picky and picky.start() < span.end):
            return None
        # 香菜别人不吃，来个放香菜的: a clear wish for the very food outweighs a dislike that is less clear.
        if self._wishes.get(thing.target, 0) > max(span.share(*RESTRICTING), BELIEVED) and not (
            thing.stated and span.share("want") > BELIEVED
        ):
            return None
        if not (thing.marked or thing.stated) and self._is_at_hand(thing):
            return None
        stated = thing.stated and (self._chooses or (thing.stated == "avoid" and not self._is_question))
        if need == "swap" and role == "omit" and (thing.sense.tags or thing.sense.dish):
            return None  # it says which dish to replace
        return role if self._may_choose(span) or stated or self._is_told(span) else None

    def restrictions(self, thing: Thing, stance: Role | None) -> Iterator[Restriction]:
        for owner in self.owners(thing.span.start):
            if found := self._rule(self._as_two_words(thing), stance, owner.name):
                term = "passing" if self._leaves(owner) else self._term(thing, found, stance)
                yield Restriction(found, term)

    def of_person(self, span: Span) -> Iterator[Restriction]:
        """A diet, a state of health or an age."""
        if (len(span.text) == 1 and span.share(span.role) < OVERRULES) or self._is_denied(span):
            return
        said = [token.sense.restriction for token in self.message.tokens_in(span.start, span.end)]
        if span.role in DIETS:
            kind, target = "diet", next((r.target for r in said if r and r.kind == "diet"), None)
            target = target or vocabulary("restrictions")["learned_diets"][span.role]
        else:
            kind, target = (
                "condition",
                condition_at(months_of(span.text)) if span.role == "age" else span.role,
            )
        named = self._people.owners(span.start)
        if span.role == "nursing":  # it is the mother's state, also when it is told of the baby
            named = [
                Person("") if each.name == vocabulary("members")["any_child"] else each for each in named
            ]
        choosing = self.message.need_at(span.start) in _OF_A_DISH or self._may_choose(span)
        if self.retracts or (kind == "condition" and target.partition(":")[0] not in CONDITIONS):
            return
        for owner in named or ([Person("")] if choosing or kind == "diet" else []):
            stated = named or not self.asks or self.message.need_at(span.start) == "tell"
            told = stated and not self._leaves(owner) and span.role != "age" and not self._is_for_now
            term: Term = (
                "passing"
                if not told
                else "lasting"
                if any(said) or span.share(span.role) > (BELIEVED if self.asks else LIKELY)
                else "doubtful"
            )
            if not owner.stranger:
                yield Restriction(
                    Constraint("diet" if kind == "diet" else "condition", target, owner.name), term
                )

    def ages(self) -> Iterator[Fact]:
        for span in (span for span in self.message.spans if span.role == "age"):
            owners, months = self._people.owners(span.start), months_of(span.text)
            if not (owners or self.asks):
                owners = [Person(vocabulary("members")["any_child"])]
            counted = re.search(NUMBER, span.text)
            if len(owners) == 1 and owners[0] == Person(owners[0].name) and counted and condition_at(months):
                yield Fact("age", str(months), owners[0].name)

    def ended_diets(self) -> Iterator[Fact]:
        diets = [span for span in self.message.spans if span.role in DIETS and self.retracts]
        for span in diets:
            target = vocabulary("restrictions")["learned_diets"][span.role]
            yield from (Fact("diet", target, owner.name) for owner in self.owners(span.start))

    def facts(self, thing: Thing, stance: Role | None) -> Iterator[Fact]:
        if not thing.sense.is_thing or thing.span.share(stance or "food") < BELIEVED:
            return
        tool = next((tag.name for tag in thing.sense.tags if tag.kind == "tool"), "")
        if stance == "like":
            owners = (owner for owner in self.owners(thing.span.start) if not owner.guest)
            yield from (Fact("likes", name_of(thing), owner.name) for owner in owners)
        elif stance == "have" and (tool or thing.sense.food):
            stocked = self.message.need_at(thing.span.start) in (*CHOOSING, "fact", "shopping")
            yield from [Fact("has_tool", tool) if tool else Fact("pantry", thing.sense.food)] * stocked

    def with_seafood(self, restrictions: Sequence[Restriction]) -> Iterator[Restriction]:
        """不吃肉 takes in fish, unless the message allows some."""
        meat, seafood = rule("flesh").split()
        allowed = (thing.sense.food for thing in self.message.things if not thing.refused)
        spoken_of = any(self.taxonomy.is_a(food, seafood) for food in allowed)
        for found in restrictions:
            yield found
            if (found.rule.kind, found.rule.target) == ("avoid", meat) and not spoken_of:
                yield Restriction(Constraint("avoid", seafood, found.rule.member), found.term)

    @cached_property
    def _is_worded_as_retraction(self) -> bool:
        return is_plain_retraction(self.message.masked)

    @cached_property
    def _people(self) -> People:
        return People(self.message)

    @cached_property
    def _is_bare(self) -> bool:
        """Whether it names one thing and asks nothing of it."""
        return len(self.message.things) == 1 and not self.message.has(
            "how", "what", "asks", "whether", "make"
        )

    @cached_property
    def _is_question(self) -> bool:
        return bool(re.search(vocabulary("explicit")["question"], self.message.text))

    @cached_property
    def _chooses(self) -> bool:
        """Whether any clause asks for dishes."""
        needs = (self.message.need_at(clause.start) for clause in self.message.scores.clauses)
        return any(need in CHOOSING and need != "tell" for need in needs)

    @cached_property
    def _wishes(self) -> dict[str, float]:
        wanted = (thing for thing in self.message.things if thing.role in ("want", "like") and thing.target)
        return {thing.target: thing.span.share("want", "like") for thing in wanted}

    @cached_property
    def _is_for_now(self) -> bool:
        return self.message.has("for_now") and not self.message.has("lasting")

    def _as_two_words(self, thing: Thing) -> Thing:
        """别给我带鱼的 may turn down 带鱼, or whatever has 鱼. The wider is the safe reading."""
        table, text = vocabulary("restrictions")["two_words"], self.message.text
        wider = next((table[words] for words in table if text.startswith(words, thing.span.start)), "")
        return replace(thing, sense=Sense(food=wider)) if wider else thing

    def _is_only_the_class(self, thing: Thing) -> bool:
        """Turning down 肉做的调料 is not turning down all 调料."""
        words, food = vocabulary("explicit")["made_of"], self.taxonomy.foods.get(thing.sense.food)
        return bool(food and food.generic) and self.message.text.endswith(words, 0, thing.span.start)

    def _is_at_hand(self, thing: Thing) -> bool:
        """A faint doubt on a second mention does not turn down what somebody has just brought home."""
        stocked = (other for other in self.message.things if other.span.share("have") > OVERRULES)
        return thing.span.share(*RESTRICTING) < LIKELY and any(
            other.target == thing.target for other in stocked
        )

    def _is_denied(self, span: Span) -> bool:
        return bool(
            re.search(
                vocabulary("explicit")["is_not"], self.message.text[max(span.start - 3, 0) : span.start]
            )
        )

    def _leaves(self, person: Person) -> bool:
        """A guest does, unless they are to eat here from now on."""
        return person.guest and not re.search(vocabulary("members")["stays"], self.message.text)

    def _may_choose(self, span: Span) -> bool:
        """Routing may serve a less likely need, so the restrictions must be there for it."""
        return self.message.chance_at(span.start, CHOOSING) > _POSSIBLE

    def _is_told(self, span: Span) -> bool:
        named = bool(self._people.owners(span.start))
        return self.message.need_at(span.start) in _OF_A_DISH or (named and span.share("avoid") > BELIEVED)

    def _rule(self, thing: Thing, stance: Role | None, member: str) -> Constraint | None:
        sense, choosing = thing.sense, self._may_choose(thing.span)
        tags = {tag.kind: tag for tag in reversed(sense.tags)}
        if sense.restriction:
            denied = stance in ("cured", "wish") or (stance == "ok" and sense.restriction.kind != "no_tag")
            denied = denied or self._is_denied(thing.span)
            applies = (choosing or sense.restriction.kind == "allergy") and not denied
            applies = applies and not (sense.restriction.kind == "diet" and stance in ("omit", "avoid"))
            return Constraint(sense.restriction.kind, sense.restriction.target, member) if applies else None
        if (
            stance == "less"
            and choosing
            and (milder := vocabulary("restrictions")["less"].get(name_of(thing)))
        ):
            return Constraint("no_tag", milder, member)
        if "tool" in tags and (
            stance in RESTRICTING or (stance == "lack" and (choosing or self._chooses or self._is_bare))
        ):
            return Constraint("no_tool", tags["tool"].name)
        if stance == "lack" and choosing and thing.target:
            return Constraint("lack", thing.target) if not sense.group else Constraint("avoid", sense.group)
        return _ruling_out(thing, stance, member) if stance in RESTRICTING else None

    def _term(self, thing: Thing, found: Constraint, stance: Role | None) -> Term:
        span, message = thing.span, self.message
        told = bool(self._people.owners(span.start)) or not self.asks or message.need_at(span.start) == "tell"
        sure = span.share("allergy", "avoid") > BELIEVED or thing.stated in (
            "allergy",
            "avoid",
        )
        if found.kind in ("lack", "no_dish"):
            return "passing"
        if found.kind == "allergy":
            choosing = message.need_at(span.start) in CHOOSING
            generic = not self._people.owners(span.start) and (
                not choosing or (not told and thing.sense.restriction)
            )
            # A reaction that is told of a member is kept, with an undo, once an allergy is a likely cause.
            of_member = bool(self._people.owners(span.start)) or message.need_at(span.start) == "tell"
            reacted = (span.share("allergy") > _REACTED or message.has("lasting")) and of_member
            believed = (sure or thing.sense.restriction) and stance != "maybe"
            return "lasting" if (believed or reacted) and not generic else "doubtful"
        if message.has("remember") or (message.has("lasting") and not message.has("for_now")):
            return "lasting"
        if (
            stance == "omit"
            and found.member
            and found.kind == "avoid"
            and not (self.asks or self._is_for_now)
        ):
            return "lasting"  # it is said of a member, and of no meal in particular
        if not told or self._is_for_now or stance in ("omit", "less"):
            return "passing"
        return "lasting" if sure or found.kind in ("no_tool", "diet") else "doubtful"


def _ruling_out(thing: Thing, stance: Role | None, member: str) -> Constraint | None:
    sense = thing.sense
    if stance in ("allergy", "maybe"):
        return Constraint("allergy", thing.target, member) if thing.target else None
    course = next((tag for tag in sense.tags if tag.kind == "course" and not sense.group), None)
    if sense.dish and (not thing.target or "prepared" in sense.cues) and not course:
        return Constraint("no_dish", thing.span.text, member)
    if thing.target and not course:
        return Constraint("avoid", thing.target, member)
    if sense.tags:
        return Constraint("no_tag", tag_key(course or sense.tags[0]), member)
    return Constraint("no_dish", thing.span.text, member) if stance == "omit" else None
