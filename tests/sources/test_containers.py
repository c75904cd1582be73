"""Archives, pickles and photos as people come by them."""

import gzip
import io
import subprocess

import pytest
from PIL import Image, ImageDraw, ImageFont

from cookgraph.sources.read import read_path, read_upload
from tests.conftest import unavailable
from tests.sources.reading import foods, recipes_in
from tests.sources.test_published_forms import zipped

DISH = "## 用料\n- 黄瓜 1 根\n## 做法\n1. 黄瓜拍碎。\n"


@pytest.mark.parametrize("name", ["./拍黄瓜.md", "凉菜\\拍黄瓜.md"])
def test_a_path_as_another_archiver_writes_it(name, taxonomy):
    assert [each.name for each in recipes_in(zipped({name: DISH}), taxonomy, "a.zip")] == ["拍黄瓜"]


def test_a_damaged_member_costs_only_itself(taxonomy):
    data = bytearray(zipped({"a.md": DISH, "拍黄瓜.md": DISH}))
    data[40] ^= 0xFF
    harvest = read_upload("a.zip", bytes(data), taxonomy)
    assert [each.name for each in harvest.recipes] == ["拍黄瓜"]
    assert [each.location for each in harvest.skipped] == ["a.zip/a.md"]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.rar", b"Rar!", "请先解压"),
        ("a.pkl.gz", gzip.compress(b"\x80\x04", mtime=0), "cookgraph build"),
        ("a.pkl", b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        ("a.zip", b"", "空的"),
        ("a.png", b"x", "我的菜谱"),
        ("a.heic", b"x", "PNG"),
    ],
)
def test_what_is_not_read_names_its_cause(name, data, cause, tmp_path, taxonomy):
    (tmp_path / name).write_bytes(data)
    (skip,) = read_path(tmp_path / name, taxonomy).skipped
    assert (skip.location[:5], cause in skip.reason) == (name[:5], True)


def test_a_photo_that_is_tilted_and_on_its_side(taxonomy):
    found = subprocess.run(["fc-list", ":lang=zh", "-f", "%{file}\n"], capture_output=True, text=True).stdout
    if not found:
        unavailable("no Chinese font")
    font, picture = ImageFont.truetype(min(found.splitlines()), 26), Image.new("RGB", (500, 340), "white")
    rows = [["拌莴笋"], ["食材"], ["莴笋", "1根"], ["花生", "20克"], ["做法"], ["莴笋切丝，焯水后过凉。"]]
    for row, cells in enumerate(rows):
        for column, text in enumerate(cells):
            ImageDraw.Draw(picture).text((30 + 370 * column, 30 + 44 * row), text, "black", font)
    picture.rotate(94, Image.Resampling.BICUBIC, expand=True, fillcolor="white").save(
        data := io.BytesIO(), "PNG"
    )
    (recipe,) = recipes_in(data.getvalue(), taxonomy, "a.png")
    assert foods(recipe) == "莴笋=1根 花生=20克"
