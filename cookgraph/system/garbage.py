"""The garbage collector's settings for a process that serves."""

import gc


def collect_rarely() -> None:
    """Call it before loading a build: what is frozen is never freed."""
    gc.freeze()  # the modules are most of what a full collection would walk, with every turn waiting
    gc.set_threshold(10_000)  # a turn's objects are then gone before a collection looks at them
