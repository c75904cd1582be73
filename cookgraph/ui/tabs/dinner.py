"""The household's plan, shopping list, pantry and diary, and the cook view."""

import json
from contextlib import suppress

import gradio as gr

from cookgraph.model.codec import from_json
from cookgraph.model.errors import CookGraphError
from cookgraph.model.order import Edit
from cookgraph.runtime.planner import Planner
from cookgraph.runtime.services import Services
from cookgraph.skills.plan.desk import RefusedError
from cookgraph.skills.plan.edits import MOST_EDITS
from cookgraph.skills.plan.export import to_calendar, to_csv, to_markdown
from cookgraph.skills.plan.list_edits import list_of
from cookgraph.text.phrases import plain
from cookgraph.ui.dinner_view import dinner_view
from cookgraph.ui.fragments import asset, fragment
from cookgraph.ui.http.calls import Line
from cookgraph.ui.page import Page, Visit
from cookgraph.ui.widgets import download, downloader

_PROGRESS = ("tick", "untick", "cook")


def build(page: Page) -> None:
    tab = DinnerTab(page.services)
    file = downloader()
    view = gr.HTML(js_on_load=asset("dinner.js"), apply_default_css=False, elem_id="dinner")
    page.on([page.opened, view.input], tab.show_dinner, outputs=[view])
    page.on([view.select], tab.edit_dinner, outputs=[view])
    page.on([view.submit], tab.download_dinner, outputs=[file])
    page.calls.add(tab.keep_progress)


class DinnerTab:
    def __init__(self, services: Services) -> None:
        self._services = services

    def show_dinner(self, visit: Visit) -> str:
        return self._shown(visit, "")

    def edit_dinner(self, visit: Visit) -> str:
        return self._shown(visit, self._planner(visit).edit([_edit(visit.event.get("edit"))]))

    def keep_progress(self, visit: Visit) -> Line:
        """Each by itself: a line may have left the list while its tick waited."""
        if not isinstance(edits := visit.event.get("edits"), list):
            raise CookGraphError(plain("dinner_page.bad_event"))
        sent = [_edit(each) for each in edits[:MOST_EDITS]]
        for edit in (edit for edit in sent if edit.verb in _PROGRESS):
            with suppress(RefusedError):
                self._planner(visit).edit([edit], undoable=False)
        return {}

    def download_dinner(self, visit: Visit) -> dict[str, str]:
        desk, suffix = self._planner(visit).desk(), visit.event.get("format")
        if not (desk.current or desk.kitchen.items):
            raise CookGraphError(plain("dinner_page.no_menu"))
        if suffix == "ics":
            text = to_calendar(desk.current, desk.catalog)
        else:
            suffix, write = ("csv", to_csv) if suffix == "csv" else ("md", to_markdown)
            text = write(list_of(desk))
        return download(plain("dinner_page.file_name", suffix=suffix), text)

    def _planner(self, visit: Visit) -> Planner:
        return Planner(self._services, visit.user_id)

    def _shown(self, visit: Visit, said: str) -> str:
        return fragment("dinner.tab", view=dinner_view(self._planner(visit)), said=said)


def _edit(sent: object) -> Edit:
    try:
        return from_json(Edit, json.dumps(sent))
    except ValueError:
        raise CookGraphError(plain("dinner_page.bad_event")) from None
