"""Links of the graph as short Chinese facts, each with where it comes from."""

from dataclasses import dataclass

from cookgraph.graph.catalog import Catalog
from cookgraph.graph.network import dish_of
from cookgraph.model.recipe import Recipe
from cookgraph.model.relations import Census
from cookgraph.model.subgraph import Link, Node, Subgraph
from cookgraph.text.phrases import entry, plain


@dataclass(frozen=True, slots=True)
class Line:
    text: str
    source: str


def recipe_line(text: str, recipe: Recipe) -> Line:
    origin = entry("labels.origins")[recipe.source.origin]
    return Line(text, plain("labels.source", origin=origin, title=recipe.name, at=recipe.source.location))


def graph_line(text: str) -> Line:
    return Line(text, entry("relations.sources.graph"))


def link_lines(graph: Subgraph, catalog: Catalog) -> list[Line]:
    nodes = {node.id: node for node in graph.nodes}
    return [_link_line(link, nodes[link.source], nodes[link.target], catalog) for link in graph.links]


def _link_line(link: Link, source: Node, target: Node, catalog: Catalog) -> Line:
    dish = dish_of(catalog, source.id)
    if dish is None:
        text = plain(f"relations.links.{link.relation}", food=source.label, other=target.label)
        return Line(text, entry("relations.sources.taxonomy"))
    recipe = catalog.recipe(dish)
    values = {
        "dish": source.label,
        "name": target.label,
        "relation": entry("labels.relations")[link.relation],
    }
    if not target.id.startswith("food:"):
        return recipe_line(plain("relations.links.tag", inferred=bool(link.label), **values), recipe)
    items = [item for item in recipe.ingredients if target.label in catalog.taxonomy.read(item.name).foods]
    optional = bool(items) and all(item.optional for item in items)
    return recipe_line(plain("relations.links.food", amount=link.label, optional=optional, **values), recipe)


def recipes_in(graph: Subgraph, catalog: Catalog) -> tuple[Recipe, ...]:
    dishes = (dish_of(catalog, node.id) for node in graph.nodes)
    return tuple(catalog.recipe(dish) for dish in dishes if dish is not None)


def census_lines(census: Census) -> list[Line]:
    origins, types = entry("labels.origins"), entry("labels.node_types")
    sources = [(origins[origin], count) for origin, count in census.dishes.items()]
    used = [(label, census.used[type_]) for type_, label in types.items() if type_ in census.used]
    texts = [
        plain("relations.census.dishes", total=sum(census.dishes.values()), sources=sources),
        plain("relations.census.used", used=used),
        plain("relations.census.size", nodes=census.nodes, edges=census.edges),
        plain("relations.census.guides", guides=census.guides, passages=census.passages),
    ]
    return [graph_line(text) for text in texts if text]
