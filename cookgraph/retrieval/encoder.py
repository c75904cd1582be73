"""The embedding model: loaded from the local cache, and downloaded only under a deadline."""

import importlib.util
import logging
import os
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cookgraph.settings import Settings

Matrix = NDArray[np.float32]
_BATCH = 128
# Threads that have to share a core make torch many times slower, so half the cores are left to other work.
_BATCH_THREADS = max(1, min(4, (os.cpu_count() or 1) // 2))
_PROBE_SECONDS = 10
_SAMPLE = "CookGraph \u83dc\u8c31"

# Runs in a process of its own, because a stalled download cannot be stopped in a thread. It keeps
# the deadline itself as well, since it may outlive the process that started it.
_DOWNLOAD = """
import os, sys, threading
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
deadline = threading.Timer(float(sys.argv[2]), os._exit, [1])
deadline.daemon = True
deadline.start()
from huggingface_hub import get_hf_file_metadata, hf_hub_url
try:
    get_hf_file_metadata(hf_hub_url(sys.argv[1], "config.json"), timeout=float(sys.argv[3]))
    from sentence_transformers import SentenceTransformer
    SentenceTransformer(sys.argv[1], device="cpu")
except Exception:
    sys.exit(1)
"""


def is_installed() -> bool:
    return importlib.util.find_spec("sentence_transformers") is not None


class Encoder:
    def __init__(self, name: str, model: Any) -> None:
        self.name, self._model = name, model
        self._lock = threading.Lock()

    @classmethod
    def from_cache(cls, name: str) -> "Encoder | None":
        try:
            from huggingface_hub import constants
            from sentence_transformers import SentenceTransformer

            # Its telemetry calls the hub even when only local files are asked for.
            constants.HF_HUB_DISABLE_TELEMETRY = True
            # It would warn of half precision, which is mended below.
            logging.getLogger("sentence_transformers").setLevel(logging.ERROR)
            model = SentenceTransformer(name, local_files_only=True)
            # Weights stored in half precision stay so, and a CPU is several times slower with them.
            return cls(name, model.float() if model.device.type == "cpu" else model)
        except Exception:  # a missing or half-downloaded model fails in many ways, and all mean the same
            return None

    @cached_property
    def fingerprint(self) -> Matrix:
        """The vector of a fixed text. It tells apart two models that went by one name or folder."""
        return self.query(_SAMPLE)

    def query(self, text: str) -> Matrix:
        return self._encode([text], threads=1)

    def many(self, texts: Sequence[str], advance: Callable[[int], None]) -> Matrix:
        batches = []
        for start in range(0, len(texts), _BATCH):
            batches.append(self._encode(texts[start : start + _BATCH], _BATCH_THREADS))
            advance(len(batches[-1]))
        return np.concatenate(batches)

    def _encode(self, texts: Sequence[str], threads: int) -> Matrix:
        import torch

        with self._lock:
            torch.set_num_threads(threads)
            vectors = self._model.encode(list(texts), normalize_embeddings=True, show_progress_bar=False)
        return np.asarray(vectors, np.float32)


def obtain_encoder(settings: Settings) -> Encoder | None:
    """The first of the configured models that is in the cache or can be downloaded."""
    for name in model_names(settings):
        encoder = Encoder.from_cache(name)
        if encoder is None and not settings.offline and _download(name, settings.embedding.download_seconds):
            encoder = Encoder.from_cache(name)
        if encoder:
            return encoder
    return None


def model_names(settings: Settings) -> list[str]:
    names = (settings.embedding.model, settings.embedding.fallback_model)
    return [name for name in dict.fromkeys(names) if name and name.lower() != "none"]


def _download(name: str, seconds: float) -> bool:
    command = [sys.executable, "-c", _DOWNLOAD, name, str(seconds), str(_PROBE_SECONDS)]
    try:
        return subprocess.run(command, timeout=seconds).returncode == 0
    except subprocess.TimeoutExpired:
        return False
