"""Creates .venv and installs CookGraph into it, with embeddings where they can be had.

    python scripts/install.py [EXTRA ...]

PyPI's torch for Linux brings several GB of CUDA libraries, so without a GPU it is taken from PyTorch's
CPU index instead. TORCH_INDEX names a mirror of that index. A torch that is already in .venv is kept.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CPU_INDEX = "https://download.pytorch.org/whl/cpu"
OLDEST_PYTHON = (3, 11)


def output_of(*command: object) -> str:
    """Empty when the command fails."""
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, errors="replace")
    return done.stdout.strip() if done.returncode == 0 else ""


def pip_install(*arguments: str) -> bool:
    return subprocess.run([str(PYTHON), "-m", "pip", "install", *arguments], cwd=ROOT).returncode == 0


def create_venv() -> None:
    if PYTHON.exists() and output_of(PYTHON, "-m", "pip", "--version"):
        return
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("CookGraph needs Python 3.11 or newer. Name one, as in: make run PYTHON=python3.12")
    if subprocess.run([sys.executable, "-m", "venv", str(VENV)]).returncode:
        sys.exit("Could not create .venv. On Debian and Ubuntu, install the package python3-venv.")


def installed_torch() -> str:
    return output_of(PYTHON, "-c", "from importlib.metadata import version; print(version('torch'))")


def has_gpu() -> bool:
    return bool(shutil.which("nvidia-smi")) and "GPU" in output_of("nvidia-smi", "--list-gpus")


def install_torch() -> bool:
    if sys.platform != "linux" or has_gpu():
        return pip_install("torch")
    index = os.environ.get("TORCH_INDEX") or CPU_INDEX
    print("Looking for a CPU build of torch...", flush=True)
    patience = ("--timeout", "10", "--retries", "1")
    versions = output_of(PYTHON, "-m", "pip", "index", "versions", "torch", "--index-url", index, *patience)
    # By its exact version: asked for plain torch, pip may take a CUDA build from another index that it knows.
    newest = re.search(r"[\d.]+\+cpu\b", versions)
    return newest is not None and pip_install(f"torch=={newest[0]}", "--extra-index-url", index)


def install_embeddings() -> bool:
    if not installed_torch() and not install_torch():
        return False
    return pip_install("--editable", ".[embeddings]", f"torch=={installed_torch()}")


def main(extras: list[str]) -> None:
    if any(extra.startswith("-") for extra in extras):
        sys.exit(__doc__)
    create_venv()
    if not pip_install("--editable", f".[{','.join(extras)}]" if extras else "."):
        sys.exit("pip could not install CookGraph. If PyPI is out of reach, set PIP_INDEX_URL to a mirror.")
    if not install_embeddings():
        print(
            "Going on without embeddings: torch or sentence-transformers could not be installed. Dishes are\n"
            "still found by name, alias and pinyin. To try again, run `make install`; TORCH_INDEX names a\n"
            "mirror of PyTorch's CPU index.",
            file=sys.stderr,
        )


if __name__ == "__main__":
    main(sys.argv[1:])
