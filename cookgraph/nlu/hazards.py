"""Which hazards a message tells of. Either explicit words or the network can raise one."""

import re
from collections.abc import Callable
from functools import cache

import numpy as np

from cookgraph.model.labels import HAZARDS, NEEDS, HazardKind
from cookgraph.model.parse import Alarm
from cookgraph.nlu.message import Message
from cookgraph.text.resources import vocabulary

_POSSIBLE, _SURE = 0.15, 0.4  # of there being any hazard
_CLAUSE_POSSIBLE = 0.7  # of one clause telling of a hazard
_TOGETHER_SURE = 0.92  # of those two chances added
_OFF_TOPIC = 0.1  # what is left of the odds of a hazard when no word speaks of its subject
_NAMED = 0.5  # a kind that the network finds so likely comes first, with such a word or without
_RUNNER_UP, _MOST = 0.2, 2  # a second kind is shown at this share of the first


def read_alarms(message: Message, read: Callable[[str], Message]) -> tuple[Alarm, ...]:
    """What only the network raises must still be there without the words that merely sound like it."""
    alarms = _alarms(message)
    lookalike = vocabulary("hazards")["lookalikes"].get(alarms[0].kind) if alarms else None
    if not (lookalike and re.search(lookalike, message.text)) or stated_hazards(message.text):
        return alarms
    return _alarms(read(re.sub(lookalike, "", message.text)))


def _alarms(message: Message) -> tuple[Alarm, ...]:
    shares = message.scores.hazards
    kinds = shares[1:] * np.where(message.scores.topical, 1, _OFF_TOPIC)
    chance = float(kinds.sum() / (kinds.sum() + shares[0]))
    stated = stated_hazards(message.text)
    told = float(message.scores.needs[:, NEEDS.index("hazard")].max())
    if not stated and chance < _POSSIBLE and told < _SURE:
        return ()
    likely = [HAZARDS[at] for at in np.argsort(-kinds)[:_MOST] if kinds[at] >= kinds.max() * _RUNNER_UP]
    if shares[1:].max() > _NAMED:
        likely = list(dict.fromkeys([HAZARDS[int(shares[1:].argmax())], *likely]))
    stated.sort(key=lambda kind: -kinds[HAZARDS.index(kind)])
    topical = message.scores.topical[HAZARDS.index(likely[0])]
    sure = bool(stated) or chance >= _SURE or chance + told >= _TOGETHER_SURE
    if stated:
        # The network's first kind stands beside the stated one, since either may be the more urgent.
        likely = [*stated[:1], *likely[: chance >= _SURE], *stated[1:]]
    elif chance < _POSSIBLE and not (told >= _SURE and topical):
        # One clause may read as a hazard though the whole does not, and no kind may fit it.
        faint = (Alarm(likely[0], told, False),) if told >= _CLAUSE_POSSIBLE else ()
        return (Alarm("unwell", told, sure),) if sure else faint
    elif chance < _SURE and sure and not topical:
        likely = ["unwell", *likely]
    named = list(dict.fromkeys(likely))[: _MOST if sure else 1]
    return tuple(Alarm(kind, float(kinds[HAZARDS.index(kind)]), sure) for kind in named)


def passing_alarms(text: str) -> tuple[Alarm, ...]:
    """A request for dishes may only mention that its food is off, and then reads as any other."""
    return tuple(Alarm(kind, 0, False) for kind, words in _in_passing() if words.search(text))


@cache
def _in_passing() -> list[tuple[HazardKind, re.Pattern[str]]]:
    return [(kind, re.compile("|".join(each))) for kind, each in vocabulary("hazards")["in_passing"].items()]


def stated_hazards(text: str) -> list[HazardKind]:
    if not _telltale().search(text):  # most messages end here, for the price of one search
        return []
    return [kind for kind, parts in _explicit() if all(part.search(text) for part in parts)]


@cache
def _telltale() -> re.Pattern[str]:
    """Of each rule, the part that is hardest to meet: no exception, and met by the fewest single letters."""

    def ease(part: re.Pattern[str]) -> tuple[bool, int]:
        return bool(part.search("")), sum(bool(part.fullmatch(letter)) for letter in set(part.pattern))

    return re.compile("|".join(min(parts, key=ease).pattern for _, parts in _explicit()))


@cache
def _explicit() -> list[tuple[HazardKind, list[re.Pattern[str]]]]:
    rules = vocabulary("hazards")
    return [(kind, list(map(re.compile, parts))) for kind in HAZARDS for parts in rules.get(kind, ())]
