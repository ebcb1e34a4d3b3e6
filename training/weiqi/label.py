"""Chooses positions of ordinary Go, and has the teacher label them.

Each line starts somewhere and goes on by the student's policy, now and then with a wild move:
a search must also judge positions that no professional would reach.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from alveus import weiqi
from alveus.records import RecordError
from alveus.weiqi import sgf
from alveus.weiqi.kernel.position import AREA
from alveus.weiqi.points import MOVES
from training.weiqi.examples import Examples
from training.weiqi.game import Game
from training.weiqi.readings import draw, ordinary_rules
from training.weiqi.teacher import KOMI, LOPSIDED, Line, RefusedError, Teacher

_KINDS = {"middle": 80, "ending": 12, "own": 1}  # On the full board. On others, all is "own".
_CUTS_A_RECORD = 4
_TEMPERATURES = {0.8: 80, 2.5: 16, 100.0: 4}


class _Start(NamedTuple):
    board: weiqi.Board
    plies: int
    every: int  # One position in so many is labelled.


def _recorded(records: list[Path], least_plies: int, chance: np.random.Generator) -> weiqi.Board:
    while True:
        try:
            record = next(sgf.Record.read(records[chance.integers(len(records))]))
        except RecordError:
            continue
        board = record.board()
        if board.rules.size == (19, 19) and record.plies >= least_plies and not record.warnings:
            return board


def _starts(
    size: tuple[int, int], records: list[Path], chance: np.random.Generator
) -> Iterator[_Start]:
    while True:
        kind = draw(_KINDS, chance) if size == (19, 19) else "own"
        if kind == "middle":
            board = _recorded(records, 50, chance)
            for ply in sorted(chance.integers(board.ply(), size=_CUTS_A_RECORD), reverse=True):
                while board.ply() > ply:
                    board.pop()
                yield _Start(board, 3, 2)
        elif kind == "ending":
            yield _Start(_recorded(records, 220, chance), draw({3: 80, 70: 20}, chance), 3)
        else:
            yield _Start(weiqi.Board(rules=ordinary_rules(size, chance)), 2 * size[0] * size[1], 2)


def _line_of(board: weiqi.Board) -> Line:
    start = board.root()
    setup = [(colour[0].upper(), point) for point, colour in start.soldiers().items()]
    return Line(*board.rules.size, setup, start.turn[0].upper(), list(map(str, board.move_stack)))


def _follow(
    start: _Start, teacher: Teacher, student: Path, chance: np.random.Generator
) -> Iterator[Examples]:
    game, line = Game(start.board, student, chance), _line_of(start.board)
    game.position.count, game.position.komi = AREA, KOMI
    for ply in range(start.plies):
        if game.has_ended():
            return
        # The side to move alternates, so a fixed stride would show the teacher only one.
        if ply == 0 or chance.random() < 1 / start.every:
            try:
                example = teacher.label(line, game.example())
            except RefusedError:
                return
            yield example
            if abs(example["lead"]) > LOPSIDED and game.points.size > 150:
                return
        if ply + 1 < start.plies:
            wild = start.plies < 10 or chance.random() < 0.3
            move = game.guess(draw(_TEMPERATURES, chance) if wild else 0.7)
            game.push(move)
            line.moves.append(str(MOVES[move]))


def label_positions(
    teacher: Teacher, points: int, records: list[Path], student: Path, chance: np.random.Generator
) -> Examples:
    """Positions on the teacher's board, until they have so many points in all."""
    examples, starts = list[Examples](), _starts(teacher.size, records, chance)
    while len(examples) * teacher.size[0] * teacher.size[1] < points:
        examples += _follow(next(starts), teacher, student, chance)
    return np.stack(examples)
