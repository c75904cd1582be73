"""Nodes and links of the knowledge graph. A node's id is `dish:<recipe id>`, `food:<name>` or a tag's key."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import starmap

from cookgraph.food.taxonomy import Edge, Taxonomy
from cookgraph.graph.tags import tag_key
from cookgraph.knowledge.conditions import condition
from cookgraph.model.memory import Fact
from cookgraph.model.recipe import Ingredient, Recipe, Tag
from cookgraph.model.subgraph import Link, Node, NodeType, Subgraph
from cookgraph.text.phrases import entry


def dish_node(recipe: Recipe) -> Node:
    return Node(f"dish:{recipe.id}", recipe.name, "dish")


@lru_cache(maxsize=4096)
def food_node(food: str, taxonomy: Taxonomy) -> Node:
    return Node(f"food:{food}", food, "seasoning" if taxonomy.is_seasoning(food) else "food")


@lru_cache(maxsize=1024)
def tag_node(tag: Tag) -> Node:
    return Node(tag_key(tag), tag.name, tag.kind)


def dish_subgraph(
    recipe: Recipe, taxonomy: Taxonomy, ingredients: Iterable[Ingredient] = (), tags: Iterable[Tag] = ()
) -> Subgraph:
    """A dish with the given ones of its ingredients and tags."""
    dish = dish_node(recipe)
    ends = [
        (food_node(food, taxonomy), str(item.role), item.amount)
        for item in ingredients
        for food in taxonomy.read(item.name).foods or (item.name,)
    ]
    ends += [(tag_node(tag), tag.kind, entry("labels.inferred") if tag.inferred else "") for tag in tags]
    return Subgraph(
        (dish, *{node.id: node for node, _, _ in ends}.values()),
        tuple(starmap(Link, dict.fromkeys([(dish.id, node.id, *rest) for node, *rest in ends]))),
    )


def taxonomy_subgraph(edges: Iterable[Edge], taxonomy: Taxonomy) -> Subgraph:
    chain = list(edges)
    foods = dict.fromkeys(food for source, _, target in chain for food in (source, target))
    return Subgraph(
        tuple(food_node(food, taxonomy) for food in foods),
        tuple(Link(f"food:{source}", f"food:{target}", relation) for source, relation, target in chain),
    )


def union(parts: Iterable[Subgraph]) -> Subgraph:
    graphs = list(parts)
    nodes = {node.id: node for graph in graphs for node in graph.nodes}
    links = dict.fromkeys(link for graph in graphs for link in graph.links)
    return Subgraph(tuple(nodes.values()), tuple(links))


def memory_subgraph(facts: Iterable[Fact]) -> Subgraph:
    """The household: each member with what is remembered of them."""
    types: dict[str, NodeType] = {
        "diet": "restriction",
        "condition": "restriction",
        "age": "restriction",
        "no_tag": "taste",
        "no_tool": "tool",
        "has_tool": "tool",
    }
    parts = []
    for fact in facts:
        member = Node(f"member:{fact.member}", fact.member or entry("labels.me"), "member")
        kind, name = types.get(fact.relation, "food"), fact.target.rpartition(":")[2]
        name = condition(name).label if fact.relation == "condition" else name
        target = Node(f"{kind}:{name}", name, kind)
        parts.append(Subgraph((member, target), (Link(member.id, target.id, fact.relation),)))
    return union(parts)
