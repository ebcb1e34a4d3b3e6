"""The chess engine as users see it: eight levels of play, and analysis."""

import contextlib
import dataclasses
import random
import threading
from collections.abc import Sequence
from typing import NamedTuple

from alveus.chess.board import Board
from alveus.chess.engine.deepening import Deepening, OnProgress, new_searchers
from alveus.chess.engine.endgames import cached_tablebase
from alveus.chess.engine.search import deepen
from alveus.chess.engine.state import Searcher, set_root
from alveus.chess.engine.tablebase import Tablebase
from alveus.chess.engine.weights import NETWORK_FILE, NETWORK_SUPPORT, load_network
from alveus.chess.engine.worths import worths_under
from alveus.chess.men import Move
from alveus.chess.rules import Rules
from alveus.core import engine
from alveus.core.engine import STRONGEST_LEVEL, Analysis, Limit, Line, PlayResult
from alveus.core.messages import Message

MAX_THREADS, MAX_HASH_MB = 256, 65_536
_SEQUEL_NODES, _SEQUEL_DEPTH = 20_000, 8  # For each further search along a proven line.


class _Skill(NamedTuple):
    """How a level plays. Its mistakes are a learner's: poor judgement, and unseen replies."""

    limit: Limit
    misjudgement: float = 0  # The usual error in judging a move, in pedites.
    carelessness: float = 0  # How often it looks only at what it can take.


_SKILLS = (
    _Skill(Limit(depth=1), misjudgement=2.5, carelessness=0.5),
    _Skill(Limit(depth=1), misjudgement=0.83, carelessness=0.11),
    _Skill(Limit(depth=2), misjudgement=0.42, carelessness=0.025),
    _Skill(Limit(depth=3), misjudgement=0.14),
    _Skill(Limit(depth=5), misjudgement=0.08),
    _Skill(Limit(nodes=1800)),
    _Skill(Limit(nodes=20_000)),
    _Skill(Limit(time=1.0)),
)


class Engine(engine.Engine[Board, Move]):
    """Plays under any reading.

    It judges by material alone with `network=False`, and where a man's moves are changed
    otherwise than in `alfonso`.
    With a `seed`, one thread and no limit of time, a new engine plays the same game again; it then
    leaves cached endgame tables aside.
    Threads may share an engine: searches that run at the same time each get a hash table.
    """

    def __init__(
        self,
        level: int = STRONGEST_LEVEL,
        *,
        seed: int | None = None,
        network: bool = True,
        threads: int = 1,
        hash_mb: int = 32,
    ) -> None:
        if not (1 <= threads <= MAX_THREADS and 1 <= hash_mb <= MAX_HASH_MB):
            raise ValueError(
                f"An engine takes 1 to {MAX_THREADS} threads and 1 to {MAX_HASH_MB} MB of hash."
            )
        self.level = engine.check_level(level)
        self._seeded, self._random = seed is not None, random.Random(seed)
        self._uses_network = network
        self._threads, self._hash_mb = threads, hash_mb
        self._idle: list[tuple[Rules, list[Searcher]]] = []
        _compile_now(new_searchers(load_network(NETWORK_FILE), 1, 1)[0])

    def play(self, board: Board, limit: Limit | None = None) -> PlayResult[Move]:
        moves = board.legal_moves
        if not moves:
            raise ValueError(Message("There is no legal move: the game is over."))
        if len(moves) == 1:
            return PlayResult(move=moves[0])
        skill = _SKILLS[engine.check_level(self.level) - 1]
        if self.level < STRONGEST_LEVEL or limit is None:
            limit = skill.limit.within(limit)
        lines = self._search(board, limit, moves, len(moves) if skill.misjudgement else 1).lines
        careless = self._random.random() < skill.carelessness

        def appeal(line: Line[Move]) -> float:
            victim = board.piece_at(line.moves[0].to_square)
            loot = worths_under(board.rules)[victim.piece_type] / 100 if victim else 0
            return (loot if careless else line.score) + self._random.gauss(0, skill.misjudgement)

        return PlayResult(move=max(lines, key=appeal).moves[0])

    def analyse(
        self,
        board: Board,
        limit: Limit | None = None,
        *,
        multipv: int = 1,
        root_moves: Sequence[Move | str] | None = None,
        on_progress: OnProgress | None = None,
        stop: threading.Event | None = None,
    ) -> Analysis[Move]:
        """`on_progress` hears of each finished depth. An empty `Limit()` runs until `stop`."""
        engine.check_multipv(multipv)
        limit = limit or _SKILLS[-1].limit
        moves = list(dict.fromkeys(map(board._resolve, root_moves or ()))) or board.legal_moves
        if not moves:
            return Analysis(lines=(), nodes=0, depth=0, time=0.0)
        analysis = self._search(board, limit, moves, multipv, on_progress, stop)
        lines = tuple(self._to_the_end(board, line, limit) for line in analysis.lines)
        return dataclasses.replace(analysis, lines=lines)

    def close(self) -> None:
        self._idle = []

    def _to_the_end(self, board: Board, line: Line[Move], limit: Limit) -> Line[Move]:
        """The search keeps no moves among the last captures, or from an endgame table."""
        board, moves, rest = board.copy(), list[Move](), line
        while rest.plies_to_end is not None and len(moves) < (line.plies_to_end or 0):
            moves += map(board.push, rest.moves)
            if board.is_game_over():
                return dataclasses.replace(line, moves=tuple(moves), plies_to_end=len(moves))
            depth = min(rest.plies_to_end, _SEQUEL_DEPTH)
            sequel = Limit(nodes=_SEQUEL_NODES, depth=depth, time=limit.time)
            rest = self._search(board, sequel, board.legal_moves, 1).lines[0]
        return dataclasses.replace(line, moves=tuple(moves) or line.moves)

    def _search(
        self,
        board: Board,
        limit: Limit,
        moves: list[Move],
        multipv: int,
        on_progress: OnProgress | None = None,
        stop: threading.Event | None = None,
    ) -> Analysis[Move]:
        tablebase = Tablebase() if self._seeded and limit.time is None else cached_tablebase(board)
        searchers = self._take_searchers(board.rules)
        analysis = Deepening(searchers, board, tablebase, moves).run(
            limit, multipv, on_progress, stop
        )
        self._idle.append((board.rules, searchers))
        return analysis

    def _take_searchers(self, rules: Rules) -> list[Searcher]:
        """Searchers that no other thread is using. `pop` is atomic, so this needs no lock."""
        with contextlib.suppress(IndexError):
            learnt_under, searchers = self._idle.pop()
            if learnt_under == rules:  # What was learnt under other rules is false here.
                return searchers
        trained = self._uses_network and NETWORK_SUPPORT.covers(rules)
        worths = worths_under(rules)
        network = load_network(NETWORK_FILE) if trained else load_network(None, worths)
        return new_searchers(network, self._threads, self._hash_mb, worths)


def _compile_now(searcher: Searcher) -> None:
    """So that the first move's time is all spent on thinking."""
    board = Board()
    board.is_game_over()
    set_root(searcher, board._positions[-1])
    searcher.root_moves[0], searcher.root_count = board.legal_moves[0]._code, 1
    deepen(searcher, 1)
