"""Finding many words in a text at once."""

from collections.abc import Iterator, Mapping
from typing import Generic, NamedTuple, TypeVar

import ahocorasick

V = TypeVar("V")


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
        """Hits that do not overlap, in order. Longer words win, then earlier ones."""
        taken = bytearray(len(text))
        chosen = []
        for hit in sorted(self.overlapping(text), key=lambda hit: (hit.start - hit.end, hit.start)):
            if not any(taken[hit.start : hit.end]):
                taken[hit.start : hit.end] = b"\x01" * (hit.end - hit.start)
                chosen.append(hit)
        return sorted(chosen, key=lambda hit: hit.start)
