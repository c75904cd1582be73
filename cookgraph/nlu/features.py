"""A message as the network takes it: for each character, what it is and which known words it is part of."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from itertools import pairwise
from operator import or_

import numpy as np
from numpy.typing import NDArray

from cookgraph.graph.tags import TAG_KINDS
from cookgraph.model.labels import HAZARDS
from cookgraph.nlu.lexing.tokens import Sense
from cookgraph.text.matcher import Hit, Matcher
from cookgraph.text.resources import vocabulary

PAIR_BUCKETS = 24_000
COLUMNS = (
    "character",
    "pair",
    "word_opened",
    "word_closed",
    "food",
    "tag",
    "title",
    "hazard_topics",
    "hazard_signs",
)
MARKS = (
    64  # values that each of food, tag and title can take; the last two columns hold a bit for each hazard
)
_LONGEST_WORD = 4
_SIGNS = 8000  # more than there are characters
_HAZARD_PLACES = np.arange(len(HAZARDS))
_ONE_DIGIT = str.maketrans("123456789 \n\t", "000000000___")


class Features:
    def __init__(self, characters: Sequence[str], words: Sequence[str]) -> None:
        self._characters = {character: at for at, character in enumerate(characters, 1)}
        self._words = {word: at for at, word in enumerate(words, 1)}

    def of(self, text: str, hits: Iterable[Hit[Sense]]) -> NDArray[np.int64]:
        """One row of `COLUMNS` for each character of a normalised text."""
        written, text = text, text.translate(_ONE_DIGIT)
        columns = [[0] * len(text) for _ in COLUMNS]
        _, _, opened, closed, *_, topics, signs = columns
        columns[0] = [self._characters.get(character, 0) for character in text]
        columns[1] = [
            1 + zlib.crc32(text[at : at + 2].encode()) % (PAIR_BUCKETS - 1) for at in range(len(text))
        ]
        for size in range(2, _LONGEST_WORD + 1):
            for at in range(len(text) + 1 - size):
                if word := self._words.get(text[at : at + size]):
                    opened[at] = closed[at + size - 1] = word
        # Longer words come later, and so overwrite those inside them.
        for start, end, sense in sorted(hits, key=lambda hit: hit.end - hit.start):
            for column, kind in _kinds(sense):
                columns[column][start:end] = [1 + 4 * kind + place for place in _places(end - start)]
        for start, end, (topic, sign) in _hazard_words().overlapping(written):
            for at in range(start, end):
                topics[at] |= topic
                signs[at] |= sign
        return np.array(columns, np.int64).T


def hazard_bits(masks: NDArray[np.int64]) -> NDArray[np.int64]:
    """From the last two columns, 0 or 1 for each hazard in each."""
    return (masks[..., None] >> _HAZARD_PLACES) & 1


@cache
def _hazard_words() -> Matcher[list[int]]:
    words: dict[str, list[int]] = {}
    for bit, kind in enumerate(HAZARDS):
        for column, listing in enumerate(vocabulary("hazard_signs")[kind]):
            for word in str(listing).split():
                words.setdefault(word, [0, 0])[column] |= 1 << bit
    return Matcher(words)


def _kinds(sense: Sense) -> Iterator[tuple[int, int]]:
    if sense.food or sense.group:
        yield 4, sense.family if sense.food else len(vocabulary("dish_words")["families"]) + 1
    if sense.tags or sense.restriction:
        yield 5, TAG_KINDS.index(sense.tags[0].kind) if sense.tags else len(TAG_KINDS)
    if sense.dish or "known_dish" in sense.cues:
        yield 6, 0


def _places(length: int) -> list[int]:
    """Alone; or first, inside and last."""
    return [0] if length == 1 else [1, *[2] * (length - 2), 3]


def grams(rows: NDArray[np.int64]) -> set[int]:
    """A number for each run of one to three characters, as written and with each food or title
    as one sign.
    """
    characters, _, _, _, foods, _, titles, topics, signs = rows.T.tolist()
    masked = [
        _SIGNS - 1 if title else _SIGNS - 2 - (food - 1) // 4 if food else character
        for character, food, title in zip(characters, foods, titles, strict=True)
        if ((title or food or 1) - 1) % 4 < 2
    ]
    found: set[int] = set()
    for sequence in (characters, masked):
        edged = [_SIGNS, *[sign + 1 for sign in sequence], _SIGNS]
        pairs = [first * (_SIGNS + 1) + second for first, second in pairwise(edged)]
        triples = [pair * (_SIGNS + 1) + third for pair, third in zip(pairs, edged[2:], strict=False)]
        found.update(edged, pairs, triples)
    topic, sign = reduce(or_, topics, 0), reduce(or_, signs, 0)
    # Below zero are the hazards' words. Each counts as several runs, since it says more than one.
    for run, mask in enumerate((topic, topic, sign, *[topic & sign] * 4)):
        found.update([-1 - run * len(HAZARDS) - bit for bit in range(mask.bit_length()) if mask >> bit & 1])
    return found
