import importlib.util
import pickle
import re
import sys

from cookgraph.graph.storage import current_name
from cookgraph.runtime.library import Library
from cookgraph.settings import load_settings
from cookgraph.sources.export import to_pickle_graph
from cookgraph.sources.read import read_path
from tests.conftest import ROOT, unavailable
from tests.shipping.commands import (
    FALLBACK_MODEL,
    FEW_BUILTINS,
    FEW_CARDS,
    in_one_process,
    output_of,
    run,
    with_fallback_model,
    write_recipe,
)

NOTEBOOK = ROOT / "notebooks" / "01_build_indexes.ipynb"


def execute(home, **variables):
    if not importlib.util.find_spec("nbclient"):
        unavailable("the notebooks extra is not installed")
    return output_of(
        run(sys.executable, "scripts/run_notebook.py", NOTEBOOK, COOKGRAPH_HOME=home, **variables)
    )


def test_an_export_is_indexed_with_the_fallback_model_and_the_build_stays(small_home, tmp_path):
    """It goes on to `doctor` and `add`, since each process that loads the model takes long."""
    model, build = with_fallback_model(), current_name(small_home)
    (tmp_path / "startup.py").write_text(FEW_CARDS, "utf-8")

    said = execute(small_home, PYTHONSTARTUP=tmp_path / "startup.py", **model)

    assert "USES_SEASONING" in said and FALLBACK_MODEL in said
    assert re.search(r"dishes.faiss +\d+ vectors of 384", said)
    assert current_name(small_home) == build
    assert current_name(small_home / "notebook")

    file = write_recipe(tmp_path / "a.md", "舅舅拌面")
    added = output_of(in_one_process(small_home, ["add", file], ["doctor"], **model))
    assert 0 < int(re.search(r"更新了 (\d+) 条向量", added)[1]) < 13
    _, indexes, embedding, *_ = added.splitlines()[-6:]
    assert indexes.startswith("[正常]")
    assert embedding.startswith("[注意]") and FALLBACK_MODEL in embedding


def test_the_users_pickle_is_built_in_the_home(tmp_path, taxonomy):
    recipes = read_path(write_recipe(tmp_path / "a.md", "图谱拌面"), taxonomy).recipes
    (tmp_path / "mine.pkl").write_bytes(pickle.dumps(to_pickle_graph(recipes)))

    (tmp_path / "startup.py").write_text(FEW_BUILTINS, "utf-8")

    said = execute(tmp_path / "home", COOKGRAPH_CONFIG_DIR=tmp_path, PYTHONSTARTUP=tmp_path / "startup.py")

    assert "mine.pkl：读到 1 道菜" in said
    assert {"图谱拌面", "油条"} <= set(Library(load_settings(tmp_path / "home")).current().catalog.names)
