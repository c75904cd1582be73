"""What each name signal contributes: the name cases again, with one signal left out at a time."""

import uuid
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from cookgraph.retrieval.names import SIGNALS
from eval.cases import Case, CaseError, Json, Sets, Turn, expand
from eval.checks import offers
from eval.scratch import Scratch

NAME_GROUPS = ("alias", "typo", "pinyin", "traditional", "reorder", "absent")
# Either of a pair can hide the loss of the other, so they are also left out together.
_OVERLAPPING = (("alias", "structure"), ("characters", "vectors"))
Verdict = Literal["right", "offered", "missed", "wrong", "admitted", "near", "guessed"]


@dataclass(frozen=True, slots=True)
class Trial:
    signals: str
    verdicts: tuple[tuple[str, Verdict], ...]  # each question, and how it went

    def counts(self) -> dict[str, str | int]:
        tally = Counter(verdict for _, verdict in self.verdicts)
        return {
            "signals": self.signals,
            "right": tally["right"],
            "offered": tally["offered"],
            "missed": tally["missed"],
            "wrong": tally["wrong"],
            "admitted": tally["admitted"] + tally["near"],
            "near": tally["near"],
            "guessed": tally["guessed"],
        }

    def changes(self, baseline: "Trial") -> Iterator[str]:
        for (said, before), (_, after) in zip(baseline.verdicts, self.verdicts, strict=True):
            if before != after:
                yield f"{self.signals}: 「{said}」{before} -> {after}"


def ablate(scratch: Scratch, cases: Sequence[Case], sets: Sets) -> list[Trial]:
    """A trial with all signals, then one without each. With no vectors, that signal cannot be tried."""
    turns = [case.turns[0] for case in cases if case.group in NAME_GROUPS]
    if not turns:
        raise CaseError(f"the ablation needs cases in one of the groups {', '.join(NAME_GROUPS)}")
    working = [signal for signal in SIGNALS if signal != "vectors" or scratch.edition.vectors.ready]
    trials = {"all": working}
    for out in (*((signal,) for signal in working), *_OVERLAPPING):
        if set(out) <= set(working):
            trials[f"without {', '.join(out)}"] = [signal for signal in working if signal not in out]
    return [Trial(name, tuple(_ask(scratch, signals, turns, sets))) for name, signals in trials.items()]


def judge(reply: Json, expect: Json, sets: Sets) -> Verdict:
    """The first four verdicts are for a dish that the cookbook has, the others for one that it lacks."""
    answered = reply["kind"] == "answer"
    meant = expand(expect.get("first") or expect.get("offers", ()), sets)
    if not meant:
        if answered:
            return "guessed"
        return "near" if offers(reply, expand(expect.get("near", ()), sets)) else "admitted"
    if answered and len(reply["dishes"]) == 1:
        return "right" if reply["dishes"][0] in meant else "wrong"
    if offers(reply, meant):
        return "offered"
    return "wrong" if answered else "missed"


def _ask(
    scratch: Scratch, signals: list[str], turns: list[Turn], sets: Sets
) -> Iterator[tuple[str, Verdict]]:
    with scratch.open(signals) as cook:
        for turn in turns:
            reply = cook.ask(turn.words, user_id=uuid.uuid4().hex)
            yield turn.words, judge(reply.to_dict(), turn.expect, sets)
