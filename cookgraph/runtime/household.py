"""One user's memory as the page edits it: add, remove, export, import and erase."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import get_args

from cookgraph.food.restrictions import listed, target_named
from cookgraph.graph.subgraphs import memory_subgraph
from cookgraph.graph.tags import TAG_KINDS, canonical, defined_tags, tag_key
from cookgraph.knowledge.conditions import STATES, condition
from cookgraph.model.codec import from_json, to_json
from cookgraph.model.errors import CookGraphError
from cookgraph.model.exploration import Tree
from cookgraph.model.kitchen import Kitchen
from cookgraph.model.memory import Fact, Relation
from cookgraph.model.recipe import Tag
from cookgraph.model.subgraph import Subgraph
from cookgraph.nlu.people import canonical_member, months_of
from cookgraph.runtime.exploring import Explorer
from cookgraph.runtime.planner import Planner
from cookgraph.runtime.services import Services
from cookgraph.store.records import Body
from cookgraph.text.normalize import normalize, printable
from cookgraph.text.phrases import plain
from cookgraph.text.resources import vocabulary

EXPORT_VERSION = 1
_LONGEST_NAME, _MOST_FACTS = 40, 2000
_RELATIONS: tuple[Relation, ...] = get_args(Relation)
_OF_FOODS = ("allergy", "suspected", "avoid", "likes", "pantry")


@dataclass(frozen=True, slots=True)
class _Export:
    cookgraph_memory: int
    facts: tuple[Fact, ...]
    kitchen: Kitchen | None = None
    explorations: tuple[Tree, ...] = ()


class Household:
    def __init__(self, services: Services, user_id: str) -> None:
        self._services, self._store, self._user = services, services.store, user_id

    def facts(self) -> tuple[Fact, ...]:
        now = time.time()
        return tuple(fact for fact in self._store.facts(self._user) if fact.holds(now))

    def subgraph(self) -> Subgraph:
        return memory_subgraph(self.facts())

    def add(self, member: str, relation: str, target: str) -> list[Fact]:
        """A list of foods gives a fact for each. If one of them cannot be enforced, nothing is stored."""
        facts = self._canonical(member, relation, target, strict=True)
        self._keep(facts, replace_all=False)
        return facts

    def remove(self, fact: Fact) -> None:
        self._store.change_facts(self._user, forget=[fact])

    def export(self) -> str:
        kitchen = Planner(self._services, self._user).kitchen
        trees = Explorer(self._services, self._user).exportable()
        return to_json(
            _Export(EXPORT_VERSION, self.facts(), None if kitchen == Kitchen() else kitchen, trees)
        )

    def import_(self, text: str, replace: bool) -> int:
        """Returns how many facts the file held. A bad file changes nothing."""
        try:
            exported = from_json(_Export, printable(text))
        except ValueError:
            raise CookGraphError(plain("memory.errors.file")) from None
        if exported.cookgraph_memory > EXPORT_VERSION:
            raise CookGraphError(plain("memory.errors.newer"))
        facts = [each for fact in exported.facts for each in self._imported(fact)]
        writing = Planner(self._services, self._user).importing(exported.kitchen, replace_all=replace)
        stocked = [
            fact
            for fact in writing.remember
            if not any(f.relation == "pantry" and f.target == fact.target for f in facts)
        ]
        trees = Explorer(self._services, self._user).importable(exported.explorations)
        self._keep([*facts, *stocked], replace_all=replace, documents=writing.documents)
        for tree in trees:
            self._store.explorations.add(self._user, tree, lambda _: None)
        return len(exported.facts)

    def erase(self) -> None:
        self._store.erase_user(self._user)

    def _keep(
        self, facts: list[Fact], *, replace_all: bool, documents: Mapping[str, Body] | None = None
    ) -> None:
        if len(facts) + (0 if replace_all else len(self.facts())) > _MOST_FACTS:
            raise CookGraphError(plain("memory.errors.too_many", limit=_MOST_FACTS))
        self._store.change_facts(
            self._user, remember=facts, replace_all=replace_all, documents=documents or {}
        )

    def _imported(self, fact: Fact) -> list[Fact]:
        """An unknown food is kept, since it may be an allergy.

        Replies say that it is matched only as text.
        """
        noted_at = fact.noted_at if 0 < fact.noted_at < time.time() else 0
        facts = self._canonical(fact.member, fact.relation, fact.target, strict=False)
        return [replace(each, noted_at=noted_at) for each in facts]

    def _canonical(self, member: str, relation: str, target: str, *, strict: bool) -> list[Fact]:
        if relation not in _RELATIONS:
            raise CookGraphError(plain("memory.errors.relation", relation=relation))
        kind, name = _RELATIONS[_RELATIONS.index(relation)], normalize(target).strip()
        if not 0 < len(name) <= _LONGEST_NAME or len(member) > _LONGEST_NAME:
            raise CookGraphError(plain("memory.errors.target", limit=_LONGEST_NAME))
        if kind in _OF_FOODS:
            targets = self._foods(kind, name, strict)
        else:
            targets = [_of_person(kind, name) if kind in ("condition", "age") else _diet_or_tag(kind, name)]
        return [Fact(kind, each, canonical_member(printable(member).strip())) for each in targets]

    def _foods(self, relation: Relation, typed: str, strict: bool) -> list[str]:
        edition = self._services.library.current()
        taxonomy, targets = edition.catalog.taxonomy, []
        for word in [typed] if taxonomy.lookup(typed) else listed(typed):
            heard = edition.lexicon.sense(word) | edition.lexicon.sounding_like(word)
            target = taxonomy.lookup(word) if relation == "pantry" else target_named(word, taxonomy)
            target = (
                target or heard.group or heard.food or (heard.restriction.target if heard.restriction else "")
            )
            if not target and strict and relation in ("allergy", "avoid"):
                near = [node.label for node in edition.nodes.search(word, 3) if node.id.startswith("food:")]
                raise CookGraphError(plain("memory.errors.unknown_food", target=word, known=near))
            targets.append(target or word)
        return targets


def _of_person(relation: Relation, name: str) -> str:
    if relation == "age":
        months = int(name) if name.isdecimal() else months_of(name)
        if months is None:
            raise CookGraphError(plain("memory.errors.age"))
        return str(months)
    labels = {state: condition(state).label for state in STATES}
    if state := next(
        (state for state, label in labels.items() if name == state or (name[1:] and name in label)), None
    ):
        return state
    raise CookGraphError(plain("memory.errors.unknown", target=name, known=labels.values()))


def _diet_or_tag(relation: Relation, name: str) -> str:
    table = vocabulary("restrictions")["diets"]
    named = next((key for key, value in table.items() if name in (key, *value["words"].split())), None)
    kinds = TAG_KINDS if relation == "no_tag" else ("tool",)
    known = [tag for tag in defined_tags() if tag.kind in kinds]
    tag = next((t for kind in kinds if (t := canonical(Tag(kind, name.rpartition(":")[2]))) in known), None)
    if relation == "diet" and named:
        return str(named)
    if relation != "diet" and tag:
        return tag_key(tag) if relation == "no_tag" else tag.name
    if relation == "no_tag" and name.partition(":")[0] in TAG_KINDS:
        return name  # a tag that only some build has
    choices = (
        list(table) if relation == "diet" else [] if relation == "no_tag" else [tag.name for tag in known]
    )
    raise CookGraphError(plain("memory.errors.unknown", target=name, known=choices))
