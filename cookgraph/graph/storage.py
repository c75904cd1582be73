"""Builds on disk. Each is a folder with a manifest, and one small file names the current one."""

import io
import shutil
import time
import uuid
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from cookgraph.model.codec import from_json, to_json
from cookgraph.model.errors import CookGraphError
from cookgraph.system.files import patiently, sync_folder, write_atomically
from cookgraph.text.phrases import plain

FORMAT = 1  # of recipes.jsonl and passages.jsonl; the other files are made again from those
_POINTER, _MANIFEST = "CURRENT", "manifest.json"
_LONGEST_NAME = 255


class DamagedBuildError(CookGraphError):
    pass


@dataclass(frozen=True, slots=True)
class _Versioned:
    """All that a later format's manifest is sure to have."""

    format: int


@dataclass(frozen=True, slots=True)
class Manifest(_Versioned):
    rules: str  # a hash of the code version and vocabulary that made the indexes
    checksums: dict[str, int]


@dataclass(frozen=True, slots=True)
class StoredBuild:
    folder: Path
    manifest: Manifest

    def read(self, name: str) -> bytes:
        path = self.folder / name
        try:
            data = path.read_bytes()
        except OSError as error:
            raise DamagedBuildError(plain("errors.damaged_build", path=path)) from error
        if zlib.crc32(data) != self.manifest.checksums.get(name):
            raise DamagedBuildError(plain("errors.damaged_build", path=path))
        return data


def current_name(home: Path) -> str | None:
    pointer = home.joinpath("build", _POINTER)
    try:
        with patiently(lambda: io.FileIO(pointer)) as file:  # every turn asks, so without a buffer
            return file.read(_LONGEST_NAME).decode("ascii").strip()
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValueError) as error:
        raise DamagedBuildError(plain("errors.damaged_build", path=pointer)) from error


def pending_file(home: Path) -> Path:
    """It exists while the user's recipes may differ from the current build."""
    return home / "build" / "PENDING"


def current_build(home: Path) -> StoredBuild | None:
    name = current_name(home)
    if name is None:
        return None
    folder = home / "build" / name
    try:
        data = (folder / _MANIFEST).read_bytes()
        if from_json(_Versioned, data).format > FORMAT:
            raise CookGraphError(plain("errors.newer_build", path=folder))
        return StoredBuild(folder, from_json(Manifest, data))
    except (OSError, ValueError) as error:
        raise DamagedBuildError(plain("errors.damaged_build", path=folder / _MANIFEST)) from error


@contextmanager
def build_lock(home: Path) -> Iterator[None]:
    """Held while a build is read, changed and published, so that two writers lose nothing."""
    from filelock import FileLock

    try:
        (home / "build").mkdir(parents=True, exist_ok=True)
        with FileLock(home / "build" / "lock"):
            yield
    except OSError as error:
        raise CookGraphError(plain("errors.cannot_write", path=home, cause=error.strerror)) from error


def publish(home: Path, files: Mapping[str, bytes], rules: str) -> None:
    """Write a build and make it the current one. Until the last step the previous one stays in use."""
    root = home / "build"
    folder = root / f"{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:6]}"
    manifest = Manifest(FORMAT, rules, {name: zlib.crc32(data) for name, data in files.items()})
    try:
        previous = current_name(home)
    except DamagedBuildError:
        previous = None
    try:
        folder.mkdir(parents=True)
        for name, data in {**files, _MANIFEST: to_json(manifest).encode()}.items():
            write_atomically(folder / name, data)
        sync_folder(folder)
        write_atomically(root / _POINTER, folder.name.encode())
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    sync_folder(root)
    # The previous build stays, since another process may be loading it.
    for other in root.iterdir():
        if other.is_dir() and other.name not in (folder.name, previous):
            shutil.rmtree(other, ignore_errors=True)
