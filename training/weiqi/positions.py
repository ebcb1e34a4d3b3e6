"""Chooses positions of ordinary Go for the teacher to label.

Each line starts somewhere and goes on by the student's policy, now and then with a wild move:
a search must also judge positions that no professional would reach.
"""

import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from alveus import weiqi
from alveus.records import RecordError
from alveus.weiqi import sgf
from alveus.weiqi.kernel.position import AREA
from training.weiqi.examples import Examples
from training.weiqi.game import Game
from training.weiqi.readings import draw, ordinary_rules

_CUTS_A_RECORD = 5
_LONG_LINES, _NEW_BOARDS = 0.1, 0.05  # For each record. On other boards than 19x19, all are new.
_TEMPERATURES = {0.8: 80, 2.5: 16, 100.0: 4}
_LOPSIDED = 0.22  # A line on a large board ends at a lead of this share of the points.


class _Line(NamedTuple):
    board: weiqi.Board
    plies: int
    share: float  # Of its positions are taken, besides the last.


def _recorded(records: list[Path], chance: np.random.Generator) -> weiqi.Board:
    while True:
        try:
            record = next(sgf.Record.read(records[chance.integers(len(records))]))
        except RecordError:
            continue
        board = record.board()
        if board.rules.size == (19, 19) and record.plies >= 50 and not record.warnings:
            return board


def _lines(
    size: tuple[int, int], records: list[Path], chance: np.random.Generator
) -> Iterator[_Line]:
    points = size[0] * size[1]
    while size != (19, 19):
        yield _Line(weiqi.Board(rules=ordinary_rules(size, chance)), 2 * points, 0.4)
    while True:
        if chance.random() < _NEW_BOARDS:
            yield _Line(weiqi.Board(rules=ordinary_rules(size, chance)), 260, 0.22)
        board = _recorded(records, chance)
        if board.ply() > 220 and chance.random() < 0.7:
            yield _Line(board, draw({0: 45, 2: 40, 90: 15}, chance), 0.12)
        for ply in sorted(chance.integers(board.ply(), size=_CUTS_A_RECORD), reverse=True):
            while board.ply() > ply:
                board.pop()
            if chance.random() < _LONG_LINES / _CUTS_A_RECORD:
                yield _Line(board, 100, 0.25)
            else:
                yield _Line(board, int(chance.integers(5)), 0)


def _even_komi(lead: float, points: int, chance: np.random.Generator) -> float:
    """Near enough to even that the teacher plays for points, and not for safety or a swindle."""
    komi = np.clip(lead + chance.normal() * points**0.5 / 5, -points / 4, points / 4)
    return float(2 * round((komi - points) / 2) + points)


def _follow(line: _Line, student: Path, chance: np.random.Generator) -> Iterator[Examples]:
    game = Game(line.board, student, chance)
    game.position.count, points = AREA, game.points.size
    for ply in range(line.plies + 1):
        lead = game.look().lead
        if game.has_ended():
            return
        if ply == line.plies or chance.random() < line.share:
            game.position.komi = _even_komi(-lead, points, chance)
            yield game.example()
        if points > 150 and abs(lead) > _LOPSIDED * points:
            return
        wild = line.plies < 10 or chance.random() < 0.3
        game.push(game.guess(draw(_TEMPERATURES, chance) if wild else 0.6))


def choose_positions(
    size: tuple[int, int],
    points: int,
    records: list[Path],
    student: Path,
    chance: np.random.Generator,
) -> Examples:
    """Positions on one size of board, until they have so many points in all."""
    lines = (_follow(line, student, chance) for line in _lines(size, records, chance))
    examples = itertools.islice(itertools.chain.from_iterable(lines), points // size[0] // size[1])
    return np.stack(list(examples))
