"""Runs a command while a real llama.cpp server with SmolLM2-135M listens on loopback.

    python scripts/llama_server.py python -m pytest tests_llm

The command finds the server in TEST_LLM_BASE_URL and TEST_LLM_MODEL, and its exit status is passed on.
The first run installs llama.cpp from conda-forge, unless llama-server is on PATH, and downloads and
converts the model, all under artifacts/llama.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

FOLDER = Path(__file__).resolve().parent.parent / "artifacts" / "llama"
REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
MODEL = "smollm2-135m"
CONTEXT_TOKENS = 8192
START_SECONDS = 120


def server_program() -> str:
    prefix = FOLDER / "env"
    folders = os.pathsep.join([str(prefix / "bin"), str(prefix / "Library" / "bin")])
    if program := shutil.which("llama-server", path=folders) or shutil.which("llama-server"):
        return program
    if not (micromamba := shutil.which("micromamba")):
        sys.exit("Put llama-server on PATH, or micromamba so that it can be installed.")
    channel = ["--override-channels", "--channel", "conda-forge"]
    subprocess.run(
        [micromamba, "create", "-qy", "--prefix", str(prefix), *channel, "llama.cpp=*=cpu*"], check=False
    )
    return shutil.which("llama-server", path=folders) or sys.exit("micromamba could not install llama.cpp.")


def model_file() -> Path:
    target = FOLDER / f"{MODEL}-q8_0.gguf"
    if not target.is_file():
        from huggingface_hub import snapshot_download
        from llama_gguf import convert

        with tempfile.TemporaryDirectory(dir=FOLDER) as download:
            snapshot_download(REPOSITORY, local_dir=download, allow_patterns=["model.safetensors", "*.json"])
            converted = Path(download) / target.name
            convert(Path(download), converted)
            converted.replace(target)
    return target


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def serving(program: str, model: Path) -> Iterator[str]:
    port, log_path = free_port(), FOLDER / "server.log"
    command = [program, "--model", str(model), "--alias", MODEL, "--host", "127.0.0.1", "--port", str(port)]
    command += ["--ctx-size", str(CONTEXT_TOKENS), "--parallel", "1"]
    environment = {
        "LLAMA_ARG_CACHE_RAM": "256",
        **os.environ,
    }  # MiB; its prompt cache may otherwise take 8 GB
    with log_path.open("wb") as log:
        server = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    try:
        origin = f"http://127.0.0.1:{port}"
        if not becomes_healthy(server, origin):
            sys.exit(f"llama-server did not start; see {log_path}")
        yield f"{origin}/v1"
    finally:
        server.kill()
        server.wait()


def becomes_healthy(server: "subprocess.Popen[bytes]", origin: str) -> bool:
    deadline = time.monotonic() + START_SECONDS
    with httpx.Client(trust_env=False) as http:
        while server.poll() is None and time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                if http.get(f"{origin}/health").is_success:
                    return True
            time.sleep(0.2)
    return False


def main(command: list[str]) -> int:
    if not command or command[0].startswith("-"):
        sys.exit(__doc__)
    if not shutil.which(command[0]):
        sys.exit(f"No such command: {command[0]}")
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that the server is stopped
    FOLDER.mkdir(parents=True, exist_ok=True)
    with serving(server_program(), model_file()) as base_url:
        environment = os.environ | {"TEST_LLM_BASE_URL": base_url, "TEST_LLM_MODEL": MODEL}
        return subprocess.run(command, env=environment, check=False).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
