"""Iterative deepening on one or more threads, within a limit."""

import ctypes
import functools
import math
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from typing import Any, cast

from alveus.chess.board import Board
from alveus.chess.engine.exchange import pack_worths
from alveus.chess.engine.network import SCALE, Network
from alveus.chess.engine.search import deepen
from alveus.chess.engine.state import MAX_PLY, PAST_PLIES, PROVEN, WIN, Entry, Searcher, set_root
from alveus.chess.engine.tablebase import Tablebase
from alveus.chess.engine.worths import USUAL_WORTHS
from alveus.chess.men import MOVES, Move
from alveus.core.engine import Analysis, Limit, Line
from alveus.jit import allocate, pointer_to

OnProgress = Callable[[Analysis[Move]], None]

MAX_DEPTH = MAX_PLY - 20  # Extensions and captures need the rest.
_ENDLESS = 2**62  # Nodes.
_WATCH_SECONDS = 0.01
_LEAST_SECONDS, _LEAST_NODES = 0.001, 2000  # A browser's clock is coarse.
_BRIEF_NODES = 30_000  # About that long: too soon over to need watching, or to repay a thread.


def new_searchers(
    network: Network, threads: int, hash_mb: int, worths: tuple[int, ...] = USUAL_WORTHS
) -> list[Searcher]:
    """Searchers that share a hash table: that alone is how they help each other."""
    entry_count = 1 << (hash_mb * 2**20 // ctypes.sizeof(cast(Any, Entry))).bit_length() - 1
    entries, stop_depth = allocate(Entry, entry_count), allocate(int, 1)
    searchers = [allocate(Searcher, 1)[0] for _ in range(threads)]
    for searcher in searchers:
        searcher.network, searcher.tablebase = pointer_to(network), pointer_to(Tablebase())
        searcher.worths = pack_worths(worths)
        searcher.entries, searcher.entry_mask = entries, entry_count - 1
        searcher.stop_depth, searcher.node_limit = stop_depth, _ENDLESS
    return searchers


class Deepening:
    """One search of one position. The threads divide themselves between the next two depths."""

    def __init__(
        self, searchers: list[Searcher], board: Board, tablebase: Tablebase, moves: Sequence[Move]
    ) -> None:
        self._began = time.perf_counter()
        self._searchers, self._moves = searchers, moves
        self._lines: list[Line[Move]] = []
        self._depth, self._unwatched_deadline = 0, math.inf
        self._lock = threading.Lock()
        reversible = board._positions[-1 - min(board.halfmove_clock, PAST_PLIES) : -1]
        past = [0] * (PAST_PLIES - len(reversible)) + [position.key for position in reversible]
        for searcher in searchers:
            cast(Any, searcher.keys)[:PAST_PLIES] = past
            searcher.tablebase, searcher.stop_depth[0] = pointer_to(tablebase), 0
            set_root(searcher, board._positions[-1])

    def run(
        self,
        limit: Limit,
        multipv: int,
        on_progress: OnProgress | None = None,
        stop: threading.Event | None = None,
    ) -> Analysis[Move]:
        nodes = limit.nodes or _ENDLESS
        deadline = self._began + (limit.time or math.inf)
        for searcher in self._searchers:
            searcher.node_limit = nodes // len(self._searchers)
        iterate = functools.partial(self._iterate, limit, multipv, on_progress)
        if nodes <= _BRIEF_NODES and limit.time is None and len(self._searchers) == 1:
            iterate(self._searchers[0])
        elif _has_threads():
            self._watch(iterate, deadline, stop)
        else:
            self._unwatched_deadline = deadline
            iterate(self._searchers[0])
        return self._analysis()

    def _watch(
        self, iterate: Callable[[Searcher], None], deadline: float, stop: threading.Event | None
    ) -> None:
        """The calling thread only watches the clock, so that it always hears Ctrl-C."""
        with ThreadPoolExecutor(len(self._searchers)) as threads:
            try:
                searches = [threads.submit(iterate, searcher) for searcher in self._searchers]
                while not (stop and stop.is_set()) and (left := deadline - time.perf_counter()) > 0:
                    if wait(searches, min(left, _WATCH_SECONDS), FIRST_COMPLETED).done:
                        break
            finally:
                with self._lock:
                    self._searchers[0].stop_depth[0] = MAX_DEPTH
        for search in searches:
            search.result()

    def _deepen(self, searcher: Searcher, depth: int) -> None:
        """With no thread to watch the clock, stop by nodes to look at it, and then go on.

        The transposition table takes the search back to where it was.
        """
        if self._unwatched_deadline == math.inf:
            deepen(searcher, depth)
            return
        budget = searcher.node_limit
        while True:
            now = time.perf_counter()
            left, spent = self._unwatched_deadline - now, max(now - self._began, _LEAST_SECONDS)
            if depth > 1 and (left <= 0 or searcher.nodes >= budget):
                searcher.stopped = True
                break
            half_of_the_rest = int(searcher.nodes * left / spent / 2)
            searcher.node_limit = min(budget, searcher.nodes + max(half_of_the_rest, _LEAST_NODES))
            searcher.stopped = False
            deepen(searcher, depth)
            if not searcher.stopped:
                break
        searcher.node_limit = budget

    def _iterate(
        self, limit: Limit, multipv: int, on_progress: OnProgress | None, searcher: Searcher
    ) -> None:
        deepest = min(limit.depth or MAX_DEPTH, MAX_DEPTH)
        while self._depth < deepest:
            with self._lock:
                depth = searcher.root_depth = min(self._next_depth(), deepest)
                favourite, searcher.stopped = self._best_move(), False
            lines = self._find_lines(searcher, depth, multipv)
            with self._lock:
                if depth <= self._depth:  # Another thread was quicker.
                    continue
                if searcher.stopped:
                    # To confirm a move is no news, if another thread has since found a better.
                    if lines and (lines[0].moves[0] != favourite or favourite == self._best_move()):
                        self._put_first(lines)
                    return
                self._lines = sorted(lines, key=lambda line: -line.score)
                searcher.stop_depth[0] = max(searcher.stop_depth[0], depth)
                while self._depth < depth:  # Listeners hear of a depth that was leapt, too.
                    self._depth += 1
                    if on_progress:
                        on_progress(self._analysis())
            ends = [line.plies_to_end or MAX_PLY for line in self._lines]
            if limit.depth is None and depth > 2 * max(ends) + 4:
                return

    def _next_depth(self) -> int:
        there = sum(searcher.root_depth == self._depth + 1 for searcher in self._searchers)
        return self._depth + (2 if self._depth and 2 * there >= len(self._searchers) else 1)

    def _best_move(self) -> Move | None:
        return self._lines[0].moves[0] if self._lines else None

    def _put_first(self, lines: list[Line[Move]]) -> None:
        moves = {line.moves[0] for line in lines}
        older = [line for line in self._lines if line.moves[0] not in moves]
        self._lines = (lines + older)[: len(self._lines)]

    def _find_lines(self, searcher: Searcher, depth: int, multipv: int) -> list[Line[Move]]:
        """Find the best move, then the best of the rest, and so on."""
        moves, lines = list(self._moves), []
        for rank in range(min(multipv, len(moves))):
            _offer(searcher, moves)
            searcher.root_score = round(100 * self._lines[rank].score) if self._lines else 0
            searcher.frames[0].pv_length = 0
            self._deepen(searcher, depth)
            if searcher.stopped and (rank > 0 or searcher.frames[0].pv_length == 0):
                break
            lines.append(_line(searcher))
            moves.remove(lines[-1].moves[0])
        return lines

    def _analysis(self) -> Analysis[Move]:
        return Analysis(
            lines=tuple(self._lines),
            nodes=sum(searcher.nodes for searcher in self._searchers),
            depth=self._depth,
            time=time.perf_counter() - self._began,
        )


@functools.cache
def _has_threads() -> bool:
    """A browser has none."""
    try:
        threading.Thread().start()
    except RuntimeError:
        return False
    return True


def _offer(searcher: Searcher, moves: Sequence[Move]) -> None:
    searcher.root_count = len(moves)
    for index, move in enumerate(moves):
        searcher.root_moves[index] = move._code


def _line(searcher: Searcher) -> Line[Move]:
    root, score = searcher.frames[0], searcher.root_score
    proven = abs(score) >= PROVEN
    return Line(
        moves=tuple(MOVES[code] for code in root.pv[: root.pv_length]),
        score=score / 100,
        expectation=float(score > 0) if proven else 1 / (1 + math.exp(-score / SCALE)),
        plies_to_end=WIN - abs(score) if proven else None,
    )
