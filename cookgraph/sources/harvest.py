"""What reading a source gives: its recipes, and an account of everything else."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from cookgraph.model.recipe import Passage, Recipe, Source


@dataclass(frozen=True, slots=True)
class Skip:
    """A file, row or node that should have been a recipe and could not be read."""

    location: str
    reason: str


@dataclass(frozen=True, slots=True)
class Harvest:
    label: str
    recipes: tuple[Recipe, ...] = ()
    passages: tuple[Passage, ...] = ()
    skipped: tuple[Skip, ...] = ()
    ignored: Mapping[str, int] = field(default_factory=dict)  # what was never a recipe, counted by cause


def gather(label: str, parts: Iterable["Harvest | Recipe | Skip"]) -> Harvest:
    recipes: list[Recipe] = []
    passages: list[Passage] = []
    skipped: list[Skip] = []
    ignored: Counter[str] = Counter()
    for part in parts:
        if isinstance(part, Recipe):
            recipes.append(part)
        elif isinstance(part, Skip):
            skipped.append(part)
        else:
            recipes += part.recipes
            passages += part.passages
            skipped += part.skipped
            ignored.update(part.ignored)
    return Harvest(label, tuple(recipes), tuple(passages), tuple(skipped), dict(+ignored))


def recipe_id(source: Source, name: str) -> str:
    digest = hashlib.blake2b(f"{source.location}\n{name}".encode(errors="replace"), digest_size=6)
    return f"{source.origin}-{digest.hexdigest()}"
