"""The student's games against itself, under the readings that no teacher knows."""

import itertools
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alveus import weiqi
from alveus.jit import as_numpy
from alveus.weiqi.engine.life import lift_the_dead
from alveus.weiqi.engine.prediction import Prediction
from alveus.weiqi.engine.value import Value, evaluate, final_margin
from alveus.weiqi.kernel.position import (
    AREA,
    BLACK,
    EMPTY,
    FIELD,
    IDLE_LIMIT,
    ORIGIN_SHIFT,
    PASS,
    POINTS,
    TERRITORY,
    WHITE,
    Position,
)
from alveus.weiqi.kernel.tally import Tally, take_tally, white_margin
from training.weiqi.examples import NOT_A_CHOICE, Examples
from training.weiqi.game import MOST_PLIES, Choice, Game
from training.weiqi.readings import random_rules

_HINDSIGHT = 0.94  # The lambda of TD(lambda), for each ply.
_LONGEST = 2.5  # Times the number of points. A longer game is judged where it stands.
_DECIDED = 0.6  # Times the root of the number of points.
_FINISHED_SHARE = 0.4  # Only this share of games goes on past such a margin.
_EVENED_SHARE = 0.5  # Of the games: their komi is set so that either side can win.


class _Outlook(NamedTuple):
    """How a game is expected to end, for White. The arrays are by point."""

    ownership: NDArray[Any]
    survival: NDArray[Any]
    lead: float
    margin: float


class _Turn(NamedTuple):
    example: Examples
    contents: NDArray[np.int8]
    side: int
    move: int
    outlook: _Outlook


def play_games(
    size: tuple[int, int], points: int, network: Path, chance: np.random.Generator
) -> Examples:
    """Whole games under random readings, until their positions have so many points in all."""
    examples: list[Examples] = []
    while len(examples) * size[0] * size[1] < points:
        game = Game(weiqi.Board(rules=random_rules(size, chance)), network, chance)
        _open(game, chance)
        examples += _label(game, *_play(game, finish=chance.random() < _FINISHED_SHARE))
    return np.stack(examples)


def _open(game: Game, chance: np.random.Generator) -> None:
    """Play on with no search. On a large board this skips most of what a teacher can teach."""
    position, points = game.position, game.points.size
    placings = min(points, position.bowl[WHITE] + position.bowl[BLACK])
    skipped = chance.uniform(0.3, 0.9) if points > 150 else chance.random() ** 3 * 0.6
    temperature = chance.choice([0.8, 1.0, 1.5])
    prediction = game.look()
    while game.plies < skipped * placings and not position.passes and not game.has_ended():
        game.push(game.guess(temperature))
        prediction = game.look()
    if chance.random() < _EVENED_SHARE:
        value = Value()
        evaluate(position, prediction, value)
        position.komi -= round(value.margin)


def _play(game: Game, *, finish: bool) -> tuple[list[_Turn], _Outlook]:
    position, turns = game.position, list[_Turn]()
    while game.plies < min(_LONGEST * game.points.size + IDLE_LIMIT, MOST_PLIES):
        prediction = game.look()
        if game.has_ended():
            living = Position()
            lift_the_dead(position, prediction, living)
            if position.disputed or position.drawn or living.key == position.key:
                return turns, _result(position, position)
            if position.count in (FIELD, TERRITORY):  # There it would cost points to capture them.
                return turns, _result(position, living)
            # Otherwise the dead would be whoever the student says, and it could never be wrong.
            position.disputed, position.passes, position.idle_plies = True, 0, 0
            continue
        holdings, example, choice = _holdings(prediction), game.example(), game.search()
        _note_policy(game, choice, example)
        outlook = _Outlook(*holdings, (1 - 2 * position.side) * choice.margin)
        turns.append(
            _Turn(example, as_numpy(position.at).copy(), position.side, choice.move, outlook)
        )
        if not finish and _is_decided(turns, _DECIDED * game.points.size**0.5):
            break
        game.push(choice.move)
    return turns[:-1], turns[-1].outlook


def _is_decided(turns: list[_Turn], margin: float) -> bool:
    recent = [turn.outlook.margin for turn in turns[-8:]]
    return len(turns) > 20 and (min(recent) > margin or max(recent) < -margin)


def _holdings(prediction: Prediction) -> tuple[NDArray[Any], NDArray[Any], float]:
    ownership, survival = as_numpy(prediction.ownership), as_numpy(prediction.survival)
    return ownership.copy(), survival.copy(), prediction.lead


def _result(position: Position, living: Position) -> _Outlook:
    tally = Tally()
    take_tally(living, tally)
    holder = as_numpy(tally.holder)
    margin = 0.0 if position.drawn else final_margin(position, tally)
    return _Outlook(
        ownership=(holder == WHITE).astype(float) - (holder == BLACK),
        survival=(as_numpy(living.at) < EMPTY).astype(float),
        lead=white_margin(tally, AREA, 0.0),
        margin=margin,
    )


def _note_policy(game: Game, choice: Choice, example: Examples) -> None:
    origins, targets = np.divmod(choice.moves, 1 << ORIGIN_SHIFT)
    example["passing"], marches = choice.policy[choice.moves == PASS].sum(), origins > 0
    for name, points, chosen in (
        ("placing", targets, ~marches),
        ("arriving", targets, marches),
        ("leaving", origins, marches),
    ):
        sums = np.bincount(points[chosen], choice.policy[chosen], POINTS)[game.points]
        choices = np.bincount(points[chosen], minlength=POINTS)[game.points]
        example[name] = np.where(choices, sums, NOT_A_CHOICE)


def _label(game: Game, turns: list[_Turn], later: _Outlook) -> list[Examples]:
    """Each position learns from what was expected after it, the nearest counting most."""
    for turn in reversed(turns):
        survival = later.survival.copy()
        origin, target = divmod(turn.move, 1 << ORIGIN_SHIFT)
        survival[origin] = survival[target]
        survival *= turn.contents < EMPTY
        later, example = later._replace(survival=survival), turn.example
        sign, own = 1 - 2 * turn.side, np.where(turn.contents == turn.side, 1, -1)
        example["ownership"], example["lead"] = (
            sign * later.ownership[game.points],
            sign * later.lead,
        )
        example["fate"] = (own * (2 * survival - 1))[game.points]
        example["margin"], example["expectation"] = sign * later.margin, np.nan
        later = _Outlook(*itertools.starmap(_blend, zip(turn.outlook, later, strict=True)))
    return [turn.example for turn in turns]


def _blend(now: Any, later: Any) -> Any:
    return now + _HINDSIGHT * (later - now)
