"""The table that the benchmark prints, as Markdown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Row:
    measure: str
    measured: str
    baseline: str
    target: str
    met: bool


def relative(measure: str, value: float, baseline: float, of: str, unit: str, at_most: float) -> Row:
    return Row(
        measure,
        f"{amount(value, unit)} ({value / baseline:.3g}×)",
        f"{amount(baseline, unit)}, {of}",
        f"≤ {at_most:.3g}×",
        value <= baseline * at_most,
    )


def amount(value: float, unit: str) -> str:
    """Times are given in seconds, whichever unit shows them."""
    shown = value * 1000 if unit == "ms" else value
    return f"{shown:,.{0 if shown >= 100 else 1 if shown >= 10 else 2}f} {unit}"


def results(rows: Iterable[Row]) -> str:
    cells = [(r.measure, r.measured, r.baseline, r.target, "met" if r.met else "MISSED") for r in rows]
    return markdown(("Measure", "CookGraph", "Baseline", "Target", "Result"), cells)


def markdown(heading: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(heading, *rows, strict=True)]
    lines = [heading, ["-" * width for width in widths], *rows]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
