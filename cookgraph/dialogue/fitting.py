"""The need that can be served, given what a message names and what is on show."""

from cookgraph.dialogue.by_names import DETAILS, by_what_is_named, dish_or_food
from cookgraph.dialogue.cues import says
from cookgraph.dialogue.references import DishFinder
from cookgraph.model.constraint import Query
from cookgraph.model.frame import Frame, Table
from cookgraph.model.labels import KNOWLEDGE, Need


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
    if need in ("recipe", "ideas") and frame.table.serve_at and frame.dishes[1:]:
        return "timeline"
    need = _by_health(need, frame)
    need = by_what_is_named(_by_focus(need, frame, finder), frame, finder)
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
        return dish_or_food(need, frame, finder)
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
    return need


def _comparing(frame: Frame) -> Need:
    if len(frame.dishes) + len(frame.positions) > 1:
        return "compare"
    return "fact" if len(frame.subjects) < 2 else "figures" if says("fattening", frame) else "about"


def _by_focus(need: Need, frame: Frame, finder: DishFinder) -> Need:
    """What only makes sense of the list, the menu or the dish on show."""
    focus = finder.dialogue.focus
    if focus == "list" and frame.positions and need in ("off_topic", "more", "step", "yes", "refine"):
        return "recipe"
    if focus == "menu" and need in ("menu", "refine") and says("anew", frame):
        changed = frame.query != Query() or frame.table != Table() or frame.subjects or frame.portions.people
        return need if changed else "another_menu"
    if need in ("pairings", "convert", "technique") and focus == "dish" and not frame.dishes:
        detail = (need == "pairings" or frame.aspects & DETAILS) and not says("units", frame)
        return "fact" if detail and all(finder.uses(finder.current, food) for food in frame.foods) else need
    return need


def _of_what_is_shown(need: Need, frame: Frame, finder: DishFinder) -> Need:
    dialogue = finder.dialogue
    if dialogue.focus == "menu":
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
