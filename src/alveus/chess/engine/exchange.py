"""Static exchange evaluation (SEE): what a move wins if both sides keep capturing on its square."""

from typing import Annotated

from alveus.chess.kernel.position import (
    PEDES,
    REX,
    ROCHUS,
    Position,
    attackers,
    everyone,
    men,
    origin_of,
    target_of,
    usual_attackers,
)
from alveus.chess.kernel.squares import (
    COMES_REACH,
    EQUES_REACH,
    PEDES_REACH,
    REGINA_REACH,
    REX_REACH,
    ahead,
    bit,
    eastward,
    rochus_reach,
    westward,
    without_lowest,
)
from alveus.chess.kernel.ways import reach
from alveus.jit import I16, Array, Struct, Table, inline, step
from alveus.jit.primitives import lowest_bit

# By kind, but with a row for each side's pedes first. The rochus's row is never read.
_SHORT_REACH = Table((*PEDES_REACH, EQUES_REACH, COMES_REACH, REX_REACH, REGINA_REACH, REX_REACH))


class Worths(Struct):
    by_kind: Annotated[Array[I16], 7]
    cheapest_first: Annotated[Array[I16], 6]  # The kinds, with the rex last.


def pack_worths(by_kind: tuple[int, ...]) -> Worths:
    cheapest_first = sorted(range(PEDES, REX), key=by_kind.__getitem__)
    return Worths(by_kind=by_kind, cheapest_first=(*cheapest_first, REX))


@inline
def reach_of(position: Position, side: int, kind: int, square: int, occupied: int) -> int:
    """The squares that a man would attack from a square."""
    if not position.usual and kind != PEDES:
        return reach(position.ways[kind], square, occupied)
    if kind == ROCHUS:
        return rochus_reach(square, occupied)
    return _SHORT_REACH[kind if kind != PEDES else side][square]


@inline
def gives_check(position: Position, move: int) -> bool:
    """By the man who moves. A check that he uncovers is not seen."""
    side, kind = position.side, position.kind_at[origin_of(move)]
    attacked = reach_of(position, side, kind, target_of(move), everyone(position))
    return attacked & men(position, side ^ 1, REX) != 0


@inline
def attacked_by(position: Position, side: int) -> int:
    front, occupied = ahead(men(position, side, PEDES), side), everyone(position)
    attacked, others = westward(front) | eastward(front), position.by_side[side]
    others &= ~position.by_kind[PEDES]
    while others:
        square = lowest_bit(others)
        attacked |= reach_of(position, side, position.kind_at[square], square, occupied)
        others = without_lowest(others)
    return attacked


@inline
def _capturers(position: Position, square: int, occupied: int) -> int:
    if position.usual:
        white = usual_attackers(position, 0, square, occupied)
        return white | usual_attackers(position, 1, square, occupied)
    return attackers(position, 0, square, occupied) | attackers(position, 1, square, occupied)


@step
def see_at_least(worths: Worths, position: Position, move: int, threshold: int) -> bool:
    """Pins, promotions and wakings are ignored: the search itself sees those."""
    origin, target = origin_of(move), target_of(move)
    balance = worths.by_kind[position.kind_at[target]] - threshold
    if balance < 0:
        return False
    balance -= worths.by_kind[position.kind_at[origin]]
    if balance >= 0:
        return True
    occupied = everyone(position) ^ bit(origin)
    capturers = _capturers(position, target, occupied)
    side = position.side ^ 1  # The side that must capture, or lose the exchange.
    while capturers & occupied & position.by_side[side]:
        own, rank = capturers & occupied & position.by_side[side], 0
        while not own & position.by_kind[worths.cheapest_first[rank]]:
            rank += 1
        kind = worths.cheapest_first[rank]
        occupied ^= bit(lowest_bit(own & position.by_kind[kind]))
        if position.usual:
            capturers |= rochus_reach(target, occupied) & position.by_kind[ROCHUS]
        else:
            capturers = _capturers(position, target, occupied)
        if kind == REX and capturers & occupied & position.by_side[side ^ 1]:
            break
        side ^= 1
        balance = -balance - 1 - worths.by_kind[kind]
        if balance >= 0:
            break
    return side != position.side
