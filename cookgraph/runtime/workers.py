"""The processes that take a server's turns, since Python gives one process one core.

All that a turn reads and writes is in the store, so any process can take any turn. While no worker is
ready, the server takes them itself. It alone holds the embedding model, and searches for the workers.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue

from cookgraph.model.action import Action
from cookgraph.model.codec import from_json
from cookgraph.model.reply import Reply
from cookgraph.runtime.lane import PATIENCE_SECONDS, Lane
from cookgraph.runtime.library import Library
from cookgraph.runtime.peer import NotSentError, Peer
from cookgraph.settings import Settings

RESTART_SECONDS, _LOOK_SECONDS = 60, 1
_TURNS_EACH = 4  # so that the next is there when one ends

_log = logging.getLogger(__name__)


class Workers:
    def __init__(self) -> None:
        self.ready: dict[int, Peer] = {}  # by process id
        # Turns wait here, in one queue: a worker that shares its core would keep its own waiting longer.
        self._queue, self._places = Lane(_LOOK_SECONDS), SimpleQueue[Peer]()
        self._closed = threading.Event()

    def start(self, number: int, settings: Settings, library: Library) -> None:
        for _ in range(number):
            threading.Thread(target=self._keep_one, args=(settings, library), daemon=True).start()

    def reply(self, user_id: str, session_id: str, said: str | Action) -> Reply | None:
        """None if no worker took the turn. One that was taken is never run again, as it may be stored."""
        while self.ready:
            with suppress(Empty, NotSentError):
                with self._queue.entered():
                    worker = self._places.get(timeout=_LOOK_SECONDS)
                outcome = worker.begin(user_id, session_id, said)
                with suppress(TimeoutError):
                    outcome.exception(PATIENCE_SECONDS)  # a slow turn gives its place to the next
                self._places.put(worker)
                return from_json(Reply, outcome.result())
        return None

    def close(self) -> None:
        self._closed.set()
        for worker in [*self.ready.values()]:
            worker.hang_up()

    def _keep_one(self, settings: Settings, library: Library) -> None:
        while True:
            self._run(settings, library)
            if not self._closed.is_set():
                _log.warning("A worker process ended. Another starts in %s seconds.", RESTART_SECONDS)
            if self._closed.wait(RESTART_SECONDS):
                return

    def _run(self, settings: Settings, library: Library) -> None:
        command, pipe = [sys.executable, "-P", "-m", "cookgraph.runtime.worker"], subprocess.PIPE
        path = os.pathsep.join(map(os.path.abspath, sys.path))
        # The other cores have work of their own, and numpy's threads would spin on them.
        environment = {**os.environ, "PYTHONPATH": path, "OMP_NUM_THREADS": "1"}
        with (
            suppress(OSError),
            subprocess.Popen(command, stdin=pipe, stdout=pipe, env=environment) as process,
        ):
            assert process.stdin and process.stdout
            process.stdin.write(pickle.dumps(settings))
            process.stdin.flush()
            if process.stdout.readline() and not self._closed.is_set():
                worker = Peer(process.stdout, process.stdin, partial(_search, library))
                for _ in range(_TURNS_EACH):
                    self._places.put(worker)
                self.ready[process.pid] = worker
                try:
                    worker.listen()
                finally:
                    del self.ready[process.pid]


def _search(library: Library, build: str, index: str, text: str, limit: int) -> list[int]:
    """The positions are those of one build."""
    edition = library.current()
    return edition.vectors.nearest(index, text, limit) if edition.name == build else []
