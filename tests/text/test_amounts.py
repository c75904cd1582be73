import pytest
from hypothesis import given
from hypothesis import strategies as st

from cookgraph.model.recipe import Amount
from cookgraph.text.amounts import find_amounts, parse_amount

AMOUNTS = {
    "半斤": (250, 250, "g"), "一斤二两": (600, 600, "g"), "一斤半": (750, 750, "g"), "二两": (100, 100, "g"),
    "一两": (50, 50, "g"), "二两半": (125, 125, "g"), "一两根": (1, 2, "根"), "两个": (2, 2, "个"),
    "一勺半": (1.5, 1.5, "勺"), "1½ 勺": (1.5, 1.5, "勺"), "0.8 g": (0.8, 0.8, "g"),
    "10-15 ml": (10, 15, "ml"), "30ml-40ml": (30, 40, "ml"), "500g 到 1kg": (500, 1000, "g"),
    "３０克": (30, 30, "g"), "1.5L": (1500, 1500, "ml"), "一千克": (1000, 1000, "g"),
    "2根（260克）": (2, 2, "根"), "（约 20g）": (20, 20, "g"), "各40克": (40, 40, "g"), "2": (2, 2, ""),
    "1-2": (1, 2, ""), "一小块": (1, 1, "小块"), "2 tbsp": (2, 2, "汤匙"), "250 g/人": (250, 250, "g"),
    "100g * 份数": (100, 100, "g"), "份数 * 3 个": (3, 3, "个"), "份数*4g - 份数*6g": (4, 6, "g"),
    "7.5 ml + 4 ml * 份数": (11.5, 11.5, "ml"), "10 + 25 ml": (35, 35, "ml"),
    "125g x 4= 500g": (500, 500, "g"), "份数 * 0.8 向上取整": (0.8, 0.8, ""),
    "1 个（约 180g） * 份数": (1, 1, "个"), "四五瓣": (4, 5, "瓣"),
}  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), AMOUNTS.items())
def test_amounts(text, expected):
    assert parse_amount(text) == Amount(text, *expected)


@pytest.mark.parametrize(
    "text",
    ["适量", "", "几滴", "一点", "10cm", "肉的斤数 * 2 克", "4ml * 鸡蛋个数", "__import__('os') * 份数"],
)
def test_amounts_without_a_value_keep_their_text(text):
    assert parse_amount(text) == Amount(text)


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("加盐 2 克、生抽10-15ml，180 度烤 15 分钟", ["2 克", "10-15ml"]),
        ("油烧到七成热，肉切 3 cm 的块，炖一个半小时", []),
        ("黄瓜切成 4 段，另一个碗里打两个鸡蛋，朝一个方向搅", ["两个"]),
        ("分成 8 份，每个约 30g，取一个大碗", []),
        ("1 袋半成品，加半斤排骨和一勺半醋", ["1 袋", "半斤", "一勺半"]),
        ("五花肉、八角、十三香、三文鱼一块儿下锅，两面煎黄", []),
    ],
)
def test_amounts_in_prose(text, found):
    assert [text[span.start : span.end] for span in find_amounts(text)] == found


@given(
    st.integers(1, 5000),
    st.integers(0, 500),
    st.sampled_from([("克", 1, "g"), ("斤", 500, "g"), ("L", 1000, "ml"), ("个", 1, "个")]),
    st.sampled_from(["-", " ~ ", "到", "～"]),
)
def test_ranges_read_back(low, more, unit, sign):
    word, factor, canonical = unit
    text = f"{low}{sign}{low + more} {word}"
    assert parse_amount(text) == Amount(text, low * factor, (low + more) * factor, canonical)


@given(st.text("0125./-+*x½ ()（）一两三十半斤克个勺小份数mlgK约", max_size=24) | st.text(max_size=24))
def test_any_text_is_kept_and_its_ends_are_ordered(text):
    amount = parse_amount(text)
    assert amount.text == text
    assert amount.low is amount.high is None or 0 <= amount.low <= amount.high
    assert all(span.amount.text == text[span.start : span.end] for span in find_amounts(text))
