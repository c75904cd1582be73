"""What a root question is about, and whose needs hold for every question under it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from cookgraph.dialogue.understanding import Parser
from cookgraph.explore.syllabus import Theme, age_named, names_fault, says
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.catalog import Mask
from cookgraph.knowledge.cards import Card
from cookgraph.knowledge.conditions import baby_months
from cookgraph.model.constraint import Query
from cookgraph.model.frame import Frame
from cookgraph.model.labels import KNOWLEDGE
from cookgraph.model.parse import Parse
from cookgraph.model.recipe import Recipe, Tag
from cookgraph.retrieval.cards import ON_SUBJECT
from cookgraph.skills.context import Context
from cookgraph.skills.ideas.search import matching
from cookgraph.text.phrases import entry

FacetKind = Literal[
    "dish",
    "food",
    "style",  # a cuisine or a flavour
    "craft",  # a technique, a tool, a course or an occasion
    "need",  # a condition, an age, a diet or a goal
    "illness",  # one that has cards, and no rule for dishes
    "word",  # anything else that a card is on
]
_OFF_TOPIC = 0.6
_CLAUSE, _OF_A_CLAUSE = re.compile(r"\w{4,}"), 0.8


@dataclass(frozen=True, slots=True)
class Facet:
    """One of the things that a question is about."""

    kind: FacetKind
    name: str
    words: tuple[str, ...] = ()  # by which a card may know it
    theme: Theme | None = None
    tag: Tag | None = None
    share: float = 1  # less, for what is only the setting of another


@dataclass(frozen=True)
class Topic:
    context: Context
    parser: Parser
    parse: Parse
    conditions: tuple[str, ...]  # those that the question itself names
    facets: tuple[Facet, ...] = ()  # the leading one first
    recipe: Recipe | None = None
    query: Query | None = None  # its dishes
    asked: Mapping[Card, float] = field(default_factory=dict)  # see `chances`

    @property
    def frame(self) -> Frame:
        return self.parse.requests[0].frame

    @property
    def name(self) -> str:
        return self.facets[0].name if self.facets else entry("exploring.titles.unnamed")

    def of_kind(self, *kinds: FacetKind) -> list[Facet]:
        return [facet for facet in self.facets if facet.kind in kinds]

    @property
    def foods(self) -> tuple[str, ...]:
        return tuple(facet.name for facet in self.of_kind("food"))

    @property
    def themes(self) -> list[Theme]:
        return [facet.theme for facet in self.facets if facet.theme]

    @cached_property
    def words(self) -> tuple[str, ...]:
        """The names of its facets, and the question's own words for them."""
        said = (word for facet in self.facets for word in facet.words if word in self.frame.text)
        return tuple(dict.fromkeys((*said, *(facet.name for facet in self.facets if facet.share == 1))))

    def named_in(self, text: str) -> bool:
        return any(word in text for word in self.words)

    @property
    def is_off_topic(self) -> bool:
        names_cuisine = any(tag.kind == "cuisine" and tag.name in self.frame.text for tag in self.frame.tags)
        return self.parse.requests[0].odds.get("off_topic", 0) >= _OFF_TOPIC and not names_cuisine

    @property
    def is_hazard(self) -> bool:
        return any(alarm.sure for alarm in self.parse.alarms)

    @cached_property
    def is_complaint(self) -> bool:
        """It says that something goes wrong, or tells of the fault that a likely card is on."""
        likely = (card for card, chance in self.asked.items() if chance >= ON_SUBJECT and names_fault(card))
        told = any(cue in self.frame.text and cue in card.title for card in likely for cue in card.cues)
        return told or says("complaint", self.frame.text)

    @property
    def is_general(self) -> bool:
        """Whether it names nothing narrower than cooking or eating."""
        theme = self.facets[0].theme if self.facets else None
        return bool(theme and theme.loosely and not theme.word_in(self.frame.text))

    @property
    def is_light(self) -> bool:
        return bool(self.conditions or self.of_kind("need", "illness"))

    @property
    def is_on_seasoning(self) -> bool:
        return bool(self.foods) and all(map(self.context.taxonomy.is_seasoning, self.foods))

    @property
    def months(self) -> int | None:
        ages = (months for target in self.conditions if (months := baby_months(target)) is not None)
        return next(ages, self.frame.months if self.frame.months is not None else age_named(self.frame.text))

    @property
    def illnesses(self) -> list[str]:
        """Those that it names and that no diet rule stands for."""
        return [name for name in self.parse.statements.illnesses if name[1:]]

    @property
    def is_ill(self) -> bool:
        """Whether advice for everybody may be harmful here."""
        grave = (name for name in self.illnesses if not says("mild", name))
        return bool(self.conditions or self.of_kind("illness") or any(grave))

    @property
    def unapplied(self) -> list[str]:
        """The conditions of the question that no facet stands for."""
        named = (word for word in self.frame.unapplied if not self.named_in(word))
        return [word for word in named if not any(theme.word_in(word) for theme in self.themes)]

    @cached_property
    def dishes(self) -> Mask:
        catalog = self.context.catalog
        return matching(self.query, catalog) if self.query else catalog.mask()


def chances(parse: Parse, context: Context) -> dict[Card, float]:
    """Of each card, that it answers the question or one of its clauses. The likeliest come first."""
    request, found = parse.requests[0], dict[Card, float]()
    whole = request.frame.text
    need = max(sorted(KNOWLEDGE), key=lambda need: request.odds.get(need, 0) + (need == "technique") / 10)
    for text in dict.fromkeys((whole, *_CLAUSE.findall(whole)[:4])):
        for match in context.indexes.cards.matches(text, need, by_meaning=False):
            chance = match.score * (1 if text == whole else _OF_A_CLAUSE)
            found[match.card] = max(found.get(match.card, 0), chance)
    return dict(sorted(found.items(), key=lambda each: -each[1]))


def main_foods(recipe: Recipe, taxonomy: Taxonomy) -> tuple[str, ...]:
    mains = (item for item in recipe.ingredients if item.role == "main")
    return tuple(food for item in mains for food in taxonomy.read(item.name).foods)


def narrowed(query: Query, by: Query) -> Query:
    if by.titled:  # words of a name only filter where nothing else is asked for
        return replace(query, tags=(), titled=by.titled)
    return replace(
        query,
        foods=query.foods or by.foods,
        any_food=by.any_food or query.any_food,
        tags=tuple(dict.fromkeys((*query.tags, *by.tags))),
        low_in=tuple(dict.fromkeys((*query.low_in, *by.low_in))),
        rich_in=tuple(dict.fromkeys((*query.rich_in, *by.rich_in))),
    )
