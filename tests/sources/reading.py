"""Short ways to read a text in the tests of the readers."""

from dataclasses import replace

from cookgraph.model.recipe import Source
from cookgraph.sources.read import read_upload


def recipes_in(text, taxonomy, name="家常菜.txt"):
    harvest = read_upload(name, text if isinstance(text, bytes) else text.encode(), taxonomy)
    assert harvest.skipped == ()
    return harvest.recipes


def refusal(data, taxonomy, name):
    harvest = read_upload(name, data if isinstance(data, bytes) else data.encode(), taxonomy)
    assert harvest.recipes == ()
    (skip,) = harvest.skipped
    return skip.reason


def foods(recipe):
    """As `name=amount`, with ? after an optional food and / before each alternative."""
    return " ".join(
        "/".join([food.name + "?" * food.optional, *food.alternatives])
        + (f"={food.amount.replace(' ', '')}" if food.amount else "")
        for food in recipe.ingredients
    )


def steps(recipe):
    return [step.text.rstrip("。") for step in recipe.steps]


def content(recipe):
    return replace(recipe, id="", source=Source("user", ""))
