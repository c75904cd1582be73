"""Which skill answers a request. This is decided here, once, and no skill is a default."""

from dataclasses import dataclass, replace

from cookgraph.dialogue.by_names import ends_like_a_dish, names_a_title
from cookgraph.dialogue.cues import says
from cookgraph.dialogue.fitting import in_context
from cookgraph.dialogue.references import DishFinder
from cookgraph.model.constraint import Query
from cookgraph.model.frame import Frame
from cookgraph.model.labels import EVIDENCED, KNOWLEDGE, Need
from cookgraph.model.parse import Odds, Request

SMALL_TALK: frozenset[Need] = frozenset(("greeting", "thanks", "farewell", "identity", "help", "yes", "no"))
# Needs that are mistaken for one another at little cost. Their chances count together.
_FAMILIES: tuple[frozenset[Need], ...] = (
    frozenset(("recipe", "fact", "scale", "versions", "step", "ideas", "refine", "more", "menu", "pairings")),
    frozenset(("menu", "swap", "another_menu", "edit_plan", "show_plan", "refine", "more")),
    KNOWLEDGE,
    SMALL_TALK | {"off_topic", "unserved"},
    frozenset(("tell", "refine", "forget", "hazard")),
)
_IN_RECIPES: frozenset[Need] = frozenset(("technique", "convert", "prepare", "keep", "about", "choose"))
_HARMLESS: frozenset[Need] = SMALL_TALK | {
    "tell",
    "unserved",
    "recall",
    "statistics",
    "show_plan",
    "shopping",
}
_ADAPTING: frozenset[Need] = frozenset(("technique", "appliance", "substitute"))
_SURE, _DISMISSED, _ENOUGH = 0.7, 0.6, 0.42
_WORTH_TRYING, _RIVAL, _CLOSE, _OFFERED = 0.04, 0.18, 0.3, 0.08
_OF_A_RECIPE = 0.1  # the least chance of `fact` at which an open question is put to a dish's recipe
_OPEN = {"why", "how", "which", "contains"}
_MOST, _NEGLIGIBLE = 5, 0.01
_BARE = 12  # characters: a longer message that does not ask how a dish is made may ask something else of it


@dataclass(frozen=True, slots=True)
class Route:
    """Each need is tried in turn, until one has an answer. With none, the readings are offered."""

    frame: Frame
    needs: tuple[Need, ...]
    readings: tuple[Need, ...] = ()
    recipe_first: bool = False  # a recipe speaks for itself before any card on its kind


def route(request: Request, finder: DishFinder, *, restricts: bool) -> Route:
    """`restricts` says that the message also added or lifted a restriction."""
    if request.frame.command:
        return Route(request.frame, (request.frame.command.need,))
    frame = _with_topic(request.frame, request.odds, finder)
    odds: Odds = {}
    for need, chance in request.odds.items():
        possible = in_context(need, frame, finder, restricts) if chance >= _NEGLIGIBLE else need
        odds[possible] = odds.get(possible, 0) + chance
    if _is_plainly_cooking(frame, odds, finder):
        odds.pop("off_topic", None)
        odds = {need: chance / sum(odds.values()) for need, chance in odds.items()}
    ranked = sorted(odds, key=lambda need: -odds[need])
    top = ranked[0]
    confidence = max(
        sum(odds.get(need, 0) for need in family) for family in (*_FAMILIES, {top}) if top in family
    )
    others = [need for need in ranked[1:] if odds[need] >= (_WORTH_TRYING if need in EVIDENCED else _RIVAL)]
    others = [need for need in others if need not in (*SMALL_TALK, "off_topic", "unserved", "tell", "hazard")]
    stray, readings = odds.get("off_topic", 0), tuple(need for need in ranked[:3] if odds[need] >= _OFFERED)
    # What may be no cooking is answered only on a click, unless it goes on with a talk.
    may_stray = top not in _HARMLESS and not (restricts or finder.dialogue.focus)
    if top == "off_topic" or (stray >= _RIVAL and may_stray):
        dismissed: tuple[Need, ...] = () if ends_like_a_dish(frame, finder) else ("off_topic",)
        return Route(replace(frame, intent="off_topic"), dismissed, readings)
    complains = top == "technique" and _is_a_complaint(frame, odds)
    if top in EVIDENCED:
        needs = [
            need for need in (top, *others, *_besides(top, frame, finder)) if not complains or need != "fact"
        ]
    else:
        first = _tried_first(top, frame, {need: odds[need] for need in others}, confidence)
        chosen = [top] if confidence >= _ENOUGH else []
        needs = [*first, *chosen, *(_besides(top, frame, finder) if chosen else ())]
    if top == "ideas" and confidence < _SURE and not restricts and _is_aimless(frame):
        needs = [need for need in (*needs, *others) if need in EVIDENCED]
    if stray >= _OFFERED and not frame.subjects:
        needs = [*list(dict.fromkeys(needs))[: _MOST - 1], "off_topic"]
    return Route(
        frame if frame.intent == top else replace(frame, intent=top),
        tuple(dict.fromkeys(needs))[:_MOST],
        readings,
        top in _IN_RECIPES and not complains and _is_of_a_recipe(frame, odds, finder),
    )


def _is_plainly_cooking(frame: Frame, odds: Odds, finder: DishFinder) -> bool:
    """It is a food's name alone, or asks how a food or a dish is made."""
    if says("how_made", frame) and names_a_title(frame, finder):
        return odds.get("recipe", 0) >= _OFFERED
    bare = any(subject.food and subject.written == frame.text for subject in frame.subjects)
    named = frame.subjects or frame.dishes
    return bare or (bool(named) and says("how_made", frame) and odds.get("off_topic", 0) < _DISMISSED)


def _tried_first(top: Need, frame: Frame, others: Odds, confidence: float) -> list[Need]:
    """Before a skill that always finds something, on a doubt, those that can tell."""
    if top == "recipe":
        wordy = frame.text[_BARE:] and not says("how_made", frame)
        return [need for need in others if need in _ADAPTING and others[need] >= _RIVAL and wordy]
    occasion = top == "ideas" and any(tag.kind == "scenario" for tag in frame.query.tags)
    doubts = confidence < _SURE and top != "fact" and not occasion
    return [need for need in others if need in EVIDENCED and others[need] >= _CLOSE and doubts]


def _is_a_complaint(frame: Frame, odds: Odds) -> bool:
    """A recipe does not say why a dish came out badly, though a step may share a word with the question."""
    unasked = frame.aspects <= {"why", "which", "contains"} or not says("method", frame)
    return bool(frame.dishes) and frame.aspects <= _OPEN and unasked and odds.get("fact", 0) < _OF_A_RECIPE


def _is_of_a_recipe(frame: Frame, odds: Odds, finder: DishFinder) -> bool:
    if says("tins", frame):
        return False
    if frame.dishes:
        return names_a_title(frame, finder) and not says("trouble", frame)
    measures = bool(frame.foods) and not frame.aspects.isdisjoint(("duration", "amount", "temperature"))
    goes_on = finder.dialogue.focus == "dish" and (odds.get("fact", 0) >= _WORTH_TRYING or measures)
    own = all(finder.uses(finder.current, food) for food in frame.foods)
    return goes_on and own and not says("trouble", frame) and not (says("units", frame) and not frame.foods)


def _is_aimless(frame: Frame) -> bool:
    """Whether it would list every dish there is, though it speaks of something."""
    nothing = replace(frame.query, wish="") == Query() and not frame.health
    return nothing and not says("hungry", frame)


def _with_topic(frame: Frame, odds: Odds, finder: DishFinder) -> Frame:
    """After 孕妇能吃山楂吗, 那桂圆呢 has the same need, and 怎么保存 the same food."""
    topic = finder.dialogue.topic
    if topic is None or finder.dialogue.focus != "topic" or (frame.refers_back and finder.current):
        return frame
    if _is_elliptical(frame) and topic.intent in KNOWLEDGE:
        subjects, people = frame.subjects or topic.subjects, frame if frame.health else topic
        words = topic.text
        for old, new in zip(topic.subjects, subjects, strict=False):
            words = words.replace(old.written, new.written)
        text = words if people is topic else f"{frame.text}{''.join(each.written for each in subjects)}"
        return replace(
            topic, text=text, subjects=subjects, health=people.health, months=people.months, corrects=True
        )
    if frame.subjects or frame.dishes or not topic.subjects:
        return frame
    need = max(odds, key=odds.__getitem__)
    if need == "ideas" and frame.points:
        return replace(frame, subjects=topic.subjects[:1], query=replace(frame.query, foods=topic.foods[:1]))
    if need in KNOWLEDGE and (frame.points or len(frame.text) < 10):
        return replace(frame, text=topic.subjects[0].written + frame.text, subjects=topic.subjects[:1])
    return frame


def _is_elliptical(frame: Frame) -> bool:
    named = sum(len(subject.written) for subject in frame.subjects) + 4 * bool(frame.health)
    return frame.corrects and named > 0 and len(frame.text) - named <= 4


def _besides(top: Need, frame: Frame, finder: DishFinder) -> list[Need]:
    """Where else the answer may be: a recipe may say it, or the cards when there is no recipe to ask."""
    if top in ("technique", "prepare", "keep", "about"):
        akin: list[Need] = ["keep", "edible"] if top == "keep" else ["technique"]
        whole: list[Need] = ["recipe"] if frame.dishes and says("asks_how", frame) else []
        return [*akin, "fact", *whole] if frame.dishes or finder.current else akin
    besides: dict[Need, list[Need]] = {
        "fact": [] if "amount" in frame.aspects else ["technique"],
        "substitute": ["technique"],
        "scale": ["convert"],
        "edible": ["keep", "together"],
        "suitable": ["rich"] if says("supplies", frame) else [] if frame.health else ["habit"],
        "habit": ["benefit", "suitable"] if frame.health else ["benefit"],
        "benefit": ["habit"],
        "season": ["about"],
        "choose": ["about", "fact"] if finder.current and not frame.subjects else ["about"],
        "convert": ["technique", "fact"] if finder.current else ["technique"],
        "appliance": ["technique"],
        "rich": ["habit"],
        "ideas": ["prepare"] if says("eaten", frame) else [],
    }
    return besides.get(top, [])
