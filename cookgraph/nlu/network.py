"""One of the reader's networks, run in numpy. training/network.py is the same in PyTorch."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cookgraph.model.labels import SCENES, Scene
from cookgraph.nlu.features import hazard_bits

LAYERS, LSTM_GAIN = 2, 3
_WAYS = ("ahead", "back")
_TABLES = ("character_vectors", "letters", "pairs", "word_vectors", "foods", "tags", "titles", "scenes")
_CACHE_LINE = 64

Floats = NDArray[np.float32]
Weights = Mapping[str, NDArray[Any]]


class Network:
    def __init__(self, weights: Weights) -> None:
        self._tables = {name: (weights[name], np.float32(weights[f"{name}.scale"])) for name in _TABLES}
        self._inlet, self._window = (_Dense(weights, name, blocks=3) for name in ("inlet", "window"))
        self._needs, self._hazards, self._spans = (_Dense(weights, n) for n in ("needs", "hazards", "spans"))
        self._lstms = [_BothWays(weights, f"lstm{layer}") for layer in range(LAYERS)]

    def logits(
        self, rows: NDArray[np.int64], clauses: Sequence[range], scene: Scene
    ) -> tuple[Floats, Floats, Floats]:
        """Of each clause's need, of the hazard, and of each character's opening a span and its role."""
        states = self._encoded(self._embedded(rows, scene))
        width, whole = states.shape[1], states.max(0, keepdims=True)
        pooled = np.empty((len(clauses), 2 * width), np.float32)
        pooled[:, :width] = [states[clause.start : clause.stop].sum(0) / len(clause) for clause in clauses]
        pooled[:, width:] = whole
        return self._needs(pooled), self._hazards(whole)[0], self._spans(states)

    def _embedded(self, rows: NDArray[np.int64], scene: Scene) -> Floats:
        def table(name: str, at: Any) -> Floats:
            values, scale = self._tables[name]
            found: Floats = values.take(at, 0).astype(np.float32)
            found *= scale
            return found

        character, pair, opened, closed, food, tag, title = rows.T[:7]
        marks = table("foods", food) + table("tags", tag) + table("titles", title)
        columns: list[NDArray[Any]] = [
            table("character_vectors", character),
            table("letters", character),
            table("pairs", pair),
            table("word_vectors", opened),
            table("word_vectors", closed),
            marks + table("scenes", SCENES.index(scene)),
            hazard_bits(rows[:, 7:]).reshape(len(rows), -1),
        ]
        return np.concatenate(columns, 1, dtype=np.float32)

    def _encoded(self, embedded: Floats) -> Floats:
        states = _standard(self._inlet(embedded))
        window = np.zeros((len(states), 3, states.shape[1]), np.float32)
        window[1:, 0], window[:, 1], window[:-1, 2] = states[:-1], states, states[1:]
        states += np.maximum(self._window(window.reshape(len(states), -1)), 0)
        for lstm in self._lstms:
            states = _standard(states)
            states += lstm(states)
        return _standard(states)


class _Dense:
    """Multiplied in blocks of columns: BLAS copies a larger matrix first, which takes twice as long."""

    def __init__(self, weights: Weights, name: str, blocks: int = 1) -> None:
        self._weight = _aligned(np.stack(np.split(weights[f"{name}.weight"], blocks, 1)))
        self._bias = weights[f"{name}.bias"].astype(np.float32)

    def __call__(self, inputs: Floats) -> Floats:
        outputs: Floats = (inputs @ self._weight).transpose(1, 0, 2).reshape(len(inputs), -1)
        outputs += self._bias
        return outputs


class _BothWays:
    """An LSTM in each direction, stepped together, times `LSTM_GAIN`.

    A gate's sigmoid is (1 + tanh(x / 2)) / 2. The first halving is done to its weights, so that one tanh
    serves the gates and the candidate. The second is left out for the output, which is therefore doubled.
    """

    def __init__(self, weights: Weights, name: str) -> None:
        def by_gate(both: Sequence[NDArray[Any]] | NDArray[Any]) -> Floats:
            admitted, kept, shown, candidate = np.split(np.array(both, np.float32), 4, -1)
            return np.stack([shown / 2, admitted / 2, kept / 2, candidate])

        self._weight = _aligned(by_gate([weights[f"{name}.{way}.weight"] for way in _WAYS]))
        self._bias = by_gate([weights[f"{name}.{way}.bias"] for way in _WAYS])[:, :, None]
        self._recurrent = _aligned(by_gate(weights[f"{name}.recurrent"]) / 2)

    def __call__(self, inputs: Floats) -> Floats:
        length, (_, *shape) = len(inputs), self._bias.shape
        products = np.array([inputs, inputs[::-1]]) @ self._weight
        driven = np.add(products.transpose(2, 0, 1, 3)[:, :, :, None], self._bias, order="C")
        # A step is so small that making an array or a view costs as much as filling it.
        state, terms = np.zeros((5, *shape), np.float32), np.empty((2, *shape), np.float32)
        gates, shares, shown, admitted_and_kept = state[:4], state[:3], state[0], state[1:3]
        candidate_and_cell, cell, (added, left) = state[3:], state[4], terms
        one, half = np.array(1, np.float32), np.array(0.5, np.float32)
        outputs, hidden = np.empty((length, *shape), np.float32), None
        for drive, output in zip(driven, outputs, strict=True):
            if hidden is not None:
                drive += np.matmul(hidden, self._recurrent, gates)
            np.tanh(drive, gates)
            shares += one
            np.multiply(admitted_and_kept, candidate_and_cell, terms)
            np.add(added, left, cell)
            cell *= half
            hidden = np.tanh(cell, output)
            hidden *= shown
        both: Floats = np.concatenate([outputs[:, 0, 0], outputs[::-1, 1, 0]], 1)
        both *= LSTM_GAIN / 2
        return both


def _aligned(array: NDArray[Any]) -> Floats:
    """Row by row, from the start of a cache line. BLAS reads any other layout up to three times as slowly."""
    room = np.empty(array.size * 4 + _CACHE_LINE, np.uint8)
    copy = room[-room.ctypes.data % _CACHE_LINE :][: array.size * 4].view(np.float32).reshape(array.shape)
    copy[...] = array
    return copy


def _standard(states: Floats) -> Floats:
    """In place."""
    width = states.shape[1]
    states -= states @ _averaging(width)
    states /= np.sqrt((states * states) @ _averaging(width) + np.float32(1e-5))
    return states


@cache
def _averaging(width: int) -> Floats:
    """A product with it gives the rows' means in one call."""
    return np.full((width, 1), 1 / width, np.float32)
