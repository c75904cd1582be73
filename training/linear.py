"""Training the logistic regression that cookgraph/nlu/linear.py runs."""

import random
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from cookgraph.model.labels import HAZARDS, NEEDS, SCENES
from cookgraph.nlu.features import grams
from cookgraph.nlu.linear import Bag, bags, in_context, places_of
from training.batches import Batch

_GRAMS, _EPOCHS, _RATE, _DROPPED = 42_000, 2, 0.6, 0.25


class Linear(nn.Module):  # type: ignore[misc]
    def __init__(self, batches: Sequence[Batch]) -> None:
        super().__init__()
        every = np.concatenate([[*grams(rows)] for batch in batches for rows in batch.rows.numpy()])
        found, counts = np.unique(every, return_counts=True)
        self.known = np.sort(found[np.argsort(-counts, kind="stable")[:_GRAMS]])
        self._places = places_of(self.known)
        self.table = nn.EmbeddingBag(len(self.known), len(NEEDS) + 1 + len(HAZARDS), mode="sum", sparse=True)
        self.scenes = nn.Embedding(len(SCENES), self.table.embedding_dim, sparse=True)
        for weight in self.parameters():
            nn.init.zeros_(weight)

    def forward(self, batch: Batch) -> dict[str, Tensor]:
        wholes, clauses = [], []
        for rows, members in zip(batch.rows.numpy(), batch.members.numpy(), strict=True):
            spans = [range(at[0], at[-1] + 1) for member in members if len(at := np.flatnonzero(member))]
            whole, own = bags(rows, spans, self._places)
            wholes.append(whole)
            clauses += own + [whole] * (len(members) - len(own))
        bias, message = self.scenes(batch.scenes), self._summed(wholes)
        needs = in_context(self._summed(clauses).unflatten(0, (len(wholes), -1)), message.unsqueeze(1))
        return {
            "needs": (needs + bias.unsqueeze(1))[..., : len(NEEDS)],
            "hazards": (message + bias)[:, len(NEEDS) :],
        }

    def fit(self, batches: Sequence[Batch], chance: random.Random) -> None:
        torch.sparse.check_sparse_tensor_invariants.disable()
        optimizer = torch.optim.Adagrad(self.parameters(), _RATE, initial_accumulator_value=0.002)
        for batch in (batch for _ in range(_EPOCHS) for batch in chance.sample(batches, len(batches))):
            out = self(batch)
            needs = functional.cross_entropy(
                out["needs"].transpose(1, 2), batch.needs, ignore_index=-1, reduction="sum"
            )
            optimizer.zero_grad()
            (needs + functional.cross_entropy(out["hazards"], batch.hazards, reduction="sum")).backward()
            optimizer.step()
        self.eval()

    def arrays(self, weights: dict[str, float]) -> dict[str, NDArray[Any]]:
        """With each head's weight in the ensemble multiplied in."""
        factors = np.repeat([weights["needs"], weights["hazards"]], [len(NEEDS), 1 + len(HAZARDS)])
        table, scenes = (each.weight.detach().numpy() * factors for each in (self.table, self.scenes))
        scale = np.float32(np.abs(table).max() / 127)
        return {
            "grams": self.known,
            "gram_weights": np.round(table / scale).astype(np.int8),
            "gram_weights.scale": np.array(scale),
            "gram_scenes": scenes.astype(np.float16),
        }

    def _summed(self, many: Sequence[Bag]) -> Any:
        places, shares = (torch.from_numpy(np.concatenate(part)) for part in zip(*many, strict=True))
        offsets = torch.tensor([0, *(len(bag[0]) for bag in many[:-1])]).cumsum(0)
        return self.table(places, offsets, functional.dropout(shares, _DROPPED, self.training))
