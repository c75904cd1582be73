"""What pip installs. To be quick, the dependencies are those of the running interpreter."""

import importlib.util
import os
import site
import sys
import sysconfig
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest

from tests.conftest import ROOT, unavailable
from tests.shipping.commands import TOMATO_AND_EGG, output_of, run


@pytest.fixture
def can_build():
    if not importlib.util.find_spec("hatchling"):
        unavailable("hatchling is not installed")


def answer_once_installed(requirement, folder, home):
    prefix = folder / "venv"
    venv.create(prefix, symlinks=os.name != "nt")
    paths = {name: Path(path) for name, path in sysconfig.get_paths("venv", {"base": prefix}).items()}
    # A folder that is added this way has its own .pth files ignored, and so the editable checkout too.
    (paths["purelib"] / "dependencies.pth").write_text("\n".join(site.getsitepackages()), "utf-8")
    python = paths["scripts"] / "python"
    options = ("--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--no-compile")
    output_of(run(python, "-m", "pip", "install", *options, requirement, cwd=folder, PYTHONPATH=""))
    where = "import importlib.util; print(importlib.util.find_spec('cookgraph').origin)"
    assert str(prefix) in output_of(run(python, "-c", where, cwd=folder, PYTHONPATH=""))
    command = (paths["scripts"] / "cookgraph", "ask", TOMATO_AND_EGG)
    return output_of(run(*command, cwd=folder, COOKGRAPH_HOME=home, PYTHONPATH=""))


def test_a_wheel_holds_the_whole_package_and_answers(can_build, tmp_path):
    output_of(run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path))
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    files = (path for path in (ROOT / "cookgraph").rglob("[!.]*") if path.is_file() and path.suffix != ".pyc")
    assert {name for name in packed if "/." not in name} == {
        path.relative_to(ROOT).as_posix() for path in files
    }
    assert "cookgraph/data/models/reader.npz" in packed
    assert "[E1]" in answer_once_installed(wheel, tmp_path, tmp_path / "home")


def test_an_install_from_git_is_whole_and_answers(can_build, home, tmp_path):
    if not (ROOT / ".git").exists():
        unavailable("this is not a git checkout")
    assert "[E1]" in answer_once_installed(f"git+{ROOT.as_uri()}", tmp_path, home)
    committed = output_of(run("git", "ls-tree", "-rz", "--name-only", "HEAD", "cookgraph")).split("\0")
    installed = Path(sysconfig.get_path("purelib", "venv", {"base": tmp_path / "venv"}))
    assert [name for name in committed if not (installed / name).exists()] == []


def test_requirements_txt_lists_the_dependencies_of_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lines = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    assert [line for line in lines if line and not line.startswith("#")] == project["dependencies"]
