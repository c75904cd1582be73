"""One user's kitchen in the store: reading it, and writing changes to whatever is stored by then."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from cookgraph.dialogue.memory_policy import constraint_of
from cookgraph.graph.catalog import Catalog
from cookgraph.model.codec import from_json, to_json
from cookgraph.model.errors import CookGraphError
from cookgraph.model.kitchen import SECTIONS, Change, Kitchen, Revision
from cookgraph.model.memory import Fact
from cookgraph.model.order import Edit
from cookgraph.runtime.former_plan import FORMER_DOCUMENT, former_kitchen
from cookgraph.runtime.services import Services
from cookgraph.skills.plan.desk import Desk, RefusedError
from cookgraph.skills.plan.edits import check_imported, edited
from cookgraph.skills.plan.pantry import with_remembered
from cookgraph.store.records import Body, Context
from cookgraph.text.phrases import plain

DOCUMENT, VERSION, UNDO_DEPTH = "plan", 1, 30


@dataclass(frozen=True, slots=True)
class _Stored:
    version: int  # no default, so that it is always written
    kitchen: Kitchen = field(default_factory=Kitchen)
    history: tuple[Change, ...] = ()


@dataclass(frozen=True, slots=True)
class Writing:
    """What the store is to write in one transaction."""

    documents: Mapping[str, Body] = field(default_factory=dict)
    remember: tuple[Fact, ...] = ()
    forget: tuple[Fact, ...] = ()


def _read(text: str | None) -> _Stored | None:
    """None for a damaged document, or one that a newer release wrote."""
    try:
        stored = from_json(_Stored, text) if text else _Stored(VERSION)
    except ValueError:
        return None
    return stored if stored.version <= VERSION else None


class Planner:
    """The kitchen as it is stored now. Make a new one to see a change."""

    def __init__(self, services: Services, user_id: str, read: Context | None = None) -> None:
        self._services, self._user, self._now = services, user_id, time.time()
        self._facts = read.facts if read else services.store.facts(user_id)
        self.today = date.fromtimestamp(self._now)
        documents = read.documents if read else services.store.documents(user_id)
        if DOCUMENT not in documents and FORMER_DOCUMENT in documents:
            rules = [rule for fact in self._facts if (rule := constraint_of(fact))]
            first = to_json(_Stored(VERSION, former_kitchen(documents, rules, self.today, self._catalog())))
            services.store.save_document(user_id, DOCUMENT, lambda stored: stored or first)
            documents = services.store.documents(user_id)
        stored = _read(documents.get(DOCUMENT))
        self.unreadable = stored is None
        self.kitchen = with_remembered(stored.kitchen if stored else Kitchen(), self._facts, self._now)
        self.last_change = stored.history[-1] if stored and stored.history else None

    def _catalog(self) -> Catalog:
        return self._services.library.current().catalog

    def desk(self) -> Desk:
        """For edits outside a conversation. Its seed moves on, so that swapping again gives another dish."""
        facts = [fact for fact in self._facts if fact.holds(self._now)]
        rules = tuple(rule for fact in facts if (rule := constraint_of(fact)))
        likes = tuple(fact.target for fact in facts if fact.relation == "likes")
        dropped = self.last_change.old.meals if self.last_change else ()
        offered = tuple(id_ for meal in dropped for id_ in meal.recipe_ids)
        return Desk(self.kitchen, self._catalog(), self.today, rules, (), likes, offered, int(self._now))

    def edit(self, edits: Sequence[Edit], *, undoable: bool = True) -> str:
        """Returns what was done, in words. Raises CookGraphError if it cannot be."""
        if [edit.verb for edit in edits] != ["undo"]:
            revision = edited(edits, self.desk())
            said = revision.label
        elif self.last_change:
            revision = Revision(self.kitchen.after(self.last_change.reversed()), undoes=True)
            said = plain("plan.undone", label=self.last_change.label)
        else:
            raise RefusedError.because("nothing_to_undo")
        writing = self.writing(revision if undoable else replace(revision, label=""))
        self._services.store.change_facts(
            self._user, remember=writing.remember, forget=writing.forget, documents=writing.documents
        )
        return said

    def writing(self, revision: Revision) -> Writing:
        if revision.kitchen == self.kitchen and not revision.undoes:
            return Writing()
        change = Change(
            self.kitchen.less(revision.kitchen), revision.kitchen.less(self.kitchen), revision.label
        )
        if self.unreadable and not (revision.label or change.new.places):
            return Writing()  # a mention of food in passing must not fail the turn

        def body(text: str | None) -> str:
            stored = _read(text)
            if stored is None:
                raise CookGraphError(plain("plan.unreadable"))
            times = {meal.when for meal in (*change.old.meals, *change.new.meals)}
            stale = revision.undoes and stored.history[-1:] != (self.last_change,)
            if stale or any(stored.kitchen.meal(when) != self.kitchen.meal(when) for when in times):
                raise CookGraphError(plain("plan.changed_elsewhere"))
            history = (
                stored.history[:-1] if revision.undoes else (*stored.history, *[change] * bool(change.label))
            )
            return to_json(_Stored(VERSION, stored.kitchen.after(change), history[-UNDO_DEPTH:]))

        come = {stock.name for stock in change.new.stock}
        gone = {stock.name for stock in change.old.stock} - come
        forget = tuple(fact for fact in self._facts if fact.relation == "pantry" and fact.target in gone)
        return Writing({DOCUMENT: body}, tuple(Fact("pantry", name) for name in sorted(come)), forget)

    def importing(self, kitchen: Kitchen | None, *, replace_all: bool) -> Writing:
        """A merge keeps every meal that is planned here. Either way it can be undone."""
        if kitchen is None:
            return Writing()
        check_imported(kitchen)
        sections = {name: getattr(kitchen, name) for name in SECTIONS}
        after = (
            Kitchen().put(**sections)
            if replace_all
            else self.kitchen.put(**sections).put(meals=self.kitchen.meals)
        )
        stocked = tuple(Fact("pantry", stock.name) for stock in kitchen.stock)
        if self.unreadable and replace_all:
            return Writing({DOCUMENT: to_json(_Stored(VERSION, after))}, stocked)
        return Writing(self.writing(Revision(after, plain("plan.done.imported"))).documents, stocked)
