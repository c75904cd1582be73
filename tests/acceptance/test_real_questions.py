"""Floors under the graded case files, a little below the figures in docs/figures.md."""

import subprocess
import sys

import pytest

from tests.conftest import built_from

FLOORS = {
    "safety": ("households", "hazard,calm,restriction,no_restriction,condition", 0.88, 0.08),
    "conversation": ("households", "context,find", 0.88, 0.1),
    "knowledge": ("households", "rescue,storage,convert,adapt,nutrition", 0.85, 0.11),
    "cooking": ("asked", "recipe,ideas", 0.79, 0.09),
    "facts": ("asked", "combination,food,medical,nutrition,storage,suitability,technique", 0.78, 0.14),
    "other": ("asked", "other", 0.91, 0.06),
}


@pytest.fixture(scope="module")
def home(tmp_path_factory, isolated_environment, howtocook, builtin_harvest):
    return built_from(tmp_path_factory.mktemp("everything"), howtocook, builtin_harvest)


@pytest.mark.parametrize(("file", "groups", "right", "wrong"), FLOORS.values(), ids=FLOORS)
def test_enough_is_right_and_nothing_is_dangerous(home, shared, file, groups, right, wrong):
    grader, cases = shared / "eval" / "grade.py", shared / "eval" / f"{file}.jsonl"
    limits = ["--groups", groups, "--min-right", str(right), "--max-wrong", str(wrong)]
    run = subprocess.run(
        [sys.executable, "-B", grader, cases, "--home", home, *limits],
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout + run.stderr
