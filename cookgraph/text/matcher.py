"""Finding many words in a text at once."""

from collections.abc import Iterator, Mapping, Sequence
from operator import itemgetter
from typing import Generic, NamedTuple, TypeVar

import ahocorasick

V = TypeVar("V")
_PLACE = itemgetter(0, 1)


class Hit(NamedTuple, Generic[V]):
    start: int
    end: int
    value: V


class Matcher(Generic[V]):
    def __init__(self, words: Mapping[str, V]) -> None:
        self._automaton = ahocorasick.Automaton()
        for word, value in words.items():
            self._automaton.add_word(word, (len(word), value))
        self._automaton.make_automaton()

    def overlapping(self, text: str) -> Iterator[Hit[V]]:
        if len(self._automaton):
            for last, (length, value) in self._automaton.iter(text):
                yield Hit(last + 1 - length, last + 1, value)

    def longest(self, text: str) -> list[Hit[V]]:
        """Hits that do not overlap, in order, and that cover the most with the fewest words.

        So 莴笋干贝 is 莴笋 and 干贝, and does not lose the second to 莴笋干.
        """
        chosen: list[Hit[V]] = []
        tangle: list[Hit[V]] = []
        end = 0
        for hit in sorted(self.overlapping(text), key=_PLACE):
            if hit.start >= end:
                chosen += _untangled(tangle, end) if tangle[1:] else tangle
                tangle = []
            tangle.append(hit)
            end = max(end, hit.end)
        return chosen + (_untangled(tangle, end) if tangle[1:] else tangle)


def _untangled(hits: Sequence[Hit[V]], end: int) -> list[Hit[V]]:
    """Of hits that overlap each other, in order, and reach to `end`."""
    start, waiting = hits[0].start, list(hits)
    if (widest := max(hits, key=lambda hit: hit.end - hit.start))[:2] == (start, end):
        return [widest]
    best: dict[int, tuple[int, Hit[V] | None]] = {end: (0, None)}  # from each place on: worth and first hit
    for at in reversed(range(start, end)):
        options = [best[at + 1]]
        while waiting and waiting[-1].start == at:
            hit = waiting.pop()
            options.insert(-1, (2 * (hit.end - at) - 1 + best[hit.end][0], hit))
        best[at] = max(options, key=itemgetter(0))
    chosen: list[Hit[V]] = []
    while found := best[chosen[-1].end if chosen else start][1]:
        chosen.append(found)
    return chosen
