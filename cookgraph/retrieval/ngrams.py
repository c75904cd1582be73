"""Ranking short texts by shared characters. scikit-learn fits it in a build; numpy alone searches."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cookgraph.graph.postings import pack_arrays, unpack_arrays

_BM25_SATURATION, _BM25_LENGTH = 1.2, 0.5


def ngrams(text: str) -> list[str]:
    return [
        word[at : at + size] for word in text.split() for size in (1, 2) for at in range(len(word) + 1 - size)
    ]


def fit_ngrams(texts: Sequence[str], *, prose: bool = False) -> bytes:
    """TF-IDF for names; for prose, BM25, under which a long text is not at a loss."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectorizer = TfidfVectorizer(analyzer=ngrams, norm=None if prose else "l2", dtype=np.float32)
    matrix = vectorizer.fit_transform([*texts, "\0"]).tocsc()  # the extra text keeps an empty list legal
    idf = vectorizer.idf_
    if prose:
        counts = matrix.data / np.repeat(idf, np.diff(matrix.indptr))
        lengths = np.array([*map(len, texts), 1])
        damping = 1 - _BM25_LENGTH + _BM25_LENGTH * lengths[matrix.indices] / lengths.mean()
        matrix.data = counts * (_BM25_SATURATION + 1) / (counts + _BM25_SATURATION * damping)
    terms = "\n".join(vectorizer.get_feature_names_out())
    return pack_arrays(
        {
            "terms": np.frombuffer(terms.encode(), np.uint8),
            "idf": idf,
            "bounds": matrix.indptr,
            "rows": matrix.indices,
            "weights": matrix.data,
            "size": np.array(len(texts)),
        }
    )


class NgramIndex:
    def __init__(self, data: bytes) -> None:
        arrays = unpack_arrays(data)
        self._columns = {term: at for at, term in enumerate(arrays["terms"].tobytes().decode().split("\n"))}
        self._idf, self._weights = arrays["idf"].astype(np.float32), arrays["weights"].astype(np.float32)
        self._bounds, self._rows = arrays["bounds"].astype(np.int32), arrays["rows"].astype(np.int32)
        self._size = int(arrays["size"].item())

    def rarity(self, term: str) -> float:
        """The term's inverse document frequency; a term that no text has is the rarest."""
        column = self._columns.get(term)
        return float(self._idf.max() if column is None else self._idf[column])

    def scores(self, text: str) -> NDArray[np.float32]:
        scores = np.zeros(self._size + 1, np.float32)
        for term in set(ngrams(text)):
            if (column := self._columns.get(term)) is not None:
                span = slice(self._bounds[column], self._bounds[column + 1])
                scores[self._rows[span]] += self._weights[span] * self._idf[column]
        return scores[:-1]

    def ranking(self, text: str, limit: int) -> list[int]:
        scores = self.scores(text)
        return best(scores, np.flatnonzero(scores > scores.max(initial=0) / 4), limit)


def best(scores: NDArray[np.floating], among: NDArray[np.intp], limit: int) -> list[int]:
    """The highest-scoring of the given positions, best first."""
    if len(among) > limit:
        among = np.sort(among[np.argpartition(-scores[among], limit)[:limit]])
    ranked: list[int] = among[np.argsort(-scores[among], kind="stable")].tolist()
    return ranked
