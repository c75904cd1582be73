"""In IPython, importing this makes a Reply display as its answer and subgraph, with no script or network."""

import base64
from dataclasses import dataclass

import numpy as np

from cookgraph.model.reply import Reply
from cookgraph.model.subgraph import Subgraph
from cookgraph.text.phrases import entry, plain
from cookgraph.ui.badge import badge_of
from cookgraph.ui.fragments import asset, fragment
from cookgraph.ui.graph_style import COLOURS, MOST_CAPTIONS
from cookgraph.ui.prose import Prose

_WIDTH, _MARGIN = 760, 56
_LEAST_SPREAD = 0.5  # so that a straight path is not stretched into a zigzag


@dataclass(frozen=True, slots=True)
class Styled:
    """HTML from `cookgraph.ui.charts`, with the page's style sheet. The notebooks of 0.1.0 import it."""

    html: str

    def _repr_html_(self) -> str:
        return f"<style>{asset('explorer.css')}</style>{self.html}"


def reply_html(reply: Reply) -> str:
    answer = Prose().html(reply.text)
    parts = {"badge": badge_of(reply), "citations": reply.citations, "choices": reply.choices}
    return fragment("explorer.reply", answer=answer, picture=subgraph_html(reply.graph), **parts)


def subgraph_html(graph: Subgraph) -> str:
    if not graph.nodes:
        return ""
    # Notebook viewers remove inline SVG, but keep an image.
    data = base64.b64encode(_drawing(graph).encode()).decode()
    return f'<img alt="{plain("page.graph.name")}" src="data:image/svg+xml;base64,{data}">'


def _drawing(graph: Subgraph) -> str:
    height = min(220 + 12 * len(graph.nodes), 640)
    places = _places(graph, height)
    relations = entry("labels.relations") if len(graph.links) <= MOST_CAPTIONS else {}
    shown, names = {node.type for node in graph.nodes}, entry("labels.node_types")
    return fragment(
        "explorer.drawing",
        width=_WIDTH,
        height=height,
        nodes=[(node, places[node.id], COLOURS[node.type]) for node in graph.nodes],
        links=[
            (places[link.source], places[link.target], relations.get(link.relation)) for link in graph.links
        ],
        legend=[(names[type_], colour) for type_, colour in COLOURS.items() if type_ in shown],
    )


def _places(graph: Subgraph, height: int) -> dict[str, tuple[int, int]]:
    import networkx as nx

    network = nx.Graph((link.source, link.target) for link in graph.links)
    network.add_nodes_from(node.id for node in graph.nodes)
    # Parts that are not linked would otherwise fly apart and squeeze the rest.
    distances = {
        node: dict.fromkeys(network, 4) | reached for node, reached in nx.shortest_path_length(network)
    }
    layout = nx.kamada_kawai_layout(network, distances)
    points = np.array(list(layout.values()))
    spread = (points - points.min(axis=0)) / np.maximum(np.ptp(points, axis=0), _LEAST_SPREAD)
    pixels = _MARGIN + spread * (_WIDTH - 2 * _MARGIN, height - 2 * _MARGIN) - (0, _MARGIN // 3)
    return {node: (round(x), round(y)) for node, (x, y) in zip(layout, pixels.tolist(), strict=True)}


def _register() -> None:
    from IPython.core.getipython import get_ipython

    shell = get_ipython()
    if shell and shell.display_formatter:
        formatter = shell.display_formatter.formatters["text/html"]
        formatter.for_type(Reply, reply_html)
        formatter.for_type(Subgraph, subgraph_html)


_register()
