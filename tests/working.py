"""Services with a real worker process."""

import time
from contextlib import closing, contextmanager

from cookgraph.runtime.services import Services
from cookgraph.settings import load_settings


def until(holds, seconds=120):
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def with_worker(home):
    with closing(Services.open(load_settings(home))) as services:
        services.workers.start(1, services.settings, services.library)
        until(lambda: services.workers.ready)
        yield services
