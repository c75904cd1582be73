"""Computed energy against figures that a model worked out without seeing the code."""

from pathlib import Path

import pytest
import yaml

from cookgraph.knowledge.nutrients import food_figures
from cookgraph.knowledge.recipe_nutrition import recipe_figures

WORKED = yaml.safe_load(Path(__file__).with_name("worked_dishes.yaml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def recipes(builtin_harvest):
    return {recipe.name: recipe for recipe in builtin_harvest.recipes}


@pytest.mark.parametrize("name", WORKED)
def test_energy_is_within_a_fifth_of_the_worked_figure(name, recipes, taxonomy):
    figures = recipe_figures(recipes[name], taxonomy)
    assert figures.reliable
    assert figures.total["kcal"] == pytest.approx(WORKED[name]["kcal"], rel=0.2)


@pytest.mark.parametrize(
    ("richer", "poorer", "nutrient"),
    [
        ("豆浆粉", "豆浆", "kcal"),
        ("低钠盐", "盐", "potassium"),
        ("鹅肉", "鹅胗", "fat"),
        ("奶酪", "茅屋奶酪", "fat"),
    ],
)
def test_kinds_unlike_their_parents_have_their_own_figures(richer, poorer, nutrient, taxonomy):
    more, less = (food_figures(name, taxonomy).per_100g[nutrient] for name in (richer, poorer))
    assert more > 3 * less
