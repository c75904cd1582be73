"""Browsing the graph: search, expand, the path between two nodes, charts, and a search tester."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

import gradio as gr

from cookgraph.dialogue.memory_policy import constraint_of
from cookgraph.graph.network import MAX_HOPS, Network
from cookgraph.graph.subgraphs import dish_node
from cookgraph.graph.top_nodes import commonest
from cookgraph.model.action import Action
from cookgraph.model.errors import CookGraphError
from cookgraph.model.subgraph import Node, NodeType, Subgraph
from cookgraph.runtime.edition import Edition
from cookgraph.runtime.household import Household
from cookgraph.text.normalize import printable
from cookgraph.text.phrases import entry, plain
from cookgraph.tools.graph_tools import GRAPH_TOOLS, Line, ToolContext, ToolOutput, described, refusals
from cookgraph.tools.tool_inputs import MAX_NAME, Type
from cookgraph.ui.charts import holdings_charts, rankings_table
from cookgraph.ui.food_card import food_card
from cookgraph.ui.fragments import fragment
from cookgraph.ui.graph_panel import graph_panel, picture
from cookgraph.ui.graph_style import COLOURS
from cookgraph.ui.page import Page, Visit
from cookgraph.ui.widgets import html_view, search_field

MIN_NODES, USUAL_NODES, MAX_NODES = 10, 30, 150
MAX_MATCHES = 10

Updates = dict[Any, Any]


@dataclass(frozen=True, slots=True)
class View:
    """The values of the controls that shape the picture."""

    centre: str
    hops: int
    cap: float
    types: Sequence[NodeType]
    restricted: bool


def build(page: Page) -> None:
    ExplorerTab(page).connect()


def _name(text: object) -> str:
    name = printable(str(text or "")).strip()
    if not 0 < len(name) <= MAX_NAME:
        raise CookGraphError(plain("explorer.name_needed", limit=MAX_NAME))
    return name


def _name_box(key: str, **options: Any) -> gr.Textbox:
    label = plain(f"explorer.boxes.{key}")
    return search_field(label, max_length=MAX_NAME, min_width=0, elem_id=f"explore-{key}", **options)


def _button(key: str, **options: Any) -> gr.Button:
    return gr.Button(plain(f"explorer.buttons.{key}"), scale=0, min_width=0, **options)


def _heading(key: str) -> None:
    html_view(fragment("widgets.heading", text=plain(f"explorer.headings.{key}")))


def _matches(edition: Edition, context: ToolContext, name: str) -> list[Node]:
    """Exact matches first. Each dish's name stands once, for a version that is allowed if there is one."""
    catalog = edition.catalog
    food = context.network.node(f"food:{catalog.taxonomy.lookup(name)}")
    named = edition.find_nodes(name, MAX_MATCHES)
    exact = [node for node in named if node.label == name] + ([food] if food else [])
    alike = [dish_node(catalog.recipe(dish)) for dish in edition.names.rankings(name)["fused"]]
    nodes: dict[tuple[str, str], Node] = {}
    for node in (*exact, *named, *alike):
        key = node.type, node.label
        if key not in nodes or not context.permits(nodes[key]):
            nodes[key] = node
    found = list(nodes.values())
    return (found[:1] + [node for node in found[1:] if context.permits(node)])[:MAX_MATCHES]


class ExplorerTab:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.centre = gr.Textbox("", visible=False)
        self.path = gr.Textbox("", visible=False)  # the ends of the path on show, if one is, on two lines
        with gr.Row(elem_id="explore-top"):
            with gr.Column(scale=2, min_width=300, elem_id="explore-controls"):
                self._lay_out_search()
                self._lay_out_controls()
            with gr.Column(scale=4, min_width=300, elem_id="explore-view"):
                self.graph = graph_panel(
                    empty=plain("explorer.empty"), height=500, click_asks=False, elem_id="explore-graph"
                )
                self.details = html_view(elem_id="explore-details")
        self.charts = html_view(elem_id="explore-charts")
        with gr.Column(elem_classes="cg-card"):
            _heading("tester")
            with gr.Row(elem_classes="cg-explore-row"):
                self.trial, self.run_trial = _name_box("trial"), _button("trial")
            self.rankings = html_view(
                fragment("widgets.hint", text=plain("explorer.tester.intro")), elem_id="explore-rankings"
            )

    def _lay_out_search(self) -> None:
        with gr.Column(elem_classes="cg-card", elem_id="explore-search"):
            with gr.Row(elem_classes="cg-explore-row"):
                self.query, self.search = _name_box("query"), _button("search", variant="primary")
            self.matches = html_view(elem_id="explore-matches")
            with gr.Row(elem_classes="cg-explore-row"):
                self.start, self.end, self.find_path = _name_box("start"), _name_box("end"), _button("path")

    def _lay_out_controls(self) -> None:
        hops = [(plain("explorer.hop_count", hops=hops), hops) for hops in range(1, MAX_HOPS + 1)]
        types = [(entry("labels.node_types")[type_], type_) for type_ in get_args(Type)]
        with gr.Column(elem_classes="cg-card", elem_id="explore-options"):
            self.hops = gr.Radio(hops, value=1, label=plain("explorer.hops"))
            self.cap = gr.Slider(MIN_NODES, MAX_NODES, USUAL_NODES, step=5, label=plain("explorer.cap"))
            self.types = gr.CheckboxGroup(types, label=plain("explorer.types"))
            self.restricted = gr.Checkbox(True, label=plain("explorer.restricted"))

    def connect(self) -> None:
        on = self._page.on
        view = [self.centre, self.hops, self.cap, self.types, self.restricted]
        shown = [self.centre, self.path, self.graph, self.details]
        changes = [control.change for control in (self.hops, self.cap, self.types, self.restricted)]
        on([self._page.opened], self.open_explorer, [self.path, *view], [*shown, self.charts])
        on(
            [self.query.submit, self.search.click],
            self.search_nodes,
            [self.query, *view],
            [*shown, self.matches],
        )
        on(changes, self.redraw, view, shown, trigger_mode="always_last")
        on([self.graph.select], self.select_node, [self.restricted], [self.details])
        on([self.matches.select, self.details.select], self.use_node, view, [*shown, self.start, self.end])
        ends = [self.start, self.end, self.restricted]
        on([self.start.submit, self.end.submit, self.find_path.click], self.show_path, ends, shown)
        on([self.trial.submit, self.run_trial.click], self.try_search, [self.trial], [self.rankings])

    def open_explorer(self, visit: Visit, path: str, *values: Any) -> Updates:
        view = View(*values)
        context = self._context(visit, view.restricted)
        usual = (context.food(food) for food in commonest(context.catalog, "food", MAX_MATCHES))
        centre = context.network.node(view.centre) or next(filter(context.permits, usual), None)
        start, _, end = (path or "").partition("\n")
        shown = (
            self.show_path(visit, start, end, view.restricted) if end else self._around(centre, view, context)
        )
        return {self.charts: holdings_charts(context.catalog), **shown}

    def search_nodes(self, visit: Visit, text: str, *values: Any) -> Updates:
        view, name, edition = View(*values), _name(text), self._page.services.library.current()
        context = self._context(visit, view.restricted, edition)
        nodes = _matches(edition, context, name)
        updates = self._around(nodes[0], view, context) if nodes else {}
        return {
            self.matches: fragment("explorer.matches", name=name, nodes=nodes, colours=COLOURS),
            **updates,
        }

    def redraw(self, visit: Visit, *values: Any) -> Updates:
        view = View(*values)
        context = self._context(visit, view.restricted)
        return self._around(context.network.node(view.centre), view, context)

    def select_node(self, visit: Visit, restricted: bool) -> str:
        context = self._context(visit, restricted)
        return self._details(self._clicked(visit, context.network), context)

    def use_node(self, visit: Visit, *values: Any) -> Updates:
        view = View(*values)
        context = self._context(visit, view.restricted)
        node = self._clicked(visit, context.network)
        box = {"start": self.start, "end": self.end}.get(str(visit.event.get("action")))
        return {box: node.label} if box else self._around(node, view, context)

    def show_path(self, visit: Visit, start: str, end: str, restricted: bool) -> Updates:
        ends = {"start": _name(start), "end": _name(end)}
        context = self._context(visit, restricted)
        try:
            found = GRAPH_TOOLS["find_path"].run(ends, context)
        except CookGraphError as miss:  # it suggests other names, so it should stay in view
            found = ToolOutput((Line(str(miss), ""),))
        details = fragment("explorer.path", lines=found.lines)
        return {self.path: "\n".join(ends.values()), self.graph: picture(found.graph), self.details: details}

    def try_search(self, _: Visit, text: str) -> str:
        return rankings_table(self._page.services.library.current(), _name(text))

    def _context(self, visit: Visit, restricted: bool, edition: Edition | None = None) -> ToolContext:
        services = self._page.services
        facts = Household(services, visit.user_id).facts() if restricted else ()
        constraints = tuple(filter(None, map(constraint_of, facts)))
        return (edition or services.library.current()).tool_context(constraints)

    def _clicked(self, visit: Visit, network: Network) -> Node:
        node = network.node(str(visit.event.get("id")))
        if node is None:
            raise CookGraphError(plain("explorer.gone"))
        return node

    def _around(self, centre: Node | None, view: View, context: ToolContext) -> Updates:
        if centre is None:
            return {self.centre: "", self.path: "", self.graph: picture(Subgraph()), self.details: ""}
        cap = int(min(max(view.cap or USUAL_NODES, MIN_NODES), MAX_NODES))
        graph = context.network.expand(centre.id, view.hops or 1, cap, view.types or ())
        details = self._details(centre, context, drawn=len(graph.nodes), cap=cap)
        return {self.centre: centre.id, self.path: "", self.graph: picture(graph), self.details: details}

    def _details(self, node: Node, context: ToolContext, drawn: int = 0, cap: int = 0) -> str:
        line = described(node, context)
        return fragment(
            "explorer.details",
            node=node,
            colours=COLOURS,
            about=line.source if node.type == "dish" else line.text,
            warnings=[refusal.text for refusal in refusals([node], context)],
            ask=Action(node.label, "node", node.id),
            food=food_card(node, self._page.services.library.current()),
            drawn=drawn,
            cap=cap,
        )
