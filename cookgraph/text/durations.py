"""Lengths of time in running prose."""

import re
from dataclasses import dataclass

from cookgraph.text.numerals import NUMBER_OR_RANGE, RANGE_SIGN, any_of, parse_range
from cookgraph.text.resources import vocabulary

_WORDS = vocabulary("amounts")
_SECONDS: dict[str, int] = _WORDS["seconds"]
_HALF = _WORDS["signs"]["half"]
_VAGUE = any_of(_WORDS["duration_vague"].split())

_PART = re.compile(
    rf"(?<![a-z])(?P<number>{NUMBER_OR_RANGE}) ?(?:(?P<several>{_WORDS['duration_several']})|{_VAGUE})?"
    rf"(?:{_WORDS['duration_counter']} ?(?:(?P<half_before>{_HALF})|{_VAGUE})?)? ?"
    rf"(?P<unit>{any_of(_SECONDS)})(?![a-z])(?P<half_after>{_HALF}{_WORDS['clock']}?)?"
    rf"|(?P<overnight>{any_of(_WORDS['overnight'].split())})",
    re.IGNORECASE,
)
_RANGE_SIGN = re.compile(RANGE_SIGN)
_CLAUSE_END = re.compile(_WORDS["bare_minute_before"])


@dataclass(frozen=True, slots=True)
class DurationSpan:
    start: int
    end: int
    low_seconds: float
    high_seconds: float


def find_durations(text: str) -> list[DurationSpan]:
    """Every duration, in order. 1 小时 20 分钟 and 40 分钟到 1 小时 are one each."""
    parts = [part for part in _PART.finditer(text) if part[0].strip() != _WORDS["all_around"]]
    spans: list[DurationSpan] = []
    last_unit = 0
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        unit = _SECONDS.get(part["unit"].casefold(), 0) if part["unit"] else 0
        span = _span(part, unit)
        gap = text[spans[-1].end : span.start] if spans else None
        if gap is not None and gap.strip() in ("", _WORDS["signs"]["zero"]) and 0 < unit < last_unit:
            first = spans.pop()
            low, high = first.low_seconds + span.low_seconds, first.high_seconds + span.high_seconds
            span = DurationSpan(first.start, span.end, low, high)
        elif gap and _RANGE_SIGN.fullmatch(gap) and spans[-1].high_seconds <= span.high_seconds:
            first = spans.pop()
            span = DurationSpan(first.start, span.end, first.low_seconds, span.high_seconds)
        elif not _is_time(text, part, following):
            continue
        spans.append(span)
        last_unit = unit
    return spans


def _span(part: re.Match[str], unit: int) -> DurationSpan:
    if part["overnight"]:
        shortest, longest = _WORDS["overnight_hours"]
        return DurationSpan(*part.span(), shortest * 3600.0, longest * 3600.0)
    low, high = parse_range(part["number"]) or (0, 0)
    half = 0.5 if part["half_before"] or part["half_after"] else 0
    return DurationSpan(*part.span(), (low + half) * unit, (high + half + 9 * bool(part["several"])) * unit)


def _is_time(text: str, part: re.Match[str], following: re.Match[str] | None) -> bool:
    before = text[max(part.start() - 2, 0) : part.start()].strip()[-1:]
    if before == _WORDS["ordinal"]:
        return False
    if part["unit"] != _WORDS["bare_minute"] or part["half_after"]:
        return True
    if following and following["unit"] and not text[part.end() : following.start()].strip():
        return True
    return before not in _WORDS["bare_minute_not_after"].split() and bool(_CLAUSE_END.match(text, part.end()))
