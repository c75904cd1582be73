import random
import shutil
from dataclasses import replace

import numpy as np
import pytest

from cookgraph import CookGraph, CookGraphError
from cookgraph.graph.postings import pack_arrays, unpack_arrays
from cookgraph.graph.storage import current_build
from cookgraph.retrieval.vector_index import VectorIndex
from cookgraph.retrieval.vectors import CARDS, INDEXES
from cookgraph.runtime.building import own_recipes
from cookgraph.runtime.changing import add_recipes, remove_recipe
from cookgraph.runtime.edition import Edition
from cookgraph.settings import load_settings
from cookgraph.text.phrases import plain
from tests.durability.kitchen import DISHES, own_recipe
from tests.vectors.few_cards import few_cards
from tests.vectors.hub import FALLBACK
from tests.working import with_worker


@pytest.fixture
def reopen(built, home):
    """Reads the home anew, but with the model that the build has loaded."""
    return lambda: Edition(current_build(home), load_settings(home), earlier=built[1].edition)


def update(edition):
    return edition.vectors.update(lambda _name, _size: lambda _done: None)


def nearest_dish(edition, text):
    return [edition.catalog.names[dish] for dish in edition.vectors.dishes(text, 1)]


def rewrite(home, names, change):
    for path in (home / "vectors" / f"{name}.npz" for name in names):
        arrays = unpack_arrays(path.read_bytes())
        path.write_bytes(pack_arrays(arrays | change(arrays)))


def assert_unused_until_updated(edition, state):
    assert edition.vectors.dishes("番茄炒蛋", 3) == edition.vectors.themes("汤", 3) == []
    assert edition.vectors.status == plain(f"vectors.{state}")
    assert edition.names.resolve("番茄炒蛋").dishes
    embedded = update(edition)
    assert nearest_dish(edition, "tomato and scrambled eggs") == ["西红柿炒鸡蛋"]
    return embedded


def test_a_build_embeds_every_index_and_reports_the_fallback(built):
    home, report = built
    sizes = [len(VectorIndex.load(home / "vectors" / f"{name}.npz").vectors) for name in (*INDEXES, CARDS)]
    assert sizes[0] == sizes[2] == len(DISHES) < report.embedded <= sum(sizes)
    assert sizes[3] == len(few_cards())
    assert FALLBACK in report.edition.vectors.status
    assert "备用模型" in report.edition.vectors.status


def test_the_preferred_model_is_not_called_a_fallback(reopen, monkeypatch):
    monkeypatch.setenv("COOKGRAPH_EMBEDDING__MODEL", FALLBACK)
    assert reopen().vectors.status == plain("vectors.ready", model=FALLBACK, fallback=False)


def test_both_backends_find_by_meaning_and_agree(reopen, monkeypatch):
    rankings = []
    for backend in ("faiss", "numpy"):
        monkeypatch.setenv("COOKGRAPH_EMBEDDING__BACKEND", backend)
        edition = reopen()
        assert nearest_dish(edition, "tomato and scrambled eggs") == ["西红柿炒鸡蛋"]
        assert "鸡蛋" in [node.label for node in edition.nodes.search("eggs", 3)]
        assert "紫菜蛋花汤" in [edition.catalog.names[dish] for dish in edition.vectors.themes("想喝汤", 2)]
        rankings.append(edition.names.rankings("番茄炒蛋")["vectors"])
    assert rankings[0] == rankings[1]
    assert sorted(rankings[0]) == list(range(len(DISHES)))


def test_the_model_is_loaded_only_for_a_name_that_nothing_else_finds(home):
    with CookGraph.open(home) as cook:
        edition = cook._services.library.current()
        assert cook.ask("拍黄瓜怎么做").dishes == cook.ask("刀拍黄瓜怎么做").dishes == ("拍黄瓜",)
        assert edition.vectors._encoder is None
        assert cook.ask("红烧羊肉怎么做").kind == "not_found"
        assert edition.vectors._encoder.name == FALLBACK


def test_only_changed_texts_are_embedded_again(home, reopen):
    settings = load_settings(home)
    assert update(reopen()) == 0
    add_recipes(settings, [own_recipe("外婆焖黄瓜", "黄瓜")])
    assert 2 <= assert_unused_until_updated(reopen(), "stale") <= 5  # its name, its theme, a new tag or two
    assert nearest_dish(reopen(), "外婆焖黄瓜") == ["外婆焖黄瓜"]
    add_recipes(settings, [replace(own_recipes(settings).find("外婆焖黄瓜"), name="奶奶焖黄瓜")])
    assert update(reopen()) == 2
    remove_recipe(settings, "外婆焖黄瓜")
    assert assert_unused_until_updated(reopen(), "stale") == 0


@pytest.mark.parametrize("name", INDEXES)
@pytest.mark.parametrize("kept", [0, 1000, None])
def test_a_cut_or_lost_index_is_reported_and_made_again(home, reopen, name, kept):
    path = home / "vectors" / f"{name}.npz"
    path.unlink() if kept is None else path.write_bytes(path.read_bytes()[:kept])
    assert assert_unused_until_updated(reopen(), "missing") > 0


def test_no_flipped_bit_changes_what_is_loaded(home):
    path, rng = home / "vectors" / "dishes.npz", random.Random(0)
    data, whole = path.read_bytes(), VectorIndex.load(path)
    for at in range(0, len(data), 3):
        path.write_bytes(data[:at] + bytes([data[at] ^ 1 << rng.randrange(8)]) + data[at + 1 :])
        if loaded := VectorIndex.load(path):
            assert loaded.model == whole.model
            assert np.array_equal(loaded.hashes, whole.hashes)
            assert np.array_equal(loaded.vectors, whole.vectors)


@pytest.mark.parametrize("names", [INDEXES, INDEXES[:1]])
def test_another_models_index_is_reported_and_made_again(home, reopen, names):
    rewrite(home, names, lambda _: {"model": np.array("another/model")})
    assert assert_unused_until_updated(reopen(), "other_model") >= len(DISHES)


@pytest.mark.parametrize("other", [np.fliplr, lambda vectors: vectors[:, :100]], ids=["weights", "size"])
def test_a_model_that_changed_under_its_name_is_noticed(built, home, reopen, other):
    rewrite(
        home,
        (*INDEXES, CARDS),
        lambda arrays: {name: other(arrays[name]) for name in ("vectors", "fingerprint")},
    )
    assert assert_unused_until_updated(reopen(), "other_model") == built[1].embedded


def test_an_index_that_cannot_be_written_is_explained(home, reopen):
    shutil.rmtree(home / "vectors")
    (home / "vectors").touch()
    with pytest.raises(CookGraphError, match="磁盘空间和权限"):
        update(reopen())


def test_a_worker_searches_by_the_servers_model(built, home, monkeypatch):
    with with_worker(home) as services:
        vectors, found = services.library.current().vectors, []

        def nearest(*arguments, search=vectors.nearest):
            found.append(search(*arguments))
            return found[-1]

        monkeypatch.setattr(vectors, "nearest", nearest)
        assert services.workers.reply("u", "s", "来点下饭菜").dishes
        assert any(found)
