"""How a subgraph looks, on the page and in a notebook, which should not have to import Gradio."""

from cookgraph.model.subgraph import NodeType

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
    "knowledge": "#b8864b",
}
MOST_CAPTIONS = 14  # past this many links, captions are not drawn
