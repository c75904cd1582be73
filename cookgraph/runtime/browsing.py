"""The recipes of a build for a program: as a table, one by one, and as a networkx graph."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from cookgraph.food.restrictions import unknown_targets
from cookgraph.graph.catalog import Catalog, Mask
from cookgraph.graph.tags import TAG_KINDS
from cookgraph.model.constraint import Constraint, Query
from cookgraph.model.errors import CookGraphError
from cookgraph.model.nutrition import NUTRIENTS
from cookgraph.model.recipe import ORIGIN_ORDER
from cookgraph.model.results import RecipeInfo
from cookgraph.runtime.edition import Edition
from cookgraph.text.normalize import normalize
from cookgraph.text.phrases import plain
from cookgraph.tools.limits import within_limits
from cookgraph.tools.recipe_info import recipe_info
from cookgraph.tools.restriction_filter import allowed
from cookgraph.tools.tool_context import ToolContext


def recipe_table(
    edition: Edition,
    foods: Sequence[str],
    without: Sequence[str],
    tags: Sequence[str],
    max_minutes: float | None,
) -> Any:
    import pandas as pd

    catalog, context = edition.catalog, edition.tool_context()
    mask = _free_of(without, context)
    for node in (*map(context.food, foods), *map(context.tag, tags)):
        mask &= catalog.mask(node.id)
    if max_minutes is not None:
        mask &= within_limits(Query(max_minutes=int(min(max_minutes, 2**31))), catalog)
    stated = {"minutes": catalog.minutes, "difficulty": catalog.difficulty}
    table = pd.DataFrame(
        {
            "name": catalog.names,
            **{name: np.where(column > 0, column, np.nan) for name, column in stated.items()},
            **{str(name): catalog.serving(name).astype(float).round(1) for name in NUTRIENTS},
            "foods": _held(catalog, ["uses"]),
            "tags": _held(catalog, TAG_KINDS),
            "origin": np.array(ORIGIN_ORDER)[catalog.origins],
            "id": catalog.ids,
        }
    )
    return table[mask].reset_index(drop=True)


def _free_of(names: Sequence[str], context: ToolContext) -> Mask:
    return allowed(context.catalog, [rule for name in names for rule in _rules_against(name, context)])


def _rules_against(name: str, context: ToolContext) -> list[Constraint]:
    """A name may be both a food and a tag. A misspelt one would leave nothing out, so it is refused."""
    catalog, food = context.catalog, Constraint("avoid", normalize(name))
    unknown = unknown_targets([food], catalog.taxonomy)
    if node := context.find_tag(name):
        tag = Constraint("no_tag", node.id)
        return [tag] if unknown else [tag, food]
    for word in unknown:
        if not catalog.mentioning(word).any():
            raise CookGraphError(plain("graph_tools.unknown_name", what="food", name=word, near=[]))
    return [food]


def _held(catalog: Catalog, kinds: Iterable[str]) -> list[list[str]]:
    """From the posting lists, which is many times quicker than reading each recipe."""
    held: list[dict[str, None]] = [{} for _ in range(len(catalog))]
    for kind in kinds:
        for name in catalog.postings.names(kind):
            for dish in catalog.postings.dishes(f"{kind}:{name}").tolist():
                held[dish][name] = None
    return list(map(list, held))


def one_recipe(edition: Edition, name: str) -> RecipeInfo:
    catalog = edition.catalog
    dish = catalog.position(name)
    if dish is None:
        found = edition.names.resolve(name)
        if found.verdict not in ("exact", "renamed"):
            near = [catalog.names[other] for other in found.dishes]
            raise CookGraphError(plain("graph_tools.unknown_name", what="dish", name=name, near=near))
        dish = found.dishes[0]
    return recipe_info(catalog.recipe(dish), catalog.taxonomy)


def whole_graph(catalog: Catalog) -> Any:
    """The graph of `cookgraph export` with readable ids, inferred tags and each ingredient's usual name."""
    import networkx as nx

    from cookgraph.sources.export import labelled, to_pickle_graph  # slow to import

    graph = to_pickle_graph(map(labelled, catalog.recipes()), inferred=True)
    seen: Counter[str] = Counter()
    ids = {}
    for key, node in graph.nodes.items():
        if node["label"] in ("Ingredient", "Seasoning"):
            node["food"] = next(iter(catalog.taxonomy.read(node["name"]).foods), node["name"])
        is_method = node["label"] == "CookingMethod"  # its name is the whole text
        named = graph.nodes[next(graph.predecessors(key))] if is_method else node
        id_ = f"{node.get('kind', node['label']).lower()}:{named['name']}"
        seen[id_] += 1
        ids[key] = id_ if seen[id_] == 1 else f"{id_}~{seen[id_]}"
    return nx.relabel_nodes(graph, ids)
