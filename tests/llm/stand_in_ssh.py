"""Stands in for ssh: notes how it was run, and forwards the port of -L on loopback."""

import json
import os
import socket
import sys
import threading
from contextlib import suppress
from pathlib import Path


def copy(source, target):
    with suppress(OSError):
        while data := source.recv(65536):
            target.sendall(data)
    with suppress(OSError):
        target.shutdown(socket.SHUT_WR)


def main(arguments):
    with Path(os.environ["STAND_IN_SSH_LOG"]).open("a", encoding="utf-8") as log:
        print(json.dumps({"pid": os.getpid(), "arguments": arguments}), file=log)
    if complaint := os.environ.get("STAND_IN_SSH_FAILURE"):
        sys.exit(complaint)
    if os.environ.get("STAND_IN_SSH_HANGS"):
        threading.Event().wait()
    _, local_port, _, remote_port = arguments[arguments.index("-L") + 1].split(":")
    with socket.create_server(("127.0.0.1", int(local_port))) as listener:
        while True:
            near, _ = listener.accept()
            far = socket.create_connection(("127.0.0.1", int(remote_port)))
            for ends in ((near, far), (far, near)):
                threading.Thread(target=copy, args=ends, daemon=True).start()


if __name__ == "__main__":
    main(sys.argv[1:])
