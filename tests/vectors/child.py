"""Starts as the page does, and prints the vectors' status once the warm-up has ended."""

import threading

from cookgraph.retrieval import vectors
from cookgraph.runtime.library import Library
from cookgraph.settings import load_settings
from tests.vectors.few_cards import few_cards

if __name__ == "__main__":
    vectors.cards = few_cards
    library = Library(load_settings())
    library.warm_up()
    for thread in threading.enumerate():
        if thread.name == "cookgraph-warm-up":
            thread.join()
    print(library.current().vectors.status)
