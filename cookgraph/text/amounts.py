"""Quantities of food: 半斤, 一斤二两, 一勺半, 10-15 ml, 2根（260克）, 份数 * 3g."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from cookgraph.model.recipe import Amount
from cookgraph.text.durations import find_durations
from cookgraph.text.numerals import NUMBER, NUMBER_OR_RANGE, RANGE_SIGN, any_of, parse_number, parse_range
from cookgraph.text.resources import vocabulary

_WORDS = vocabulary("amounts")
_MEASURES: dict[str, tuple[float, str]] = {
    **{word: (factor, "g") for word, factor in _WORDS["grams"].items()},
    **{word: (factor, "ml") for word, factor in _WORDS["millilitres"].items()},
}
_ALIASES: dict[str, str] = _WORDS["unit_aliases"]
_COUNTS = any_of([*_WORDS["counts"].split(), *_ALIASES])
_SIZES = any_of(_WORDS["sizes"].split())
_HALF, _CATTY, _TAEL = _WORDS["signs"]["half"], _WORDS["catty"], _WORDS["tael"]

UNIT = rf"(?i:{any_of(_MEASURES)}|{_SIZES}?{_COUNTS})(?![a-wyzA-WYZ])"

_QUANTITY = re.compile(
    rf"(?P<number>{NUMBER_OR_RANGE}) ?(?i:(?P<measure>{any_of(_MEASURES)})"
    rf"|(?P<size>{_SIZES})?(?P<count>{_COUNTS}))"
    rf"(?![a-wyzA-WYZ])(?:(?<={_CATTY}) ?(?P<taels>{NUMBER}) ?{_TAEL})?"
    rf"(?P<half>{_HALF}(?! ?{UNIT}|{any_of(_WORDS['not_after_half'].split())}))?"
)
# Patterns with a number in them are slow to compile. Those that are rarely needed wait for their first use.
_BARE = (
    rf"(?:{any_of(_WORDS['about'].split())} ?)?({NUMBER_OR_RANGE})"
    rf"(?=\s*(?:$|[(（,，。]|{_WORDS['rounding']}))"
)
_RANGE_SIGN = re.compile(RANGE_SIGN)
_BRACKETS = re.compile(r"[(（][^()（）]*[)）]")
_BATCHES = any_of(_WORDS["batches"].split())
_TIMES = r" ?\\?[*×xX] ?"
_PER_BATCH = re.compile(rf"{_TIMES}{_BATCHES}|{_BATCHES}{_TIMES}")
_FACTOR_AFTER = rf"{_TIMES}({NUMBER})(?! ?{UNIT})"
_ADDEND_BEFORE = rf"({NUMBER}) ?\+ ?"
_OTHER_FACTOR = re.compile(rf"[^\d\s]{_TIMES}$|[^\d\s] ?/ ?$")
_NOT_AMOUNTS = re.compile(any_of(_WORDS["not_amounts"].split()))
_NOT_AFTER = re.compile(f"(?:{_WORDS['not_after']})$")
_NOT_BEFORE = re.compile(_WORDS["not_before"])
_LOOK_BACK = 16


@dataclass(frozen=True, slots=True)
class AmountSpan:
    start: int
    end: int
    amount: Amount


@lru_cache(maxsize=8192)
def parse_amount(text: str) -> Amount:
    """The quantity that an ingredient's amount states, for one batch.

    Brackets count only when nothing outside them does: 2根（260克） is 2 根. A formula over anything
    but the number of batches has no value.
    """
    formula = without_batches(text)
    outside = _BRACKETS.sub(" ", formula)
    for candidate in (outside, formula):
        if found := _evaluate(candidate.strip()):
            return replace(found, text=text)
    return Amount(text)


def without_batches(text: str) -> str:
    """A formula as it reads for one batch: 份数 * 3g is 3g."""
    return _PER_BATCH.sub("", text).strip()


def find_amounts(text: str) -> list[AmountSpan]:
    """The quantities of food in prose: not times, sizes of pieces, or counts of bowls and cuts."""
    spans = find_quantities(text)
    if not spans:
        return spans
    idioms = [idiom.span() for idiom in _NOT_AMOUNTS.finditer(text)]
    return [
        span
        for span in spans
        if not any(start < span.end and span.start < end for start, end in idioms)
        and not _NOT_AFTER.search(text, max(span.start - _LOOK_BACK, 0), span.start)
        and not _NOT_BEFORE.match(text, span.end)
    ]


def find_quantities(text: str) -> list[AmountSpan]:
    """Every number with a unit of weight, volume or count, whatever it measures."""
    spans: list[AmountSpan] = []
    matches = list(_QUANTITY.finditer(text))
    times = {at for time in find_durations(text) for at in range(time.start, time.end)} if matches else set()
    for match in matches:
        if match.start() in times:
            continue
        start, amount = match.start(), _quantity(match)
        if spans and _RANGE_SIGN.fullmatch(text, spans[-1].end, start) and _ascends(spans[-1].amount, amount):
            first = spans.pop()
            start = first.start
            amount = replace(amount, text=text[start : match.end()], low=first.amount.low)
        spans.append(AmountSpan(start, match.end(), amount))
    return spans


def _ascends(first: Amount, second: Amount) -> bool:
    return first.unit == second.unit and (first.high or 0) <= (second.low or 0)


def _quantity(match: re.Match[str]) -> Amount:
    low, high = parse_range(match["number"]) or (0, 0)
    half = 0.5 if match["half"] else 0
    if match["count"]:
        word = match["count"].casefold()
        return Amount(match[0], low + half, high + half, (match["size"] or "") + _ALIASES.get(word, word))
    factor, unit = _MEASURES.get(match["measure"].casefold(), (1, ""))
    extra = half * factor
    if match["taels"]:
        extra = ((parse_number(match["taels"]) or 0) + half) * _MEASURES[_TAEL][0]
    return Amount(match[0], round(low * factor + extra, 6), round(high * factor + extra, 6), unit)


def _evaluate(text: str) -> Amount | None:
    spans = find_quantities(text)
    if not spans:
        bare = re.match(_BARE, text)
        ends = parse_range(bare[1]) if bare else None
        return Amount(text, *ends) if ends else None
    first = spans[0]
    before, after = text[: first.start], text[first.end :]
    if _OTHER_FACTOR.search(before):
        return Amount(text)
    if factor := re.match(_FACTOR_AFTER, after):
        return _adjusted(first.amount, times=parse_number(factor[1]) or 1)
    if re.match(rf"{_TIMES}\D", after) and not re.match(r" ?[xX]", after):
        return Amount(text)
    if addend := re.fullmatch(_ADDEND_BEFORE, before):
        return _adjusted(first.amount, plus=parse_number(addend[1]) or 0)
    total = first.amount
    for previous, span in pairwise(spans):
        if text[previous.end : span.start].strip() != "+" or span.amount.unit != total.unit:
            break
        low, high = (total.low or 0) + (span.amount.low or 0), (total.high or 0) + (span.amount.high or 0)
        total = replace(total, low=round(low, 6), high=round(high, 6))
    return total


def _adjusted(amount: Amount, times: float = 1, plus: float = 0) -> Amount:
    low, high = (round((end or 0) * times + plus, 6) for end in (amount.low, amount.high))
    return replace(amount, low=low, high=high)
