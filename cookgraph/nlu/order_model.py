"""Which order an outline gives, and which of its letters are the order's value. See training/orders."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

from cookgraph.nlu.network import Floats
from cookgraph.text.resources import DATA

WEIGHTS = DATA / "models" / "orders.npz"
NO_ORDER = "none"
_WINDOWS = (
    (0, 1),
    (-1, 0),
    (1, 2),
    (-2, 0),
    (1, 3),
    (-3, 0),
    (1, 4),
    (-1, 1),
    (0, 2),
    (-1, 2),
    (-2, 1),
    (0, 3),
)
_REACH = 8


def order_features(letters: str, scene: str, ledger: str) -> set[str]:
    """What is on show, and the runs of up to three letters."""
    padded = f"^{letters}$"
    runs = (padded[at : at + n] for n in (1, 2, 3) for at in range(len(padded) - n + 1))
    shown = ledger or scene  # with either end of the message, where its verb most often is
    return {f"@{scene}", f"@@{ledger}", f"{shown}^{letters[:2]}", f"{shown}${letters[-2:]}", *runs}


def value_features(letters: str, kind: str) -> Iterator[set[str]]:
    """For each letter: what stands at it, next to it, and somewhere before and after it."""
    padded = f"{'^' * _REACH}{letters}{'$' * _REACH}"
    for at in range(_REACH, _REACH + len(letters)):
        near = (f"{start}:{stop}{padded[at + start : at + stop]}" for start, stop in _WINDOWS)
        before = (f"<{padded[n : n + 2]}" for n in range(at - _REACH, at - 1))
        after = (f">{padded[n : n + 2]}" for n in range(at + 1, at + _REACH))
        yield {kind + feature for feature in ("", *near, *before, *after)}


@dataclass(frozen=True)
class OrderModel:
    """One hidden layer for the order, and a logistic regression for its value."""

    weights: dict[str, np.ndarray]

    @cached_property
    def labels(self) -> list[str]:
        return self._names("labels")

    def odds(self, letters: str, scene: str, ledger: str) -> dict[str, float]:
        features, weights = order_features(letters, scene, ledger), self.weights
        summed = _sum(weights["hidden"], self._order_rows, features) * weights["hidden_step"]
        logits = np.maximum(summed + weights["hidden_bias"], 0) @ weights["out"] + weights["out_bias"]
        odds = np.exp(logits - logits.max())
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))

    def value_logits(self, letters: str, kind: str) -> list[float]:
        table = self.weights["value"]
        return [float(_sum(table, self._value_rows, each)) for each in value_features(letters, kind)]

    @cached_property
    def _order_rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self._names("order_features"))}

    @cached_property
    def _value_rows(self) -> dict[str, int]:
        return {name: row for row, name in enumerate(self._names("value_features"))}

    def _names(self, key: str) -> list[str]:
        return self.weights[key].tobytes().decode().split("\n")


def _sum(table: np.ndarray, rows: dict[str, int], features: Iterable[str]) -> Floats:
    known = sorted([rows[name] for name in features if name in rows])
    total: Floats = table.take(known, 0).sum(0, dtype=np.float32)
    return total


@cache
def shipped_order_model() -> OrderModel:
    with np.load(WEIGHTS) as weights:
        return OrderModel({name: np.asarray(array, order="C") for name, array in weights.items()})
