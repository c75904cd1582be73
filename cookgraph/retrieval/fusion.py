from collections.abc import Iterable, Sequence

_RRF_OFFSET = 60


def fused(rankings: Iterable[Sequence[int]]) -> list[int]:
    """Reciprocal rank fusion, which needs no scores that are comparable between signals."""
    scores: dict[int, float] = {}
    for ranking in rankings:
        for rank, item in enumerate(ranking, 1):
            scores[item] = scores.get(item, 0) + 1 / (_RRF_OFFSET + rank)
    return sorted(scores, key=lambda item: -scores[item])
