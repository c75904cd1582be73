"""CookGraph answers Chinese cooking questions from a recipe knowledge graph.

The names in `__all__` are the public API. Everything in the subpackages may change between releases.
"""

import sys

from cookgraph.model.errors import CookGraphError
from cookgraph.model.reply import Reply
from cookgraph.pipeline import CookGraph

__all__ = ["CookGraph", "CookGraphError", "Reply"]

if "IPython" in sys.modules:
    from cookgraph.ui import notebook  # noqa: F401  (shows a Reply as its answer and subgraph)
