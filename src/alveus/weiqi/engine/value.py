"""A position's value: the holdings that a prediction expects, counted as the rules say."""

import math
from typing import Annotated

from alveus.jit import Array, Struct, inline, kernel, step
from alveus.jit.primitives import copy, scratch
from alveus.weiqi.engine.life import lift_the_dead
from alveus.weiqi.engine.prediction import Prediction
from alveus.weiqi.kernel.position import (
    AREA,
    BLACK,
    EMPTY,
    FIELD,
    POINTS,
    ROW,
    TAXED,
    TERRITORY,
    WHITE,
    Group,
    Position,
    end_of_board,
    has_ended,
)
from alveus.weiqi.kernel.tally import Tally, add_up, take_tally, white_margin

_TIE_BREAK = 0.4  # Points, for more field when both bowls will run out. It is less than a soldier.
LEAST_VARIANCE = 0.003


class Value(Struct):
    """For White."""

    margin: float
    expectation: float
    unsettled: float  # How many points have no sure owner. Each takes about one more placement.
    spread: float  # The margin that makes a win 73% sure.


class _Soldiers(Struct):
    standing: Annotated[Array[int], 2]
    living: Annotated[Array[float], 2]  # How many of those are expected to survive.


@kernel
def final_margin(position: Position, tally: Tally) -> float:
    """White's, with a win on the tie-break worth as much as it seemed beforehand."""
    margin = white_margin(tally, position.count, position.komi)
    return math.copysign(_TIE_BREAK, margin) if 0 < abs(margin) < 0.25 else margin


@step
def _agreed_margin(position: Position, prediction: Prediction) -> float:
    living, tally = scratch(Position), scratch(Tally)
    if position.disputed:
        copy(position, living)  # The loser would dispute the dead again, and so they would live.
    else:
        lift_the_dead(position, prediction, living)
    take_tally(living, tally)
    return final_margin(position, tally)


@step
def _survey(position: Position, prediction: Prediction, tally: Tally, soldiers: _Soldiers) -> None:
    for side in range(2):
        soldiers.standing[side], soldiers.living[side] = 0, 0.0
    for point in range(POINTS):
        ownership, side = prediction.ownership[point], position.at[point]
        tally.holder[point] = WHITE if ownership > 0.3 else BLACK if ownership < -0.3 else EMPTY
        if side < EMPTY:
            soldiers.standing[side] += 1
            soldiers.living[side] += prediction.survival[point]
    add_up(position, tally)


@inline
def _soft_minimum(one: float, other: float, doubt: float) -> float:
    return (one + other - math.sqrt((one - other) ** 2 + doubt**2)) / 2


@step
def _margin_by_count(position: Position, prediction: Prediction, unsettled: float) -> float:
    """White's final margin under the count in force, from his lead by area."""
    tally, soldiers, lead = scratch(Tally), scratch(_Soldiers), prediction.lead
    if position.count == AREA:
        return lead
    _survey(position, prediction, tally, soldiers)
    if position.count == TAXED:
        return lead - tally.tax[WHITE] + tally.tax[BLACK]
    # The sides will place equally many more soldiers, but half the time the mover has one extra.
    to_come = (0.5 - position.side) * min(unsettled / 4, 1.0)
    if position.count == FIELD:
        return lead - soldiers.living[WHITE] + soldiers.living[BLACK] - to_come
    if position.count == TERRITORY:
        captives = position.captives[WHITE] - position.captives[BLACK]
        return lead + captives - soldiers.standing[WHITE] + soldiers.standing[BLACK] - to_come
    # A side ends with as many soldiers as its area has room for, or as many as it owns.
    margin, shortage = 0.0, 1.0
    for side in range(2):
        sign, eyes = 1 - 2 * side, 0 if position.singles else tally.tax[side]
        room = (position.width * position.height + sign * lead) / 2 - eyes
        owned = soldiers.living[side] + position.bowl[side]
        margin += sign * _soft_minimum(room, owned, 0.5 * math.sqrt(unsettled))
        shortage *= max(0.0, min((room - owned) / 4, 1.0))
    return margin + _TIE_BREAK * shortage * math.tanh(lead / (2 + 2 * math.sqrt(unsettled)))


@kernel
def evaluate(position: Position, prediction: Prediction, value: Value) -> None:
    unsettled = float(position.width * position.height)
    for point in range(ROW, end_of_board(position)):
        unsettled -= abs(prediction.ownership[point])
    value.unsettled = max(unsettled, 0.0)
    value.spread = math.sqrt(LEAST_VARIANCE + prediction.variance)
    if position.drawn:
        value.margin = 0.0
    elif has_ended(position):
        value.margin = _agreed_margin(position, prediction)
        value.spread = min(0.25, abs(value.margin) / 4 + 1e-9)  # A tie-break is as sure a win.
    else:
        counted = _margin_by_count(position, prediction, value.unsettled)
        value.margin = counted + prediction.correction + position.komi
    value.expectation = 0.5 + 0.5 * math.tanh(value.margin / value.spread / 2)


@step
def evaluate_region(prediction: Prediction, region: Group, value: Value) -> None:
    """For life and death, only the ownership of a region counts."""
    value.margin = 0.0
    for index in range(region.size):
        value.margin += prediction.ownership[region.points[index]]
    value.unsettled = value.spread = float(region.size)
    value.expectation = 0.5 + 0.5 * value.margin / region.size
