"""Chooses positions and has the teacher label them, one file at a time.

Each line starts somewhere and goes on by the teacher's policy, now and then with a wild move:
a search must also judge positions that no professional would reach.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from alveus import weiqi
from alveus.records import RecordError
from alveus.weiqi import sgf
from alveus.weiqi.points import point_name
from training.files import saving
from training.weiqi.teacher import Label, Line, RefusedError, Teacher, open_teacher

_FILE_EFFORT = 4000 * 361  # Points labelled by the small teacher.
_MOST_POSITIONS = 8000
_LARGE_TEACHER_COST = 2.2
_OTHER_WIDTHS = (5, 6, 7, 8, 10, 11, 13, 13, 13, 15, 17, 19)
_STARTS_PER_OWN_GAME = 40


@dataclass(frozen=True)
class Sources:
    katago: Path
    small_teacher: Path
    large_teacher: Path
    records: list[Path]


class _Start(NamedTuple):
    line: Line
    plies: int
    wildness: float


def _line_of(board: weiqi.Board) -> Line:
    start = board.root()
    setup = [(colour[0].upper(), point) for point, colour in start.soldiers().items()]
    return Line(*board.rules.size, setup, start.turn[0].upper(), list(map(str, board.move_stack)))


def _cut(line: Line, chance: np.random.Generator) -> Line:
    moves = line.moves[: chance.integers(len(line.moves) + 1)]
    return Line(line.width, line.height, line.setup, line.first, moves)


def _recorded(records: list[Path], least_plies: int, chance: np.random.Generator) -> Line:
    while True:
        try:
            record = next(sgf.Record.read(records[chance.integers(len(records))]))
        except RecordError:
            continue
        board = record.board()
        if board.rules.size == (19, 19) and record.plies >= least_plies and not record.warnings:
            return _line_of(board)


def _new_board(size: tuple[int, int], chance: np.random.Generator) -> weiqi.Board:
    opening = chance.choice(["corners", "centre", "empty"], p=[0.35, 0.1, 0.55])
    rules = weiqi.Rules(
        preset="modern",
        size=f"{size[0]}x{size[1]}",
        opening="centre" if opening == "corners" and min(size) < 7 else opening,
        first=chance.choice(["white", "black"]),
    )
    return weiqi.Board(rules=rules)


def _own_game(size: tuple[int, int], student: Path, chance: np.random.Generator) -> Line:
    board = _new_board(size, chance)
    with weiqi.Engine(level=int(chance.integers(3, 5)), seed=int(chance.integers(2**31))) as engine:
        engine._network = student
        engine.close()  # Its tree was made with the shipped network.
        while not board.is_game_over():
            board.push(engine.play(board).move)
    return _line_of(board)


def _starts(
    kind: str, size: tuple[int, int], sources: Sources, student: Path, chance: np.random.Generator
) -> Iterator[_Start]:
    while True:
        if kind == "middle":
            yield _Start(_cut(_recorded(sources.records, 50, chance), chance), 4, 0.3)
        elif kind == "ending":
            plies = 90 if chance.random() < 0.12 else 4
            yield _Start(_recorded(sources.records, 220, chance), plies, 0.1)
        elif kind == "own":
            game = _own_game(size, student, chance)
            yield from (_Start(_cut(game, chance), 3, 0.2) for _ in range(_STARTS_PER_OWN_GAME))
        else:
            plies = chance.choice([60, 60, 60, 450]) if kind == "opening" else 2 * size[0] * size[1]
            wildness = chance.choice([0.02, 0.06, 0.2])
            yield _Start(_line_of(_new_board(size, chance)), int(plies), float(wildness))


def _choose(line: Line, label: Label, wildness: float, chance: np.random.Generator) -> str:
    weights = label.policy.copy()
    if chance.random() < wildness:
        weights **= 0.3 if chance.random() < 0.75 else 0.01
        weights[-1] = 1e-9
    row, column = divmod(int(chance.choice(len(weights), p=weights / weights.sum())), line.width)
    return "pass" if row == line.height else point_name(column, line.height - 1 - row)


def _follow(start: _Start, teacher: Teacher, chance: np.random.Generator) -> Iterator[Label]:
    """Label the start's line as it grows by one move for each label."""
    line = start.line
    for _ in range(start.plies):
        if line.moves[-2:] == ["pass", "pass"]:
            return
        try:
            label = teacher.label(line)
        except RefusedError:
            return
        line.moves.append(_choose(line, label, start.wildness, chance))
        yield label


def _size_for(kind: str, chance: np.random.Generator) -> tuple[int, int]:
    if kind == "other":
        width = int(chance.choice(_OTHER_WIDTHS))
        return width, width if width < 19 and chance.random() < 0.5 else int(chance.integers(5, 16))
    return (9, 9) if kind == "nine" else (19, 19)


def label_file(target: Path, kind: str, seed: int, sources: Sources, student: Path) -> None:
    """`kind` is middle, ending, opening, nine, other, or own for the student's own games."""
    chance = np.random.default_rng(seed)
    width, height = size = _size_for(kind, chance)
    large = kind == "ending" or width * height < 100
    wanted = _FILE_EFFORT / (width * height) / (_LARGE_TEACHER_COST if large else 1)
    labels: list[Label] = []
    lines = []
    network = sources.large_teacher if large else sources.small_teacher
    with open_teacher(sources.katago, network, width, height) as teacher:
        for start in _starts(kind, size, sources, student, chance):
            labelled_from = len(start.line.moves)
            labels += _follow(start, teacher, chance)
            lines.append(vars(start.line) | {"labelled_from": labelled_from})
            if len(labels) >= min(wanted, _MOST_POSITIONS):
                break
    with saving(target) as file:
        np.savez(
            file,
            lines=json.dumps(lines),
            policy=np.array([label.policy for label in labels], np.float16),
            ownership=np.array([label.ownership for label in labels], np.float16),
            lead=np.array([label.lead_without_komi for label in labels], np.float32),
        )
