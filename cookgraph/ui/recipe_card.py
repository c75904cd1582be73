"""A whole recipe in a reply, as a card: the same words, with a table, timers, figures and buttons."""

import math
from dataclasses import dataclass
from datetime import date, timedelta

from cookgraph.answer.draft import Evidence
from cookgraph.answer.figures import MAIN_NUTRIENTS, rounded
from cookgraph.answer.recipes import RecipeWording, item_text
from cookgraph.knowledge.recipe_nutrition import recipe_figures
from cookgraph.model.action import Action
from cookgraph.model.dinner import Scaled
from cookgraph.model.frame import Portions
from cookgraph.model.order import Edit, Slot, When
from cookgraph.model.recipe import Recipe
from cookgraph.model.reply import Reply
from cookgraph.runtime.edition import Edition
from cookgraph.skills.menu.phrases import meal_name
from cookgraph.skills.menu.shape import MOST_PEOPLE
from cookgraph.skills.menu.steps import stated_seconds
from cookgraph.text.phrases import entry, plain
from cookgraph.tools.amounts.scaling import ASSUMED_SERVINGS, scale_recipe
from cookgraph.ui.fragments import fragment
from cookgraph.ui.prose import Prose

_MOST_RECIPES = 3  # a reply with more dishes is a list
_MEALS: tuple[tuple[int, Slot], ...] = (
    (0, "lunch"),
    (0, "dinner"),
    (1, "breakfast"),
    (1, "lunch"),
    (1, "dinner"),
)


@dataclass(frozen=True, slots=True)
class RecipeCard:
    text: str  # the stretch of the reply that it stands for
    foods: str  # the list in that text, which becomes the table
    scaled: Scaled
    edition: Edition

    def html(self, prose: Prose) -> str:
        recipe = self.scaled.recipe
        title, _, body = self.text.partition("\n")
        before, _, after = body.partition(self.foods) if self.foods else ("", "", body)
        groups = {
            label: [(i.name, item_text(i).removeprefix(i.name)) for i in recipe.ingredients if i.role == role]
            for role, label in entry("dish.roles").items()
        }
        return fragment(
            "card.recipe",
            title=prose.html(title),
            before=prose.html(before),
            groups=groups,
            after=prose.html(after, self._timers),
            stepper=self._stepper(),
            nutrition=self._nutrition(),
            buttons=self.buttons(),
            meals=self._meals(),
        )

    def buttons(self) -> list[Action]:
        recipe = self.scaled.recipe
        edits = [Edit("cook", recipe_id=recipe.id, servings=self._servings())] if recipe.steps else []
        edits.append(Edit("favourite", recipe_id=recipe.id))
        found = [Action(plain(f"card.buttons.{edit.verb}"), "plan", edits=(edit,)) for edit in edits]
        if len(self.edition.names.versions(recipe.name)) > 1:
            found.append(Action(plain("card.buttons.versions"), "need", "versions", dish=recipe.id))
        return found

    def _timers(self, number: int, step: str) -> str:
        name = plain("dinner_page.cooking.timer_name", dish=self.scaled.recipe.name, number=number)
        return fragment("card.timers", times=stated_seconds(step), name=name)

    def _servings(self) -> float | None:
        """None for the recipe as it is written."""
        scaled = self.scaled
        servings = scaled.factor * (scaled.servings or ASSUMED_SERVINGS)
        as_written = scaled.problem or scaled.portions == Portions()
        return round(servings, 4) if not as_written and 0.5 <= servings <= MOST_PEOPLE else None

    def _stepper(self) -> dict[str, object] | None:
        """By people where the recipe says how many it feeds, and otherwise by multiples of it."""
        scaled, recipe = self.scaled, self.scaled.recipe
        if scale_recipe(recipe, Portions(factor=1), self.edition.catalog.taxonomy).problem:
            return None
        value = round(scaled.factor * (scaled.servings or 1), 1)
        return {
            "by": "people" if scaled.servings else "factor",
            "value": f"{value:g}",
            "least": 1 if scaled.servings else 0.5,
            "most": max(MOST_PEOPLE if scaled.servings else 20, math.ceil(value)),
            "recipe": recipe,
        }

    def _nutrition(self) -> dict[str, object] | None:
        figures = recipe_figures(self.scaled.recipe, self.edition.catalog.taxonomy)
        if not figures.reliable:
            return None
        labels = entry("labels.nutrients")
        amounts = [(*labels[name], rounded(figures.per_serving(name))) for name in MAIN_NUTRIENTS]
        partial = [labels[name][0] for name in MAIN_NUTRIENTS if name in figures.partial]
        basis = plain("card.basis", figures=figures, partial=partial, stated=self.scaled.recipe.servings)
        return {"amounts": amounts, "basis": basis}

    def _meals(self) -> dict[str, Action]:
        today, recipe, meals = date.today(), self.scaled.recipe, {}
        for days, slot in _MEALS:
            when = When(today + timedelta(days), slot)
            edit = Edit("add", to=when, other_id=recipe.id, number=self._servings())
            name = meal_name(when, today)
            meals[name] = Action(plain("card.add", dish=recipe.name, meal=name), "plan", edits=(edit,))
        return meals


def recipe_cards(reply: Reply, recipes: list[Recipe], edition: Edition) -> list[RecipeCard]:
    """A recipe that has changed since, or that a model reworded, is not found in the text and stays text."""
    if len(recipes) > _MOST_RECIPES:
        return []
    evidence, cards = Evidence(), []
    for citation in reply.citations:
        evidence.cite(citation.kind, citation.content, citation.source)
    for recipe in recipes:
        scaled = Scaled(recipe, 1, servings=recipe.servings)
        if reply.portions != Portions():
            scaled = scale_recipe(recipe, reply.portions, edition.catalog.taxonomy)
        wording = RecipeWording(scaled.recipe, evidence)
        if (text := wording.whole()) in reply.text:
            foods = wording.groups(scaled.recipe.ingredients).partition("\n\n")[0]
            cards.append(RecipeCard(text, foods, scaled, edition))
    return sorted(cards, key=lambda card: reply.text.index(card.text))
