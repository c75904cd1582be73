"""The reader's second opinion on needs and hazards: logistic regression on runs of characters."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cookgraph.nlu.features import grams

_CONTEXT = 0.6  # the weight of the whole message in a clause's bag

Bag = tuple[NDArray[np.intp], NDArray[np.float32]]  # rows of the table, and the weight of each


def places_of(known: NDArray[np.int64]) -> dict[int, int]:
    """The row of the table for each of its grams."""
    return {gram: place for place, gram in enumerate(known.tolist())}


def bags(
    rows: NDArray[np.int64], clauses: Sequence[range], known: Mapping[int, int]
) -> tuple[Bag, list[Bag]]:
    """That of the whole message, and that of each clause alone. `known` comes from `places_of`."""
    whole = _bag(rows, known)
    return whole, [whole] if len(clauses) == 1 else [
        _bag(rows[span.start : span.stop], known) for span in clauses
    ]


def in_context(clause: Any, whole: Any) -> Any:
    """For arrays, and in training for tensors."""
    return (clause + _CONTEXT * whole) / (1 + _CONTEXT)


def _bag(rows: NDArray[np.int64], known: Mapping[int, int]) -> Bag:
    found = grams(rows)
    places = sorted([known[gram] for gram in found if gram in known])
    return np.array(places, np.intp), np.full(len(places), len(found) ** -0.35, np.float32)
