"""One index on disk: a FAISS file, and an archive of its vectors, their model and a hash of each text."""

import hashlib
import io
import zipfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cookgraph.graph.postings import pack_arrays, unpack_arrays
from cookgraph.retrieval.encoder import Encoder, Matrix
from cookgraph.retrieval.ngrams import best
from cookgraph.system.files import write_atomically

_SAME_MODEL = 0.999  # cosine; one model's results differ a little between devices


def text_hashes(texts: Sequence[str]) -> NDArray[np.uint64]:
    digests = b"".join(hashlib.blake2b(text.encode(), digest_size=8).digest() for text in texts)
    return np.frombuffer(digests, "<u8")


@dataclass(frozen=True)
class VectorIndex:
    model: str
    fingerprint: Matrix
    hashes: NDArray[np.uint64]
    vectors: Matrix
    faiss_file: Path
    faiss_digest: str  # empty when none was written

    @classmethod
    def load(cls, path: Path) -> "VectorIndex | None":
        """None when the file is missing or damaged."""
        try:
            data = path.read_bytes()
            # numpy can stop short of a member's end, where its checksum is compared.
            if zipfile.ZipFile(io.BytesIO(data)).testzip():
                return None
            arrays = unpack_arrays(data)
            fingerprint, vectors = (arrays[name].astype(np.float32) for name in ("fingerprint", "vectors"))
            hashes, digest = arrays["hashes"].astype(np.uint64), str(arrays.get("faiss", ""))
            return cls(str(arrays["model"]), fingerprint, hashes, vectors, path.with_suffix(".faiss"), digest)
        except Exception:  # a damaged archive fails in many ways, and all mean the same
            return None

    @classmethod
    def update(
        cls, path: Path, texts: Sequence[str], encoder: Encoder, backend: str, advance: Callable[[int], None]
    ) -> int:
        """Bring the index at the path in step with the texts. Returns how many had to be embedded."""
        old, hashes = cls.load(path), text_hashes(texts)
        known: dict[int, Matrix] = {}
        if old and old.is_by(encoder):
            if np.array_equal(old.hashes, hashes) and (backend == "numpy" or old._stored_faiss()):
                advance(len(texts))
                return 0
            known = dict(zip(old.hashes.tolist(), old.vectors, strict=True))
        new = {key: text for key, text in zip(hashes.tolist(), texts, strict=True) if key not in known}
        advance(len(texts) - len(new))
        if new:
            known.update(zip(new, encoder.many(list(new.values()), advance), strict=True))
        vectors = np.array([known[key] for key in hashes.tolist()], np.float16)
        path.parent.mkdir(parents=True, exist_ok=True)
        maker = {"model": np.array(encoder.name), "fingerprint": encoder.fingerprint}
        if backend == "faiss":
            maker["faiss"] = np.array(_write_faiss(path.with_suffix(".faiss"), vectors.astype(np.float32)))
        write_atomically(path, pack_arrays({**maker, "hashes": hashes, "vectors": vectors}))
        return len(new)

    def is_by(self, encoder: Encoder) -> bool:
        if self.model != encoder.name or self.fingerprint.shape != encoder.fingerprint.shape:
            return False
        return float(np.vdot(self.fingerprint, encoder.fingerprint)) > _SAME_MODEL

    def matches(self, texts: Sequence[str]) -> bool:
        return bool(np.array_equal(self.hashes, text_hashes(texts)))

    def nearest(self, query: Matrix, limit: int, backend: str) -> list[int]:
        if not len(self.vectors):
            return []
        if backend == "numpy":
            return best(self.vectors @ query[0], np.arange(len(self.vectors)), limit)
        found: list[int] = self._faiss.search(query, min(limit, len(self.vectors)))[1][0].tolist()
        return found

    @cached_property
    def _faiss(self) -> Any:
        import faiss

        faiss.omp_set_num_threads(1)
        stored = self._stored_faiss()
        return faiss.deserialize_index(np.frombuffer(stored, np.uint8)) if stored else _flat(self.vectors)

    def _stored_faiss(self) -> bytes:
        """Empty unless it is the file that was written with these vectors: FAISS trusts what it reads."""
        try:
            data = self.faiss_file.read_bytes()
        except OSError:
            return b""
        return data if hashlib.sha256(data).hexdigest() == self.faiss_digest else b""


def _flat(vectors: Matrix) -> Any:
    import faiss

    index = faiss.IndexFlatIP(vectors.shape[-1])
    if len(vectors):
        index.add(vectors)
    return index


def _write_faiss(path: Path, vectors: Matrix) -> str:
    import faiss

    # Not faiss.write_index, which fails on Windows paths with Chinese in them.
    data = faiss.serialize_index(_flat(vectors)).tobytes()
    write_atomically(path, data)
    return hashlib.sha256(data).hexdigest()
