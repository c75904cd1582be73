"""Score CookGraph on case files, or measure what each name signal contributes. See README.md."""

import argparse
import io
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from cookgraph.model.errors import CookGraphError
from eval.ablation import ablate
from eval.cases import OWN_CASES, OWN_SETS, Case, CaseError, Sets, load_cases, load_sets
from eval.scoring import score
from eval.scratch import COOKBOOK, Scratch, scratch_build


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(arguments)
    try:
        sets = load_sets(options.sets)
        cases = load_cases(sets, options.cases, options.groups)
        with scratch_build(options.source or [COOKBOOK]) as scratch:
            print(scratch.edition.vectors.status)
            if options.ablate:
                _print_ablation(scratch, cases, sets, options.show)
                return 0
            with scratch.open() as cook:
                result = score(cook, cases, sets)
    except (CaseError, CookGraphError) as error:
        parser.error(str(error))
    for outcome in sorted(result.failed, key=lambda outcome: not outcome.unsafe)[: options.show]:
        print(outcome)
    _print_table(result.by_group())
    print(result.summary())
    return int(result.share < options.min or bool(result.unsafe))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("cases", nargs="*", type=Path, default=[OWN_CASES], help="case files (default: the project's own)")
    add("--sets", type=Path, default=OWN_SETS, help="the named sets of dishes that the cases refer to")
    add("--source", type=Path, action="append", help="build from this, not the built-in cookbook; repeatable")
    add("--groups", type=lambda text: text.split(","), default=(), help="only these, separated by commas")
    add("--min", type=float, default=0.0, help="share of cases that must pass")
    add("--show", type=int, default=30, help="how many failed or changed cases to print")
    add("--ablate", action="store_true", help="run the name cases with each signal left out in turn")
    return parser


def _print_ablation(scratch: Scratch, cases: Sequence[Case], sets: Sets, show: int) -> None:
    trials = ablate(scratch, cases, sets)
    for change in [change for trial in trials for change in trial.changes(trials[0])][:show]:
        print(change)
    _print_table([trial.counts() for trial in trials])


def _print_table(rows: Sequence[Mapping[str, object]]) -> None:
    lines = [list(rows[0]), *([str(cell) for cell in row.values()] for row in rows)]
    width = max(len(line[0]) for line in lines)
    for label, *cells in lines:
        print(label.ljust(width) + "".join(cell.rjust(10) for cell in cells))


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):  # redirected on Windows, it may not hold Chinese
        sys.stdout.reconfigure(encoding="utf-8")
    sys.exit(main())
