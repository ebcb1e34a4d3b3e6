"""Predictions without a network: rules of thumb for the moves, and random games for the rest."""

from typing import Annotated

from alveus.jit import I16, Array, Struct, Table, inline, kernel, step
from alveus.jit.primitives import clear, copy, scratch, shift_right, wrap
from alveus.weiqi.engine import features
from alveus.weiqi.engine.features import point_of
from alveus.weiqi.engine.prediction import Prediction
from alveus.weiqi.kernel.position import (
    BLACK,
    DIRECTIONS,
    EDGE,
    EMPTY,
    PASS,
    POINTS,
    ROW,
    WHITE,
    Group,
    Position,
    count_beside,
    end_of_board,
    find_liberties,
    is_enclosed,
    play,
)
from alveus.weiqi.kernel.tally import Tally, take_tally

_DIAGONALS = Table((ROW + 1, ROW - 1, 1 - ROW, -1 - ROW))
_MARCH_LOGIT = -5.0  # Beside placing on the same point.
_POINT_VARIANCE = 0.25  # For a point that is wholly in doubt.
_LONGEST = 3  # Times the number of points; only a long cycle gets that far.


class Rng(Struct):
    state: int


class _EmptyPoints(Struct):
    points: Annotated[Array[I16], POINTS]
    count: int


@inline
def _random_below(rng: Rng, sides: int) -> int:
    rng.state = wrap(rng.state * 6364136223846793005 + 1442695040888963407)  # Knuth's MMIX.
    return shift_right(rng.state, 33) * sides >> 31


@step
def _is_own_eye(position: Position, point: int) -> bool:
    edges = count_beside(position, point, EDGE)
    if edges + count_beside(position, point, position.side) < 4:
        return False
    flaws = min(edges, 1)
    for corner in range(4):
        flaws += position.at[point + _DIAGONALS[corner]] == position.side ^ 1
    return flaws < 2 or position.singles


@step
def _play_if_sensible(position: Position, point: int, key_to_avoid: int) -> bool:
    if count_beside(position, point, EMPTY):
        play(position, point)
        return True
    if _is_own_eye(position, point):
        return False
    after = scratch(Position)
    copy(position, after)
    play(after, point)
    if after.key == key_to_avoid or is_enclosed(after, point, scratch(Group)):
        return False
    copy(after, position)
    return True


@step
def _atari_point(position: Position) -> int:
    """The last liberty of the soldier just placed, or of a group that he threatens; else PASS."""
    group, liberties, last = scratch(Group), scratch(Group), position.recent[0]
    if last == PASS or position.singles:
        return PASS
    for direction in range(-1, 4):
        point = last if direction < 0 else last + DIRECTIONS[direction]
        concerned = position.at[point] == position.side ^ (direction < 0)
        crowded = concerned and count_beside(position, point, EMPTY) < 2
        if crowded and find_liberties(position, point, group, liberties, 2) == 1:
            return liberties.points[0]
    return PASS


@inline
def _list_empty_points(position: Position, empties: _EmptyPoints) -> None:
    count = 0
    for point in range(ROW, end_of_board(position)):
        empties.points[count] = point
        count += position.at[point] == EMPTY
    empties.count = count


@step
def _play_at_random(position: Position, empties: _EmptyPoints, rng: Rng, avoid: int) -> None:
    points = empties.points
    for untried in range(empties.count, 0, -1):
        choice = _random_below(rng, untried)
        point = points[choice]
        points[choice], points[untried - 1] = points[untried - 1], point
        if position.at[point] == EMPTY and _play_if_sensible(position, point, avoid):
            empties.count -= 1
            points[untried - 1] = points[empties.count]
            return
    play(position, PASS)


@kernel
def play_out(position: Position, rng: Rng) -> int:
    """Place soldiers while a side has any, and room outside its eyes. Returns the plies."""
    empties = scratch(_EmptyPoints)
    _list_empty_points(position, empties)
    position.passes, plies, earlier_key = 0, 0, position.key
    while position.passes < 2 and plies < _LONGEST * position.width * position.height:
        key, captives = position.key, position.captives[0] + position.captives[1]
        urgent = _atari_point(position) if _random_below(rng, 8) else PASS
        if position.bowl[position.side] == 0:
            play(position, PASS)
        elif urgent == PASS or not _play_if_sensible(position, urgent, earlier_key):
            _play_at_random(position, empties, rng, earlier_key)
        if position.captives[0] + position.captives[1] > captives:
            _list_empty_points(position, empties)
        plies, earlier_key = plies + 1, key
    return plies


@inline
def _has(bits: int, plane: int) -> int:
    return bits >> plane & 1


@step
def _policy(position: Position, point: int, bits: int) -> float:
    if _is_own_eye(position, point):
        return -6.0
    last = position.recent[0]
    distance = abs(point // ROW - last // ROW) + abs(point % ROW - last % ROW)
    logit = 3.0 * _has(bits, features.CAPTURES) + 1.2 * (last != PASS and distance <= 3)
    if not position.singles:
        logit += 2.0 * _has(bits, features.STARTS_LADDER) - 3.0 * _has(
            bits, features.OWN_PLACING + 1
        )
    if count_beside(position, point, position.side ^ 1) == 0:
        logit -= 2.0 * _has(bits, features.EDGE_LINES) + 0.8 * _has(bits, features.EDGE_LINES + 1)
    return logit + 3.0 * (point == _atari_point(position))


@kernel
def predict_by_playouts(
    position: Position, cells: Array[int], first: int, games: int, rng: Rng, into: Prediction
) -> None:
    """Predict from so many random games, and from the features that start at cell `first`."""
    final, tally = scratch(Position), scratch(Tally)
    clear(into)
    into.placing[PASS] = -2.0 if position.bowl[position.side] else _MARCH_LOGIT
    for cell in range(position.width * position.height):
        point = point_of(position, cell)
        into.placing[point] = _policy(position, point, cells[first + cell])
        into.arriving[point] = into.placing[point] + _MARCH_LOGIT
    for _ in range(games):
        copy(position, final)
        play_out(final, rng)
        take_tally(final, tally)
        for point in range(ROW, end_of_board(position)):
            share = ((tally.holder[point] == WHITE) - (tally.holder[point] == BLACK)) / games
            into.ownership[point] += share
            into.lead += share
            into.survival[point] += (tally.holder[point] == position.at[point]) / games
    for cell in range(position.width * position.height):
        into.variance += _POINT_VARIANCE * (1 - abs(into.ownership[point_of(position, cell)]))
