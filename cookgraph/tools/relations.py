"""Answers to questions about relations: what dishes share, what goes with a food, what is like a dish."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.catalog import Catalog, Mask
from cookgraph.graph.edges import edges_of
from cookgraph.graph.network import Network, dish_of, one_of_each_name
from cookgraph.graph.profiles import profiles_of
from cookgraph.graph.subgraphs import food_node
from cookgraph.graph.tags import tag_key, tag_of, with_wider
from cookgraph.model.recipe import ORIGIN_ORDER, Recipe
from cookgraph.model.relations import (
    Census,
    Connection,
    InCommon,
    Lookalike,
    Lookalikes,
    NotInGraph,
    Overlap,
    Pairings,
    Partner,
    Partners,
    Relate,
    RelationPlan,
    RelationResult,
    Similar,
    Statistics,
)
from cookgraph.model.subgraph import Node
from cookgraph.tools.conditions import outgrown
from cookgraph.tools.restriction_filter import allowed

MAX_COMPARED, MAX_PARTNERS, MAX_LOOKALIKES, MAX_EXAMPLES = 5, 8, 6, 5
_MIN_LIKENESS = 0.2
# 青椒 is named instead of 甜椒 when it accounts for this share of the dishes.
_NARROWER_SHARE = 0.7


def run_relation(plan: RelationPlan, catalog: Catalog) -> RelationResult:
    match plan:
        case InCommon():
            return _overlap(plan, catalog)
        case Pairings():
            return _partners(plan, catalog)
        case Similar():
            return _lookalikes(plan, catalog)
        case Relate():
            return _connection(plan, catalog)
        case Statistics():
            return census(catalog)


def census(catalog: Catalog) -> Census:
    edges = edges_of(catalog)
    origins = Counter(catalog.origins.tolist())
    return Census(
        dishes={origin: origins[place] for place, origin in enumerate(ORIGIN_ORDER) if origins[place]},
        used=dict(Counter(edges.types[edges.dish_counts > 0].tolist())),
        nodes=edges.size,
        edges=len(edges.sources),
        guides=len({passage.guide for passage in catalog.passages}),
        passages=len(catalog.passages),
    )


def count_names(catalog: Catalog, dishes: Mask) -> int:
    """Two sources' 红烧肉 are one dish to a cook."""
    return int(np.count_nonzero(np.bincount(catalog.name_ids[dishes])))


def best_dishes(catalog: Catalog, dishes: Mask, keys: Iterable[str], limit: int) -> tuple[Recipe, ...]:
    """Those in which the keys weigh most, each name once."""
    found = one_of_each_name(catalog, np.flatnonzero(dishes))
    scores = sum((catalog.weights(key)[found] for key in keys), np.zeros(len(found)))
    return tuple(map(catalog.recipe, found[np.argsort(-scores, kind="stable")][:limit].tolist()))


def _overlap(plan: InCommon, catalog: Catalog) -> Overlap | NotInGraph:
    positions = [catalog.position(id_) for id_ in dict.fromkeys(plan.recipe_ids)][:MAX_COMPARED]
    dishes = [dish for dish in positions if dish is not None]
    if not dishes or len(dishes) < len(positions):
        return NotInGraph()
    profiles = [profiles_of(catalog).of(dish) for dish in dishes]
    holders = Counter(node for profile in profiles for node in profile)
    permitted = allowed(catalog, plan.constraints)
    return Overlap(
        recipes=tuple(map(catalog.recipe, dishes)),
        shared=_shared(profiles, catalog.taxonomy),
        own=tuple(
            _narrowest([node for node in profile if holders[node] == 1], catalog.taxonomy)
            for profile in profiles
        ),
        ruled_out=tuple(catalog.recipe(dish) for dish in dishes if not permitted[dish]),
    )


def _shared(profiles: Sequence[dict[Node, float]], taxonomy: Taxonomy) -> tuple[Node, ...]:
    nodes = [node for node in profiles[0] if all(node in profile for profile in profiles)]
    nodes.sort(key=lambda node: -min(profile[node] for profile in profiles))
    return _narrowest(nodes, taxonomy)


def _narrowest(nodes: Sequence[Node], taxonomy: Taxonomy) -> tuple[Node, ...]:
    """Without what another of them implies, and without headings such as 香辛菜."""
    named = [node for node in nodes if not _is_heading(node, taxonomy)]
    implied = {key for node in named for key in _wider_ids(node, taxonomy) if key != node.id}
    return tuple(node for node in named if node.id not in implied)


def _wider_ids(node: Node, taxonomy: Taxonomy) -> list[str]:
    if node.id.startswith("food:"):
        return [f"food:{kind}" for kind in taxonomy.ancestors(node.label)]
    return [tag_key(tag) for tag in with_wider(tag_of(node.id))]


def _is_heading(node: Node, taxonomy: Taxonomy) -> bool:
    return node.id.startswith("food:") and taxonomy.foods[node.label].generic


def _partners(plan: Pairings, catalog: Catalog) -> Partners | NotInGraph:
    taxonomy = catalog.taxonomy
    food = plan.food if plan.food in taxonomy.foods else taxonomy.lookup(plan.food)
    if food is None:
        return NotInGraph(plan.food)
    subject, using = food_node(food, taxonomy), catalog.mask(f"food:{food}")
    dishes = catalog.mask()
    dishes[one_of_each_name(catalog, np.flatnonzero(using & allowed(catalog, plan.constraints)))] = True
    counts = {
        node: count
        for node, count in profiles_of(catalog).commonest(dishes)
        if node.type == "food" and not _is_heading(node, taxonomy) and not taxonomy.related(node.label, food)
    }
    partners: list[Partner] = []
    shown: set[str] = set()
    for node in _distinct_foods(counts, taxonomy):
        recipes = best_dishes(catalog, dishes & catalog.mask(node.id), (subject.id, node.id), MAX_PARTNERS)
        example = next((recipe for recipe in recipes if recipe.id not in shown), recipes[0])
        shown.add(example.id)
        partners.append(Partner(node, counts[node], (example,)))
    total = int(dishes.sum())
    return Partners(subject, total, count_names(catalog, using) - total, tuple(partners))


def _distinct_foods(counts: dict[Node, int], taxonomy: Taxonomy) -> list[Node]:
    """The commonest foods, none of them a kind of another."""
    chosen: list[Node] = []
    for node, count in counts.items():
        if len(chosen) == MAX_PARTNERS:
            break
        if not any(taxonomy.related(node.label, other.label) for other in chosen):
            close = (other for other, times in counts.items() if times >= count * _NARROWER_SHARE)
            kinds = [other for other in close if taxonomy.is_a(other.label, node.label)]
            chosen.append(_narrowest(kinds, taxonomy)[0])
    return sorted(dict.fromkeys(chosen), key=lambda node: -counts[node])


def _lookalikes(plan: Similar, catalog: Catalog) -> Lookalikes | NotInGraph:
    dish = catalog.position(plan.recipe_id)
    if dish is None:
        return NotInGraph()
    profiles, permitted = profiles_of(catalog), allowed(catalog, plan.constraints)
    scores, babies = profiles.likeness(dish), catalog.mask(*outgrown(plan.constraints))
    scores = scores if babies[dish] else np.where(babies, 0, scores)
    close = np.flatnonzero((scores >= _MIN_LIKENESS) & (catalog.name_ids != catalog.name_ids[dish]))
    close = close[np.argsort(-scores[close], kind="stable")]
    own, matches = profiles.of(dish), []
    for other in one_of_each_name(catalog, close[permitted[close]])[:MAX_LOOKALIKES].tolist():
        if shared := _shared([own, profiles.of(other)], catalog.taxonomy):
            matches.append(Lookalike(catalog.recipe(other), shared))
    hidden = {catalog.names[other] for other in one_of_each_name(catalog, close)[:MAX_LOOKALIKES]}
    hidden -= {catalog.names[other] for other in close[permitted[close]]}
    return Lookalikes(catalog.recipe(dish), tuple(matches), len(hidden))


def _connection(plan: Relate, catalog: Catalog) -> Connection | NotInGraph:
    permitted = allowed(catalog, plan.constraints)
    network, whole = Network(catalog, permitted), Network(catalog)
    ids = plan.node_id, plan.other_node_id
    one, other = map(network.node, ids)
    if one is None or other is None:
        missing = ids[one is not None]
        return NotInGraph("" if missing.startswith("dish:") else missing.partition(":")[2])
    first, second = map(network.dishes, ids)
    both = count_names(catalog, first & second)
    dishes = [dish for id_ in dict.fromkeys(ids) if (dish := dish_of(catalog, id_)) is not None]
    return Connection(
        ends=(one, other),
        counts=(count_names(catalog, first), count_names(catalog, second)),
        both=both,
        hidden=count_names(catalog, whole.dishes(one.id) & whole.dishes(other.id)) - both,
        examples=best_dishes(catalog, first & second, ids, MAX_EXAMPLES),
        path=network.path(*ids),
        ruled_out=tuple(catalog.recipe(dish) for dish in dishes if not permitted[dish]),
    )
