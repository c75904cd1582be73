"""One build, loaded: the catalog and every index over it."""

import hashlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from cookgraph.food.loader import load_taxonomy, taxonomy_files
from cookgraph.food.taxonomy import Food, Taxonomy
from cookgraph.graph.catalog import RECIPES, Catalog, catalog_files, in_catalog_order
from cookgraph.graph.components import linked
from cookgraph.graph.storage import StoredBuild
from cookgraph.graph.subgraphs import dish_node
from cookgraph.model.codec import from_json, to_json
from cookgraph.model.constraint import Constraint
from cookgraph.model.errors import CookGraphError
from cookgraph.model.labels import Scene
from cookgraph.model.order import Situation
from cookgraph.model.parse import Parse
from cookgraph.model.recipe import Passage, Recipe
from cookgraph.model.subgraph import Node
from cookgraph.nlu.lexing.lexicon import Lexicon
from cookgraph.nlu.parser import parse
from cookgraph.retrieval.cards import CardIndex
from cookgraph.retrieval.names import SIGNALS, NameIndex, name_rows, packed_names
from cookgraph.retrieval.nodes import NodeIndex, catalog_tags
from cookgraph.retrieval.passages import PassageIndex, passage_files
from cookgraph.retrieval.vectors import BorrowedVectors, Vectors, theme_files
from cookgraph.settings import Settings
from cookgraph.skills.context import Indexes
from cookgraph.text.config_files import read_config
from cookgraph.text.phrases import plain
from cookgraph.text.resources import DATA
from cookgraph.tools.tool_context import ToolContext

# Raise it when the code that indexes changes: older builds are then indexed again from their recipes.
INDEX_VERSION = 5
_INDEX_VOCABULARY = ("english_foods", "food_rules", "names", "stray_foods", "tags")
_ALIASES = "aliases.yaml"

Searching = Callable[[str, str, str, int], list[int]]  # another process's `Vectors.nearest`, in a named build


@dataclass(frozen=True, slots=True)
class _Foods:
    foods: tuple[Food, ...]


class Edition:
    def __init__(
        self,
        build: StoredBuild,
        settings: Settings,
        earlier: "Edition | None" = None,
        signals: Iterable[str] = SIGNALS,
        searching: Searching | None = None,
    ) -> None:
        self.name = build.folder.name
        self.catalog = Catalog(build.read, Taxonomy(from_json(_Foods, build.read("taxonomy.json")).foods))
        self.vectors: Vectors = (
            BorrowedVectors(self.catalog, settings, partial(searching, self.name))
            if searching
            else Vectors(build.read, self.catalog, settings, earlier.vectors if earlier else None)
        )
        self.names = NameIndex(build.read, self.catalog, self.vectors.dishes, signals)
        self.nodes = NodeIndex(self.catalog, self.vectors.nodes)
        self.passages = PassageIndex(build.read, self.catalog)
        self.lexicon = Lexicon(
            self.catalog.taxonomy,
            catalog_tags(self.catalog),
            (*self.names.titles, *self.names.aliases),
            self.names.heard_in,
        )
        cards = CardIndex(self.catalog.taxonomy, self.vectors.cards)
        self.indexes = Indexes(
            self.catalog, self.names, self.nodes, self.passages, cards, self.vectors.themes
        )

    def parse(self, text: str, scene: Scene = "none", situation: Situation | None = None) -> Parse:
        return parse(text, scene, self.lexicon, self.catalog.taxonomy, situation)

    def find_nodes(self, name: str, limit: int) -> list[Node]:
        """Nodes of every type, an exact match first."""
        found = self.names.resolve(name)
        dishes = [dish_node(self.catalog.recipe(dish)) for dish in found.dishes]
        others = self.nodes.search(name, limit)
        is_dish = found.verdict == "exact" or (
            found.verdict == "renamed" and not self.catalog.taxonomy.lookup(name)
        )
        return ([*dishes, *others] if is_dish else [*others[:1], *dishes, *others[1:]])[:limit]

    def tool_context(self, constraints: tuple[Constraint, ...] = ()) -> ToolContext:
        return ToolContext(self.catalog, constraints, self.find_nodes, self.vectors.themes)


def edition_files(
    recipes: Iterable[Recipe], passages: Sequence[Passage], settings: Settings, advance: Callable[[], None]
) -> dict[str, bytes]:
    taxonomy = load_taxonomy(settings.config_dir)
    ordered = linked(in_catalog_order(recipes), taxonomy)
    files = catalog_files(ordered, passages, taxonomy, advance)
    return {
        **files,
        **packed_names(name_rows(ordered, user_aliases(settings), taxonomy)),
        **passage_files(passages),
        **theme_files(from_json(Recipe, line) for line in files[RECIPES].splitlines()),
        "taxonomy.json": to_json(_Foods(tuple(taxonomy.foods.values()))).encode(),
    }


def rules_hash(settings: Settings) -> str:
    """Changes whenever the same recipes would be indexed differently."""
    digest = hashlib.sha256(_shipped_rules())
    for path in (
        *taxonomy_files(settings.config_dir)[len(taxonomy_files()) :],
        settings.config_dir / _ALIASES,
    ):
        digest.update(path.read_bytes() if path.is_file() else b"")
    return digest.hexdigest()[:16]


@cache
def _shipped_rules() -> bytes:
    paths = [*taxonomy_files(), *(DATA / "vocabulary" / f"{name}.yaml" for name in _INDEX_VOCABULARY)]
    paths += [*sorted((DATA / "nutrition").iterdir()), DATA / "models" / "strays.npz"]
    return hashlib.sha256(b"".join([bytes([INDEX_VERSION]), *map(Path.read_bytes, paths)])).digest()


def user_aliases(settings: Settings) -> Mapping[str, list[str]]:
    path = settings.config_dir / _ALIASES
    entries = read_config(path)
    if not isinstance(entries, dict) or not all(isinstance(names, list | str) for names in entries.values()):
        raise CookGraphError(plain("errors.aliases_shape", path=path))
    return {
        str(name): [names] if isinstance(names, str) else list(map(str, names))
        for name, names in entries.items()
    }
