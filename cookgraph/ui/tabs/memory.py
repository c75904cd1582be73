"""What is remembered about the household: a table and a graph to read, change, carry away or erase."""

import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import gradio as gr

from cookgraph.dialogue.memory_policy import constraint_of
from cookgraph.food.restrictions import unknown_targets
from cookgraph.graph.subgraphs import memory_subgraph
from cookgraph.model.codec import from_json, to_json
from cookgraph.model.errors import CookGraphError
from cookgraph.model.memory import Fact, Relation
from cookgraph.text.decoding import WITHOUT_BIG5, decode
from cookgraph.text.phrases import entry, plain
from cookgraph.ui.fragments import fragment
from cookgraph.ui.graph_panel import graph_panel, picture
from cookgraph.ui.page import Page, Visit, notify
from cookgraph.ui.pairing import pairing_card
from cookgraph.ui.typed_household import TypedHousehold, target_text
from cookgraph.ui.widgets import download, downloader, file_picker, html_view, picked_files, search_field

MAX_REFUSALS_SHOWN = 20

Updates = dict[Any, Any]


def build(page: Page) -> None:
    MemoryTab(page).connect()


def _kind(fact: Fact) -> str:
    return str(entry("page.memory.kinds").get(fact.relation) or entry("labels.relations")[fact.relation])


def _words(fact: Fact) -> str:
    return f"{fact.member or entry('labels.me')} {_kind(fact)} {target_text(fact)}"


def _fact(key: object) -> Fact:
    try:
        return from_json(Fact, str(key))
    except ValueError:
        raise CookGraphError(plain("page.memory.unknown_fact")) from None


class MemoryTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.editing = gr.Textbox(visible=False)  # the fact that the form is changing, if any
        self.file = downloader()
        html_view(fragment("widgets.hint", text=plain("page.memory.intro")))
        with gr.Row():
            with gr.Column(scale=3, min_width=320):
                self._lay_out_form()
                self.search = search_field(plain("page.memory.search"))
                self.table = html_view(elem_id="facts")
            with gr.Column(scale=2, min_width=320):
                self.graph = graph_panel(empty=plain("page.memory.no_graph"), height=320, elem_id="household")
                self._lay_out_backup()

    def _lay_out_form(self) -> None:
        with gr.Column(elem_classes="cg-card", elem_id="fact-form"):
            self.relation = gr.Radio(
                [(label, relation) for relation, label in entry("page.memory.relations").items()],
                value="allergy",
                show_label=False,
                container=False,
            )
            with gr.Row():
                self.member = gr.Textbox(
                    label=plain("page.memory.member"),
                    placeholder=plain("page.memory.member_hint"),
                    min_width=120,
                )
                self.target = gr.Textbox(
                    label=plain("page.memory.target"),
                    placeholder=plain("page.memory.target_hints.allergy"),
                    min_width=120,
                    elem_id="fact-target",
                )
            with gr.Row():
                self.save = gr.Button(plain("page.memory.add"), variant="primary", min_width=120)
                self.cancel = gr.Button(plain("page.memory.cancel"), visible=False, min_width=120)

    def _lay_out_backup(self) -> None:
        pairing_card(self._page)
        with gr.Column(elem_classes="cg-card"):
            html_view(fragment("widgets.heading", text=plain("page.memory.backup")))
            self.mode = gr.Radio(
                [(plain(f"page.memory.{mode}"), mode) for mode in ("merge", "replace")],
                value="merge",
                show_label=False,
                container=False,
            )
            with gr.Row():
                self.picker = file_picker(plain("page.memory.import"), (".json",), scale=1, min_width=120)
                self.export = gr.Button(plain("page.memory.export"), scale=1, min_width=120)
        self.refused = html_view(elem_id="refused")
        self.eraser = html_view(fragment("memory.eraser"))

    def connect(self) -> None:
        on = self._page.on
        shown = [self.table, self.graph]
        form = [self.editing, self.member, self.relation, self.target]
        everything = [*shown, *form, self.save, self.cancel]
        on([self._page.opened], self.show_memory, [self.search], shown)
        on([self.search.change], self.search_memory, [self.search], [self.table], trigger_mode="always_last")
        on([self.save.click, self.target.submit], self.save_fact, [self.search, *form], everything)
        on([self.relation.change], self.show_hints, [self.relation], [self.member, self.target])
        on([self.cancel.click], self.cancel_edit, outputs=everything)
        on([self.table.select], self.pick_fact, [self.search], everything)
        on([self.export.click], self.export_memory, outputs=[self.file])
        on([self.picker.upload], self.import_memory, [self.search, self.mode], [*shown, self.refused])
        on([self.eraser.select], self.erase_user).success(None, js="() => { cookgraph.startOver(); }")

    def _household(self, visit: Visit) -> TypedHousehold:
        return TypedHousehold(self._page.services, visit.user_id)

    def show_hints(self, _: Visit, relation: Relation) -> Updates:
        member = plain("page.memory.child_hint" if relation == "age" else "page.memory.member_hint")
        return {
            self.member: gr.update(placeholder=member),
            self.target: gr.update(placeholder=entry("page.memory.target_hints").get(relation, "")),
        }

    def show_memory(self, visit: Visit, query: str) -> Updates:
        facts = self._household(visit).facts()
        worded = (replace(f, target=target_text(f)) if f.relation == "age" else f for f in facts)
        graph = picture(memory_subgraph(worded))
        return {self.table: self.search_memory(visit, query), self.graph: graph}

    def search_memory(self, visit: Visit, query: str) -> str:
        facts = self._household(visit).facts()
        words = (query or "").lower().split()
        rows = [
            (fact, _kind(fact), target_text(fact), to_json(fact))
            for fact in facts
            if all(word in _words(fact).lower() for word in words)
        ]
        taxonomy = self._page.services.library.current().catalog.taxonomy
        by_text = [f for f in facts if (rule := constraint_of(f)) and unknown_targets([rule], taxonomy)]
        return fragment("memory.table", rows=rows, by_text=by_text, searching=bool(facts), now=time.time())

    def save_fact(
        self, visit: Visit, query: str, editing: str, member: str, relation: Relation, target: str
    ) -> Updates:
        household = self._household(visit)
        # Added first: if the new one is refused, the old one is still there.
        new = household.add(member or "", relation, target or "")
        if editing and replace(old := _fact(editing), noted_at=0) not in new:
            household.remove(old)
        return {**self.show_memory(visit, query), **self.cancel_edit(visit)}

    def cancel_edit(self, visit: Visit) -> Updates:
        return {self.editing: "", self.target: "", **self._buttons(editing=False)}

    def pick_fact(self, visit: Visit, query: str) -> Updates:
        fact = _fact(visit.event.get("fact"))
        if visit.event.get("action") == "delete":
            self._household(visit).remove(fact)
            return self.show_memory(visit, query)
        return {
            self.editing: to_json(fact),
            self.member: fact.member,
            self.relation: "allergy" if fact.relation == "suspected" else fact.relation,  # saving confirms it
            self.target: target_text(fact),
            **self._buttons(editing=True),
        }

    def _buttons(self, *, editing: bool) -> Mapping[Any, Any]:
        return {
            self.save: plain("page.memory.change" if editing else "page.memory.add"),
            self.cancel: gr.update(visible=editing),
        }

    def export_memory(self, visit: Visit) -> dict[str, str]:
        return download(plain("page.memory.file_name"), self._household(visit).export())

    def import_memory(self, visit: Visit, query: str, mode: str) -> Updates:
        refused: list[str] = []
        for _, data in picked_files(visit.event):
            try:
                text = decode(data, WITHOUT_BIG5)
            except CookGraphError:
                raise CookGraphError(plain("page.memory.not_text")) from None
            count, reasons = self._household(visit).restore(text, replace=mode == "replace")
            refused += reasons
            if count or not reasons:
                notify(plain("page.memory.imported", count=count))
        notice = fragment("memory.refused", reasons=refused, limit=MAX_REFUSALS_SHOWN)
        return {**self.show_memory(visit, query), self.refused: notice}

    def erase_user(self, visit: Visit) -> None:
        self._page.running.stop(visit.user_id)
        self._household(visit).erase()
