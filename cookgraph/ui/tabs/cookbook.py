"""The recipes: bring one in, check and edit it, browse them all, and export, remove or restore one's own."""

import json
from dataclasses import replace
from itertools import islice
from time import localtime, strftime
from typing import Any

import gradio as gr

from cookgraph.graph.catalog import Catalog
from cookgraph.model.action import Action
from cookgraph.model.errors import CookGraphError
from cookgraph.model.recipe import Recipe
from cookgraph.runtime.building import own_recipes
from cookgraph.runtime.changing import add_recipes, remove_recipe, restore_recipe
from cookgraph.runtime.shelf import Filters, browse
from cookgraph.sources.export import to_markdown, to_schema_org
from cookgraph.sources.harvest import Harvest
from cookgraph.sources.read import UPLOAD_SUFFIXES
from cookgraph.text.phrases import entry, plain
from cookgraph.ui import preview as previews
from cookgraph.ui.fragments import fragment
from cookgraph.ui.page import Page, Visit, notify
from cookgraph.ui.preview import Given, Preview
from cookgraph.ui.widgets import download, downloader, file_picker, html_view, picked_files, search_field

LISTED, MOST_LISTED = 30, 3000
PREVIEW_KEPT_SECONDS = 6 * 3600

Updates = dict[Any, Any]


def build(page: Page) -> None:
    CookbookTab(page).connect()


class CookbookTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._settings = page.services.settings
        self._own = own_recipes(self._settings)
        self.unsaved = gr.State(None, time_to_live=PREVIEW_KEPT_SECONDS)
        self.file = downloader()
        self.intro = html_view()
        with gr.Row():
            with gr.Column(scale=3, min_width=320):
                self.password = gr.Textbox(
                    label=plain("page.cookbook.password"), type="password", visible=False
                )
                self._lay_out_entry()
                self.preview = html_view(elem_id="preview")
            with gr.Column(scale=2, min_width=320):
                self.filters = [search_field(plain("page.cookbook.search"))]
                with gr.Row(elem_classes="cg-filters"):
                    self.filters += map(_choice, entry("page.cookbook.filters").values())
                self.history = html_view(elem_id="formers")
                self.shelf = html_view(elem_id="shelf")

    def _lay_out_entry(self) -> None:
        with gr.Column(elem_classes="cg-card", elem_id="bring-in"):
            self.pasted = gr.Textbox(
                label=plain("page.cookbook.paste"),
                placeholder=plain("page.cookbook.sample"),
                lines=7,
                max_lines=14,
            )
            with gr.Row():
                self.read = gr.Button(plain("page.cookbook.read"), variant="primary", scale=1, min_width=120)
                self.picker = file_picker(
                    plain("page.cookbook.pick"), UPLOAD_SUFFIXES, multiple=True, scale=1, min_width=120
                )

    def connect(self) -> None:
        on, filters = self._page.on, self.filters
        draft = [self.unsaved, self.preview]
        slow: dict[str, Any] = {"concurrency_limit": 1, "show_progress": "minimal"}
        on([self._page.opened], self.show_cookbook, filters, [self.intro, self.password, self.shelf])
        on(
            [each.change for each in filters],
            self.list_recipes,
            filters,
            [self.shelf],
            trigger_mode="always_last",
        )
        on([self.read.click], self.preview_text, [self.password, self.pasted], draft, **slow)
        on([self.picker.upload], self.preview_files, [self.password], draft, **slow)
        on(
            [self.preview.select],
            self.save_recipes,
            [self.password, self.unsaved, *filters],
            [*draft, self.pasted, self.shelf],
            **slow,
        )
        # Every click counts, also one made while the last is still being served.
        on(
            [self.shelf.select, self.history.select],
            self.pick_recipe,
            [self.password, *filters],
            [*draft, self.shelf, self.history, self.file],
            trigger_mode="multiple",
            concurrency_limit=1,
        )

    @property
    def _catalog(self) -> Catalog:
        return self._page.services.library.current().catalog

    def show_cookbook(self, visit: Visit, *filters: Any) -> Updates:
        locked = not visit.local and self._page.guard.has_owner_password
        intro = "page.cookbook.intro" if visit.local or locked else "page.guard.no_owner"
        return {
            self.intro: fragment("widgets.hint", text=plain(intro)),
            self.password: gr.update(visible=locked),
            self.shelf: self.list_recipes(visit, *filters),
        }

    def list_recipes(self, visit: Visit, *chosen: Any) -> str:
        words, origin, course, minutes = (str(value or "") for value in chosen)
        filters = Filters(words[:100], origin, course, int(minutes) if minutes.isdecimal() else 0)
        asked = str(visit.event.get("limit", ""))[:9]
        limit = min(int(asked), MOST_LISTED) if asked.isdecimal() else LISTED
        own = self._own.all()
        rows, total = browse(self._catalog, own.recipes, filters, limit)
        return fragment(
            "cookbook.shelf",
            rows=[
                (row, Action(plain("page.cookbook.ask", name=row.name), "dish", row.id).say) for row in rows
            ],
            total=total,
            more=min(limit * 3, MOST_LISTED) if total > limit < MOST_LISTED else 0,
            saved=len(own.recipes),
            damaged=own.skipped if visit.local else (),  # the messages name files on the server
        )

    def preview_text(self, visit: Visit, password: str, text: str) -> Updates:
        self._page.guard.require_owner(visit, password)
        if not (text or "").strip():
            raise CookGraphError(plain("page.cookbook.nothing_pasted"))
        return self._read(Given(text))

    def preview_files(self, visit: Visit, password: str) -> Updates:
        self._page.guard.require_owner(visit, password)
        return self._read(Given(files=tuple(picked_files(visit.event))))

    def _read(self, given: Given) -> Updates:
        return self._show(previews.read(given, self._catalog.taxonomy, offline=self._settings.offline))

    def _show(self, preview: Preview) -> Updates:
        replaced = previews.replaced_by(preview, self._own)
        return {
            self.unsaved: replace(preview, replacing=frozenset(replaced)),
            self.preview: previews.shown(preview, replaced, self._catalog.taxonomy),
        }

    def save_recipes(self, visit: Visit, password: str, unsaved: Preview | None, *filters: Any) -> Updates:
        action, sent = visit.event.get("action"), visit.event.get("fields")
        if action not in ("save", "columns"):
            return {self.unsaved: None, self.preview: ""}
        self._page.guard.require_owner(visit, password)
        if not unsaved or not isinstance(sent, dict):
            raise CookGraphError(plain("page.cookbook.expired"))
        said = {name: str(sent.get(f"column.{at}", "")) for at, name in enumerate(unsaved.harvest.columns)}
        if action == "columns" or any(said.values()):
            if action == "save":
                gr.Warning(plain("page.cookbook.read_anew"))
            columns = {**unsaved.given.columns, **{name: word for name, word in said.items() if word}}
            return self._read(replace(unsaved.given, columns=columns))
        preview = previews.as_on_screen(unsaved, sent, self._catalog.taxonomy)
        if not previews.replaced_by(preview, self._own).keys() <= preview.replacing:
            gr.Warning(plain("page.cookbook.would_replace"))
            return self._show(preview)
        if not preview.harvest.recipes:
            raise CookGraphError(plain("page.cookbook.nothing_chosen"))
        add_recipes(self._settings, preview.harvest.recipes, instead_of=preview.editing)
        notify(plain("page.cookbook.saved"))
        done = {self.unsaved: None, self.preview: "", self.shelf: self.list_recipes(visit, *filters)}
        return done | ({self.pasted: ""} if preview.given.text else {})

    def pick_recipe(self, visit: Visit, password: str, *filters: Any) -> Updates:
        action, name = visit.event.get("action"), str(visit.event.get("name", ""))
        if action == "more":
            return {self.shelf: self.list_recipes(visit, *filters)}
        if action == "close":
            return {self.history: ""}
        if action in ("markdown", "json"):
            return {self.file: self._exported(name, as_markdown=action == "markdown")}
        self._page.guard.require_owner(visit, password)
        if action == "edit":
            return self._show(Preview(Harvest(recipes=(self._saved(name),)), editing=name))
        if action == "copy":
            if (dish := self._catalog.position(str(visit.event.get("id")))) is None:
                raise CookGraphError(plain("page.cookbook.gone"))
            recipe = self._catalog.recipe(dish)
            stated = tuple(tag for tag in recipe.tags if not tag.inferred)
            return self._show(Preview(Harvest(recipes=(replace(recipe, tags=stated),))))
        if action == "remove":
            remove_recipe(self._settings, name)
        elif action == "restore":
            self._restore(name, str(visit.event.get("key")))
        formers = [
            (strftime("%m-%d %H:%M", localtime(each.seconds)), each)
            for each in islice(self._own.history(), LISTED)
        ]
        history = fragment("cookbook.history", formers=formers)
        return {self.shelf: self.list_recipes(visit, *filters)} | (
            {} if action == "remove" else {self.history: history}
        )

    def _restore(self, name: str, key: str) -> None:
        former = next((each for each in self._own.history(name) if each.key == key), None)
        if former is None:
            raise CookGraphError(plain("page.cookbook.gone"))
        replaces = self._own.find(name) is not None
        restore_recipe(self._settings, former)
        notify(plain("page.cookbook.restored", name=name, replaces=replaces))

    def _saved(self, name: str) -> Recipe:
        if (recipe := self._own.find(name)) is None:
            raise CookGraphError(plain("page.cookbook.gone"))
        return recipe

    def _exported(self, name: str, *, as_markdown: bool) -> dict[str, str]:
        recipes = [self._saved(name)] if name else self._own.all().recipes
        stem = name or plain("page.tabs.cookbook")
        if as_markdown:
            return download(f"{stem}.md", "\n".join(map(to_markdown, recipes)))
        records = [to_schema_org(recipe) for recipe in recipes]
        return download(
            f"{stem}.json", json.dumps(records[0] if name else records, ensure_ascii=False, indent=2)
        )


def _choice(options: dict[str, str]) -> Any:
    """The first option, whose value is empty, also names the filter."""
    return gr.Dropdown(
        list(options.items()),
        value="",
        label=next(iter(options)),
        show_label=False,
        container=False,
        filterable=False,
        min_width=90,
    )
