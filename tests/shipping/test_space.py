"""The staged Space, and its upload to a stand-in for the Hub on loopback."""

import base64
import hashlib
import json
import shutil
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import version

import pytest
import yaml
from packaging.requirements import Requirement

from cookgraph.model.errors import CookGraphError
from cookgraph.runtime.building import own_recipes
from cookgraph.settings import Settings
from cookgraph.sources.read import COOKBOOK, read_path
from scripts.space import stage
from tests.conftest import ROOT
from tests.llm.loopback import free_port
from tests.shipping.commands import error_of, output_of, run, serving, write_recipe

TOKEN = "hf_not_a_real_token"
WEIGHTS = "cookgraph/data/models/reader.npz"
BINARY = {
    WEIGHTS,
    "cookgraph/data/models/orders.npz",
    "cookgraph/data/models/strays.npz",
    "cookgraph/ui/assets/icon-192.png",
    "cookgraph/ui/assets/icon-512.png",
}


@pytest.fixture
def settings(tmp_path, taxonomy):
    """A user with a recipe, a database, an alias and a stray file."""
    settings = Settings(home=tmp_path / "home", config_dir=tmp_path / "config")
    recipe = write_recipe(settings.config_dir / "notes.md", "舅舅拌面")
    own_recipes(settings).save(read_path(recipe, taxonomy).recipes)
    (settings.home / "user" / "cookgraph.db").touch()
    (settings.config_dir / "aliases.yaml").write_text("舅舅拌面: [周末面]", "utf-8")
    return settings


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_the_folder_follows_the_rules_of_spaces_and_holds_nothing_private(settings, tmp_path):
    folder = tmp_path / "space"
    stage(settings, folder, embeddings=True, recipes=True)
    assert "sentence-transformers" in (folder / "requirements.txt").read_text("utf-8").splitlines()[-1]
    stage(settings, folder)

    beside_the_package = {name for name in files_in(folder) if not name.startswith("cookgraph/")}
    config = {"config/aliases.yaml", "config/settings.yaml"}
    assert beside_the_package == {"README.md", "app.py", "requirements.txt", *config}
    assert {name for name in files_in(folder) if b"\0" in (folder / name).read_bytes()} == BINARY
    header = yaml.safe_load((folder / "README.md").read_text("utf-8").split("---")[1])
    assert (header["sdk"], header["app_file"], header["python_version"]) == ("gradio", "app.py", "3.12")
    lines = (folder / "requirements.txt").read_text("utf-8").splitlines()
    wanted = {one.name: one.specifier for one in (Requirement(line) for line in lines if line[0] != "#")}
    assert header["sdk_version"] in wanted["gradio"]
    assert "sentence-transformers" not in wanted


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("llm: {api_key: hidden}", "llm.api_key"),
        ("server: {owner_password: hidden}", "server.owner_password"),
        ("web: {searxng_url: 'http://me:hidden@127.0.0.1'}", "web.searxng_url"),
    ],
)
def test_a_secret_in_the_settings_file_is_not_staged(settings, tmp_path, text, name):
    (settings.config_dir / "settings.yaml").write_text(text, "utf-8")
    with pytest.raises(CookGraphError, match=name) as raised:
        stage(settings, tmp_path / "space")
    assert "hidden" not in str(raised.value)
    assert not (tmp_path / "space").exists()


def test_the_staged_folder_builds_and_answers_with_its_own_code_and_data(settings, tmp_path):
    from gradio_client import Client

    folder, port = tmp_path / "space", free_port()
    stage(settings, folder, recipes=True)
    cookbook = folder / "cookgraph" / "data" / "cookbook"
    assert files_in(cookbook) == files_in(COOKBOOK)
    for course in set(cookbook.glob("*/")) - {cookbook / "breakfast"}:  # for a quick build
        shutil.rmtree(course)
    unset = {"COOKGRAPH_HOME": "", "COOKGRAPH_CONFIG_DIR": "", "PYTHONPATH": ""}
    space = {"SPACE_ID": "owner/name", "GRADIO_SERVER_PORT": port}
    with serving(sys.executable, "app.py", cwd=folder, port=port, **unset, **space) as url:
        client = Client(url, verbose=False, analytics_enabled=False)
        reply = client.predict("周末面怎么做", "first", "a-long-secret-user-id", api_name="/ask")
        client.close()
    assert json.loads(reply)["dishes"] == ["舅舅拌面"]
    assert (folder / "artifacts" / "build" / "CURRENT").is_file()


class Hub(BaseHTTPRequestHandler):
    """Just enough of the Hub's API for one Space, after huggingface_hub's source. It is no recording.

    It takes a binary file only through LFS.
    """

    def log_message(self, *_):
        pass

    def answer(self, body, status=200, **headers):
        data = json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(data), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def do_GET(self):
        if self.server.files is None:
            self.answer({}, 404, **{"X-Error-Code": "RepoNotFound"})
        elif "/tree/" in self.path:
            self.answer([{"type": "file", "path": path, "size": 1, "oid": "0"} for path in self.server.files])
        else:
            self.answer({"id": "owner/name", "sha": "0" * 40})

    def do_PUT(self):
        data = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.large_files[hashlib.sha256(data).hexdigest()] = data
        self.answer({})

    def do_POST(self):
        hub, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        address = f"http://{self.headers['Host']}/spaces/owner/name"
        if self.headers["Authorization"] != f"Bearer {TOKEN}":
            self.answer({"error": "Invalid credentials"}, 401)
        elif self.path == "/api/repos/create":
            hub.created, hub.files = json.loads(body), {"cookgraph/removed.py": b"", ".gitattributes": b""}
            self.answer({"url": address})
        elif "/preupload/" in self.path:
            self.answer({"files": [upload_plan(file) for file in json.loads(body)["files"]]})
        elif self.path.endswith("/lfs/objects/batch"):
            actions = {"upload": {"href": f"{address}/large"}}
            self.answer({"objects": [{**one, "actions": actions} for one in json.loads(body)["objects"]]})
        elif "/commit/" in self.path:
            for change in map(json.loads, body.splitlines()):
                self.commit(change["key"], change["value"])
            self.answer({"commitUrl": f"{address}/commit/1", "commitOid": "1" * 40})
        else:
            self.answer({})

    def commit(self, kind, change):
        hub = self.server
        if kind == "file" and b"\0" not in (content := base64.b64decode(change["content"])):
            hub.files[change["path"]] = content
        elif kind == "lfsFile":
            hub.files[change["path"]] = hub.large_files[change["oid"]]
        elif kind == "deletedFile":
            del hub.files[change["path"]]


def upload_plan(file):
    mode = "lfs" if b"\0" in base64.b64decode(file["sample"]) else "regular"
    return {"path": file["path"], "uploadMode": mode, "shouldIgnore": False}


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.files, server.large_files = None, {}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_deploy_creates_a_private_space_and_replaces_its_files(hub, tmp_path):
    checkout = tmp_path / "checkout"
    for name in ("cookgraph", "scripts"):
        shutil.copytree(ROOT / name, checkout / name)
    for name in ("app.py", "pyproject.toml", "requirements.txt"):
        shutil.copy(ROOT / name, checkout)

    def deploy(token):
        return run(
            *(sys.executable, checkout / "scripts" / "space.py", "--upload", "owner/name"),
            HF_ENDPOINT=f"http://127.0.0.1:{hub.server_port}",
            HF_HOME=tmp_path / "hf",
            HF_TOKEN=token,
            HF_HUB_DISABLE_XET=1,
            no_proxy="127.0.0.1",
        )

    assert "hf auth login" in error_of(deploy(""))
    assert "401" in error_of(deploy("hf_wrong"))
    assert "/spaces/owner/name" in output_of(deploy(TOKEN))

    staged = checkout / "dist" / "space"
    assert hub.created["sdk"] == "gradio"
    assert hub.created.get("private") or hub.created["visibility"] == "private"
    assert hub.files == {".gitattributes": b""} | {
        name: (staged / name).read_bytes() for name in files_in(staged)
    }
    assert set(hub.large_files.values()) == {(ROOT / name).read_bytes() for name in BINARY}
    assert version("gradio").encode() in hub.files["README.md"]
