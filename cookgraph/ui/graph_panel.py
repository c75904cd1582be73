"""A subgraph drawn by pyvis's vis-network. The library is served once; each picture is a little JSON."""

from collections import defaultdict
from typing import Any

import gradio as gr
from pyvis.network import Network

from cookgraph.model.subgraph import Link, NodeType, Subgraph
from cookgraph.text.phrases import entry, plain
from cookgraph.ui.fragments import asset, fragment
from cookgraph.ui.graph_style import COLOURS, MOST_CAPTIONS
from cookgraph.ui.http.routes import VIS_NETWORK

Picture = dict[str, Any]

_RULED_OUT = "#b8b2ad"
_LARGE: tuple[NodeType, ...] = ("dish", "member", "guide")


def graph_panel(*, empty: str = "", height: int = 380, click_asks: bool = True, **options: Any) -> gr.HTML:
    """Shows a `picture`, or the text `empty`. `options` go to `gr.HTML`.

    A click on a node sends its action to the chat. Without `click_asks` it fires the panel's `select`
    instead, with the node's `id`, `label` and `type` in `visit.event`.
    """
    return gr.HTML(
        picture(Subgraph()),
        html_template=fragment(
            "widgets.graph", empty=empty or plain("page.graph.empty"), height=height, click_asks=click_asks
        ),
        js_on_load=asset("graph_layout.js") + asset("graph.js"),
        head=f'<script src="{VIS_NETWORK}"></script>',
        apply_default_css=False,
        **options,
    )


def _caption(link: Link) -> str:
    return f"{entry('labels.relations').get(link.relation, link.relation)} {link.label}".strip()


def _ruled_out(graph: Subgraph) -> set[str]:
    """What a restriction points at, and whatever holds it: such a dish must not look like an offer."""
    found = {link.target for link in graph.links if link.relation == "rules_out"}
    holds = [link for link in graph.links if link.relation != "rules_out"]
    while more := {link.source for link in holds if link.target in found} - found:
        found |= more
    return found


def picture(graph: Subgraph) -> Picture:
    network, ruled_out = Network(directed=True), _ruled_out(graph)
    for node in graph.nodes:
        size = 12 if node.type in _LARGE else 8
        network.add_node(node.id, node.label, color=COLOURS[node.type], size=size, type=node.type)
        if node.type == "dish" and node.id in ruled_out:
            network.node_map[node.id].update(color=_RULED_OUT, size=8)
    between: defaultdict[tuple[str, str], list[Link]] = defaultdict(list)
    for link in graph.links:
        if link.source in network.node_map and link.target in network.node_map:
            between[link.source, link.target].append(link)
    for (source, target), links in between.items():
        caption = " / ".join(map(_caption, links))
        label = caption if len(between) <= MOST_CAPTIONS else ""
        style = {"color": COLOURS["restriction"], "dashes": True} if target in ruled_out else {}
        network.add_edge(source, target, title=caption, label=label, **style)
    shown = {node.type for node in graph.nodes}
    names = entry("labels.node_types")
    legend = [{"name": names[kind], "colour": colour} for kind, colour in COLOURS.items() if kind in shown]
    if any(node["color"] == _RULED_OUT for node in network.nodes):
        legend.append({"name": plain("page.graph.ruled_out"), "colour": _RULED_OUT})
    return {"nodes": network.nodes, "edges": network.edges, "legend": legend}
