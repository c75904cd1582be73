"""A broad question as a growing tree, with its report."""

import json
import time
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import gradio as gr

from cookgraph.model.action import Action
from cookgraph.model.codec import from_json
from cookgraph.model.errors import CookGraphError
from cookgraph.model.exploration import MAX_QUESTION, Exploration, Tree
from cookgraph.model.reply import Choice
from cookgraph.runtime.exploring import DEFAULT_BUDGET, Explorer
from cookgraph.runtime.services import Services
from cookgraph.text.phrases import plain
from cookgraph.tools.by_id import positions
from cookgraph.ui.fragments import asset, fragment
from cookgraph.ui.page import Page, Visit
from cookgraph.ui.prose import Prose, dish_offer
from cookgraph.ui.widgets import download, downloader

_MORE = 15  # questions, for each press of the button


def build(page: Page) -> None:
    tab = TreeTab(page.services)
    file = downloader()
    view = gr.HTML(js_on_load=asset("tree.js"), apply_default_css=False, elem_id="tree")
    page.on([page.opened, view.input], tab.show_tree, outputs=[view])
    page.on([view.select], tab.steer_tree, outputs=[view])
    page.on([view.submit], tab.download_report, outputs=[file])


class TreeTab:
    def __init__(self, services: Services) -> None:
        self._services, self._most = services, services.settings.explore.max_nodes

    def show_tree(self, visit: Visit) -> str:
        return self._shown(self._explorer(visit), str(visit.event.get("tree", "")))

    def steer_tree(self, visit: Visit) -> str:
        explorer, event = self._explorer(visit), visit.event
        tree_id, claimed = str(event.get("tree", "")), None
        match event.get("action"):
            case "start":
                claimed = self._started(explorer, event)
            case "resume":
                claimed = explorer.resume(tree_id, _number(event, "budget"))
            case "expand":
                claimed = explorer.expand(tree_id, _number(event, "node"))
            case "prune":
                explorer.prune(tree_id, _number(event, "node"))
            case "pause":
                explorer.pause(tree_id)
            case "delete":
                explorer.delete(tree_id)
        if claimed:
            explorer.run_aside(claimed)
        return self._shown(explorer, claimed.id if claimed else tree_id)

    def download_report(self, visit: Visit) -> dict[str, str]:
        shown = self._explorer(visit).show(str(visit.event.get("tree", "")))
        name = "".join(filter(str.isalnum, shown.question))[:30]
        return download(plain("tree_page.file_name", name=name), f"{shown.report}\n")

    def _started(self, explorer: Explorer, event: Mapping[str, Any]) -> Tree:
        """From the form, or from the action that the chat offered."""
        if "offer" not in event:
            return explorer.start(event.get("question"), _number(event, "budget"))
        try:
            offer = from_json(Action, json.dumps(event["offer"]))
        except ValueError:
            raise CookGraphError(plain("replies.bad_action")) from None
        carried = offer.query.constraints if offer.query else ()
        return explorer.start(offer.target, min(DEFAULT_BUDGET, self._most), carried)

    def _explorer(self, visit: Visit) -> Explorer:
        return Explorer(self._services, visit.user_id, paced=True)

    def _shown(self, explorer: Explorer, tree_id: str) -> str:
        heads = explorer.heads()
        ids = [head.id for head in heads]
        shown = explorer.show(tree_id if tree_id in ids else ids[0]) if ids else None
        prose = Prose("tree", frozenset(each.id for each in (shown.citations if shown else ())))
        return fragment(
            "tree.tab",
            shown=shown,
            report=shown and replace(prose, offers=self._dishes(shown)).html(shown.report),
            heads=heads,
            prose=prose.html,
            budget=min(DEFAULT_BUDGET, self._most),
            larger=min(len(shown.nodes) + _MORE, self._most) if shown else 0,
            limits={"budget": self._most, "question": MAX_QUESTION},
            with_model=self._services.settings.llm.enabled,
            now=time.time(),
        )

    def _dishes(self, shown: Exploration) -> list[Choice]:
        ids = dict.fromkeys(fact["dish"] for node in shown.nodes for fact in node["facts"])
        catalog = self._services.library.current().catalog
        return [dish_offer(catalog.names[at], catalog.ids[at]) for at in positions(ids, catalog)]


def _number(event: Mapping[str, Any], name: str) -> int:
    """-1, which is no budget and no node, for whatever is not a whole number."""
    typed = str(event.get(name, "")).strip()
    return int(typed) if typed.isdecimal() and len(typed) < 10 else -1
