"""Numbers in a message, with what they count: people, days, stars, minutes, amounts."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from cookgraph.nlu.lexing.tokens import Sense
from cookgraph.text.amounts import find_quantities
from cookgraph.text.durations import find_durations
from cookgraph.text.matcher import Hit
from cookgraph.text.numerals import NUMBER, NUMBER_OR_RANGE, parse_range
from cookgraph.text.resources import vocabulary


def quantity_hits(text: str) -> Iterator[Hit[Sense]]:
    has_number = _compiled("<N>").search(text) is not None
    # Most messages hold no number and no word for one, and then the patterns need not even be compiled.
    for entry in vocabulary("patterns") if has_number or _any_wording().search(text) else ():
        if has_number or "value" in entry:
            for match in _compiled(entry["pattern"]).finditer(text):
                yield Hit(
                    *match.span(), Sense(frozenset(entry["cue"].split()), numbers=_numbers(match, entry))
                )
    if has_number:
        for span in find_durations(text):
            yield Hit(span.start, span.end, Sense(frozenset(["minutes"]), numbers=(span.high_seconds / 60,)))
        for found in find_quantities(text):
            yield Hit(found.start, found.end, Sense(frozenset(["quantity"])))


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern.replace("<N>", NUMBER).replace("<R>", NUMBER_OR_RANGE))


@cache
def _any_wording() -> re.Pattern[str]:
    return _compiled("|".join(entry["pattern"] for entry in vocabulary("patterns") if "value" in entry))


def _numbers(match: re.Match[str], entry: dict[str, Any]) -> tuple[float, ...]:
    if "value" in entry:
        return (entry["value"],)
    ranges = (parse_range(group) for group in match.groups() if group)
    return tuple(ends[1] * entry.get("times", 1) for ends in ranges if ends) or (0,)
