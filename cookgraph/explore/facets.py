"""All the things that a root question is about, and which of them lead."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cookgraph.explore.syllabus import Theme, listed, says, theme_of, themes, wanted_in, without_examples
from cookgraph.explore.topic import Facet, FacetKind, Topic
from cookgraph.graph.tags import rule, tag_key, words_of
from cookgraph.knowledge.cards import Card
from cookgraph.knowledge.conditions import baby_months
from cookgraph.model.frame import Subject
from cookgraph.model.recipe import Tag
from cookgraph.retrieval.cards import ANSWERS, CERTAIN, NEAR, ON_SUBJECT
from cookgraph.text.resources import vocabulary

SETTING = 0.82  # the share of a facet that is only the setting of another
_BESIDE = 0.9  # that of a need, beside what is to be cooked
_MOST = 2  # facets of one kind
_ORDER: tuple[FacetKind, ...] = ("illness", "dish", "food", "style", "craft", "need", "word")


def facets_of(topic: Topic, dish: Sequence[Facet]) -> tuple[Facet, ...]:
    refused = (each.written for each in topic.frame.subjects if _is_refused(each, topic))
    liked = re.findall(vocabulary("syllabus")["liked"], topic.frame.text) if topic.conditions else []
    text = wanted_in(topic.frame.text, (*refused, *liked))
    worded = [_of_theme(theme, word) for theme in themes() if (word := theme.word_in(text))]
    foods = [] if dish else list(_foods(topic, worded))
    cooked = (_as_cards_know_it(facet, topic) for facet in (*dish, *foods))
    found = [*_illnesses(topic, worded), *cooked, *_needs(topic), *worded]
    found += _tags(topic, text, found)
    found = _without_examples(found, text)
    if all(facet.tag and facet.tag.name == rule("child") for facet in found):  # nothing, or only a child
        found = [*(each for each in _by_cards(topic) if not _is_taught(each, found)), *found]
    if all(facet.kind == "word" for facet in found):
        found += _in_general(topic)
    if any(facet.kind == "illness" for facet in found):
        # Advice and dishes for an age, a goal or another condition may harm somebody who is ill.
        found = [replace(each, theme=None, tag=None) if each.kind == "need" else each for each in found]
    return _shared(_distinct(found))


def _without_examples(facets: Sequence[Facet], text: str) -> list[Facet]:
    """In 想学西餐，牛排这些, the steak is no subject."""
    rest = without_examples(text)
    kept = [
        each
        for each in facets
        if each.kind in ("need", "illness") or any(word in rest for word in each.words)
    ]
    is_wider = any(each.kind in ("style", "craft") for each in kept)
    return kept if is_wider and says("examples", text) else list(facets)


def _is_taught(facet: Facet, others: Sequence[Facet]) -> bool:
    taught = (card for other in others if other.theme for card in other.theme.cards)
    return any(facet.name in card.title or facet.name in card.subjects[0] for card in taught)


def _of_theme(theme: Theme, word: str = "", share: float = 1) -> Facet:
    names = (theme.name, *(key.rpartition(":")[2] for key in theme.stands_for), word)
    is_need = theme.light or _is_for_a_condition(theme)
    return Facet("need" if is_need else "craft", theme.name, tuple(filter(None, names)), theme, share=share)


def _is_for_a_condition(theme: Theme) -> bool:
    return any(key.startswith("condition") for key in theme.stands_for)


def _foods(topic: Topic, worded: Sequence[Facet]) -> Iterator[Facet]:
    """Not a barred or a misheard one, nor one in a theme's name, nor a class such as 肉 beside more."""
    taxonomy, frame = topic.context.taxonomy, topic.frame
    is_narrow = bool(worded) or max(topic.asked.values(), default=0) >= CERTAIN
    courses = {word for tag in frame.tags if tag.kind == "course" for word in words_of(tag)}
    for subject in frame.subjects:
        food, written = subject.food, subject.written
        heard = food and any(taxonomy.related(hit.value, food) for hit in taxonomy.scan(written))
        in_theme = any(each.theme and each.theme.word_in(written) for each in worded)
        is_spare = not heard or in_theme or (is_narrow and taxonomy.foods[food].generic)
        if not (is_spare or written in courses or _is_refused(subject, topic)):
            yield Facet("food", food, (written, food))


def _is_refused(subject: Subject, topic: Topic) -> bool:
    frame = topic.frame
    barred = {*frame.refused, *(each.target for each in topic.context.rules)}
    return subject.food in barred.difference(frame.query.foods, frame.query.pantry)


def _as_cards_know_it(facet: Facet, topic: Topic) -> Facet:
    """With the word of the likely cards on it: 丸子 for 肉丸子, and 蒸蛋 for 蒸鸡蛋羹."""
    likely = (card for card, word in _named_subjects(topic, ON_SUBJECT) if word in facet.words[0])
    names = (name for card in likely for name in card.subjects[0] if name[1:] and name in card.title)
    alike = (name for name in names if set(name) <= set(facet.words[0]))
    return replace(facet, words=tuple(dict.fromkeys((*facet.words, *alike))))


def _needs(topic: Topic) -> list[Facet]:
    """The conditions, diets and allergies that the question tells of."""
    rules, query = [each.rule for each in topic.parse.statements.restrictions], topic.frame.query
    keys = (
        *(f"condition:{target.partition(':')[0]}" for target in topic.conditions),
        *(f"diet:{each.target}" for each in rules),
        *(each.kind for each in rules),
        *(f"low:{nutrient}" for nutrient in query.low_in),
    )
    found = list(filter(None, map(theme_of, keys)))
    if any(baby_months(target) is not None for target in topic.conditions):  # the others are for adults
        found = list(filter(_is_for_a_condition, found))
    spoken_of = {card for card, _ in _named_subjects(topic, 0)}
    plain = [theme for theme in found if not spoken_of.isdisjoint(theme.cards)]
    # A question on 月子 may mention the birth, and is not on pregnancy for that.
    is_mentioned = (plain and theme not in plain and _is_for_a_condition(theme) for theme in found)
    return [
        _of_theme(theme, share=SETTING if low else 1) for theme, low in zip(found, is_mentioned, strict=True)
    ]


def _tags(topic: Topic, text: str, others: Sequence[Facet]) -> Iterator[Facet]:
    """A cuisine has flavours of its own, and a theme that is named stands for what its word was read as."""
    frame = topic.frame
    named = [tag for tag in frame.tags if tag.name not in frame.refused and tag.name != rule("homely")]
    named += [tag for tag in frame.query.tags if tag.name == rule("child") and not topic.conditions]
    taken = " ".join(word for facet in others for word in facet.words)
    for tag in named:
        words = (tag.name, *words_of(tag))
        said = max((word for word in words if word in text), key=len, default="")
        set_aside = not said and any(word in frame.text for word in words)
        in_other = tag.kind not in ("cuisine", "tool") and any(
            word in text and word in taken for word in words if word[1:] or word == said
        )
        in_cuisine = tag.kind == "taste" and any(other.kind == "cuisine" for other in named)
        facet = _of_tag(tag, said, text)
        is_spare = set_aside or in_other or in_cuisine or _is_mere_verb(tag, said, text, others)
        if not is_spare or any(facet.theme and facet.theme is other.theme for other in others):
            yield facet


def _is_mere_verb(tag: Tag, said: str, text: str, others: Sequence[Facet]) -> bool:
    """The 烤 of 曲奇总烤不好 is, and the 煎 of 煎鱼 is not."""
    foods = (facet.words[0] for facet in others if facet.kind == "food")
    is_joined = any(re.search(f"{said}.?{re.escape(food)}", text) for food in foods)
    has_subject = any(facet.kind in ("dish", "food", "craft") for facet in others)
    return tag.kind in ("technique", "taste") and len(said) == 1 and has_subject and not is_joined


def _of_tag(tag: Tag, said: str, text: str) -> Facet:
    theme = theme_of(tag_key(tag))
    facet = _of_theme(theme, said) if theme else Facet("craft", said or tag.name)
    words = (*facet.words, tag.name, *(word for word in words_of(tag) if word[1:]))
    if tag.kind == "scenario" and tag.name in listed("feasts"):
        words += tuple(word for word in words_of(tag, "title")[:3] if word[1:])
    if tag.kind == "cuisine":  # of 云贵菜, the 云南 that was asked for
        words = (tag.name, said, *(word[:2] for word in words_of(tag) if word[:2] in text))
    kind = "style" if tag.kind in ("cuisine", "taste") else facet.kind
    return replace(facet, kind=kind, words=tuple(dict.fromkeys(filter(None, words))), tag=tag)


def _illnesses(topic: Topic, worded: Sequence[Facet]) -> Iterator[Facet]:
    """Those that cards are on, and no theme."""
    taught = {card for facet in (*worded, *_needs(topic)) if facet.theme for card in facet.theme.cards}
    for card, word in _named_subjects(topic, NEAR):
        is_named = any(not set(word).isdisjoint(name) for name in topic.illnesses)
        in_theme = card in taught or any(theme.word_in(word) for theme in themes())
        is_grave = says("grave", card.title) and says("grave", topic.frame.text)
        if card.need in ("cure", "suitable") and (is_grave or (is_named and not in_theme)):
            group = next(
                (each for each in card.subjects if is_grave and says("grave", each[0])), card.subjects[0]
            )
            word = word if word in group else group[0]
            names = (word, *(name for name in group[:3] if name[1:]))
            yield Facet("word" if says("mild", word) else "illness", word, names)


def _by_cards(topic: Topic) -> list[Facet]:
    """The theme that opens with the card that is asked for, or else the subjects of the likely cards."""
    for theme in (theme for theme in themes() if not theme.loosely and not _is_for_a_condition(theme)):
        if any(card is theme.cards[0] for card, _ in _named_subjects(topic, ANSWERS)) and not topic.is_ill:
            return [_of_theme(theme)]
    named = _named_subjects(topic, NEAR)
    words = [word for card, word in named if word in card.title or topic.asked[card] >= ANSWERS]
    words = [word for word in words if not any(theme.word_in(word, loosely=True) for theme in themes())]
    return [Facet("word", word, (word,)) for word in words]


def _named_subjects(topic: Topic, least: float) -> list[tuple[Card, str]]:
    """The likely cards, each with the question's word for its first subject. The 脂肪 of 脂肪肝 is none."""
    found = []
    for card in (card for card, chance in topic.asked.items() if chance >= least):
        said = [[word for word in group if word[1:] and word in topic.frame.text] for group in card.subjects]
        found += [(card, max(said[0], key=len))] if all(said) else []
    return [(card, word) for card, word in found if not any(word in other != word for _, other in found)]


def _in_general(topic: Topic) -> list[Facet]:
    """Advice for everybody is not for somebody who is ill, nor for a subject that is unknown."""
    if topic.unapplied or topic.frame.dishes or topic.is_ill:
        return []
    return [_of_theme(theme) for theme in themes() if theme.word_in(topic.frame.text, loosely=True)][:1]


def _distinct(facets: Sequence[Facet]) -> list[Facet]:
    merged: dict[str, Facet] = {}
    for facet in facets:
        first = merged.setdefault(facet.name, facet)
        words = tuple(dict.fromkeys((*first.words, *facet.words)))
        merged[facet.name] = replace(
            first, words=words, tag=first.tag or facet.tag, theme=first.theme or facet.theme
        )
    by_kind = ([facet for facet in merged.values() if facet.kind == kind] for kind in _ORDER)
    return [facet for alike in by_kind for facet in sorted(alike, key=lambda each: -each.share)[:_MOST]]


def _shared(facets: Sequence[Facet]) -> tuple[Facet, ...]:
    """Without a theme, the nearest one is added as a setting."""
    facets = [replace(facet, share=min(facet.share, _share(facet, facets))) for facet in facets]
    has_craft = any(facet.theme and facet.kind != "need" and not facet.theme.loosely for facet in facets)
    if facets and not has_craft and (theme := _nearest_theme(facets[0])):
        facets.append(_of_theme(theme, share=SETTING))
    if facets and not any(facet.share == 1 for facet in facets):
        facets[0] = replace(facets[0], share=1)
    return tuple(sorted(facets, key=lambda facet: -facet.share))


def _share(facet: Facet, facets: Sequence[Facet]) -> float:
    """Cooking as such is the setting of anything narrower, and a need gives way to what is to be cooked."""
    narrow = [each for each in facets if each is not facet and not (each.theme and each.theme.loosely)]
    if narrow and facet.theme and facet.theme.loosely:
        return SETTING
    is_way = facet.tag and facet.tag.kind in ("technique", "tool", "course")
    if facet.kind == "craft" and not is_way and any(each.kind in ("dish", "food") for each in narrow):
        return SETTING  # the winter of 白菜
    return _BESIDE if facet.kind == "need" and any(each.kind != "need" for each in narrow) else 1


def _nearest_theme(facet: Facet) -> Theme | None:
    """The one that has the dish among its own, or else the one that teaches most of the cards on it."""
    if facet.kind not in ("dish", "word", "craft"):
        return None
    votes: Counter[Theme] = Counter()
    for theme in (theme for theme in themes() if _of_theme(theme).kind == "craft" and not theme.loosely):
        own = theme.dishes.titled if theme.dishes and facet.kind == "dish" else ()
        on_it = sum(any(word in card.title for word in facet.words if word[1:]) for card in theme.cards)
        votes[theme] = on_it + _MOST * any(facet.name.endswith(name) for name in own)
    return next((theme for theme, count in votes.most_common(1) if count >= _MOST), None)
