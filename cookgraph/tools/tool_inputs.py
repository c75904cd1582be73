"""The published input schemas of the graph tools. Inputs are Chinese names, never ids."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from cookgraph.graph.network import MAX_PATH_HOPS

MAX_NAME = 40

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]
Names = Annotated[list[Name], Field(max_length=5)]
Limit = Annotated[int, Field(ge=1, le=10, description="How many results at most.")]
Type = Literal["dish", "food", "seasoning", "technique", "taste", "cuisine", "course", "tool", "scenario"]


class Input(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class SearchEntity(Input):
    name: Name = Field(description="A name or part of one, such as 西红柿 or 红烧.")
    type: Type | None = Field(None, description="Only nodes of this type.")
    limit: Limit = 5


class Neighbours(Input):
    name: Name = Field(description="A dish, food or tag.")
    type: Type | None = Field(None, description="Only neighbours of this type.")
    limit: int = Field(12, ge=1, le=30, description="How many neighbours at most.")


class FindPath(Input):
    start: Name = Field(description="A dish, food or tag.")
    end: Name = Field(description="Another dish, food or tag.")
    max_hops: int = Field(MAX_PATH_HOPS, ge=1, le=MAX_PATH_HOPS)


class FilterDishes(Input):
    foods: Names = Field([], description="Uses all of these, or kinds of them: 猪肉 finds 五花肉.")
    without_foods: Names = Field([], description="Holds none of these, not even inside a sauce.")
    tags: Names = Field([], description="Has all of these tags, such as 蒸, 麻辣, 川菜, 汤 or 烤箱.")
    max_minutes: int | None = Field(None, ge=1, le=1440)
    max_difficulty: int | None = Field(None, ge=1, le=5, description="In stars.")
    max_calories: int | None = Field(None, ge=1, le=20_000, description="kcal for the whole recipe.")
    shares_food_with: Name | None = Field(None, description="A dish. Seasonings and staples do not count.")
    limit: Limit = 8


class SemanticSearch(Input):
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)] = Field(
        description="What the dish should be like, in Chinese."
    )
    limit: Limit = 5


class GetRecipe(Input):
    name: Name = Field(description="The dish's name.")
