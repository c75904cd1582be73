"""What a reader is given, and what it gives: recipes, and an account of everything else."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.recipe import Passage, Recipe, Source
from cookgraph.model.results import Skip as Skip
from cookgraph.text.decoding import decode
from cookgraph.text.phrases import plain


@dataclass(frozen=True)
class File:
    data: bytes
    source: Source
    taxonomy: Taxonomy
    columns: Mapping[str, str] = field(default_factory=dict)  # the user's word for a heading or key
    beside: Callable[[str], bytes | None] = lambda _: None  # by its name, another file of the same folder

    @cached_property
    def text(self) -> str:
        return decode(self.data)

    def at(self, kind: str, **place: object) -> Source:
        """A `row`, `entry` or `sheet` of the file."""
        return Source(self.source.origin, plain(f"sources.{kind}", file=self.source.location, **place))


@dataclass(frozen=True, slots=True)
class Notice:
    """Something that was read, but may not be what was meant."""

    location: str
    text: str


@dataclass(frozen=True, slots=True)
class Harvest:
    label: str = ""
    recipes: tuple[Recipe, ...] = ()
    passages: tuple[Passage, ...] = ()
    skipped: tuple[Skip, ...] = ()
    ignored: Mapping[str, int] = field(default_factory=dict)  # what was never a recipe, counted by cause
    notices: tuple[Notice, ...] = ()
    columns: tuple[str, ...] = ()  # headings and keys whose meaning is not known

    @property
    def unplaced(self) -> list[Recipe]:
        return [recipe for recipe in self.recipes if recipe.unplaced]

    @property
    def incomplete(self) -> list[Recipe]:
        return [recipe for recipe in self.recipes if not recipe.steps]


Found = Iterable[Harvest | Recipe | Skip | Notice]


def ignoring(cause: str, count: int = 1) -> Harvest:
    return Harvest(ignored={plain(f"sources.ignored.{cause}"): count})


def gather(label: str, parts: Found) -> Harvest:
    recipes: list[Recipe] = []
    passages: list[Passage] = []
    skipped: list[Skip] = []
    notices: list[Notice] = []
    ignored: Counter[str] = Counter()
    columns: dict[str, None] = {}
    for part in parts:
        if isinstance(part, Recipe):
            recipes.append(part)
        elif isinstance(part, Skip):
            skipped.append(part)
        elif isinstance(part, Notice):
            notices.append(part)
        else:
            recipes += part.recipes
            passages += part.passages
            skipped += part.skipped
            notices += part.notices
            ignored.update(part.ignored)
            columns.update(dict.fromkeys(part.columns))
    return Harvest(
        label, tuple(recipes), tuple(passages), tuple(skipped), dict(+ignored), tuple(notices), tuple(columns)
    )


def recipe_id(source: Source, name: str) -> str:
    digest = hashlib.blake2b(f"{source.location}\n{name}".encode(errors="replace"), digest_size=6)
    return f"{source.origin}-{digest.hexdigest()}"
