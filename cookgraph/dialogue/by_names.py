"""The need that can be served, given the dishes and foods that a message names."""

import re

from cookgraph.dialogue.cues import says
from cookgraph.dialogue.references import DishFinder
from cookgraph.model.frame import Frame
from cookgraph.model.labels import Need
from cookgraph.model.plan import AskDish
from cookgraph.text.resources import vocabulary

_OF_ONE_FOOD: frozenset[Need] = frozenset(("suitable", "appliance", "similar", "rich", "pairings", "tell"))
_NAMED = ("exact", "renamed", "several")
DETAILS = {
    "ingredients",
    "seasonings",
    "duration",
    "temperature",
    "amount",
    "heat",
    "total_time",
    "calories",
    "tools",
    "missing",
}


def by_what_is_named(need: Need, frame: Frame, finder: DishFinder) -> Need:
    if says("pictured", frame) and not finder.current:
        return "unserved"
    recommends = need == "off_topic" and (frame.foods or frame.query.tags) and says("recommends", frame)
    if recommends or _is_browsing(need, frame, finder):
        return "ideas"
    if need == "together" and len(frame.subjects) == 1:
        return _with_what(frame, finder)
    if need == "common" and len(frame.dishes) == 1 and not frame.positions:
        return "similar"
    if need in ("off_topic", "technique") and _is_only_a_name(frame, finder):
        return "recipe"
    measures = frame.aspects & DETAILS and need in ("technique", "convert") and not says("tins", frame)
    seasoning = any(map(finder.catalog.taxonomy.is_seasoning, frame.foods))
    reason = need == "technique" and "why" in frame.aspects and seasoning
    return "fact" if (measures or reason) and names_a_title(frame, finder) else need


def dish_or_food(need: Need, frame: Frame, finder: DishFinder) -> Need:
    """X怎么做 wants a recipe when X is a dish, and ideas when it is an ingredient.

    The lexicon knows which.
    """
    if need == "ideas":
        if len(frame.dishes) == 1 and not (
            frame.query.pantry or frame.query.foods[1:] or says("many", frame)
        ):
            return dish_or_food("recipe", frame, finder)
        if "missing" in frame.aspects and names_a_title(frame, finder):
            return "fact"
        return "recipe" if _asks_to_make(frame, finder) else need
    if need == "fact" or _asks_detail(frame, finder):
        return "fact"
    if frame.positions or frame.picks or frame.refers_back or frame.points or frame.offset:
        return need
    if frame.corrects and finder.current:
        return need
    if len(frame.dishes) == 1:
        food = finder.catalog.taxonomy.lookup(frame.dishes[0])
        is_ingredient = food and finder.is_ingredient(frame.dishes[0], food)
        return "ideas" if is_ingredient or _is_any_way_of(frame.dishes[0], frame, finder) else need
    if not frame.dishes and (frame.foods or frame.query.tags):
        own = len(frame.foods) == 1 and (finder.made_as(frame.foods[0]) or _asks_to_make(frame, finder))
        return need if own or (finder.dialogue.focus == "list" and finder.recalled(frame)) else "ideas"
    return need


def names_a_title(frame: Frame, finder: DishFinder) -> bool:
    return any(len(name) > 2 and isinstance(finder.named(name), AskDish) for name in frame.dishes[:1])


def ends_like_a_dish(frame: Frame, finder: DishFinder) -> bool:
    """Whether it asks how something is made whose name ends in a food, however odd the rest."""
    asked, taxonomy = re.match(vocabulary("dish_words")["name_made"], frame.text), finder.catalog.taxonomy
    endings = tuple(vocabulary("dish_words")["known"].split())
    name = asked[1] if asked else ""
    return name.endswith(endings) or any(name[-size:] in taxonomy.names for size in (1, 2))


def _is_browsing(need: Need, frame: Frame, finder: DishFinder) -> bool:
    """Whether it asks which dishes there are, in words that belong to another need."""
    if frame.dishes:
        return False
    course = any(tag.kind == "course" for tag in frame.tags)
    if need in _OF_ONE_FOOD and course and says("which", frame) and not says("shun", frame):
        return not frame.health and all(subject.written in frame.tag_words for subject in frame.subjects)
    if need == "about":
        return bool(frame.foods[1:]) and any(q.actions for q in frame.questions) and says("described", frame)
    if need == "prepare":
        return len(frame.foods) == 1 and says("eaten", frame) and finder.is_cooked(frame.foods[0])
    if need == "season":
        return (
            bool(frame.query.month)
            and not frame.subjects
            and (says("hungry", frame) or says("dishes", frame))
        )
    if need == "off_topic":
        return any(tag.kind == "cuisine" for tag in frame.query.tags) and says("dishes", frame)
    return need == "statistics" and bool(frame.tags or frame.foods)


def _with_what(frame: Frame, finder: DishFinder) -> Need:
    """One food is named, and the other is asked for or not known."""
    if says("joined", frame) and says("which", frame) and not says("clash", frame):
        return "ideas"
    if says("joined", frame):
        return "together"
    if says("shun", frame):
        return "together" if says("which", frame) else "benefit"
    return "refine" if finder.dialogue.focus == "list" else "edible"


def _is_only_a_name(frame: Frame, finder: DishFinder) -> bool:
    """A title, and words that ask how it is made."""
    return (
        frame.aspects <= {"recipe", "how"}
        and not frame.words
        and any(name[2:] and finder.names.resolve(name).verdict in _NAMED for name in frame.dishes[:1])
    )


def _is_any_way_of(name: str, frame: Frame, finder: DishFinder) -> bool:
    """A method and a food that name no recipe, asked for their best result, stand for all such dishes."""
    parts = finder.names.parser.parse(name)
    plain = len(parts.foods) == len(parts.techniques) == 1 and not (parts.rest or parts.forms)
    return plain and says("uses", frame) and not isinstance(finder.named(name), AskDish)


def _asks_to_make(frame: Frame, finder: DishFinder) -> bool:
    """The 做法 of a title, or of a sauce or a sweet, is its own recipe."""
    if len(frame.subjects) != 1 or frame.aspects != {"recipe"} or frame.query.tags:
        return False
    subject, taxonomy = frame.subjects[0], finder.catalog.taxonomy
    finished = any(taxonomy.is_a(subject.food, kind) for kind in vocabulary("dish_words")["finished"].split())
    return not says("uses", frame) and (
        finished or (subject.written in finder.names.titles and not subject.food)
    )


def _asks_detail(frame: Frame, finder: DishFinder) -> bool:
    """A measure of a dish, or what is done to one of the current dish's foods."""
    if "recipe" in frame.aspects and not frame.refers_back:
        return False
    foods = [finder.catalog.taxonomy.lookup(name) or "" for name in frame.dishes] or frame.foods
    acts = any(question.actions for question in frame.questions)
    in_current = acts and foods and all(finder.uses(finder.current, food) for food in foods)
    return bool(in_current or frame.aspects & DETAILS)
