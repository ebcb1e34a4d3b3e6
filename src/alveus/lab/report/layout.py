"""The parts of a report. Their text is plain, and each format escapes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from alveus.lab.stats import Estimate

Grid = Mapping[str, Mapping[str, Estimate]]  # By engine, then by row.


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]

    @classmethod
    def of(cls, heading: str, grid: Grid, spec: str) -> "Table":
        """A column for each engine, with its figures in the format `spec`."""
        labels = next(iter(grid.values()))
        rows = [(label, *(format(row[label], spec) for row in grid.values())) for label in labels]
        return cls((heading, *grid), rows)


@dataclass(frozen=True, kw_only=True, eq=False)
class Plot:
    """Dots with their intervals: a row for each label, and in it a dot for each series."""

    title: str
    series: Grid
    is_share: bool = False
    mark: float | None = None  # A value to compare with.


class Section:
    def __init__(self, title: str, *blocks: str | Table | Plot) -> None:
        self.title, self.blocks = title, blocks


def one_line(text: object) -> str:
    """A name or a program's complaint may hold line breaks and control characters."""
    return "".join(filter(str.isprintable, " ".join(str(text).split())))


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:]))) or "none"
