"""What a worker's game has come to, in memory that outlives the worker.

A message at every move would do as well, but reading them takes a tenth of a core.
"""

import ctypes
import math

from alveus.lab.playing import MAX_PLIES, Turn

_LONGEST_MOVE = 16


class Trail(ctypes.Structure):
    """All that is needed to make the engine that is thinking forfeit."""

    turns: int  # Zero while no engine is thinking.
    _fields_ = (
        ("turns", ctypes.c_int),
        ("_patience", ctypes.c_double),
        ("_last_moves", ctypes.c_char * _LONGEST_MOVE * MAX_PLIES),
    )

    def add(self, turn: Turn | None) -> None:
        if turn:
            self._last_moves[self.turns].value = turn.last_move.encode()
            self._patience = turn.patience
        self.turns = self.turns + 1 if turn else 0

    @property
    def moves(self) -> list[str]:
        return [move.value.decode() for move in self._last_moves[1 : self.turns]]

    @property
    def patience(self) -> float:
        return self._patience if self.turns else math.inf
