"""The two sources of opinions, and the memory in which a batch of them is formed."""

import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from alveus.jit import from_numpy
from alveus.weiqi.board import Board
from alveus.weiqi.engine.features import describe
from alveus.weiqi.engine.network import run_network
from alveus.weiqi.engine.nodes import BATCH
from alveus.weiqi.engine.playouts import Dice, form_opinions
from alveus.weiqi.kernel.position import Position
from alveus.weiqi.rules import Rules

OWNERSHIP = 2  # Its place among the four figures of an `Opinion`.
SYMMETRIES = 8
_PLAYOUTS_A_LOOK = 4
_PLAYOUT_NOISE = 6  # With no search to even it out, playouts need this many times the looks.


class Adviser:
    """Asks the network, or plays out where there is none or its game is too unlike this one."""

    def __init__(self, rules: Rules, network: Path | None, chance: random.Random) -> None:
        self._network = network if rules.capture == "groups" else None
        self._chance, self._dice = chance, Dice(state=chance.getrandbits(63))
        width, height = rules.size
        self._cells = np.zeros((BATCH, height, width), np.int32)
        self._opinions = np.zeros((BATCH, height, width, 4), np.float32)
        self.cells, self.opinions = from_numpy(self._cells), from_numpy(self._opinions)

    def advise(self, positions: Sequence[Position], looks: int = 1) -> None:
        """Fill `opinions` for the positions described in `cells`, with the mean of some looks."""
        count, size = len(positions), self._cells[0].size
        if self._network:
            symmetries = sorted(self._chance.sample(range(SYMMETRIES), looks))
            views = [run_network(self._network, self._cells[:count], each) for each in symmetries]
            self._opinions[:count] = sum(views) / looks if looks > 1 else views[0]
            return
        playouts = looks * _PLAYOUTS_A_LOOK
        for number, position in enumerate(positions):
            form_opinions(position, self.cells, self.opinions, number * size, playouts, self._dice)

    def consider(self, board: Board, looks: int = SYMMETRIES) -> NDArray[np.float32]:
        """The opinions of one position, as (rows, columns, figures)."""
        describe(board._positions[-1], board._history, self.cells, 0)
        self.advise(board._positions[-1:], looks if self._network else looks * _PLAYOUT_NOISE)
        return np.array(self._opinions[0])
