"""A subgraph drawn by pyvis's vis-network. The library is served once; each picture is a little JSON."""

from collections import defaultdict
from typing import Any

import gradio as gr
from pyvis.network import Network

from cookgraph.model.subgraph import Link, NodeType, Subgraph
from cookgraph.text.phrases import entry, plain
from cookgraph.ui.fragments import asset, fragment
from cookgraph.ui.routes import VIS_NETWORK

Picture = dict[str, Any]

# Mid tones, which read on a light and on a dark ground.
COLOURS: dict[NodeType, str] = {
    "dish": "#e2572b",
    "food": "#4c9f50",
    "seasoning": "#e0a526",
    "technique": "#3d8bd4",
    "taste": "#e072a4",
    "cuisine": "#8f6bd1",
    "course": "#21a6a1",
    "tool": "#7f8c9a",
    "scenario": "#9db52f",
    "guide": "#a87850",
    "restriction": "#c2255c",
    "member": "#5468d4",
}
_LARGE: tuple[NodeType, ...] = ("dish", "member", "guide")
_MOST_CAPTIONS = 14  # past this many edges, captions show on hover only


def graph_panel(*, empty: str = "", height: int = 380, click_asks: bool = True, **options: Any) -> gr.HTML:
    """Shows a `picture`, or the text `empty`. `options` go to `gr.HTML`.

    A click on a node sends its label to the chat. Without `click_asks` it fires the panel's `select`
    instead, with the node's `id`, `label` and `type` in `visit.event`.
    """
    return gr.HTML(
        picture(Subgraph()),
        html_template=fragment(
            "widgets.graph", empty=empty or plain("page.graph.empty"), height=height, click_asks=click_asks
        ),
        js_on_load=asset("graph.js"),
        head=f'<script src="{VIS_NETWORK}"></script>',
        apply_default_css=False,
        **options,
    )


def _caption(link: Link) -> str:
    return f"{entry('labels.relations').get(link.relation, link.relation)} {link.label}".strip()


def picture(graph: Subgraph) -> Picture:
    network = Network(directed=True)
    for node in graph.nodes:
        size = 17 if node.type in _LARGE else 10
        network.add_node(node.id, node.label, color=COLOURS[node.type], size=size, type=node.type)
    captions: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for link in graph.links:
        if link.source in network.node_map and link.target in network.node_map:
            captions[link.source, link.target].append(_caption(link))
    for (source, target), parts in captions.items():
        caption = " / ".join(parts)
        network.add_edge(
            source, target, title=caption, label=caption if len(captions) <= _MOST_CAPTIONS else ""
        )
    shown = {node.type for node in graph.nodes}
    names = entry("labels.node_types")
    legend = [{"name": names[kind], "colour": colour} for kind, colour in COLOURS.items() if kind in shown]
    return {"nodes": network.nodes, "edges": network.edges, "legend": legend}
