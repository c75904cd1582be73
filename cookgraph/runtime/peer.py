"""Calls both ways between two of CookGraph's own processes, over a pair of pipes."""

import logging
import pickle
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from typing import IO, Any

from cookgraph.model.errors import CookGraphError
from cookgraph.text.phrases import plain

_THREADS = 64  # so that turns that wait for a web search hold up no others

_log = logging.getLogger(__name__)


class NotSentError(Exception):
    """The other process is gone, and knows nothing of the call."""


class Peer:
    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes], handle: Callable[..., object]) -> None:
        self._incoming, self._outgoing, self._handle = incoming, outgoing, handle
        self._sending, self._numbers = threading.Lock(), count()
        self.waiting: dict[int, Future[Any]] = {}

    def call(self, *arguments: object) -> Any:
        return self.begin(*arguments).result()

    def begin(self, *arguments: object) -> Future[Any]:
        """It ends in the other's CookGraphError, or in one of its own if that failed otherwise or died."""
        number = next(self._numbers)
        outcome: Future[Any] = Future()
        self.waiting[number] = outcome
        if not self._send(True, number, arguments):
            self.waiting.pop(number, None)
            raise NotSentError
        return outcome

    def listen(self) -> None:
        """Until the other process ends or hangs up."""
        with ThreadPoolExecutor(_THREADS, "cookgraph-peer") as threads:
            try:
                while True:
                    is_call, number, body = pickle.load(self._incoming)
                    if is_call:
                        threads.submit(self._answer, number, body)
                    elif isinstance(body, CookGraphError):
                        self.waiting.pop(number).set_exception(body)
                    else:
                        self.waiting.pop(number).set_result(body)
            except (EOFError, pickle.UnpicklingError):
                pass
            finally:
                self.hang_up()
                for outcome in list(self.waiting.values()):
                    outcome.set_exception(CookGraphError(plain("errors.turn_lost")))

    def hang_up(self) -> None:
        with self._sending, suppress(OSError):
            self._outgoing.close()

    def _answer(self, number: int, arguments: tuple[object, ...]) -> None:
        try:
            result = self._handle(*arguments)
        except CookGraphError as error:
            result = error
        except Exception:
            _log.exception("A call from another process failed")
            result = CookGraphError(plain("errors.turn_lost"))
        self._send(False, number, result)

    def _send(self, *message: object) -> bool:
        data = pickle.dumps(message)
        with self._sending, suppress(OSError, ValueError):  # the latter once it is closed
            self._outgoing.write(data)
            self._outgoing.flush()
            return True
        return False
