"""What the network is told about the whole game: the readings, the bowls and the captives.

Every condition is zero in ordinary Go. Komi is not one, since it only shifts the margin.
"""

import math
from typing import Annotated

from alveus.jit import F32, Array, Struct, kernel
from alveus.jit.primitives import clear
from alveus.weiqi.kernel.position import (
    AREA,
    EMPTY,
    IDLE_LIMIT,
    LATE,
    NO_MARCH,
    ROW,
    SLIDE,
    SOLDIERS,
    TERRITORY,
    Position,
    end_of_board,
)


class Conditions(Struct):
    """Pairs are for the side to move, and then for the other."""

    marches: F32
    slides: F32
    marches_late: F32
    idleness: F32
    singles: F32
    suicide: F32
    disputed: F32
    counts: Annotated[Array[F32], TERRITORY]  # One for each count but that by area.
    scarcity: Annotated[Array[F32], 2]  # The share of the empty points that the bowl can't fill.
    emptiness: Annotated[Array[F32], 2]  # It rises steeply over the bowl's last few soldiers.
    spare_soldiers: F32  # How many more are in this side's bowl, where the bowls are scarce.
    spare_captives: F32  # How many more it has taken, where those can decide the game.


@kernel
def find_conditions(position: Position, into: Conditions) -> None:
    clear(into)
    into.marches, into.slides = position.march != NO_MARCH, position.march == SLIDE
    into.marches_late = position.march == LATE
    into.idleness = into.marches * position.idle_plies / IDLE_LIMIT
    into.singles, into.suicide = position.singles, position.suicide
    into.disputed = position.disputed
    if position.count != AREA:
        into.counts[position.count - 1] = 1.0
    own, enemy, empty = position.side, position.side ^ 1, 1
    for point in range(ROW, end_of_board(position)):
        empty += position.at[point] == EMPTY
    for side in range(2):
        into.scarcity[side] = max(0.0, 1 - position.bowl[own ^ side] / empty)
        into.emptiness[side] = math.exp(-position.bowl[own ^ side] / 3)
    scarcity = (into.scarcity[0] + into.scarcity[1]) / 2
    into.spare_soldiers = scarcity * math.tanh((position.bowl[own] - position.bowl[enemy]) / 6)
    if position.count == SOLDIERS:
        taken = position.captives[own] - position.captives[enemy]
        into.spare_captives = scarcity * math.tanh(taken / 3)
