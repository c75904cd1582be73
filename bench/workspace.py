"""The stand-in graphs and their builds, kept between runs, and the processes that work on them."""

import json
import os
import resource
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from bench.jobs import Figures

ROOT = Path(__file__).resolve().parent.parent
FULL_SIZE = 13_214


class BenchError(Exception):
    pass


def progress(text: str) -> None:
    print(f"... {text}", file=sys.stderr, flush=True)


@dataclass(frozen=True)
class Workspace:
    folder: Path
    maker: Path  # make_pickle.py
    clock: str

    def stand_in(self, dishes: int) -> Path:
        path = self.folder / f"{dishes}.pkl"
        if not path.is_file():
            if not self.maker.is_file():
                raise BenchError(
                    f"The stand-in graph is written by make_pickle.py, which is not at {self.maker}. "
                    'Name it: make bench ARGS="--make-pickle PATH"'
                )
            progress(f"writing a stand-in of {dishes:,} dishes")
            self.folder.mkdir(parents=True, exist_ok=True)
            partial = path.with_suffix(".partial")
            self.python(self.maker, partial, "--dishes", dishes)
            partial.replace(path)
        return path

    def rounds(self) -> Path:
        path = self.folder / "questions.json"
        path.write_text(json.dumps(self.job("questions", self.stand_in(FULL_SIZE))["rounds"]), "utf-8")
        return path

    def home(self, dishes: int) -> Path:
        return self.folder / f"home-{dishes}"

    def build(self, dishes: int) -> tuple[float, float]:
        """Build anew. Returns the seconds and the peak megabytes."""
        source = self.stand_in(dishes)
        progress(f"building {dishes:,} dishes")
        seconds, output = self.python("-m", "bench.jobs", "build", source, dishes=dishes)
        return seconds, json.loads(output)["megabytes"]

    def prepare(self, dishes: int, *, vectors: bool = False) -> Figures:
        """Leaves an up-to-date build and no conversations."""
        if not (self.home(dishes) / "build" / "CURRENT").is_file():
            self.build(dishes)
        shutil.rmtree(self.home(dishes) / "user", ignore_errors=True)
        progress(f"checking the build of {dishes:,} dishes{' and its vectors' if vectors else ''}")
        return self.job("prepare", dishes=dishes, vectors=vectors)

    def job(self, *arguments: object, dishes: int = FULL_SIZE, vectors: bool = False) -> Figures:
        _, output = self.python("-m", "bench.jobs", *arguments, dishes=dishes, vectors=vectors)
        figures: Figures = json.loads(output.splitlines()[-1])
        return figures

    def python(self, *arguments: object, dishes: int = FULL_SIZE, vectors: bool = False) -> tuple[float, str]:
        """Run a fresh process. Returns the seconds that it took, and what it printed."""
        command = [sys.executable, *map(str, arguments)]
        now = _children_seconds if self.clock == "cpu" else time.perf_counter
        environment, start = self.environment(dishes, vectors=vectors), now()
        done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise BenchError(f"{' '.join(command)} failed:\n{done.stderr}")
        return now() - start, done.stdout

    def environment(self, dishes: int = FULL_SIZE, *, vectors: bool = False) -> dict[str, str]:
        """None of the developer's settings, and bytecode cached as it is in an installation."""
        dropped = ("COOKGRAPH_", "LLM_", "PYTHONDONTWRITEBYTECODE")
        return {
            **{name: value for name, value in os.environ.items() if not name.startswith(dropped)},
            **({} if vectors else {"COOKGRAPH_EMBEDDING__MODEL": "none"}),
            "COOKGRAPH_HOME": str(self.home(dishes)),
            "COOKGRAPH_CONFIG_DIR": str(self.folder / "config"),
            "COOKGRAPH_ENV_FILE": str(self.folder / ".env"),
            "COOKGRAPH_OFFLINE": "1",
            "PYTHONUTF8": "1",
        }


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
