"""What the network, or a few playouts, expect of a position under the rules in force."""

import math
from typing import Annotated

from alveus.jit import F32, Array, Struct, kernel
from alveus.jit.primitives import clear
from alveus.weiqi.engine.features import point_of
from alveus.weiqi.kernel.position import EMPTY, PASS, POINTS, WHITE, Position

# The network's outputs for each cell. Those from `PASSING` on are the cell's share of a total.
PLACING, ARRIVING, LEAVING, OWNERSHIP, FATE, PASSING, LEAD, CORRECTION, VARIANCE = range(9)
OUTPUTS = 9


class Prediction(Struct):
    placing: Annotated[Array[F32], POINTS]  # The logit of placing on each point, and of `PASS`.
    arriving: Annotated[Array[F32], POINTS]  # Beside those, the logit of marching to each point.
    leaving: Annotated[Array[F32], POINTS]  # The logit with which a soldier is the one to march.
    ownership: Annotated[Array[F32], POINTS]  # From 1 for White to -1 for Black.
    survival: Annotated[Array[F32], POINTS]  # The chance that the soldier here is never taken.
    lead: float  # White's, by area and without komi.
    correction: float  # What White's margin gains beyond the count of all these holdings.
    variance: float  # The square of the margin that makes a win 73% sure.


@kernel
def read_outputs(position: Position, outputs: Array[F32], first: int, into: Prediction) -> None:
    """The network's outputs are for the side to move, and this position's start at cell `first`."""
    cells, sign = position.width * position.height, 1 if position.side == WHITE else -1
    clear(into)
    for cell in range(cells):
        point, at = point_of(position, cell), OUTPUTS * (first + cell)
        into.placing[point], into.arriving[point] = outputs[at + PLACING], outputs[at + ARRIVING]
        into.leaving[point] = outputs[at + LEAVING]
        into.ownership[point] = sign * outputs[at + OWNERSHIP]
        if position.at[point] != EMPTY:
            luck = outputs[at + FATE] * (1 if position.at[point] == position.side else -1)
            into.survival[point] = (1 + luck) / 2
        into.placing[PASS] += outputs[at + PASSING] / cells
        into.lead += sign * outputs[at + LEAD]
        into.correction += sign * outputs[at + CORRECTION] / math.sqrt(cells)
        into.variance += outputs[at + VARIANCE]
