"""The evaluation: a small integer network whose first layer is updated move by move.

Each side sees the board from its own end, mirrored if need be so that its rex is on the left.
Its inputs are the men on their squares and the readings in force. They feed `WIDTH` clipped and
squared units, and also a plain sum of worths.
"""

from typing import Annotated

from alveus.chess.kernel.position import (
    NOBODY,
    REX,
    Position,
    everyone,
    men,
    origin_of,
    target_of,
)
from alveus.chess.kernel.squares import without_lowest
from alveus.jit import I16, Array, Struct, inline, kernel, step
from alveus.jit.primitives import LANES, count_bits, lowest_bit, scratch, weigh_squares

WIDTH = LANES
MAN_INPUTS = 2 * 6 * 64
INPUTS = MAN_INPUTS + 6
MAX_ACTIVE = 32 + 4
STAGES = 4  # Each stage of the game, by the number of men, has its own output weights.
UNIT_ONE, OUTPUT_ONE = 255, 64  # What 1.0 becomes in each layer.
SCALE = 200  # Hundredths of a pedes for one unit of output, which is a logit of the expectation.
_LEFT_HALF = 0x0F0F0F0F0F0F0F0F

Row = Annotated[Array[I16], WIDTH]


class Network(Struct):
    rows: Annotated[Array[Row], INPUTS]
    outputs: Annotated[Array[Annotated[Array[Row], 2]], STAGES]
    worths: Annotated[Array[I16], INPUTS]
    biases: Annotated[Array[I16], STAGES]


class Accumulator(Struct):
    """The first layer, as each side sees it."""

    units: Annotated[Array[Row], 2]
    worths: Annotated[Array[int], 8]  # Two are used; the rest fill the cache line.


class Inputs(Struct):
    active: Annotated[Array[I16], MAX_ACTIVE]


@inline
def _flips(position: Position, viewer: int) -> int:
    """The bits of a square's number that change as the viewer sees it."""
    return 56 * viewer + (0 if men(position, viewer, REX) & _LEFT_HALF else 7)


@inline
def _input(is_enemy: int, kind: int, square: int) -> int:
    return 64 * (6 * is_enemy + kind - 1) + square


@inline
def stage_of(position: Position) -> int:
    return (count_bits(everyone(position)) - 1) * STAGES // 32


@kernel
def list_inputs(position: Position, viewer: int, active: Array[I16]) -> int:
    """Write the inputs that are on, and return how many."""
    active[0] = MAN_INPUTS + position.promotion  # Always one of three, so it is also the bias.
    count = 1
    flags = (position.only_first_regina, position.stalemate_loses, position.bare_rex_loses)
    for index in range(3):
        active[count] = MAN_INPUTS + 3 + index
        count += flags[index]
    squares, flips = everyone(position), _flips(position, viewer)
    while squares:
        square = lowest_bit(squares)
        side = position.by_side[1] >> square & 1
        active[count] = _input(side ^ viewer, position.kind_at[square], square ^ flips)
        count += 1
        squares = without_lowest(squares)
    return count


@step
def refresh(network: Network, position: Position, viewer: int, accumulator: Accumulator) -> None:
    active, units = scratch(Inputs).active, accumulator.units[viewer]
    accumulator.worths[viewer] = 0
    for unit in range(WIDTH):
        units[unit] = 0
    for index in range(list_inputs(position, viewer, active)):
        accumulator.worths[viewer] += network.worths[active[index]]
        row = network.rows[active[index]]
        for unit in range(WIDTH):
            units[unit] += row[unit]


@step
def update(
    network: Network,
    before: Position,
    move: int,
    after: Position,
    old: Accumulator,
    new: Accumulator,
) -> None:
    """The accumulator after a move, from that before it."""
    origin, target = origin_of(move), target_of(move)
    kind, victim = before.kind_at[origin], before.kind_at[target]
    for viewer in range(2):
        is_enemy, flips = before.side ^ viewer, _flips(before, viewer)
        if flips != _flips(after, viewer):
            refresh(network, after, viewer, new)
            continue
        left = _input(is_enemy, kind, origin ^ flips)
        came = _input(is_enemy, after.kind_at[target], target ^ flips)
        new.worths[viewer] = old.worths[viewer] + network.worths[came] - network.worths[left]
        source, units = old.units[viewer], new.units[viewer]
        plus, minus = network.rows[came], network.rows[left]
        for unit in range(WIDTH):
            units[unit] = source[unit] + plus[unit] - minus[unit]
        if victim != NOBODY:
            taken = _input(is_enemy ^ 1, victim, target ^ flips)
            new.worths[viewer] -= network.worths[taken]
            minus = network.rows[taken]
            for unit in range(WIDTH):
                units[unit] -= minus[unit]


@step
def evaluate(network: Network, position: Position, accumulator: Accumulator) -> int:
    """The position's worth to the side to move, in hundredths of a pedes."""
    side, stage = position.side, stage_of(position)
    weights = network.outputs[stage]
    total = weigh_squares(accumulator.units[side], weights[0], UNIT_ONE)
    total += weigh_squares(accumulator.units[side ^ 1], weights[1], UNIT_ONE)
    learned = total * SCALE // (UNIT_ONE * UNIT_ONE * OUTPUT_ONE)
    return learned + accumulator.worths[side] - accumulator.worths[side ^ 1] + network.biases[stage]
