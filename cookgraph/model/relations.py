"""Questions about how dishes, foods and tags relate, and what the graph says to them."""

from dataclasses import dataclass

from cookgraph.model.constraint import Constraint
from cookgraph.model.recipe import Origin, Recipe
from cookgraph.model.subgraph import Node, NodeType, Subgraph


@dataclass(frozen=True, slots=True)
class InCommon:
    recipe_ids: tuple[str, ...]
    constraints: tuple[Constraint, ...] = ()  # only to warn: the user named these dishes


@dataclass(frozen=True, slots=True)
class Pairings:
    food: str
    constraints: tuple[Constraint, ...] = ()


@dataclass(frozen=True, slots=True)
class Similar:
    recipe_id: str
    constraints: tuple[Constraint, ...] = ()


@dataclass(frozen=True, slots=True)
class Relate:
    node_id: str
    other_node_id: str
    constraints: tuple[Constraint, ...] = ()


@dataclass(frozen=True, slots=True)
class Statistics:
    pass


RelationPlan = InCommon | Pairings | Similar | Relate | Statistics


@dataclass(frozen=True, slots=True)
class Overlap:
    """Foods and tags, the most telling first."""

    recipes: tuple[Recipe, ...]
    shared: tuple[Node, ...]
    own: tuple[tuple[Node, ...], ...]  # for each recipe, what none of the others has
    ruled_out: tuple[Recipe, ...] = ()


@dataclass(frozen=True, slots=True)
class Partner:
    food: Node
    count: int
    examples: tuple[Recipe, ...]


@dataclass(frozen=True, slots=True)
class Partners:
    food: Node
    total: int  # allowed dishes that use the food
    hidden: int  # dishes that use it and are ruled out
    partners: tuple[Partner, ...]


@dataclass(frozen=True, slots=True)
class Lookalike:
    recipe: Recipe
    shared: tuple[Node, ...]


@dataclass(frozen=True, slots=True)
class Lookalikes:
    recipe: Recipe
    matches: tuple[Lookalike, ...]
    hidden: int  # dishes that would have been among them, but are ruled out


@dataclass(frozen=True, slots=True)
class Connection:
    ends: tuple[Node, Node]
    counts: tuple[int, int]  # allowed dishes of each end
    both: int
    hidden: int  # dishes of both ends that are ruled out
    examples: tuple[Recipe, ...]
    path: Subgraph  # nodes and links in the order walked; empty when there is none
    ruled_out: tuple[Recipe, ...] = ()  # an end that is a dish


@dataclass(frozen=True, slots=True)
class Census:
    dishes: dict[Origin, int]
    used: dict[NodeType, int]  # foods, seasonings and tags that some recipe has
    nodes: int
    edges: int
    guides: int
    passages: int


@dataclass(frozen=True, slots=True)
class NotInGraph:
    name: str = ""  # empty when only an id is known


RelationResult = Overlap | Partners | Lookalikes | Connection | Census | NotInGraph
