"""A tunnel to a model server on another computer, through the system's ssh and the user's keys."""

import re
import shutil
import socket
import subprocess
import tempfile
import threading
import time
import weakref
from typing import IO

from cookgraph.llm.errors import Unavailable
from cookgraph.settings import LLMSettings

LOOPBACK = "127.0.0.1"

_HOST = re.compile(r"[\w:][\w.:@-]*")
_USER = re.compile(r"(\w[\w.@-]*)?")
_OPTIONS = (
    "BatchMode=yes",
    "ExitOnForwardFailure=yes",
    "ServerAliveInterval=15",
    "ControlPath=none",  # a shared connection would keep the port open after this process ends
)
_POLL_SECONDS = 0.05
_PROBE_SECONDS = 0.2


class Tunnel:
    def __init__(self, settings: LLMSettings) -> None:
        self._settings = settings
        self._lock = threading.Lock()
        self._closed = threading.Event()
        self._ssh: _Ssh | None = None

    def open(self, deadline: float) -> int:
        """The local port, once it is forwarded. Starts ssh if it is not running, or has died."""
        if not self._lock.acquire(timeout=max(deadline - time.monotonic(), 0)):
            raise Unavailable("ssh_failed")
        try:
            if self._closed.is_set():
                raise Unavailable("closed")
            if self._ssh is None or not self._ssh.running:
                self._ssh = _Ssh(self._settings, _usable_port(self._settings.local_port))
                self._await(self._ssh, deadline)
            return self._ssh.port
        finally:
            self._lock.release()

    def close(self) -> None:
        self._closed.set()
        with self._lock:
            if self._ssh:
                self._ssh.stop()

    def _await(self, ssh: "_Ssh", deadline: float) -> None:
        while ssh.running and time.monotonic() < deadline and not self._closed.wait(_POLL_SECONDS):
            if _listening(ssh.port):
                return
        reason = "closed" if self._closed.is_set() else ssh.diagnosis()
        ssh.stop()
        raise Unavailable(reason)


class _Ssh:
    """One ssh process. It ends with the program even if nobody stops it."""

    def __init__(self, settings: LLMSettings, port: int) -> None:
        command = _command(settings, port)
        self.port = port
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 - an unread pipe would fill up and block ssh
        try:
            self._process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=self._log
            )
        except OSError:
            self._log.close()
            raise Unavailable("ssh_missing") from None
        self.stop = weakref.finalize(self, _end, self._process, self._log)

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def diagnosis(self) -> str:
        self._log.seek(0)
        log = self._log.read()
        if b"Host key verification failed" in log:
            return "ssh_host_key"
        return "ssh_denied" if b"Permission denied" in log else "ssh_failed"


def _end(process: "subprocess.Popen[bytes]", log: IO[bytes]) -> None:
    process.terminate()
    try:
        process.wait(timeout=2)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
    log.close()


def _command(settings: LLMSettings, port: int) -> list[str]:
    host, user = settings.remote_host.strip(), settings.remote_user.strip()
    if not (_HOST.fullmatch(host) and _USER.fullmatch(user)):
        raise Unavailable("ssh_target")
    if not (program := shutil.which("ssh")):
        raise Unavailable("ssh_missing")
    options = [word for option in _OPTIONS for word in ("-o", option)]
    forward = f"{LOOPBACK}:{port}:{LOOPBACK}:{settings.remote_port}"
    return [program, "-N", *options, "-L", forward, *(["-l", user] if user else []), "--", host]


def _usable_port(wanted: int) -> int:
    """A free port if the wanted one is taken: whatever listens there must not be sent the key."""
    with socket.socket() as probe:
        try:
            probe.bind((LOOPBACK, 0 if _listening(wanted) else wanted))
        except OSError:
            probe.bind((LOOPBACK, 0))
        return int(probe.getsockname()[1])


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(_PROBE_SECONDS)
        return probe.connect_ex((LOOPBACK, port)) == 0
