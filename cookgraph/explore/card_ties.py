"""How much each card has to do with a topic, from 0 to 1."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from cookgraph.explore import syllabus
from cookgraph.explore.dish_choice import on_cuisine
from cookgraph.explore.facets import SETTING
from cookgraph.explore.topic import Facet, Topic
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.graph.catalog import Catalog
from cookgraph.graph.tags import defined_tags
from cookgraph.knowledge.cards import Card, cards
from cookgraph.model.exploration import Section
from cookgraph.retrieval.cards import ANSWERS, CERTAIN, ON_SUBJECT

STEP = 0.92  # what a follow-up keeps of the weight before it
CLOSE = 0.8  # above this tie, a card is on the very subject
_CROSSING, _TAUGHT, _UNTAUGHT, _ASKED = 0.97, 0.96, 0.94, 0.9  # weights
_BESIDE_THEME, _RIVAL = 0.72, 0.65  # factors
_SECTIONS: dict[str, Section] = {
    **dict.fromkeys(("about", "choose", "substitute", "season"), "foods"),
    **dict.fromkeys(("keep", "edible"), "keeping"),
    **dict.fromkeys(("technique", "prepare", "appliance", "convert"), "skills"),
}
_WORTH: dict[Section, float] = {"skills": 0.95, "trouble": 0.95, "foods": 0.85, "keeping": 0.7, "eating": 0.5}


def section_of(card: Card) -> Section:
    section = _SECTIONS.get(card.need, "eating")
    if card.need == "substitute" and syllabus.says("how_to", card.title):
        return "skills"
    if section != "skills":
        return section
    if syllabus.says("keeping", card.title):
        return "keeping"
    return "trouble" if syllabus.names_fault(card) else "skills"


def weights(topic: Topic) -> dict[Card, float]:
    """The weightiest first: a card on the question's own point, then one on two facets at once."""
    ties = {facet: _ties(facet, topic) for facet in topic.facets}
    tied = {card: None for each in ties.values() for card in each}
    found = {
        card: _weight(card, {f: each[card] for f, each in ties.items() if card in each}, topic)
        for card in tied
    }
    for card, chance in () if topic.of_kind("illness") else topic.asked.items():
        if chance >= ANSWERS and card not in tied and is_cued(card, topic) and not _is_aside(card, topic):
            is_named = any(word in card.title and word in topic.frame.text for word in card.subjects[0])
            found[card] = _TAUGHT if chance >= CERTAIN and is_named else CLOSE
    suited = (card for card in found if found[card] and syllabus.suits_age(card, topic.months))
    return {card: round(found[card], 3) for card in sorted(suited, key=lambda card: -found[card])}


def _weight(card: Card, ties: dict[Facet, float], topic: Topic) -> float:
    weight = max(facet.share * tie for facet, tie in ties.items())
    own = topic.of_kind("illness") or topic.of_kind("need", "word")
    is_advice = section_of(card) == "eating" or all(facet.kind == "need" for facet in ties)
    if topic.is_ill and is_advice and set(own).isdisjoint(ties):
        return 0  # advice for everybody, or for somebody else
    titled = [facet for facet in topic.facets if facet.share > SETTING and _in_title(facet, card, topic)]
    taught = [facet for facet in ties if facet.theme and card in facet.theme.cards]
    if titled and len({*titled, *taught}) > 1 and not _is_trivia(card):
        weight = max(weight, (_CROSSING if taught else _UNTAUGHT) * (CLOSE if _has_rival(card, topic) else 1))
    elif _has_rival(card, topic) or (not taught and _is_on_one_dish(card, topic)):
        weight *= _RIVAL
    elif topic.foods and not taught and any(f.share > SETTING for f in topic.of_kind("craft", "need")):
        weight *= SETTING  # on the food, but not on what is asked of it
    elif all(facet.kind == "need" and facet.tag and facet.share < 1 for facet in ties):
        weight *= _BESIDE_THEME  # a child is only mentioned
    chance = topic.asked.get(card, 0)
    if chance >= ON_SUBJECT and is_cued(card, topic):
        return max(weight, _ASKED) * (1 - chance) + 0.99 * chance
    return min(weight + chance / 5, _CROSSING)


def _ties(facet: Facet, topic: Topic) -> dict[Card, float]:
    most = _BESIDE_THEME if facet.theme else 1
    found = {
        card: most * tie * _worth(card, facet, topic)
        for card, tie in _naming(facet, topic.context.taxonomy)
        if not _is_aside(card, topic)
    }
    for at, line in enumerate(facet.theme.branches if facet.theme else ()):
        deck = [card for card in line if syllabus.suits_age(card, topic.months)]
        for step, card in enumerate(deck):
            found[card] = max(found.get(card, 0), (_TAUGHT - at / 100) * STEP**step)
    if facet.kind == "style":
        found |= {card: _TAUGHT * CLOSE**at for at, card in enumerate(on_cuisine(topic))}
    return found


def _is_aside(card: Card, topic: Topic) -> bool:
    return syllabus.is_aside(
        card, topic.frame.text, *(word for facet in topic.facets for word in facet.words)
    )


def _naming(facet: Facet, taxonomy: Taxonomy) -> Iterator[tuple[Card, float]]:
    for card in cards():
        tie = tie_of(card, facet.words)
        if facet.kind == "food":  # how to cook 蛤蜊 belongs to 海鲜
            kinds = _foods_in(card.title, taxonomy)
            tie = max(tie, 0.9 * any(taxonomy.is_a(food, facet.name) for food in kinds[:2]))
        if tie:
            yield card, tie


def tie_of(card: Card, words: Sequence[str]) -> float:
    """A card is on a word that is among its subjects, the more so if it is the first or in the title."""
    in_title = any(word in card.title for word in words)
    groups = [group for group in card.subjects if any(word in group for word in words)]
    if not groups:
        return CLOSE * any(word[1:] and word in card.title for word in words)
    if not (in_title or any(word in card.answer for word in words)):
        return 0
    leading = any(word in group[:2] for group in groups for word in words)
    return (
        (1 if in_title else 0.85)
        * (1 if leading else 0.9 if in_title else 0.7)
        * (1 - 0.1 * bool(card.subjects[1:]))
    )


def _worth(card: Card, facet: Facet, topic: Topic) -> float:
    section = section_of(card)
    is_wanted = facet.kind in ("need", "illness", "word") or (topic.is_on_seasoning and section == "foods")
    worth = 0.95 if is_wanted else _WORTH[section]
    if topic.is_complaint and section not in ("skills", "trouble"):
        worth *= CLOSE
    return worth * (1 if card.deck in syllabus.listed("basic") else 0.68 if _is_trivia(card) else 0.88)


def _is_trivia(card: Card) -> bool:
    return card.deck in syllabus.listed("trivia")


def _in_title(facet: Facet, card: Card, topic: Topic) -> bool:
    taxonomy = topic.context.taxonomy
    if facet.kind == "food":
        return any(taxonomy.is_a(food, facet.name) for food in _foods_in(card.title, taxonomy))
    return any(word in card.title for word in facet.words)


def _has_rival(card: Card, topic: Topic) -> bool:
    """Whether it is on another food than the question's, or on another way to cook it."""
    taxonomy = topic.context.taxonomy
    ways = [facet.tag.name for facet in topic.facets if facet.tag and facet.tag.kind == "technique"]
    if ways and topic.foods and _ways_in(card.title) and not any(way in card.title for way in ways):
        return True
    used = (item.name for item in topic.recipe.ingredients) if topic.recipe else ()
    own = [*topic.foods, *(food for name in used for food in _foods_in(name, taxonomy))]
    named = [food for food in _foods_in(card.title, taxonomy) if not taxonomy.is_seasoning(food)]
    is_named = any(word in card.title for facet in topic.of_kind("dish", "food") for word in facet.words)
    return (
        bool(own and named) and not is_named and not any(taxonomy.related(a, b) for a in own for b in named)
    )


def _is_on_one_dish(card: Card, topic: Topic) -> bool:
    """Such a card goes with its dish, if that is among those to practise."""
    is_dish = card.deck in syllabus.listed("on_dishes") or card in _on_dishes(topic.context.catalog)
    return is_dish and not any(
        word in card.title for each in topic.of_kind("dish", "word") for word in each.words
    )


@lru_cache(maxsize=1)
def _on_dishes(catalog: Catalog) -> set[Card]:
    names = {name for name in catalog.names if name[2:]}
    return {card for card in cards() if card.subjects[0][0] in names or card.title[:4] in names}


def _ways_in(title: str) -> bool:
    return any(tag.name in title for tag in defined_tags() if tag.kind == "technique")


@cache
def _foods_in(text: str, taxonomy: Taxonomy) -> tuple[str, ...]:
    return tuple(hit.value for hit in taxonomy.scan(text))


def is_cued(card: Card, topic: Topic) -> bool:
    """Whether the question makes the card's point, besides naming its subject."""
    rest = topic.frame.text
    for word in topic.words:
        rest = rest.replace(word, " ")
    return any(cue in rest for cue in card.cues) or topic.asked.get(card, 0) >= CERTAIN


def opening(topic: Topic, weighed: dict[Card, float]) -> list[Card]:
    """The cards that open the guide. With none, a theme's gist, a recipe or a food's profile does."""
    if not topic.facets:
        return []
    first, own = topic.facets[0], [card for card in weighed if weighed[card] > CLOSE]
    if first.kind == "illness":
        return [card for card in own if first.name in card.subjects[0]][:1]
    crossing = [card for card in own if sum(_in_title(each, card, topic) for each in topic.facets) > 1]
    if found := (crossing[:1] if topic.of_kind("need") else []) or _on_its_point(own, topic):
        return found
    if first.kind == "style" and not first.theme:
        return on_cuisine(topic)[:1]
    if first.kind in ("dish", "food") or (first.theme and first.theme.gist):
        return []
    return sorted(own, key=lambda card: not (first.theme or first.name in card.title))[:1]


def _on_its_point(own: Sequence[Card], topic: Topic) -> list[Card]:
    """The cards that answer the very question. For a complaint that names no fault, the likeliest fault."""
    least = ON_SUBJECT if topic.is_complaint else ANSWERS
    likely = [card for card, chance in topic.asked.items() if chance >= least and card in own]
    asked = [card for card in likely if is_cued(card, topic)]
    if not topic.is_complaint:
        asked = [
            card for card in asked if section_of(card) == "eating" or not syllabus.says("trouble", card.title)
        ]
    if asked or not topic.is_complaint:
        return [*asked[:1], *(card for card in asked[1:2] if section_of(card) in ("trouble", "eating"))]
    return [card for card in (*likely, *(own if topic.recipe else ())) if section_of(card) == "trouble"][:1]
