"""A game that the student plays straight on the engine's kernels, with a very short search.

The search is Gumbel's (Danihelka and others, 2022), which improves a policy with few visits:
it draws some moves, and halves their number until one is left.
"""

import random
from pathlib import Path
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from alveus import weiqi
from alveus.jit import allocate, from_numpy, pointer_to, primitives
from alveus.weiqi.engine.evaluator import SYMMETRIES, Evaluator
from alveus.weiqi.engine.features import describe
from alveus.weiqi.engine.nodes import MAX_DEPTH, Node, Tree
from alveus.weiqi.engine.prediction import Prediction
from alveus.weiqi.engine.search import SCORE_UTILITY, back_up, select_leaves
from alveus.weiqi.kernel.moves import MAX_MOVES, advance
from alveus.weiqi.kernel.position import ROW, Position
from training.weiqi.examples import Examples, blank_example

MOST_PLIES = 1000
_HEATS = (6, 3, 2)  # How many of the moves drawn get one more visit, in turn.
_HOPELESS_LOGIT = 5.0  # A move drawn this far behind the best is not looked at.
_TRUST = 9.0  # Logits for the difference between a sure win and a sure loss.
_CAPACITY = (1 + sum(_HEATS)) * MAX_MOVES


class Choice(NamedTuple):
    move: int
    moves: NDArray[np.int32]
    policy: NDArray[np.float64]  # For each of the moves, improved by the search.
    margin: float  # For the side that moves.


class Game:
    def __init__(self, board: weiqi.Board, network: Path, chance: np.random.Generator) -> None:
        self._chance, nodes = chance, allocate(Node, _CAPACITY)
        self._nodes = np.frombuffer(cast(Any, nodes), np.dtype(cast(Any, Node)))
        self._history = board._copy_history(MOST_PLIES + MAX_DEPTH)
        self._tree = Tree(nodes=nodes, position=board._position, history=pointer_to(self._history))
        self._evaluator = Evaluator(board.rules, random.Random(chance.random()), network)
        self._leaves, self._symmetry = self._tree.leaves[:], 0
        self.position, self.plies = self._tree.position, 0
        width, height = board.rules.size
        self.points = ROW * np.arange(1, height + 1)[:, None] + np.arange(1, width + 1)

    def example(self) -> Examples:
        """The position and its features, with no labels yet."""
        example = blank_example(self.position.width, self.position.height)
        example["position"] = np.frombuffer(cast(Any, self.position), np.uint8)
        describe(self.position, self._history, from_numpy(example["cells"]), 0)
        return example

    def has_ended(self) -> bool:
        """As `look` found."""
        return self._leaves[0].move_count == 0

    def look(self) -> Prediction:
        """Begin a search with the network's first impression, which the next visit overwrites."""
        # One for the whole search, so that its errors elsewhere on the board favour no move.
        self._symmetry, self._tree.used = int(self._chance.integers(SYMMETRIES)), 1
        primitives.clear(self._tree.nodes[0])
        self._visit(1)
        return self._leaves[0].prediction

    def guess(self, temperature: float) -> int:
        """Go on from `look`: draw a move from the policy, with no search."""
        children = self._children()
        logits = np.log(children["prior"] + 1e-12) / temperature
        return int(children["move"][np.argmax(logits + self._chance.gumbel(size=len(logits)))])

    def search(self) -> Choice:
        """Go on from `look`: improve on the policy."""
        children, root = self._children(), self._tree.nodes[0]
        logits = np.log(children["prior"] + 1e-12)
        noise, gains = self._chance.gumbel(size=len(logits)), np.zeros(len(logits))
        children["prior"] = 1000  # So that the moves of a heat are visited in turn.
        left = len(children)
        for most in _HEATS:
            standing = (logits + noise + gains)[:left]
            order = np.argsort(-standing)
            for array in (children, logits, noise):
                array[:left] = array[order]
            near = standing > standing.max() - _HOPELESS_LOGIT
            left = root.child_count = min(most, int(near.sum()))
            self._visit(left)
            gains = self._gains(children, logits)
        best = children[np.argmax((logits + noise + gains)[:left])]
        policy = np.exp(logits + gains)
        moves, margin = children["move"].copy(), best["margins"] / best["visits"]
        return Choice(int(best["move"]), moves, policy / policy.sum(), margin)

    def push(self, move: int) -> None:
        after = Position()
        advance(self.position, self._history, move, after)
        self._tree.position = after
        self.plies += 1

    def _gains(self, children: NDArray[np.void], logits: NDArray[np.float32]) -> NDArray[Any]:
        """How much better each move has proved than the policy's average, or zero if untried."""
        tried = children["visits"] > 0
        sums = children["expectations"] + SCORE_UTILITY * children["margins"] / self._tree.spread
        utilities = sums / np.maximum(children["visits"], 1)
        weights = tried * np.exp(logits)
        average = weights @ utilities / weights.sum()
        return cast(NDArray[Any], np.clip(_TRUST * tried * (utilities - average), -20, 20))

    def _children(self) -> NDArray[np.void]:
        return self._nodes[1 : self._tree.used]

    def _visit(self, wanted: int) -> None:
        count = select_leaves(self._tree, wanted, self._evaluator.cells)
        self._evaluator.predict_leaves(self._leaves[:count], [self._symmetry])
        back_up(self._tree, count)
