"""The recipes, guides and substitutes that ship, as the product reads them."""

import re

import pytest

from cookgraph.sources.read import COOKBOOK
from cookgraph.text.resources import DATA, read_yaml
from tests.cookbook import checks, seasoning

RECIPE_CHECKS = (
    checks.missing_fields,
    checks.unknown_foods,
    checks.foods_listed_twice,
    checks.unused_ingredients,
    checks.unlisted_foods,
    checks.disagreeing_amounts,
    checks.steps_longer_than_the_total,
    seasoning.implausible_salt,
    seasoning.implausible_oil,
)
GUIDES = sorted((COOKBOOK / "guides").glob("*.md"))
DISHES = sorted(set(COOKBOOK.rglob("*.md")) - set(GUIDES))


@pytest.fixture(scope="module")
def substitutes():
    return read_yaml(DATA / "substitutes.yaml")


def test_every_file_is_one_dish_named_after_it(builtin_harvest):
    assert not builtin_harvest.skipped
    assert len(builtin_harvest.recipes) >= 250
    assert sorted(recipe.name for recipe in builtin_harvest.recipes) == sorted(file.stem for file in DISHES)


def test_ingredients_and_steps_are_read_as_written(builtin_harvest):
    for recipe in builtin_harvest.recipes:
        text = (COOKBOOK / recipe.source.location).read_text(encoding="utf-8")
        lists, steps = text[text.index("## 主料") :].split("## 步骤")
        read = [(item.name, item.amount.split("（")[0], item.optional) for item in recipe.ingredients]
        lines = re.findall(r"(?m)^- (\S+) ([^（\n]+)(.*)", lists)
        assert read == [(name, amount, "可选" in note) for name, amount, note in lines], recipe.name
        assert [step.text for step in recipe.steps] == re.findall(r"(?m)^\d+\. (.+)", steps), recipe.name


@pytest.mark.parametrize("check", RECIPE_CHECKS, ids=lambda check: check.__name__)
def test_no_recipe_has(check, builtin_harvest, taxonomy):
    faults = {
        recipe.name: found for recipe in builtin_harvest.recipes if (found := list(check(recipe, taxonomy)))
    }
    assert faults == {}


def test_no_name_belongs_to_two_dishes(builtin_harvest):
    assert checks.shared_names(builtin_harvest.recipes) == {}


def test_no_sentence_is_repeated_between_dishes(builtin_harvest):
    assert checks.shared_sentences(builtin_harvest.recipes) == {}


def test_each_section_of_a_guide_is_one_short_passage(builtin_harvest):
    sections = [
        (file.stem, heading)
        for file in GUIDES
        for heading in re.findall(r"(?m)^## (.+)", file.read_text(encoding="utf-8"))
    ]
    assert len(GUIDES) >= 16
    assert sorted((passage.guide, passage.heading) for passage in builtin_harvest.passages) == sorted(
        sections
    )
    assert [passage.heading for passage in builtin_harvest.passages if len(passage.text) >= 300] == []


def test_substitutes_name_foods_as_the_taxonomy_does(substitutes, taxonomy):
    assert len(substitutes) >= 150
    assert checks.unknown_substitute_foods(substitutes, taxonomy) == set()


def test_each_substitute_gives_a_ratio_and_an_effect(substitutes):
    for food, options in substitutes.items():
        assert 1 <= len(options) <= 5, food
        assert all(set(option) == {"use", "ratio", "effect"} for option in options), food
        assert all(option["ratio"] and option["effect"] for option in options), food


def test_alcohol_and_allergens_have_a_substitute_free_of_them(substitutes, taxonomy):
    assert checks.allergens_without_a_way_out(substitutes, taxonomy) == []
