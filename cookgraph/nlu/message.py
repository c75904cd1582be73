"""A message taken apart: its tokens, the things and people that it names, and the network's scores."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import pairwise
from operator import attrgetter

from cookgraph.food.restrictions import named_after
from cookgraph.food.taxonomy import Taxonomy
from cookgraph.model.labels import NEEDS, Need, Role, Scene
from cookgraph.nlu.explicit import (
    FOOD,
    PERSON,
    REST,
    beyond_skill,
    count_negations,
    is_averse,
    stated_allergens,
    stated_roles,
    turned_down_word,
    twice_negated,
)
from cookgraph.nlu.lexing.lexicon import Lexicon
from cookgraph.nlu.lexing.quantities import quantity_hits
from cookgraph.nlu.lexing.segment import segment
from cookgraph.nlu.lexing.tokens import UNKNOWN, Sense, Token, cues_of
from cookgraph.nlu.reader import Scores, shipped_reader
from cookgraph.nlu.spans import NAMING, Span, find_spans, with_stated_allergens, with_title, with_turned_down
from cookgraph.nlu.things import OVERRULES, RESTRICTING, Thing
from cookgraph.text.matcher import Hit
from cookgraph.text.normalize import normalize
from cookgraph.text.resources import vocabulary

_SURELY_WISHED, _LIST_STEP, _MOST_ALLERGENS = 0.8, 6, 16
_LONGEST_FRONT = 2  # characters: more before a food may be another ingredient
_PARTED = re.compile(r"[^\sa-z][\s、!?;]+[^\sa-z]")
_START, _END = attrgetter("start"), attrgetter("end")
_BY_ONE_LETTER = ("taste", "technique")
_EMPTY = ("filler", "light", "asks", "what", "how", "whether", "stop", "but", "of", "and", "make", "it", "me")


@dataclass(frozen=True)
class Message:
    text: str
    tokens: Sequence[Token]
    things: Sequence[Thing]
    spans: Sequence[Span]  # of people, diets and health
    scores: Scores

    @cached_property
    def cues(self) -> frozenset[str]:
        return cues_of(self.tokens)

    @cached_property
    def masked(self) -> str:
        return masked(self.text, self.things, self.spans)

    def has(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)

    def numbers(self, cue: str) -> list[tuple[float, ...]]:
        return [token.sense.numbers for token in self.tokens if token.has(cue)] if cue in self.cues else []

    def clause_at(self, position: int) -> int:
        return bisect_right(self.scores.clauses, position, 1, key=_START) - 1

    def need_at(self, position: int) -> Need:
        return NEEDS[int(self.scores.needs[self.clause_at(position)].argmax())]

    def chance_at(self, position: int, needs: Iterable[Need]) -> float:
        odds = self._odds[self.clause_at(position)]
        return sum(map(odds.__getitem__, needs))

    @cached_property
    def _odds(self) -> list[dict[Need, float]]:
        return [dict(zip(NEEDS, row, strict=True)) for row in self.scores.needs.tolist()]

    def tokens_in(self, start: int, end: int) -> Sequence[Token]:
        return _between(self.tokens, start, end)

    def within(self, clauses: Iterable[int]) -> "Message":
        kept = set(clauses)
        return replace(
            self,
            tokens=[token for token in self.tokens if self.clause_at(token.start) in kept],
            things=[thing for thing in self.things if self.clause_at(thing.span.start) in kept],
            spans=[span for span in self.spans if self.clause_at(span.start) in kept],
        )


def read_message(written: str, scene: Scene, lexicon: Lexicon, taxonomy: Taxonomy) -> Message:
    text = normalize(written).translate(_translation("restrictions", "pictures")) or " "
    hits, misspelt = _words(text, lexicon)
    scores = shipped_reader().scores(text, hits, scene)
    spans = with_title(find_spans(text, scores, hits), misspelt, text, scores)
    if word := turned_down_word(text):
        spans = with_turned_down(spans, word, text, scores, known=bool(taxonomy.scan(text[slice(*word[1])])))
    spans = with_stated_allergens(spans, _beside_allergy(text, taxonomy), text, scores)
    names = [span for span in spans if span.role in NAMING]
    tokens = segment(text, _respecting(names, [*hits, *quantity_hits(text)], len(text)))
    marked = [span for span in spans if span.role in NAMING or span.role == "cond"]
    things = [thing for span in marked for thing in _things(span, tokens, scores, lexicon, taxonomy)]
    taken = {at for span in spans for at in range(span.start, span.end)}
    things += [
        Thing(Span.of(text, token.start, token.end, scores), token.sense, marked=False)
        for token in tokens
        if (token.sense.is_thing or token.sense.dish) and taken.isdisjoint(range(token.start, token.end))
    ]
    others = _without_term([span for span in spans if span.role not in NAMING and span.role != "cond"])
    things = [food for thing in things for food in _allergens_in(thing, taxonomy)]
    things.sort(key=lambda thing: thing.span.start)
    plain = masked(text, things, others)
    stated = stated_roles(plain) | _qualified(things, text) | _worded_as_refusals(things, tokens)
    doubled = twice_negated(plain)
    unskilled = beyond_skill(plain)
    stated |= {at: "omit" if _asks_elsewhere(at, scores) else "want" for at in unskilled if at not in stated}
    averse = {at for part in scores.clauses if is_averse(plain[part.start : part.stop]) for at in part}
    things = [
        replace(
            thing,
            stated=_unless_wished(stated, thing, text),
            twice_negated=thing.span.start in doubled,
            beyond_skill=thing.span.start in unskilled,
            nearest_aversion="clause" if thing.span.start in averse else "message" if averse else None,
        )
        for thing in things
    ]
    if count_negations(plain) == 1 and any(thing.stated in RESTRICTING for thing in things):
        things = [replace(thing, beside_refusal=not thing.stated) for thing in things]
    return Message(text, tokens, things, others, scores)


@cache
def _translation(file: str, name: str) -> dict[int, str]:
    return str.maketrans(vocabulary(file)[name])


def _words(text: str, lexicon: Lexicon) -> tuple[list[Hit[Sense]], list[Hit[Sense]]]:
    """Every known word, and of those the stretches that only sound like a title.

    Beside a refusal, no title is guessed across a space or a food: it would swallow what is turned down.
    """
    hits, averse = list(lexicon.hits(text)), is_averse(masked(text, (), ()))
    if averse:
        hits = [hit for hit in hits if not (hit.value.dish and _PARTED.search(text, hit.start, hit.end))]
    titled = any(hit.value.dish and hit.end - hit.start > 2 for hit in hits)
    foods = [hit for hit in hits if averse and hit.value.food and hit.end - hit.start > 1]
    misspelt = [
        title
        for title in ([] if titled else lexicon.misspelt_titles(text))
        if not any(title.start < food.end and food.start < title.end for food in foods)
    ]
    return [*hits, *misspelt], misspelt


def _asks_elsewhere(at: int, scores: Scores) -> bool:
    """Whether another clause asks for dishes, which should then be ones that the cook can make."""
    others = (odds for clause, odds in zip(scores.clauses, scores.needs, strict=True) if at not in clause)
    return any(NEEDS[int(odds.argmax())] in ("ideas", "refine", "more", "menu", "swap") for odds in others)


def _worded_as_refusals(things: Sequence[Thing], tokens: Sequence[Token]) -> dict[int, Role]:
    """不开火 is itself the name of what is wanted."""
    named = (thing for thing in things if thing.sense.tags and not (thing.target or thing.sense.restriction))
    words = ((thing, _between(tokens, thing.span.start, thing.span.end)) for thing in named)
    return {
        thing.span.start: "want"
        for thing, parts in words
        if any(part.sense == thing.sense and count_negations(part.text[:2]) for part in parts)
    }


def _qualified(things: Sequence[Thing], text: str) -> dict[int, Role]:
    """不要辣的豆腐 and 不放蒜的青菜 turn down what stands before 的, and ask for the food."""
    words = vocabulary("explicit")
    return {
        food.span.start: "want"
        for first, food in pairwise(things)
        if text[first.span.end : food.span.start] == words["of"]
        and first.span.role == "omit"
        and food.sense.is_thing
        and not text.startswith(words["of"], food.span.end)
        and (
            (food.sense.food and any(tag.kind == "taste" for tag in first.sense.tags))
            or (
                re.search(words["made_without"], text[: first.span.start])
                and not is_averse(text[food.span.end :])
            )
        )
    }


def _without_term(spans: list[Span]) -> list[Span]:
    """Months that follow a pregnancy, with nobody else named between, are no baby's age."""
    roles = [None, *(span.role for span in spans)]
    return [
        span
        for before, span in zip(roles, spans, strict=False)
        if (before, span.role) != ("pregnant", "age") or span.share("age") > OVERRULES
    ]


def _beside_allergy(text: str, taxonomy: Taxonomy) -> list[tuple[int, int]]:
    """Where the foods stand that the lexicon alone finds to be allergens."""
    foods, letters = taxonomy.scan(text), list(text)
    for start, end, _ in foods:
        letters[start:end] = FOOD.ljust(end - start, REST)
    stated = stated_allergens("".join(letters))
    return [(start, end) for start, end, _ in foods if start in stated][-_MOST_ALLERGENS:]


def _allergens_in(thing: Thing, taxonomy: Taxonomy) -> list[Thing]:
    """An allergy is stored under the foods that `banned_foods` would find in the name."""
    span, sense = thing.span, thing.sense
    if thing.refused not in ("allergy", "maybe") or (thing.target and not sense.food):
        return [thing]
    found = named_after(span.text, sense.food, taxonomy, is_dish=bool(sense.dish))
    if sense.food:
        return [replace(thing, sense=Sense(food=found[0].value)) if len(found) == 1 else thing]
    parts = [
        (replace(span, start=span.start + start, end=span.start + end, text=span.text[start:end]), food)
        for start, end, food in found
    ]
    return [Thing(part, Sense(food=food)) for part, food in parts] or [thing]


def _unless_wished(stated: Mapping[int, Role], thing: Thing, text: str) -> Role | None:
    """In 想吃排骨芝麻过敏 the list beside 过敏 has run into the request."""
    span, role = thing.span, stated.get(thing.span.start)
    near = range(span.start - _LIST_STEP, span.start + _LIST_STEP + 1)
    shared = role is not None and any(stated.get(at) == role for at in near if at != span.start)
    sums_up = text.endswith(tuple(vocabulary("explicit")["sums_up"].split()), 0, span.start)
    parted = text[span.start - 1 : span.start] == "," and not text[span.end : span.end + 1].isalnum()
    parted = parted or text[span.start - 1 : span.start] == "、"
    wished = span.share("want", "cond", "have") > _SURELY_WISHED
    return None if shared and wished and not (sums_up or parted) else role


def masked(text: str, things: Iterable[Thing], spans: Iterable[Span]) -> str:
    """Each known thing is an F and each person a P, padded to keep every position."""
    letters = list(text.translate(_translation("explicit", "dialect")))
    people = [(span, PERSON) for span in spans if span.role in ("who", "guest", "away")]
    for span, letter in (*people, *((thing.span, FOOD) for thing in things if thing.sense.is_thing)):
        letters[span.start : span.end] = letter.ljust(span.end - span.start, REST)
    return "".join(letters)


def content_words(tokens: Iterable[Token], *also_empty: str) -> str:
    """The tokens that carry meaning, neighbours joined and the rest apart."""
    words, end = [], -1
    for token in tokens:
        if token.has("action") or token.sense.food or not token.has(*_EMPTY, *also_empty):
            words.append(token.text if token.start == end else f" {token.text}")
            end = token.end
    return "".join(words).strip()


def _between(tokens: Sequence[Token], start: int, end: int) -> Sequence[Token]:
    """Those that overlap a stretch."""
    first = bisect_right(tokens, start, key=_END)
    return tokens[first : bisect_left(tokens, end, key=_START)]


def _respecting(names: Sequence[Span], hits: Iterable[Hit[Sense]], length: int) -> Iterator[Hit[Sense]]:
    """No word runs across the end of a name, unless it states a restriction. A dish's name is one token."""
    owner = [-1] * length
    for number, span in enumerate(names):
        owner[span.start : span.end] = [number] * (span.end - span.start)
        if span.role == "dish":
            yield Hit(span.start, span.end, Sense(dish=span.text))
    yield from (hit for hit in hits if hit.value.restriction or len(set(owner[hit.start : hit.end])) == 1)


def _things(
    span: Span, tokens: Sequence[Token], scores: Scores, lexicon: Lexicon, taxonomy: Taxonomy
) -> list[Thing]:
    parts = _between(tokens, span.start, span.end)
    known = [token for token in parts if token.sense.is_thing or token.sense.dish]
    if len(parts) == len(known) == 1:
        return [Thing(span, known[0].sense)]
    other_part = span.text.endswith(tuple(vocabulary("dish_words")["other_parts"].split()))
    if len(span.text) == 1 and not known:
        return []
    if span.role != "cond" and not other_part and (food := taxonomy.lookup(span.text)):
        return [Thing(span, Sense(food=food))]
    restricts = span.share(*RESTRICTING) > 0.5
    if restricts and not known[1:] and (heard := lexicon.sounding_like(span.text)).is_thing:
        return [Thing(span, heard)]
    listed = all(token in known or token.has("and", "of") for token in parts)
    if len(known) == 1 and span.role == "want" and all(t in known or t.has("dish_word") for t in parts):
        return [Thing(span, known[0].sense)] if len(known[0].text) > 1 else [Thing(span, UNKNOWN)]
    if known and re.fullmatch(vocabulary("dish_words")["counted"] + re.escape(known[-1].text), span.text):
        return [Thing(span, known[-1].sense)]
    if span.role == "cond" and not (listed or restricts) and span.text[2:]:
        # The 面 of 上得了台面 is no course, as the 汤 of 热汤 is.
        known = [t for t in known if t.text[1:] or any(tag.kind in _BY_ONE_LETTER for tag in t.sense.tags)]
    if known and (restricts or span.role == "cond" or (listed and _is_list(span, known, scores))):
        return [Thing(replace(span, start=t.start, end=t.end, text=t.text), t.sense) for t in known]
    # A Chinese compound ends in what it is: 铁棍山药 is a 山药, and 花生芽 is no 花生.
    head = known[-1] if known and known[-1].end >= span.end and len(known[-1].text) > 1 else None
    front = span.text[: head.start - span.start] if head else ""
    estranged = front in vocabulary("dish_words")["estranging"].split()
    head = head if len(front) <= _LONGEST_FRONT and not estranged else None
    if head and head.sense.food:
        return [Thing(span, Sense(food=head.sense.food))]
    is_food = span.role in ("want", "food", "have") and not estranged
    return [Thing(span, lexicon.misspelt_food(span.text) if is_food else UNKNOWN)]


def _is_list(span: Span, known: Sequence[Token], scores: Scores) -> bool:
    """Whether known foods that stand together are several, as in 土豆茄子, or one name, as in 牛奶果."""
    if len(known) > 2 or span.role == "have" or all(len(token.text) > 1 for token in known):
        return True
    return bool(scores.opens[known[-1].start] > 0.1)
