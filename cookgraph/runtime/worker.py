"""A process that takes turns for a server: python -m cookgraph.runtime.worker. See `workers.py`.

Its settings and then the turns come on stdin. It ends when that does, so it never outlives the server.
"""

import os
import pickle
import signal
import sys
from contextlib import closing, suppress

from cookgraph.llm.client import LLMClient
from cookgraph.model.action import Action
from cookgraph.runtime.library import Library
from cookgraph.runtime.peer import Peer
from cookgraph.runtime.services import Services
from cookgraph.runtime.turn import Turn, load_for_turns
from cookgraph.store.store import Store
from cookgraph.store.values import reply_json
from cookgraph.system.garbage import collect_rarely

_NICENESS = 7  # where cores are short, the page comes first and turns wait in the server's one queue


def main() -> None:
    def answer(user_id: str, session_id: str, said: str | Action) -> str:
        return reply_json(Turn(services, user_id, session_id).reply(said))

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # on Windows, loading a library waits for a read of stdin
    os.dup2(2, 1)  # the solver prints
    settings, server = pickle.load(incoming), Peer(incoming, outgoing, answer)
    collect_rarely()
    library = Library(settings, searching=server.call)
    with closing(Services(settings, Store.open(settings), library, LLMClient(settings.llm))) as services:
        load_for_turns(services)
        library.warm_up()
        if sys.platform != "win32":
            os.nice(_NICENESS)
        with suppress(BrokenPipeError):  # the server could not start
            os.write(outgoing.fileno(), b"\n")
        server.listen()


if __name__ == "__main__":
    main()
