"""How many positions of four men have another value under another reading, by the exact tables."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alveus.chess import Board, Rules
from alveus.chess.engine.endgames import build_all, new_work
from alveus.chess.engine.material import Material, all_materials
from alveus.chess.engine.retrograde import Work, set_up
from alveus.chess.engine.tablebase import Tablebase
from alveus.chess.fen import write_fen
from alveus.chess.kernel.position import Position
from alveus.jit import I8, Array, from_numpy, kernel
from alveus.jit.primitives import scratch


@dataclass(frozen=True)
class Difference:
    """A position and its twin with the colours exchanged count as one."""

    positions: int  # That are legal under both readings.
    won: int  # By either side, under the first.
    changed: int
    longest: Board | None  # The longest win under the first that is none under the second.


@kernel
def _mark_legal(work: Work, size: int, legal: Array[I8]) -> None:
    position = scratch(Position)
    for index in range(size):
        legal[index] = set_up(work, index, position)


@kernel
def _set_up(work: Work, index: int, position: Position) -> None:
    set_up(work, index, position)


def legal_indexes(material: Material, rules: Rules) -> NDArray[np.bool_]:
    legal = np.zeros(material.size, np.int8)
    _mark_legal(new_work(material, rules), material.size, from_numpy(legal))
    return legal.astype(bool)


def count_positions(material: Material, chosen: NDArray[np.bool_]) -> int:
    """A table leaves out mirror images, but has both orders of like men, or of like armies."""
    mirrors = 2 if material.pedites else 4
    alike = material.stronger == material.weaker or len(set(material.men)) < len(material.men)
    return int(chosen.sum()) * mirrors // (1 + alike)


def _values(tablebase: Tablebase, material: Material) -> NDArray[Any]:
    return np.ctypeslib.as_array(tablebase.values[material.slot], (material.size,))


def _board(material: Material, rules: Rules, index: int) -> Board:
    position = Position()
    _set_up(new_work(material, rules), index, position)
    return Board(write_fen(position, 1), rules=rules)


def compare(first: Rules, second: Rules) -> Difference:
    tables = build_all(first), build_all(second)
    positions = won = changed = most = 0
    longest = None
    for material in (each for each in all_materials(first) if len(each.men) == 4):
        legal = legal_indexes(material, first) & legal_indexes(material, second)
        one, other = (_values(tablebase, material) * legal for tablebase in tables)
        differs = np.sign(one) != np.sign(other)
        positions += count_positions(material, legal)
        won += count_positions(material, one != 0)
        changed += count_positions(material, differs)
        index = int(np.argmax(wins := one * differs))
        if wins[index] > most:
            most, longest = wins[index], _board(material, first, index)
    return Difference(positions, won, changed, longest)
