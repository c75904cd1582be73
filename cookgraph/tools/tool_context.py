"""What a graph tool is given and gives back, and how it turns names into nodes."""

import json
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from functools import cached_property

from cookgraph.graph.catalog import Catalog, Mask
from cookgraph.graph.network import Network, dish_of
from cookgraph.graph.subgraphs import dish_node, food_node, tag_node
from cookgraph.graph.tags import TAG_KINDS, canonical, defined_tags
from cookgraph.model.constraint import Constraint
from cookgraph.model.errors import CookGraphError
from cookgraph.model.recipe import Tag
from cookgraph.model.subgraph import Node, Subgraph
from cookgraph.text.normalize import normalize, printable
from cookgraph.text.phrases import plain
from cookgraph.tools.facts import Line
from cookgraph.tools.restriction_filter import allowed, food_allowed

_CANDIDATES, _SUGGESTIONS = 20, 4


@dataclass(frozen=True, slots=True)
class ToolOutput:
    lines: tuple[Line, ...]
    recipe_ids: tuple[str, ...] = ()  # the dishes that it offers; never one that is ruled out
    graph: Subgraph = field(default_factory=Subgraph)

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)


@dataclass(frozen=True)
class ToolContext:
    """A name is resolved only when it is a node's own name or alias. A near miss is suggested, not taken."""

    catalog: Catalog
    constraints: tuple[Constraint, ...]
    find_nodes: Callable[[str, int], list[Node]]  # dishes too, an exact match first
    find_similar: Callable[[str, int], list[int]]  # empty without vectors

    @cached_property
    def allowed(self) -> Mask:
        return allowed(self.catalog, self.constraints)

    @cached_property
    def network(self) -> Network:
        return Network(self.catalog, self.allowed)

    def permits(self, node: Node) -> bool:
        if node.type == "dish":
            dish = dish_of(self.catalog, node.id)
            return dish is not None and bool(self.allowed[dish])
        return not node.id.startswith("food:") or food_allowed(self.catalog, node.label, self.constraints)

    def node(self, name: str) -> Node:
        dish = self.find_dish(name)
        nodes = [
            self._food(name),
            self.find_tag(name),
            None if dish is None else dish_node(self.catalog.recipe(dish)),
        ]
        found = [node for node in nodes if node]
        if not found:
            raise self._unknown("node", name)
        return next((node for node in found if normalize(node.label) == normalize(name)), found[-1])

    def food(self, name: str) -> Node:
        if node := self._food(name):
            return node
        raise self._unknown("food", name)

    def tag(self, name: str) -> Node:
        if node := self.find_tag(name):
            return node
        raise self._unknown("tag", name)

    def dish(self, name: str) -> int:
        """Of several recipes with one name, the first that is allowed."""
        dish = self.find_dish(name)
        if dish is None:
            raise self._unknown("dish", name)
        return dish

    def _food(self, name: str) -> Node | None:
        food = self.catalog.taxonomy.lookup(name)
        return food_node(food, self.catalog.taxonomy) if food else None

    def find_tag(self, name: str) -> Node | None:
        defined = set(defined_tags())
        tags = sorted((canonical(Tag(kind, name)) for kind in TAG_KINDS), key=lambda tag: tag.name != name)
        return next(
            (tag_node(tag) for tag in tags if tag in defined or self.network.node(tag_node(tag).id)), None
        )

    def find_dish(self, name: str) -> int | None:
        catalog, wanted = self.catalog, normalize(name)
        positions = (dish_of(catalog, node.id) for node in self.find_nodes(name, _CANDIDATES))
        candidates = [dish for dish in positions if dish is not None]
        named = [dish for dish in candidates if normalize(catalog.names[dish]) == wanted] or [
            dish for dish in candidates if wanted in map(normalize, catalog.recipe(dish).aliases)
        ]
        if not named:
            return None
        namesakes = catalog.name_ids == catalog.name_ids[named[0]]
        usable = namesakes & self.allowed
        return int((usable if usable.any() else namesakes).argmax())

    def _unknown(self, what: str, name: str) -> CookGraphError:
        near = dict.fromkeys(
            node.label
            for node in self.find_nodes(name, _CANDIDATES)
            if self.permits(node)
            and what in ("node", "tag" if node.type in TAG_KINDS else node.id.split(":")[0])
        )
        values = {"what": what, "name": printable(name), "near": list(near)[:_SUGGESTIONS]}
        return CookGraphError(plain("graph_tools.unknown_name", **values))
