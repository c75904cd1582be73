"""The stretches that the network marks, squared with the words that the lexicon knows."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from cookgraph.model.labels import PERSONS, ROLES, STANCES, Role
from cookgraph.nlu.lexing.tokens import Sense
from cookgraph.nlu.reader import Scores
from cookgraph.text.matcher import Hit
from cookgraph.text.resources import vocabulary

NAMING: frozenset[Role] = frozenset(("dish", *STANCES))
_COLUMN = {role: at for at, role in enumerate(ROLES, 1)}
_HEARD_DISH, _DOUBTFUL_DISH, _SURE_DISH = 0.15, 0.55, 0.8
_LATIN = re.compile("[a-z]+")
_METHOD_REACH = 3  # characters
_MAY_BELONG = 0.08  # the chance that a character next to a span is part of it


@dataclass(frozen=True, slots=True)
class Span:
    start: int
    end: int
    text: str
    shares: Sequence[float]  # of each role, after that of none

    @classmethod
    def of(cls, text: str, start: int, end: int, scores: Scores) -> "Span":
        return cls(start, end, text[start:end], (scores.roles[start:end].sum(0) / (end - start)).tolist())

    @property
    def role(self) -> Role:
        return ROLES[self.shares.index(max(self.shares[1:]), 1) - 1]

    def share(self, *roles: Role) -> float:
        total = 0.0
        for role in roles:  # a turn asks dozens of times, and a loop builds no list
            total += self.shares[_COLUMN[role]]
        return total


def find_spans(text: str, scores: Scores, hits: Sequence[Hit[Sense]]) -> list[Span]:
    words: list[list[Hit[Sense]]] = [[] for _ in text]
    for hit in hits:
        if hit.value.dish or hit.value.is_thing or "known_dish" in hit.value.cues:
            for at in range(hit.start, hit.end):
                words[at].append(hit)
    spans: list[Span] = []
    hits = sorted(hits, key=lambda hit: hit.start)
    for marked in _marked(text, scores):
        span = _widened(marked, text, scores, words) if marked.role in NAMING else marked
        span = _with_method(span, text, scores, hits) if span.role == "dish" else span
        span = _with_unit(span, text) if span.role == "age" else span
        start = span.start
        while spans and (spans[-1].end > start or _is_one_name(spans[-1], span, start, words)):
            start = min(start, spans.pop().start)
        spans.append(span if start == span.start else Span.of(text, start, span.end, scores))
    return _without_stray_dishes(spans, words)


def _without_stray_dishes(spans: list[Span], words: Sequence[Sequence[Hit[Sense]]]) -> list[Span]:
    """A lone character is no dish. Nor is a doubtful name that is a food's, or beside a sure one."""
    has_sure = any(span.share("dish") > _SURE_DISH for span in spans)
    kept = []
    for span in spans:
        senses = [hit.value for hit in words[span.start] if (hit.start, hit.end) == (span.start, span.end)]
        is_food = any(sense.food and "prepared" not in sense.cues for sense in senses)
        is_staple = any(sense.food for sense in senses)
        titled = any(sense.dish for sense in senses)
        if (
            span.role != "dish"
            or (titled and not (has_sure and is_staple))
            or (span.share("dish") > _DOUBTFUL_DISH and span.text[1:])
        ):
            kept.append(span)
        elif is_food or (is_staple and has_sure):
            shares = list(span.shares)
            shares[_COLUMN["food" if has_sure else "want"]] += shares[_COLUMN["dish"]]
            shares[_COLUMN["dish"]] = 0
            kept.append(replace(span, shares=shares))
        elif span.text[1:] and not has_sure:
            kept.append(span)
    return kept


def with_title(spans: list[Span], misspelt: Sequence[Hit[Sense]], text: str, scores: Scores) -> list[Span]:
    """The longest stretch that sounds like a title is one name, unless the network sees none or a refusal."""
    if not misspelt:
        return spans
    start, end, _ = max(misspelt, key=lambda hit: hit.end - hit.start)
    inside = [span for span in spans if span.start < end and start < span.end]
    refused = any(s.share("omit", "avoid") > 0.8 or s.share("allergy", "maybe") > 0.3 for s in inside)
    heard = text[start:end].isascii() or scores.roles[start:end, _COLUMN["dish"]].mean() > _HEARD_DISH
    if refused or not heard or any(span.end - span.start > end - start for span in inside):
        return spans
    return _with_certain(spans, start, end, "dish", text, scores)


def with_turned_down(
    spans: list[Span], word: tuple[Role, tuple[int, int]], text: str, scores: Scores, *, known: bool
) -> list[Span]:
    """A word that stands as turned down is so. With a `known` food in it, the network's marks stand."""
    role, (start, end) = word
    if known and any(span.start < end and start < span.end for span in spans):
        return spans
    return _with_certain(spans, start, end, role, text, scores)


def with_stated_allergens(
    spans: list[Span], places: Iterable[tuple[int, int]], text: str, scores: Scores
) -> list[Span]:
    """A food right before 过敏 is never lost inside what was taken for the name of a dish or a person."""
    for start, end in places:
        holding = [span for span in spans if span.start < end and start < span.end]
        if holding and all(span.role in ("dish", *PERSONS) for span in holding):
            spans = _with_certain(spans, start, end, "allergy", text, scores)
    return spans


def _with_certain(
    spans: list[Span], start: int, end: int, role: Role, text: str, scores: Scores
) -> list[Span]:
    shares = [0.0] * scores.roles.shape[1]
    shares[_COLUMN[role]] = 1
    others = [span for span in spans if span.end <= start or end <= span.start]
    return sorted([*others, Span(start, end, text[start:end], shares)], key=lambda span: span.start)


def _with_method(span: Span, text: str, scores: Scores, hits: Sequence[Hit[Sense]]) -> Span:
    """A bare food is no dish, but with the way of making it that stands before it, it is one."""
    first = bisect_left(hits, span.start - _METHOD_REACH, key=lambda hit: hit.start)
    near = hits[first : bisect_left(hits, span.start + 1, key=lambda hit: hit.start)]
    bare = any(hit.value.food and (hit.start, hit.end) == (span.start, span.end) for hit in near)
    titled = any(hit.value.dish and (hit.start, hit.end) == (span.start, span.end) for hit in near)
    starts = [hit.start for hit in near if "technique" in hit.value.cues and hit.end <= span.start]
    start = min(
        (at for at in starts if 1 - scores.roles[at : span.start, 0].min() > _MAY_BELONG), default=None
    )
    if not bare or titled or start is None or not text[start : span.start].isalpha():
        return span
    return Span(start, span.end, text[start : span.end], span.shares)


def _with_unit(span: Span, text: str) -> Span:
    """An age runs on to the end of its number and unit."""
    rest = re.compile(vocabulary("members")["ages"]["rest"]).match(text, span.end)
    return Span(span.start, rest.end(), text[span.start : rest.end()], span.shares) if rest else span


def _is_one_name(last: Span, span: Span, start: int, words: Sequence[Sequence[Hit[Sense]]]) -> bool:
    """Two pieces of a dish's name that touch, unless the first is a whole title."""
    whole = any(
        hit.value.dish and (hit.start, hit.end) == (last.start, last.end) for hit in words[last.start]
    )
    return last.end == start and last.role == span.role == "dish" and not (whole and len(last.text) > 2)


def _marked(text: str, scores: Scores) -> Iterator[Span]:
    inside, opens = (scores.roles[:, 0] < 0.5).tolist(), (scores.opens > 0.5).tolist()
    for word in _LATIN.finditer(text):  # a word is in a span or out of it as a whole
        size = word.end() - word.start()
        inside[word.start() : word.end()] = [sum(inside[word.start() : word.end()]) * 2 > size] * size
        opens[word.start() + 1 : word.end()] = [False] * (size - 1)
    start = None
    for at in range(len(text) + 1):
        within = at < len(text) and inside[at] and (text[at].isalnum() or text[at] in " -~.")
        if start is not None and (not within or opens[at]):
            yield Span.of(text, start, start + len(text[start:at].rstrip(" .")) or 1, scores)
            start = None
        if within and start is None and text[at].isalnum():
            start = at


def _widened(span: Span, text: str, scores: Scores, words: Sequence[Sequence[Hit[Sense]]]) -> Span:
    """To the longest known word that holds it, unless it is a word itself and the network is
    sure of its ends.
    """
    holding = [hit for hit in words[span.start] if hit.end >= span.end]
    is_word = any((hit.start, hit.end) == (span.start, span.end) for hit in holding)
    for start, end, sense in sorted(holding, key=lambda hit: hit.start - hit.end):
        extra = [*range(start, span.start), *range(span.end, end)]
        plausible = bool(extra) and 1 - scores.roles[extra, 0].mean() > _MAY_BELONG
        longer_title = bool(sense.dish) and (span.role == "dish" or end - start > 3)
        if not is_word or longer_title or (plausible and (sense.food or sense.dish)):
            return Span(start, end, text[start:end], span.shares)
    return span
