"""Starts as the page does, and prints the vectors' status once the warm-up has ended."""

import threading

from cookgraph.runtime.library import Library
from cookgraph.settings import load_settings

if __name__ == "__main__":
    library = Library(load_settings())
    library.warm_up()
    for thread in threading.enumerate():
        if thread.name == "cookgraph-warm-up":
            thread.join()
    print(library.current().vectors.status)
