import re

import cn2an
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cookgraph.text.numerals import NUMBER, NUMBER_OR_RANGE, parse_number, parse_range

NUMBERS = {
    "3": 3, "0.8": 0.8, "1½": 1.5, "½": 0.5, "1/2": 0.5, "2 1/2": 2.5, "1又1/2": 1.5, "３０": 30,
    "１．５": 1.5, "1,000": 1000, "两": 2, "半": 0.5, "十": 10, "十五": 15, "二十": 20, "三百": 300,
    "一百二": 120, "一百零五": 105, "两百五十": 250, "一千五": 1500, "俩": 2, "仨": 3, "四分之一": 0.25,
    "一点五": 1.5, "零点八": 0.8, "两万": 20_000,
}  # fmt: skip


@pytest.mark.parametrize(("text", "value"), NUMBERS.items())
def test_numbers(text, value):
    assert parse_number(text) == value
    assert re.fullmatch(NUMBER, text)


@pytest.mark.parametrize("text", ["", "适量", "1/0", "nan", "1e9", "一点", "两三", "3 克", "9" * 400])
def test_what_is_not_one_number(text):
    assert parse_number(text) is None


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("8-10", (8, 10)),
        ("两三", (2, 3)),
        ("十五六", (15, 16)),
        ("二三十", (20, 30)),
        ("3 到 5", (3, 5)),
        ("4", (4, 4)),
    ],
)
def test_ranges(text, ends):
    assert parse_range(text) == ends


def test_the_patterns_capture_nothing():
    assert re.compile(NUMBER).groups == re.compile(NUMBER_OR_RANGE).groups == 0


@given(st.integers(1, 9999))
def test_chinese_integers_agree_with_cn2an(value):
    assert parse_number(cn2an.an2cn(value)) == value


@given(st.text("0123０/.,½ 又零一二两兩三五十百千万点半分之", max_size=10))
def test_whatever_the_pattern_finds_has_a_value(text):
    assert all(parse_number(found) >= 0 for found in re.findall(NUMBER, text))
