"""The need that can be served, given what a message names and what is on show."""

import re

from cookgraph.dialogue.references import DishFinder
from cookgraph.model.constraint import Query
from cookgraph.model.frame import Frame, Table
from cookgraph.model.labels import KNOWLEDGE, Need
from cookgraph.model.plan import AskDish
from cookgraph.text.resources import vocabulary

_OF_ONE_FOOD: frozenset[Need] = frozenset(("suitable", "appliance", "similar", "rich", "pairings", "tell"))
_NAMED = ("exact", "renamed", "several")
_DETAILS = {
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


def is_a_day(frame: Frame) -> bool:
    """Whether it asks for a whole day's meals within so much energy."""
    return bool(frame.query.max_calories) and (frame.table.days == 1 or frame.table.lunches)


def in_context(need: Need, frame: Frame, finder: DishFinder, restricts: bool) -> Need:
    """The need that can be served, given what is named and what is on show."""
    dialogue = finder.dialogue
    if (
        dialogue.focus == "topic"
        and dialogue.topic
        and frame.corrects
        and frame.intent == dialogue.topic.intent
    ):
        return frame.intent if frame.intent in KNOWLEDGE else need
    if need in ("ideas", "habit", "figures") and is_a_day(frame):
        return "menu"
    if finder.dialogue.meals and (command := _of_the_menu(frame, dialogue.focus == "menu")):
        return command
    if need in ("recipe", "ideas") and frame.table.serve_at and frame.dishes[1:]:
        return "timeline"
    need = _by_health(need, frame)
    need = _by_what_is_named(_by_focus(need, frame, finder), frame, finder)
    if need == "off_topic" and restricts:
        need = "tell"
    if need == "tell" and restricts and dialogue.focus in ("list", "menu"):
        need = "refine"  # a new restriction applies at once to what is on show
    if need in ("refine", "more", "swap", "another_menu"):
        return _of_what_is_shown(need, frame, finder)
    only_stock = need == "tell" or (need == "substitute" and frame.query.pantry[1:] and not frame.replaced)
    if only_stock and frame.query.pantry and not restricts:
        return "ideas"
    if need == "ideas" and restricts and _wants_a_choice(frame, finder):
        return "ideas"
    if need in ("recipe", "ideas", "fact"):
        return _dish_or_food(need, frame, finder)
    return _comparing(frame) if need == "compare" else need


def _wants_a_choice(frame: Frame, finder: DishFinder) -> bool:
    """A dish that is named beside a restriction on a food is not the one to show."""
    of_method = frame.refused and finder.catalog.taxonomy.foods.keys().isdisjoint(frame.refused)
    return bool(frame.dishes) and not of_method


def _by_health(need: Need, frame: Frame) -> Need:
    if need == "hazard":  # too faint to have raised an alarm
        return "cure" if "illness" in frame.health else "edible"
    if need == "cure" and frame.foods and frame.health == ("slimming",):
        return "benefit"
    of_somebody = frame.subjects and frame.health and "slimming" not in frame.health
    return "suitable" if need == "habit" and of_somebody else need


def _comparing(frame: Frame) -> Need:
    if len(frame.dishes) + len(frame.positions) > 1:
        return "compare"
    return "fact" if len(frame.subjects) < 2 else "figures" if says("fattening", frame) else "about"


def _of_the_menu(frame: Frame, on_show: bool) -> Need | None:
    """The words of the menu's own buttons mean the same when they are typed."""
    if says("schedule", frame):
        return "timeline"
    if on_show and says("swaps", frame):
        return "another_menu" if says("all_of_it", frame) else "swap" if frame.positions else None
    return None


def _by_focus(need: Need, frame: Frame, finder: DishFinder) -> Need:
    """What only makes sense of the list, the menu or the dish on show."""
    focus, nameless = finder.dialogue.focus, not (frame.dishes or frame.positions or frame.picks)
    if need == "step" and "amount" in frame.aspects:
        return "fact"
    if need == "ideas" and focus == "dish" and nameless and says("inside", frame):
        return "fact"
    if focus == "list" and frame.positions and need in ("off_topic", "more", "step", "yes", "refine"):
        return "recipe"
    if focus == "list" and nameless and need in ("step", "more", "fact"):
        narrows = frame.query.foods or frame.query.tags or (frame.tags and frame.asks_if_included)
        return "refine" if narrows else "more" if need == "step" else need
    unchanged = (
        frame.query == Query() and frame.table == Table() and not (frame.subjects or frame.portions.people)
    )
    if focus == "menu" and need in ("menu", "refine") and unchanged and says("anew", frame):
        return "another_menu"
    if focus == "menu" and nameless and need == "fact" and "ingredients" in frame.aspects:
        return "shopping"
    if need in ("pairings", "convert", "technique") and focus == "dish" and not frame.dishes:
        detail = (need == "pairings" or frame.aspects & _DETAILS) and not says("units", frame)
        return "fact" if detail and all(finder.uses(finder.current, food) for food in frame.foods) else need
    return need


def _is_browsing(need: Need, frame: Frame, finder: DishFinder) -> bool:
    """Whether it asks which dishes there are, in words that belong to another need."""
    if frame.dishes or (finder.dialogue.focus == "dish" and says("inside", frame)):
        return False
    course = any(tag.kind == "course" for tag in frame.tags)
    if need in _OF_ONE_FOOD and course and says("which", frame) and not says("shun", frame):
        return not frame.health and all(subject.written in frame.tag_words for subject in frame.subjects)
    if need == "menu":
        return course and frame.table == Table() and not frame.portions.people and says("many", frame)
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


def _by_what_is_named(need: Need, frame: Frame, finder: DishFinder) -> Need:
    if says("pictured", frame) and not finder.current:
        return "unserved"
    recommends = need == "off_topic" and (frame.foods or frame.query.tags) and says("recommends", frame)
    if recommends or _is_browsing(need, frame, finder):
        return "ideas"
    if need == "together" and len(frame.subjects) == 1:
        return _with_what(frame, finder)
    if need == "common" and len(frame.dishes) == 1 and not frame.positions:
        return "similar"
    techniques = (finder.names.parser.parse(name).techniques for name in frame.dishes)
    if need == "off_topic" and any(techniques) and says("how_made", frame):
        return "recipe"
    if need in ("off_topic", "technique") and _is_only_a_name(frame, finder):
        return "recipe"
    measures = frame.aspects & _DETAILS and need in ("technique", "convert") and not says("tins", frame)
    seasoning = any(map(finder.catalog.taxonomy.is_seasoning, frame.foods))
    reason = need == "technique" and "why" in frame.aspects and seasoning
    return "fact" if (measures or reason) and names_a_title(frame, finder) else need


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


def ends_like_a_dish(frame: Frame, finder: DishFinder) -> bool:
    """Whether it asks how something is made whose name ends in a food, however odd the rest."""
    asked, taxonomy = re.match(vocabulary("dish_words")["name_made"], frame.text), finder.catalog.taxonomy
    endings = tuple(vocabulary("dish_words")["known"].split())
    name = asked[1] if asked else ""
    return name.endswith(endings) or any(name[-size:] in taxonomy.names for size in (1, 2))


def says(kind: str, frame: Frame) -> bool:
    return bool(re.search(vocabulary("dish_words")[kind], frame.text))


def names_a_title(frame: Frame, finder: DishFinder) -> bool:
    return any(len(name) > 2 and isinstance(finder.named(name), AskDish) for name in frame.dishes[:1])


def _of_what_is_shown(need: Need, frame: Frame, finder: DishFinder) -> Need:
    dialogue = finder.dialogue
    if dialogue.focus == "menu":
        if need == "refine" and says("swaps", frame):
            return "swap"
        return {"refine": "edit_plan", "more": "another_menu"}.get(need, need)  # type: ignore[return-value]
    if need == "more" and dialogue.focus == "dish" and dialogue.step:
        return "step"
    if need == "swap" and frame.dishes and (dialogue.focus or not dialogue.meals):
        return "recipe"
    if need in ("swap", "another_menu") and dialogue.focus == "list":
        return "recipe" if frame.positions else "refine" if frame.query.foods else "more"
    if need in ("swap", "another_menu") and dialogue.focus == "dish" and dialogue.dish not in dialogue.listed:
        return "ideas" if frame.query.foods else "more"
    if need == "refine" and (dialogue.query is None or (dialogue.focus != "list" and not frame.corrects)):
        return "ideas"
    return need


def _dish_or_food(need: Need, frame: Frame, finder: DishFinder) -> Need:
    """X怎么做 wants a recipe when X is a dish, and ideas when it is an ingredient.

    The lexicon knows which.
    """
    if need == "ideas":
        if len(frame.dishes) == 1 and not (
            frame.query.pantry or frame.query.foods[1:] or says("many", frame)
        ):
            return _dish_or_food("recipe", frame, finder)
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
    return bool(in_current or frame.aspects & _DETAILS)
