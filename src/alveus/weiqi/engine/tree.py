"""A search tree that follows a game, and keeps what it knows about the moves still to come."""

import math
import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from threading import Event

from alveus.core.engine import Limit, Line
from alveus.jit import allocate, pointer_to, primitives
from alveus.weiqi.board import Board
from alveus.weiqi.engine.evaluator import NETWORK_FILE, SYMMETRIES, Evaluator
from alveus.weiqi.engine.nodes import BATCH, MAX_DEPTH, Node, Tree
from alveus.weiqi.engine.search import back_up, select_leaves
from alveus.weiqi.kernel.moves import MAX_MOVES
from alveus.weiqi.kernel.position import Group, Position
from alveus.weiqi.points import MOVES, Move

_CAPACITY = 3_000_000  # Nodes: 96 MB, once they are all in use.
# A batch grows with the tree, since its leaves are chosen blind to each other.
_VISITS_PER_LEAF = 8


class SearchTree:
    def __init__(
        self,
        board: Board,
        generator: random.Random,
        network: Path | None = NETWORK_FILE,
        capacity: int = _CAPACITY,
    ) -> None:
        self.rules, self._capacity, self._generator = board.rules, capacity, generator
        self.evaluator = Evaluator(board.rules, generator, network)
        self._tree = Tree(nodes=allocate(Node, capacity))
        self._leaves = self._tree.leaves[:]
        self._board, self._reusable = board, False  # The game at the root.

    @property
    def root(self) -> Node:
        return self._tree.nodes[self._tree.root]

    def follow(self, board: Board, region: Sequence[int] = ()) -> None:
        """Move the root to a board's position, and confine play to the points of any region."""
        tree = self._tree
        same_region = tree.region.points[: tree.region.size] == list(region)
        kept = self._descendant(board) if same_region else None
        tree.region = Group(points=tuple(region), size=len(region))
        if kept is None or (kept != tree.root and tree.used > self._capacity // 2):
            self.clear()
        else:
            tree.root = kept
        self._board, self._reusable = board.copy(), True
        tree.position = board._position
        tree.history = pointer_to(board._copy_history(MAX_DEPTH + 1))

    def restrict(self, moves: Sequence[Move]) -> None:
        """Start again, with only these moves at the root."""
        self.clear()
        self._reusable = False
        self._visit(1)
        codes, root = {move._code for move in moves}, self.root
        priors = {
            node.move: node.prior + 1e-9 for node in self.children(root) if node.move in codes
        }
        if not priors:
            raise ValueError("None of these root moves lies in the region.")
        root.child_count = len(priors)
        for node, (code, prior) in zip(self.children(root), priors.items(), strict=True):
            node.move, node.prior = code, prior / sum(priors.values())

    def search(self, limit: Limit, began: float, stop: Event | None = None) -> Iterator[int]:
        """Search until the limit. After each batch it yields the number of new visits so far."""
        deadline, wanted = began + (limit.time or math.inf), limit.nodes or self._capacity
        visits, batch_seconds = 0, 0.0
        while visits < wanted and self._tree.used < self._capacity - BATCH * MAX_MOVES:
            before, known = time.perf_counter(), self.root.visits
            if known > 1 and (before + batch_seconds > deadline or (stop and stop.is_set())):
                return
            visits += self._visit(min(BATCH, 1 + known // _VISITS_PER_LEAF, wanted - visits))
            batch_seconds = time.perf_counter() - before
            yield visits

    def line_of(self, move: Move, visits: int) -> Line[Move]:
        """Start again, and search this move alone."""
        self.restrict([move])
        list(self.search(Limit(nodes=visits), 0))
        return self.lines(1)[0]

    def lines(self, most: int) -> tuple[Line[Move], ...]:
        """The best line, and then others that have been visited."""
        best, *others = self._ranked(self.root)[:most]
        return tuple(map(self._line, [best, *(node for node in others if node.visits)]))

    def expected_ownership(self) -> dict[str, float]:
        """The ownership at the end of the best line."""
        board = self._board.copy()
        board.push_many(self.lines(1)[0].moves)
        return self.evaluator.ownership(board)

    def children(self, node: Node) -> list[Node]:
        return self._tree.nodes[node.first_child : node.first_child + node.child_count]

    def _ranked(self, node: Node) -> list[Node]:
        """A node's children, the most visited first."""
        return sorted(self.children(node), key=lambda child: (-child.visits, -child.prior))

    def _line(self, node: Node) -> Line[Move]:
        """The play expected from a child of the root. An unvisited one has the root's figures."""
        known = node if node.visits else self.root
        score, expectation = known.margins / known.visits, known.expectations / known.visits
        if not node.visits:
            score, expectation = -score, 1 - expectation
        return Line(
            moves=tuple(self._variation(node)),
            score=score,
            expectation=expectation,
            visits=node.visits,
            prior=node.prior,
        )

    def _variation(self, node: Node) -> Iterator[Move]:
        yield MOVES[node.move]
        while node.visits > 1 and node.child_count:
            node = self._ranked(node)[0]
            yield MOVES[node.move]

    def _visit(self, wanted: int) -> int:
        count = select_leaves(self._tree, wanted, self.evaluator.cells)
        # The root's priors steer everything, and with no search they are everything.
        one = [self._generator.randrange(SYMMETRIES)]
        symmetries = one if self.root.visits else range(SYMMETRIES)
        self.evaluator.predict_leaves(self._leaves[:count], symmetries)
        back_up(self._tree, count)
        return count

    def clear(self) -> None:
        self._tree.root, self._tree.used = 0, 1
        primitives.clear(self.root)

    def _descendant(self, board: Board) -> int | None:
        """The node for a board, if its game has simply gone on from the root's."""
        if not self._reusable or self.root.virtual_losses:  # A search was interrupted.
            return None
        known, index = len(self._board._positions), self._tree.root
        if _states(self._board._positions) != _states(board._positions[:known]):
            return None
        turn = (self._tree.position.side + len(board._positions) - known) % 2
        if board._position.side != turn or board.disputes != self._board.disputes:
            return None
        for move in board._moves[known - 1 :]:
            node = self._tree.nodes[index]
            codes = [child.move for child in self.children(node)]
            if move._code not in codes:
                return None
            index = node.first_child + codes.index(move._code)
        return index if self._tree.nodes[index].child_count else None


def _states(positions: list[Position]) -> list[tuple[int, ...]]:
    return [(each.key, each.side, each.passes, *each.bowl[:]) for each in positions]
