"""The learned reader: a network and a linear model, and a second network wherever those two hesitate."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cookgraph.model.labels import NEEDS, ROLES, SCENES, Scene
from cookgraph.nlu.features import Features, hazard_bits
from cookgraph.nlu.lexing.tokens import Sense
from cookgraph.nlu.linear import Bag, bags, in_context, places_of
from cookgraph.nlu.network import Floats, Network
from cookgraph.text.matcher import Hit
from cookgraph.text.resources import DATA

WEIGHTS = DATA / "models" / "reader.npz"
SECOND = "second."  # before the names of the arrays that the second network does not share
_SURE_NEED, _SURE_HARMLESS, _SURE_ROLE, _SURE_PLAIN = 0.9, 0.99, 0.8, 0.98
_IS_PLAIN = np.array([1, *(role in ("dish", "cond", "food", "want", "have") for role in ROLES)], np.float32)
_SECOND_SHARE = np.float32(0.4)
_CLAUSE = re.compile(r"(?:[^,。!?;\s]|(?<=[a-z\d]) | (?=[a-z\d]))+[,。!?;\s]*")


@dataclass(frozen=True, slots=True)
class Scores:
    """Probabilities. Column 0 of `hazards` and of `roles` stands for none."""

    clauses: Sequence[range]
    topical: NDArray[np.int64]  # for each hazard, 1 if a word for what it is about is there
    needs: Floats  # a row for each clause
    hazards: Floats
    roles: Floats  # a row for each character
    opens: Floats  # for each character, that a span starts there


def clause_ranges(text: str) -> list[range]:
    return [range(*match.span()) for match in _CLAUSE.finditer(text)] or [range(len(text))]


class Reader:
    def __init__(self, weights: Mapping[str, NDArray[Any]]) -> None:
        characters, words = (weights[name].tobytes().decode().split("\n") for name in ("characters", "words"))
        self._features, self._grams = Features(characters, words), places_of(weights["grams"])
        self._gram_weights, self._gram_scale = weights["gram_weights"], weights["gram_weights.scale"]
        self._gram_scenes = weights["gram_scenes"].astype(np.float32)
        shared = {name: array for name, array in weights.items() if not name.startswith(SECOND)}
        own = {name.removeprefix(SECOND): weights[name] for name in weights.keys() - shared}
        self._first, self._second = Network(shared), Network(shared | own)

    def scores(self, text: str, hits: Iterable[Hit[Sense]], scene: Scene) -> Scores:
        rows, clauses = self._features.of(text, hits), clause_ranges(text)
        linear_needs, linear_hazards = self._linear(rows, clauses, scene)

        def opinion(network: Network) -> tuple[Floats, ...]:
            needs, hazards, spans = network.logits(rows, clauses, scene)
            logits = (needs + linear_needs, hazards + linear_hazards, spans[:, 1:])
            return *map(_softmax, logits), _sigmoid(spans[:, 0])

        chances = opinion(self._first)
        if not _is_sure(*chances[:3]):
            # Chances are averaged, not logits, so that an allergy that only one of them reads stays likely.
            pairs = zip(chances, opinion(self._second), strict=True)
            chances = tuple(first + _SECOND_SHARE * (second - first) for first, second in pairs)
        return Scores(clauses, hazard_bits(np.bitwise_or.reduce(rows[:, 7])), *chances)

    def _linear(
        self, rows: NDArray[np.int64], clauses: Sequence[range], scene: Scene
    ) -> tuple[Floats, Floats]:
        def summed(bag: Bag) -> Floats:
            places, shares = bag
            logits: Floats = self._gram_scale * shares @ self._gram_weights.take(places, 0).astype(np.float32)
            return logits

        whole, own = bags(rows, clauses, self._grams)
        message, bias = summed(whole), self._gram_scenes[SCENES.index(scene)]
        parts = in_context(np.array([*map(summed, own)]), message) if own[1:] else message[None]
        return (parts + bias)[:, : len(NEEDS)], (message + bias)[len(NEEDS) :]


@cache
def shipped_reader() -> Reader:
    with np.load(WEIGHTS) as weights:
        return Reader({name: np.asarray(array, order="C") for name, array in weights.items()})


def _is_sure(needs: Floats, hazards: Floats, roles: Floats) -> bool:
    """A doubt about where a name ends, or whether a food is wanted or at hand, is worth no second opinion."""
    settled = (roles.max(1) > _SURE_ROLE) | (roles @ _IS_PLAIN > _SURE_PLAIN)
    return bool(needs.max(1).min() > _SURE_NEED and hazards[0] > _SURE_HARMLESS and settled.all())


def _sigmoid(values: Floats) -> Floats:
    shares: Floats = 0.5 + 0.5 * np.tanh(0.5 * values)
    return shares


def _softmax(logits: Floats) -> Floats:
    powers = np.exp(logits - logits.max(-1, keepdims=True))
    shares: Floats = powers / powers.sum(-1, keepdims=True)
    return shares
