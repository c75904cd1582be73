import pytest
from hypothesis import given
from hypothesis import strategies as st

from cookgraph.text.durations import find_durations

MINUTES = {
    "10 分钟": (10, 10), "8-10分钟": (8, 10), "30s": (0.5, 0.5), "30 S": (0.5, 0.5), "半小时": (30, 30),
    "半个小时": (30, 30), "一个半小时": (90, 90), "1.5 小时": (90, 90), "一刻钟": (15, 15),
    "两三分钟": (2, 3), "1 小时 20 分钟": (80, 80), "1小时20分": (80, 80), "1分30秒": (1.5, 1.5),
    "一分半钟": (1.5, 1.5), "40 分钟到 1 小时": (40, 60), "十几分钟": (10, 19), "十来分钟": (10, 10),
    "一晚": (480, 720), "过夜": (480, 720), "2 天": (2880, 2880), "5min": (5, 5), "一两个小时": (60, 120),
}  # fmt: skip


@pytest.mark.parametrize(("text", "minutes"), MINUTES.items())
def test_durations(text, minutes):
    sentence = f"盖上盖焖{text}再开"
    (span,) = find_durations(sentence)
    assert sentence[span.start : span.end] == text
    assert (span.low_seconds / 60, span.high_seconds / 60) == minutes


@pytest.mark.parametrize(
    "text", ["倒八分满", "三分之一", "煎到七分熟", "煮至八分。", "十分好吃", "第二天再吃", "2 slices"]
)
def test_what_is_no_duration(text):
    assert find_durations(text) == []


def test_separate_times_stay_separate():
    assert [span.high_seconds for span in find_durations("蒸 8 分钟，焖 30 秒，再煮5分。")] == [480, 30, 300]


@given(st.text("0123.-~ 一两三十半个多几分钟秒小时天到sſh，", max_size=24))
def test_spans_are_ordered_and_ranges_ascend(text):
    end = 0
    for span in find_durations(text):
        assert end <= span.start < span.end <= len(text)
        assert 0 <= span.low_seconds <= span.high_seconds
        end = span.end
