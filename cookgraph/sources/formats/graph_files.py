"""Reading GraphML, and Neo4j's pair of CSV files."""

import re
from pathlib import PurePosixPath

from cookgraph.model.errors import CookGraphError
from cookgraph.sources.exchange import graphml, neo4j
from cookgraph.sources.formats.graph_recipes import recipes_of
from cookgraph.sources.harvest import File, Found, ignoring
from cookgraph.text.decoding import decode
from cookgraph.text.phrases import plain

_STEMS = {neo4j.NODES: "nodes", neo4j.RELATIONSHIPS: "relationships"}


def is_graph_file(name: str) -> bool:
    return name.lower().endswith((graphml.SUFFIX, neo4j.NODES, neo4j.RELATIONSHIPS))


def read_graphml(file: File) -> Found:
    return recipes_of(graphml.from_graphml(file.text), file)


def read_neo4j(file: File) -> Found:
    """The file of nodes brings in the file of relationships beside it, whose name differs in that word."""
    is_nodes = neo4j.table_in(file.text) == neo4j.NODES
    own, other = (neo4j.NODES, neo4j.RELATIONSHIPS) if is_nodes else (neo4j.RELATIONSHIPS, neo4j.NODES)
    name = PurePosixPath(file.source.location).name
    wanted, swaps = re.subn(_STEMS[own], _STEMS[other], name, flags=re.IGNORECASE)
    partner = file.beside(wanted) if swaps else None
    if partner is None:
        raise CookGraphError(plain("sources.graph.alone"))
    if not is_nodes:
        if neo4j.table_in(decode(partner)) != neo4j.NODES:
            raise CookGraphError(plain("sources.graph.alone"))
        return [ignoring("relationships")]
    return recipes_of(neo4j.from_neo4j(file.text, decode(partner)), file)
