"""Usage: python scripts/run_notebook.py NOTEBOOK

Executes a notebook and prints its text output cell by cell. The file is left as it is.
"""

import os
import sys
import tempfile
from typing import Any

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

WIDGET = "application/vnd.jupyter.widget-view+json"


def show(cell: Any, **_: object) -> None:
    for output in cell.outputs:
        data = output.get("data", {})
        if WIDGET not in data and (text := output.get("text") or data.get("text/plain")):
            print(text.rstrip(), end="\n\n", flush=True)


def main(arguments: list[str]) -> None:
    if len(arguments) != 1 or arguments[0].startswith("-"):
        sys.exit(__doc__)
    notebook = nbformat.read(arguments[0], as_version=4)  # type: ignore[no-untyped-call]
    with tempfile.TemporaryDirectory() as sockets:
        # Over TCP the kernel warns that its traffic is not encrypted.
        kernel = AsyncKernelManager(transport="ipc", ip=f"{sockets}/kernel") if os.name == "posix" else None
        try:
            NotebookClient(notebook, kernel, timeout=None, on_cell_executed=show).execute(cleanup_kc=True)
        except CellExecutionError as error:
            sys.exit(error.evalue if error.ename == "CookGraphError" else str(error))


if __name__ == "__main__":
    main(sys.argv[1:])
