"""What a skill is given."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date

from cookgraph.answer.draft import Draft, Evidence
from cookgraph.dialogue.memory_policy import Diners
from cookgraph.dialogue.references import DishFinder
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.catalog import Catalog
from cookgraph.model.constraint import Constraint
from cookgraph.model.dialogue import Dialogue
from cookgraph.model.dinner import Leanings
from cookgraph.model.frame import Frame
from cookgraph.model.kitchen import Change, Kitchen, Meal
from cookgraph.retrieval.cards import CardIndex
from cookgraph.retrieval.names import NameIndex
from cookgraph.retrieval.nodes import NodeIndex
from cookgraph.retrieval.passages import PassageIndex
from cookgraph.settings import Settings
from cookgraph.tools.leanings import leanings_of


@dataclass(frozen=True)
class Indexes:
    catalog: Catalog
    names: NameIndex
    nodes: NodeIndex
    passages: PassageIndex
    cards: CardIndex
    by_meaning: Callable[[str, int], list[int]]


@dataclass(frozen=True)
class Context:
    indexes: Indexes
    dialogue: Dialogue
    diners: Diners
    evidence: Evidence
    settings: Settings
    seed: int
    today: date
    kitchen: Kitchen
    last_change: Change | None  # what an undo would take back

    @property
    def catalog(self) -> Catalog:
        return self.indexes.catalog

    @property
    def taxonomy(self) -> Taxonomy:
        return self.catalog.taxonomy

    @property
    def rules(self) -> tuple[Constraint, ...]:
        return self.diners.constraints

    @property
    def finder(self) -> DishFinder:
        return DishFinder(self.catalog, self.indexes.names, self.dialogue)

    @property
    def proposal(self) -> tuple[Meal, ...]:
        return self.dialogue.proposals[-1] if self.dialogue.proposals else ()

    @property
    def meals(self) -> tuple[Meal, ...]:
        """Those that the conversation is about."""
        planned = self.kitchen.put(meals=self.proposal) if self.proposal else self.kitchen
        return tuple(meal for meal in planned.meals if meal.when in self.dialogue.meals)

    @property
    def leanings(self) -> Leanings:
        return replace(
            leanings_of(self.kitchen, self.today, self.taxonomy), mentioned=self.dialogue.mentioned
        )

    def planned_servings(self, recipe_id: str) -> float | None:
        meals = (*self.meals, *self.kitchen.current(self.today))
        return next((d.servings for meal in meals for d in meal.dishes if d.recipe_id == recipe_id), None)


Skill = Callable[[Frame, Context], Draft]
