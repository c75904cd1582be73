"""The tools that a model or an API client may call. The user's restrictions apply to every call."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from cookgraph.graph.network import dish_of
from cookgraph.model.errors import CookGraphError
from cookgraph.model.subgraph import Node, Subgraph
from cookgraph.text.normalize import printable
from cookgraph.text.phrases import entry, plain
from cookgraph.tools import tool_inputs as inputs
from cookgraph.tools.dish_tools import filter_dishes, get_recipe, ruled_out_line, semantic_search
from cookgraph.tools.facts import Line, census_lines, graph_line, link_lines, recipe_line, recipes_in
from cookgraph.tools.relations import census, count_names
from cookgraph.tools.tool_context import ToolContext, ToolOutput

__all__ = ["GRAPH_TOOLS", "GraphTool", "Line", "ToolContext", "ToolOutput", "described", "refusals"]

_SEARCH_CANDIDATES, _MAX_PROBLEMS, _MAX_FIELD_NAME = 60, 3, 40


@dataclass(frozen=True, slots=True)
class GraphTool:
    name: str
    description: str
    input_model: type[inputs.Input]
    _function: Callable[[Any, ToolContext], ToolOutput]

    def run(self, arguments: Mapping[str, object], context: ToolContext) -> ToolOutput:
        """Raises CookGraphError for arguments outside the schema and for names that the graph lacks."""
        if not isinstance(arguments, Mapping):
            raise CookGraphError(plain("graph_tools.not_an_object", tool=self.name))
        # Models send null for what they mean to leave out.
        stated = {name: value for name, value in arguments.items() if value is not None}
        try:
            given = self.input_model.model_validate(stated)
        except ValidationError as error:
            problems = [_problem(details) for details in error.errors()[:_MAX_PROBLEMS]]
            fields = list(self.input_model.model_fields)
            message = plain("graph_tools.bad_arguments", tool=self.name, problems=problems, fields=fields)
            raise CookGraphError(message) from None
        return self._function(given, context)


def _problem(details: Mapping[str, Any]) -> str:
    kind = details["type"] if details["type"] in entry("graph_tools.problems") else "other"
    field = printable(".".join(map(str, details["loc"])))[:_MAX_FIELD_NAME]
    return plain(f"graph_tools.problems.{kind}", field=field, **details.get("ctx", {}))


def _search_entity(given: inputs.SearchEntity, context: ToolContext) -> ToolOutput:
    found = [
        node for node in context.find_nodes(given.name, _SEARCH_CANDIDATES) if given.type in (None, node.type)
    ]
    distinct: dict[tuple[str, str], Node] = {}
    for node in filter(context.permits, found):
        distinct.setdefault((node.type, node.label), node)
    nodes = list(distinct.values())[: given.limit]
    best_is_hidden = found and (found[0].type, found[0].label) not in distinct
    lines = refusals(found[:1], context) if best_is_hidden else []
    lines += [described(node, context) for node in nodes]
    nothing = graph_line(plain("graph_tools.no_entity", name=printable(given.name)))
    return _output(lines or [nothing], Subgraph(tuple(nodes)), context)


def described(node: Node, context: ToolContext) -> Line:
    catalog = context.catalog
    if (dish := dish_of(catalog, node.id)) is not None:
        return recipe_line(plain("graph_tools.dish_entity", name=node.label), catalog.recipe(dish))
    count = count_names(catalog, context.network.dishes(node.id))
    type_ = entry("labels.node_types")[node.type]
    return graph_line(plain("graph_tools.entity", name=node.label, type=type_, count=count))


def _neighbours(given: inputs.Neighbours, context: ToolContext) -> ToolOutput:
    node = context.node(given.name)
    if refused := refusals([node], context):
        return ToolOutput(tuple(refused))
    around = context.network.neighbours(node.id, [given.type] if given.type else ())
    around = [other for other in around if other.type == "dish" or context.permits(other)]
    whole = context.network.subgraph([node.id, *(other.id for other in around[: given.limit])])
    graph = Subgraph(
        whole.nodes, tuple(link for link in whole.links if node.id in (link.source, link.target))
    )
    summary = plain(
        "graph_tools.neighbours", name=node.label, total=len(around), shown=len(around[: given.limit])
    )
    return _output([graph_line(summary), *link_lines(graph, context.catalog)], graph, context)


def _find_path(given: inputs.FindPath, context: ToolContext) -> ToolOutput:
    one, other = context.node(given.start), context.node(given.end)
    if one == other:
        raise CookGraphError(plain("graph_tools.same_ends", name=one.label))
    path = context.network.path(one.id, other.id, given.max_hops)
    names = [node.label for node in path.nodes]
    summary = plain("graph_tools.path", names=names, one=one.label, other=other.label, hops=given.max_hops)
    lines = [graph_line(summary), *link_lines(path, context.catalog), *refusals([one, other], context)]
    return _output(lines, path, context)


def _statistics(_: inputs.Input, context: ToolContext) -> ToolOutput:
    lines = census_lines(census(context.catalog))
    if context.constraints:
        lines.append(graph_line(plain("graph_tools.allowed", count=int(context.allowed.sum()))))
    return ToolOutput(tuple(lines))


def refusals(nodes: Sequence[Node], context: ToolContext) -> list[Line]:
    return [
        graph_line(plain("graph_tools.banned", name=node.label))
        if (dish := dish_of(context.catalog, node.id)) is None
        else ruled_out_line(dish, context)
        for node in nodes
        if not context.permits(node)
    ]


def _output(lines: Sequence[Line], graph: Subgraph, context: ToolContext) -> ToolOutput:
    offered = Subgraph(tuple(filter(context.permits, graph.nodes)))
    return ToolOutput(
        tuple(lines), tuple(recipe.id for recipe in recipes_in(offered, context.catalog)), graph
    )


GRAPH_TOOLS: dict[str, GraphTool] = {
    tool.name: tool
    for tool in (
        GraphTool(
            "search_entity",
            "Find dishes, foods and tags by name, closest first. Use it to learn the graph's own spelling.",
            inputs.SearchEntity,
            _search_entity,
        ),
        GraphTool(
            "neighbours",
            "List what is linked to a dish, food or tag: ingredients, tags, dishes, kinds of a food.",
            inputs.Neighbours,
            _neighbours,
        ),
        GraphTool(
            "find_path",
            "Show how two dishes, foods or tags are related, by a short path that avoids hubs such as salt.",
            inputs.FindPath,
            _find_path,
        ),
        GraphTool(
            "filter_dishes",
            "List the dishes that meet all of the given conditions. Give at least one.",
            inputs.FilterDishes,
            filter_dishes,
        ),
        GraphTool(
            "semantic_search",
            "Find dishes that suit a description. It ignores negation: use filter_dishes to leave foods out.",
            inputs.SemanticSearch,
            semantic_search,
        ),
        GraphTool(
            "get_recipe",
            "Read one dish's ingredients with their amounts, its steps and its tips.",
            inputs.GetRecipe,
            get_recipe,
        ),
        GraphTool(
            "statistics", "Count the graph's dishes, foods, tags and links.", inputs.Input, _statistics
        ),
    )
}
