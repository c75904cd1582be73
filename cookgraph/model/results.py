"""What the Python API returns, beside a Reply and a DataFrame. All of it is public."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypedDict

from cookgraph.model.nutrition import Nutrient
from cookgraph.model.recipe import Origin, Recipe, Role, TagKind


class IngredientInfo(TypedDict):
    """One line of a recipe's ingredients."""

    name: str
    amount: str  # as the source wrote it
    role: Role
    optional: bool
    note: str
    alternatives: list[str]


class TagInfo(TypedDict):
    """A technique, taste, cuisine, course, tool or scenario. An inferred one is not stated by the source."""

    kind: TagKind
    name: str
    inferred: bool


class NutritionInfo(TypedDict):
    """An estimate from the ingredients. Unless it is `reliable`, `per_serving` and `total` are empty."""

    reliable: bool
    per_serving: dict[Nutrient, float]
    total: dict[Nutrient, float]
    servings: float
    servings_assumed: bool
    uncounted: list[str]  # ingredients with no figures
    guessed: list[str]  # ingredients whose amount was guessed
    partial: list[Nutrient]  # nutrients whose figure is only a lower bound
    stated_kcal: int | None  # the source's own figure for the whole recipe


class RecipeInfo(TypedDict):
    """A whole recipe as plain JSON values. None stands for what the source does not say."""

    id: str
    name: str
    aliases: list[str]
    description: str
    minutes: int | None
    difficulty: int | None
    servings: float | None
    ingredients: list[IngredientInfo]
    tools: list[str]
    steps: list[str]
    heat: list[str]
    tips: list[str]
    unplaced: list[str]  # the source's text that fits no other key
    tags: list[TagInfo]
    nutrition: NutritionInfo
    origin: Origin
    source: str  # as a citation gives it


@dataclass(frozen=True, slots=True)
class Skip:
    """A file, row or node that should have been a recipe and could not be read."""

    location: str
    reason: str
    nameless: Recipe | None = None  # all that it lacks is a name, which the editor can ask for


@dataclass(frozen=True, slots=True)
class AddReport:
    """What became of each recipe that was added. It prints as the report of `cookgraph add` does."""

    added: tuple[str, ...]
    replaced: tuple[str, ...]
    skipped: tuple[Skip, ...]
    unplaced: Mapping[str, tuple[str, ...]]  # by the recipe's name
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class BuildSummary:
    """What a build holds. It prints as the report of `cookgraph build` does."""

    dishes: int
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Embeddings:
    """The vector indexes in use. With none, `model` is None, the mappings are empty and `status` says why."""

    model: str | None
    status: str
    texts: Mapping[str, tuple[str, ...]]  # by index: what each of its rows stands for
    files: Mapping[str, Path]  # by index: its FAISS file. The numpy backend has none

    def __repr__(self) -> str:
        sizes = {name: len(texts) for name, texts in self.texts.items()}
        return f"Embeddings(model={self.model!r}, rows={sizes}, status={self.status!r})"
