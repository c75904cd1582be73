"""What a recipe's steps ask of the cook and the stove, and for how long."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from cookgraph.model.dinner import Work
from cookgraph.model.recipe import Recipe
from cookgraph.text.durations import find_durations
from cookgraph.text.resources import vocabulary

SHORTEST_WAIT = 4  # minutes; during a shorter one nobody turns to another dish
AHEAD_FROM = 240
_SENTENCE = re.compile(r"[^。；;！!\n]+")
_CLAUSE = re.compile(r"[^，,（）()]+")


@dataclass(frozen=True, slots=True)
class Phase:
    """A stretch of one kind of work within a step."""

    step: int  # from 1
    work: Work
    minutes: float
    text: str
    burner: bool
    estimated: bool

    @property
    def is_wait(self) -> bool:
        return self.work in ("heat", "rest")


def phases(recipe: Recipe) -> list[Phase]:
    found: list[Phase] = []
    on_stove = in_appliance = False
    for number, step in enumerate(recipe.steps, 1):
        for sentence in _SENTENCE.findall(step.text):
            actions = _pattern("not_stove").sub("", sentence)
            if _pattern("appliance").search(actions):
                on_stove, in_appliance = False, True
            elif _pattern("stove").search(actions):
                in_appliance = in_appliance and not _pattern("flame").search(actions)
                on_stove = not in_appliance
            elif step.stage == "prep" or _pattern("cutting").search(actions):
                on_stove = False
            for phase in _sentence_phases(number, sentence.strip(), on_stove, in_appliance):
                found.append(phase)
                on_stove = on_stove and phase.work != "rest"
            on_stove = on_stove and not _pattern("off_stove").search(actions)
    return found


def stated_seconds(text: str) -> list[int]:
    """The times in a step that are worth a timer."""
    spans = (span for clause in _timed_clauses(text) for span in find_durations(clause))
    return list(dict.fromkeys(round(span.low_seconds or span.high_seconds) for span in spans))


def total_minutes(recipe: Recipe) -> int:
    return recipe.minutes or math.ceil(sum(phase.minutes for phase in phases(recipe)))


def busy_minutes(recipe: Recipe) -> int:
    return math.ceil(sum(1 if phase.is_wait else phase.minutes for phase in phases(recipe)))


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return re.compile(vocabulary("dinner")["steps"][name])


def _timed_clauses(text: str) -> Iterator[str]:
    for sentence in _SENTENCE.findall(text):
        for clause in _CLAUSE.findall(sentence):
            if not _pattern("aside").search(clause) and find_durations(clause):
                yield clause


def _sentence_phases(step: int, sentence: str, on_stove: bool, in_appliance: bool) -> Iterator[Phase]:
    hands: Work = "cook" if on_stove else "prep"
    cuts = len(_pattern("cutting").findall(sentence))
    handling = min(0.5 + cuts * 1.25, 6)
    waits = [
        (work, minutes, True) for work, minutes in _stated(sentence, hands, on_stove or in_appliance)
    ] or _unstated(sentence, on_stove or in_appliance)
    if cuts or not waits:
        yield Phase(step, hands, handling, sentence, on_stove, estimated=True)
    for work, minutes, stated in waits:
        doing = hands if minutes < SHORTEST_WAIT else work
        yield Phase(step, doing, max(minutes, 0.5), sentence, on_stove and doing != "rest", not stated)


def _stated(sentence: str, hands: Work, heated: bool) -> Iterator[tuple[Work, float]]:
    for clause in _timed_clauses(sentence):
        span = find_durations(clause)[0]
        before = sentence[: sentence.index(clause) + span.end]
        minutes = (span.low_seconds if span.low_seconds >= AHEAD_FROM * 60 else span.high_seconds) / 60
        yield _work_before(before, hands, heated, minutes), minutes


def _work_before(text: str, hands: Work, heated: bool, minutes: float) -> Work:
    """The verb nearest to a duration says what fills it."""
    kinds: dict[str, Work] = {"rest": "rest", "heat": "heat" if heated else "rest", "busy": hands}
    verbs = [(verb.end(), work) for name, work in kinds.items() for verb in _pattern(name).finditer(text)]
    work = max(verbs, key=lambda verb: verb[0])[1] if verbs else hands
    # Nobody stirs for an hour.
    return kinds["heat"] if work == hands and minutes > 30 else work


def _unstated(sentence: str, heated: bool) -> list[tuple[Work, float, bool]]:
    actions = _pattern("not_stove").sub("", sentence)
    table = vocabulary("dinner")["steps"]["unstated"]["heat" if heated else "rest"]
    guesses = [minutes for pattern, minutes in table.items() if re.search(pattern, actions)]
    return [("heat" if heated else "rest", guesses[0], False)] if guesses else []
