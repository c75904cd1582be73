"""Numbers as cooks write them: 3, 0.8, 1½, 1/2, 半, 十五, 一百二, 两三, 8-10."""

import re
import unicodedata
from collections.abc import Iterable

from cookgraph.text.resources import vocabulary

_WORDS = vocabulary("amounts")
_DIGITS: dict[str, int] = _WORDS["digits"]
_SIGNS: dict[str, str] = _WORDS["signs"]
_TEN, _HUNDRED, _THOUSAND, _MYRIAD, _ZERO, _POINT = (
    _SIGNS[name] for name in ("ten", "hundred", "thousand", "myriad", "zero", "point")
)
_PLACES = {_TEN: 10, _HUNDRED: 100, _THOUSAND: 1000}


def any_of(words: Iterable[str]) -> str:
    """Regex source that matches the longest of these words."""
    return "(?:" + "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word)))) + ")"


_LEADING = "[" + "".join(digit for digit, value in _DIGITS.items() if value) + "]"
# 两 leads a number but never ends one: in 十两 it is the unit.
_TRAILING = (
    "[" + "".join({value: digit for digit, value in reversed(_DIGITS.items()) if value}.values()) + "]"
)
_TENS = f"{_TRAILING}?{_TEN}{_TRAILING}?"
_HUNDREDS = f"{_LEADING}{_HUNDRED}(?:{_ZERO}{_TRAILING}|{_TENS}|{_TRAILING})?"
_THOUSANDS = f"{_LEADING}{_THOUSAND}(?:{_HUNDREDS}|{_ZERO}{_TENS}|{_ZERO}?{_TRAILING})?"
_WHOLE = f"(?:{_LEADING}{_MYRIAD}(?:{_THOUSANDS}|{_TRAILING})?|{_THOUSANDS}|{_HUNDREDS}|{_TENS}|{_LEADING})"
_VULGAR = "[¼-¾⅐-⅞]"
_RATIO = r"\d{1,2}[/／⁄](?![0０])\d{1,2}(?!\d)"
_ARABIC = (
    rf"(?<!\d)(?:(?:\d{{1,3}} ?)?{_VULGAR}|(?:\d{{1,2}}[ {_SIGNS['and']}])?{_RATIO}"
    r"|\d{1,3}(?:,\d{3}){1,2}(?!\d)|\d{1,9}(?:[.．]\d{1,6})?(?!\d))"
)
_DECIMALS = f"{_POINT}{_ZERO}?{_TRAILING}{{1,2}}(?![{_TEN}{_POINT}])"

NUMBER = (
    f"(?:{_ARABIC}|{_WHOLE}{_SIGNS['fraction']}{_WHOLE}|{_ZERO}{_DECIMALS}|{_WHOLE}(?:{_DECIMALS})?"
    f"|{any_of(_WORDS['number_words'])})"
)
RANGE_SIGN = rf" ?(?:[-–—~～〜－]{{1,2}}|{any_of(_WORDS['range_words'].split())}) ?"

_NEIGHBOUR_PAIRS = [
    low + high for low, a in _DIGITS.items() for high, b in _DIGITS.items() if a and b == a + 1
]
_NEIGHBOUR_PAIRS += [a + b for a, x in _DIGITS.items() for b, y in _DIGITS.items() if (x, y) == (3, 5)]
# Two digits side by side are a range: 两三, 十五六, 二三十.
_NEIGHBOURS = f"(?:{_TRAILING}?{_TEN})?{any_of(_NEIGHBOUR_PAIRS)}[{_TEN}{_HUNDRED}]?"
NUMBER_OR_RANGE = f"(?:{_NEIGHBOURS}|{NUMBER}(?:{RANGE_SIGN}{NUMBER})?)"

_ONE_RANGE = f"({NUMBER})(?:{RANGE_SIGN}({NUMBER}))?"  # slow to compile, so left to its first use
_ONE_PAIR = re.compile(f"({_TRAILING}?{_TEN})?({any_of(_NEIGHBOUR_PAIRS)})([{_TEN}{_HUNDRED}])?")


def parse_number(text: str) -> float | None:
    """The value of a text that is one number and nothing else."""
    text = text.strip()
    if _DIGITS.get(text) == 0:
        return 0.0
    return _value(text) if re.fullmatch(NUMBER, text) else None


def parse_range(text: str) -> tuple[float, float] | None:
    """The ends of a text that `NUMBER_OR_RANGE` matches. They are equal for one number."""
    text = text.strip()
    if pair := _ONE_PAIR.fullmatch(text):
        tens, place = _value(pair[1]) if pair[1] else 0, _PLACES.get(pair[3], 1)
        low, high = (float(tens + _DIGITS[digit] * place) for digit in pair[2])
        return low, high
    if not (ends := re.fullmatch(_ONE_RANGE, text)):
        return None
    low, high = _value(ends[1]), _value(ends[2] or ends[1])
    return min(low, high), max(low, high)


def _value(text: str) -> float:
    if text in _WORDS["number_words"]:
        return float(_WORDS["number_words"][text])
    if text[0] not in _DIGITS and text[0] != _TEN:
        return _arabic(text)
    if _SIGNS["fraction"] in text:
        below, above = text.split(_SIGNS["fraction"])
        return _value(above) / _value(below)
    if _POINT in text or _MYRIAD in text:
        import cn2an

        return float(
            cn2an.cn2an(text.translate({ord(d): _spelling(v) for d, v in _DIGITS.items()}), "normal")
        )
    return _chinese(text)


def _spelling(value: int) -> str:
    return next(digit for digit, other in _DIGITS.items() if other == value)


def _arabic(text: str) -> float:
    if re.fullmatch(_VULGAR, text[-1]):
        return float(text[:-1].strip() or 0) + unicodedata.numeric(text[-1])
    text = unicodedata.normalize("NFKC", text).replace(",", "")
    *whole, last = re.split(f"[ {_SIGNS['and']}]", text)
    above, *below = re.split("[/⁄]", last)
    return sum(map(float, whole)) + float(above) / (float(below[0]) or 1 if below else 1)


def _chinese(text: str) -> float:
    total, digit, next_place = 0, 0, 1
    for character in text:
        if character in _PLACES:
            total += (digit or 1) * _PLACES[character]
            digit, next_place = 0, _PLACES[character] // 10  # 一百二 is 120
        elif not (digit := _DIGITS[character]):
            next_place = 1
    return float(total + digit * next_place)
