"""The weiqi engine as users see it: eight levels of play, and analysis."""

import math
import random
import threading
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from alveus.core import engine
from alveus.core.board import Colour
from alveus.core.engine import STRONGEST_LEVEL, Analysis, Limit, Line, PlayResult
from alveus.core.messages import Message
from alveus.weiqi.board import Board
from alveus.weiqi.engine.dead import dead_by
from alveus.weiqi.engine.evaluator import NETWORK_FILE
from alveus.weiqi.engine.filling import filling_moves
from alveus.weiqi.engine.nodes import Node
from alveus.weiqi.engine.tree import SearchTree
from alveus.weiqi.points import MOVES, Move

OnProgress = Callable[[Analysis[Move]], object]

_PROGRESS_SECONDS, _LINES_IN_PROGRESS = 0.1, 30
_SEARCH_SHARE = 0.98  # Of a move's time. The rest is for choosing the move.
_SETTLED = 0.8  # Ownership beyond this leaves nothing to play for on a point.
_OPEN_SHARE = 0.1  # With more of the board than this in nobody's field, there is play left.
_QUIET_VISITS = 16
_LEAST_GAIN = 0.4  # Points. To gain less than this over a quiet move only drags out the game.
_LEAST_HOPE = 0.05  # The same, in expectation.
_FEWEST_MOVES_TO_PLAN_FOR = 30
_HOPELESS, _HOPELESS_MARGIN = 0.02, 0.1  # An expectation, and a share of the board's points.
_HOPELESS_TURNS = 3


class _Level(NamedTuple):
    """How a level plays. With a temperature it does not search, and often takes a lesser move."""

    limit: Limit
    temperature: float = 0


_LEVELS = (
    _Level(Limit(nodes=1), temperature=3.0),
    _Level(Limit(nodes=1), temperature=2.25),
    _Level(Limit(nodes=1), temperature=1.75),
    _Level(Limit(nodes=1), temperature=1.3),
    _Level(Limit(nodes=1), temperature=0.8),
    _Level(Limit(nodes=4)),
    _Level(Limit(nodes=32)),
    _Level(Limit(time=1.5)),
)


class Engine(engine.Engine[Board, Move]):
    """Plays under any reading, on any board. `Limit(nodes=1)` is the network with no search.

    With `network=False` it judges by random games. With a `seed` and no limit of time, a new
    engine plays the same game again. Levels that don't search never resign. Threads that share an
    engine take turns.
    """

    def __init__(
        self,
        level: int = STRONGEST_LEVEL,
        *,
        seed: int | None = None,
        network: bool = True,
        resigns: bool = True,
    ) -> None:
        self.level, self.resigns = engine.check_level(level), resigns
        self._random = random.Random(seed)
        self._network = NETWORK_FILE if network else None
        self._tree: SearchTree | None = None
        self._lock = threading.Lock()
        self._hopeless_plies: set[int] = set()  # To be asked twice is no second turn.
        # Compile now, so that the first move's time is all spent on thinking.
        board = Board(rules="modern,size=2")
        next(filling_moves(board, dead_by(self.analyse(board, Limit(nodes=2)).ownership, board)))

    def play(
        self, board: Board, limit: Limit | None = None, *, on_progress: OnProgress | None = None
    ) -> PlayResult[Move]:
        """`on_progress` hears of the best lines ten times a second, and when the search ends."""
        if board.is_game_over():
            raise ValueError(Message("There is no legal move: play has ended."))
        level = _LEVELS[engine.check_level(self.level) - 1]
        if self.level < STRONGEST_LEVEL or limit is None:
            limit = level.limit.within(limit)
        limit = limit.within(Limit(time=limit.time and _SEARCH_SHARE * limit.time))
        with self._lock:
            began, tree = time.perf_counter(), self._tree_at(board)
            if limit.nodes == 1:
                tree.clear()  # What an earlier search saw would be a search too.
            ownership = tree.evaluator.ownership(board) if on_progress else {}
            batches, multipv = tree.search(limit, began), _LINES_IN_PROGRESS if on_progress else 1
            best = _analysis(tree, batches, began, multipv, ownership, on_progress).lines[0]
            move = best.moves[0]
            if level.temperature:
                move = self._sample(tree.children(tree.root), level.temperature)
            resigned = limit.nodes != 1 and self._should_resign(board, best)
            move = _endgame_move(tree, board, best) or (move if move.to_point else best.moves[0])
        return PlayResult(move=move, resigned=resigned)

    def analyse(
        self,
        board: Board,
        limit: Limit | None = None,
        *,
        multipv: int = 1,
        root_moves: Sequence[Move | str] | None = None,
        region: Iterable[str] | None = None,
        on_progress: OnProgress | None = None,
        stop: threading.Event | None = None,
    ) -> Analysis[Move]:
        """Fewer than `multipv` lines come back where the search visited fewer moves.

        A `region` is for life and death. Both sides then play only on its points, or pass. Scores
        count only those points, and the ownership is that at the end of the best line.
        `on_progress` is as in `play`. An empty `Limit()` runs until `stop`, or the tree is full.
        """
        engine.check_multipv(multipv)
        points = sorted(set(board._indexes(region or ())))
        with self._lock:
            began, tree = time.perf_counter(), self._tree_at(board, points)
            ownership = tree.evaluator.ownership(board)
            if board.is_game_over():
                return Analysis(lines=(), nodes=0, depth=0, time=0, ownership=ownership)
            if root_moves:
                tree.restrict([board.parse_san(str(move)) for move in root_moves])
            batches = tree.search(limit or _LEVELS[-1].limit, began, stop)
            analysis = _analysis(tree, batches, began, multipv, ownership, on_progress)
            return replace(analysis, ownership=tree.expected_ownership()) if points else analysis

    def close(self) -> None:
        with self._lock:
            self._tree = None

    def _tree_at(self, board: Board, region: Sequence[int] = ()) -> SearchTree:
        if self._tree is None or self._tree.rules != board.rules:
            self._tree = SearchTree(board, self._random, self._network)
        self._tree.follow(board, region)
        return self._tree

    def _sample(self, choices: list[Node], temperature: float) -> Move:
        weights = [node.prior ** (1 / temperature) for node in choices]
        return MOVES[self._random.choices(choices, weights)[0].move]

    def _should_resign(self, board: Board, best: Line[Move]) -> bool:
        width, height = board.rules.size
        far_behind = best.score < -_HOPELESS_MARGIN * width * height
        under_way = board.ply() > width * height // 4  # A handicap is no reason.
        hopeless = best.expectation < _HOPELESS and far_behind and under_way
        self._hopeless_plies = self._hopeless_plies | {board.ply()} if hopeless else set()
        return self.resigns and len(self._hopeless_plies) >= _HOPELESS_TURNS


def moves_to_plan_for(board: Board) -> int:
    """Among how many of its moves a side shares out its clock. Filling takes nearly all points."""
    empty = math.prod(board.rules.size) - len(board.soldiers())
    return max(empty // 2, _FEWEST_MOVES_TO_PLAN_FOR)


def _analysis(
    tree: SearchTree,
    batches: Iterable[int],
    began: float,
    multipv: int,
    ownership: dict[str, float],
    on_progress: OnProgress | None,
) -> Analysis[Move]:
    """Run a search to its end, and report on the way."""

    def report() -> Analysis[Move]:
        lines, seconds = tree.lines(multipv), time.perf_counter() - began
        depth = max(len(line.moves) for line in lines)
        found = Analysis(lines=lines, nodes=visits, depth=depth, time=seconds, ownership=ownership)
        if on_progress:
            on_progress(found)
        return found

    visits, reported = 0, 0.0
    for visits in batches:  # noqa: B007
        if on_progress and time.perf_counter() > began + reported + _PROGRESS_SECONDS:
            reported = report().time
    return report()


def _endgame_move(tree: SearchTree, board: Board, best: Line[Move]) -> Move | None:
    """The move to make once the fighting is over, or None while it goes on.

    That is the quiet move, a filling or else a pass, unless the best move gains something over it.
    """
    move, ownership = best.moves[0], tree.evaluator.ownership(board, samples=1)
    placed = None if move.from_point else move.to_point
    if placed and abs(ownership[placed]) < _SETTLED:
        return None
    dead, points = dead_by(ownership, board), math.prod(board.rules.size)
    count, promised = board.count(dead), best.score
    open_points = points - len(count.fields) - count.white.soldiers - count.black.soldiers
    closed = open_points <= _OPEN_SHARE * points
    if placed and not closed:
        return None  # Far ahead, the error in a score can outweigh a whole move.
    quiet = next(filling_moves(board, dead))
    if move.to_point is None or move == quiet:
        return quiet
    if placed and count.fields.get(placed) is board.turn and quiet.to_point is None:
        # Whatever the network says, this can only keep what is held, and win what is open.
        lead = count.white.score - count.black.score
        if board.rules.count != "soldiers":
            promised = min(promised, open_points + (lead if board.turn is Colour.WHITE else -lead))
    line = tree.line_of(quiet, _QUIET_VISITS)
    # A march spends nothing, and may win on the tie-break, which is worth less than a point.
    hopeful = move.from_point and best.expectation > line.expectation + _LEAST_HOPE
    if line.score > promised - _LEAST_GAIN and not hopeful:
        return quiet
    return move if closed and board.rules.count == "soldiers" else None
