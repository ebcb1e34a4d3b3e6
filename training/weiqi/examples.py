"""Positions with what the network should say of them, kept in files of one size of board."""

from collections import defaultdict
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from alveus.jit import allocate
from alveus.weiqi.engine.conditions import Conditions, find_conditions
from alveus.weiqi.engine.network import rows_of
from alveus.weiqi.kernel.position import Position

Examples = NDArray[np.void]

NOT_A_CHOICE = -1.0  # In place of a move's probability: it is illegal, or was not considered.
POSITION = np.dtype(cast(Any, Position))


def blank_example(width: int, height: int) -> Examples:
    """All is as the side to move sees it. Grids are (rows from the bottom, columns)."""
    grids = ("placing", "arriving", "leaving", "ownership", "fate")
    figures = ("passing", "lead", "margin", "expectation")
    fields = [
        ("position", np.uint8, POSITION.itemsize),
        ("cells", np.int64, (height, width)),
        *((name, np.float16, (height, width)) for name in grids),
        *((name, np.float32) for name in figures),
    ]
    example = np.zeros((), fields)
    for name in grids[:3]:
        example[name] = NOT_A_CHOICE
    return example


def positions_of(examples: Examples) -> list[Position]:
    """A change to one of these changes its example."""
    return [cast(Any, Position).from_buffer(row) for row in examples["position"]]


def conditions_of(examples: Examples) -> NDArray[np.float32]:
    conditions = allocate(Conditions, len(examples))
    for number, position in enumerate(positions_of(examples)):
        find_conditions(position, conditions[number])
    return rows_of(conditions, len(examples))


class Library:
    """The examples of some files, by size of board, since a batch has only one."""

    def __init__(self, paths: list[Path]) -> None:
        sizes = defaultdict(list)
        for path in paths:
            examples = np.load(path, mmap_mode="r")
            sizes[examples.dtype].append(examples)
        self._shelves = list(sizes.values())
        points = np.array([sum(file["cells"].size for file in shelf) for shelf in self._shelves])
        self._shares = points / points.sum()

    def batch(self, points: int, chance: np.random.Generator) -> Examples:
        """Random examples that have about so many points in all."""
        shelf = self._shelves[chance.choice(len(self._shelves), p=self._shares)]
        lengths = np.array([len(file) for file in shelf])
        counts = chance.multinomial(points // shelf[0]["cells"][0].size, lengths / lengths.sum())
        drawn = [(file, count) for file, count in zip(shelf, counts, strict=True) if count]
        return np.concatenate([file[chance.integers(len(file), size=n)] for file, n in drawn])
