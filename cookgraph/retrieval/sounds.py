"""Names by their sound: homophones, accents and typed pinyin."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

from cookgraph.text.matcher import Hit
from cookgraph.text.normalize import is_han
from cookgraph.text.resources import vocabulary

_LONGEST_TEXT = 80


def spellings(name: str) -> set[str]:
    syllables = _syllables(name)
    return {"".join(syllables), "".join(map(_blurred, syllables))}


def same_sound(name: str, other: str) -> bool:
    return _syllables(name) == _syllables(other)


def sound_table(names: Iterable[str]) -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for name in names:
        for spelling in sorted(spellings(name)):
            table.setdefault(spelling, []).append(name)
    return table


def sounding_alike(text: str, table: Mapping[str, list[str]]) -> Iterator[Hit[str]]:
    """Every stretch of the text that sounds like a name in the table."""
    exact = _syllables(text[:_LONGEST_TEXT])
    for syllables in (exact, list(map(_blurred, exact))):
        for start, first in enumerate(syllables):
            for end, sound in enumerate(accumulate(syllables[start : start + 40] if first else ()), start):
                if sound in table and syllables[end]:
                    yield from (Hit(start, end + 1, name) for name in table[sound])


def _syllables(text: str) -> list[str]:
    """One entry a character: its pinyin, itself if it is not Chinese, or nothing for a space."""
    readings = [reading for word in _pinyin().seg(text) for reading in _read(word)]
    if len(readings) != len(text):
        readings = [_read(character)[0] if is_han(character) else character for character in text]
    return [reading.strip() for reading in readings]


@lru_cache(maxsize=8192)
def _read(word: str) -> list[str]:
    readings: list[str] = _pinyin().lazy_pinyin(word, errors=list)
    return readings


@cache
def _pinyin() -> Any:
    from pypinyin.core import Pinyin

    return Pinyin()


@cache
def _blurred(syllable: str) -> str:
    if len(syllable) > 1:
        for pattern, replacement in vocabulary("names")["fuzzy_sounds"].items():
            syllable = re.sub(pattern, replacement, syllable)
    return syllable
