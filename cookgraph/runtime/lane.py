"""Turns compute one at a time, in the order that they came.

Python runs one thread at a time anyway, and threads that take it from each other at every call of numpy or
SQLite get through half as many turns.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

PATIENCE_SECONDS = 0.1


class _Place:
    """Each lock is held until that has happened. They are cheaper to make than Events."""

    def __init__(self) -> None:
        self.entered, self.left, self.entered_at = threading.Lock(), threading.Lock(), 0.0
        self.entered.acquire()
        self.left.acquire()

    def leave(self) -> None:
        with suppress(RuntimeError):  # it has left already
            self.left.release()


class Lane:
    """It only orders the work, and guards no data: a turn that is slow for any reason is overtaken."""

    def __init__(self, patience: float = PATIENCE_SECONDS) -> None:
        self._patience = patience
        self._lock = threading.Lock()
        self._last: _Place | None = None

    @contextmanager
    def entered(self) -> Iterator[Callable[[], None]]:
        """Gives a function that leaves early, for a turn that is about to wait for something else."""
        place = _Place()
        with self._lock:
            ahead, self._last = self._last, place
        try:
            try:
                if ahead:
                    ahead.entered.acquire()
                    ahead.left.acquire(timeout=max(ahead.entered_at + self._patience - time.monotonic(), 0))
            finally:
                place.entered_at = time.monotonic()
                place.entered.release()
            yield place.leave
        finally:
            place.leave()
