"""Writing a file so that it is whole or untouched, whatever stops the process."""

import os
import sys
import time
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

_TRIES = 20

T = TypeVar("T")


def write_atomically(path: Path, data: bytes) -> None:
    partial = path.with_name(f"{path.name}.{uuid.uuid4().hex[:6]}.partial")
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: partial.replace(path))
    finally:
        partial.unlink(missing_ok=True)


def sync_folder(folder: Path) -> None:
    """So that after a power cut a file that was written is still in its folder."""
    if sys.platform != "win32":
        handle = os.open(folder, os.O_RDONLY)
        with suppress(OSError):  # some network file systems cannot
            os.fsync(handle)
        os.close(handle)


def patiently(action: Callable[[], T]) -> T:
    """Windows refuses to replace a file while it is read, and to read it while it is replaced."""
    for _ in range(_TRIES):
        with suppress(PermissionError):
            return action()
        time.sleep(0.01)
    return action()
