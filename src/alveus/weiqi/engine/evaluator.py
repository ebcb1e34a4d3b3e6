"""Predictions for a batch of positions, from the network or from random playouts."""

import random
from collections.abc import Sequence
from pathlib import Path

from alveus.core.support import Support
from alveus.jit import allocate
from alveus.weiqi.board import Board
from alveus.weiqi.engine.conditions import Conditions, find_conditions
from alveus.weiqi.engine.features import describe
from alveus.weiqi.engine.nodes import BATCH, Leaf
from alveus.weiqi.engine.playouts import Rng, predict_by_playouts
from alveus.weiqi.engine.prediction import read_outputs
from alveus.weiqi.rules import Rules

NETWORK_FILE = Path(__file__).with_name("network.onnx")
SYMMETRIES = 8
_PLAYOUTS_A_SAMPLE = 4
_PLAYOUT_NOISE = 6  # With no search to even it out, playouts need this many times the samples.

NETWORK_SUPPORT = Support(
    "The weiqi network",
    size=...,
    opening=...,
    first=...,
    march=("yes", "no", "slide", "late"),
    capture=("groups", "singles"),
    bowl=...,
    count=("soldiers", "area", "field", "taxed", "territory"),
    suicide=("no", "yes"),
    ko=("board", "simple"),
    komi=...,
)


class Evaluator:
    """With no network, playouts take its place."""

    def __init__(
        self, rules: Rules, generator: random.Random, network: Path | None = NETWORK_FILE
    ) -> None:
        if network:
            NETWORK_SUPPORT.check(rules)
        self._network = network
        self._rng = Rng(state=generator.getrandbits(63))
        self._width, self._height = rules.size
        self.cells = allocate(int, BATCH * self._width * self._height)
        self._conditions = allocate(Conditions, BATCH)

    def predict_leaves(self, leaves: Sequence[Leaf], symmetries: Sequence[int]) -> None:
        """Fill in the predictions of the leaves described in `cells`, as a mean over symmetries."""
        size = self._width * self._height
        if self._network:
            from alveus.weiqi.engine.network import mean_outputs  # Only this needs NumPy.

            shape = (len(leaves), self._height, self._width)
            for number, leaf in enumerate(leaves):
                find_conditions(leaf.position, self._conditions[number])
            outputs = mean_outputs(self._network, self.cells, self._conditions, shape, symmetries)
            for number, leaf in enumerate(leaves):
                read_outputs(leaf.position, outputs, number * size, leaf.prediction)
            return
        for number, leaf in enumerate(leaves):
            first, games = number * size, len(symmetries) * _PLAYOUTS_A_SAMPLE
            predict_by_playouts(leaf.position, self.cells, first, games, self._rng, leaf.prediction)

    def ownership(self, board: Board, samples: int = SYMMETRIES) -> dict[str, float]:
        """Who is expected to hold each point: from 1 for White to -1 for Black."""
        leaf = Leaf(position=board._position)
        describe(leaf.position, board._history, self.cells, 0)
        self.predict_leaves([leaf], range(samples if self._network else samples * _PLAYOUT_NOISE))
        shares = leaf.prediction.ownership[:]
        return {name: shares[point] for name, point in board._points.items()}
