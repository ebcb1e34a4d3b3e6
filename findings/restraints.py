"""What a way of playing is worth: our engine is denied it, and plays the engine that is free."""

import functools
from collections.abc import Callable
from typing import NamedTuple

from alveus import Limit, PlayResult, weiqi
from alveus.lab import MatchResult, Player, Runner, play_match
from alveus.registry.weiqi import line_of

Allows = Callable[[weiqi.Board, weiqi.Move], bool]

FIRST_PLIES, OUTER_LINES = 40, 4


def _never_marches(board: weiqi.Board, move: weiqi.Move) -> bool:
    return move.from_point is None


def _begins_outside(board: weiqi.Board, move: weiqi.Move) -> bool:
    return board.ply() >= FIRST_PLIES or 0 < _line(board, move) <= OUTER_LINES


def _begins_in_the_middle(board: weiqi.Board, move: weiqi.Move) -> bool:
    return board.ply() >= FIRST_PLIES or _line(board, move) > OUTER_LINES


def _line(board: weiqi.Board, move: weiqi.Move) -> int:
    return line_of(move.to_point, board.rules.size) if move.to_point else 0


class _Restrained(weiqi.Engine):
    def __init__(self, allows: Allows, seed: int) -> None:
        super().__init__(seed=seed)
        self._allows = allows

    def play(
        self, board: weiqi.Board, limit: Limit | None = None, **_: object
    ) -> PlayResult[weiqi.Move]:
        wanted = super().play(board, limit)
        if self._allows(board, wanted.move):
            return wanted
        allowed = [move for move in board.legal_moves if self._allows(board, move)]
        return PlayResult(move=self.analyse(board, limit, root_moves=allowed).lines[0].moves[0])


class Restraint(NamedTuple):
    name: str
    allows: Allows
    rules: str
    visits: int
    games: int

    def play(self, runner: Runner, scale: float) -> MatchResult:
        return play_match(
            "weiqi",
            Player(name=self.name, factory=functools.partial(_Restrained, self.allows)),
            Player(name="free"),
            rules=self.rules,
            games=max(round(scale * self.games), 2),
            limit=Limit(nodes=self.visits),
            runner=runner,
        )


NO_MARCH = Restraint("never-marches", _never_marches, "hyde", 100, 30)
NO_MARCH_SMALL = Restraint("never-marches-small", _never_marches, "hyde,size=9,bowl=20", 100, 50)
OUTSIDE = Restraint("outside", _begins_outside, "semedo", 30, 50)
MIDDLE = Restraint("middle", _begins_in_the_middle, "semedo", 30, 30)
ALL = (NO_MARCH, NO_MARCH_SMALL, OUTSIDE, MIDDLE)
