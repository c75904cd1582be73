"""A real server in a subprocess, and real Chromium. tests/ui/conftest.py shows how the fixtures are used."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.conftest import ROOT, unavailable

DESKTOP = {"viewport": {"width": 1280, "height": 860}}
PHONE = {"viewport": {"width": 390, "height": 800}, "is_mobile": True, "has_touch": True}
START_SECONDS = 180

_SERVE = """
import sys
from cookgraph.settings import load_settings
from cookgraph.ui.server import serve
serve(load_settings(), "127.0.0.1", int(sys.argv[1]), mcp=True)
"""

expect.set_options(timeout=30_000)


class Server:
    """CookGraph on loopback, on a built home. `environment` holds further settings."""

    def __init__(self, home, **environment):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]
        self.home, self.url, self.log = home, f"http://127.0.0.1:{self.port}/", home / "server.log"
        self._environment = {**os.environ, "COOKGRAPH_HOME": str(home), "PYTHONUTF8": "1", **environment}

    def __enter__(self):
        with self.log.open("wb") as log:
            command = [sys.executable, "-c", _SERVE, str(self.port)]
            self._process = subprocess.Popen(command, cwd=ROOT, env=self._environment, stdout=log, stderr=log)
        deadline = time.monotonic() + START_SECONDS
        while self.url not in self.output():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.__exit__()
                pytest.fail(f"the server did not start:\n{self.output()}")
            time.sleep(0.1)
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()

    def restart(self):
        self.__exit__()
        self.__enter__()

    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")


@pytest.fixture(scope="module")
def chromium():
    """Per module: while Playwright runs, no other event loop can run in this thread."""
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if program is None:
        unavailable("no Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(chromium):
    """`visit(server)` opens the page in a new browser profile, which accepts every confirmation.

    The test fails if a page asks for anything from another host, or a script throws.
    """
    faults = []

    def note_request(request):
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob") and address.hostname != "127.0.0.1":
            faults.append(request.url)

    def open_page(server, device=DESKTOP, login=None, **options):
        context = profiles.enter_context(chromium.new_context(locale="zh-CN", **device, **options))
        if login:
            context.request.post(f"{server.url}login", form=login)
        page = context.new_page()
        page.on("request", note_request)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(server.url)
        wait_until_loaded(page)
        return page

    with ExitStack() as profiles:
        yield open_page
    assert faults == []


def wait_until_loaded(page):
    expect(page.locator("#chat[data-ready]")).to_be_attached()


def open_tab(page, title):
    page.get_by_role("tab", name=title).click()


def answers(page):
    return page.locator("#chat .cg-answer")


def questions(page):
    return page.locator("#chat .cg-turn .cg-said")


def answered(page, action):
    """Do something that sends a message, and return the answer to it."""
    count = answers(page).count()
    action()
    expect(answers(page)).to_have_count(count + 1)
    return answers(page).last


def ask(page, text):
    box = page.locator("#question textarea")
    box.fill(text)
    return answered(page, lambda: box.press("Enter"))


def _drawn(page, panel_id):
    panel = page.locator(f"#{panel_id} .cg-drawn")
    expect(panel).to_be_visible()
    return panel


def node_labels(page, panel_id):
    return _drawn(page, panel_id).evaluate(
        "(panel) => panel.network.body.data.nodes.map((node) => node.label)"
    )


def click_node(page, panel_id, label):
    panel = _drawn(page, panel_id)
    position = panel.evaluate(
        """({ network }, label) => {
            const [node] = network.body.data.nodes.get({ filter: (node) => node.label === label });
            return network.canvasToDOM(network.getPosition(node.id));
        }""",
        label,
    )
    panel.locator("canvas").click(position=position, force=True)


def downloaded(page, button):
    with page.expect_download() as event:
        button.click()
    return event.value
