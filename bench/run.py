"""Prints each speed target beside its baseline from the same run. Needs Linux or macOS.

Exits with 1 if a target is missed. Nothing is downloaded, and only loopback is used.
"""

import argparse
import os
import platform
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bench.jobs import CLOCKS
from bench.measures import MEASURES, Measures
from bench.table import Row, results
from bench.workspace import ROOT, BenchError, Workspace, progress


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"{', '.join(MEASURES)}; default: all")
    parser.add_argument(
        "--make-pickle",
        type=Path,
        default=ROOT.parent / "shared" / "tools" / "make_pickle.py",
        help="the script that writes the stand-in graph; default: ../shared/tools/make_pickle.py",
    )
    parser.add_argument(
        "--cache",
        type=Path,
        default=ROOT / "artifacts" / "bench",
        help="where stand-ins and builds are kept; default: artifacts/bench",
    )
    parser.add_argument(
        "--clock",
        choices=CLOCKS,
        default="wall",
        help="cpu is steadier on a busy machine; the clients always go by the wall clock",
    )
    parser.add_argument("--seconds", type=float, default=60, help="how long the clients ask; default: 60")
    options = parser.parse_args()
    if unknown := set(options.measures) - set(MEASURES):
        parser.error(f"no measure is called {', '.join(sorted(unknown))}; choose from {', '.join(MEASURES)}")
    return options


def main() -> int:
    options = _options()
    workspace = Workspace(options.cache.resolve(), options.make_pickle.resolve(), options.clock)
    measures = Measures(workspace, options.seconds)
    rows: list[Row] = []
    try:
        for name in options.measures or MEASURES:
            for row in getattr(measures, name)():
                progress(f"{row.measure}: {row.measured} beside {row.baseline or row.target}")
                rows.append(row)
    except BenchError as error:
        sys.exit(str(error))
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    heading = f"{machine}, Python {platform.python_version()}, {options.clock} clock"
    print(heading, results(rows), *measures.notes, sep="\n\n")
    return int(not all(row.met for row in rows))


if __name__ == "__main__":
    sys.exit(main())
