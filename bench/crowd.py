"""Many clients at once on loopback. They call through Gradio's queue, as the page and gradio_client do."""

import json
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from typing import Any

from bench.questions import WORDINGS, Round
from bench.workspace import FULL_SIZE, ROOT, BenchError, Workspace

CLIENTS = 32
SESSION = "bench"  # the same for all, so that only the user's id tells the conversations apart
_HOST, _CALL = "127.0.0.1", "/gradio_api/call/ask"
_START_SECONDS, _CALL_SECONDS = 180, 30


@dataclass
class Client:
    secret: str
    seconds: list[float] = field(default_factory=list)
    answered: list[tuple[str, str]] = field(default_factory=list)  # what was said, and the reply's text
    errors: list[str] = field(default_factory=list)
    lost_threads: int = 0  # follow-ups that were answered about another dish

    def converse(self, port: int, rounds: Sequence[Round], deadline: float) -> None:
        with closing(HTTPConnection(_HOST, port, timeout=_CALL_SECONDS)) as connection:
            for about_dish, *others in rounds:
                if time.monotonic() > deadline:
                    return
                first = self._ask(connection, about_dish)
                if first and first["kind"] == "answer" and len(first["dishes"]) == 1:
                    second = self._ask(connection, WORDINGS["follow_up"])
                    self.lost_threads += second is not None and second["dishes"] != first["dishes"]
                for text in others:
                    if time.monotonic() < deadline:
                        self._ask(connection, text)

    def _ask(self, connection: HTTPConnection, text: str) -> dict[str, Any] | None:
        start = time.perf_counter()
        try:
            reply = _call(connection, [text, SESSION, self.secret])
        except (OSError, HTTPException, ValueError, KeyError) as error:
            self.errors.append(f"{text}: {error!r}")
            connection.close()
            return None
        self.seconds.append(time.perf_counter() - start)
        self.answered.append((text, reply["text"]))
        return reply


def _call(connection: HTTPConnection, arguments: list[str]) -> dict[str, Any]:
    connection.request("POST", _CALL, json.dumps({"data": arguments}), {"Content-Type": "application/json"})
    connection.request("GET", f"{_CALL}/{json.load(connection.getresponse())['event_id']}")
    events = connection.getresponse().read().decode()
    _, completed, data = events.partition("event: complete\ndata: ")
    if not completed:
        raise ValueError(events)
    reply: dict[str, Any] = json.loads(json.loads(data)[0])
    return reply


def swarm(port: int, rounds: Sequence[Round], seconds: float) -> list[Client]:
    """Every client sends its next question as soon as it has a reply, until the time is up."""
    clients = [Client(f"bench-client-{number:08}") for number in range(CLIENTS)]
    deadline = time.monotonic() + seconds
    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(lambda at: clients[at].converse(port, rounds[at::CLIENTS], deadline), range(CLIENTS)))
    return clients


def mixed_up(workspace: Workspace, clients: Sequence[Client]) -> int:
    """Clients whose follow-up lost its dish, or whose stored conversation is not the one that they had."""
    from cookgraph.settings import DatabaseSettings, Settings
    from cookgraph.store.store import Store
    from cookgraph.ui.guard import network_user

    settings = Settings.model_construct(home=workspace.home(FULL_SIZE), database=DatabaseSettings())
    with closing(Store.open(settings)) as store:
        stored = [store.turns(network_user(client.secret), SESSION) for client in clients]
    return sum(
        client.lost_threads > 0 or [(turn.said, turn.reply.text) for turn in turns] != client.answered
        for client, turns in zip(clients, stored, strict=True)
    )


@contextmanager
def server(workspace: Workspace, *arguments: str) -> Iterator[int]:
    """Runs `python ARGUMENTS PORT`, and gives the port once it is served."""
    with socket.socket() as probe:
        probe.bind((_HOST, 0))
        port = probe.getsockname()[1]
    command, log = [sys.executable, *arguments, str(port)], workspace.folder / "server.log"
    with (
        log.open("wb") as output,
        subprocess.Popen(command, cwd=ROOT, env=workspace.environment(), stdout=output, stderr=output) as run,
    ):
        try:
            deadline = time.monotonic() + _START_SECONDS
            while f"{_HOST}:{port}" not in log.read_text("utf-8", "replace"):
                if run.poll() is not None or time.monotonic() > deadline:
                    raise BenchError(f"The server did not start:\n{log.read_text('utf-8', 'replace')}")
                time.sleep(0.2)
            yield port
        finally:
            run.kill()
